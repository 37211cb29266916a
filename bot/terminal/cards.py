"""Odds, deals and the checking of shuffles, in the terminal."""

import secrets
import time
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

import click

from bot.base.decoding import decode
from bot.terminal.hosting import configured
from games import transcript
from games.cards import format_cards
from games.deal import GAME as DEAL
from games.deal import plan
from games.registry import GAMES
from games.shuffle import table_key

_LARGEST_TRANSCRIPT = 16 << 20


odds = click.Group("odds", help="The odds of a position.")
for _name in GAMES:
    # A game's `terminal` module imports no Discord, so the command starts at once.
    if find_spec(_module := f"bot.features.games.{_name}.terminal"):
        odds.add_command(import_module(_module).odds, _name)


@click.command()
@click.option("--players", type=int, default=3, show_default=True, help="How many hands to deal.")
@click.option("--cards", type=int, help="Cards in each hand. If left out, 17 or as many as go round.")
@click.option("--jokers/--no-jokers", default=True, show_default=True, help="Whether the two jokers are in.")
def deal(players: int, cards: int | None, jokers: bool) -> None:
    """Deal sorted hands. What is left is the kitty."""
    state = DEAL.start(plan(players, cards, jokers), 1, table_key(secrets.token_hex(32), 1, 0))
    for number, hand in enumerate(state.hands, 1):
        click.echo(f"Hand {number}: {format_cards(hand)}")
    if state.kitty:
        click.echo(f"Kitty: {format_cards(state.kitty)}")


@click.command()
@click.argument("source", metavar="FILE_OR_TABLE")
@click.option("--review", "wants_review", is_flag=True, help="Also print each seat's chances and mistakes.")
def verify(source: str, wants_review: bool) -> None:
    """Redo a finished table from its seed and moves.

    Give the file that /verify attached (- is standard input), or the code of a table in this installation.
    """
    if source == "-" or Path(source).is_file():
        with click.open_file(source, "rb") as file:
            data = file.read(_LARGEST_TRANSCRIPT + 1)
        if len(data) > _LARGEST_TRANSCRIPT:
            raise click.ClickException(f"A transcript is never larger than {_LARGEST_TRANSCRIPT >> 20} MB.")
        record = transcript.read_transcript(decode(data))
    else:
        record = _from_database(source)
    transcript.verify(record)
    click.echo(f"Table {record.table} ({record.game}) checks out.")
    click.echo(f"The seed matches the hash {record.seed_hash}")
    click.echo(f"Its {len(record.moves)} moves were legal, and lead to the recorded end.")
    if wants_review:
        _print_reviews(record)


def _print_reviews(record: transcript.Transcript) -> None:
    from bot.base.i18n import ENGLISH, translator
    from bot.features.replay import steps, wording

    t = translator(ENGLISH)
    for seat in range(record.seats):
        found, made_in = steps.reviewed(record, seat)
        click.echo(f"\nSeat {seat + 1}")
        mistakes = (wording.mistake_text(t, record.game, found, *moment) for moment in made_in.items())
        chances = wording.chances_text(t, found), wording.chart_basis_text(t, found)
        for text in (*chances, *mistakes, *wording.remarks(t, found)):
            click.echo("  " + text.replace("**", "").replace("\n", " "))
    click.echo(f"\n{wording.basis_text(t, found)}")


def _from_database(source: str) -> transcript.Transcript:
    from bot.engine import store
    from bot.engine.transcripts import table_code, transcript_of
    from bot.features.tables.secrecy import require_public
    from db import tables
    from db.connect import open_engine, sqlite_file
    from db.migrate import require_current

    unknown = click.ClickException(f"{source} is neither a file nor a table in this installation's database.")
    with configured() as settings:
        engine = open_engine(settings.database_url)
        if (file := sqlite_file(engine)) and not file.is_file():
            raise unknown
        require_current(engine)
        with engine.connect() as connection:
            guild_id = tables.server_of(connection, table_code(source))
            if guild_id is None:
                raise unknown
            table = store.load(connection, guild_id, table_code(source))
            require_public(table, time.time())
            return transcript_of(connection, table)
