"""The stake, and who pays it."""

from dataclasses import dataclass

from games.doudizhu.plays import Kind
from games.doudizhu.state import SEATS, Phase, State
from games.game import Outcome, Standing, Verdict, places


@dataclass(frozen=True, slots=True)
class Settlement:
    bid: int
    """Under the happy rules, 1 doubled for each rob."""
    bombs: int
    """Not counting the rocket."""
    rocket: bool
    spring: bool
    """The peasants played no card."""
    anti_spring: bool
    """The landlord played only the first lead."""
    stake: int
    """The bid, doubled for each bomb and for each of the rocket, a spring and an anti-spring."""
    points: tuple[int, ...]
    """By seat."""
    doubles: tuple[bool, ...] = (False,) * SEATS
    """By seat. A peasant settles for the stake, doubled if they doubled, and again if the landlord did."""


def settle(state: State) -> Settlement | None:
    if state.phase is not Phase.OVER or state.landlord is None:
        return None
    plays = [(turn.seat, turn.play.kind) for turn in state.history if turn.play]
    kinds = [kind for _, kind in plays]
    landlords_plays = sum(seat == state.landlord for seat, _ in plays)

    landlord_won = state.turn == state.landlord
    bombs = kinds.count(Kind.BOMB)
    rocket = Kind.ROCKET in kinds
    spring = landlords_plays == len(plays)
    anti_spring = not landlord_won and landlords_plays == 1
    stake = state.highest_bid << (bombs + rocket + spring + anti_spring)

    doubles, points = tuple(map(bool, state.doubles)), [0] * SEATS
    for peasant in set(range(SEATS)) - {state.landlord}:
        owed = stake << (doubles[peasant] + doubles[state.landlord])
        points[peasant] = -owed if landlord_won else owed
        points[state.landlord] -= points[peasant]
    return Settlement(state.highest_bid, bombs, rocket, spring, anti_spring, stake, tuple(points), doubles)


def outcome(state: State) -> Outcome | None:
    settlement = settle(state)
    if settlement is None:
        return None
    finish = places([won > 0 for won in settlement.points])
    standings = (
        Standing(Verdict.WIN if won > 0 else Verdict.LOSS, won, place=place)
        for won, place in zip(settlement.points, finish, strict=True)
    )
    peasants = (points for seat, points in enumerate(settlement.points) if seat != state.landlord)
    return Outcome(tuple(standings), multiplier=max(map(abs, peasants)))
