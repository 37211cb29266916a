"""A Niu-Niu player's own hand."""

from collections.abc import Sequence

from bot.base.markup import lines, percent, small
from bot.features.games.niuniu import hands
from bot.features.games.niuniu.hands import grade_name, graded
from bot.features.games.niuniu.table import leading_seat, results, reveal_button, seat_lines
from bot.ui.parts import Button, Style, row
from bot.ui.presenter import Calculation, Parts, ScreenContext
from games import niuniu
from games.niuniu import Hand, Phase, View
from games.niuniu.odds import endings, grade_shares

PANEL_SAMPLES = 1500


def calculation(view: View) -> Calculation | None:
    if view.phase is Phase.OVER or view.seat is None:
        return None
    return niuniu.chances, view.face_up, len(view.revealed) - 1, view.options.rules, PANEL_SAMPLES


def panel(context: ScreenContext[View]) -> Parts:
    """It lists every seat too, since a player in a large night sees no other table."""
    t, view, seat = context.t, context.view, context.view.seat or 0
    if hand := view.revealed[seat]:
        shown = f"### {graded(t, hand.grade, hand.rules)}", hands.whole_hand(t, hand)
        if view.phase is Phase.OVER:
            reckoning = settlement_sum(context, seat)
            return *shown, lines(results(context), reckoning and small(f"🧾 {reckoning}"))
        return *shown, lines(t("⏳ Waiting for the others."), seat_lines(context))

    ends = possible_endings(view)
    shares = grade_shares(ends) if context.shows_odds else None
    picture = hands.four_cards(t, view.face_up, view.options.rules, shares)
    legend = hands.bars_legend(t, shares, view.options.rules) if shares else ""
    below = lines(legend, _outlook(context, ends), seat_lines(context))
    if seat not in view.pending:
        return lines(_chosen(context, seat), t("⏳ Waiting for the others.")), picture, below
    prompt, buttons = _decision(context)
    return f"👉 {prompt}", picture, row(*buttons), below + context.until


def _chosen(context: ScreenContext[View], seat: int) -> str:
    t, view = context.t, context.view
    if seat == view.banker:
        return t("🏦 You are the banker.")
    if (bet := view.bets[seat]) is not None:
        return t("✅ Your bet: **{bet}**", bet=bet)
    bid = view.bids[seat]
    return t("✅ Your bid: **{bid}**", bid=f"×{bid}" if bid else t("no bid"))


def possible_endings(view: View) -> list[Hand]:
    """The hands that the viewer may end with. No card of a revealed hand can be their fifth."""
    seen = [card for hand in view.revealed if hand for card in hand.cards]
    return endings(view.face_up, view.options.rules, seen)


def _decision(context: ScreenContext[View]) -> tuple[str, list[Button]]:
    t, view = context.t, context.view
    if view.phase is Phase.BIDDING:
        bids = [(f"×{bid}" if bid else t("No bid"), f"bid {bid}") for bid in niuniu.BIDS]
        prompt = t("Bid to be the banker, who plays against everyone. The top bid multiplies all points.")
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
    return t("Reveal turns your fifth card."), [reveal_button(context), context.more]


def _outlook(context: ScreenContext[View], ends: Sequence[Hand]) -> str:
    """The chance against the hand to beat, once that is on the table, and until then against any hand."""
    t, view = context.t, context.view
    rival = leading_seat(view) if view.banker is None else view.banker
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
    return (
        hands.against_one(t, context.calculated) if context.calculated else t("🎯 Working out your chances…")
    )


def settlement_sum(context: ScreenContext[View], seat: int) -> str:
    """How a seat's settlement with the banker came about."""
    view = context.view
    if view.banker in (None, seat) or not view.payments:
        return ""
    [paid] = [payment for payment in view.payments if seat in (payment.payer, payment.payee)]
    return context.t(
        "bid {bid} × bet {bet} × {hand} for the better hand", bid=paid.bid, bet=paid.bet, hand=paid.multiplier
    )
