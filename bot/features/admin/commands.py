"""`/admin stop`."""

from discord.app_commands import autocomplete, command, describe

from bot.base.i18n import N_, Refusal
from bot.engine import subjects
from bot.engine.subjects import Owner
from bot.engine.table import Closing, TableEnded
from bot.engine.transaction import Transaction
from bot.engine.transcripts import table_code
from bot.features.tables.commands import labels
from bot.transport.authority import log_change, read_as_admin, write_as_admin
from bot.transport.options import suggesting
from bot.transport.request import Request
from bot.transport.router import answered


async def _open_tables(request: Request) -> dict[str, str]:
    return labels(request.t, await read_as_admin(request, subjects.open_owners))


@command(description=N_("End a table with no result and no penalty"))
@describe(table=N_("Which (this channel's, if there is only one)"))
@autocomplete(table=suggesting(_open_tables))
@answered()
async def stop(request: Request, table: str = "") -> None:
    def work(tx: Transaction) -> Owner:
        chosen = subjects.find_owner(tx, table_code(table)) if table else _only_table_here(request, tx)
        if not (chosen.is_open and chosen.channel_id):
            raise TableEnded
        subjects.stop(tx, chosen, Closing.STOPPED)
        log_change(request, tx, "stopped", chosen.id)
        subjects.save(tx, chosen)
        return chosen

    stopped = await write_as_admin(request, work)
    await request.tell(request.t("Table `{table}` is stopped.", table=stopped.id))


def _only_table_here(request: Request, tx: Transaction) -> Owner:
    here = subjects.open_owners(tx, channel_id=request.venue.channel_id)
    found = [each for each in here if not each.is_private]
    if len(found) != 1:
        raise Refusal(
            "This channel has {count} open tables. Pick one with the `table` option.", count=len(found)
        )
    return found[0]
