"""Explaining why a table cannot be checked yet."""

from bot.base.i18n import Refusal
from bot.engine.table import AnyTable


def require_public(table: AnyTable, now: float) -> None:
    if table.seed_is_public(now):
        return
    if table.closes_at is not None:
        raise Refusal("A daily deal stays secret until its day is over.")
    if table.is_open:
        raise Refusal("That table's seed stays secret until the game ends.")
    raise Refusal("That table was not played to its end, so its cards stay secret.")
