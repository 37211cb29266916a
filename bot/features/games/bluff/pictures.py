"""Every hand at a Bluff table in one picture: face down while claims are made, and face up on a call."""

from collections.abc import Sequence

from bot.pictures.colours import GOLD, PAPER
from bot.pictures.scene import MARGIN, Item, Label, Scene, around, fan, fan_width
from bot.pictures.sprites import Size
from games.bluff import Claim
from games.bluff.state import Hands
from games.cards import Card

_LABEL_WIDTH = 48
_STEP = 38
_GAP = 14
_NARROWEST = 600

Pile = tuple[Card | None, ...]
"""Cards that lie together. None is face down."""


def face_down(counts: Sequence[int], turn: int | None) -> Scene:
    return _table([((None,) * count, ()) for count in counts], turn)


def face_up(hands: Hands, claim: Claim) -> Scene:
    """The cards that count towards the claim lie apart from the rest of their hand, in a frame."""
    found = claim.found_in(card for hand in hands for card in hand)
    piles = [
        (tuple(card for card in hand if card not in found), tuple(card for card in hand if card in found))
        for hand in hands
    ]
    return _table(piles, None)


def _table(hands: Sequence[tuple[Pile, Pile]], turn: int | None) -> Scene:
    """The seats read like text, in as many columns as keep the picture wider than it is tall."""
    cell = (
        _LABEL_WIDTH + max(_width(plain) + fan_width(len(marked), _STEP) for plain, marked in hands) + MARGIN
    )
    columns = min(len(hands), max(_NARROWEST // cell, 2 if len(hands) <= 6 else 3))
    rows, row_height = -(-len(hands) // columns), Size.SMALL.height + MARGIN + 4
    columns = -(-len(hands) // rows)
    width = max(_NARROWEST, columns * cell + MARGIN)
    items: list[Item] = []
    for seat, (plain, marked) in enumerate(hands):
        x = (width - columns * cell) // 2 + seat % columns * cell + _LABEL_WIDTH
        y = MARGIN + seat // columns * row_height
        items.append(
            Label(str(seat + 1), x - 26, y + Size.SMALL.height // 2, 34, GOLD if seat == turn else PAPER)
        )
        items += fan(plain, x, y, _STEP)
        if marked:
            x += _width(plain)
            items += [
                *fan(marked, x, y, _STEP),
                around(x, y, fan_width(len(marked), _STEP), Size.SMALL.height),
            ]
    return Scene(width, MARGIN + rows * row_height - 4, tuple(items))


def _width(plain: Pile) -> int:
    """With the gap that follows it."""
    return fan_width(len(plain), _STEP) + _GAP if plain else 0
