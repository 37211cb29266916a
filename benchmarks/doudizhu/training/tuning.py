"""Fit the bidding thresholds and the corrections to the estimate, for the network that the players have.

It first finds good bidders: thresholds move to the best answer to themselves, until no answer wins more points than
chance would explain. The players get the best answer to those bidders that does not too often end the bidding with a 3.
Copy the results into `bidding.py` and `chances.py`.
"""

from collections.abc import Iterator
from itertools import combinations
from math import sqrt
from typing import TypeAlias

import click
import numpy as np
from numpy.typing import NDArray

from games.doudizhu.computer.bidding import THRESHOLDS
from games.doudizhu.computer.position import DEALT, LANDLORD
from games.doudizhu.rules import TOP_BID
from games.doudizhu.state import SEATS

from .trials import BySeat, Trials, play_trials

Thresholds: TypeAlias = tuple[float, ...]

_BIDS = TOP_BID + 1
_CANDIDATES = [
    (one / 100, two / 100, three / 100)
    for one, two, three in combinations(range(50, 82, 2), TOP_BID)
    if two - one >= 4 and three - two >= 4
]
"""None is below a half: bidding on weaker hands gains little against good bidders, and loses much against
timid ones. They lie apart, so that every bid says something about the hand."""
_MOST_THREES = 0.6
"""The share of auctions between three of the players that a bid of 3 may win."""
_WINNING_BIDS = ((0, 1, 2, 3), (1, 2), (1, 2), (3,))
"""For each bid, the games that its correction is fitted on. Too few auctions are won by 1 to fit it alone."""
_MOST_ANSWERS = 6
_Z = 1.96
_SUREST_SCORE = 7
_NEWTON_STEPS = 8


def worth(chances: BySeat, thresholds: Thresholds) -> NDArray[np.intp]:
    return np.searchsorted(thresholds, chances, side="right")


def points(trials: Trials, others: Thresholds) -> Iterator[NDArray[np.float64]]:
    """For each candidate, one bidder's points on each deal, as a mean over the seats. A redeal scores 0."""
    chances, winnings = trials.chances, trials.winnings
    theirs, deals = worth(chances, others), np.arange(chances.shape[1])
    by_own_bid = np.zeros((SEATS, _BIDS, len(deals)))
    for seat in range(SEATS):
        for bid in range(_BIDS):
            bids = theirs.copy()
            bids[seat] = bid
            landlord = bids.argmax(axis=0)
            paid = bids.max(axis=0) * winnings[landlord, deals]
            by_own_bid[seat, bid] = np.where(landlord == seat, 2 * paid, -paid)
    for candidate in _CANDIDATES:
        yield np.take_along_axis(by_own_bid, worth(chances, candidate)[:, None], axis=1).mean(axis=(0, 1))


def spread(trials: Trials, thresholds: Thresholds) -> NDArray[np.float64]:
    """The shares of auctions between three such bidders that are won by 1, 2 and 3."""
    won_by = np.bincount(worth(trials.chances, thresholds).max(axis=0), minlength=_BIDS)[1:]
    return won_by / float(won_by.sum())


def best_answer(trials: Trials, others: Thresholds, most_threes: float = 1) -> tuple[Thresholds, bool]:
    """Print it as a row, and return it with whether it clearly wins points."""
    answers = zip(points(trials, others), _CANDIDATES, strict=True)
    allowed = ((won, answer) for won, answer in answers if spread(trials, answer)[-1] <= most_threes)
    won, answer = max(allowed, key=lambda pair: pair[0].mean())
    margin = _Z * won.std() / sqrt(len(won))
    shares = ", ".join(f"{share:.0%}" for share in spread(trials, answer))
    print(f"| {others} | {most_threes:.0%} | {answer} | {won.mean():.3f} ± {margin:.3f} | {shares} |")
    return answer, won.mean() > margin


def fit_thresholds(trials: Trials) -> Thresholds:
    print("| Against | Most 3s | Best answer | Its points a deal | Its auctions won by 1, 2, 3 |")
    print("| --- | --- | --- | --- | --- |")
    keen: Thresholds = THRESHOLDS
    for _ in range(_MOST_ANSWERS):
        answer, is_better = best_answer(trials, keen)
        if not is_better:
            break
        keen = answer
    return best_answer(trials, keen, _MOST_THREES)[0]


def fit_corrections(trials: Trials, thresholds: Thresholds) -> NDArray[np.float64]:
    """A logistic regression: the slope and the bend, then for each side and bid a shift that stays and one that fades.

    Every game counts as one without bidding, and those that an auction leads to count with their bid too.
    """
    bids = worth(trials.chances, thresholds)
    won_with = np.where(np.arange(SEATS)[:, None] == bids.argmax(axis=0), bids, 0)
    cases, results = [], []
    for role in range(SEATS):
        holds = trials.landlord_holds[..., role]
        for bid in range(_BIDS):
            picked = (holds > 0) & np.isin(won_with, _WINNING_BIDS[bid])
            inputs = np.zeros((picked.sum(), 2 + 4 * _BIDS))
            inputs[:, 0] = trials.scores[picked, role].clip(-_SUREST_SCORE, _SUREST_SCORE)
            inputs[:, 1] = np.tanh(inputs[:, 0])
            column = 2 + 2 * (_BIDS * (role != LANDLORD) + bid)
            inputs[:, column] = 1
            inputs[:, column + 1] = holds[picked] / DEALT[LANDLORD]
            cases.append(inputs)
            results.append((trials.winnings[picked] > 0) == (role == LANDLORD))
    inputs, won = np.concatenate(cases), np.concatenate(results)
    fit = np.zeros(inputs.shape[1])
    for _ in range(_NEWTON_STEPS):
        chances = 1 / (1 + np.exp(-inputs @ fit))
        fit += np.linalg.pinv(inputs.T * (chances * (1 - chances)) @ inputs) @ (inputs.T @ (won - chances))
    return fit


@click.command(help=__doc__)
@click.option("--deals", default=25_000, show_default=True, type=click.IntRange(min=100))
@click.option("--seed", default=0, show_default=True, type=click.IntRange(0, 2**32 - 1))
def main(deals: int, seed: int) -> None:
    trials = play_trials(deals, seed)
    thresholds = fit_thresholds(trials)
    slope, bend, *shifts = fit_corrections(trials, thresholds).round(2).tolist()
    print(f"\nTHRESHOLDS = {thresholds}\n_SLOPE, _BEND = {slope}, {bend}")
    pairs = tuple(zip(shifts[::2], shifts[1::2], strict=True))
    print(f"_LANDLORDS_SHIFTS = {pairs[:_BIDS]}\n_PEASANTS_SHIFTS = {pairs[_BIDS:]}")


if __name__ == "__main__":
    main()
