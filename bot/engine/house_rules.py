"""What a server's admins have chosen."""

from collections.abc import Mapping
from typing import Any, Self

import msgspec
from sqlalchemy import Connection

from bot.base.i18n import ENGLISH
from db import servers
from db.statements import Shards

TURN_SECONDS = (20, 30, 45, 60, 90, 120, 300, 600)


class HouseRules(msgspec.Struct, frozen=True):
    """The settings that hold for the whole bot."""

    language: str | None = None
    """None follows Discord: a Community server's language, or else that of the member who is being answered."""
    time_zone: str = "UTC"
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
    discord_language: str | None = None
    """The language that following Discord last gave. Messages that answer no interaction need it."""
    greeted: bool = False
    stored: dict[str, Any] = {}
    """Everything that was chosen, the features' own settings included."""

    def in_channel(self, channel_id: int | None) -> "HouseRules":
        """These rules, with the packs that hold in that channel."""
        packs = self.channel_packs.get(channel_id or 0)
        return self if packs is None else msgspec.structs.replace(self, packs=packs)

    @property
    def spoken(self) -> str:
        return self.language or self.discord_language or ENGLISH


class FeatureRules(msgspec.Struct, frozen=True):
    """A feature's own settings. It subclasses this in its `house_rules.py`, with a default for each field.

    All features' settings are stored side by side under their fields' names, so no two may share a name.
    """

    @classmethod
    def of(cls, rules: HouseRules) -> Self:
        return msgspec.convert(rules.stored, cls, str_keys=True)


def rules_from(stored: Mapping[str, Any]) -> HouseRules:
    return msgspec.convert({**stored, "stored": stored}, HouseRules, str_keys=True)


def house_rules(connection: Connection, guild_id: int) -> HouseRules:
    return rules_from(msgspec.json.decode(servers.settings(connection, guild_id) or "{}"))


def all_house_rules(connection: Connection, shards: Shards) -> dict[int, HouseRules]:
    """By the server's id."""
    stored = servers.all_settings(connection, shards)
    return {guild_id: rules_from(msgspec.json.decode(document)) for guild_id, document in stored.items()}


def amend(connection: Connection, guild_id: int, **changes: object) -> HouseRules:
    """Only what was chosen is stored, so every other setting follows its default."""
    chosen = house_rules(connection, guild_id).stored | changes
    servers.save_settings(connection, guild_id, msgspec.json.encode(chosen).decode())
    return rules_from(chosen)
