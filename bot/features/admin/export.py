"""`/admin export`: a server's records as files. A job writes them, and begins again if the bot restarts."""

import re
from collections.abc import AsyncIterator, Mapping
from contextlib import suppress
from datetime import date
from functools import partial
from typing import NamedTuple

import msgspec
from discord.app_commands import command, describe

from bot.base.clock import DAY, MINUTE, midnight_before
from bot.base.export_cells import member_cells, time_cell
from bot.base.i18n import N_, Refusal, Translator, translator
from bot.base.spreadsheets import csv_lines, write_csv
from bot.engine.jobs import Job, JobEnded
from bot.engine.transaction import Sheet, Transaction
from bot.engine.transactions import Transactions
from bot.features.admin.archive import Archive
from bot.transport import discord_clock
from bot.transport.authority import read_as_admin, write_as_admin
from bot.transport.failures import UNDELIVERED, or_as_text
from bot.transport.guilds import Guilds
from bot.transport.handle import TOKEN_SECONDS, MessageHandle
from bot.transport.request import Request
from bot.transport.router import answered
from bot.ui.parts import Download, screen
from db import servers, timers
from db.timelines import AnyRow, Window
from db.timers import Timer

TIMER = "export"
MOST_ROWS = 2_000_000
"""More might not be sent within the quarter of an hour for which Discord lets the bot answer."""
ROWS_A_BATCH = 200
ROWS_WORTH_A_NOTICE = 20_000


class Order(NamedTuple):
    """The export that was asked for, and where to send it. As JSON, it is its timer's subject."""

    window: Window
    language: str
    token: str
    expires_at: float


@command(description=N_("This server's results and penalties, as files"))
@describe(
    since=N_("The first day, such as 2026-01-31 (the beginning if left out)"),
    until=N_("The last day (today if left out)"),
)
@answered()
async def export(request: Request, since: str = "", until: str = "") -> None:
    def measure(tx: Transaction) -> tuple[Window, int]:
        window = Window(_midnight(since) if since else 0, (_midnight(until) if until else tx.now) + DAY)
        if window.since >= window.until:
            raise Refusal("The first day, `since`, must not come after the last day, `until`.")
        _refuse_a_second(tx)
        sheets = (file for file in _files(tx).values() if isinstance(file, Sheet))
        return window, sum(sheet.timeline.count(tx.connection, tx.guild_id, window) for sheet in sheets)

    def start(tx: Transaction) -> None:
        _refuse_a_second(tx)
        tx.start_job(TIMER, msgspec.json.encode(order).decode())

    expires_at = discord_clock.now() + TOKEN_SECONDS
    with request.admission.thinking(request.person.id):
        window, rows = await read_as_admin(request, measure)
    if rows > MOST_ROWS:
        raise Refusal(
            "That would be {rows} rows, and one export holds {limit}. Choose fewer days with `since` and `until`.",
            rows=f"{rows:,}",
            limit=f"{MOST_ROWS:,}",
        )
    order = Order(window, request.t.language, request.interaction.token, expires_at)
    if rows >= ROWS_WORTH_A_NOTICE:
        await request.tell(
            request.t("I am writing {rows} rows. The files will come here within minutes.", rows=f"{rows:,}")
        )
    else:
        await request.defer()
    await write_as_admin(request, start)


def _refuse_a_second(tx: Transaction) -> None:
    if tx.guild_id in timers.servers_with(tx.connection, TIMER):
        raise Refusal("An export of this server is already being made. Try again when it has been sent.")


def _midnight(day: str) -> float:
    """The start, in UTC, of a day written year first, such as `2026-01-31`, `2026/1/31` or `2026年1月31日`."""
    if found := re.fullmatch(r"(\d{4})\D+(\d\d?)\D+(\d\d?)\D*", day) or re.fullmatch(
        r"(\d{4})(\d\d)(\d\d)", day
    ):
        with suppress(ValueError, OverflowError):
            return midnight_before(date(*map(int, found.groups())), "UTC")
    raise Refusal("I cannot read “{text}” as a day. Write it like 2026-01-31.", text=day[:40])


def _files(tx: Transaction) -> Mapping[str, bytes | Sheet]:
    return {name: file for export in tx.handlers.export for name, file in export(tx).items()}


async def send_export(transactions: Transactions, guilds: Guilds, timer: Timer) -> None:
    order, job = msgspec.json.decode(timer.subject, type=Order), Job(transactions, timer)
    t, answer = translator(order.language), guilds.answer(order.token, order.expires_at)
    with suppress(JobEnded):
        # Discord's refusal would be the same the next time, so the job is not tried again.
        with suppress(*UNDELIVERED):
            if discord_clock.now() < order.expires_at:
                await _send(t, job, order.window, answer)
        await job.end()


async def _send(t: Translator, job: Job, window: Window, answer: MessageHandle) -> None:
    archive = Archive()
    async for _ in _filling(archive, job, window):
        if discord_clock.now() > answer.expires_at - MINUTE / 2:
            late = t("The export ran out of time. Choose fewer days with `since` and `until`.")
            await answer.edit(screen(late, colour=None))
            return
        if archive.is_full:
            await _send_part(t, answer, archive.parts_taken + 1, archive.take_part())
    files = archive.take_rest()
    if archive.parts_taken:
        await _send_part(t, answer, archive.parts_taken, *files)
        done = t(
            "This server's records are in the {count} parts below. Times are in UTC.",
            count=archive.parts_taken,
        )
        await answer.edit(screen(done))
    else:
        await or_as_text(answer.edit, screen(t("This server's records. Times are in UTC."), *files))


async def _filling(archive: Archive, job: Job, window: Window) -> AsyncIterator[None]:
    """Write every feature's files into the archive, pausing before each batch so that a full part can be taken."""

    def write_batch(name: str, sheet: Sheet, after: AnyRow | None, tx: Transaction) -> AnyRow | None:
        rows = sheet.timeline.batch(tx.connection, tx.guild_id, window, after, ROWS_A_BATCH)
        archive.write(name, write_csv(sheet.header, ()), csv_lines(map(sheet.cells, rows)).encode())
        return rows[-1] if len(rows) == ROWS_A_BATCH else None

    for name, file in (await job.read(_files)).items():
        yield
        if isinstance(file, bytes):
            archive.write(name, file)
            continue
        after = None
        while after := await job.read(partial(write_batch, name, file, after)):
            yield


async def _send_part(t: Translator, answer: MessageHandle, number: int, part: Download) -> None:
    if number == 1:  # while the first answer is still loading, a follow-up would take its place
        await answer.edit(
            screen(t("The records come in parts. I will say here when the last is sent."), colour=None)
        )
    title = t("Part {number}", number=number)
    message = await answer.follow_up(screen(title), private=True)
    await or_as_text(message.edit, screen(title, part))  # a follow-up may not carry a file, but its edit may


def export_changes(tx: Transaction) -> dict[str, bytes]:
    names = tx.names()
    rows = (
        (time_cell(change.at), *member_cells(names, change.user_id), change.action, change.detail)
        for change in servers.latest_changes(tx.connection, tx.guild_id)
    )
    return {"changes.csv": write_csv(("time", "member", "name", "change", "detail"), rows)}
