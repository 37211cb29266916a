"""`/leaderboard` and `/stats`."""

import discord
from discord.app_commands import choices as offer
from discord.app_commands import command, describe

from bot.base.clock import Period, period_start
from bot.base.i18n import N_, Refusal, Translator
from bot.engine.transaction import Transaction
from bot.features.games.contests import CONTESTS, DAILY
from bot.features.games.registry import TITLES, game_title
from bot.features.leaderboards.board_screens import (
    ALL,
    MEASURE_NAMES,
    PERIOD_NAMES,
    ROWS_A_PAGE,
    Choice,
    board_screen,
)
from bot.features.leaderboards.stats_screen import CHARTED_GAMES, Record, stats_screen
from bot.transport.options import choices
from bot.transport.request import Request
from bot.transport.router import Controls, answered
from bot.ui.names import name_of
from bot.ui.paging import Page
from bot.ui.parts import Screen
from db import boards, debts, results, servers
from db.boards import Board, Measure
from games.registry import GAMES

controls = Controls()


@command(description=N_("This server's leaderboards"))
@describe(
    game=N_("Which game (all if left out)"),
    period=N_("Since when (all time if left out)"),
    by=N_("What to rank by (wins if left out)"),
)
@offer(
    game=choices({ALL: N_("all games")} | {game: TITLES[game] for game in CONTESTS}),
    period=choices(PERIOD_NAMES),
    by=choices(MEASURE_NAMES),
)
@answered(public=True)
async def leaderboard(
    request: Request, game: str = ALL, period: str = Period.ALL.value, by: str = Measure.WINS.value
) -> None:
    rated = [name for name, rules in GAMES.items() if rules.rated]
    if by == Measure.RATING and game == ALL:
        game = rated[0]
    choice = Choice(request.person.id, game, Period(period), Measure(by), ranked=int(not _is_solo(game)))
    if choice.by is Measure.POINTS and game == ALL:
        raise Refusal("Each game has its own points. Choose a `game` too.")
    if choice.by not in choice.measures:
        raise Refusal("That game has no rating. Try {game}.", game=game_title(request.t, rated[0]))
    await request.post(await request.read(lambda tx: draw_board(tx, request.server_translator(tx), choice)))


@controls.handle("board")
async def change_board(
    request: Request, viewer: int, game: str, period: Period, by: Measure, ranked: int, page: int, field: str
) -> None:
    """Whoever asked for the board changes it in place. Anyone else gets a private one of their own."""
    picked = dict.fromkeys([field], request.values[0]) if field else {}
    game = picked.get("game", game)
    choice = Choice(
        request.person.id,
        game,
        Period(picked.get("period", period)),
        Measure(picked.get("by", by)),
        ranked,
        page,
    )
    if choice.by not in choice.measures:
        choice = choice._replace(by=Measure.WINS)
    if field == "game" and (_is_solo(game) or game == DAILY):
        choice = choice._replace(ranked=int(game == DAILY))
    if viewer == request.person.id and not request.is_on_private_message:
        await request.update(
            await request.read(lambda tx: draw_board(tx, request.server_translator(tx), choice))
        )
    else:
        await request.show(await request.read(lambda tx: draw_board(tx, request.t, choice)))


def _is_solo(game: str) -> bool:
    """Such a game has results only on the board that is kept apart."""
    return game in GAMES and GAMES[game].private


def draw_board(tx: Transaction, t: Translator, choice: Choice) -> Screen:
    since = period_start(choice.period, tx.now, tx.rules.time_zone)
    if choice.period is Period.SEASON and (last := boards.last_season(tx.connection, tx.guild_id)):
        since = last.ended_at
    game = None if choice.game == ALL else choice.game
    places = boards.standings(
        tx.connection, Board(tx.guild_id, choice.by, game, since, ranked=bool(choice.ranked))
    )
    page = Page.nearest(choice.page, len(places), ROWS_A_PAGE)
    names = servers.names(
        tx.connection, tx.guild_id, [choice.viewer, *(place.user_id for place in page.of(places))]
    )
    return board_screen(t, choice, places, page, names)


@command(description=N_("A player's record, streaks and luck"))
@describe(member=N_("Whose (yours if left out)"))
@answered(public=True)
async def stats(request: Request, member: discord.User | None = None) -> None:
    user_id, name = (member.id, member.display_name) if member else request.person

    def look(tx: Transaction) -> Screen:
        t, whose = request.server_translator(tx), (tx.connection, tx.guild_id, user_id)
        totals, nemesis = results.totals(*whose), results.nemesis(*whose)
        forms = {(each.game, each.ranked): results.form(*whose, each.game, each.ranked) for each in totals}
        drawn = [debt.status_at(tx.now) for debt in debts.find(tx.connection, tx.guild_id, user_id=user_id)]
        record = Record(
            name=name,
            totals=totals,
            run=results.form(*whose, results.ALL_GAMES, True).run,
            ratings={key: form.rating for key, form in forms.items() if form.rating},
            nemesis=nemesis
            and (name_of(t, servers.names(tx.connection, tx.guild_id, nemesis[:1]), nemesis[0]), nemesis[1]),
            done=drawn.count(debts.Status.DONE),
            owed=sum(status in debts.UNSETTLED for status in drawn),
            course=results.course(*whose, any(each.ranked for each in totals), CHARTED_GAMES),
            luck=results.luck(*whose),
        )
        return stats_screen(t, record)

    await request.post(await request.read(look))
