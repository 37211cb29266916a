"""How often something happened in a number of simulated games."""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist, fmean, stdev

_AT_95_PERCENT = NormalDist().inv_cdf(0.975)


def with_interval(samples: Sequence[float]) -> str:
    """The mean of one figure for each game, and half the width of its 95% interval, in percentage points."""
    error = _AT_95_PERCENT * stdev(samples) / sqrt(len(samples))
    return f"{100 * fmean(samples):.1f} ±{100 * error:.1f}"
