"""Niu-Niu's table and hand."""

from collections.abc import Iterator
from itertools import pairwise

from discord import app_commands
from discord.app_commands import choices as offer
from discord.app_commands import describe

from bot.base.i18n import N_, Translator
from bot.base.markup import lines, percent, signed, small
from bot.features.games.opening import open_table
from bot.transport.options import choices
from bot.transport.request import Request
from bot.transport.router import answered
from bot.ui.cards import Spread, card_name, card_names, rank_name, spreads_scene, suit_symbol
from bot.ui.parts import Picture, Style, row
from bot.ui.presenter import Default, GamePresenter, Parts, Question, ScreenContext
from games import niuniu
from games.cards import Card
from games.game import Verdict
from games.niuniu import Chances, Grade, Hand, Mode, Options, Phase, Rules, View
from games.niuniu.hands import SUITS_LOW_TO_HIGH

MODE_NAMES = {Mode.SHOWDOWN: N_("showdown"), Mode.BANKER: N_("banker")}
RULES_NAMES = {Rules.CLASSIC: N_("classic"), Rules.SPECIAL: N_("special")}
PANEL_SAMPLES = 1500
_GRADE_NAMES = {
    Grade.NO_BULL: N_("no bull"),
    Grade.BULL_1: N_("bull 1"),
    Grade.BULL_2: N_("bull 2"),
    Grade.BULL_3: N_("bull 3"),
    Grade.BULL_4: N_("bull 4"),
    Grade.BULL_5: N_("bull 5"),
    Grade.BULL_6: N_("bull 6"),
    Grade.BULL_7: N_("bull 7"),
    Grade.BULL_8: N_("bull 8"),
    Grade.BULL_9: N_("bull 9"),
    Grade.NIU_NIU: N_("Niu-Niu|the hand"),
    Grade.FIVE_FACES: N_("five faces"),
    Grade.BOMB: N_("bomb"),
    Grade.FIVE_SMALL: N_("five small"),
}
_SPECIAL_HANDS = {
    Grade.FIVE_FACES: N_("(only J, Q and K)"),
    Grade.BOMB: N_("(four alike)"),
    Grade.FIVE_SMALL: N_("(all below 5, and ten or less in all)"),
}
_FACE_DOWN = ((None,) * 5,)


def grade_name(t: Translator, grade: Grade) -> str:
    return t(_GRADE_NAMES[grade])


def _graded(t: Translator, grade: Grade) -> str:
    return f"**{grade_name(t, grade)}**" + (f" ×{grade.multiplier}" if grade.multiplier > 1 else "")


def _spelled(t: Translator, hand: Hand) -> str:
    return " + ".join(card_names(t, group) for group in (hand.bull, hand.rest) if group)


def hand_parts(
    t: Translator, cards: tuple[Card, ...], rules: Rules, opponents: int, chances: Chances | None
) -> Parts:
    """Four or five cards, with their odds."""
    if len(cards) == 5:
        hand = niuniu.rate(cards, rules)
        groups, text = (hand.bull, hand.rest), f"{_graded(t, hand.grade)} · {_spelled(t, hand)}"
        picture = Picture(spreads_scene([Spread("", groups)]), _spelled(t, hand))
    else:
        fifth = niuniu.fifth_card(cards, rules).items()
        ends = [f"{grade_name(t, grade)} **{percent(float(chance), 1)}**" for grade, chance in fifth]
        two_a_line = (" · ".join(ends[at : at + 2]) for at in range(0, len(ends), 2))
        text = lines(card_names(t, cards), t("The fifth card brings:"), *two_a_line)
        picture = Picture(spreads_scene([Spread("", (cards, (None,)))]), card_names(t, cards))
    return picture, lines(text, _chances(t, chances, opponents) if chances else None)


def _chances(t: Translator, chances: Chances, opponents: int) -> str:
    exact = t(
        "🎯 Beats one opponent **{chance}** of the time (exact).",
        chance=percent(float(chances.against_one), 1),
    )
    if opponents == 1:
        return exact
    several = t(
        "Against {count}, it comes first **{best}** of the time and last **{worst}** (estimate, ±{error} points).",
        count=opponents,
        best=percent(chances.best, 1),
        worst=percent(chances.worst, 1),
        error=f"{chances.error * 100:.1f}",
    )
    return lines(exact, several)


def public(context: ScreenContext[View]) -> Parts:
    t, view = context.t, context.view
    if view.phase is Phase.OVER:
        return _result(context)
    seats = range(len(view.revealed))
    spreads = [
        Spread(str(seat + 1), (hand.bull, hand.rest) if hand else _FACE_DOWN, seat == view.banker)
        for seat, hand in enumerate(view.revealed)
    ]
    reveal = context.move(t("Reveal"), niuniu.REVEAL, Style.GO) if view.phase is Phase.REVEALING else None
    return (
        Picture(spreads_scene(spreads), t("The hands on the table.")),
        lines(*(_seat_line(context, seat) for seat in seats)),
        f"👉 {_prompt(context)}{context.until}",
        row(context.my_hand, reveal),
    )


def _prompt(context: ScreenContext[View]) -> str:
    t, view = context.t, context.view
    if view.phase is Phase.BIDDING:
        return t("Look at your four cards, and bid for the bank.")
    if view.phase is Phase.BETTING and view.banker is not None:
        return t("{name} holds the bank. Everyone else: place your bets.", name=context.bold(view.banker))
    return t("Look at your hand, then reveal it.")


def _seat_line(context: ScreenContext[View], seat: int) -> str:
    t, view, hand = context.t, context.view, context.view.revealed[seat]
    facts = (
        f"`{seat + 1}` {'⏳' if seat in view.pending else '✅'} {context.names[seat]}",
        _stake(context, seat),
        hand and _graded(t, hand.grade),
    )
    return lines(" · ".join(fact for fact in facts if fact), small(_spelled(t, hand)) if hand else None)


def _stake(context: ScreenContext[View], seat: int) -> str:
    t, view = context.t, context.view
    if seat == view.banker:
        return t("🏦 bank ×{bid}", bid=view.bids[seat] or 1)
    return t("bet {bet}", bet=view.bets[seat]) if view.bets[seat] else ""


def _result(context: ScreenContext[View]) -> Parts:
    t, view = context.t, context.view
    hands = {seat: hand for seat, hand in enumerate(view.revealed) if hand}
    ranked = sorted(hands, key=lambda seat: hands[seat].strength, reverse=True)
    spreads, rows = [], []
    for place, seat in enumerate(ranked, 1):
        hand = hands[seat]
        net = sum(p.points * ((p.payee == seat) - (p.payer == seat)) for p in view.payments)
        spreads.append(
            Spread(str(place), (hand.bull, hand.rest), context.standings[seat].verdict is Verdict.WIN)
        )
        bank = " 🏦" if seat == view.banker else ""
        bank += f" {t('(away, so not credited)')}" if net != context.standings[seat].points else ""
        rows.append(f"`{place}` {context.names[seat]}{bank} · {_graded(t, hand.grade)} · **{signed(net)}**")
        rows.append(small(" · ".join(filter(None, (_spelled(t, hand), _sum(context, seat))))))
    alt = "; ".join(f"{place}: {_spelled(t, hands[seat])}" for place, seat in enumerate(ranked, 1))
    ties = list(_tie_breaks(t, [hands[seat] for seat in ranked]))
    legend = (
        small(t("Each settles with the banker: bid × bet × the winning hand."))
        if view.banker is not None
        else ""
    )
    return Picture(spreads_scene(spreads), alt), lines(*rows), lines(legend, *ties)


def _sum(context: ScreenContext[View], seat: int) -> str:
    """How a seat's settlement with the banker was reckoned."""
    view = context.view
    if view.banker in (None, seat):
        return ""
    [paid] = [payment for payment in view.payments if seat in (payment.payer, payment.payee)]
    return f"{paid.bid} × {paid.bet} × {paid.multiplier}"


def _tie_breaks(t: Translator, ranked: list[Hand]) -> Iterator[str]:
    for place, (better, worse) in enumerate(pairwise(ranked), 1):
        if better.grade is not worse.grade:
            continue
        facts = {"first": place, "second": place + 1, "grade": grade_name(t, better.grade)}
        high, low = (hand.bull[0] if hand.grade is Grade.BOMB else hand.highest for hand in (better, worse))
        if high.rank == low.rank:
            yield small(
                t(
                    "{first} and {second}: both {grade} with a {rank}; {high} beats {low}.",
                    rank=rank_name(t, high.rank),
                    high=suit_symbol(high.suit),
                    low=suit_symbol(low.suit),
                    **facts,
                )
            )
        else:
            names = {"high": card_name(t, high), "low": card_name(t, low)}
            yield small(t("{first} and {second}: both {grade}; {high} beats {low}.", **names, **facts))


def study(view: View) -> Question | None:
    if view.phase is Phase.OVER:
        return None
    return niuniu.chances, view.cards, len(view.revealed) - 1, view.options.rules, PANEL_SAMPLES


def panel(context: ScreenContext[View]) -> Parts:
    t, view, seat = context.t, context.view, context.view.seat or 0
    hand = hand_parts(t, view.cards, view.options.rules, len(view.revealed) - 1, context.findings)
    if view.phase is not Phase.OVER and context.findings is None:
        hand = (*hand, t("🎯 Working out your chances…"))
    if view.phase is Phase.OVER:
        return *hand, t(
            "The game is over: **{points}** for you.", points=signed(context.standings[seat].points)
        )
    if seat not in view.pending:
        return *hand, lines(_stake(context, seat), t("⏳ Waiting for the others."))
    if view.phase is Phase.BIDDING:
        prompt = t("Bid for the bank. The highest bid multiplies every payment.")
        buttons = [
            context.move(f"×{bid}" if bid else t("No bid"), f"bid {bid}", Style.MAIN) for bid in niuniu.BIDS
        ]
    elif view.phase is Phase.BETTING and view.banker is not None:
        prompt = t(
            "Bet against {name}, who bid ×{bid}.",
            name=context.bold(view.banker),
            bid=view.bids[view.banker] or 1,
        )
        buttons = [context.move(t("Bet {bet}", bet=bet), f"bet {bet}", Style.MAIN) for bet in niuniu.BETS]
    else:
        prompt, buttons = (
            t("Show your hand when you are ready."),
            [context.move(t("Reveal"), niuniu.REVEAL, Style.GO)],
        )
    return *hand, f"👉 {prompt}{context.until}", row(*buttons)


def _pitch(t: Translator, options: Options) -> str:
    if options.mode is Mode.SHOWDOWN:
        return t("Five cards each: three make the bull, two score. The best hand wins and the worst loses.")
    return t("See four cards, bid for the bank, place your bet. Then the fifth card comes.")


def _rules(t: Translator) -> tuple[str, Picture]:
    example = niuniu.rate("JS QH KC 5D 8S")
    multipliers = " · ".join(
        _graded(t, grade) for grade in Grade if grade.multiplier > 1 and grade <= Grade.NIU_NIU
    )
    special = " · ".join(f"{_graded(t, grade)} {t(meaning)}" for grade, meaning in _SPECIAL_HANDS.items())
    text = t(
        "Five cards each. A counts 1; J, Q and K count 10. Three cards that add up to a multiple of ten make "
        "the **bull**, and the last digit of the other two is your score. A score of ten is **Niu-Niu**, "
        "and **no bull** is lowest.\n"
        "- The higher score wins, then the highest card (K down to A), then its suit: {suits}.\n"
        "- Multipliers: {multipliers}\n"
        "- The special rules add, above those: {special}\n"
        "**Showdown:** the best hand collects from everyone, and the worst loses.\n"
        "**Banker:** bid for the bank on four cards, then bet. Each settles with the banker: bid × bet × hand.\n"
        "Example: J Q K make the bull, and 5 + 8 = 13 gives {grade}.",
        multipliers=multipliers,
        special=special,
        suits=" ".join(map(suit_symbol, reversed(SUITS_LOW_TO_HIGH))),
        grade=grade_name(t, example.grade),
    )
    return text, Picture(spreads_scene([Spread("", (example.bull, example.rest))]), _spelled(t, example))


def _variant(t: Translator, options: Options) -> str:
    mode = t(MODE_NAMES[options.mode])
    return f"{mode} · {t(RULES_NAMES[options.rules])}" if options.rules is Rules.SPECIAL else mode


PRESENTER: GamePresenter[Options, View] = GamePresenter(
    game=niuniu.GAME,
    title=N_("Niu-Niu"),
    emoji="🐂",
    command="niuniu",
    variant=_variant,
    pitch=_pitch,
    rules=_rules,
    public=public,
    panel=panel,
    study=study,
    defaults={"mode": Default(Mode.SHOWDOWN, MODE_NAMES), "rules": Default(Rules.CLASSIC, RULES_NAMES)},
)


@app_commands.command(
    name="niuniu", description=N_("Niu-Niu for 2 to 10: three cards make the bull, two score")
)
@describe(
    mode=N_("A plain showdown, or bids and bets against a banker"),
    rules=N_("Special adds three rare top hands"),
)
@offer(mode=choices(MODE_NAMES), rules=choices(RULES_NAMES))
@answered(public=True)
async def command(request: Request, mode: str | None = None, rules: str | None = None) -> None:
    await open_table(request, PRESENTER, mode=mode, rules=rules)
