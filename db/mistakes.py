"""How many mistakes a review marked. The count is kept on the game's result, so it is voided and erased with it."""

from sqlalchemy import Connection, select, update

from db.schema import results
from db.statements import matching


def note(connection: Connection, guild_id: int, contest: str, user_id: int, count: int) -> None:
    whose = matching(results, guild_id=guild_id, contest=contest, user_id=user_id)
    connection.execute(update(results).where(whose).values(mistakes=count))


def by_game(connection: Connection, guild_id: int, user_id: int, limit: int) -> dict[str, list[int]]:
    """The counts of the member's latest reviewed games, oldest first."""
    whose = matching(results, guild_id=guild_id, user_id=user_id)
    query = select(results.c.game, results.c.mistakes).where(whose, results.c.mistakes.is_not(None))
    counts: dict[str, list[int]] = {}
    for game, count in connection.execute(query.order_by(results.c.at.desc()).limit(limit)):
        counts.setdefault(game, []).insert(0, count)
    return counts
