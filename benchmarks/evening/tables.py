"""Hands played by computers through the games' library, and timed as if they were people."""

from functools import cache
from random import Random
from typing import Any, NamedTuple

from benchmarks.evening.thinking import thinking_seconds
from bot.engine.house_rules import HouseRules
from bot.engine.timing import FORCED_PAUSE_SECONDS
from bot.features.games.opening import chosen_options
from bot.features.games.registry import PRESENTERS
from bot.features.night.programme import AS_ROUNDS
from games.game import Level
from games.registry import GAMES, AnyGame


class Played(NamedTuple):
    points: list[int]
    """By seat."""
    seconds: float


@cache
def sample(name: str, levels: tuple[Level, ...], hands: int, batch: int) -> list[Played]:
    """So many hands at a table of those players. Each batch has its own."""
    random = Random(f"{name}:{levels}:{batch}")
    options, _ = chosen_options(HouseRules(), PRESENTERS[name], AS_ROUNDS[name].options)
    return [_play(GAMES[name], options, levels, random) for _ in range(hands)]


def _play(game: AnyGame, options: Any, levels: tuple[Level, ...], random: Random) -> Played:
    """Those who choose at the same time think at the same time."""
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
    return Played([standing.points for standing in outcome.standings], now)


def _seconds_over(game: AnyGame, legal_moves: int, random: Random) -> float:
    if legal_moves == 1 and game.automation.plays_forced_moves:
        shortest, longest = FORCED_PAUSE_SECONDS
        return shortest + (longest - shortest) * random.random() ** 2
    return thinking_seconds(game.name, legal_moves, random)
