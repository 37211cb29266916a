"""Every hand at a Bluff table in one picture: face down while claims are made, and face up on a call."""

from collections.abc import Sequence

from bot.pictures.colours import GOLD, PAPER
from bot.pictures.scene import MARGIN, Item, Scene, around, fan, fan_width
from bot.pictures.sprites import Size
from bot.ui.cards import HEADING, hand_heading
from bot.ui.names import Player
from games.bluff import Claim
from games.bluff.state import Hands
from games.cards import Card

_NARROWEST_HAND = 150
_STEP = 38
_GAP = 14
_NARROWEST = 600

Pile = tuple[Card | None, ...]
"""Cards that lie together. None is face down."""


def face_down(players: Sequence[Player], counts: Sequence[int], turn: int | None) -> Scene:
    return _table(players, [((None,) * count, ()) for count in counts], turn)


def face_up(players: Sequence[Player], hands: Hands, claim: Claim) -> Scene:
    """The cards that count towards the claim lie apart from the rest of their hand, in a frame."""
    found = claim.found_in(card for hand in hands for card in hand)
    piles = [
        (tuple(card for card in hand if card not in found), tuple(card for card in hand if card in found))
        for hand in hands
    ]
    return _table(players, piles, None)


def _table(players: Sequence[Player], hands: Sequence[tuple[Pile, Pile]], turn: int | None) -> Scene:
    """The seats read like text, in as many columns as keep the picture wider than it is tall."""
    widest = max(_width(plain) + fan_width(len(marked), _STEP) for plain, marked in hands)
    least = max(widest, _NARROWEST_HAND) + MARGIN
    columns = min(len(hands), max(_NARROWEST // least, 2 if len(hands) <= 6 else 4))
    rows, row_height = -(-len(hands) // columns), HEADING + Size.SMALL.height + MARGIN
    columns = -(-len(hands) // rows)
    cell = max(least, (_NARROWEST - MARGIN) // columns)
    items: list[Item] = []
    for seat, (plain, marked) in enumerate(hands):
        x, y = MARGIN + seat % columns * cell, MARGIN + HEADING + seat // columns * row_height
        items += hand_heading(players[seat], "", x, y, cell - MARGIN, GOLD if seat == turn else PAPER)
        items += fan(plain, x, y, _STEP)
        if marked:
            x += _width(plain)
            items += [
                *fan(marked, x, y, _STEP),
                around(x, y, fan_width(len(marked), _STEP), Size.SMALL.height),
            ]
    return Scene(MARGIN + columns * cell, MARGIN + rows * row_height, tuple(items))


def _width(plain: Pile) -> int:
    """With the gap that follows it."""
    return fan_width(len(plain), _STEP) + _GAP if plain else 0
