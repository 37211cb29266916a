"""High-low's table while one player calls at a time."""

from bot.base.markup import lines, percent
from bot.engine.table import Chooser
from bot.features.games.highlow.calls import CALL_EMOJI, CALL_NAMES, cards_picture, shares_of
from bot.ui.cards import card_name
from bot.ui.parts import Picture, Row, Style, row
from bot.ui.presenter import ScreenContext
from games import highlow
from games.highlow import Call, Draw, Event, Status, View


def picture(context: ScreenContext[View]) -> Picture:
    view = context.view
    draw = view.last_draw
    if draw and draw.drawn is not view.showing and view.event is not Event.DREW:
        draw = None
    return cards_picture(
        context.t,
        view.showing,
        (draw.on, draw.drawn) if draw else None,
        was_wrong=draw is not None and draw.right is False,
        shares=shares_of(view.odds) if context.shows_odds and view.turn is not None else None,
    )


def prompt(context: ScreenContext[View], seat: int) -> str:
    t, view = context.t, context.view
    name, card = context.bold(seat), f"**{card_name(t, view.showing)}**"
    if view.may_pass:
        streak = view.players[seat].streak
        question = t("{name}: go on from {card}, or bank {count}?", name=name, card=card, count=streak)
    elif view.showing.is_joker:
        question = t("{name}: red or black?", name=name)
    else:
        question = t("{name}: higher or lower than {card}?", name=name, card=card)
    tie = t("⚔️ Tie-break: one guess each, until someone is wrong.") if view.tied else ""
    return lines(tie, f"👉 {question}{context.until}")


def buttons(context: ScreenContext[View], seat: int) -> Row | None:
    t, view = context.t, context.view
    if view.may_pass:
        streak = view.players[seat].streak
        return row(
            context.move(t("Keep going"), highlow.KEEP_GOING, Style.GO, "🔥"),
            context.move(t("Pass, keep {count}", count=streak), highlow.PASS, emoji="💰"),
        )

    def label(call: Call) -> str:
        return t(CALL_NAMES[call]) + (f" {percent(float(view.odds.of(call)))}" if context.shows_odds else "")

    return row(*(context.move(label(call), call, Style.MAIN, CALL_EMOJI[call]) for call in view.odds.calls))


def news(context: ScreenContext[View]) -> str:
    t, view = context.t, context.view
    name, player, chooser = context.bold(view.actor), view.players[view.actor], context.choosers[view.actor]
    if view.event is Event.DREW and view.last_draw:
        latest = _verdict(context, view.last_draw)
    elif view.event is Event.KEPT_GOING:
        latest = t("🔥 {name} puts a streak of {count} on the line.", name=name, count=player.streak)
    elif view.event is Event.PASSED and (why := context.why_moved_for([view.actor], chooser)):
        latest = f"{why} {t('The streak was banked.')}"
    elif view.event is Event.PASSED and context.withheld[view.actor]:
        latest = t("💰 {name} passes.", name=name)
    elif view.event is Event.PASSED:
        latest = t("💰 {name} passes with {count} in the bank.", name=name, count=player.points)
    elif view.event is Event.LEFT:
        latest = departure(context)
    else:
        latest = t("🎲 The deck is shuffled, and {name} goes first.", name=name)
    shuffled = t("🔀 The deck ran low and was shuffled back.") if view.reshuffled else ""
    return lines(_overtaken(context), latest, shuffled)


def departure(context: ScreenContext[View]) -> str:
    """A stored game may show the host removing a player, who did not lose by it."""
    seat = context.view.actor
    if context.choosers[seat] is Chooser.HOST:
        return ""
    return context.t("🚪 {name} walks away, and loses.", name=context.bold(seat))


def _overtaken(context: ScreenContext[View]) -> str:
    """The wrong call before, which nobody has seen yet if the next player's turn was played for them at once."""
    view = context.view
    if context.choosers[view.actor] is not Chooser.ABSENCE:
        return ""
    before = next((draw for draw in reversed(view.draws) if draw.seat != view.actor), None)
    return _verdict(context, before) if before and view.players[before.seat].status is Status.WRONG else ""


def _verdict(context: ScreenContext[View], draw: Draw) -> str:
    t, view = context.t, context.view
    facts = {
        "name": context.bold(draw.seat),
        "call": t(CALL_NAMES[draw.call]).lower(),
        "on": card_name(t, draw.on),
        "card": card_name(t, draw.drawn),
        "chance": percent(draw.chance),
    }
    if why := context.why_moved_for([draw.seat], context.choosers[draw.seat]):
        outcome = {
            None: t("A random guess said {call} on {on}, and {card} does not count.", **facts),
            True: t("A random guess said {call} on {on}, and {card} proves it right.", **facts),
            False: t("A random guess said {call} on {on}, and {card} proves it wrong.", **facts),
        }
        return f"{why} {outcome[draw.right]}"
    if draw.right is None:
        if draw.drawn.is_joker:
            return t("🃏 The {card} bursts in! Now it is all about colour.", **facts)
        return t("😮‍💨 {card} does not count. {name} calls again.", **facts)
    if not draw.right:
        if draw.chance >= 0.65:
            return t("💥 Unlucky! {name} had {chance} for {call} on {on}, and up came {card}.", **facts)
        return t("💥 {name} called {call} on {on}, and up came {card}. Ouch.", **facts)
    if draw.chance <= 0.3:
        return t("🤯 {card}! {name} called {call} at just {chance}, and got away with it.", **facts)
    if (streak := view.players[draw.seat].streak) >= 3 and not view.tied:
        return t("🔥 {card}! That is {count} in a row for {name}.", count=streak, **facts)
    return t("✅ {card}! {name} called {call}, and {call} it is.", **facts)
