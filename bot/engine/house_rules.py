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
    manager_role: int | None = None
    discord_language: str | None = None
    """The language that following Discord last gave. Messages that answer no interaction need it."""
    stored: dict[str, Any] = {}
    """Everything that was chosen, the features' own settings included."""

    @property
    def spoken(self) -> str:
        return self.language or self.discord_language or ENGLISH

    def allows_games_in(self, channel_id: int | None, parent_id: int | None = None) -> bool:
        """A thread may have games wherever its parent channel may."""
        return not self.channels or channel_id in self.channels or parent_id in self.channels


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
