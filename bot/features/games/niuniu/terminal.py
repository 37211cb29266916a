"""`cardnight odds niuniu`."""

import click

from bot.base.markup import exactly
from games import niuniu
from games.cards import format_cards, parse_cards
from games.niuniu import Grade, Rules
from games.niuniu.rule_sets import RULE_SETS

rules_option = click.option(
    "--rules",
    type=click.Choice([rules.value for rules in Rules]),
    default=Rules.CLASSIC.value,
    show_default=True,
    help="Niu-Niu's rule set.",
)


def _named(grade: Grade) -> str:
    proper_names = {Grade.NIU_NIU: "Niu-Niu", Grade.NGAU_TONKU: "Ngau Tonku"}
    return proper_names.get(grade, grade.name.lower().replace("_", " "))


@click.command()
@click.argument("hand", nargs=-1)
@click.option("--opponents", type=int, default=1, show_default=True, help="How many other hands, 1 to 9.")
@rules_option
def odds(hand: tuple[str, ...], opponents: int, rules: str) -> None:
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
            click.echo(f"  {_named(grade):14} {exactly(chance)}")
    click.echo(f"It beats one opponent {exactly(chances.against_one)}, exactly.")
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
