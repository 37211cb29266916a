"""Cards in words, and the usual ways to lay them out in a picture."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from bot.base.i18n import Translator
from bot.pictures.colours import GOLD, PAPER
from bot.pictures.lettering import text_width
from bot.pictures.scene import (
    FAN_STEP,
    MARGIN,
    Align,
    Item,
    Label,
    Scene,
    around,
    centred_fan,
    fan,
    fan_width,
)
from bot.pictures.sprites import Size
from bot.ui.names import Player
from games.cards import SUIT_SYMBOLS, Card

_LABEL_WIDTH = 48
HEADING = 30
"""The height of the name above a hand."""
_NAME_SIZE, _NOTE_SIZE = 25, 24
_NARROWEST_HEADING = 200
_BACKS_STEP = 12
_WIDEST = 780
_NARROWEST = 520
_LONGEST_FAN = 20
_CARDS_IN_A_ROW = 11


def rank_name(t: Translator, rank: str) -> str:
    if rank in "BR":
        return t("big joker") if rank == "R" else t("small joker")
    return "10" if rank == "T" else rank


def suit_symbol(suit: str) -> str:
    """Asked for as text, since the emoji for ♠ and ♣ vanish on a dark background."""
    return f"{SUIT_SYMBOLS[suit]}\N{VARIATION SELECTOR-15}" if suit else ""


@cache
def card_name(t: Translator, card: Card) -> str:
    return rank_name(t, card.rank) + suit_symbol(card.suit)


def card_names(t: Translator, cards: Iterable[Card | None]) -> str:
    return " ".join([card_name(t, card) for card in cards if card])


def _gap(step: int) -> int:
    """Between groups: wide enough to stand out from the spacing within one."""
    return max(14, step // 2 - 8)


class Spread(NamedTuple):
    """One hand in a picture: groups of cards with a gap between. None is face down."""

    label: str | Player
    """A character or two at its side, or its player above it."""
    groups: tuple[tuple[Card | None, ...], ...]
    marked: bool = False
    note: str = ""
    """A word or two across from the player's name."""

    def steps(self, step: int) -> list[tuple[tuple[Card | None, ...], int]]:
        """Each group, with how far apart its cards lie."""
        return [
            (group, step if any(group) or len(group) <= 5 else _BACKS_STEP) for group in self.groups if group
        ]

    def width(self, step: int) -> int:
        return sum(fan_width(len(group), apart) + _gap(step) for group, apart in self.steps(step)) - _gap(
            step
        )


def spreads_scene(spreads: Sequence[Spread], one_column_up_to: int = 4) -> Scene:
    """Hands one under another; many short ones go in columns, so that the picture stays about square."""
    spreads = [part for spread in spreads for part in _wrapped(spread)]
    label_width = _LABEL_WIDTH if any(isinstance(each.label, str) and each.label for each in spreads) else 0
    heading = HEADING if any(isinstance(each.label, Player) for each in spreads) else 0

    def cell(step: int) -> int:
        widest = max(_NARROWEST_HEADING if heading else 0, *(spread.width(step) for spread in spreads))
        return label_width + widest + MARGIN

    columns = 1 if len(spreads) <= one_column_up_to else max(1, _WIDEST // cell(FAN_STEP))
    columns = min(columns, -(-len(spreads) // 3))
    step = next((s for s in (96, 64, 48) if columns == 1 and cell(s) <= _NARROWEST + 60), FAN_STEP)
    width, pitch = max(_NARROWEST, MARGIN + columns * cell(step)), cell(step)
    per_column, row_height = -(-len(spreads) // columns), heading + Size.SMALL.height + MARGIN

    items: list[Item] = []
    for place, spread in enumerate(spreads):
        x = (width - columns * pitch + MARGIN) // 2 + place // per_column * pitch + label_width
        y = MARGIN + place % per_column * row_height + heading
        colour = GOLD if spread.marked else PAPER
        if isinstance(spread.label, Player):
            room = pitch - label_width - MARGIN
            items += hand_heading(spread.label, spread.note, x, y, room, colour)
        elif spread.label:
            items.append(
                Label(spread.label, x - label_width // 2 - 4, y + Size.SMALL.height // 2, 34, colour)
            )
        if spread.marked and spread.steps(step):
            items.append(around(x, y, spread.width(step), Size.SMALL.height))
        for group, apart in spread.steps(step):
            items += fan(group, x, y, apart)
            x += fan_width(len(group), apart) + _gap(step)
    return Scene(width, MARGIN + per_column * row_height, tuple(items))


def hand_heading(player: Player, note: str, x: int, y: int, room: int, colour: str = PAPER) -> list[Item]:
    """What goes above a hand whose top left corner is at `x` and `y`: its player, and a note at the right."""
    y -= HEADING // 2 + 5
    if not note:
        return [player.tag(x, y, room, _NAME_SIZE, colour)]
    taken = min(text_width(note, _NOTE_SIZE), room // 2)
    return [
        player.tag(x, y, room - taken - 10, _NAME_SIZE, colour),
        Label(note, x + room, y, _NOTE_SIZE, GOLD, Align.RIGHT, taken),
    ]


def hand_scene(cards: Sequence[Card]) -> Scene:
    """One hand by itself, in as many even rows as keep its cards large on a phone."""
    rows = -(-len(cards) // _CARDS_IN_A_ROW)
    size, pitch = -(-len(cards) // rows), Size.SMALL.height + MARGIN
    items = (
        face
        for row in range(rows)
        for face in centred_fan(cards[row * size : (row + 1) * size], _NARROWEST, MARGIN + row * pitch, 96)
    )
    return Scene(_NARROWEST, MARGIN + rows * pitch, tuple(items))


def _wrapped(spread: Spread) -> list[Spread]:
    if len(spread.groups) != 1 or len(cards := spread.groups[0]) <= _LONGEST_FAN:
        return [spread]
    size = -(-len(cards) // -(-len(cards) // _LONGEST_FAN))
    starts = range(0, len(cards), size)
    return [
        spread._replace(label="" if at else spread.label, groups=(cards[at : at + size],)) for at in starts
    ]
