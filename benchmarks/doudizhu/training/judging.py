"""The network as it is trained: the players' own features, compiled, and weights that are not yet rounded."""

from types import FunctionType
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from games.doudizhu.computer import features as plain_features
from games.doudizhu.computer import position
from games.doudizhu.computer.position import Scene
from games.doudizhu.ranks import ONE, Packed

from .cards import Numbers, play_facts, split
from .compiling import compiled, compiled_copy, inner

Floats: TypeAlias = NDArray[np.float32]

COLUMNS = 128
MOST_ROWS = 64
"""No move has more facts than this."""


@inner
def _with_item(items: tuple[int, ...], role: int, item: int) -> tuple[int, int, int]:
    return item if role == 0 else items[0], item if role == 1 else items[1], item if role == 2 else items[2]


_position = compiled_copy(position, with_item=_with_item)
allied = _position.allied
after = inner(FunctionType(Scene.after.__code__, vars(_position)))
features = compiled_copy(plain_features, describe_play=play_facts)

_BY_RANK = (plain_features.LOOSE, plain_features.UNSEEN, *plain_features.UNSEEN_OF_A_RANK_SHED_BY)
_RANK_ROWS = np.array(
    [[[block.get(copies * one, 0) for copies in range(5)] for one in ONE] for block in _BY_RANK]
)
_LOOSE, _UNSEEN, _SHED_BY_NEXT, _SHED_BY_PREVIOUS = range(len(_BY_RANK))


@inner
def _add_ranks(block: int, cards: Packed, rows: Numbers, count: int) -> int:
    while cards:
        rank = (cards.bit_length() - 1) >> 2
        copies = cards >> 4 * rank
        cards -= copies << 4 * rank
        rows[count] = _RANK_ROWS[block, rank, copies]
        count += 1
    return count


@inner
def describe_table(scene: Scene, hand: Packed, rows: Numbers) -> int:
    """Write the rows that hold whatever the move, and return how many they are."""
    unseen, count = scene.held - hand, 0
    for row in features.table_rows(scene, unseen):
        rows[count] = row
        count += 1
    following, previous = features.unseen_by_who_shed(scene, unseen)
    others = unseen - following - previous
    for block, cards in ((_UNSEEN, others), (_SHED_BY_NEXT, following), (_SHED_BY_PREVIOUS, previous)):
        count = _add_ranks(block, cards, rows, count)
    return count


@inner
def describe_move(scene: Scene, hand: Packed, move: Packed, rows: Numbers, count: int) -> int:
    """Write a move's rows after those that are counted already, and return the new count."""
    kept = features.layout_of(hand - move, split(hand - move))
    for row in kept.rows + features.move_rows(features.outlook_of(scene, hand), move, kept):
        rows[count] = row
        count += 1
    for chain in kept.chains:
        if chain:
            rows[count], rows[count + 1] = features.chain_rows(chain)
            count += 2
    return _add_ranks(_LOOSE, kept.loose, rows, count)


@compiled
def aligned(numbers: Floats) -> Floats:
    """A copy made by numba, which unlike numpy places it where vector instructions read it fastest."""
    return numbers.copy()


@inner
def add_up(weights: Floats, rows: Numbers, first: int, end: int, start: Floats, columns: Floats) -> None:
    """Set the columns to `start` plus some of the rows. Four at a time is twice as fast as one."""
    for column in range(COLUMNS):
        columns[column] = start[column]
    while first + 4 <= end:
        a, b, c, d = rows[first], rows[first + 1], rows[first + 2], rows[first + 3]
        for column in range(COLUMNS):
            columns[column] += (
                weights[a, column] + weights[b, column] + weights[c, column] + weights[d, column]
            )
        first += 4
    for place in range(first, end):
        a = rows[place]
        for column in range(COLUMNS):
            columns[column] += weights[a, column]


@inner
def output(columns: Floats) -> float:
    zero = score = np.float32(0)
    for column in range(COLUMNS // 2):
        score += max(columns[column], zero) - max(columns[column + COLUMNS // 2], zero)
    return float(score)
