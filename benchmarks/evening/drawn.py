"""Whole default nights without the bot: the night's own programme, seating and scoring, on sampled hands."""

from collections import defaultdict
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from benchmarks.evening.tables import sample
from bot.features.night import programme
from bot.features.night.finale import tie_to_break
from bot.features.night.night import FEWEST_PLAYERS, Group, Hand, Night, Offer, Plan, Player, Round
from bot.features.night.scoring import round_scores
from bot.features.night.standings import places, prospects, tied_at
from games.game import Level
from games.registry import GAMES

HERO = 0
"""The player whose skill or habit is measured. Everyone else is an `easy` computer who plays every round."""
_ROUNDS_SAMPLED = 10
_FEWEST_HANDS = 20
"""A batch samples the hands of so many rounds for each kind of table, and at least so many hands."""

Habit = Callable[[Night], None]
"""What the hero does before each round."""


class Ending(NamedTuple):
    title: float
    """The hero's chance of it, if sudden death is a fair lot."""
    last_place: float
    was_open: bool
    """More than one player could still win when the final began."""
    is_tied_for_first: bool
    needs_sudden_death: bool
    """For first place or for last."""
    length: float
    """As a share of what the lobby said."""
    largest_share: float
    """Of the night's time, for any one game."""


def draw_night(players: int, batch: int, random: Random, level: Level, habit: Habit | None) -> Ending:
    night = Night(
        id="",
        guild_id=0,
        language="en",
        opened_at=0,
        host_seen_at=0,
        active_at=0,
        plan=Plan(),
        offer=Offer(list(programme.AS_ROUNDS)),
        players=[Player(number, "") for number in range(players)],
        secret=f"{random.getrandbits(64)}",
    )
    was_open, by_game = False, defaultdict[str, float](float)
    while not night.is_complete:
        if habit:
            habit(night)
        played = _next_round(night)
        if played.is_final:
            was_open = len(prospects(night, played.weight)[0]) > 1
        seconds = max(_play(played.game, group, level, batch, random) for group in played.groups)
        played.scores = round_scores(night, played)
        by_game[played.game] += seconds + programme.BREAK_SECONDS * bool(night.rounds)
        night.seconds_played = sum(by_game.values())
        night.tables_opened += len(played.groups)
        night.rounds.append(played)
    first, last = (_still_tied(night, tied_at(night, end), end) for end in (0, -1))
    return Ending(
        title=(HERO in first) / len(first) * programme.gives_title(night),
        last_place=(HERO in last) / len(last),
        was_open=was_open,
        is_tied_for_first=len(first) > 1,
        needs_sudden_death=bool(tie_to_break(night)),
        length=night.seconds_played / 60 / (night.plan.minutes or 0),
        largest_share=max(by_game.values()) / night.seconds_played,
    )


def _next_round(night: Night) -> Round:
    """Someone who is left alone ends the night, and wins its final unopposed."""
    game = programme.next_game(night)
    assert game is not None
    if len(night.ready) >= FEWEST_PLAYERS:
        return programme.next_round(night, game)
    night.is_ending, absent = True, programme.absent(night)
    return Round(game, [Group([*night.ready, *absent], gone=absent)], weight=programme.next_weight(night))


def _play(name: str, group: Group, level: Level, batch: int, random: Random) -> float:
    """Give the table sampled hands, with its players in random seats, and return how long they took."""
    if group.gone:
        return 0
    fewest = GAMES[name].seats(GAMES[name].options())[0]
    seated = [*group.players, *range(-1, len(group.players) - fewest - 1, -1)]
    is_skilled = level is not Level.EASY and HERO in seated
    levels = (level if is_skilled else Level.EASY, *[Level.EASY] * (len(seated) - 1))
    hands = sample(name, levels, max(_FEWEST_HANDS, _ROUNDS_SAMPLED * group.planned), batch)
    seconds = programme.SECONDS_BETWEEN_HANDS * (group.planned - 1.0)
    for played in random.choices(hands, k=group.planned):
        seated.sort(key=lambda player: -1 if is_skilled and player == HERO else random.random())
        group.hands.append(Hand("", dict(zip(seated, played.points, strict=True))))
        seconds += played.seconds
    return seconds


def _still_tied(night: Night, tied: list[int], end: int) -> list[int]:
    """Whoever has gone ranks below whoever stayed."""
    return [each for each in tied if night.players[each].is_in == (end == 0)] or tied


def _is_at(night: Night, end: int) -> bool:
    return bool(night.rounds) and HERO in tied_at(night, end)


def _is_above_zero(night: Night) -> bool:
    return any(place.player == HERO and place.score > 0 for place in places(night))


def _is_final_next(night: Night) -> bool:
    return programme.next_weight(night) > 1


def _is_past_half(night: Night) -> bool:
    return programme.gives_title(night)


def _sits_out(when: Callable[[Night], bool]) -> Habit:
    def habit(night: Night) -> None:
        night.players[HERO].is_in = _is_final_next(night) or not when(night)

    return habit


def _leaves(when: Callable[[Night], bool]) -> Habit:
    def habit(night: Night) -> None:
        night.players[HERO].is_in &= not when(night)

    return habit


def _ends(when: Callable[[Night], bool]) -> Habit:
    def habit(night: Night) -> None:
        night.is_ending |= when(night)

    return habit


ABSENCES: dict[str, Habit] = {
    "sits out while first": _sits_out(lambda night: _is_at(night, 0)),
    "sits out while above zero": _sits_out(_is_above_zero),
    "sits out while last": _sits_out(lambda night: _is_at(night, -1)),
    "comes at half time": _sits_out(lambda night: not _is_past_half(night)),
    "comes for the final": _sits_out(lambda night: True),
}
"""They take three players or more, since a night cannot go on with one."""
ENDINGS: dict[str, Habit] = {
    "leaves once first, after half time": _leaves(lambda night: _is_past_half(night) and _is_at(night, 0)),
    "skips the final if above zero": _leaves(lambda night: _is_final_next(night) and _is_above_zero(night)),
    "ends the night once first, after half time": _ends(
        lambda night: _is_past_half(night) and _is_at(night, 0)
    ),
    "ends the night once above zero": _ends(_is_above_zero),
}
