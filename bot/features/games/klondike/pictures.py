"""Klondike's board as a picture, and in words."""

from bot.base.i18n import Translator
from bot.base.markup import lines
from bot.pictures.colours import GOLD, MIST, PAPER
from bot.pictures.scene import Face, Item, Label, Scene, around, fan
from bot.pictures.sprites import BACK, SLOT, Size
from bot.ui.cards import card_names
from bot.ui.parts import Picture
from games.cards import SUITS, Card
from games.klondike import Move, Pile, View

_LEFT, _PITCH = 12, 97
_COLUMNS_TOP = 186
_HEIGHT = 600
_HIDDEN_STEP, _SHOWN_STEP, _TIGHT_STEP = 11, 40, 33


def board_picture(t: Translator, view: View) -> Picture:
    size, hinted = Size.SMALL, hinted_move(view)
    items: list[Item] = [Face(BACK if view.stock_count else SLOT, _LEFT, 12), Face(SLOT, _LEFT + _PITCH, 12)]
    items += fan(view.waste, _LEFT + _PITCH, 12)
    items += (
        Face(top or SLOT + suit, _LEFT + _PITCH * n, 12)
        for n, suit, top in zip(range(3, 7), SUITS, view.foundations, strict=True)
    )
    height, movable = _HEIGHT, {tap.source.column for tap in view.taps}
    for number, column in enumerate(view.columns):
        x, y = _LEFT + _PITCH * number, _COLUMNS_TOP
        items.append(
            Label(str(number + 1), x + size.width // 2, y - 24, 40, PAPER if number in movable else MIST)
        )
        if not column.cards:
            items.append(Face(SLOT, x, y))
        items += (Face(BACK, x, y + depth * _HIDDEN_STEP) for depth in range(column.hidden))
        y += column.hidden * _HIDDEN_STEP
        room = _HEIGHT - 12 - size.height - y
        step = max(_TIGHT_STEP, min(_SHOWN_STEP, room // max(len(column.cards) - 1, 1)))
        items += (Face(card, x, y + depth * step) for depth, card in enumerate(column.cards))
        height = max(height, y + (len(column.cards) - 1) * step + size.height + 12)
    marked = (hinted.card or BACK) if hinted and hinted.source is not Pile.STOCK else BACK if hinted else None
    if face := next((item for item in items if isinstance(item, Face) and item.name == marked), None):
        items.append(around(face.x, face.y, size.width, size.height, GOLD))
    scene, text = Scene(2 * _LEFT + 6 * _PITCH + size.width, height, tuple(items)), board_in_words(t, view)
    return Picture(scene, text.replace("`", ""), text)


def board_in_words(t: Translator, view: View) -> str:
    columns = (
        f"`{number}` {f'({column.hidden}) ' if column.hidden else ''}{card_names(t, column.cards) or '–'}"
        for number, column in enumerate(view.columns, 1)
    )
    piles = t(
        "Stock {stock} · waste {waste} · home {home}",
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
