"""`/replay`, and the controls of a replay and a review."""

from discord.app_commands import autocomplete, command, describe

from bot.base import logs
from bot.base.i18n import N_, out_of_date
from bot.engine import store
from bot.engine.table import AnyTable
from bot.engine.transaction import Transaction
from bot.engine.transcripts import table_code, transcript_of
from bot.features.leaderboards.fairness import note_seen, puzzle_of
from bot.features.replay.replay_screen import Bookmark, Way, read_turning_points, replay_screen
from bot.features.replay.review_screen import review_screen
from bot.features.replay.second_try import has_second_tries, open_second_try
from bot.features.replay.steps import reviewed, step_at
from bot.features.tables.commands import finished_tables
from bot.features.tables.secrecy import require_public
from bot.transport.options import suggesting
from bot.transport.request import Request
from bot.transport.router import Controls, answered
from bot.ui.parts import Screen
from db import mistakes
from games.review import Review, review
from games.transcript import Transcript

controls = Controls()


async def _fetch(request: Request, table_id: str) -> tuple[AnyTable, Transcript]:
    def fetch(tx: Transaction) -> tuple[AnyTable, Transcript]:
        table = store.load(tx.connection, tx.guild_id, table_id)
        require_public(table, tx.now)
        return table, transcript_of(tx.connection, table)

    logs.about(table=table_id)
    return await request.read(fetch)


async def _screen_at(request: Request, table: AnyTable, transcript: Transcript, bookmark: Bookmark) -> Screen:
    step = await request.think_briefly(step_at, transcript, bookmark.number)
    return replay_screen(request.t, table, step, bookmark)


async def _note_mistakes(request: Request, table: AnyTable, found: Review) -> None:
    """For `/stats`. A game that has no result keeps nothing."""
    if found.judged and (user_id := table.seats[found.seat].user_id):
        count = len(found.mistakes)
        await request.write(
            lambda tx: mistakes.note(tx.connection, tx.guild_id, table.contest, user_id, count)
        )


@command(description=N_("Step through a finished game with every card face up"))
@describe(table=N_("The table's code, which its Verify button shows"))
@autocomplete(table=suggesting(finished_tables))
@answered()
async def replay(request: Request, table: str) -> None:
    await open_replay(request, table_code(table))


@controls.handle("replay")
async def open_replay(request: Request, table_id: str) -> None:
    """Someone who did not play follows the first person who did."""
    table, transcript = await _fetch(request, table_id)
    if puzzle_of(table):
        await request.write(lambda tx: note_seen(tx, table, request.person.id))
    seat = table.seat_of(request.person.id)
    bookmark = Bookmark(table.id, min(table.people, default=0) if seat is None else seat)
    await request.tell(await _screen_at(request, table, transcript, bookmark))


@controls.handle("replay step")
async def step(request: Request, table_id: str, seat: int, number: int, points: str, way: Way) -> None:
    try:
        turning_points = read_turning_points(points)
    except ValueError:
        raise out_of_date() from None
    table, transcript = await _fetch(request, table_id)
    if seat not in range(len(table.seats)):
        raise out_of_date()
    if way is Way.TURNING_POINT and turning_points is None:
        found = await request.think(review, transcript, seat)
        await _note_mistakes(request, table, found)
        turning_points = found.turning_points
    bookmark = Bookmark(table.id, seat, number, turning_points).moved(way, len(transcript.moves))
    await request.show(await _screen_at(request, table, transcript, bookmark))


@controls.handle("review")
async def show_review(request: Request, table_id: str, seat: int) -> None:
    table, transcript = await _fetch(request, table_id)
    found, made_in = await request.think(reviewed, transcript, seat)
    await _note_mistakes(request, table, found)
    await request.show(review_screen(request.t, table, found, made_in))


@controls.handle("review seat")
async def review_another(request: Request, table_id: str) -> None:
    if not request.value.isdecimal():
        raise out_of_date()
    await show_review(request, table_id, int(request.value))


@controls.handle("second try")
async def try_again(request: Request, table_id: str, number: int) -> None:
    first, transcript = await _fetch(request, table_id)
    if not (has_second_tries(first.game) and 1 <= number <= len(transcript.moves)):
        raise out_of_date()
    move = (await request.think_briefly(step_at, transcript, number - 1)).next_move
    assert move is not None
    table = await request.write(
        lambda tx: open_second_try(tx, first, transcript, number, move, request.person, request.venue)
    )
    await request.messages.post(request, table)
