"""The table, a hand and the result. The first two keep their size from move to move, so no button shifts."""

from collections.abc import Collection, Iterator, Sequence

from bot.features.games.climbing.situation import AnyView, Laid, Situation
from bot.pictures.colours import GOLD, MIST, PAPER, SHADE
from bot.pictures.lettering import text_width
from bot.pictures.scene import (
    FAN_STEP,
    MARGIN,
    Align,
    Face,
    Frame,
    Item,
    Label,
    Polygon,
    Scene,
    fan,
    fan_width,
)
from bot.pictures.sprites import SLOT, Size
from bot.ui.cards import Spread, spreads_scene
from bot.ui.names import Player
from bot.ui.presenter import ScreenContext
from games.cards import Card

FEW_CARDS = 2
"""Whoever holds no more is about to go out, and is marked."""
_WIDTH = 520
_EDGE = 8
_TILE_WIDTH, _TILE_HEIGHT, _TILE_GAP = 250, 48, 4
_WIDEST_NOTE = 72
_ROOM_FOR_A_NAME = 150
_LONGEST_ROW = 11
_OVERLAPPED_ROW = 72
"""Enough of a card's top to show its rank and suit."""
_LIFT = 14
"""How far a picked card stands out of the hand."""
_CROWN = ((2, 20), (0, 3), (7, 10), (13, 0), (19, 10), (26, 3), (24, 20))


def table_scene(context: ScreenContext[AnyView], now: Situation) -> Scene:
    """A tile for each seat, two to a row, and under them the cards to beat."""
    seats, items = len(context.view.cards_left), list[Item]()
    for seat in range(seats):
        line, column = divmod(seat, 2)
        is_alone_in_row = seat == seats - 1 and column == 0
        x = (_WIDTH - _TILE_WIDTH) // 2 if is_alone_in_row else _EDGE + column * (_TILE_WIDTH + _TILE_GAP)
        items += _tile(context, now, seat, x, _EDGE + line * (_TILE_HEIGHT + _TILE_GAP))
    top = 2 * _EDGE + (seats + 1) // 2 * (_TILE_HEIGHT + _TILE_GAP)
    if now.laid is None:
        items.append(Face(SLOT, (_WIDTH - Size.SMALL.width) // 2, top))
    else:
        items += _laid_cards(_player(context, now.laid.seat), now.laid, top)
    bottom = max(item.y for item in items if isinstance(item, Face)) + Size.SMALL.height
    return Scene(_WIDTH, bottom + _EDGE, tuple(items))


def _tile(context: ScreenContext[AnyView], now: Situation, seat: int, x: int, y: int) -> Iterator[Item]:
    """From the right: how many cards the seat holds, its last move, any crown, and then its name."""
    left, is_on_turn, middle = context.view.cards_left[seat], seat in now.pending, y + _TILE_HEIGHT // 2
    yield Frame(x, y, _TILE_WIDTH, _TILE_HEIGHT, GOLD if is_on_turn else SHADE)
    right = x + _TILE_WIDTH - 12
    count = f"#{now.out.index(seat) + 1}" if seat in now.out else str(left)
    yield Label(
        count, right, middle, 30, MIST if not left else GOLD if left <= FEW_CARDS else PAPER, Align.RIGHT
    )
    right -= text_width(count, 30) + 8
    is_told = is_on_turn or not left or (now.laid and now.laid.seat == seat)
    if not is_told and (note := now.last_moves[seat].note):
        yield Label(note, right, middle, 20, MIST, Align.RIGHT, _WIDEST_NOTE)
        right -= min(text_width(note, 20), _WIDEST_NOTE) + 6
    if seat == now.crowned:
        right -= 30
        yield Polygon(tuple((right + across, middle - 11 + down) for across, down in _CROWN), GOLD)
    colour = GOLD if is_on_turn else PAPER if left else MIST
    yield _player(context, seat).tag(x + 10, middle, right - x - 12, 23, colour)


def _player(context: ScreenContext[AnyView], seat: int) -> Player:
    player = context.players[seat]
    return player._replace(name=context.t("You")) if seat == context.view.seat else player


def _laid_cards(player: Player, laid: Laid, top: int) -> Iterator[Item]:
    """The cards, with their player at the left. Beside a long play there is room for the mark alone."""
    rows = _rows(laid.cards)
    longest = max(map(len, rows))
    step = 48 if longest <= 5 else FAN_STEP
    width = fan_width(longest, step)
    x = min(max((_WIDTH - width) // 2, MARGIN + _ROOM_FOR_A_NAME), _WIDTH - MARGIN - width)
    yield player.tag(x - 12, top + Size.SMALL.height // 2, x - 12 - _EDGE, 23, align=Align.RIGHT)
    for place, row in enumerate(rows):
        yield from fan(row, x, top + place * _OVERLAPPED_ROW, step)


def hand_scene(hand: Sequence[Card], picked: Collection[str], largest: int) -> Scene:
    """It has the height that the game's `largest` hand needs."""
    rows, rows_at_most = _rows(hand), 1 + (largest > _LONGEST_ROW)
    pitch = _OVERLAPPED_ROW + _LIFT // 2
    top, faces = _LIFT + 4 + (rows_at_most - len(rows)) * pitch // 2, []
    longest = max(map(len, rows))
    step = min(64, (_WIDTH - 2 * MARGIN - Size.SMALL.width) // max(1, longest - 1))
    for place, row in enumerate(rows):
        x, y = (_WIDTH - fan_width(longest, step)) // 2, top + place * pitch
        faces += [Face(card, x + at * step, y - _LIFT * (card in picked)) for at, card in enumerate(row)]
    return Scene(_WIDTH, _LIFT + 4 + (rows_at_most - 1) * pitch + Size.SMALL.height + _EDGE, tuple(faces))


def result_scene(context: ScreenContext[AnyView], shown: Sequence[Laid]) -> Scene:
    """The last play, and what the others were left with."""
    t, left = context.t, context.view.cards_left
    return spreads_scene(
        [
            Spread(
                context.players[seat],
                (tuple(cards),),
                note=t("{count} left", count=left[seat]) if left[seat] else t("last play"),
            )
            for seat, cards in shown
        ]
    )


def examples_scene(examples: Sequence[tuple[str, Sequence[Card]]]) -> Scene:
    """Plays side by side, each above its name."""
    items, x, below = list[Item](), MARGIN, MARGIN + Size.SMALL.height
    for name, cards in examples:
        width = fan_width(len(cards))
        items += [*fan(cards, x, MARGIN), Label(name, x + width // 2, below + 26, 28, room=width + MARGIN)]
        x += width + 2 * MARGIN
    return Scene(x - MARGIN, below + 52, tuple(items))


def _rows(cards: Sequence[Card]) -> list[Sequence[Card]]:
    """One row, or two that are cut between ranks, as near the middle as may be."""
    if len(cards) <= _LONGEST_ROW:
        return [cards]
    cuts = range(len(cards) - _LONGEST_ROW, _LONGEST_ROW + 1)
    cut = min(cuts, key=lambda at: (cards[at - 1].rank == cards[at].rank, abs(2 * at - len(cards))))
    return [cards[:cut], cards[cut:]]
