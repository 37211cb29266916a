"""Dou Dizhu's two pictures: the table, and a player's hand."""

from collections.abc import Sequence

from bot.base.i18n import Translator
from bot.pictures.colours import GOLD, PAPER
from bot.pictures.scene import MARGIN, Face, Item, Label, Line, Scene, around, centred_fan, fan
from bot.pictures.sprites import BACK, SLOT, Size
from bot.ui.cards import card_names
from bot.ui.parts import Picture
from games.cards import Card
from games.doudizhu import View

_LONGEST_ROW = 10
_TABLE_WIDTH = 640
_HAND_WIDTH = 500
_EDGE = 12
_CARDS_LEFT = 236
_OVERLAPPED_ROW = 70
"""Enough of a card's top to show its rank and suit."""
_CROWN = ((14, 36), (12, 16), (21, 26), (28, 12), (35, 26), (44, 16), (42, 36), (14, 36))


def cards_beside(view: View, seat: int) -> tuple[Card, ...]:
    """A seat's last play, or the kitty that it has just taken, or at the end what it was left with."""
    if view.hands and view.hands[seat]:
        return view.hands[seat]
    if view.kitty and not view.history and seat == view.landlord:
        return view.kitty
    turn = view.last_turns[seat]
    return turn.cards if turn else ()


def table_scene(view: View, seats: Sequence[int]) -> Scene:
    """A row for each seat: its hand face down, how many cards that holds, and the cards beside it."""
    items: list[Item] = []
    y = MARGIN
    for seat in seats:
        on_turn, left, rows = seat in view.pending, view.cards_left[seat], _rows(cards_beside(view, seat))
        items.append(Label(str(seat + 1), 28, y + 63, 30, GOLD if on_turn else PAPER))
        if seat == view.landlord:
            items.append(Line(tuple((x, y + down) for x, down in _CROWN), GOLD, 4))
        items += [Face(BACK if left else SLOT, 56, y), Label(str(left), 186, y + 63, 44)]
        if on_turn:
            items.append(around(56, y, Size.SMALL.width, Size.SMALL.height))
        for place, cards in enumerate(rows):
            items += fan(cards, _CARDS_LEFT, y + place * _OVERLAPPED_ROW, 48 if len(rows[0]) <= 7 else 33)
        y += (len(rows) - 1) * _OVERLAPPED_ROW + Size.SMALL.height + MARGIN
    return Scene(_TABLE_WIDTH, y, tuple(items))


def hand_picture(t: Translator, view: View) -> Picture:
    """The hand, under a strip with the cards to beat, if any. Another player's move changes only the strip."""
    strip = None
    if standing := [turn.cards for turn in view.history[-2:] if turn.cards]:
        strip = Picture(_centred(standing[-1], 42, _OVERLAPPED_ROW), card_names(t, standing[-1]))
    names = card_names(t, view.hand)
    return Picture(_centred(view.hand, 48, Size.SMALL.height + MARGIN // 2), names, names, strip)


def _centred(cards: Sequence[Card], widest_step: int, row_step: int) -> Scene:
    rows = _rows(cards)
    faces = (
        face
        for place, row in enumerate(rows)
        for face in centred_fan(row, _HAND_WIDTH, _EDGE + place * row_step, widest_step)
    )
    return Scene(_HAND_WIDTH, (len(rows) - 1) * row_step + Size.SMALL.height + 2 * _EDGE, tuple(faces))


def _rows(cards: Sequence[Card]) -> list[Sequence[Card]]:
    """One row, or two that are cut between ranks, as near the middle as may be."""
    if len(cards) <= _LONGEST_ROW:
        return [cards]
    cuts = range(len(cards) - _LONGEST_ROW, _LONGEST_ROW + 1)
    cut = min(cuts, key=lambda at: (cards[at - 1].rank == cards[at].rank, abs(2 * at - len(cards))))
    return [cards[:cut], cards[cut:]]
