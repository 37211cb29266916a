"""The `cardnight` command. Each subcommand imports what it needs, so that the small ones start at once."""

import sys
from typing import Any

import click

from bot.terminal import cards, hosting, judge
from games.errors import Explained

__all__ = ["main"]


class _Cardnight(click.Group):
    def invoke(self, context: click.Context) -> Any:
        try:
            return super().invoke(context)
        except Explained as error:
            raise click.ClickException(str(error)) from error


@click.group(
    cls=_Cardnight, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]}
)
@click.version_option(package_name="cardnight")
@click.pass_context
def main(context: click.Context) -> None:
    """Cardnight, a Discord bot for group card games. With no command, it runs the bot."""
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):  # a console without suit symbols should not crash on them
            stream.reconfigure(errors="replace")
    if context.invoked_subcommand is None:
        hosting.run_bot()


for command in (hosting.demo, hosting.doctor, hosting.db, cards.odds, cards.deal, cards.verify, judge.judge):
    main.add_command(command)
