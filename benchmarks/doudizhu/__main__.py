"""Measure Dou Dizhu's computer players and move generation. With no part named, all are measured.

Times are the process's CPU time, and ± is a 95% interval.
"""

import time
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence, Sized
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean, stdev

import click

from games.doudizhu import legal_plays
from games.doudizhu.ranks import spell
from games.game import Level

from .earlier import earlier_computer
from .matches import Timed, computer, match, random_deal
from .referee import rlcard_leads, rule_agent
from .tables import computer_seat, fixed_bidder, forecasts, points_against, winning_bid

Z = 1.96
_MATCH_COLUMNS = ("Level", "Against", "Decks", "Games won", "Mean ms", "Opponent's mean ms", "Longest ms")


def interval(samples: Sequence[float], digits: int = 3) -> str:
    return f"{fmean(samples):.{digits}f} ± {Z * stdev(samples) / sqrt(len(samples)):.{digits}f}"


def heading(*columns: str) -> None:
    print()
    row(*columns)
    row(*["---"] * len(columns))


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def scaled(count: int, scale: float) -> int:
    return max(2, round(count * scale))


def moves(scale: float, seed: str) -> None:
    """The two take turns, a hundred hands at a time, so that a busy moment slows both alike."""
    random = Random(seed)
    generators: dict[str, Callable[[str], Sized]] = {"RLCard": rlcard_leads, "Cardnight": legal_plays}
    micros = defaultdict(list)
    for _ in range(scaled(100, scale)):
        hands = [spell(random_deal(random)[0][0]) for _ in range(100)]
        for name, generate in generators.items():
            started = time.process_time()
            for hand in hands:
                generate(hand)
            micros[name].append((time.process_time() - started) / len(hands) * 1e6)
    heading("All leads of a 20-card hand", "µs", "Times as fast as RLCard")
    for name, samples in micros.items():
        row(name, interval(samples, 1), f"{fmean(micros['RLCard']) / fmean(samples):.1f}")


def strength(scale: float, seed: str) -> None:
    heading(*_MATCH_COLUMNS)
    for level, rival, decks in (
        (Level.EASY, None, 1000),
        (Level.NORMAL, None, 1000),
        (Level.NORMAL, Level.EASY, 500),
        (Level.HARD, None, 250),
        (Level.HARD, Level.NORMAL, 150),
    ):
        opponent = Timed(computer(rival) if rival else rule_agent)
        play_match(level, opponent, rival or "rule agent", scaled(decks, scale), seed)


def progress(scale: float, seed: str, checkout: Path) -> None:
    heading(*_MATCH_COLUMNS)
    for level, decks in ((Level.NORMAL, 1000), (Level.HARD, 165)):
        play_match(level, earlier_computer(checkout, level), f"earlier {level}", scaled(decks, scale), seed)


def play_match(level: Level, opponent: Timed, name: str, decks: int, seed: str) -> None:
    player = Timed(computer(level))
    shares = match(player, opponent, decks, seed)
    ours, theirs = (f"{fmean(side.seconds) * 1e3:.2f}" for side in (player, opponent))
    row(level, name, decks, interval(shares), ours, theirs, f"{max(player.seconds) * 1e3:.0f}")


def bidding(scale: float, seed: str) -> None:
    heading("Three bidders at", "Games", "Won by a bid of 1", "2", "3", "Dealt more than once")
    for level, games in ((Level.NORMAL, 500), (Level.HARD, 500)):
        auctions = [winning_bid(f"{seed}:{game}", level) for game in range(scaled(games, scale))]
        bids = Counter(bid for bid, _ in auctions)
        shares = (f"{bids[bid] / len(auctions):.0%}" for bid in (1, 2, 3))
        row(level, len(auctions), *shares, f"{fmean(deals > 1 for _, deals in auctions):.0%}")
    heading("Both others always", "Deals", "Points a game for `normal` bidding")
    for bid in range(4):
        points = points_against(computer_seat(Level.NORMAL), fixed_bidder(bid), scaled(100, scale), seed)
        row(f"bid {bid}" if bid else "pass", len(points), interval(points, 2))


def calibration(scale: float, seed: str) -> None:
    """Estimates within a game share its result, so the interval is taken over games."""
    fifths = defaultdict(list)
    for forecast in forecasts(Level.NORMAL, scaled(2500, scale), seed, share=0.06):
        fifths[min(int(forecast.chance * 5), 4)].append(forecast)
    heading("Estimate", "Estimates", "Mean estimate", "Won")
    for fifth, made in sorted(fifths.items()):
        won = fmean(forecast.won for forecast in made)
        errors: defaultdict[int, float] = defaultdict(float)
        for forecast in made:
            errors[forecast.game] += forecast.won - won
        margin = Z * sqrt(sum(error**2 for error in errors.values())) / len(made)
        mean = fmean(forecast.chance for forecast in made)
        row(f"{20 * fifth}-{20 * fifth + 20}%", len(made), f"{mean:.1%}", f"{won:.1%} ± {margin:.1%}")


PARTS = {part.__name__: part for part in (moves, bidding, calibration, strength)}


@click.command(help=__doc__)
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
@click.option("--scale", default=1.0, show_default=True, help="Multiplies the number of decks and hands.")
@click.option("--seed", default="published", show_default=True, help="Any other text gives other decks.")
@click.option(
    "--against",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A checkout of an earlier release. Play against its computers, and measure only the parts named.",
)
def main(parts: tuple[str, ...], scale: float, seed: str, against: Path | None) -> None:
    if against:
        if not (against / "games" / "doudizhu").is_dir():
            raise click.BadParameter(f"{against} has no games/doudizhu.", param_hint="--against")
        progress(scale, seed, against)
    for name in parts if parts or against else PARTS:
        PARTS[name](scale, seed)


if __name__ == "__main__":
    main()
