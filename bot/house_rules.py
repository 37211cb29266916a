"""What a server's admins have chosen."""

import msgspec
from sqlalchemy import Connection

from bot.words import ENGLISH
from db import servers

TURN_SECONDS = (20, 30, 45, 60, 90, 120, 300, 600)
EXPIRY_DAYS = (1, 3, 7, 14, 30)
USUAL_DEFAULTS = {
    "highlow.mode": "round",
    "niuniu.mode": "showdown",
    "niuniu.rules": "classic",
    "doudizhu.level": "hard",
}


class HouseRules(msgspec.Struct, frozen=True):
    language: str | None = None
    """None follows the server's language in Discord."""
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
    entries_off: tuple[str, ...] = ()
    manager_role: int | None = None
    daily_channel: int | None = None
    daily_penalty: bool = False

    discord_language: str = ENGLISH
    """As last seen, for messages that nobody asked for."""
    greeted: bool = False

    @property
    def spoken(self) -> str:
        return self.language or self.discord_language

    def default_of(self, option: str) -> str:
        return self.defaults.get(option, USUAL_DEFAULTS[option])

    def defaults_for(self, game: str) -> dict[str, object]:
        ours = (option for option in USUAL_DEFAULTS if option.startswith(f"{game}."))
        return {option.partition(".")[2]: self.default_of(option) for option in ours}


def house_rules(connection: Connection, guild_id: int) -> HouseRules:
    document = servers.settings(connection, guild_id)
    return msgspec.json.decode(document, type=HouseRules) if document else HouseRules()


def amend(connection: Connection, guild_id: int, **changes: object) -> HouseRules:
    rules = msgspec.structs.replace(house_rules(connection, guild_id), **changes)
    servers.save_settings(connection, guild_id, msgspec.json.encode(rules).decode())
    return rules
