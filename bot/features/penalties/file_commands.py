"""`/admin penalty import` and `export`."""

from collections.abc import Callable
from dataclasses import replace
from typing import Annotated, NamedTuple

import discord
import msgspec
from discord.app_commands import describe

from bot.base.i18n import N_, Refusal
from bot.engine.transaction import Transaction, new_code
from bot.features.penalties import columns, holding, listing
from bot.features.penalties.entries import MOST_ENTRIES, Entry, Severity
from bot.features.penalties.house_rules import PenaltyRules
from bot.features.penalties.import_screens import imported_screen, preview_screen
from bot.features.penalties.importing import LARGEST_FILE, NO_COLUMN, Answers, read_penalties
from bot.features.penalties.list_commands import invite_if_needed, penalty, require_assignable
from bot.transport.authority import log_change, read_as_admin, write_as_admin
from bot.transport.options import download
from bot.transport.request import Request
from bot.transport.router import Controls, answered
from bot.ui.parts import Download, Screen, screen

_FILE = "|file"
"""After an import's id, this makes the key of its `HeldFile`. No control can name that key, because of the bar."""

controls = Controls()


class HeldFile(NamedTuple):
    """Kept beside a preview that asks a question, so that it can be read again with the answer."""

    data: bytes
    name: str
    answers: Answers


def _own_entries(tx: Transaction) -> list[Entry]:
    return listing.own_entries(tx.connection, tx.guild_id)


def _known(tx: Transaction) -> dict[str, Entry]:
    return {entry.likeness: entry for entry in _own_entries(tx)}


@penalty.command(name="import", description=N_("Bring in penalties from a spreadsheet or a plain list"))
@describe(file=N_("xlsx, CSV, text, JSON or YAML, up to 1 MB. You see a preview first"))
@answered()
async def import_command(request: Request, file: discord.Attachment) -> None:
    known = await read_as_admin(request, _known)
    await _preview(request, HeldFile(await download(file, LARGEST_FILE), file.filename, Answers()), known)


@controls.handle("import sheet")
async def choose_sheet(request: Request, import_id: str) -> None:
    await _read_again(request, import_id, lambda _: Answers(sheet=request.value))


@controls.handle("import text")
async def choose_text_columns(request: Request, import_id: str, were_lines: int) -> None:
    chosen = _numbers(request)
    if NO_COLUMN in chosen and len(chosen) > 1:  # whole lines exclude columns, so the newer tick is meant
        chosen = chosen[1:] if were_lines else chosen[:1]
    await _read_again(request, import_id, lambda old: replace(old, text_columns=chosen))


@controls.handle("import severity column")
async def choose_severity_column(request: Request, import_id: str) -> None:
    column = max(_numbers(request), default=NO_COLUMN)
    await _read_again(request, import_id, lambda old: replace(old, severity_column=column))


@controls.handle("import headings")
async def choose_headings(request: Request, import_id: str) -> None:
    await _read_again(request, import_id, lambda old: replace(old, headings=_numbers(request)))


@controls.handle("import severity")
async def choose_severity(request: Request, import_id: str, level: Annotated[int, tuple(Severity)]) -> None:
    moved = dict.fromkeys(request.values, Severity(level))
    await _read_again(request, import_id, lambda old: replace(old, severities=old.severities | moved))


def _numbers(request: Request) -> tuple[int, ...]:
    return tuple(sorted(columns.number_in(value) or 0 for value in request.values))


async def _read_again(request: Request, import_id: str, answer: Callable[[Answers], Answers]) -> None:
    document, known = await read_as_admin(request, lambda tx: (_held(tx, import_id + _FILE), _known(tx)))
    file = msgspec.json.decode(document, type=HeldFile)
    await _preview(request, file._replace(answers=answer(file.answers)), known, import_id)


async def _preview(request: Request, file: HeldFile, known: dict[str, Entry], replaces: str = "") -> None:
    """Each preview has an id of its own, so **Import** never brings in entries that were not shown beside it."""
    reading = await request.work_on_file(read_penalties, file.data, file.name, known, file.answers)
    if (total := len(known) + sum(not entry.id for entry in reading.entries)) > MOST_ENTRIES:
        raise listing.too_many(total)

    def hold(tx: Transaction) -> str:
        for entry in list(reading.entries):
            try:
                require_assignable(request, tx, entry.role_id)
            except Refusal as fault:
                reading.faults.append((reading.entries.pop(entry), fault))
        if replaces:
            _held(tx, replaces)
            _drop(tx, replaces)
        import_id = new_code()
        holding.hold(tx, import_id, list(reading.entries))
        if reading.has_questions:
            holding.hold(tx, import_id + _FILE, file)
        return import_id

    await request.show(preview_screen(request.t, reading, known, await write_as_admin(request, hold)))


def _held(tx: Transaction, key: str) -> str:
    document = holding.held(tx, key)
    if document is None:
        raise Refusal("That preview was used, or has expired. Import the file again.")
    return document


@controls.handle("import")
async def confirm_import(request: Request, import_id: str) -> None:
    def work(tx: Transaction) -> Screen:
        entries = msgspec.json.decode(_held(tx, import_id), type=list[Entry])
        for role_id in {entry.role_id for entry in entries}:
            require_assignable(request, tx, role_id)
        changed, added = listing.update(tx, entries), listing.add(tx, entries)
        _drop(tx, import_id)
        log_change(request, tx, "imported", len(added) + len(changed))
        invite = invite_if_needed(request, added + changed)
        packs_are_on = PenaltyRules.of(tx.rules).has_packs
        return imported_screen(request.t, len(added), len(changed), packs_are_on, invite)

    await request.show(await write_as_admin(request, work))


def _drop(tx: Transaction, import_id: str) -> None:
    for key in (import_id, import_id + _FILE):
        holding.drop(tx, key)


@penalty.command(description=N_("This server's own penalties, as a file that can be imported"))
@answered()
async def export(request: Request) -> None:
    entries = await read_as_admin(request, _own_entries)
    note = request.t.plural(
        "{count} penalty of your own. Add or edit rows, and import it again.",
        "{count} penalties of your own. Add or edit rows, and import it again.",
        len(entries),
    )
    await request.tell(screen(note, Download("penalties.csv", columns.export(entries))))
