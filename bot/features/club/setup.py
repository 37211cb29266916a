"""`/admin setup`, and the same card as the bot's greeting."""

from collections.abc import Callable
from contextlib import suppress
from typing import Annotated

import discord
from discord.app_commands import command

from bot.base.i18n import LANGUAGES, N_, Refusal, language_for, translator
from bot.engine import lobby, store
from bot.engine.house_rules import HouseRules
from bot.engine.lobby import Venue
from bot.engine.table import AnyTable
from bot.engine.transaction import Transaction
from bot.engine.transactions import Transactions
from bot.features.admin.saving import require_postable, save_setting, save_zone
from bot.features.admin.zone_screens import ZoneControls, zone_modal
from bot.features.club.house_rules import ClubRules
from bot.features.club.play_panel import play_screen
from bot.features.club.setup_screen import setup_screen
from bot.features.games.opening import chosen_options
from bot.features.games.registry import PRESENTERS
from bot.features.penalties.house_rules import PenaltyRules
from bot.features.penalties.packs import PACKS
from bot.features.tables.screens import link_to
from bot.transport.authority import read_as_admin, write_as_admin
from bot.transport.failures import UNDELIVERED
from bot.transport.guilds import Guilds
from bot.transport.permissions import may_post
from bot.transport.request import Request
from bot.transport.router import Controls, answered
from bot.ui.parts import Screen, action

ZONE_CONTROLS = ZoneControls(
    action("setup ask zone"), action("setup zone", ""), "setup zone", action("setup")
)

controls = Controls()


async def greet(transactions: Transactions, guilds: Guilds, guild: discord.Guild) -> None:
    """Post the card in a channel that the server keeps for notices, the first time that the bot joins."""
    official = (guild.system_channel, guild.public_updates_channel)
    channel = next((each for each in official if each and may_post(guild, each.id)), None)
    if channel is None:
        return

    def first_time(tx: Transaction) -> HouseRules | None:
        if ClubRules.of(tx.rules).greeted:
            return None
        language = language_for(guild.preferred_locale.value)
        return tx.amend(greeted=True, discord_language=language)

    if rules := await transactions.write(guild.id, first_time):
        with suppress(*UNDELIVERED):
            await guilds.channel(guild.id, channel.id).send(setup_screen(translator(rules.spoken), rules))


@command(name="setup", description=N_("Set this server up from one card, and start a first game"))
@answered()
async def setup_command(request: Request) -> None:
    await request.tell(setup_screen(request.t, await read_as_admin(request, lambda tx: tx.rules)))


@controls.handle("setup")
async def show_card(request: Request) -> None:
    await _redraw(request, await read_as_admin(request, lambda tx: tx.rules))


@controls.handle("setup language")
async def choose_language(request: Request, language: Annotated[str, LANGUAGES]) -> None:
    await _change(request, lambda tx: save_setting(request, tx, "language", language, language))


@controls.handle("setup pack")
async def switch_pack(request: Request, pack: Annotated[str, PACKS], on: int) -> None:
    def save(tx: Transaction) -> HouseRules:
        packs = [name for name in PACKS if (on if name == pack else name in PenaltyRules.of(tx.rules).packs)]
        return save_setting(request, tx, "packs", packs, " ".join(packs))

    await _change(request, save)


@controls.handle("setup channel")
async def choose_channel(request: Request) -> None:
    channels = [int(value) for value in request.values if value.isdecimal()]

    def save(tx: Transaction) -> HouseRules:
        if len(channels) == 1:
            require_postable(request, channels[0])
        return save_setting(request, tx, "channels", channels, " ".join(map(str, channels)))

    await _change(request, save)


@controls.handle("setup ask zone")
async def ask_for_zone(request: Request) -> None:
    await request.ask(zone_modal(request.t, await read_as_admin(request, lambda tx: tx.rules), ZONE_CONTROLS))


@controls.handle("setup zone")
async def choose_zone(request: Request, menu: str) -> None:
    """`menu` only keeps the ids of one screen's menus apart."""
    saved = await save_zone(request, ZONE_CONTROLS)
    await (request.update(saved) if isinstance(saved, Screen) else _redraw(request, saved))


@controls.handle("setup game")
async def start_first_game(request: Request) -> None:
    """A lobby of the first game that is on, in a channel where games are played."""

    def work(tx: Transaction) -> AnyTable:
        games = (each for name, each in PRESENTERS.items() if name not in tx.rules.games_off)
        presenter = next((each for each in games if each.game.has_rivals), None)
        if presenter is None:
            raise Refusal(
                "That game is switched off in this server. An admin can change it in `/admin settings`."
            )
        options, level = chosen_options(tx.rules, presenter, {})
        venue = _venue_for_games(request, tx.rules)
        return store.save(
            tx, lobby.open_table(tx, presenter.game, options, request.person, venue, level=level)
        )

    table = await write_as_admin(request, work)
    if table.channel_id == request.venue.channel_id:
        await request.messages.post(request, table)
    else:
        await request.tell(request.t("Your table is ready: [go to it]({link}).", link=link_to(table)))


@controls.handle("play panel")
async def post_play_panel(request: Request) -> None:
    def look(tx: Transaction) -> tuple[Venue, Screen]:
        return _venue_for_games(request, tx.rules), play_screen(request.server_translator(tx), tx.rules)

    venue, panel = await read_as_admin(request, look)
    if venue == request.venue:
        message_id = (await request.post(panel)).message_id
    else:
        message_id = await request.guilds.channel(request.guild_id, venue.channel_id).send(panel)
    link = f"https://discord.com/channels/{request.guild_id}/{venue.channel_id}/{message_id}"
    await request.tell(
        request.t(
            "📌 Now pin [the panel]({link}): hold or right-click it, and choose Pin Message.", link=link
        )
    )


def _venue_for_games(request: Request, rules: HouseRules) -> Venue:
    """Here if games are allowed here, or else the first allowed channel that the bot may post in."""
    here = request.venue
    if rules.allows_games_in(here.channel_id, here.parent_id):
        return here
    channel_id = next((each for each in rules.channels if may_post(request.guild, each)), rules.channels[0])
    return Venue(require_postable(request, channel_id), None, here.discord_language)


async def _change(request: Request, save: Callable[[Transaction], HouseRules]) -> None:
    await _redraw(request, await write_as_admin(request, save))


async def _redraw(request: Request, rules: HouseRules) -> None:
    t = request.t if request.is_on_private_message else translator(rules.spoken)
    await request.update(setup_screen(t, rules))
