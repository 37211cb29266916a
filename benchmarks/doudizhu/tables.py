"""Whole games, bidding and all, played through the same interface as the bot's."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from statistics import fmean

from games.doudizhu import GAME, SEATS, Options, Phase, State, View, estimate
from games.doudizhu.rules import bid_move
from games.game import Level, Verdict

Seat = Callable[[View, Random], str]


def computer_seat(level: Level) -> Seat:
    def move(view: View, random: Random) -> str:
        assert GAME.computer is not None
        return GAME.computer(view, level, random.getrandbits(64))

    return move


def fixed_bidder(bid: int) -> Seat:
    """Plays as `normal`, but makes the same bid on any hand, where the rules allow it."""
    normal = computer_seat(Level.NORMAL)

    def move(view: View, random: Random) -> str:
        if view.phase is not Phase.BIDDING:
            return normal(view, random)
        return bid_move(bid if bid in view.legal_bids else min(view.legal_bids))

    return move


def states(key: str, seats: Sequence[Seat]) -> Iterator[State]:
    """One game, from the deal to the end."""
    state, random = GAME.start(Options(), SEATS, key), Random(key)
    yield state
    while GAME.waiting(state):
        state = GAME.apply(state, state.turn, seats[state.turn](GAME.view(state, state.turn), random))
        yield state


def winning_bid(key: str, level: Level) -> tuple[int, int]:
    """Between three computers, the landlord's bid and the number of deals that it took."""
    state = next(state for state in states(key, [computer_seat(level)] * SEATS) if state.landlord is not None)
    return state.highest_bid, state.deal


def points_against(bidder: Seat, others: Seat, deals: int, seed: str) -> list[float]:
    """For each deal, the bidder's mean points over three games, one from each seat."""
    means = []
    for deal in range(deals):
        points = []
        for seat in range(SEATS):
            *_, end = states(
                f"{seed}:{deal}", [bidder if place == seat else others for place in range(SEATS)]
            )
            outcome = GAME.outcome(end)
            assert outcome is not None
            points.append(outcome.standings[seat].points)
        means.append(fmean(points))
    return means


@dataclass(frozen=True)
class Forecast:
    game: int
    chance: float
    won: bool


def forecasts(level: Level, games: int, seed: str, share: float) -> Iterator[Forecast]:
    """The estimates shown to all seats, on turn or not, at a random share of the turns."""
    random = Random(seed)
    for game in range(games):
        *during, end = states(f"{seed}:{game}", [computer_seat(level)] * SEATS)
        outcome = GAME.outcome(end)
        assert outcome is not None
        for state in during:
            for seat, standing in enumerate(outcome.standings):
                if random.random() < share and (chance := estimate(GAME.view(state, seat))) is not None:
                    yield Forecast(game, chance, standing.verdict is Verdict.WIN)
