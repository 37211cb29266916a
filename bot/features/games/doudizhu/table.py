"""Dou Dizhu's public table."""

from bot.base.i18n import Translator
from bot.base.markup import lines, signed, small, unbroken
from bot.features.games.doudizhu.moves import play_name
from bot.features.games.doudizhu.pictures import cards_beside, table_scene
from bot.ui.cards import card_names
from bot.ui.choosers import chooser_note
from bot.ui.parts import Picture, row
from bot.ui.presenter import Parts, ScreenContext
from games import doudizhu
from games.doudizhu import Phase, Rules, Settlement, View


def public(context: ScreenContext[View]) -> Parts:
    t, view = context.t, context.view
    facts = cards_on_the_table(context)
    picture = Picture(
        table_scene(view, _seat_order(context)),
        facts.replace("\n", "; ") or t("Each seat's cards left and last play."),
        facts,
    )
    if view.settlement is not None:
        return picture, lines(seat_lines(context), settlement_line(context, view.settlement))
    return (
        waiting_for(context),
        picture,
        row(context.my_hand),
        lines(seat_lines(context), stake_line(context)) + context.until,
    )


def _seat_order(context: ScreenContext[View]) -> list[int]:
    """In turn, or for a result from best to worst."""
    return context.best_first(range(doudizhu.SEATS))


def cards_on_the_table(context: ScreenContext[View]) -> str:
    shown = [(seat, cards_beside(context.view, seat)) for seat in _seat_order(context)]
    return lines(*(f"{seat + 1}: {card_names(context.t, cards)}" for seat, cards in shown if cards))


def seat_lines(context: ScreenContext[View]) -> str:
    return lines(*(_seat_line(context, seat) for seat in _seat_order(context)))


def _seat_line(context: ScreenContext[View], seat: int) -> str:
    t, view, left = context.t, context.view, context.view.cards_left[seat]
    role = "" if view.landlord is None else "👑 " if seat == view.landlord else "🌾 "
    who = f"`{seat + 1}` {role}{t('**You**') if seat == view.seat else context.listed([seat])}"
    doubled = t("doubled") if view.doubles[seat] and (view.history or view.phase is Phase.OVER) else ""
    facts: tuple[str, ...]
    if context.standings:
        facts = who, doubled, f"**{signed(context.standings[seat].points)}**"
    else:
        held = "" if view.landlord is None else unbroken(t("{count} left", count=left)) + " ‼️" * (left <= 2)
        move = _last_move(context, seat)
        autoplay = unbroken(t("🤖 auto-play")) if context.stand_ins[seat] else ""
        facts = (
            who,
            held,
            doubled,
            move,
            move and chooser_note(t, context.choosers[seat]),
            autoplay,
        )
    return " · ".join(filter(None, facts))


def _last_move(context: ScreenContext[View], seat: int) -> str:
    t, view = context.t, context.view
    if view.phase is Phase.BIDDING:
        return _bid_made(t, view, view.bids[seat])
    if view.rules is Rules.HAPPY and not view.history:
        if view.doubles[seat] is None:
            return "⏳" if seat in view.pending else "✅"
        return t("doubled") if view.doubles[seat] else t("did not double")
    if (turn := view.last_turns[seat]) is None:
        return ""
    played = ("💣 " * turn.play.is_bomb + play_name(t, turn.play)) if turn.play else t("passed|on a play")
    played = unbroken(played)
    return f"{played} {t('💡 with a hint')}" if turn.hinted else played


def _bid_made(t: Translator, view: View, bid: int | None) -> str:
    if bid is None:
        return ""
    if view.rules is Rules.CLASSIC:
        return t("bid {bid}", bid=bid) if bid else t("passed|on a bid")
    return t("robbed") if bid > 1 else t("called") if bid else t("declined")


def stake_line(context: ScreenContext[View]) -> str:
    t, view = context.t, context.view
    if view.kitty is not None:
        return small(t("Stake {stake} · kitty {kitty}", stake=view.stake, kitty=card_names(t, view.kitty)))
    if view.rules is Rules.HAPPY and view.stake:
        return small(t("Stake {stake}. Each rob doubles it.", stake=view.stake))
    return small(t("Everyone passed, so the cards were dealt again.")) if view.deal > 1 else ""


def waiting_for(context: ScreenContext[View]) -> str:
    t, view = context.t, context.view
    if view.turn is None:
        if view.seat is not None and view.seat not in view.pending:
            return t("⏳ Waiting for the others.")
        return "👉 " + t("Double your own stake? All three choose at once, in secret.")
    name = t("**You**") if view.turn == view.seat else context.bold(view.turn)
    if view.phase is Phase.BIDDING and view.rules is Rules.CLASSIC:
        task = t("{name} to bid for landlord", name=name)
    elif view.phase is Phase.BIDDING:
        task = (
            t("{name} may rob the landlord", name=name)
            if view.stake
            else t("{name} may call landlord", name=name)
        )
    elif view.to_beat is None:
        task = t("{name} to lead", name=name)
    else:
        task = t("{name} to beat **{play}**", name=name, play=play_name(t, view.to_beat))
    return f"👉 {task}{' ' + t('💡 with a hint') if view.hinted else ''}"


def settlement_line(context: ScreenContext[View], paid: Settlement) -> str:
    t, robs = context.t, paid.bid.bit_length() - 1
    if context.view.rules is Rules.HAPPY:
        opening = t("call 1"), robs and t.plural("{count} rob", "{count} robs", robs) + f" ×{paid.bid}"
    else:
        opening = t("bid {bid}", bid=paid.bid), ""
    factors = (
        *opening,
        paid.bombs and t.plural("{count} bomb", "{count} bombs", paid.bombs) + f" ×{2**paid.bombs}",
        paid.rocket and t("rocket") + " ×2",
        paid.spring and t("spring") + " ×2",
        paid.anti_spring and t("anti-spring") + " ×2",
    )
    sum_up = {"items": " · ".join(factor for factor in factors if factor), "stake": paid.stake}
    if any(paid.doubles):
        text = t(
            "🧾 {items} = stake **{stake}**. Each peasant settles with the landlord, "
            "×2 for each of the two who doubled.",
            **sum_up,
        )
    else:
        text = t("🧾 {items} = stake **{stake}** for each peasant, twice that for the landlord.", **sum_up)
    return small(text)
