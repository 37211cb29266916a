"""The commands for whoever hosts the bot."""

import asyncio
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from http import HTTPStatus
from pathlib import Path
from typing import TYPE_CHECKING

import click

from bot.terminal.advice import HOW_TO_GET_A_TOKEN, where_the_token_belongs

if TYPE_CHECKING:
    from bot.settings import Settings

NEEDS_A_PERSON = 78
"""The exit status when starting again would not help (EX_CONFIG). The systemd unit does not restart on it."""
_TOO_FEW_SHARDS = 4011


class BadSetUp(click.ClickException):
    exit_code = NEEDS_A_PERSON


@contextmanager
def configured() -> Iterator["Settings"]:
    """The settings. Trouble with them or with the database becomes a plain message.

    A database or backup that is made inside can be read only by its owner, since it holds names and unplayed decks.
    """
    from bot.settings import BadSettings, load_settings
    from db.connect import DatabaseProblem

    umask = os.umask(0o077)
    try:
        yield load_settings()
    except BadSettings as error:
        raise BadSetUp(str(error)) from error
    except DatabaseProblem as error:
        raise click.ClickException(str(error)) from error
    finally:
        os.umask(umask)


@contextmanager
def _diagnosing(database_url: str) -> Iterator[None]:
    """Explain a failure of the database as `doctor` would, since the driver's own words seldom name the cause."""
    from bot.terminal.database import examine_database
    from db.connect import DatabaseProblem, is_lasting

    try:
        yield
    except DatabaseProblem:
        try:
            examine_database(database_url)
        except DatabaseProblem as diagnosis:
            problem = diagnosis
        needs_a_person = is_lasting(problem) or is_lasting(problem.__cause__)
        raise (BadSetUp if needs_a_person else click.ClickException)(str(problem)) from None


def run_bot() -> None:
    with configured() as settings, _diagnosing(settings.database_url):
        token = settings.discord_token.get_secret_value()
        if not token:
            raise BadSetUp(f"There is no Discord token yet.\n\n{where_the_token_belongs()}")

        import discord

        from bot.base.logs import start_logging
        from bot.terminal.process import run
        from bot.transport import proxy
        from bot.transport.failures import UNDELIVERED

        start_logging(settings.log_level, token)
        if proxy.wanted_proxy(settings) != proxy.usable_proxy(settings):
            click.echo(proxy.UNUSABLE, err=True)
        try:
            run(settings)
        except discord.LoginFailure:
            raise BadSetUp(f"Discord does not accept that token.\n\n{HOW_TO_GET_A_TOKEN}") from None
        except discord.ConnectionClosed as error:
            cure = "Raise SHARD_COUNT." if error.code == _TOO_FEW_SHARDS else "Run: cardnight doctor"
            raise BadSetUp(f"Discord closed the gateway for good ({error.code}). {cure}") from None
        except (discord.GatewayNotFound, *UNDELIVERED) as error:
            cause = proxy.cause_of(error).replace(token, "[token]")
            if getattr(error, "status", None) == HTTPStatus.PROXY_AUTHENTICATION_REQUIRED:
                raise BadSetUp(f"The proxy refuses the user or password in HTTPS_PROXY ({cause}).") from None
            raise click.ClickException(f"Cannot reach Discord: {cause}. Run: cardnight doctor") from None
        except KeyboardInterrupt:
            pass


@click.command()
@click.option("--port", type=click.IntRange(1, 65535), help="The port to serve on. A free one if left out.")
@click.option("--browser/--no-browser", default=True, help="Whether to open the page.")
@click.option("--language", default="en", help="The demo's language: en, zh-CN or zh-TW.")
@click.option(
    "--members", type=click.IntRange(2, 64), default=8, show_default=True, help="How many, you included."
)
def demo(port: int | None, browser: bool, language: str, members: int) -> None:
    """Play in a simulated server, in your browser. Needs no token, and keeps nothing."""
    from bot.base.i18n import LANGUAGES
    from bot.base.logs import start_logging

    if language not in LANGUAGES:
        raise click.BadParameter(f"choose from {', '.join(LANGUAGES)}", param_hint="--language")
    try:
        from bot.demo.world import run_demo
    except ImportError as error:
        raise click.ClickException(f'The demo needs its extra: pip install ".[demo]" ({error})') from error

    def announce(url: str) -> None:
        click.echo(
            f"The demo is at {url}\nPick a game there; the other members play by themselves. Ctrl-C stops it."
        )
        if browser:
            click.launch(url)

    start_logging("WARNING")
    try:
        with suppress(KeyboardInterrupt):
            asyncio.run(run_demo(announce, port, language, members))
    except OSError as error:
        raise click.ClickException(f"Cannot start the demo: {error}") from error


@click.command()
def doctor() -> None:
    """Check this installation, and say how to mend each fault.

    It checks the libraries, settings, database, proxy, token and install settings, and changes nothing.
    """
    from bot.terminal.findings import Verdict
    from bot.terminal.libraries import examine_libraries

    libraries = examine_libraries()
    click.echo(libraries)
    if libraries.verdict is Verdict.FAIL:  # the other checks may not even import
        raise SystemExit(1)

    from bot.terminal.doctor import examine

    findings = list(examine())
    for finding in findings:
        click.echo(finding)
    if any(finding.verdict is Verdict.FAIL for finding in findings):
        raise SystemExit(1)


@click.group()
def db() -> None:
    """Back up or move the database."""


@db.command()
@click.argument("file", required=False, type=click.Path(dir_okay=False, path_type=Path))
def backup(file: Path | None) -> None:
    """Write the database to a new SQLite FILE, and check it. Safe while the bot runs."""
    from db.connect import open_engine
    from db.transfer import back_up

    file = file or Path(f"cardnight-{datetime.now(UTC):%Y%m%d-%H%M%S}.backup")
    with configured() as settings:
        back_up(open_engine(settings.database_url), file)
    click.echo(f"Backed up to {file}")


@db.command()
@click.argument("urls", nargs=-1, required=True, metavar="[FROM] TO")
def copy(urls: tuple[str, ...]) -> None:
    """Copy a database into an empty one, and verify it. FROM is DATABASE_URL if left out. Stop the bot first."""
    from db import transfer
    from db.connect import open_engine

    if len(urls) > 2:
        raise click.UsageError("Give one or two database addresses.")
    with configured() as settings:
        source, target = (open_engine(url) for url in (settings.database_url, *urls)[-2:])
        rows = transfer.copy(source, target)
    click.echo(f"Copied and verified {sum(rows.values()):,} rows. Now set DATABASE_URL to {target.url}")
