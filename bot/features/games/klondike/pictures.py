"""Klondike's board as a picture, and in words."""

import dataclasses

from msgspec.structs import replace

from bot.base.i18n import Translator
from bot.base.markup import lines
from bot.pictures.colours import BLUE, MIST, PAPER
from bot.pictures.scene import Face, Item, Label, Line, Scene, around, fan
from bot.pictures.sprites import BACK, SLOT, Size
from bot.ui.cards import card_names
from bot.ui.parts import Picture
from games.cards import SUITS, Card
from games.klondike import ColumnView, Move, Pile, State, View

_LEFT, _PITCH = 12, 97
_WIDTH = 2 * _LEFT + 6 * _PITCH + Size.SMALL.width
_EDGE = 10
_COLUMNS_TOP = 50
_HEIGHT = 446
_HIDDEN_STEP, _SHOWN_STEP, _TIGHT_STEP = 11, 40, 33


def board_picture(t: Translator, view: View) -> Picture:
    """The columns, under a strip with the other piles. A draw changes only the strip."""
    hinted, text = hinted_move(view), board_in_words(t, view)
    marked = None if hinted is None else BACK if hinted.source is Pile.STOCK else hinted.card
    piles, _, columns = text.replace("`", "").partition("\n")
    strip = Picture(_with_mark(_piles_scene(view), marked), piles)
    return Picture(_with_mark(_columns_scene(view), None if marked == BACK else marked), columns, text, strip)


def open_board_picture(t: Translator, view: View, state: State) -> Picture:
    """Every card of the columns shows. A blue bar marks those that lay face down."""
    columns = state.position.columns
    opened = tuple(ColumnView(0, column.down + column.up) for column in columns)
    board = board_picture(t, dataclasses.replace(view, columns=opened, hint=None))
    down, items = {card for column in columns for card in column.down}, []
    for item in board.scene.items:
        items.append(item)
        if isinstance(item, Face) and item.name in down:
            x = item.x + Size.SMALL.width // 2
            items.append(Line(((x, item.y + 5), (x, item.y + _SHOWN_STEP)), BLUE, 14))
    face_down = [
        f"`{number}` {card_names(t, each.down)}" for number, each in enumerate(columns, 1) if each.down
    ]
    text = lines(board_in_words(t, view), t("Face down: {cards}", cards=" · ".join(face_down) or "–"))
    return Picture(replace(board.scene, items=tuple(items)), text.replace("`", ""), text, board.strip)


def _piles_scene(view: View) -> Scene:
    """The stock, the waste and the four homes."""
    homes = zip(range(3, 7), SUITS, view.foundations, strict=True)
    faces = (
        Face(BACK if view.stock_count else SLOT, _LEFT, _EDGE),
        *fan(view.waste or (SLOT,), _LEFT + _PITCH, _EDGE),
        *(Face(top or SLOT + suit, _LEFT + _PITCH * place, _EDGE) for place, suit, top in homes),
    )
    return Scene(_WIDTH, Size.SMALL.height + 2 * _EDGE, faces)


def _columns_scene(view: View) -> Scene:
    size, height, movable = Size.SMALL, _HEIGHT, {tap.source.column for tap in view.taps}
    items: list[Item] = []
    for number, column in enumerate(view.columns):
        x, y = _LEFT + _PITCH * number, _COLUMNS_TOP
        colour = PAPER if number in movable else MIST
        items.append(Label(str(number + 1), x + size.width // 2, y - 24, 40, colour))
        if not column.cards:
            items.append(Face(SLOT, x, y))
        items += (Face(BACK, x, y + depth * _HIDDEN_STEP) for depth in range(column.hidden))
        y += column.hidden * _HIDDEN_STEP
        room = _HEIGHT - _EDGE - size.height - y
        step = max(_TIGHT_STEP, min(_SHOWN_STEP, room // max(len(column.cards) - 1, 1)))
        items += (Face(card, x, y + depth * step) for depth, card in enumerate(column.cards))
        height = max(height, y + (len(column.cards) - 1) * step + size.height + _EDGE)
    return Scene(_WIDTH, height, tuple(items))


def _with_mark(scene: Scene, name: str | None) -> Scene:
    """With a frame round the sprite of that name, if it is there."""
    for item in scene.items if name else ():
        if isinstance(item, Face) and item.name == name:
            mark = around(item.x, item.y, Size.SMALL.width, Size.SMALL.height)
            return replace(scene, items=(*scene.items, mark))
    return scene


def board_in_words(t: Translator, view: View) -> str:
    columns = (
        f"`{number}` {f'({column.hidden}) ' if column.hidden else ''}{card_names(t, column.cards) or '–'}"
        for number, column in enumerate(view.columns, 1)
    )
    piles = t(
        "To draw {stock} · drawn {waste} · home {home}",
        stock=view.stock_count,
        waste=card_names(t, view.waste) or "–",
        home=card_names(t, view.foundations) or "–",
    )
    return lines(piles, *columns)


def hinted_move(view: View) -> Move | None:
    return Move.parse(view.hint.move) if view.hint and view.hint.move else None


def victory_picture(t: Translator) -> Picture:
    """The four kings, bouncing off as they should."""
    items = [
        Face(Card(rank + suit), 16 + lane * 168 + step * 6, 150 - abs(step - 4) ** 2 * 2 - step)
        for lane, suit in enumerate(SUITS)
        for step, rank in enumerate("A23456789TJQK")
    ]
    return Picture(Scene(700, 290, tuple(items)), t("All four suits are home."))
