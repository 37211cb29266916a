"""What keeps a server's settings from working, and how an admin mends it."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import NamedTuple

import discord

from bot.base.i18n import N_, Translator
from bot.engine.house_rules import HouseRules
from bot.features.checkup.house_rules import CheckupNotes
from bot.features.club.house_rules import ClubRules
from bot.features.night.house_rules import NightRules
from bot.transport.permissions import may_open_thread, may_post
from bot.transport.registration import invite_link
from bot.transport.roles import can_give


class Kind(StrEnum):
    NO_CHANNEL = "no channel"
    MAY_NOT_POST = "may not post"
    MAY_NOT_ATTACH = "may not attach"
    NO_ROLE = "no role"
    MAY_NOT_MANAGE_ROLES = "may not manage roles"
    MAY_NOT_GIVE_ROLE = "may not give role"
    NO_TWO_FACTOR = "no two-factor"
    NO_THREADS = "no threads"
    NO_THREADS_THERE = "no threads there"
    NO_EVENTS = "no events"
    MAY_NOT_PING = "may not ping"
    NO_ROLE_TO_PING = "no role to ping"


class Trouble(NamedTuple):
    kind: str
    subject: int = 0
    """The id of the channel or role, if it is about one."""


_ADVICE: dict[str, str] = {
    Kind.NO_CHANNEL: N_("The club's news has no channel. Choose one in `/admin settings`, under **Club**."),
    Kind.MAY_NOT_POST: N_(
        "I may not post the club's news in <#{id}>. Give me View Channel and Send Messages there."
    ),
    Kind.MAY_NOT_ATTACH: N_("The weekly recap has no picture. Give me Attach Files in <#{id}>."),
    Kind.NO_ROLE: N_("The crown role was deleted. Choose another in `/admin settings`, under **Club**."),
    Kind.MAY_NOT_MANAGE_ROLES: N_("The crown cannot move until I have Manage Roles. [Grant it]({link})."),
    Kind.MAY_NOT_GIVE_ROLE: N_(
        "I cannot give the crown, <@&{id}>. In Server Settings › Roles, drag my role above it, "
        "and leave it no powers of a moderator or manager."
    ),
    Kind.NO_TWO_FACTOR: N_(
        "I cannot give or take roles, because this server requires two-factor authentication (2FA) for moderation. "
        "Ask whoever hosts me to turn on 2FA for their Discord account. I try again every hour."
    ),
    Kind.NO_THREADS: N_("Nights stay in the channel until I have Create Public Threads. [Grant it]({link})."),
    Kind.NO_THREADS_THERE: N_(
        "Nights in <#{id}> get no thread. Give me Create Public Threads and Send Messages in Threads there."
    ),
    Kind.NO_EVENTS: N_(
        "The scheduled night is not among the server's events until I have Create Events. [Grant it]({link})."
    ),
    Kind.MAY_NOT_PING: N_(
        "My ping of <@&{id}> reaches nobody. In Server Settings › Roles, allow anyone to @mention that role."
    ),
    Kind.NO_ROLE_TO_PING: N_("The role that I ping was deleted. Choose another in `/admin schedule`."),
}


def find_troubles(guild: discord.Guild, rules: HouseRules, night_channel: int = 0) -> list[Trouble]:
    """Threads are checked for the whole server, in `night_channel`, and wherever they were reported before."""
    reported = (
        subject for kind, subject in CheckupNotes.of(rules).troubles_told if kind == Kind.NO_THREADS_THERE
    )
    with_roles = Trouble(Kind.NO_TWO_FACTOR) if CheckupNotes.of(rules).lacks_two_factor else None
    found = (_with_news(guild, rules), *_with_schedule(guild, rules), _with_crown(guild, rules), with_roles)
    with_threads = (
        _with_threads(guild, {night_channel, *reported}) if NightRules.of(rules).night_threads else []
    )
    return [*filter(None, found), *with_threads]


def _with_news(guild: discord.Guild, rules: HouseRules) -> Trouble | None:
    club = ClubRules.of(rules)
    if not club.has_club_news:
        return None
    channel = guild.get_channel(club.club_channel or 0)
    if channel is None:
        return Trouble(Kind.NO_CHANNEL)
    if not may_post(guild, channel.id):
        return Trouble(Kind.MAY_NOT_POST, channel.id)
    if club.weekly_recap and not channel.permissions_for(guild.me).attach_files:
        return Trouble(Kind.MAY_NOT_ATTACH, channel.id)
    return None


def _with_schedule(guild: discord.Guild, rules: HouseRules) -> Iterator[Trouble]:
    club, may = ClubRules.of(rules), guild.me.guild_permissions
    if club.scheduled_night is None:
        return
    if not may.create_events:
        yield Trouble(Kind.NO_EVENTS)
    if club.night_role is not None:
        role = guild.get_role(club.night_role)
        if role is None:
            yield Trouble(Kind.NO_ROLE_TO_PING, club.night_role)
        elif not (role.mentionable or may.mention_everyone):
            yield Trouble(Kind.MAY_NOT_PING, role.id)


def _with_crown(guild: discord.Guild, rules: HouseRules) -> Trouble | None:
    club = ClubRules.of(rules)
    if club.crown_role is None:
        return None
    if guild.get_role(club.crown_role) is None:
        return Trouble(Kind.NO_ROLE, club.crown_role)
    if not guild.me.guild_permissions.manage_roles:
        return Trouble(Kind.MAY_NOT_MANAGE_ROLES)
    if club.crown_role == rules.manager_role or not can_give(guild, club.crown_role):
        return Trouble(Kind.MAY_NOT_GIVE_ROLE, club.crown_role)
    return None


def _with_threads(guild: discord.Guild, channel_ids: Iterable[int]) -> list[Trouble]:
    if not guild.me.guild_permissions.create_public_threads:
        return [Trouble(Kind.NO_THREADS)]
    channels = filter(None, map(guild.get_channel, sorted(channel_ids)))
    return [Trouble(Kind.NO_THREADS_THERE, each.id) for each in channels if not may_open_thread(each)]


def advice(
    t: Translator, troubles: Iterable[Trouble], guild: discord.Guild, rules: HouseRules, application_id: int
) -> list[str]:
    """The link asks again for what the bot has already, so that following it takes nothing away."""
    has = guild.me.guild_permissions
    link = invite_link(
        application_id,
        manage_roles=has.manage_roles or ClubRules.of(rules).crown_role is not None,
        create_threads=has.create_public_threads or NightRules.of(rules).night_threads,
    )
    return [f"⚠️ {t(_ADVICE[kind], id=subject, link=link)}" for kind, subject in troubles]
