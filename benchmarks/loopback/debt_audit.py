"""Working out who owes a penalty from a replayed game, and what became of it from the clicks that followed."""

from collections.abc import Iterator, Mapping, Sequence

from sqlalchemy import Connection, select

from benchmarks.loopback.reading import Ending, ending_of, is_in_doubt, walks_free
from benchmarks.loopback.records import Interaction
from benchmarks.loopback.replay import Replay
from benchmarks.loopback.result_audit import standings_of
from db import schema
from db.debts import Status
from games.game import Verdict

Debts = tuple[str, ...]
"""The statuses of one loser's debts from one game. A lost double or nothing adds a second."""


def debt_faults(connection: Connection, game: Replay, clicks: Sequence[Interaction]) -> Iterator[str]:
    """With a server's default settings, each loser among people owes one penalty, except in a night's round."""
    table = game.table
    has_stakes = table.game.has_rivals and len(table.people) > 1 and table.event_id is None
    standings = standings_of(game)
    losers = [user_id for user_id, each in standings.items() if has_stakes and each.verdict is Verdict.LOSS]
    debts = connection.execute(
        select(schema.debts).filter_by(guild_id=table.guild_id, contest=table.contest)
    ).all()
    debtors = {row.id: row.user_id for row in debts}
    for user_id in filter(None, (seat.user_id for seat in table.seats)):
        possible: set[Debts] = {(Status.OWED,) if user_id in losers else ()}
        for click in clicks:
            if user_id in losers and _debtor(click, table.contest, losers, debtors) == user_id:
                after = {later for now in possible for later in _after(click, now)}
                if is_in_doubt(click):
                    possible |= after
                elif ending_of(click) is Ending.PLAYED:
                    possible = after
        own = sorted((row for row in debts if row.user_id == user_id), key=lambda row: row.is_second)
        if (stored := tuple(row.status for row in own)) not in possible:
            due = " or ".join(str(list(map(str, each))) for each in possible)
            yield f"table {table.id} has the debts {list(stored)} for {user_id}, and should have {due}"


def _debtor(
    click: Interaction, contest: str, losers: Sequence[int], debtors: Mapping[str, int]
) -> int | None:
    """Whose debt from this contest the click would change."""
    match click.action.split("|"):
        case ["done", about, _] if about == contest:
            return click.member.id
        case ["mercy", about] if about == contest and len(losers) == 1:  # with more, it only asks whom
            return losers[0]
        case ["witness" | "flip", debt_id, _]:
            return debtors.get(debt_id)
    return None


def _after(click: Interaction, now: Debts) -> list[Debts]:
    """What the click may have led to, if it took effect."""
    match click.action.split("|"), now:
        case ["done", *_], (Status.OWED,):
            return [(Status.CLAIMED,)]
        case ["mercy", _], (Status.OWED,):
            return [(Status.LET_OFF,)]
        case ["witness", _, agrees], (Status.CLAIMED,):
            return [(Status.DONE if agrees == "1" else Status.OWED,)]
        case ["flip", *_], (Status.OWED,):
            won, lost = (Status.WON_BACK,), (Status.OWED, Status.OWED)
            if click.shown is None or is_in_doubt(click):
                return [won, lost]
            return [won if walks_free(click.shown) else lost]
    return []
