"""`cardnight judge`. It streams: skipped and winning lines go to temporary files, not to memory."""

import json
import re
import shutil
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, BinaryIO, cast

import click

from bot.base.decoding import read_lines
from bot.features.games.niuniu.terminal import rules_option
from bot.features.judge.tally import Tally, no_game, seat_names
from games.niuniu import Rules, Skipped, Won
from games.niuniu.rules import SEATS

_LONG_FILE = 2 << 20


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, allow_dash=True, path_type=Path))
@click.option("--names", default="", help="The names of the seats, like Leon,Judy.")
@click.option(
    "--out", type=click.Path(file_okay=False, path_type=Path), help="A folder for each seat's winning lines."
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
@rules_option
def judge(file: Path, names: str, out: Path | None, as_json: bool, rules: str) -> None:
    """Count who won a record of Niu-Niu games, one game a line. FILE - is standard input."""
    given = seat_names(names)
    seats = [*given, *(f"seat{number + 1}" for number in range(len(given), SEATS[-1]))]
    try:
        with ExitStack() as stack:
            skipped, *won = (
                stack.enter_context(TemporaryFile("w+", encoding="utf-8")) for _ in range(1 + len(seats))
            )
            found = Tally()
            with _opened(file) as stream:
                for line in found.count(read_lines(stream), Rules(rules)):
                    if isinstance(line, Won):
                        if out:
                            won[line.seat].write(f"{line.line}\n")
                    elif as_json:
                        skipped.write(",\n" * (found.skipped > 1) + _as_json(line))
                    else:
                        skipped.write(f"Line {line.number}: {line.reason}\n")
            seats = seats[: len(found.wins)]
            if out and found.wins:
                _save(out, seats, won, source=file)
            skipped.seek(0)
            (_print_json if as_json else _print_text)(seats, found, rules, skipped)
            if not found.wins:
                raise no_game()
    except BrokenPipeError:
        raise
    except OSError as error:
        raise click.ClickException(f"{error.filename or file}: {error.strerror}") from error


@contextmanager
def _opened(file: Path) -> Iterator[BinaryIO]:
    if file != Path("-") and sys.stderr.isatty() and file.stat().st_size > _LONG_FILE:
        from rich import console, progress

        with progress.open(
            file, "rb", description="Judging", console=console.Console(stderr=True), transient=True
        ) as stream:
            yield stream
    else:
        with click.open_file(file, "rb") as plain:
            yield cast(BinaryIO, plain)


def _save(folder: Path, seats: Sequence[str], won: Sequence[IO[str]], source: Path) -> None:
    paths = [folder / (re.sub(r"[^\w -]", "_", name) + ".txt") for name in seats]
    if len({str(path).casefold() for path in paths}) < len(paths):
        raise click.ClickException("Two seats' names make the same file name. Choose plainer names.")
    if source.resolve() in [path.resolve() for path in paths]:
        raise click.ClickException(f"That would overwrite {source}. Choose another folder or other names.")
    folder.mkdir(parents=True, exist_ok=True)
    for path, lines in zip(paths, won, strict=False):
        lines.seek(0)
        with path.open("w", encoding="utf-8") as target:
            shutil.copyfileobj(lines, target)


def _as_json(line: Skipped) -> str:
    return json.dumps({"line": line.number, "reason": str(line.reason), "text": line.line})


def _print_json(seats: Sequence[str], found: Tally, rules: str, skipped: IO[str]) -> None:
    titles = [{"line": number, "text": line} for number, line in found.titles]
    head = json.dumps(
        {
            "names": seats,
            "wins": found.wins,
            "games": sum(found.wins),
            "rules": rules,
            "titles": titles,
            "unused_columns": found.unused_columns,
        }
    )
    sys.stdout.write(f'{head[:-1]}, "skipped": [')
    shutil.copyfileobj(skipped, sys.stdout)
    sys.stdout.write("]}\n")


def _print_text(seats: Sequence[str], found: Tally, rules: str, skipped: IO[str]) -> None:
    for number, line in found.titles:
        click.echo(f"Line {number} was read as a title: {line!r}")
    for column in found.unused_columns:
        click.echo(f"Column {column} holds no cards, and was left out.")
    shutil.copyfileobj(skipped, sys.stdout)
    if found.skipped:
        click.echo()
    click.echo(f"Games: {sum(found.wins)}. Skipped lines: {found.skipped}. Rules: {rules}.")
    for name, won in zip(seats, found.wins, strict=True):
        click.echo(f"{name}: {won} ({won / sum(found.wins):.1%})")
