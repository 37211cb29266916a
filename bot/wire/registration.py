"""Telling Discord about the commands, in every language, and only when they have changed."""

import hashlib
import json
import logging
from typing import TYPE_CHECKING

import discord
from discord import app_commands

from bot.wire.request import Interaction, Request
from bot.wire.router import serve
from bot.words import ENGLISH, Refusal, language_for, words
from db import installation

if TYPE_CHECKING:
    from bot.app import Cardnight

log = logging.getLogger(__name__)

LEAST_PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, embed_links=True, attach_files=True, send_messages_in_threads=True
)
_Place = app_commands.TranslationContextLocation


def invite_link(application_id: int, *, manage_roles: bool = False) -> str:
    permissions = LEAST_PERMISSIONS | discord.Permissions(manage_roles=manage_roles)
    return discord.utils.oauth_url(application_id, permissions=permissions, scopes=["bot"])


class CatalogTranslator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        """Commands keep their English names, so that the help and the manual hold in every language."""
        language = language_for(locale.value)
        if language == ENGLISH or context.location in (_Place.command_name, _Place.group_name):
            return None
        return words(language).template(string.message)


class Tree(app_commands.CommandTree["Cardnight"]):
    async def on_error(self, interaction: Interaction, error: app_commands.AppCommandError, /) -> None:
        """Reached only when a command could not be called: Discord holds an older version of it."""
        log.warning("A command did not match: %s", error)

        async def refuse(request: Request) -> None:
            raise Refusal("That control is out of date. Run the command again.")

        if interaction.type is discord.InteractionType.application_command:
            await serve(Request(interaction), refuse)


async def register_commands(bot: "Cardnight") -> None:
    translator = CatalogTranslator()
    await bot.tree.set_translator(translator)
    payload = [
        await command.get_translated_payload(bot.tree, translator) for command in bot.tree.get_commands()
    ]
    fingerprint = hashlib.sha256(json.dumps(payload, sort_keys=True).encode()).hexdigest()
    name = f"commands of {bot.application_id}"
    if await bot.database.read(lambda connection: installation.note(connection, name)) == fingerprint:
        return
    try:
        await bot.tree.sync()
    except (discord.HTTPException, discord.RateLimited) as error:
        log.warning("Could not register the commands; trying again at the next start: %s", error)
        return
    await bot.database.write(0, lambda connection: installation.write_note(connection, name, fingerprint))
    log.info("Registered %d commands", len(payload))
