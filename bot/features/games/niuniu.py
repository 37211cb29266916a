"""Niu-Niu's table and hand."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from discord import app_commands
from discord.app_commands import choices as offer
from discord.app_commands import describe

from bot.base.i18n import N_, Translator
from bot.base.markup import lines, percent, signed, small
from bot.features.games import niuniu_hands as hands
from bot.features.games.niuniu_hands import RULES_CHOICE, RULES_NAMES, grade_name, graded, spelled
from bot.features.games.opening import open_table
from bot.transport.options import choices
from bot.transport.request import Request
from bot.transport.router import answered
from bot.ui.cards import Spread, card_name, card_names, rank_name, spreads_scene, suit_symbol
from bot.ui.choosers import chooser_note
from bot.ui.parts import Button, Picture, Style, row
from bot.ui.presenter import Default, GamePresenter, Parts, Question, ScreenContext
from games import niuniu
from games.game import Verdict
from games.niuniu import Grade, Hand, Mode, Options, Phase, Rules, View
from games.niuniu.hands import SUITS_LOW_TO_HIGH
from games.niuniu.odds import endings, grade_shares
from games.niuniu.rule_sets import RULE_SETS
from games.niuniu.rules import DECISIONS

MODE_NAMES = {Mode.SHOWDOWN: N_("showdown"), Mode.BANKER: N_("banker"), Mode.ROTATING: N_("rotating bank")}
PANEL_SAMPLES = 1500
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
_FACE_DOWN = ((None,) * 5,)


# The table


def public(context: ScreenContext[View]) -> Parts:
    view = context.view
    if view.phase is Phase.OVER:
        return _result(context)
    seats, leader = range(len(view.revealed)), _leader(view)
    return (
        _prompt(context),
        _table_picture(context, seats, view.banker if leader is None else leader),
        row(context.my_hand, _reveal(context) if view.phase is Phase.REVEALING else None),
        lines(_lead(context), *(_seat_line(context, seat) for seat in seats)) + context.until,
    )


def _reveal(context: ScreenContext[View]) -> Button:
    return context.move(context.t("Reveal"), niuniu.REVEAL, Style.GO)


def _table_picture(context: ScreenContext[View], seats: Sequence[int], marked: int | None) -> Picture:
    """The seats' hands, numbered in the order given."""
    t, spreads, facts = context.t, [], []
    for number, seat in enumerate(seats, 1):
        hand = context.view.revealed[seat]
        spreads.append(Spread(str(number), (hand.bull, hand.rest) if hand else _FACE_DOWN, seat == marked))
        facts += [f"{number}: {spelled(t, hand)}"] if hand else []
    return Picture(spreads_scene(spreads), "; ".join(facts) or t("The hands on the table."), lines(*facts))


def _prompt(context: ScreenContext[View]) -> str:
    t, view = context.t, context.view
    if view.phase is Phase.BIDDING:
        return "👉 " + t("Look at your four cards, and bid for the bank.")
    if view.phase is Phase.BETTING and view.banker is not None:
        name = context.bold(view.banker)
        return "👉 " + t("{name} holds the bank. Everyone else: place your bets.", name=name)
    return "👉 " + t("Reveal turns your fifth card.")


def _leader(view: View) -> int | None:
    return next(iter(view.ranking), None)


def _lead(context: ScreenContext[View]) -> str:
    t, view, seat = context.t, context.view, _leader(context.view)
    if seat is None or (hand := view.revealed[seat]) is None:
        return ""
    by_points = view.banker is not None and view.points[seat]
    lead = f"**{signed(view.points[seat])}**" if by_points else f"**{grade_name(t, hand.grade)}**"
    return t("⭐ {name} leads so far, with {lead}.", name=context.bold(seat), lead=lead)


def _seat_line(context: ScreenContext[View], seat: int) -> str:
    t, view, hand = context.t, context.view, context.view.revealed[seat]
    return _joined(
        f"`{seat + 1}` {'⏳' if seat in view.pending else '✅'} {context.brief(seat)}",
        _stake(context, seat),
        graded(t, hand.grade, hand.rules) if hand else None,
        _made_for(context, seat),
    )


def _joined(*facts: str | None) -> str:
    return " · ".join(filter(None, facts))


def _stake(context: ScreenContext[View], seat: int) -> str:
    """The seat's latest bid or bet, so far as the viewer may know it."""
    t, view = context.t, context.view
    bid, bet = view.bids[seat], view.bets[seat]
    if seat == view.banker:
        return t("🏦 bank") if bid is None else t("🏦 bank ×{bid}", bid=bid or 1)
    if bet is not None:
        return t("bet {bet}", bet=bet)
    return "" if bid is None else t("bid ×{bid}", bid=bid) if bid else t("no bid")


def _made_for(context: ScreenContext[View], seat: int) -> str:
    """Whether the seat's latest stake, or its reveal, was made for its player."""
    staked = Phase.BIDDING if context.view.bets[seat] is None else Phase.BETTING
    made_for = context.made_for[seat]
    return chooser_note(
        context.t, made_for.get(DECISIONS[staked]) or made_for.get(DECISIONS[Phase.REVEALING])
    )


def _by_points(context: ScreenContext[View]) -> list[int]:
    """By the points that were stored. Equal points keep the order of the cards."""
    return sorted(context.view.ranking, key=lambda seat: -context.standings[seat].points)


def _result(context: ScreenContext[View]) -> Parts:
    t, view, ranked = context.t, context.view, _by_points(context)
    winner = next((seat for seat in ranked if context.standings[seat].verdict is Verdict.WIN), None)
    rows = [
        _joined(
            f"`{place}` {context.names[seat]}{' 🏦' * (seat == view.banker)}",
            graded(t, hand.grade, hand.rules),
            f"**{signed(context.standings[seat].points)}**",
            _made_for(context, seat),
        )
        for place, seat in enumerate(ranked, 1)
        if (hand := view.revealed[seat])
    ]
    return _table_picture(context, ranked, winner), lines(*rows)


# A player's own hand


def study(view: View) -> Question | None:
    if view.phase is Phase.OVER or view.seat is None:
        return None
    return niuniu.chances, view.face_up, len(view.revealed) - 1, view.options.rules, PANEL_SAMPLES


def panel(context: ScreenContext[View]) -> Parts:
    t, view, seat = context.t, context.view, context.view.seat or 0
    waiting = lines(_joined(_stake(context, seat), _made_for(context, seat)), t("⏳ Waiting for the others."))
    if hand := view.revealed[seat]:
        shown = f"### {graded(t, hand.grade, hand.rules)}", hands.whole_hand(t, hand)
        if view.phase is Phase.OVER:
            reckoning = _reckoning(context, seat)
            return *shown, lines(reckoning and small(f"🧾 {reckoning}"), _made_for(context, seat))
        return *shown, lines(_lead(context), waiting)

    ends = _endings(view)
    shares = grade_shares(ends) if context.shows_odds else None
    picture = hands.four_cards(t, view.face_up, view.options.rules, shares)
    odds = lines((shares and hands.bars_legend(t, shares, view.options.rules)) or "", _outlook(context, ends))
    if seat not in view.pending:
        return picture, lines(odds, waiting)
    prompt, buttons = _decision(context)
    return f"👉 {prompt}", picture, row(*buttons), odds + context.until


def _endings(view: View) -> list[Hand]:
    """The hands that the viewer may end with. No card of a revealed hand can be their fifth."""
    seen = [card for hand in view.revealed if hand for card in hand.cards]
    return endings(view.face_up, view.options.rules, seen)


def _decision(context: ScreenContext[View]) -> tuple[str, list[Button]]:
    t, view = context.t, context.view
    if view.phase is Phase.BIDDING:
        bids = [(f"×{bid}" if bid else t("No bid"), f"bid {bid}") for bid in niuniu.BIDS]
        prompt = t("Bid for the bank. The highest bid multiplies every payment.")
        return prompt, [context.move(label, move, Style.MAIN) for label, move in bids]
    if view.phase is Phase.BETTING and view.banker is not None:
        name, bid = context.bold(view.banker), view.bids[view.banker]
        if bid is None:
            prompt = t("Bet against {name}.", name=name)
        else:
            prompt = t("Bet against {name}, who bid ×{bid}.", name=name, bid=bid or 1)
        return prompt, [
            context.move(t("Bet {bet}", bet=bet), f"bet {bet}", Style.MAIN) for bet in niuniu.BETS
        ]
    return t("Reveal turns your fifth card."), [_reveal(context), context.more]


def _outlook(context: ScreenContext[View], ends: Sequence[Hand]) -> str:
    """The chance against the hand to beat, once that is on the table, and until then against any hand."""
    t, view = context.t, context.view
    rival = _leader(view) if view.banker is None else view.banker
    if rival is not None and (theirs := view.revealed[rival]):
        target = t(
            "🎯 To beat: {name}, with **{hand}**.", name=context.bold(rival), hand=grade_name(t, theirs.grade)
        )
        if not context.shows_odds:
            return target
        outs = sum(end.strength > theirs.strength for end in ends)
        chance = percent(outs / len(ends))
        return lines(
            target,
            t(
                "Fifth cards that win: {outs} of {left} (**{chance}**).",
                outs=outs,
                left=len(ends),
                chance=chance,
            ),
        )
    if not context.shows_odds:
        return ""
    return hands.against_one(t, context.findings) if context.findings else t("🎯 Working out your chances…")


# Under More


def more(context: ScreenContext[View]) -> Parts:
    t, view = context.t, context.view
    is_over = view.phase is Phase.OVER
    seats = _by_points(context) if is_over else range(len(view.revealed))
    shown = {number: seat for number, seat in enumerate(seats, 1) if view.revealed[seat]}
    rows = [
        lines(
            f"`{number}` {context.names[seat]}", small(_joined(spelled(t, hand), _reckoning(context, seat)))
        )
        for number, seat in shown.items()
        if (hand := view.revealed[seat])
    ]
    has_sums = is_over and view.banker is not None
    return (
        _own_odds(context),
        lines(*rows),
        lines(
            small(t("Each settles with the banker: bid × bet × the winning hand.")) if has_sums else "",
            *_tie_breaks(
                t, {number: hand for number, seat in shown.items() if (hand := view.revealed[seat])}
            ),
        ),
        _ladder(t, view.options.rules),
    )


def _own_odds(context: ScreenContext[View]) -> str:
    t, view = context.t, context.view
    if view.seat is None:
        return ""
    four, has_turned = view.cards[:4], view.revealed[view.seat] is not None
    if not (context.shows_odds or has_turned):
        return card_names(t, four)
    shares = niuniu.fifth_card(four, view.options.rules) if has_turned else grade_shares(_endings(view))
    fifth = lines(card_names(t, four), hands.share_table(t, shares))
    if context.findings is None:
        return fifth
    chances = hands.against_all(t, context.findings, len(view.revealed) - 1)
    return lines(fifth, card_names(t, view.cards) if has_turned else "", chances)


def _reckoning(context: ScreenContext[View], seat: int) -> str:
    """How a seat's settlement with the banker came about."""
    view = context.view
    if view.banker in (None, seat) or not view.payments:
        return ""
    [paid] = [payment for payment in view.payments if seat in (payment.payer, payment.payee)]
    return context.t("bid {bid} × bet {bet} × hand {hand}", bid=paid.bid, bet=paid.bet, hand=paid.multiplier)


def _tie_breaks(t: Translator, numbered: dict[int, Hand]) -> Iterator[str]:
    """What parted each two hands of one grade that are next to each other in strength."""
    ranked = sorted(numbered.items(), key=lambda item: item[1].strength, reverse=True)
    for (first, better), (second, worse) in pairwise(ranked):
        if better.grade is not worse.grade:
            continue
        facts = {"first": first, "second": second, "grade": grade_name(t, better.grade)}
        high, low = (hand.highest if better.tier == worse.tier else hand.alike[0] for hand in (better, worse))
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


def _ladder(t: Translator, rules: Rules) -> str:
    """Every hand that pays more than once, lowest first."""
    paying = [grade for grade, multiplier in RULE_SETS[rules].multipliers.items() if multiplier > 1]
    return t("Multipliers: {hands}", hands=" · ".join(graded(t, grade, rules) for grade in paying))


# Help and the command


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
    return _joined(t(MODE_NAMES[options.mode]), rules)


PRESENTER: GamePresenter[Options, View] = GamePresenter(
    game=niuniu.GAME,
    title=N_("Niu-Niu"),
    emoji="🐂",
    command="niuniu",
    variant=_variant,
    pitch=lambda t, options: t(_PITCHES[options.mode]),
    rules=_rules,
    public=public,
    panel=panel,
    more=more,
    study=study,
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
