"""`/admin`, and its commands that act on tables and records."""

import discord
from discord.app_commands import Group, autocomplete, describe

from bot.commands.authority import log_change, read_as_admin, write_as_admin
from bot.commands.options import suggesting
from bot.commands.tables import labels
from bot.exports import server_files
from bot.markup import bold
from bot.penalties import settling
from bot.screens.boards import season_screen
from bot.screens.parts import Button, Screen, Style, action, row, screen
from bot.tables import play, store
from bot.tables.settlement import close
from bot.tables.table import AnyTable, Closing
from bot.tables.transcripts import table_code
from bot.transaction import Transaction
from bot.wire.request import Request
from bot.wire.router import answered, control
from bot.words import N_, Refusal
from db import boards, debts, servers, tables

# No default permissions: they would hide the command from the manager role.
admin = Group(name="admin", description=N_("Settings and penalties, for this server's admins"))
penalty = Group(name="penalty", description=N_("This server's penalty list"), parent=admin)


async def _open_tables(request: Request) -> dict[str, str]:
    found = await read_as_admin(request, lambda tx: tables.open_in_server(tx.connection, tx.guild_id))
    return labels(request.t, map(store.from_row, found))


@admin.command(description=N_("End a table with no result and no penalty"))
@describe(table=N_("Which (this channel's, if there is only one)"))
@autocomplete(table=suggesting(_open_tables))
@answered()
async def stop(request: Request, table: str = "") -> None:
    def work(tx: Transaction) -> AnyTable:
        chosen = (
            store.load(tx.connection, tx.guild_id, table_code(table))
            if table
            else _only_table_here(request, tx)
        )
        play.require_open(chosen)
        close(tx, chosen, Closing.STOPPED)
        log_change(request, tx, "stopped", chosen.id)
        return store.save(tx, chosen)

    stopped = await write_as_admin(request, work)
    await request.tell(request.t("Table `{table}` is stopped.", table=stopped.id))


def _only_table_here(request: Request, tx: Transaction) -> AnyTable:
    here = map(
        store.from_row, tables.open_in_server(tx.connection, tx.guild_id, channel_id=request.venue.channel_id)
    )
    found = [table for table in here if not table.game.private]
    if len(found) != 1:
        raise Refusal(
            "This channel has {count} open tables. Pick one with the `table` option.", count=len(found)
        )
    return found[0]


@admin.command(description=N_("Forgive all that a member owes"))
@describe(member=N_("Whom to forgive"))
@answered()
async def forgive(request: Request, member: discord.User) -> None:
    def work(tx: Transaction) -> int:
        owed = debts.find(tx.connection, tx.guild_id, open_at=tx.now, user_id=member.id)
        if not owed:
            raise Refusal("{name} owes nothing.", name=bold(member.display_name))
        log_change(request, tx, "forgave", " ".join(settling.forgive(tx, debt).id for debt in owed))
        return len(owed)

    count, name = await write_as_admin(request, work), bold(member.display_name)
    await request.tell(
        request.t.plural(
            "{name} is forgiven {count} penalty.", "{name} is forgiven {count} penalties.", count, name=name
        )
    )


def _present_season(tx: Transaction) -> int:
    last = boards.last_season(tx.connection, tx.guild_id)
    return last.number + 1 if last else 1


@admin.command(description=N_("Crown this season's champion and start a new season"))
@answered()
async def season(request: Request) -> None:
    t, number = request.t, await read_as_admin(request, _present_season)
    question = t("End season {number} and announce its champion here? Nothing is deleted.", number=number)
    buttons = (
        Button(t("Start a new season"), action("season", number), Style.GO),
        Button(t("Cancel"), action("dismiss")),
    )
    await request.tell(screen(question, row(*buttons)))


@control("season")
async def end_season(request: Request, number: int) -> None:
    def work(tx: Transaction) -> Screen:
        if number != _present_season(tx):
            raise Refusal("That season has already ended.")
        ended = boards.end_season(tx.connection, tx.guild_id, tx.now)
        places = boards.standings(tx.connection, boards.Board(tx.guild_id, since=ended.started_at))
        champions = [place for place in places if place.rank == 1 and place.value]
        names = servers.names(tx.connection, tx.guild_id, (place.user_id for place in champions))
        log_change(request, tx, "season", number)
        return season_screen(request.server_words(tx), number, champions, names)

    await request.post(await write_as_admin(request, work))


@admin.command(description=N_("This server's results and penalties, as files"))
@answered()
async def export(request: Request) -> None:
    with request.bot.gate.thinking(request.person.id):
        files = await read_as_admin(request, server_files)
    await request.tell(screen(request.t("This server's records. Times are in UTC."), *files))
