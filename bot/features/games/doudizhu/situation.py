"""What Dou Dizhu adds to the screens of a climbing game: bidding, doubling, the landlord and the stake."""

from dataclasses import replace

from bot.base.i18n import N_, Translator
from bot.features.games.climbing.offers import Offer
from bot.features.games.climbing.plays import play_name
from bot.features.games.climbing.reasons import explanation
from bot.features.games.climbing.situation import Laid, LastMove, Situation, subject, usual_situation
from bot.ui.cards import card_names
from bot.ui.presenter import ScreenContext
from games import doudizhu
from games.climbing.notation import named_cards
from games.doudizhu import PASS, SEATS, Phase, Rules, Settlement, View, reason, split
from games.doudizhu.notation import read_packed
from games.doudizhu.plays import play_of
from games.doudizhu.ranks import ranks_of
from games.doudizhu.rules import bid_move

_HAPPY_MOVES = {
    doudizhu.CALL: N_("Call landlord"),
    doudizhu.ROB: N_("Rob ×2"),
    doudizhu.DOUBLE: N_("Double ×2"),
}


def situation(context: ScreenContext[View]) -> Situation:
    t, view = context.t, context.view
    is_playing = view.phase is Phase.PLAYING and view.seat in view.pending
    plays = doudizhu.legal_plays(view.hand, view.to_beat) if is_playing else []
    now = replace(
        usual_situation(context, plays, may_pass=is_playing and view.to_beat is not None),
        pending=view.pending,
        hint=move_name(t, view, view.hint) if view.hint else "",
        explanation=explanation(t, reason(view, view.hint), split(view)) if view.hint else "",
        footnote=_settlement(context, view.settlement) if view.settlement else _stake(context),
        crowned=view.landlord,
        titles=[_title(t, view, seat) for seat in range(SEATS)],
    )
    if view.history:
        return now
    now = replace(now, last_moves=[LastMove(said := _said(t, view, seat), said) for seat in range(SEATS)])
    if view.landlord is not None and view.kitty:
        now = replace(now, laid=Laid(view.landlord, view.kitty))
    return now if view.phase is Phase.PLAYING else _before_the_play(context, now)


def move_name(t: Translator, view: View, move: str) -> str:
    if move == "hint":
        return t("Hint")
    if view.phase is Phase.PLAYING and move != PASS:
        return play_name(t, play_of(ranks_of(named_cards(move) or ()) or read_packed(move)))
    if move in _HAPPY_MOVES:
        return t(_HAPPY_MOVES[move])
    if move != PASS:
        return t("Bid {bid}", bid=move.split()[-1])
    if view.phase is Phase.DOUBLING:
        return t("No double")
    if view.phase is not Phase.BIDDING:
        return t("Pass|on a play")
    return t("Pass|on a rob") if view.rules is Rules.HAPPY and view.stake else t("Pass|on a bid")


def _before_the_play(context: ScreenContext[View], now: Situation) -> Situation:
    t, view = context.t, context.view
    is_doubling = view.phase is Phase.DOUBLING
    moves = [PASS, doudizhu.DOUBLE] if is_doubling else [bid_move(bid, view.rules) for bid in view.legal_bids]
    moves = moves if view.seat in view.pending else []
    return replace(
        now,
        task=_task(context),
        offers=[Offer(move_name(t, view, move), move) for move in moves if move != PASS],
        pass_label=move_name(t, view, PASS),
        may_pass=PASS in moves,
        has_hints=not is_doubling,
    )


def _task(context: ScreenContext[View]) -> str:
    t, view = context.t, context.view
    if view.turn is None:
        has_chosen = view.seat is not None and view.seat not in view.pending
        return t("Waiting for the others") if has_chosen else t("Double your stake? All choose in secret.")
    name = subject(context, view.turn)
    if view.rules is Rules.CLASSIC:
        return t("{name} to bid for landlord", name=name)
    return (
        t("{name} may rob the landlord", name=name)
        if view.stake
        else t("{name} may call landlord", name=name)
    )


def _title(t: Translator, view: View, seat: int) -> str:
    if view.landlord is None:
        return ""
    doubled = f" {t('doubled')}" if view.doubles[seat] and view.history else ""
    return ("👑" if seat == view.landlord else "🌾") + doubled


def _said(t: Translator, view: View, seat: int) -> str:
    """A seat's bid, or its choice whether to double."""
    if view.rules is Rules.HAPPY and view.phase is not Phase.BIDDING:
        if view.doubles[seat] is None:
            return "" if seat in view.pending else t("has chosen")
        return t("doubled") if view.doubles[seat] else t("did not double")
    if (bid := view.bids[seat]) is None:
        return ""
    if view.rules is Rules.CLASSIC:
        return t("bid {bid}", bid=bid) if bid else t("passed|on a bid")
    return t("robbed") if bid > 1 else t("called") if bid else t("declined")


def _stake(context: ScreenContext[View]) -> str:
    t, view = context.t, context.view
    if view.kitty is not None:
        return t("Stake {stake} · landlord took {kitty}", stake=view.stake, kitty=card_names(t, view.kitty))
    if view.rules is Rules.HAPPY and view.stake:
        return t("Stake {stake}. Each rob doubles it.", stake=view.stake)
    return t("Everyone passed, so the cards were dealt again.") if view.deal > 1 else ""


def _settlement(context: ScreenContext[View], paid: Settlement) -> str:
    t, robs = context.t, paid.bid.bit_length() - 1
    if context.view.rules is Rules.HAPPY:
        opening = t("call 1"), robs and t.plural("{count} rob", "{count} robs", robs) + f" ×{paid.bid}"
    else:
        opening = t("bid {bid}", bid=paid.bid), ""
    factors = (
        *opening,
        paid.bombs and t.plural("{count} bomb", "{count} bombs", paid.bombs) + f" ×{2**paid.bombs}",
        paid.rocket and t("rocket") + " ×2",
        paid.spring and t("the peasants played no card") + " ×2",
        paid.anti_spring and t("the landlord played only once") + " ×2",
    )
    sum_up = {"items": " · ".join(factor for factor in factors if factor), "stake": paid.stake}
    if any(paid.doubles):
        return t(
            "🧾 {items} = stake **{stake}**. A peasant's double counts for that peasant, "
            "and the landlord's counts for both.",
            **sum_up,
        )
    return t("🧾 {items} = stake **{stake}** for each peasant, twice that for the landlord.", **sum_up)
