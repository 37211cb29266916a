"""Games against a mixed pool of players, and what the network learns from them.

After each game, every move's score is pulled towards a blend of the result and the same player's later
scores, which is temporal-difference learning.
"""

from math import exp, log
from typing import NamedTuple

import numpy as np

from games.doudizhu.computer.playouts import FEW_CARDS
from games.doudizhu.computer.position import DEALT, LANDLORD, Scene
from games.doudizhu.ranks import DECK, NO_CARDS, Packed, highest, singles, size
from games.doudizhu.state import KITTY_SIZE, SEATS

from .cards import MOST_MOVES, Numbers, choices, is_bomb, natural_leads
from .compiling import compiled, inner
from .judging import (
    COLUMNS,
    MOST_ROWS,
    Floats,
    add_up,
    after,
    aligned,
    allied,
    describe_move,
    describe_table,
    output,
)

LEARNER, EARLIER, SLOPPY, BEGINNER = range(4)
"""The network in training, an earlier copy, that copy choosing loosely, and a careless rule of thumb."""
_POOL = np.cumsum([0.64, 0.08, 0.08, 0.2])
"""How often each of them plays the other side."""
_STRANGE_PARTNER = 0.15
"""How often a player from the pool takes one peasant's seat, in place of a whole side."""
_NOISE = (0.06, 0.06, 0.4)
"""By player, the scale of the noise that is added to scores."""
_RANDOM_MOVES = (0.01, 0.0, 0.02, 0.1)
_EVERY_LEAD = 0.2
"""The share of games in which all leads are weighed, and not only the natural ones."""
_WORTH_A_BOMB = 4
_LOOK_AHEAD = 0.6
"""The lambda of TD(lambda)."""

MOST_TURNS = 162
_CARDS = np.array(singles(DECK))
_ZEROS = np.zeros(COLUMNS, np.float32)


class Table(NamedTuple):
    """Room for one game, which is used again for the next."""

    hands: Numbers
    players: Numbers
    played: Numbers
    """By turn, like the next three."""
    rows: Numbers
    row_counts: Numbers
    """0 for a turn that there is nothing to learn from."""
    given_up: Floats
    """The chance of winning that exploring cost, which is not held against earlier moves."""
    moves: Numbers
    scores: Floats
    scene_columns: Floats
    columns: Floats


def new_table() -> Table:
    return Table(
        hands=np.zeros(SEATS, np.int64),
        players=np.zeros(SEATS, np.int64),
        played=np.zeros(MOST_TURNS, np.int64),
        rows=np.zeros((MOST_TURNS, MOST_ROWS), np.int64),
        row_counts=np.zeros(MOST_TURNS, np.int64),
        given_up=np.zeros(MOST_TURNS, np.float32),
        moves=np.zeros(MOST_MOVES, np.int64),
        scores=np.zeros(MOST_MOVES, np.float32),
        scene_columns=aligned(_ZEROS),
        columns=aligned(_ZEROS),
    )


@compiled
def seed_games(seed: int) -> None:
    """Compiled code has a generator of its own, which only compiled code can seed."""
    np.random.seed(seed)


@inner
def _below(limit: int) -> int:
    return int(np.random.random() * limit)


@inner
def _chance(score: float) -> float:
    return 1 / (1 + exp(-score))


@inner
def deal(hands: Numbers) -> Scene:
    """Fill the hands, and return the scene of the first lead."""
    deck, dealt, kitty = _CARDS.copy(), 0, NO_CARDS
    for role in range(SEATS):
        hands[role] = NO_CARDS
        for _ in range(DEALT[role]):
            drawn = dealt + _below(len(deck) - dealt)
            hands[role] += deck[drawn]
            deck[drawn] = deck[dealt]
            dealt += 1
            if dealt == KITTY_SIZE:
                kitty = hands[role]
    return first_scene(kitty)


@inner
def first_scene(kitty: Packed) -> Scene:
    nothing = (NO_CARDS, NO_CARDS, NO_CARDS)
    return Scene(kitty, DECK, DEALT, LANDLORD, NO_CARDS, LANDLORD, nothing, nothing, nothing)


@inner
def seat_players(players: Numbers) -> None:
    draw, other = np.random.random(), LEARNER
    while other < BEGINNER and draw > _POOL[other]:
        other += 1
    seat, side = 1 + _below(2), _below(2)
    alone = np.random.random() < _STRANGE_PARTNER
    for role in range(SEATS):
        players[role] = other if (role == seat if alone else allied(role, side)) else LEARNER


@inner
def plausible_moves(scene: Scene, hand: Packed, moves: Numbers) -> int:
    if scene.to_beat or scene.left[scene.turn] <= FEW_CARDS:
        return choices(hand, scene.to_beat, moves)
    return natural_leads(hand, moves)


@inner
def play(table: Table, scene: Scene, weights: Floats, earlier: Floats) -> int:
    """Play the hands out, and return the number of turns. Whoever had the last one went out."""
    hands, moves = table.hands, table.moves
    every_lead = np.random.random() < _EVERY_LEAD
    for turn in range(MOST_TURNS):
        role = scene.turn
        hand, player = hands[role], table.players[role]
        if player == BEGINNER and not scene.to_beat:
            count = natural_leads(hand, moves)
        else:
            count = choices(hand, scene.to_beat, moves) if every_lead else plausible_moves(scene, hand, moves)
        table.row_counts[turn] = 0
        for place in range(count):
            if moves[place] == hand:
                table.played[turn], hands[role] = hand, NO_CARDS
                return turn + 1

        if player == BEGINNER:
            chosen = _by_rule_of_thumb(scene, moves, count)
        elif count == 1 and player != LEARNER:
            chosen = 0
        else:
            chosen = _explore(table, turn, scene, count, (weights if player == LEARNER else earlier)[role])
        table.played[turn] = move = moves[chosen]
        hands[role] -= move
        scene = after(scene, move)
    return MOST_TURNS


@inner
def _by_rule_of_thumb(scene: Scene, moves: Numbers, count: int) -> int:
    """Much as `easy` plays, with some moves at random."""
    if np.random.random() < _RANDOM_MOVES[BEGINNER]:
        return _below(count)
    if scene.to_beat:
        if count == 1 or allied(scene.turn, scene.leader):
            return 0
        return 0 if is_bomb(moves[1]) and scene.left[scene.leader] > _WORTH_A_BOMB else 1
    chosen = 0
    for place in range(count):
        if _low_and_long(moves[place]) < _low_and_long(moves[chosen]):
            chosen = place
    return chosen


@inner
def _low_and_long(cards: Packed) -> tuple[bool, int, int]:
    return is_bomb(cards), highest(cards & -cards), -size(cards)


@inner
def _explore(table: Table, turn: int, scene: Scene, count: int, weights: Floats) -> int:
    """Choose one of the best moves, or now and then any. The learner's is kept as a lesson."""
    hand, player = table.hands[scene.turn], table.players[scene.turn]
    moves, scores, rows = table.moves, table.scores, table.rows[turn]
    shared = describe_table(scene, hand, rows)
    chosen, given_up = 0, 0.0
    if count > 1:
        add_up(weights, rows, 0, shared, _ZEROS, table.scene_columns)
        best = luckiest = -1e9
        for place in range(count):
            end = describe_move(scene, hand, moves[place], rows, shared)
            add_up(weights, rows, shared, end, table.scene_columns, table.columns)
            scores[place] = score = output(table.columns)
            best = max(best, score)
        for place in range(count):
            if scores[place] > best - 8 * _NOISE[player]:
                lucky = scores[place] - _NOISE[player] * log(1e-12 - log(1 - np.random.random()))
                if lucky > luckiest:
                    chosen, luckiest = place, lucky
        if np.random.random() < _RANDOM_MOVES[player]:
            chosen = _below(count)
        given_up = _chance(best) - _chance(scores[chosen])
    if player == LEARNER:
        table.row_counts[turn] = describe_move(scene, hand, moves[chosen], rows, shared)
        table.given_up[turn] = given_up
    return chosen


@inner
def _learn(table: Table, turns: int, weights: Floats, steps: Floats, uses: Numbers) -> None:
    columns, winner = table.columns, (turns - 1) % SEATS
    for role in range(SEATS):
        own, target = weights[role], 1.0 if allied(role, winner) else 0.0
        for turn in range(turns - 1 - (turns - 1 - role) % SEATS, -1, -SEATS):
            rows, count = table.rows[turn], table.row_counts[turn]
            if not count:
                continue
            add_up(own, rows, 0, count, _ZEROS, columns)
            predicted = _chance(output(columns))
            error, zero = np.float32(target - predicted), np.float32(0)
            for column in range(COLUMNS):
                columns[column] = (
                    (error if column < COLUMNS // 2 else -error) if columns[column] > 0 else zero
                )
            for place in range(count):
                row = rows[place]
                step = steps[role, row]
                uses[role, row] += 1
                for column in range(COLUMNS):
                    own[row, column] += step * columns[column]
            target = min(_LOOK_AHEAD * target + (1 - _LOOK_AHEAD) * predicted + table.given_up[turn], 1.0)


@compiled
def practise(
    table: Table, games: int, weights: Floats, earlier: Floats, steps: Floats, uses: Numbers
) -> None:
    """Play and learn. `steps` is the learning rate of each row, and `uses` counts each row's lessons."""
    for _ in range(games):
        seat_players(table.players)
        _learn(table, play(table, deal(table.hands), weights, earlier), weights, steps, uses)
