"""`/admin bar` and `/admin unbar`: keeping a member out of games."""

import discord
from discord.app_commands import command, describe

from bot.base.export_cells import member_cells, time_cell
from bot.base.i18n import N_, Refusal
from bot.base.markup import bold, fit, relative_time, small
from bot.base.spreadsheets import write_csv
from bot.engine import events, lobby, store
from bot.engine.event import Event
from bot.engine.host_role import pass_on_if_away
from bot.engine.table import Person, Status
from bot.engine.transaction import Transaction
from bot.transport.authority import log_change, read_as_admin, write_as_admin
from bot.transport.request import Request
from bot.transport.router import answered
from bot.ui.parts import screen
from db import bars, servers

_ROOM_FOR_LIST = 3000


@command(description=N_("Keep a member out of all games, or see who is kept out"))
@describe(member=N_("Whom to keep out (leave empty to see who is kept out)"))
@answered()
async def bar(request: Request, member: discord.User | None = None) -> None:
    if member is None:
        await _list_bars(request)
        return
    name = bold(member.display_name)

    def work(tx: Transaction) -> None:
        if bars.is_barred(tx.connection, tx.guild_id, member.id):
            raise Refusal("{name} is barred already.", name=name)
        bars.add(tx.connection, tx.guild_id, member.id, tx.now)
        _send_away(tx, Person(member.id, member.display_name))
        log_change(request, tx, "barred", _mention(member.id))

    await write_as_admin(request, work)
    await request.tell(
        request.t(
            "{name} is barred from games. They can finish any game that has started; `/admin stop` ends one.",
            name=name,
        )
    )


@command(description=N_("Let a barred member play again"))
@describe(member=N_("Whom to let back in"))
@answered()
async def unbar(request: Request, member: discord.User) -> None:
    name = bold(member.display_name)

    def work(tx: Transaction) -> None:
        if not bars.is_barred(tx.connection, tx.guild_id, member.id):
            raise Refusal("{name} is not barred.", name=name)
        bars.lift(tx.connection, tx.guild_id, member.id)
        log_change(request, tx, "unbarred", _mention(member.id))

    await write_as_admin(request, work)
    await request.tell(request.t("{name} can play again.", name=name))


async def _list_bars(request: Request) -> None:
    t, found = request.t, await read_as_admin(request, lambda tx: bars.of_server(tx.connection, tx.guild_id))
    rows = [
        f"{_mention(each.user_id) if each.user_id else t('Someone')} · {relative_time(each.barred_at)}"
        for each in found
    ]
    await request.tell(
        screen(
            t("### 🚫 Barred from games"),
            fit(rows, _ROOM_FOR_LIST, lambda count: t("…and {count} more.", count=count))
            or t("Nobody is barred."),
            small(t("`/admin unbar` lets a member play again.")) if rows else None,
        )
    )


def _send_away(tx: Transaction, person: Person) -> None:
    for table in store.tables_of(tx, person.id):
        if table.status is Status.LOBBY:
            lobby.leave(tx, table, person)
        elif not table.is_alone:  # they finish the game, but not as its host
            table.seats[table.seat_of(person.id) or 0].is_removed = True
            pass_on_if_away(table)
        store.save(tx, table)
    for event in events.newest(tx, Event, is_open=True):
        tx.look_again(event.id, 0)


def _mention(user_id: int) -> str:
    return f"<@{user_id}>"


def refuse_if_barred(tx: Transaction, user_id: int) -> None:
    if bars.is_barred(tx.connection, tx.guild_id, user_id):
        raise Refusal(
            "This server's admins have barred you from games. Ask one of them if you think it is a mistake."
        )


def erase_barred(tx: Transaction, user_id: int) -> None:
    """The bar itself stays, without their id, or erasing would be a way round it."""
    bars.erase_member(tx.connection, tx.guild_id, user_id)
    servers.blank_changes(tx.connection, tx.guild_id, _mention(user_id))


def export_bars(tx: Transaction) -> dict[str, bytes]:
    """A server that has barred nobody gets no file."""
    found = bars.of_server(tx.connection, tx.guild_id)
    names = tx.names(each.user_id for each in found)
    rows = [(time_cell(each.barred_at), *member_cells(names, each.user_id)) for each in found]
    return {"barred.csv": write_csv(("time", "member", "name"), rows)} if rows else {}
