"""Niu-Niu's help and command."""

from discord import app_commands
from discord.app_commands import Range, describe
from discord.app_commands import choices as offer

from bot.base.i18n import N_, Translator
from bot.features.games.niuniu.hands import RULES_CHOICE, RULES_NAMES, grade_name, graded, odds_parts, spelled
from bot.features.games.niuniu.lesson import LESSON
from bot.features.games.niuniu.panel import calculation, panel
from bot.features.games.niuniu.reference import more
from bot.features.games.niuniu.table import joined, public
from bot.features.games.opening import open_table
from bot.transport.options import choices
from bot.transport.request import Request
from bot.transport.router import answered
from bot.ui.as_round import AsRound
from bot.ui.cards import Spread, spreads_scene, suit_symbol
from bot.ui.parts import Picture, screen
from bot.ui.presenter import Default, GamePresenter
from games import niuniu
from games.cards import parse_cards
from games.niuniu import Grade, Mode, Options, Rules, View
from games.niuniu.hands import SUITS_LOW_TO_HIGH
from games.niuniu.rule_sets import RULE_SETS

MODE_NAMES = {Mode.SHOWDOWN: N_("showdown"), Mode.BANKER: N_("banker"), Mode.ROTATING: N_("rotating bank")}
_PITCHES = {
    Mode.SHOWDOWN: N_(
        "Five cards each: three make the bull, two score. The best hand wins and the worst loses."
    ),
    Mode.BANKER: N_("See four cards, bid for the bank, place your bet. Then the fifth card comes."),
    Mode.ROTATING: N_("See four cards and bet against the bank, which moves one seat on with each game."),
}
_MEANINGS = {
    Grade.FIVE_FACES: N_("(only J, Q and K)"),
    Grade.BOMB: N_("(four alike)"),
    Grade.FIVE_SMALL: N_("(all below 5, and ten or less in all)"),
    Grade.STRAIGHT: N_("(the ace is low)"),
    Grade.PAIR: N_("(beside a bull)"),
    Grade.NGAU_TONKU: N_("(the ace of spades and a J, Q or K, beside a bull)"),
}


def _rules(t: Translator) -> tuple[str, Picture]:
    hand = niuniu.rate("JS QH KC 5D 8S")
    text = t(
        "You get five cards. A counts 1, and J, Q and K count 10. I do the sums.\n"
        "- Three cards that add up to 10, 20 or 30 make a **bull**. **No bull** is the worst hand.\n"
        "- Add the other two: the last digit is your score. A 0 is **Niu-Niu**, which beats a 9.\n"
        "- Ties go to the highest card (K down to A), then its suit: {suits}.\n"
        "Here K Q J make the bull, and 8 + 5 = 13 gives {grade}.",
        suits=" ".join(map(suit_symbol, reversed(SUITS_LOW_TO_HIGH))),
        grade=grade_name(t, hand.grade),
    )
    return text, Picture(
        spreads_scene([Spread("", (hand.bull, hand.rest))]), spelled(t, hand), spelled(t, hand)
    )


def _modes(t: Translator) -> str:
    return t(
        "- **Showdown:** press **Reveal** to turn your fifth card. The best hand wins points from everyone, and the "
        "worst loses.\n"
        "- **Banker:** look at four cards and bid to be the banker, whom everyone else plays against. The others then "
        "bet. Each wins or loses the bid × their bet × the better hand's multiplier.\n"
        "- **Rotating bank:** the same with no bidding. The next player is the banker in each game."
    )


def _top_hands(t: Translator) -> str:
    explained: set[Grade] = set()

    def upwards(rules: Rules, lowest: Grade) -> str:
        """A hand's meaning is given the first time that it is named."""
        grades = list(RULE_SETS[rules].multipliers)
        named = []
        for grade in grades[grades.index(lowest) :]:
            meaning = f" {t(_MEANINGS[grade])}" if grade in _MEANINGS.keys() - explained else ""
            named.append(graded(t, grade, rules) + meaning)
            explained.add(grade)
        return " · ".join(named)

    return t(
        "Good hands multiply the points. From low to high:\n"
        "Classic rules: {classic}\n\n"
        "Special rules add: {special}\n\n"
        "Extended rules add instead: {extended}\n\n"
        "Under gnau, Malaysia's rules, a 3 or a 6 counts as either: {gnau}",
        classic=upwards(Rules.CLASSIC, Grade.BULL_7),
        special=upwards(Rules.SPECIAL, Grade.FIVE_FACES),
        extended=upwards(Rules.EXTENDED, Grade.STRAIGHT),
        gnau=upwards(Rules.GNAU, Grade.NIU_NIU),
    )


def _variant(t: Translator, options: Options) -> str:
    rules = None if options.rules is Rules.CLASSIC else t(RULES_NAMES[options.rules])
    return joined(t(MODE_NAMES[options.mode]), rules)


def _move_name(t: Translator, view: View, move: str) -> str:
    if move == niuniu.REVEAL:
        return t("Reveal")
    kind, amount = move.split()
    if kind == "bet":
        return t("Bet {bet}", bet=amount)
    return t("bid ×{bid}", bid=amount) if int(amount) else t("No bid")


PRESENTER: GamePresenter[Options, View] = GamePresenter(
    game=niuniu.GAME,
    title=N_("Niu-Niu"),
    emoji="🐂",
    command="niuniu",
    aliases=("斗牛", "鬥牛", "牛牛"),
    variant=_variant,
    pitch=lambda t, options: t(_PITCHES[options.mode]),
    rules=_rules,
    lessons=[LESSON],
    further_rules={N_("Modes"): _modes, N_("Multipliers"): _top_hands},
    move_name=_move_name,
    public=public,
    panel=panel,
    more=more,
    as_round=AsRound(10, lambda seats: 12, {"mode": Mode.BANKER}, is_for_all=True),
    calculation=calculation,
    defaults={"mode": Default(Mode.SHOWDOWN, MODE_NAMES), "rules": Default(Rules.CLASSIC, RULES_NAMES)},
)


@app_commands.command(
    name="niuniu", description=N_("Niu-Niu for 2 to 10: three cards make the bull, two score")
)
@describe(
    mode=N_("A plain showdown, or bets against a bank that is bid for or rotates"),
    rules=RULES_CHOICE,
)
@offer(mode=choices(MODE_NAMES), rules=choices(RULES_NAMES))
@answered(public=True)
async def command(request: Request, mode: str | None = None, rules: str | None = None) -> None:
    await open_table(request, PRESENTER, mode=mode, rules=rules)


@app_commands.command(name="niuniu", description=N_("The chances of a Niu-Niu hand"))
@describe(
    hand=N_("Four or five cards, like 9H 7S AC 2C 7D"),
    opponents=N_("How many other hands (1 if left out)"),
    rules=RULES_CHOICE,
)
@offer(rules=choices(RULES_NAMES))
@answered(public=True)
async def odds(
    request: Request,
    hand: Range[str, 1, 100],
    opponents: Range[int, 1, 9] = 1,
    rules: str = niuniu.Rules.CLASSIC.value,
) -> None:
    cards = parse_cards(hand)
    chances = await request.think(niuniu.chances, cards, opponents, rules)
    parts = odds_parts(request.t, cards, niuniu.Rules(rules), opponents, chances)
    await request.post(screen(f"### 🐂 {request.t('Niu-Niu')}", *parts))
