"""The table as everyone sees it, and the reference under More."""

from bot.base.markup import lines, signed, small, unbroken
from bot.features.games.climbing.pictures import FEW_CARDS, result_scene, table_scene
from bot.features.games.climbing.situation import AnyView, Laid, Situation
from bot.ui.cards import card_names, rank_name
from bot.ui.choosers import chooser_note
from bot.ui.parts import Picture, row
from bot.ui.presenter import Parts, ScreenContext
from games.climbing.notation import RANKS


def public(context: ScreenContext[AnyView], now: Situation) -> Parts:
    if context.view.hands:
        return result(context, now)
    return (
        waiting_for(context, now),
        table_picture(context, now),
        row(context.my_hand),
        lines(seat_lines(context, now), footnote(now)) + context.until,
    )


def result(context: ScreenContext[AnyView], now: Situation) -> Parts:
    facts = cards_on_the_table(context, now)
    picture = Picture(result_scene(context, _face_up(context, now)), _as_alt(facts), facts)
    return picture, lines(seat_lines(context, now), footnote(now))


def more(context: ScreenContext[AnyView], now: Situation, *extras: str) -> Parts:
    """`extras` are lines that follow the card counter."""
    t, view = context.t, context.view
    unseen = reversed(list(zip(RANKS, view.unseen, strict=False)))
    counts = " ".join(f"`{rank_name(t, rank)}×{count}`" for rank, count in unseen if count)
    return (
        "" if view.hands else lines(t("Cards that you have not seen: {counts}", counts=counts), *extras),
        hand_line(context),
        lines(seat_lines(context, now), cards_on_the_table(context, now), footnote(now)),
    )


def hand_line(context: ScreenContext[AnyView]) -> str:
    hand = context.view.hand
    return context.t("Your hand: {cards}", cards=card_names(context.t, hand)) if hand else ""


def waiting_for(context: ScreenContext[AnyView], now: Situation) -> str:
    is_others_hint = context.view.hinted and context.view.hint is None
    return f"👉 {now.task}" + f" {context.t('💡 with a hint')}" * is_others_hint


def footnote(now: Situation) -> str:
    return now.footnote and small(now.footnote)


def table_picture(context: ScreenContext[AnyView], now: Situation) -> Picture:
    facts = cards_on_the_table(context, now)
    alt = _as_alt(facts) or context.t("Each seat's cards left and last play.")
    return Picture(table_scene(context, now), alt, facts)


def _as_alt(facts: str) -> str:
    return facts.replace("\n", "; ").replace("\\", "")


def cards_on_the_table(context: ScreenContext[AnyView], now: Situation) -> str:
    t = context.t
    return lines(
        *(
            t("{label}: {value}", label=context.marked(seat), value=card_names(t, cards))
            for seat, cards in _face_up(context, now)
        )
    )


def _face_up(context: ScreenContext[AnyView], now: Situation) -> list[Laid]:
    """The cards to beat. At the end, the last play and then every hand that is left, from best to worst."""
    view = context.view
    if not view.hands:
        return [now.laid] if now.laid else []
    left = [Laid(seat, view.hands[seat]) for seat in _seat_order(context) if view.hands[seat]]
    return [Laid(view.history[-1].seat, view.history[-1].cards), *left]


def _seat_order(context: ScreenContext[AnyView]) -> list[int]:
    return context.best_first(range(len(context.view.cards_left)))


def seat_lines(context: ScreenContext[AnyView], now: Situation) -> str:
    """In turn, or for a result from best to worst."""
    return lines(
        *(" · ".join(filter(None, _seat_facts(context, now, seat))) for seat in _seat_order(context))
    )


def _seat_facts(context: ScreenContext[AnyView], now: Situation, seat: int) -> tuple[str, ...]:
    t, view, left = context.t, context.view, context.view.cards_left[seat]
    name = f"{context.players[seat].badge} {t('**You**')}" if seat == view.seat else context.marked(seat)
    title = now.titles[seat] if now.titles else ""
    if context.standings:
        return name, title, f"**{signed(context.standings[seat].points)}**"
    if seat in now.out:
        return name, title, t("out, #{place}", place=now.out.index(seat) + 1)
    move = now.last_moves[seat].words
    return (
        name,
        title,
        unbroken(t("{count} left", count=left) + " ‼️" * (0 < left <= FEW_CARDS)),
        move,
        move and chooser_note(t, context.choosers[seat]),
        unbroken(t("🤖 auto-play")) if context.stand_ins[seat] else "",
    )
