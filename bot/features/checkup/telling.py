"""Telling admins of each trouble once. One that is mended and comes back is told again."""

from contextlib import suppress

import discord

from bot.base.i18n import translator
from bot.base.markup import lines, small
from bot.engine.house_rules import HouseRules
from bot.engine.transaction import Transaction
from bot.engine.transactions import Transactions
from bot.features.checkup.house_rules import CheckupNotes
from bot.features.checkup.troubles import Trouble, advice, find_troubles
from bot.features.club.house_rules import ClubRules
from bot.transport.failures import UNDELIVERED
from bot.transport.guilds import Guilds
from bot.transport.permissions import may_post
from bot.ui.parts import Colour, screen
from db.timers import Timer

TIMER = "checkup"


def ask_for_checkup(tx: Transaction, night_channel: int = 0) -> None:
    """Call it when a setting is put to use. `night_channel` is where a night has wanted a thread."""
    tx.schedule(TIMER, str(night_channel), tx.now)


async def check_up(transactions: Transactions, guilds: Guilds, timer: Timer) -> None:
    guild, night_channel = guilds.get(timer.guild_id), int(timer.subject)
    if guild is None or guild.unavailable:
        await transactions.write(timer.guild_id, lambda tx: tx.cancel(TIMER, timer.subject))
        return
    rules = await transactions.read(guild.id, lambda tx: tx.rules)
    found = find_troubles(guild, rules, night_channel)
    channel_id = _where_admins_look(guild, rules, night_channel)

    def note(tx: Transaction) -> list[Trouble]:
        """With nowhere to say it, a trouble stays untold. `/admin settings` shows it all the same."""
        tx.cancel(TIMER, timer.subject)
        told = CheckupNotes.of(tx.rules).troubles_told
        now_told = tuple(trouble for trouble in found if channel_id or trouble in told)
        if now_told != told:
            tx.amend(troubles_told=now_told)
        return [trouble for trouble in now_told if trouble not in told]

    if (news := await transactions.write(guild.id, note)) and channel_id:
        t = translator(rules.spoken)
        shown = screen(
            lines(f"**{t('For admins')}**", *advice(t, news, guild, rules, guilds.application_id)),
            small(t("Everything else goes on as usual. I say this only once.")),
            colour=Colour.OVER,
        )
        with suppress(*UNDELIVERED):
            await guilds.channel(guild.id, channel_id).send(shown)


def _where_admins_look(guild: discord.Guild, rules: HouseRules, night_channel: int) -> int | None:
    """The bot sends no direct messages. A Community server has a channel for notices to its moderators."""
    official = (each.id for each in (guild.public_updates_channel, guild.system_channel) if each)
    candidates = (*official, ClubRules.of(rules).club_channel, night_channel, *rules.channels)
    return next((each for each in candidates if may_post(guild, each)), None)
