"""What a default night is like for its players, and whether skill or any habit pays.

`lived` plays nights with the real bot. `drawn` and `habits` draw thousands from hands played through the library.
`hands` times each game's hand, beside what the programme expects of it.
"""

import argparse
import asyncio
from collections.abc import Callable, Sequence
from itertools import pairwise
from math import sqrt
from random import Random
from statistics import fmean, median, quantiles, stdev

from benchmarks.evening.drawn import ABSENCES, ENDINGS, Ending, Habit, draw_night
from benchmarks.evening.lived import live_through
from benchmarks.evening.tables import sample
from bot.base.clock import MINUTE
from bot.features.night.programme import AS_ROUNDS
from bot.features.night.seating import table_sizes
from games.game import Level
from games.registry import GAMES

BATCHES = 10
_STUDENTS_T = 2.262
"""For a 95% interval from ten batches."""
_HANDS_TIMED = 40

Batches = Sequence[Sequence[Ending]]


def lived(players: int, nights: int) -> None:
    played = [asyncio.run(live_through(players, seed)) for seed in range(nights)]
    gaps = [later - at for night in played for times in night.choices for at, later in pairwise(times)]
    rates = [len(times) * 40 * MINUTE / night.seconds for night in played for times in night.choices]
    shares = [max(night.seconds_by_game.values()) / night.seconds for night in played]
    lengths = [f"{night.seconds / MINUTE:.1f} of {night.promised_minutes}" for night in played]
    _say("Real choices in 40 minutes", f"mean {fmean(rates):.0f}, fewest {min(rates):.0f}")
    _say("Seconds between choices", f"median {median(gaps):.0f}, 95% under {quantiles(gaps, n=20)[-1]:.0f}")
    _say("Most benched for a round", max(night.most_benched for night in played))
    _say("Largest share of one game", ", ".join(f"{share:.0%}" for share in shares))
    _say("Minutes", ", ".join(lengths))
    _say("Taps that made no move", sum(night.extra_taps for night in played))
    _say("Most public messages", max(night.public_messages for night in played))


def drawn(players: int, nights: int) -> None:
    equal, skilled = (_draw(players, nights, level) for level in (Level.EASY, Level.NORMAL))
    _say("Length, of what the lobby said", _percent(equal, lambda night: night.length))
    _say("Length within 15% of it", _percent(equal, lambda night: abs(night.length - 1) <= 0.15))
    _say("Largest share of one game", _percent(equal, lambda night: night.largest_share))
    _say("Title open when the final starts", _percent(equal, lambda night: night.was_open))
    _say("Sudden death for the title", _percent(equal, lambda night: night.is_tied_for_first))
    _say("Sudden death for the title or last place", _percent(equal, lambda night: night.needs_sudden_death))
    _say("Won by one normal among easy", _percent(skilled, lambda night: night.title))


def habits(players: int, nights: int) -> None:
    _say("Playing every round", f"title {100 / players:.1f}, last {100 / players:.1f}")
    for name, habit in ((ABSENCES if players > 2 else {}) | ENDINGS).items():
        batches = _draw(players, nights, Level.EASY, habit)
        title, last = (
            _percent(batches, lambda night: night.title),
            _percent(batches, lambda night: night.last_place),
        )
        _say(name.capitalize(), f"title {title}, last {last}")


def hands(players: int, nights: int) -> None:
    for name, as_round in AS_ROUNDS.items():
        fewest = GAMES[name].seats(GAMES[name].options())[0]
        for size in sorted(set(table_sizes(players, as_round.most_at_a_table))):
            levels = (Level.NORMAL,) * max(size, fewest)
            seconds = [hand.seconds for hand in sample(name, levels, _HANDS_TIMED, 0)]
            expected = as_round.hand_seconds(size)
            _say(
                f"{name} for {size}",
                f"{fmean(seconds):.0f} s, deviation {stdev(seconds):.0f}, expected {expected:.0f}",
            )


def _draw(players: int, nights: int, level: Level, habit: Habit | None = None) -> Batches:
    random = Random(players)
    return [
        [draw_night(players, batch, random, level, habit) for _ in range(nights // BATCHES)]
        for batch in range(BATCHES)
    ]


def _percent(batches: Batches, figure: Callable[[Ending], float]) -> str:
    """Batches share no hands, so an interval from their means also covers the luck of which hands were sampled."""
    means = [100 * fmean(map(figure, batch)) for batch in batches]
    return f"{fmean(means):.1f} ±{_STUDENTS_T * stdev(means) / sqrt(BATCHES):.1f}"


def _say(what: str, figure: object) -> None:
    print(f"  {what:44} {figure}", flush=True)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (lived, drawn, habits, hands)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=["lived", "drawn", "habits"])
    parser.add_argument("--players", type=int, nargs="+", default=[2, 4, 5, 8, 12])
    parser.add_argument(
        "--lived", type=int, default=1, help="nights with the real bot, for each number of players"
    )
    parser.add_argument("--drawn", type=int, default=1000, help="nights for each other figure")
    arguments = parser.parse_args()
    for players in arguments.players:
        print(f"{players} players. A figure with ± is in %, with its 95% interval.")
        for name in arguments.only:
            parts[name](players, arguments.lived if name == "lived" else arguments.drawn)
