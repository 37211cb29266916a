"""`cardnight doctor`. It changes nothing."""

import asyncio
import os
from collections.abc import Iterator
from typing import NamedTuple

import discord
from sqlalchemy import exc

from bot.settings import BadSettings, Settings, load_settings
from bot.terminal.advice import HOW_TO_GET_A_TOKEN
from bot.transport.failures import UNDELIVERED
from bot.transport.registration import invite_link
from db.connect import DatabaseProblem, cause_of, open_engine
from db.migrate import REVISIONS, stored_revision
from db.transfer import sqlite_file

_PATIENCE_SECONDS = 15


class Finding(NamedTuple):
    subject: str
    is_well: bool
    note: str


def examine() -> Iterator[Finding]:
    try:
        settings = load_settings()
    except BadSettings as error:
        yield Finding("settings", False, str(error))
        return
    yield Finding("settings", True, "all valid")
    try:
        yield Finding("database", True, _database(settings))
    except DatabaseProblem as error:
        yield Finding("database", False, str(error))
    yield Finding("token", *asyncio.run(_token(settings.discord_token.get_secret_value())))


def _database(settings: Settings) -> str:
    engine = open_engine(settings.database_url)
    file = sqlite_file(engine)
    if file and not os.access(file.resolve().parent, os.W_OK):
        raise DatabaseProblem(
            f"cannot write in {file.resolve().parent}. Create that folder, or change DATABASE_URL."
        )
    if file and not file.exists():
        return f"{file.resolve()} will be created at the first start"
    try:
        with engine.connect() as connection:
            revision = stored_revision(connection)
            damage = connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() if file else "ok"
    except exc.DBAPIError as error:
        cure = "Restore a backup" if file else "Start the server, and check the host, user and password"
        raise DatabaseProblem(f"{engine.url}: {cause_of(error)}. {cure}, or change DATABASE_URL.") from error
    if damage != "ok":
        raise DatabaseProblem(f"{file} is damaged ({damage}). Restore a backup.")
    return f"{engine.url} " + (
        "is up to date" if revision == REVISIONS[-1] else "will be migrated at the next start"
    )


async def _token(token: str) -> tuple[bool, str]:
    """Asks over HTTP alone, so it spends none of the day's logins to the gateway."""
    if not token:
        return False, f"there is none.\n{HOW_TO_GET_A_TOKEN}"
    try:
        async with (
            discord.Client(intents=discord.Intents.none()) as client,
            asyncio.timeout(_PATIENCE_SECONDS),
        ):
            await client.login(token)
            application = await client.application_info()
    except discord.LoginFailure:
        return False, f"Discord does not accept it.\n{HOW_TO_GET_A_TOKEN}"
    except UNDELIVERED as error:
        return False, f"cannot reach Discord ({error!r}). Check this machine's network, proxy and firewall."
    if application.interactions_endpoint_url:
        return False, "clicks go to an Interactions Endpoint URL. Clear it in the developer portal."
    return True, f"belongs to {application.name}. Invite it: {invite_link(application.id)}"
