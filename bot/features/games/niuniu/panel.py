"""A Niu-Niu player's own hand."""

from bot.base.markup import lines, percent, small
from bot.features.games.niuniu import hands
from bot.features.games.niuniu.hands import grade_name, graded
from bot.features.games.niuniu.table import leading_seat, results, reveal_button, seat_lines
from bot.ui.parts import Button, Style, row
from bot.ui.presenter import Calculation, Parts, ScreenContext
from games import niuniu
from games.niuniu import Hand, Phase, View
from games.niuniu.odds import endings, grade_shares

_SAMPLES = 1500


def calculation(view: View, for_more: bool) -> Calculation | None:
    """A panel shows only the chance against one opponent, which needs no sampling."""
    if view.phase is Phase.OVER or view.seat is None or (view.revealed[view.seat] and not for_more):
        return None
    opponents = len(view.revealed) - 1 if for_more else 1
    return niuniu.chances, view.face_up, opponents, view.options.rules, _SAMPLES


def panel(context: ScreenContext[View]) -> Parts:
    """Below a public table, its odds go by the player's own cards. More also counts the hands that are face up."""
    t, view, seat = context.t, context.view, context.view.seat or 0
    seats = seat_lines(context) if context.follows_play else ""
    if hand := view.revealed[seat]:
        shown = f"### {graded(t, hand.grade, hand.rules)}", hands.whole_hand(t, hand)
        if view.phase is Phase.OVER:
            reckoning = settlement_sum(context, seat)
            return *shown, lines(results(context), reckoning and small(f"🧾 {reckoning}"))
        return *shown, lines(t("⏳ Waiting for the others."), seats)

    shares = None
    if context.shows_odds and context.follows_play:
        shares = grade_shares(possible_endings(view))
    elif context.shows_odds:
        shares = niuniu.fifth_card(view.face_up, view.options.rules)
    picture = hands.four_cards(t, view.face_up, view.options.rules, shares)
    legend = hands.bars_legend(t, shares, view.options.rules) if shares else ""
    if shares and not context.follows_play and view.phase is Phase.REVEALING:
        legend = lines(
            legend, small(t("These go by your own cards. **More** counts the revealed hands too."))
        )
    target = hand_to_beat(context) if context.follows_play else ""
    below = lines(legend, target or _against_any_hand(context), seats)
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


def hand_to_beat(context: ScreenContext[View]) -> str:
    """The leader's hand or the banker's, once it is face up, and the chance of beating it."""
    t, view = context.t, context.view
    rival = leading_seat(view) if view.banker is None else view.banker
    if rival is None or not (theirs := view.revealed[rival]):
        return ""
    target = t(
        "🎯 To beat: {name}, with **{hand}**.", name=context.bold(rival), hand=grade_name(t, theirs.grade)
    )
    if not context.shows_odds:
        return target
    ends = possible_endings(view)
    outs = sum(end.strength > theirs.strength for end in ends)
    facts = {"outs": outs, "left": len(ends), "chance": percent(outs / len(ends))}
    return lines(target, t("Fifth cards that win: {outs} of {left} (**{chance}**).", **facts))


def _against_any_hand(context: ScreenContext[View]) -> str:
    t, chances = context.t, context.calculated
    if not context.shows_odds:
        return ""
    return hands.against_one(t, chances) if chances else t("🎯 Working out your chances…")


def settlement_sum(context: ScreenContext[View], seat: int) -> str:
    """How a seat's settlement with the banker came about."""
    view = context.view
    if view.banker in (None, seat) or not view.payments:
        return ""
    [paid] = [payment for payment in view.payments if seat in (payment.payer, payment.payee)]
    return context.t(
        "bid {bid} × bet {bet} × {hand} for the better hand", bid=paid.bid, bet=paid.bet, hand=paid.multiplier
    )
