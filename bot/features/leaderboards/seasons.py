"""Ending a season, and `/admin season`."""

from math import inf

from discord.app_commands import command

from bot.base.i18n import N_, Translator
from bot.engine.transaction import Transaction
from bot.features.leaderboards.board_screens import season_screen
from bot.features.leaderboards.periods import keep_totals
from bot.transport.authority import log_change, read_as_admin, write_as_admin
from bot.transport.request import Request
from bot.transport.router import Controls, answered
from bot.ui.parts import Button, Screen, Style, action, row, screen
from db import boards, totals
from db.boards import Board, Place, Ranking, Season

MOST_CHAMPIONS = 10

controls = Controls()


def end_season(tx: Transaction) -> Season:
    """End the present season and start the next. Nothing is deleted, and nothing is announced."""
    season = boards.end_season(tx.connection, tx.guild_id, tx.now)
    keep_totals(tx)
    for handler in tx.handlers.on_season_end:
        handler(tx, season.started_at, season.ended_at)
    return season


def _champions(tx: Transaction, season: Season) -> list[Place]:
    """Those with the most wins. Nobody, if no ranked game was won."""
    has_gone_on = (totals.latest_result(tx.connection, tx.guild_id) or 0) >= season.ended_at
    board = Board(tx.guild_id, since=season.started_at, until=season.ended_at if has_gone_on else inf)
    return Ranking(tx.connection, board).leaders(MOST_CHAMPIONS)


def season_news(tx: Transaction, t: Translator, season: Season) -> Screen:
    champions = _champions(tx, season)
    names = tx.names(place.user_id for place in champions)
    return season_screen(t, season.number, champions, names)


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
async def confirm_new_season(request: Request, number: int) -> None:
    def work(tx: Transaction) -> Screen | None:
        if number != _present_season(tx):
            return None
        log_change(request, tx, "season", number)
        return season_news(tx, request.server_translator(tx), end_season(tx))

    t, news = request.t, await write_as_admin(request, work)
    answer = t("Season {number} has ended.", number=number) if news else t("That season has already ended.")
    await request.show(screen(answer, colour=None))
    if news:
        await request.post(news)
