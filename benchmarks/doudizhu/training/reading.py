"""Learning to read tells: the weights that make the hands that players really held as likely as can be.

A lesson is one turn of a game, as the player on turn saw it. Each row of a hidden player moves towards
what they held, and away from what the weights expected them to hold.
"""

from math import comb, exp, sqrt
from random import Random

import numpy as np
from numpy.typing import NDArray

from games.doudizhu.computer import tells as plain_tells
from games.doudizhu.computer.position import DEALT, LANDLORD, Scene
from games.doudizhu.computer.tells import COLUMNS, MOST_COPIES, ROWS
from games.doudizhu.ranks import NO_CARDS, ONE, Packed, size
from games.doudizhu.state import SEATS

from .cards import Numbers, play_facts
from .compiling import compiled, compiled_copy, inner
from .judging import Floats, after, aligned
from .selfplay import MOST_TURNS, Table, deal, new_table, play, seat_players, seed_games

_STEP = 0.03
_STEADY_FOR = 300
"""Lessons of a row, after which its step falls with the root of their number."""
_LESSONS = 0.3
"""The share of turns that are learnt from."""

_RANKS = len(ONE)
_MOST_ROWS = MOST_TURNS + _RANKS + 1
_WAYS = np.array(
    [[comb(cards, taken) for taken in range(MOST_COPIES + 1)] for cards in range(MOST_COPIES + 1)]
)
_tells = compiled_copy(plain_tells, describe_play=play_facts)


class Reader:
    """Learns from games between a finished network and the pool."""

    def __init__(self, network: Floats, seed: int) -> None:
        self._network, self._seed, self._games = aligned(network), seed, 0
        self._uses = np.zeros((SEATS, ROWS), np.int64)
        self.weights = np.zeros((SEATS, ROWS, COLUMNS), np.float32)

    def watch(self, games: int) -> None:
        seed_games(Random(f"reading:{self._seed}:{self._games}").getrandbits(32))
        _watch(new_table(), games, self._network, self.weights, self._uses)
        self._games += games


@compiled
def _watch(table: Table, games: int, network: Floats, weights: Floats, uses: Numbers) -> None:
    rows = np.zeros((2, _MOST_ROWS), np.int64)
    for _ in range(games):
        seat_players(table.players)
        scenes = [deal(table.hands)]
        hands = table.hands.copy()
        for turn in range(play(table, scenes[0], network, network)):
            scene = scenes[turn]
            if np.random.random() < _LESSONS:
                _learn(scenes, table.played, hands, weights, uses, rows)
            hands[scene.turn] -= table.played[turn]
            scenes.append(after(scene, table.played[turn]))


@inner
def describe_player(scenes: list[Scene], played: Numbers, role: int, rows: Numbers) -> int:
    """Write the rows of `tells.rows_of` for the last scene, and return how many they are."""
    now = len(scenes) - 1
    rows[0], count = scenes[now].left[role], 1
    for turn in range(role, now, SEATS):
        for row in _tells.turn_rows(scenes[turn], played[turn], now - turn):
            rows[count] = row
            count += 1
    for rank in range(_RANKS):
        copies = _copies(scenes[now].shed[role], rank)
        if copies:
            rows[count] = _tells.shed_row(rank, copies)
            count += 1
    return count


@inner
def _copies(cards: Packed, rank: int) -> int:
    return cards >> 4 * rank & 15


@inner
def _learn(
    scenes: list[Scene], played: Numbers, hands: Numbers, weights: Floats, uses: Numbers, rows: Numbers
) -> None:
    scene = scenes[-1]
    roles = (1 if scene.turn == LANDLORD else LANDLORD, 1 if scene.turn == 2 else 2)
    counts = (
        describe_player(scenes, played, roles[0], rows[0]),
        describe_player(scenes, played, roles[1], rows[1]),
    )
    sums = np.zeros((2, COLUMNS), np.float32)
    for side in range(2):
        for row in rows[side, : counts[side]]:
            for column in range(COLUMNS):
                sums[side, column] += weights[roles[side], row, column]

    known = scene.kitty if roles[0] == LANDLORD else NO_CARDS
    errors = _errors(sums, hands[roles[0]], hands[roles[1]], known)
    for side in range(2):
        role = roles[side]
        for row in rows[side, : counts[side]]:
            uses[role, row] += 1
            step = np.float32(_STEP / sqrt(1 + uses[role, row] / _STEADY_FOR))
            for column in range(COLUMNS):
                weights[role, row, column] += step * errors[side, column]


@inner
def _errors(sums: Floats, first: Packed, second: Packed, known: Packed) -> Floats:
    """For each hand and column, whether the hand held so many of the rank, less the chance given to that."""
    shares, pool = np.zeros((_RANKS, MOST_COPIES + 1)), first + second - known
    for rank in range(_RANKS):
        free, before = _copies(pool, rank), MOST_COPIES * rank - 1
        for taken in range(free + 1):
            firsts, seconds = _copies(known, rank) + taken, free - taken
            fit = (sums[0, before + firsts] if firsts else 0) + (sums[1, before + seconds] if seconds else 0)
            shares[rank, taken] = _WAYS[free, taken] * exp(fit)

    chances = _chances(shares, pool, size(first - known))
    errors = np.zeros((2, COLUMNS), np.float32)
    for rank in range(_RANKS):
        free, before = _copies(pool, rank), MOST_COPIES * rank - 1
        for taken in range(free + 1):
            firsts, seconds = _copies(known, rank) + taken, free - taken
            error = (firsts == _copies(first, rank)) - chances[rank, taken]
            if firsts:
                errors[0, before + firsts] = error
            if seconds:
                errors[1, before + seconds] = error
    return errors


@inner
def _chances(shares: NDArray[np.float64], pool: Packed, wanted: int) -> NDArray[np.float64]:
    """By rank, the chance that a hand of so many cards takes none of it from the pool, one, and so on."""
    # The total weight of the ways to take so many cards from below a rank, and from it upwards.
    below = np.zeros((_RANKS + 1, DEALT[LANDLORD] + 1))
    above = np.zeros((_RANKS + 1, DEALT[LANDLORD] + 1))
    below[0, 0] = above[_RANKS, 0] = 1
    for rank in range(_RANKS):
        for taken in range(_copies(pool, rank) + 1):
            for cards in range(taken, wanted + 1):
                below[rank + 1, cards] += shares[rank, taken] * below[rank, cards - taken]
    chances = np.zeros((_RANKS, MOST_COPIES + 1))
    for rank in range(_RANKS - 1, -1, -1):
        for taken in range(_copies(pool, rank) + 1):
            for cards in range(taken, wanted + 1):
                ways = shares[rank, taken] * above[rank + 1, cards - taken]
                above[rank, cards] += ways
                chances[rank, taken] += ways * below[rank, wanted - cards] / below[_RANKS, wanted]
    return chances
