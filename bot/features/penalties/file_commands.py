"""`/admin penalty import` and `export`."""

import discord
import msgspec
from discord.app_commands import describe

from bot.base.clock import HOUR
from bot.base.i18n import N_, Refusal
from bot.engine.transaction import Transaction, new_code
from bot.engine.transactions import Transactions
from bot.features.penalties import columns, listing
from bot.features.penalties.entries import MOST_ENTRIES, Entry
from bot.features.penalties.importing import LARGEST_FILE, read_penalties
from bot.features.penalties.list_commands import invite_if_needed, penalty, require_assignable
from bot.features.penalties.list_screens import imported_screen, preview_screen
from bot.transport.authority import log_change, read_as_admin, write_as_admin
from bot.transport.guilds import Guilds
from bot.transport.options import download
from bot.transport.request import Request
from bot.transport.router import Controls, answered
from bot.ui.parts import Download, Screen, screen
from db import penalties
from db.timers import Timer

IMPORT_TIMER = "drop import"

controls = Controls()


def _own_entries(tx: Transaction) -> list[Entry]:
    return listing.own_entries(tx.connection, tx.guild_id)


@penalty.command(name="import", description=N_("Bring in penalties from a spreadsheet or a plain list"))
@describe(file=N_("xlsx, CSV or text, one penalty a row, up to 1 MB. You see a preview first"))
@answered()
async def import_command(request: Request, file: discord.Attachment) -> None:
    known = frozenset(entry.likeness for entry in await read_as_admin(request, _own_entries))
    reading = await request.work_on_file(read_penalties, await download(file, LARGEST_FILE), known)
    if (total := len(known) + len(reading.entries)) > MOST_ENTRIES:
        raise listing.too_many(total)

    def hold(tx: Transaction) -> str:
        for entry in [entry for entry in reading.entries if entry.role_id]:
            try:
                require_assignable(request, tx, entry.role_id or 0)
            except Refusal as fault:
                reading.entries.remove(entry)
                reading.faults.append((reading.role_rows[entry.likeness], fault))
        import_id = new_code()
        penalties.hold_import(
            tx.connection, tx.guild_id, import_id, msgspec.json.encode(reading.entries).decode()
        )
        tx.schedule(IMPORT_TIMER, import_id, tx.now + HOUR)
        return import_id

    import_id = await write_as_admin(request, hold)
    await request.tell(preview_screen(request.t, reading, import_id))


@controls.handle("import")
async def confirm_import(request: Request, import_id: str) -> None:
    def work(tx: Transaction) -> Screen:
        document = penalties.held_import(tx.connection, tx.guild_id, import_id)
        if document is None:
            raise Refusal("That preview was used, or has expired. Import the file again.")
        entries = msgspec.json.decode(document, type=list[Entry])
        for role_id in {entry.role_id for entry in entries if entry.role_id}:
            require_assignable(request, tx, role_id)
        added = listing.add(tx, entries)
        _drop(tx, import_id)
        log_change(request, tx, "imported", len(added))
        return imported_screen(request.t, len(added), bool(tx.rules.packs), invite_if_needed(request, added))

    await request.show(await write_as_admin(request, work))


async def drop_import(transactions: Transactions, guilds: Guilds, timer: Timer) -> None:
    await transactions.write(timer.guild_id, lambda tx: _drop(tx, timer.subject))


def _drop(tx: Transaction, import_id: str) -> None:
    penalties.drop_import(tx.connection, tx.guild_id, import_id)
    tx.cancel(IMPORT_TIMER, import_id)


@penalty.command(description=N_("This server's own penalties, as a file that can be imported"))
@answered()
async def export(request: Request) -> None:
    entries = await read_as_admin(request, _own_entries)
    note = request.t.plural(
        "{count} penalty of your own. Add rows, and import it again.",
        "{count} penalties of your own. Add rows, and import it again.",
        len(entries),
    )
    await request.tell(screen(note, Download("penalties.csv", columns.export(entries))))
