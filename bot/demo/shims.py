"""Everything that reaches into SimCord's private parts, which is why its version is pinned."""

from collections.abc import Mapping
from typing import Any

import simcord


def settle_quickly() -> None:
    """SimCord otherwise polls every 50 ms to see whether the bot has finished."""
    defaults: Any = simcord.Env._settle_internal.__kwdefaults__
    defaults["idle"] = 0.001


def speak(env: simcord.Env, server: str, members: Mapping[int, str]) -> None:
    """Give interactions a language; SimCord's is always en-US. `members` holds those who differ, by id."""

    def set_locale(event: str, payload: Any) -> None:
        if event == "INTERACTION_CREATE" and "member" in payload:
            payload["guild_locale"] = server
            payload["locale"] = members.get(int(payload["member"]["user"]["id"]), server)

    env.backend.subscribers.insert(0, set_locale)
