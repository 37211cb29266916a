"""Klondike's private board.

A chat keeps its last message's bottom edge still. So everything from the keypad down is always the same height,
and what comes and goes stands above it.
"""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from bot.base.i18n import N_, Translator
from bot.base.markup import lines, relative_time, small
from bot.engine.table import Chooser
from bot.features.games.klondike.pictures import (
    board_in_words,
    board_picture,
    hinted_move,
    open_board_picture,
    victory_picture,
)
from bot.ui.cards import card_name
from bot.ui.parts import MENU_OPTIONS, Button, Menu, Option, Style, action, row, rows
from bot.ui.presenter import Parts, ScreenContext
from games import klondike
from games.cards import Card
from games.klondike import Move, Pile, Tap, View, Winnability
from games.klondike.game import IDLE_DAYS

_KEYPAD_WIDTH = 3
"""A phone wraps a longer row of buttons, and would put them in other places."""
_ANSWERS = {
    Winnability.WINNABLE: N_("✅ Yes, this game can still be won."),
    Winnability.UNWINNABLE: N_("❌ No, it cannot be won from here."),
    Winnability.UNKNOWN: N_("🤷 I could not work that out in time."),
}


def move_name(t: Translator, move: Move) -> str:
    if move.card is None:
        return t("Draw")
    card = card_name(t, move.card)
    if move.target.column is None:
        return t("{card} → home", card=card)
    return t("{card} → column {column}", card=card, column=move.target)


def panel(context: ScreenContext[View]) -> Parts:
    t, view = context.t, context.view
    if not context.is_open:
        return _ending(context)
    by_pile, further = _taps_by_pile(view)
    menu, *overflow = _menus(context, further)
    rewind = context.move(t("Go back to where I could win"), klondike.REWIND, Style.GO, "⏪")
    return (
        board_picture(t, view),
        _advice(context),
        row(rewind) if view.can_rewind else None,
        *overflow,
        *_keypad(context, by_pile),
        menu,
        lines(score_line(context), small(t("Cards left to draw: {count}", count=view.stock_count))),
        row(
            None if view.race else context.advice(t("Can I still win?"), "check", "🔮"),
            _unless(not view.can_undo, context.careful_move(t("Restart"), klondike.RESTART)),
            Button(t("Give up"), action("resign", context.table_id)),
        ),
        which_deal(context) if view.race else None,
    )


def open_board(context: ScreenContext[View], state: klondike.State) -> Parts:
    t, has_face_down = context.t, any(column.down for column in state.position.columns)
    return (
        open_board_picture(t, context.view, state),
        score_line(context),
        small(t("A blue bar marks the cards that were face down.")) if has_face_down else None,
    )


def more(context: ScreenContext[View]) -> Parts:
    """A race's spectators get no cards."""
    return board_in_words(context.t, context.view) if context.view.columns else None, which_deal(context)


def score_line(context: ScreenContext[View]) -> str:
    t, view = context.t, context.view
    tally = t("Score **{score}** · moves **{moves}**", score=view.score, moves=view.moves)
    return f"{tally} · {t('💡 assisted')}" if view.assisted else tally


def which_deal(context: ScreenContext[View]) -> str:
    """A race keeps its deal's number to itself."""
    t, view = context.t, context.view
    if not view.race:
        return small(t("Deal `{number}`", number=view.number))
    return (
        small(t("The race closes {when}.", when=relative_time(context.deadline))) if context.deadline else ""
    )


def _taps_by_pile(view: View) -> tuple[dict[Pile, Tap], list[Tap]]:
    """Each pile's first card that can move, and then any others."""
    firsts: dict[Pile, Tap] = {}
    further = [tap for tap in view.taps if firsts.setdefault(tap.source, tap) is not tap]
    return firsts, further


def _keypad(context: ScreenContext[View], by_pile: Mapping[Pile, Tap]) -> Parts:
    """The stock's row, and then the columns laid out as on a phone: 1 2 3, 4 5 6, 7. No key ever moves."""
    t, view = context.t, context.view

    def key(pile: Pile, cards: Sequence[Card]) -> Button:
        tap = by_pile.get(pile)
        top = cards[-1] if cards else None
        return _card_button(context, pile, tap.card if tap else top, tap.move if tap else None)

    is_hinted = view.hint is not None and view.hint.move == str(klondike.DRAW)
    draw = context.move(
        t("Draw"),
        str(klondike.DRAW),
        Style.GO if is_hinted else Style.PLAIN,
        "🎴" if view.stock_count else "🔄",
    )
    keys = [
        _unless(not view.stock_count + view.waste_count, draw),
        key(Pile.WASTE, view.waste),
        # Undo is never disabled: a quick tap after a move must count even before the board is redrawn.
        context.move(t("Undo"), klondike.UNDO),
        *(key(Pile(str(number)), column.cards) for number, column in enumerate(view.columns, 1)),
        *(() if view.race else (_hint_button(context),)),
        context.more,
    ]
    return tuple(rows(keys, _KEYPAD_WIDTH))


def _card_button(context: ScreenContext[View], pile: Pile, card: Card | None, move: str | None) -> Button:
    """A column's button wears the number that stands above that column in the picture."""
    label, hint = card_name(context.t, card) if card else "–", context.view.hint
    number = None if pile.column is None else f"{pile}\N{VARIATION SELECTOR-16}\N{COMBINING ENCLOSING KEYCAP}"
    if move is None:
        return _unless(True, context.move(label, f"none {pile}", emoji=number))
    return context.move(label, move, Style.GO if hint and hint.move == move else Style.MAIN, number)


def _menus(context: ScreenContext[View], further: Sequence[Tap]) -> list[Menu]:
    """Every move that no key makes. There is always a menu, even if it is empty."""
    t, view = context.t, context.view

    def option(move: str, note: str | None = None) -> Option:
        return Option(move_name(t, Move.parse(move)), move, note)

    def from_stock(draws: int) -> str:
        return t.plural(
            "From the draw pile: counts as {count} draw", "From the draw pile: counts as {count} draws", draws
        )

    options = (
        *(option(tap.move) for tap in further),
        *(option(each.move, from_stock(each.draws)) for each in view.stock_moves),
        *map(option, view.other_moves),
    )
    prompt = t("Other moves ({count})", count=len(options))
    return [
        Menu(context.menu_action(f"other{at}-"), prompt, options[at : at + MENU_OPTIONS])
        for at in range(0, len(options) or 1, MENU_OPTIONS)
    ]


def _hint_button(context: ScreenContext[View]) -> Button:
    t, hint = context.t, context.view.hint
    if hint and hint.move:
        # The space keeps this id apart from that of the card's own button.
        return context.move(t("Play it"), f"{hint.move} ", Style.GO, "💡")
    return context.advice(t("Hint"), "hint", "💡")


def _advice(context: ScreenContext[View]) -> str:
    t, view, hinted = context.t, context.view, hinted_move(context.view)
    hint = ""
    if hinted and hinted.card and hinted.source is Pile.STOCK:
        hint = t("💡 Hint: from the draw pile, **{move}**", move=move_name(t, hinted))
    elif view.hint:
        hint = (
            t("💡 Hint: **{move}**", move=move_name(t, hinted)) if hinted else t("💡 I see no useful move.")
        )
    if hinted and view.hint and not view.hint.wins:
        hint = lines(hint, small(t("That move makes progress, but I see no way to win from here.")))
    stuck = t("🧱 You are stuck: no move makes progress. Undo, restart or give up.") if view.stuck else ""
    return lines(hint, view.answer and t(_ANSWERS[view.answer]), stuck)


def _ending(context: ScreenContext[View]) -> Parts:
    t, view = context.t, context.view
    if view.race:
        onward = Button(t("Standings"), action("daily"), Style.MAIN, "🏁")
    else:
        onward = Button(t("New deal"), action("solitaire", view.draw), Style.MAIN, "🔁")
    share = Button(t("Share"), action("share", context.table_id), Style.GO, "📣") if view.won else None
    verdict = t("## 🎉 Solved!") if view.won else t("The game is over.")
    if view.race and Chooser.CLOCK in context.choosers:
        verdict = t("🏁 The race closed before you finished. Your score stands.")
    elif Chooser.CLOCK in context.choosers:
        verdict = t("⌛ You left this game for {days} days, which counts as giving up.", days=IDLE_DAYS)
    return (
        victory_picture(t) if view.won else board_picture(t, view),
        lines(verdict, score_line(context)),
        row(share, onward, context.more),
        None if view.race else which_deal(context),
    )


def _unless(disabled: bool, button: Button) -> Button:
    return replace(button, disabled=disabled)
