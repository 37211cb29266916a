"""`cardnight odds highlow`."""

import click

from bot.base.markup import exactly
from games import highlow


@click.command()
@click.argument("card")
@click.argument("more_seen", nargs=-1, metavar="[SEEN]...")
@click.option("--seen", default="", help="Cards already out of the deck. They may also follow CARD.")
def odds(card: str, more_seen: tuple[str, ...], seen: str) -> None:
    """The odds of a call with CARD showing."""
    found = highlow.odds_after(card, [seen, *more_seen])
    click.echo(f"{found.showing} is showing, and {len(found.deck)} cards are left.")
    for call in found.calls:
        click.echo(f"{call:8} {exactly(found.of(call))}")
    if not found.showing.is_joker:
        click.echo(f"again    {exactly(found.again)}")
    click.echo(f"survive  {exactly(found.survive)}, with the best call each time")
