"""`/leaderboard` and `/stats`."""

from typing import Annotated

import discord
from discord.app_commands import choices as offer
from discord.app_commands import command, describe

from bot.base.clock import Period
from bot.base.i18n import N_, Refusal, Translator
from bot.engine.transaction import Transaction
from bot.features.games.boards import BOARDS
from bot.features.games.registry import TITLES, game_title
from bot.features.leaderboards.board_screens import (
    ALL,
    MEASURE_NAMES,
    PERIOD_NAMES,
    ROWS_A_PAGE,
    Choice,
    board_screen,
)
from bot.features.leaderboards.periods import start_of
from bot.features.leaderboards.stats_screen import (
    RECENT_GAMES,
    Record,
    games_screen,
    luck_screen,
    mistakes_screen,
    stats_screen,
)
from bot.transport.options import choices
from bot.transport.request import Request
from bot.transport.router import Controls, answered
from bot.ui.names import name_of
from bot.ui.paging import Page
from bot.ui.parts import Screen
from db import debts, mistakes, results, totals
from db.boards import Board, Measure, Ranking
from db.results import ALL_GAMES
from games.registry import GAMES

controls = Controls()


@command(description=N_("This server's leaderboards"))
@describe(
    game=N_("Which game (all if left out)"),
    period=N_("Since when (all time if left out)"),
    by=N_("What to rank by (wins if left out)"),
)
@offer(
    game=choices({ALL: N_("all games")} | {game: TITLES[game] for game in BOARDS}),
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
    choice = Choice(request.person.id, game, Period(period), Measure(by))
    choice = choice._replace(ranked=choice.sides[0])
    if choice.by is Measure.POINTS and game == ALL:
        raise Refusal("Each game has its own points. Choose a `game` too.")
    if choice.by not in choice.measures:
        raise Refusal("That game has no rating. Try {game}.", game=game_title(request.t, rated[0]))
    await request.post(
        await request.read_in_turn(lambda tx: draw_board(tx, request.server_translator(tx), choice))
    )


@controls.handle("board")
async def change_board(
    request: Request,
    viewer: int,
    game: Annotated[str, (ALL, *BOARDS)],
    period: Period,
    by: Measure,
    ranked: int,
    page: int,
    field: str,
) -> None:
    """Whoever asked for the board changes it in place. Anyone else gets a private one of their own."""
    picked = dict.fromkeys([field], request.value) if field else {}
    had_one_side = len(Choice(viewer, game).sides) == 1
    choice = Choice(
        request.person.id,
        picked.get("game", game),
        Period(picked.get("period", period)),
        Measure(picked.get("by", by)),
        ranked,
        page,
    )
    if choice.by not in choice.measures:
        choice = choice._replace(by=Measure.WINS)
    if had_one_side or ranked not in choice.sides:  # a side that the viewer never chose is not carried over
        choice = choice._replace(ranked=choice.sides[0])
    if viewer == request.person.id and not request.is_on_private_message:
        await request.update(
            await request.read_in_turn(lambda tx: draw_board(tx, request.server_translator(tx), choice))
        )
    else:
        await request.show(await request.read_in_turn(lambda tx: draw_board(tx, request.t, choice)))


def draw_board(tx: Transaction, t: Translator, choice: Choice) -> Screen:
    game = ALL_GAMES if choice.game == ALL else choice.game
    since = start_of(tx, choice.period)
    ranking = Ranking(tx.connection, Board(tx.guild_id, choice.by, game, since, ranked=bool(choice.ranked)))
    page = Page.nearest(choice.page, ranking.size(), ROWS_A_PAGE)
    shown = ranking.places(page.size, page.start)
    names = tx.names([choice.viewer, *(place.user_id for place in shown)])
    return board_screen(t, choice, shown, ranking.place_of(choice.viewer), page, names)


@command(description=N_("A player's record, streaks and luck"))
@describe(member=N_("Whose (yours if left out)"))
@answered(public=True)
async def stats(request: Request, member: discord.User | None = None) -> None:
    user_id, name = (member.id, member.display_name) if member else request.person

    await request.post(
        await request.read_in_turn(lambda tx: draw_stats(tx, request.server_translator(tx), user_id, name))
    )


@controls.handle("stats")
async def stats_page(request: Request, user_id: int, page: Annotated[str, ("games", "luck")]) -> None:
    def draw(tx: Transaction) -> Screen:
        record = _read_record(tx, request.t, user_id, name_of(request.t, tx.names([user_id]), user_id))
        return (luck_screen if page == "luck" else games_screen)(request.t, record)

    await request.show(await request.read_in_turn(draw))


@controls.handle("mistakes")
async def mistakes_page(request: Request, user_id: int) -> None:
    def draw(tx: Transaction) -> Screen:
        counts = mistakes.by_game(tx.connection, tx.guild_id, user_id, RECENT_GAMES)
        return mistakes_screen(request.t, name_of(request.t, tx.names([user_id]), user_id), counts)

    await request.show(await request.read_in_turn(draw))


def draw_stats(tx: Transaction, t: Translator, user_id: int, name: str) -> Screen:
    return stats_screen(t, _read_record(tx, t, user_id, name))


def _read_record(tx: Transaction, t: Translator, user_id: int, name: str) -> Record:
    whose = (tx.connection, tx.guild_id, user_id)
    played, nemesis = totals.of_member(*whose), results.nemesis(*whose, RECENT_GAMES)
    names = tx.names(nemesis[:1]) if nemesis else {}
    return Record(
        user_id=user_id,
        name=name,
        totals=played,
        careers={(each.game, each.ranked): results.career(*whose, each.game, each.ranked) for each in played},
        nemesis=nemesis and (name_of(t, names, nemesis[0]), nemesis[1]),
        done=debts.count_done(*whose, tx.now),
        owed=debts.count(tx.connection, tx.guild_id, open_at=tx.now, user_id=user_id),
        history=results.history(*whose, any(each.ranked for each in played), RECENT_GAMES),
        luck=results.luck(*whose),
    )
