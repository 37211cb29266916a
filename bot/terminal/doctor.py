"""`cardnight doctor`. It changes nothing."""

import asyncio
from collections.abc import Iterator

import discord

from bot.settings import BadSettings, load_settings
from bot.terminal.advice import HOW_TO_GET_A_TOKEN, where_the_token_belongs
from bot.terminal.database import examine_database
from bot.terminal.findings import Finding, Verdict
from bot.transport import proxy
from bot.transport.failures import UNDELIVERED
from bot.transport.registration import LEAST_PERMISSIONS, invite_link
from db.connect import DatabaseProblem

_PATIENCE_SECONDS = 15


def examine() -> Iterator[Finding]:
    try:
        settings = load_settings()
    except BadSettings as error:
        yield Finding("settings", Verdict.FAIL, str(error))
        return
    yield Finding("settings", Verdict.OK, "all valid")
    try:
        yield Finding("database", Verdict.OK, examine_database(settings.database_url))
    except DatabaseProblem as error:
        yield Finding("database", Verdict.FAIL, str(error))
    if proxy.wanted_proxy(settings) != proxy.usable_proxy(settings):
        yield Finding("proxy", Verdict.WARN, proxy.UNUSABLE)
    yield from asyncio.run(_discord(settings.discord_token.get_secret_value(), proxy.usable_proxy(settings)))


async def _discord(token: str, through: str | None) -> list[Finding]:
    """Asks over HTTP alone, so it spends none of the day's logins to the gateway."""
    if not token:
        return [Finding("token", Verdict.FAIL, f"there is none.\n{where_the_token_belongs()}")]
    try:
        async with (
            discord.Client(intents=discord.Intents.none(), proxy=through) as client,
            asyncio.timeout(_PATIENCE_SECONDS),
        ):
            await client.login(token)
            application = await client.application_info()
    except discord.LoginFailure:
        return [Finding("token", Verdict.FAIL, f"Discord does not accept it.\n{HOW_TO_GET_A_TOKEN}")]
    except UNDELIVERED as error:
        return [Finding("proxy" if through else "token", Verdict.FAIL, _unreachable(error, through))]
    if application.interactions_endpoint_url:
        note = "clicks go to an Interactions Endpoint URL. Clear it in the developer portal."
        return [Finding("token", Verdict.FAIL, note)]
    return [
        *([Finding("proxy", Verdict.OK, "Discord answers through HTTPS_PROXY")] if through else []),
        Finding(
            "token", Verdict.OK, f"belongs to {application.name}. Invite it: {invite_link(application.id)}"
        ),
        _install_settings(application),
    ]


def _unreachable(error: Exception, through: str | None) -> str:
    cause = proxy.cause_of(error)
    if through:
        return (
            f"cannot reach Discord through it ({cause}). Check HTTPS_PROXY's host, port, user and password."
        )
    return f"cannot reach Discord ({cause}). Check the network and firewall. Behind a proxy, set HTTPS_PROXY."


def _install_settings(application: discord.AppInfo) -> Finding:
    """They decide what Discord's own Add App button does. The invite link does not depend on them."""
    if application.bot_require_code_grant:
        note = "the invite link will fail. In the developer portal, under Bot, switch off OAuth2 Code Grant."
        return Finding("install", Verdict.WARN, note)
    config = application.guild_integration_config
    defaults = (config and config.oauth2_install_params) or application.install_params
    if defaults is None or application.custom_install_url:
        return Finding("install", Verdict.OK, "Discord offers no install link of its own")
    where = "In the developer portal, under Installation and Guild Install, add"
    if "bot" not in defaults.scopes:
        note = (
            "Add App installs the commands without the bot, which then cannot give roles or post daily results. "
            f"{where} the scope bot."
        )
        return Finding("install", Verdict.WARN, note)
    lacking = [name for name, is_set in LEAST_PERMISSIONS & ~defaults.permissions if is_set]
    if lacking and not defaults.permissions.administrator:
        names = ", ".join(
            name.replace("read_messages", "view_channels").replace("_", " ") for name in lacking
        )
        return Finding("install", Verdict.WARN, f"Add App leaves out permissions. {where}: {names}.")
    return Finding("install", Verdict.OK, "Add App adds the bot, with the permissions that it needs")
