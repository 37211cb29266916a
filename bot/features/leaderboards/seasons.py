"""`/admin season`."""

from discord.app_commands import command

from bot.base.i18n import N_, Refusal
from bot.engine.transaction import Transaction
from bot.features.leaderboards.board_screens import season_screen
from bot.transport.authority import log_change, read_as_admin, write_as_admin
from bot.transport.request import Request
from bot.transport.router import Controls, answered
from bot.ui.parts import Button, Screen, Style, action, row, screen
from db import boards, servers

controls = Controls()


def _present_season(tx: Transaction) -> int:
    last = boards.last_season(tx.connection, tx.guild_id)
    return last.number + 1 if last else 1


@command(description=N_("Crown this season's champion and start a new season"))
@answered()
async def season(request: Request) -> None:
    t, number = request.t, await read_as_admin(request, _present_season)
    question = t("End season {number} and announce its champion here? Nothing is deleted.", number=number)
    buttons = (
        Button(t("Start a new season"), action("season", number), Style.GO),
        Button(t("Cancel"), action("dismiss")),
    )
    await request.tell(screen(question, row(*buttons)))


@controls.handle("season")
async def end_season(request: Request, number: int) -> None:
    def work(tx: Transaction) -> Screen:
        if number != _present_season(tx):
            raise Refusal("That season has already ended.")
        ended = boards.end_season(tx.connection, tx.guild_id, tx.now)
        places = boards.standings(tx.connection, boards.Board(tx.guild_id, since=ended.started_at))
        champions = [place for place in places if place.rank == 1 and place.value]
        names = servers.names(tx.connection, tx.guild_id, (place.user_id for place in champions))
        log_change(request, tx, "season", number)
        return season_screen(request.server_translator(tx), number, champions, names)

    await request.post(await write_as_admin(request, work))
