"""The stake, and who pays it."""

from dataclasses import dataclass

from games.doudizhu.plays import Kind
from games.doudizhu.state import SEATS, Phase, State
from games.game import Outcome, Standing, Verdict


@dataclass(frozen=True, slots=True)
class Settlement:
    bid: int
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


def settle(state: State) -> Settlement | None:
    if state.phase is not Phase.OVER:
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

    each_peasant = -stake if landlord_won else stake
    points = tuple(-2 * each_peasant if seat == state.landlord else each_peasant for seat in range(SEATS))
    return Settlement(state.highest_bid, bombs, rocket, spring, anti_spring, stake, points)


def outcome(state: State) -> Outcome | None:
    settlement = settle(state)
    if settlement is None:
        return None
    standings = (Standing(Verdict.WIN if won > 0 else Verdict.LOSS, won) for won in settlement.points)
    return Outcome(tuple(standings), multiplier=settlement.stake)
