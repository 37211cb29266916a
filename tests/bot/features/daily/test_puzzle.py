import re

import pytest

from bot.base.clock import DAY
from bot.base.workers import Busy, Workers
from bot.engine.deadlines import THINKING_SECONDS
from games import puzzle
from games.cards import parse_cards
from tests.messages import everything, labels, text

ENDING = parse_cards("3S KH KC"), parse_cards("4D 4C AD")
"""The kings win, and anything else loses."""


@pytest.fixture(autouse=True)
def one_ending(request, monkeypatch):
    """Making a real puzzle takes a second or so, which only the first test waits for."""
    run = Workers.run

    async def prepared(workers, work, *arguments):
        if work is puzzle.compose:
            return puzzle.Options(*ENDING, arguments[1])
        if work.__qualname__ == "PuzzleRace.prepare":
            return {"secret": arguments[0], "ending": puzzle.Options(*ENDING), "answer": "KK"}
        return await run(workers, work, *arguments)

    if "whole_server" not in request.node.name:
        monkeypatch.setattr(Workers, "run", prepared)


async def enter(club, member):
    return await club.press(member, await club.slash(member, "puzzle"), "Play")


async def play(club, member, board, move):
    table = club.table(board)
    await club.press_id(member, board, f"move|{table.id}|{table.turns[0].decision}|{move}")
    await club.wait(1)


async def play_out(club, member, board):
    while (table := club.table(board)).is_open:
        await play(club, member, board, puzzle.GAME.computer(table.view(0), table.level, 0))


@pytest.mark.both_engines
async def test_the_whole_server_has_one_puzzle_and_the_quickest_to_solve_it_wins(club):
    await club.configure("Post daily", club.channel)
    alices, bobs, carols = [await enter(club, member) for member in (club.alice, club.bob, club.carol)]
    options = club.table(alices).options
    assert (options, options.grade) == (club.table(bobs).options, 4)  # a Thursday
    await play_out(club, club.bob, bobs)
    await play_out(club, club.alice, alices)
    assert "Solved!" in club.read(alices)
    await club.wait(DAY)

    [result] = club.posts()
    assert re.search(r"🥇 Bob · 0:\d\d\n🥈 Alice · 0:\d\d\n`3` Carol · not solved", text(result))
    assert "The winning first play" in text(result)
    assert not club.table(carols).is_open
    assert "Bob · **+4**" in text(await club.slash(club.carol, "leaderboard", game="puzzle", by="points"))


async def test_nothing_gives_the_answer_away_until_the_day_is_over(club):
    board = await enter(club, club.alice)
    code = club.table(board).id
    await club.press_id(club.alice, board, f"advise|{code}|0|hint")
    assert "has no hints" in club.read(board)
    await play_out(club, club.alice, board)
    shared = await club.press(club.alice, board, "Share")
    assert re.search(r"Alice\S* solved it in \*\*0:0\d\*\*!\n🔥 Days solved in a row: \*\*1", text(shared))
    assert "shared once" in text(await club.press(club.alice, board, "Share"))

    standings = await club.slash(club.bob, "puzzle")
    for control in (f"more|{code}", f"proof|{code}", f"replay|{code}", f"review|{code}|0", f"hand|{code}",
                    f"try again|{code}", "raced|puzzle 2026-01-01"):  # fmt: skip
        answer = await club.press_id(club.bob, shared, control)
        assert not re.search("[♠♥♣♦]|first play|went wrong", everything(answer)), control
    assert not re.search("[♠♥♣♦]", everything(shared) + everything(standings))
    assert "stays secret" in text(await club.press(club.alice, board, "Replay"))

    await club.wait(DAY)
    assert "checks out" in text(await club.slash(club.bob, "verify", table=code))
    assert "Pair of kings" in text(
        await club.press(club.bob, await club.slash(club.bob, "puzzle"), "Last answer")
    )


async def test_a_wrong_lead_loses_and_being_forgotten_gives_no_second_attempt(club):
    board = await enter(club, club.alice)
    await play(club, club.alice, board, "3")
    await play_out(club, club.alice, board)
    await club.wait(1)
    assert "The computer went out first" in club.read(board)
    assert not {"Share", "Try again"} & set(labels(club.now(board)))
    await club.press(club.alice, await club.slash(club.alice, "forgetme"), "Erase")
    assert "Play" not in labels(await club.slash(club.alice, "puzzle"))
    assert "had today's attempt" in text(await club.press_id(club.alice, board, "race|puzzle 2026-01-01"))


async def test_a_streak_ends_with_a_missed_or_a_voided_day(club):
    streaks = []
    for days_until_the_next in (1, 2, 1, 0):
        await play_out(club, club.alice, board := await enter(club, club.alice))
        await club.restart(after=days_until_the_next * DAY)
        await club.wait(1)
        streaks += re.findall(r"in a row: \*\*(\d)", text(await club.slash(club.alice, "puzzle"))) or [None]
    assert streaks == ["1", None, "1", "2"]
    prompt = await club.slash(club.admin, "admin void", table=club.table(board).id)
    await club.press(club.admin, prompt, labels(club.now(prompt))[0])
    assert re.search(
        r"in a row: \*\*1\*\*.*Nobody has", text(await club.slash(club.alice, "puzzle")), re.DOTALL
    )


async def test_practice_has_hints_a_review_and_second_tries_and_counts_nowhere(club):
    board = await club.slash(club.alice, "puzzle", practice=2)
    await club.pick(club.alice, board, "Or pick", "KH")
    await club.wait(1)
    await club.press(club.alice, board, "Hint")
    assert "No move wins from here" in club.read(board)
    await club.confirm(club.alice, board, "Give up")
    review = await club.press(club.alice, await club.press(club.alice, board, "Replay"), "Review")
    assert "Move 1: **Single K**. Better: **Pair of kings**" in text(review)

    board = await club.press(club.alice, board, "Try again")
    assert "Hint: **Pair of kings**" in text(await club.press(club.alice, board, "Hint"))
    await play_out(club, club.alice, board)
    assert "level 3/7" in text(await club.press(club.alice, board, "Harder"))
    assert club.sql("SELECT * FROM results") == club.sql("SELECT * FROM attempts") == []


async def test_the_defence_waits_for_a_busy_pool_and_outlasts_a_restart(club, monkeypatch):
    async def busy(*unused):
        raise Busy

    board = await enter(club, club.alice)
    with monkeypatch.context() as patch:
        patch.setattr(Workers, "run", busy)
        await play(club, club.alice, board, "KK")
        await club.wait(THINKING_SECONDS)
        assert club.table(board).moves == 1
    await club.restart(after=THINKING_SECONDS)
    await club.wait(1)
    assert club.table(board).moves == 2


async def test_switching_it_off_stops_the_days_puzzle_and_practice(club):
    await club.configure("Every game is on", "puzzle")
    for options in ({}, {"practice": 1}):
        assert "switched off" in text(await club.slash(club.alice, "puzzle", **options))
    assert "Play" in labels(await club.slash(club.alice, "daily"))
