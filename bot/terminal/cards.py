"""Odds, deals and the checking of shuffles, in the terminal."""

import secrets
import time
from fractions import Fraction
from pathlib import Path

import click

from bot.base.decoding import decode
from bot.terminal.hosting import configured
from games import bluff, highlow, niuniu, transcript
from games.cards import format_cards, parse_cards
from games.deal import GAME as DEAL
from games.deal import plan
from games.niuniu import Grade, Rules
from games.niuniu.rule_sets import RULE_SETS
from games.shuffle import table_key

_LARGEST_TRANSCRIPT = 16 << 20

rules_option = click.option(
    "--rules",
    type=click.Choice([rules.value for rules in Rules]),
    default=Rules.CLASSIC.value,
    show_default=True,
    help="Niu-Niu's rule set.",
)


def _exactly(chance: Fraction) -> str:
    return f"{float(chance):.2%} ({chance})"


def _named(grade: Grade) -> str:
    proper_names = {Grade.NIU_NIU: "Niu-Niu", Grade.NGAU_TONKU: "Ngau Tonku"}
    return proper_names.get(grade, grade.name.lower().replace("_", " "))


@click.group()
def odds() -> None:
    """The odds of a position in high-low, Bluff or Niu-Niu."""


@odds.command(name="highlow")
@click.argument("card")
@click.argument("more_seen", nargs=-1, metavar="[SEEN]...")
@click.option("--seen", default="", help="Cards already out of the deck. They may also follow CARD.")
def highlow_odds(card: str, more_seen: tuple[str, ...], seen: str) -> None:
    """The odds of a call with CARD showing."""
    found = highlow.odds_after(card, [seen, *more_seen])
    click.echo(f"{found.showing} is showing, and {len(found.deck)} cards are left.")
    for call in found.calls:
        click.echo(f"{call:8} {_exactly(found.of(call))}")
    if not found.showing.is_joker:
        click.echo(f"again    {_exactly(found.again)}")
    click.echo(f"survive  {_exactly(found.survive)}, with the best call each time")


@odds.command(name="bluff")
@click.argument("hand", nargs=-1)
@click.option("--cards", type=int, required=True, help="How many cards are in play, HAND included.")
@click.option("--claim", help="Like KK99 or 'flush H'. Without it, every claim is listed.")
@click.option(
    "--deck", type=click.Choice([24, 32]), default=24, show_default=True, help="32 from eight players up."
)
def bluff_odds(hand: tuple[str, ...], cards: int, claim: str | None, deck: int) -> None:
    """The exact chance of a claim in Bluff, given only your own HAND."""
    chances = bluff.chances(hand, cards, deck)
    for each in chances if claim is None else [bluff.read_claim(claim, deck)]:
        click.echo(f"{each!s:9} {_exactly(chances[each])}")


@odds.command(name="niuniu")
@click.argument("hand", nargs=-1)
@click.option("--opponents", type=int, default=1, show_default=True, help="How many other hands, 1 to 9.")
@rules_option
def niuniu_odds(hand: tuple[str, ...], opponents: int, rules: str) -> None:
    """The chances of a HAND of four or five cards. With no hand, the table of all scores."""
    if not hand:
        _print_grades(Rules(rules))
        return
    cards = parse_cards(" ".join(hand))
    chances = niuniu.chances(cards, opponents, rules)
    if len(cards) == 5:
        click.echo(f"{format_cards(cards)} is {_named(niuniu.rate(cards, rules).grade)}.")
    else:
        click.echo(f"With a fifth card, {format_cards(cards)} becomes:")
        for grade, chance in niuniu.fifth_card(cards, rules).items():
            click.echo(f"  {_named(grade):14} {_exactly(chance)}")
    click.echo(f"It beats one opponent {_exactly(chances.against_one)}, exactly.")
    if opponents > 1:
        how = f"an estimate, ±{chances.error * 100:.2f} points at 95%" if chances.error else "exactly"
        click.echo(f"Against {opponents}: best {chances.best:.2%}, worst {chances.worst:.2%} ({how}).")


def _print_grades(rules: Rules) -> None:
    from rich.console import Console
    from rich.table import Column, Table

    counts = niuniu.grade_counts(rules)
    total = sum(counts.values())
    figures = (Column(name, justify="right") for name in ("Hands", "Chance", "Multiplier"))
    table = Table("Hand", *figures, title=f"All {total:,} hands, {rules} rules")
    for grade, count in counts.items():
        table.add_row(
            _named(grade), f"{count:,}", f"{count / total:.2%}", str(RULE_SETS[rules].multipliers[grade])
        )
    Console().print(table)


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
    from db.connect import open_engine
    from db.migrate import require_current
    from db.transfer import sqlite_file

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
