"""A table's round, played by computers through the games' library, and timed as if they were people."""

from functools import cache
from random import Random
from typing import Any, NamedTuple

from benchmarks.evening.thinking import thinking_seconds
from bot.engine.house_rules import HouseRules
from bot.engine.timing import FORCED_PAUSE_SECONDS
from bot.features.games.opening import chosen_options
from bot.features.games.registry import PRESENTERS
from bot.features.night.programme import AS_ROUNDS
from bot.features.night.rounds import SECONDS_BETWEEN_HANDS
from games.game import LastGame, Level, Standing
from games.registry import GAMES, AnyGame

ROUNDS_IN_A_SAMPLE = 25


class Played(NamedTuple):
    points: list[int]
    """By seat, over all the hands."""
    seconds: float


@cache
def sample(name: str, levels: tuple[Level, ...], hands: int, batch: int) -> list[Played]:
    """Rounds at a table with those players. Each batch has its own."""
    random = Random(f"{name}:{levels}:{batch}")
    return [play_round(name, levels, hands, random) for _ in range(ROUNDS_IN_A_SAMPLE)]


def play_round(name: str, levels: tuple[Level, ...], hands: int, random: Random) -> Played:
    game, seats = GAMES[name], range(len(levels))
    options, _ = chosen_options(HouseRules(), PRESENTERS[name], AS_ROUNDS[name].options)
    points, seconds = [0 for _ in seats], SECONDS_BETWEEN_HANDS * (hands - 1.0)
    for _ in range(hands):
        standings, taken = play_hand(game, options, levels, random)
        points = [total + standing.points for total, standing in zip(points, standings, strict=True)]
        seconds += taken
        if game.next_options:
            options = game.next_options(options, LastGame(options, standings, seats))
    return Played(points, seconds)


def play_hand(
    game: AnyGame, options: Any, levels: tuple[Level, ...], random: Random
) -> tuple[tuple[Standing, ...], float]:
    """The result, and the seconds taken. Those who choose at the same time think at the same time."""
    assert game.computer is not None
    state, now = game.start(options, len(levels), f"{random.getrandbits(64)}"), 0.0
    ready_at: dict[tuple[int, int], float] = {}
    while waiting := game.waiting(state):
        for seat, decision in waiting.items():
            if (seat, decision) not in ready_at:
                ready_at[seat, decision] = now + _seconds_over(
                    game, len(game.legal_moves(state, seat)), random
                )
        now, seat = min((ready_at[each], each[0]) for each in waiting.items())
        state = game.apply(
            state, seat, game.computer(game.view(state, seat), levels[seat], random.getrandbits(64))
        )
    outcome = game.outcome(state)
    assert outcome is not None
    return outcome.standings, now


def _seconds_over(game: AnyGame, legal_moves: int, random: Random) -> float:
    if legal_moves == 1 and game.automation.plays_forced_moves:
        shortest, longest = FORCED_PAUSE_SECONDS
        return shortest + (longest - shortest) * random.random() ** 2
    return thinking_seconds(game.name, legal_moves, random)
