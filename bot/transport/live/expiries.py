"""Acting when interaction tokens expire. All last equally long, so one alarm serves them all, in order."""

from collections import OrderedDict
from typing import Protocol

from bot.transport import discord_clock


class Expiring(Protocol):
    def expire(self) -> None: ...


class Expiries:
    def __init__(self) -> None:
        self._watched: OrderedDict[Expiring, float] = OrderedDict()
        self._is_set = False

    def watch(self, holder: Expiring, expires_at: float) -> None:
        self._watched[holder] = expires_at
        if not self._is_set:
            self._set_alarm(expires_at)

    def forget(self, holder: Expiring) -> None:
        self._watched.pop(holder, None)

    def _set_alarm(self, at: float) -> None:
        self._is_set = True
        discord_clock.after(max(at - discord_clock.now(), 0), lambda: self._ring(at))

    def _ring(self, due: float) -> None:
        self._is_set = False
        while self._watched:
            holder, expires_at = next(iter(self._watched.items()))
            if expires_at > max(due, discord_clock.now()):
                self._set_alarm(expires_at)
                return
            self.forget(holder)
            holder.expire()
