"""Running transactions, and telling the rest of the bot what they changed."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from sqlalchemy import Connection

from bot.engine.pacing import Pacer
from bot.engine.subjects import Subject, changed_by
from bot.engine.transaction import Transaction
from db.connect import DatabaseProblem
from db.database import Database

Result = TypeVar("Result")


class Transactions:
    def __init__(self, database: Database, begin: Callable[[Connection, int], Transaction]) -> None:
        """`begin` makes the `Transaction` for a connection and a server's id."""
        self.database = database
        self.pacer = Pacer()
        self._begin = begin
        self.on_commit: list[Callable[[Transaction], None]] = []
        self.on_changed: list[Callable[[Subject], None]] = []
        self.on_outage: list[Callable[[], None]] = []

    async def read(self, guild_id: int, work: Callable[[Transaction], Result]) -> Result:
        return await self.database.read(lambda connection: work(self._begin(connection, guild_id)))

    async def write(self, guild_id: int, work: Callable[[Transaction], Result]) -> Result:
        """Commit the work, and have what it changed redrawn."""
        result, changed = await self.commit(guild_id, work)
        self.show(changed)
        return result

    def show(self, changed: Mapping[str, Subject]) -> None:
        for subject in changed.values():
            for listener in self.on_changed:
                listener(subject)

    async def commit(
        self, guild_id: int, work: Callable[[Transaction], Result]
    ) -> tuple[Result, dict[str, Subject]]:
        """Like `write`, but the caller has the changed subjects redrawn when it suits."""

        def run(connection: Connection) -> tuple[Result, dict[str, Subject], Transaction]:
            tx = self._begin(connection, guild_id)
            return work(tx), changed_by(tx), tx

        try:
            result, changed, tx = await self.database.write(guild_id, run)
        except DatabaseProblem:
            for note_outage in self.on_outage:
                note_outage()
            raise
        for listener in self.on_commit:
            listener(tx)
        return result, changed
