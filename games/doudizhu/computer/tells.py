"""What a player's turns tell about the cards that they still hold.

Each fact about their play has a row of learnt weights, with a column for each rank and each number of
its cards from one to four. Added up, a column is the log of how much likelier the facts make it that
the player holds exactly so many than none. The trainer compiles `turn_rows` and `shed_row` with numba.
"""

from functools import cache
from math import exp
from struct import Struct

from games.doudizhu.computer.features import PLACES, describe_play
from games.doudizhu.computer.position import DEALT, LANDLORD, Position, Scene
from games.doudizhu.computer.weights import OFFSET, UNIT, Weights, packaged
from games.doudizhu.ranks import ONE, Packed, at_least, counts, highest
from games.doudizhu.state import SEATS

MOST_COPIES = 4
COLUMNS = len(ONE) * MOST_COPIES

_LEAD, _BEATS_RIVAL, _BEATS_PARTNER, _PASSES_ON_RIVAL, _PASSES_ON_PARTNER = _OCCASIONS = range(5)
_RECENT = 2 * SEATS
"""Turns."""
_SMALL_HAND = 8

# Where each block of rows starts. The first has a row for each size of the hand.
_TURN = DEALT[LANDLORD] + 1
_BEATEN = _TURN + len(_OCCASIONS) * 4 * PLACES
_KICKER = _BEATEN + PLACES + 1
_SHED = _KICKER + len(ONE) + 1
ROWS = _SHED + COLUMNS

_UNPACK = Struct(f"<{COLUMNS}H").unpack


def turn_rows(scene: Scene, move: Packed, turns_ago: int) -> tuple[int, int, int]:
    """For the turn itself, the play that it beat, and its highest kicker if it was a trio or a plane."""
    on_partner = scene.turn != LANDLORD and scene.leader != LANDLORD
    occasion = (_BEATS_RIVAL if move else _PASSES_ON_RIVAL) + on_partner if scene.to_beat else _LEAD
    kind = 4 * occasion + 2 * (turns_ago <= _RECENT) + (scene.left[scene.turn] <= _SMALL_HAND)
    beaten = describe_play(scene.to_beat).place if move and scene.to_beat else PLACES
    trios = at_least(move, 3)
    return (
        _TURN + kind * PLACES + describe_play(move or scene.to_beat).place,
        _BEATEN + beaten,
        _KICKER + (highest(move & ~(15 * trios)) + 1 if trios else 0),
    )


def shed_row(rank: int, copies: int) -> int:
    """For having played so many cards of a rank in all."""
    return _SHED + MOST_COPIES * rank + copies - 1


def rows_of(position: Position, role: int) -> list[int]:
    rows = [position.scene.left[role]]
    for turn in range(role, len(position.past), SEATS):
        rows += turn_rows(*position.past[turn], len(position.past) - turn)
    shed = enumerate(counts(position.scene.shed[role]))
    return rows + [shed_row(rank, copies) for rank, copies in shed if copies]


def likelihoods(position: Position, role: int) -> list[list[float]]:
    """By rank, how well it fits a player's turns that they hold 0, 1, 2, 3 or 4 of its cards."""
    weights = _weights()
    total = sum(map(weights.by_role[role].__getitem__, rows_of(position, role)), weights.zero)
    fits = [exp((column - OFFSET) * UNIT) for column in _UNPACK(total.to_bytes(2 * COLUMNS, "little"))]
    return [[1.0, *fits[start : start + MOST_COPIES]] for start in range(0, COLUMNS, MOST_COPIES)]


@cache
def _weights() -> Weights:
    return packaged("tells.bin", ROWS)
