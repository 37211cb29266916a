"""A player's own panel. On their turn it is all that they need, and its rows are always in the same places."""

from msgspec.structs import replace

from bot.base.markup import capitalised, lines, small
from bot.engine.table import StandIn
from bot.features.games.climbing import table
from bot.features.games.climbing.offers import Offer, in_two_rows
from bot.features.games.climbing.pictures import hand_scene
from bot.features.games.climbing.plays import spaced
from bot.features.games.climbing.situation import AnyView, Situation
from bot.ui.cards import card_name, card_names
from bot.ui.parts import Button, Field, Menu, Modal, Option, Picture, Style, TextInput, action, row
from bot.ui.presenter import Parts, ScreenContext
from games.climbing import PASS


def panel(context: ScreenContext[AnyView], now: Situation, largest_hand: int) -> Parts:
    t, view = context.t, context.view
    if view.hands:
        return table.result(context, now)
    if not context.follows_play and (view.seat not in now.pending or context.is_moved_for_soon):
        return _hand_alone(context, now, largest_hand)
    top = table.table_picture(context, now)
    facts = lines(table.seat_lines(context, now), top.text, table.hand_line(context))
    if not view.hand:
        watching = small(t("You are out. The others play on for their places.")) + context.until
        return replace(top, text=facts), lines(table.waiting_for(context, now), watching)
    picked = context.refused.split()
    return (
        Picture(hand_scene(view.hand, picked, largest_hand), card_names(t, view.hand), facts, top),
        lines(table.waiting_for(context, now), now.explanation),
        *_moves(context, now),
        _card_menu(context, now, picked),
        _asides(context, now),
        row(typing_button(context, now), _autoplay_button(context), context.more),
    )


def _hand_alone(context: ScreenContext[AnyView], now: Situation, largest_hand: int) -> Parts:
    """It is short, so that a phone shows the public table above it."""
    t, hand = context.t, context.view.hand
    if not hand:
        return (t("You are out. The others play on for their places."),)
    aside = _taken_over(context) or now.news
    return (
        Picture(hand_scene(hand, (), largest_hand), card_names(t, hand), table.hand_line(context)),
        small(aside) if aside else context.see_table_above,
        row(_autoplay_button(context), context.more),
    )


def _moves(context: ScreenContext[AnyView], now: Situation) -> Parts:
    """Two rows. Pass and Hint always start the second, so that a tap from habit never plays a card."""
    t, view = context.t, context.view

    def button(offer: Offer, style: Style = Style.MAIN) -> Button:
        return context.move(offer.label, offer.move, Style.GO if offer.move == view.hint else style)

    may_ask = now.has_hints and view.seat in now.pending and view.hint is None
    hint = replace(context.advice(t("Hint"), "hint"), disabled=not may_ask)
    first, second = in_two_rows(now.offers, [now.pass_label, hint.label])
    nothing = t("No move but to pass") if view.seat in now.pending else t("Waiting for the others")
    passing = replace(button(Offer(now.pass_label, PASS), Style.PLAIN), disabled=not now.may_pass)
    return (
        row(*map(button, first)) or row(replace(context.move(nothing, ""), disabled=True)),
        row(passing, hint, *map(button, second)),
    )


def _card_menu(context: ScreenContext[AnyView], now: Situation, picked: list[str]) -> Menu:
    """A pick that was refused stays ticked, so that it takes only a tap or two to mend."""
    cards = tuple(
        Option(card_name(context.t, card), card, chosen=card in picked) for card in context.view.hand
    )
    offered = cards if now.may_pick else ()
    return Menu(context.menu_action("cards"), now.pick_prompt, offered, most=len(offered) or 1)


def _asides(context: ScreenContext[AnyView], now: Situation) -> str:
    """One line, and in a game with a clock a second."""
    t = context.t
    hint = now.hint and t("💡 Hint: **{move}**", move=capitalised(now.hint))
    aside = (
        _taken_over(context)
        or hint
        or now.aside
        or now.news
        or now.footnote
        or t("**More** has the card counter.")
    )
    return small(aside) + (context.until or ("" if context.is_alone else "\n" + small("⏳")))


def _taken_over(context: ScreenContext[AnyView]) -> str:
    is_unasked = context.stand_ins[context.view.seat or 0] not in (None, StandIn.CHOSEN)
    return context.t("🤖 Auto-play took your seat while you were away.") if is_unasked else ""


def _autoplay_button(context: ScreenContext[AnyView]) -> Button:
    if context.stand_ins[context.view.seat or 0]:
        return Button(context.t("Play myself"), action("autoplay", context.table_id, 0), Style.GO)
    return Button(context.t("Auto-play"), action("autoplay", context.table_id, 1))


def typing_button(context: ScreenContext[AnyView], now: Situation) -> Button:
    opens_form = action("type", context.table_id, context.decision)
    return Button(context.t("Type"), opens_form, disabled=not now.may_pick)


def modal_with_jokers(context: ScreenContext[AnyView], modal_action: str) -> Modal:
    """For Dou Dizhu's plays, which are typed as ranks."""
    hand = spaced(context.t, "".join(card.rank for card in context.view.hand))
    return typing_modal(context, modal_action, hand, context.t("33344, 10JQKA or 王炸"))


def typing_modal(context: ScreenContext[AnyView], modal_action: str, hand: str, example: str) -> Modal:
    """The form hides the panel, so it repeats the `hand`."""
    t, box = context.t, TextInput("move", context.refused, example=example, longest=80)
    return Modal(t("Type a play"), modal_action, (Field(t("Your play"), box, hand),))
