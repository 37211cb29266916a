"""What a server's admins have chosen."""

from typing import NamedTuple

import msgspec
from sqlalchemy import Connection

from bot.base.i18n import ENGLISH
from db import servers
from db.statements import Shards

TURN_SECONDS = (20, 30, 45, 60, 90, 120, 300, 600)
EXPIRY_DAYS = (1, 3, 7, 14, 30)
ON_OFF_RULES = (
    "penalties",
    "daily_penalty",
    "typed_forfeits",
    "night_threads",
    "weekly_recap",
    "monthly_seasons",
)
"""The house rules that an admin switches on or off."""


class WeeklyTime(NamedTuple):
    """By the clocks of the server's time zone."""

    weekday: int
    """Monday is 0."""
    hour: int
    minute: int


class HouseRules(msgspec.Struct, frozen=True):
    language: str | None = None
    """None follows Discord: a Community server's language, or else that of the member who is being answered."""
    time_zone: str = "UTC"
    typed_offset: str | None = None
    """Such as `UTC+5:30`, if the zone was chosen by its offset. It is shown in place of the zone's name."""
    turn_seconds: int = 60
    games_off: tuple[str, ...] = ()
    channels: tuple[int, ...] = ()
    """Where games may start; anywhere, if empty."""
    defaults: dict[str, str] = {}
    """Options that a command leaves out, by names such as `highlow.mode`."""
    penalties: bool = True
    expiry_days: int = 7
    packs: tuple[str, ...] = ("chat",)
    channel_packs: dict[int, tuple[str, ...]] = {}
    """The packs of each channel that has its own choice, in place of `packs`."""
    entries_off: tuple[str, ...] = ()
    typed_forfeits: bool = True
    """Whether a host may type a penalty of their own."""
    manager_role: int | None = None
    daily_channel: int | None = None
    daily_penalty: bool = False
    night_threads: bool = False
    club_channel: int | None = None
    """Where the weekly night, the recap and a monthly season's champion are announced."""
    weekly_night: WeeklyTime | None = None
    weekly_recap: bool = False
    monthly_seasons: bool = False
    crown_role: int | None = None

    discord_language: str | None = None
    """The language that following Discord last gave. Messages that answer no interaction need it."""
    greeted: bool = False
    lacks_two_factor: bool = False
    """Discord refused the last change of a role, because the bot's owner has no two-factor authentication."""
    announced_night: float | None = None
    """The moment that the latest announcement of the weekly night named."""
    troubles_told: tuple[tuple[str, int], ...] = ()
    """What the admins have been told is missing, each as its kind and the id of its channel or role."""

    @property
    def has_club_news(self) -> bool:
        return bool(self.weekly_night or self.weekly_recap or self.monthly_seasons)

    def in_channel(self, channel_id: int | None) -> "HouseRules":
        """These rules, with the packs that hold in that channel."""
        packs = self.channel_packs.get(channel_id or 0)
        return self if packs is None else msgspec.structs.replace(self, packs=packs)

    @property
    def spoken(self) -> str:
        return self.language or self.discord_language or ENGLISH


def house_rules(connection: Connection, guild_id: int) -> HouseRules:
    document = servers.settings(connection, guild_id)
    return msgspec.json.decode(document, type=HouseRules) if document else HouseRules()


def all_house_rules(connection: Connection, shards: Shards) -> dict[int, HouseRules]:
    """By the server's id."""
    stored = servers.all_settings(connection, shards)
    return {guild_id: msgspec.json.decode(document, type=HouseRules) for guild_id, document in stored.items()}


def amend(connection: Connection, guild_id: int, **changes: object) -> HouseRules:
    """Only what was chosen is stored, and a setting that this version does not know is kept."""
    chosen = msgspec.json.decode(servers.settings(connection, guild_id) or "{}") | changes
    servers.save_settings(connection, guild_id, msgspec.json.encode(chosen).decode())
    return msgspec.convert(chosen, HouseRules, str_keys=True)
