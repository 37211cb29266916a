"""`cardnight odds bluff`."""

import click

from bot.base.markup import exactly
from games import bluff


@click.command()
@click.argument("hand", nargs=-1)
@click.option("--cards", type=int, required=True, help="How many cards are in play, HAND included.")
@click.option("--claim", help="Like KK99 or 'flush H'. Without it, every claim is listed.")
@click.option(
    "--deck", type=click.Choice([24, 32]), default=24, show_default=True, help="32 from eight players up."
)
def odds(hand: tuple[str, ...], cards: int, claim: str | None, deck: int) -> None:
    """The exact chance of a claim in Bluff, given only your own HAND."""
    chances = bluff.chances(hand, cards, deck)
    for each in chances if claim is None else [bluff.read_claim(claim, deck)]:
        click.echo(f"{each!s:9} {exactly(chances[each])}")
