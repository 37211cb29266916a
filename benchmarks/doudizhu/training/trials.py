"""Deals that the finished network plays three times, once with each seat as the landlord.

Play does not depend on the bid, so these games give the result of any auction.
"""

from importlib.resources import files
from math import exp
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from games.doudizhu import computer
from games.doudizhu.computer.bidding import KITTIES_TRIED
from games.doudizhu.computer.network import WON
from games.doudizhu.computer.position import LANDLORD, Scene
from games.doudizhu.computer.weights import HEADER, OFFSET, UNIT
from games.doudizhu.ranks import DECK, NO_CARDS, ONE, Packed, size
from games.doudizhu.state import KITTY_SIZE, SEATS
from games.game import Level

from .cards import is_bomb
from .compiling import compiled, inner
from .judging import COLUMNS, Floats, add_up, after, aligned, describe_move, describe_table, output
from .selfplay import EARLIER, Table, deal, first_scene, new_table, plausible_moves, play, seed_games

BySeat: TypeAlias = NDArray[np.float64]
"""Indexed by the landlord's seat, in the order of bidding, and then by the deal."""

_KITTIES = KITTIES_TRIED[Level.NORMAL]
_MOST_ROUNDS = 18
"""A round of turns is picked from so many whatever the length of the game, which would hint at its result."""


class Trials(NamedTuple):
    chances: BySeat
    """The seat's opinion of its hand, before the bidding."""
    winnings: BySeat
    """What each peasant pays it for a bid of 1."""
    scores: BySeat
    """With a last index for the role: that player's best score in a round picked at random."""
    landlord_holds: BySeat
    """Likewise, the landlord's cards at that turn. 0 if the player had no turn in that round."""


def play_trials(deals: int, seed: int) -> Trials:
    shape = (SEATS, deals)
    trials = Trials(np.zeros(shape), np.zeros(shape), np.zeros((*shape, SEATS)), np.zeros((*shape, SEATS)))
    seed_games(seed)
    _play_trials(new_table(), _packaged_network(), trials)
    return trials


def _packaged_network() -> Floats:
    stored = files(computer).joinpath("network.bin").read_bytes()
    numbers = np.frombuffer(stored, "<u2", offset=HEADER.size).reshape(SEATS, *HEADER.unpack_from(stored))
    return aligned(((numbers.astype(np.float32) - OFFSET) * UNIT).astype(np.float32))


@compiled
def _play_trials(table: Table, network: Floats, trials: Trials) -> None:
    table.players[:] = EARLIER
    for number in range(trials.chances.shape[1]):
        kitty = deal(table.hands).kitty
        dealt = table.hands.copy()
        dealt[LANDLORD] -= kitty
        for seat in range(SEATS):
            trials.chances[seat, number] = _landlords_chance(table, network, dealt[seat])
            for role in range(SEATS):
                table.hands[role] = dealt[(seat + role) % SEATS] + (kitty if role == LANDLORD else NO_CARDS)
            hands, scene = table.hands.copy(), first_scene(kitty)
            turns = play(table, scene, network, network)
            trials.winnings[seat, number] = _winnings(table, turns)

            picked_round = np.random.randint(_MOST_ROUNDS)
            for turn in range(turns):
                role = scene.turn
                if turn // SEATS == picked_round:
                    trials.scores[seat, number, role] = _best_score(table, network, scene, hands[role])
                    trials.landlord_holds[seat, number, role] = scene.left[LANDLORD]
                hands[role] -= table.played[turn]
                scene = after(scene, table.played[turn])


@inner
def _best_score(table: Table, network: Floats, scene: Scene, hand: Packed) -> float:
    rows, zeros, best = table.rows[0], np.zeros(COLUMNS, np.float32), -WON
    shared = describe_table(scene, hand, rows)
    for move in table.moves[: plausible_moves(scene, hand, table.moves)]:
        if move == hand:
            return WON
        add_up(
            network[scene.turn], rows, 0, describe_move(scene, hand, move, rows, shared), zeros, table.columns
        )
        best = max(best, output(table.columns))
    return best


@inner
def _landlords_chance(table: Table, network: Floats, hand: Packed) -> float:
    total = 0.0
    for _ in range(_KITTIES):
        kitty = _draw_kitty(DECK - hand)
        total += 1 / (1 + exp(-_best_score(table, network, first_scene(kitty), hand + kitty)))
    return total / _KITTIES


@inner
def _draw_kitty(unseen: Packed) -> Packed:
    kitty = NO_CARDS
    while size(kitty) < KITTY_SIZE:
        rank = np.random.randint(len(ONE))
        if np.random.randint(4) < unseen - kitty >> 4 * rank & 15:
            kitty += ONE[rank]
    return kitty


@inner
def _winnings(table: Table, turns: int) -> int:
    doublings = landlords_plays = peasants_plays = 0
    for turn in range(turns):
        if table.played[turn]:
            doublings += is_bomb(table.played[turn])
            landlords_plays += turn % SEATS == LANDLORD
            peasants_plays += turn % SEATS != LANDLORD
    if (turns - 1) % SEATS == LANDLORD:
        return 1 << doublings + (peasants_plays == 0)
    return -(1 << doublings + (landlords_plays == 1))
