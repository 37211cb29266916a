"""Telling Discord about the commands, in every language, and only when they have changed."""

import hashlib
import json
import logging
from collections.abc import Sequence

import discord
from discord import app_commands

from bot.base.i18n import ENGLISH, N_, language_for, out_of_date, translator
from bot.transport.exchange import Interaction
from bot.transport.feature import Feature
from bot.transport.request import Request
from bot.transport.router import router_of
from db import installation
from db.database import Database

log = logging.getLogger(__name__)

LEAST_PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, embed_links=True, attach_files=True, send_messages_in_threads=True
)
_Place = app_commands.TranslationContextLocation


def invite_link(application_id: int, *, manage_roles: bool = False, create_threads: bool = False) -> str:
    extra = discord.Permissions(
        create_events=True, manage_roles=manage_roles, create_public_threads=create_threads
    )
    return discord.utils.oauth_url(application_id, permissions=LEAST_PERMISSIONS | extra, scopes=["bot"])


class CatalogTranslator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        language = language_for(locale.value)
        if language == ENGLISH:
            return None
        if context.location in (_Place.command_name, _Place.group_name):
            return translator(language).command(string.message)
        return translator(language).template(string.extras.get("with_hint", string.message))


class Tree(app_commands.CommandTree[discord.Client]):
    def __init__(self, client: discord.Client, features: Sequence[Feature]) -> None:
        super().__init__(
            client,
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        # It has no default permissions, because they would hide the command from the manager role.
        admin = app_commands.Group(
            name="admin", description=N_("Settings and penalties, for this server's admins")
        )
        for feature in features:
            for command in feature.commands:
                self.add_command(command)
            for command in feature.admin_commands:
                admin.add_command(command)
        self.add_command(admin)

    async def on_error(self, interaction: Interaction, error: app_commands.AppCommandError, /) -> None:
        """Reached only when a command could not be called: Discord holds an older version of it."""
        log.warning("A command did not match: %s", error)

        async def refuse(request: Request) -> None:
            raise out_of_date()

        if interaction.type is discord.InteractionType.application_command:
            router = router_of(interaction)
            await router.serve(router.request(interaction), refuse)


async def register_commands(tree: Tree, database: Database) -> None:
    catalogs = CatalogTranslator()
    await tree.set_translator(catalogs)
    payload = [await command.get_translated_payload(tree, catalogs) for command in tree.get_commands()]
    fingerprint = hashlib.sha256(json.dumps(payload, sort_keys=True).encode()).hexdigest()
    name = f"commands of {tree.client.application_id}"
    if await database.read(lambda connection: installation.note(connection, name)) == fingerprint:
        return
    try:
        await tree.sync()
    except (discord.HTTPException, discord.RateLimited) as error:
        log.warning("Could not register the commands; trying again at the next start: %s", error)
        return
    await database.write(0, lambda connection: installation.write_note(connection, name, fingerprint))
    log.info("Registered %d commands", len(payload))
