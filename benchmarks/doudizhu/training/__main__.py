"""Train Dou Dizhu's computer players, and write the two files of weights that they read.

With no options, it makes the files that the players come with.
"""

import time
from pathlib import Path
from zipfile import BadZipFile

import click
import numpy as np

from games.doudizhu import computer
from games.doudizhu.computer.weights import HEADER, OFFSET, UNIT

from .judging import Floats
from .learner import ROUND, Learner
from .reading import Reader

_BETWEEN_CHECKPOINTS = 10 * ROUND
_GAMES_FOR_EACH_WATCHED = 20
"""Tells are much simpler than play, and are learnt from far fewer games."""


def stored(weights: Floats) -> bytes:
    return HEADER.pack(*weights.shape[1:]) + (np.round(weights / UNIT) + OFFSET).astype("<u2").tobytes()


def resumed(checkpoint: Path, games: int, seed: int) -> Learner:
    try:
        learner = Learner.load(checkpoint)
    except (OSError, EOFError, BadZipFile, KeyError, ValueError) as error:
        raise click.ClickException(f"Cannot resume from {checkpoint}: {error}") from error
    if learner.seed != seed:
        raise click.ClickException(f"{checkpoint} was made with --seed {learner.seed}.")
    if learner.games > games:
        raise click.ClickException(f"{checkpoint} has already had {learner.games:,} games.")
    return learner


def train(learner: Learner, games: int, checkpoint: Path) -> None:
    with click.progressbar(length=games - learner.games, label="Learning to play", show_pos=True) as bar:
        while learner.games < games:
            count = min(ROUND, games - learner.games)
            learner.play_round(count)
            bar.update(count)
            if learner.games % _BETWEEN_CHECKPOINTS == 0:
                learner.save(checkpoint)


def watch(reader: Reader, games: int) -> None:
    with click.progressbar(length=games, label="Learning tells", show_pos=True) as bar:
        for start in range(0, games, ROUND):
            count = min(ROUND, games - start)
            reader.watch(count)
            bar.update(count)


@click.command(help=__doc__)
@click.option("--games", default=3_500_000, show_default=True, type=click.IntRange(min=1))
@click.option("--seed", default=0, show_default=True, type=click.IntRange(0, 2**63 - 1))
@click.option(
    "--checkpoint",
    default="build/doudizhu-training.npz",
    show_default=True,
    type=click.Path(dir_okay=False, path_type=Path),
    help=f"Saved every {_BETWEEN_CHECKPOINTS:,} games.",
)
@click.option("--resume", is_flag=True, help="Carry on from the checkpoint, to as many games in all.")
@click.option(
    "--into",
    default=Path(computer.__file__).parent,
    type=click.Path(exists=True, file_okay=False, writable=True, path_type=Path),
    help="The folder to write to. By default, the players' own files are replaced.",
)
def main(games: int, seed: int, checkpoint: Path, resume: bool, into: Path) -> None:
    learner = resumed(checkpoint, games, seed) if resume else Learner.new(seed)
    train(learner, games, checkpoint)
    reader = Reader(learner.average, seed)
    watch(reader, games // _GAMES_FOR_EACH_WATCHED)
    (into / "network.bin").write_bytes(stored(learner.average))
    (into / "tells.bin").write_bytes(stored(reader.weights))
    print(f"Wrote network.bin and tells.bin in {into}, after {time.process_time():.0f} s of CPU time.")


if __name__ == "__main__":
    main()
