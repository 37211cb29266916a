"""Niu-Niu's public table."""

from collections.abc import Sequence

from bot.base.markup import lines, signed
from bot.features.games.niuniu.hands import grade_name, graded, spelled
from bot.ui.cards import Spread, spreads_scene
from bot.ui.choosers import chooser_note
from bot.ui.parts import Button, Picture, Style, row
from bot.ui.presenter import Parts, ScreenContext
from games import niuniu
from games.game import Verdict
from games.niuniu import Phase, View
from games.niuniu.rules import DECISIONS

_FACE_DOWN = ((None,) * 5,)


def public(context: ScreenContext[View]) -> Parts:
    view = context.view
    if view.phase is Phase.OVER:
        return _result(context)
    seats, leader = range(len(view.revealed)), leading_seat(view)
    return (
        _prompt(context),
        _table_picture(context, seats, view.banker if leader is None else leader),
        row(context.my_hand, reveal_button(context) if view.phase is Phase.REVEALING else None),
        lines(lead_line(context), *(_seat_line(context, seat) for seat in seats)) + context.until,
    )


def reveal_button(context: ScreenContext[View]) -> Button:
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


def leading_seat(view: View) -> int | None:
    return next(iter(view.ranking), None)


def lead_line(context: ScreenContext[View]) -> str:
    t, view, seat = context.t, context.view, leading_seat(context.view)
    if seat is None or (hand := view.revealed[seat]) is None:
        return ""
    by_points = view.banker is not None and view.points[seat]
    lead = f"**{signed(view.points[seat])}**" if by_points else f"**{grade_name(t, hand.grade)}**"
    return t("⭐ {name} leads so far, with {lead}.", name=context.bold(seat), lead=lead)


def _seat_line(context: ScreenContext[View], seat: int) -> str:
    t, view, hand = context.t, context.view, context.view.revealed[seat]
    return joined(
        f"`{seat + 1}` {'⏳' if seat in view.pending else '✅'} {context.brief(seat)}",
        stake_note(context, seat),
        graded(t, hand.grade, hand.rules) if hand else None,
        made_for_note(context, seat),
    )


def joined(*facts: str | None) -> str:
    return " · ".join(filter(None, facts))


def stake_note(context: ScreenContext[View], seat: int) -> str:
    """The seat's latest bid or bet, so far as the viewer may know it."""
    t, view = context.t, context.view
    bid, bet = view.bids[seat], view.bets[seat]
    if seat == view.banker:
        return t("🏦 bank") if bid is None else t("🏦 bank ×{bid}", bid=bid or 1)
    if bet is not None:
        return t("bet {bet}", bet=bet)
    return "" if bid is None else t("bid ×{bid}", bid=bid) if bid else t("no bid")


def made_for_note(context: ScreenContext[View], seat: int) -> str:
    """Whether the seat's latest stake, or its reveal, was made for its player."""
    staked = Phase.BIDDING if context.view.bets[seat] is None else Phase.BETTING
    made_for = context.made_for[seat]
    return chooser_note(
        context.t, made_for.get(DECISIONS[staked]) or made_for.get(DECISIONS[Phase.REVEALING])
    )


def ranked_by_points(context: ScreenContext[View]) -> list[int]:
    """By the points that were stored. Equal points keep the order of the cards."""
    return context.best_first(context.view.ranking)


def _result(context: ScreenContext[View]) -> Parts:
    t, view, ranked = context.t, context.view, ranked_by_points(context)
    winner = next((seat for seat in ranked if context.standings[seat].verdict is Verdict.WIN), None)
    rows = [
        joined(
            f"`{place}` {context.names[seat]}{' 🏦' * (seat == view.banker)}",
            graded(t, hand.grade, hand.rules),
            f"**{signed(context.standings[seat].points)}**",
            made_for_note(context, seat),
        )
        for place, seat in enumerate(ranked, 1)
        if (hand := view.revealed[seat])
    ]
    return _table_picture(context, ranked, winner), lines(*rows)
