"""Niu-Niu's public table."""

from collections.abc import Sequence

from bot.base.markup import lines, unbroken
from bot.features.games.niuniu.hands import grade_name, graded, spelled
from bot.ui.cards import Spread, spreads_scene
from bot.ui.choosers import chooser_note
from bot.ui.names import BRIEF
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
        ranked = ranked_by_points(context)
        winner = next((seat for seat in ranked if context.standings[seat].verdict is Verdict.WIN), None)
        return _table_picture(context, ranked, winner), results(context)
    seats, leader = range(len(view.revealed)), leading_seat(view)
    return (
        _prompt(context),
        _table_picture(context, seats, view.banker if leader is None else leader),
        row(context.my_hand, reveal_button(context) if view.phase is Phase.REVEALING else None),
        seat_lines(context) + context.until,
    )


def reveal_button(context: ScreenContext[View]) -> Button:
    return context.move(context.t("Reveal"), niuniu.REVEAL, Style.GO)


def _table_picture(context: ScreenContext[View], seats: Sequence[int], marked: int | None) -> Picture:
    t, spreads, alt, text = context.t, [], [], []
    for seat in seats:
        hand, player = context.view.revealed[seat], context.players[seat]
        if hand is None:
            spreads.append(Spread(player, _FACE_DOWN, seat == marked))
            continue
        spreads.append(Spread(player, (hand.bull, hand.rest), seat == marked, grade_name(t, hand.grade)))
        alt.append(f"{player.plain(BRIEF)}: {spelled(t, hand)}")
        text.append(f"{context.marked(seat)} · {spelled(t, hand)}")
    return Picture(
        spreads_scene(spreads, one_column_up_to=3),
        "; ".join(alt) or t("The hands on the table."),
        lines(*text),
    )


def _prompt(context: ScreenContext[View]) -> str:
    t, view = context.t, context.view
    if view.phase is Phase.BIDDING:
        return "👉 " + t("Look at your four cards, and bid to be the banker.")
    if view.phase is Phase.BETTING and view.banker is not None:
        name = context.bold(view.banker)
        return "👉 " + t("{name} is the banker. Everyone else: place your bets.", name=name)
    return "👉 " + t("Reveal turns your fifth card.")


def leading_seat(view: View) -> int | None:
    return next(iter(view.ranking), None)


def seat_lines(context: ScreenContext[View]) -> str:
    """A line for each seat in every phase, so that the buttons above them stay where they are."""
    return lines(*(_seat_line(context, seat) for seat in range(len(context.view.revealed))))


def _seat_line(context: ScreenContext[View], seat: int) -> str:
    t, view, hand = context.t, context.view, context.view.revealed[seat]
    status = "⏳" if seat in view.pending else "⭐" if seat == leading_seat(view) else "✅"
    return joined(
        f"{status} {context.marked(seat)}",
        stake_note(context, seat) if hand is None or seat == view.banker else None,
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
        return t("🏦 banker") if bid is None else t("🏦 banker ×{bid}", bid=bid or 1)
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


def results(context: ScreenContext[View]) -> str:
    t, view = context.t, context.view
    rows = (
        joined(
            context.result(seat),
            unbroken(grade_name(t, hand.grade) + " 🏦" * (seat == view.banker)),
            made_for_note(context, seat),
        )
        for seat in ranked_by_points(context)
        if (hand := view.revealed[seat])
    )
    return lines(*rows)
