"""Niu-Niu's help and command."""

from discord import app_commands
from discord.app_commands import Range, describe
from discord.app_commands import choices as offer

from bot.base.i18n import N_, Translator
from bot.base.markup import lines
from bot.features.games.niuniu.hands import RULES_CHOICE, RULES_NAMES, grade_name, graded, odds_parts, spelled
from bot.features.games.niuniu.panel import calculation, panel
from bot.features.games.niuniu.reference import more
from bot.features.games.niuniu.table import joined, public
from bot.features.games.opening import open_table
from bot.transport.options import choices
from bot.transport.request import Request
from bot.transport.router import answered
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
    explained: set[Grade] = set()

    def top_hands(rules: Rules, lowest: Grade) -> str:
        """From `lowest` upwards. A hand's meaning is given the first time that it is named."""
        grades = list(RULE_SETS[rules].multipliers)
        named = []
        for grade in grades[grades.index(lowest) :]:
            meaning = f" {t(_MEANINGS[grade])}" if grade in _MEANINGS.keys() - explained else ""
            named.append(graded(t, grade, rules) + meaning)
            explained.add(grade)
        return " · ".join(named)

    examples = (
        niuniu.rate("JS QH KC 5D 8S"),
        niuniu.rate("2H 5H 7H 9H QH", Rules.EXTENDED),
        niuniu.rate("KC 7D 6S AS JH", Rules.GNAU),
    )
    text = t(
        "Five cards each. A counts 1; J, Q and K count 10. Three cards that add up to a multiple of ten make "
        "the **bull**, and the last digit of the other two is your score. A score of ten is **Niu-Niu**, "
        "and **no bull** is lowest. The higher score wins, then the highest card (K down to A), then its "
        "suit: {suits}. Your fifth card stays face down until you press **Reveal**.\n"
        "**Modes**\n"
        "- Showdown: the best hand collects from everyone, and the worst loses.\n"
        "- Banker: bid for the bank on four cards, then bet. Each settles with the banker: bid × bet × hand.\n"
        "- Rotating bank: no bidding, and the bank moves one seat on with each game.\n"
        "**Rules**, with their hands from low to high\n"
        "- Classic pays: {classic}\n"
        "- Special adds, above those: {special}\n"
        "- Extended adds instead: {extended}\n"
        "- Gnau lets each 3 or 6 count as either, and pays only: {gnau}\n"
        "Examples: `1` J Q K make the bull, and 5 + 8 = 13 gives {first}. `2` Under extended, a {second}. "
        "`3` Under gnau the 6 counts as 3, and the other two are {third}.",
        suits=" ".join(map(suit_symbol, reversed(SUITS_LOW_TO_HIGH))),
        classic=top_hands(Rules.CLASSIC, Grade.BULL_7),
        special=top_hands(Rules.SPECIAL, Grade.FIVE_FACES),
        extended=top_hands(Rules.EXTENDED, Grade.STRAIGHT),
        gnau=top_hands(Rules.GNAU, Grade.NIU_NIU),
        first=grade_name(t, examples[0].grade),
        second=grade_name(t, examples[1].grade),
        third=grade_name(t, examples[2].grade),
    )
    spreads = [Spread(str(number), (hand.bull, hand.rest)) for number, hand in enumerate(examples, 1)]
    facts = [f"{number}: {spelled(t, hand)}" for number, hand in enumerate(examples, 1)]
    return text, Picture(spreads_scene(spreads), "; ".join(facts), lines(*facts))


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
    move_name=_move_name,
    public=public,
    panel=panel,
    more=more,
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
