import re

import pytest
from click.testing import CliRunner

from bot.base.i18n import translator
from bot.cli import main
from bot.ui.cards import card_names
from games import highlow
from tests.highlow_play import play_round
from tests.messages import alt_text, labels, menus, text

ENGLISH = translator("en")


async def take_long_shots(club, member):
    """A game alone, in which every call is the less likely one. Returns the table and the worst call's odds."""
    while True:
        table, costs = await club.start("highlow", member), {}
        while (stored := club.table(table)).is_open:
            view = stored.view(0)
            if view.may_pass:
                await club.press(member, table, "Pass")
                continue
            worse, better = sorted(view.odds.calls, key=view.odds.of)
            costs[view.odds.of(better) - view.odds.of(worse)] = view.odds.of(worse), view.odds.of(better)
            await club.press(member, table, worse.capitalize())
        if max(costs) > 0.1:
            return table, costs[max(costs)]


async def test_a_finished_table_is_replayed_in_private_with_every_hand_face_up(club):
    table = await club.start("niuniu", club.alice, club.bob)
    assert "Replay" not in labels(club.now(table))
    await club.press(club.bob, table, "Reveal")
    await club.press(club.alice, table, "Reveal")

    replay = (await club.press(club.carol, table, "Replay")).response
    assert replay.ephemeral
    assert "Move 0 of 2" in club.read(replay)
    assert all(card_names(ENGLISH, hand) in str(alt_text(replay)) for hand in club.table(table).state.hands)
    assert "Back" not in labels(replay)

    await club.restart()
    await club.press(club.carol, replay, "Next")
    assert "Bob · **Reveal**" in club.read(replay)
    await club.press(club.carol, replay, "Next")
    assert "Next" not in labels(club.now(replay))
    await club.press(club.carol, replay, "Back")
    assert "Move 1 of 2" in club.read(replay)


async def test_a_game_whose_seed_is_secret_cannot_be_replayed(club):
    running = await club.start("niuniu", club.alice, club.bob)
    code = club.table(running).id
    assert "stays secret" in text(await club.slash(club.alice, "replay", table=code))
    for control in (f"replay step|{code}|0|0|?|next", f"review|{code}|0"):
        assert "stays secret" in text(await club.press_id(club.alice, running, control))
    assert "no such table" in text(await club.slash(club.alice, "replay", table="nonsense"))


async def test_a_daily_deal_is_replayed_only_once_its_race_has_closed(club):
    board = await club.press(club.alice, await club.slash(club.alice, "daily"), "Play")
    await club.confirm(club.alice, board, "Give up")
    code = club.table(board).id
    assert "secret until its day is over" in text(await club.press(club.alice, board, "Replay"))
    await club.restart(after=25 * 3600)
    replay = await club.slash(club.bob, "replay", table=f"/replay {code.lower()}")
    assert card_names(ENGLISH, club.table(code).state.position.columns[6].down) in str(
        alt_text(replay.response)
    )


async def test_giving_up_a_game_that_could_be_won_is_the_moment_that_lost_it(club):
    board = (await club.slash(club.alice, "solitaire")).response
    await club.press(club.alice, board, "Hint")
    await club.confirm(club.alice, board, "Give up")
    shown = (await club.press(club.alice, board, "Replay")).response
    await club.press(club.alice, shown, "Next")
    assert "Alice · **Hint**" in club.read(shown)
    await club.press(club.alice, shown, "Review")
    assert "Move 2: **Give up**. Better: " in club.read(shown)


async def test_the_review_says_what_was_better_and_by_how_much_and_leads_back_to_that_move(club, monkeypatch):
    table, (worse, better) = await take_long_shots(club, club.alice)
    difference = f"{float(worse):.0%} instead of {float(better):.0%}"
    shown = (await club.press(club.alice, table, "Replay")).response
    await club.press(club.alice, shown, "Review")
    assert difference in club.read(shown)
    assert "🍀 Luck" in club.read(shown)

    assert "The chance is exact" in club.read(shown)
    assert not menus(club.now(shown))

    await club.press(club.alice, shown, re.search(r"Move \d+", club.read(shown))[0])
    assert "Up next: Alice" in club.read(shown)
    await club.press(club.alice, shown, "Turning point")
    assert "A turning point for Alice" in club.read(shown)

    monkeypatch.setenv("DATABASE_URL", club.settings["database_url"])
    assert difference in CliRunner().invoke(main, ["verify", "--review", club.table(table).id]).output


async def test_the_clocks_calls_are_shown_as_such_and_blame_nobody(club):
    table = await club.start("highlow", club.alice, club.bob, mode=highlow.Mode.SUDDEN_DEATH.value)
    idler = club.on_turn(table)
    await club.wait(club.table(table).turn_seconds + 1)
    if club.table(table).is_open:
        await club.confirm(club.bob if idler.id == club.alice.id else club.alice, table, "Leave")

    shown = (await club.press(idler, table, "Replay")).response
    await club.press(idler, shown, "Next")
    assert "time\N{NO-BREAK SPACE}ran\N{NO-BREAK SPACE}out" in club.read(shown)
    await club.press(idler, shown, "Review")
    assert "Better" not in club.read(shown)
    assert "Moves left unjudged" in club.read(shown)


async def test_a_spectator_can_review_any_seat_and_jump_to_its_turning_points(club):
    table = await play_round(club, club.alice, club.bob)
    shown = (await club.slash(club.carol, "replay", table=club.table(table).id)).response
    await club.press(club.carol, shown, "Turning point")
    assert "A turning point for Alice" in club.read(shown)
    await club.press(club.carol, shown, "Review")
    assert "Alice's chance to win" in club.read(shown)
    await club.pick(club.carol, shown, "Review another player", "1")
    assert "Bob's chance to win" in club.read(shown)


async def test_with_no_turning_point_ahead_the_replay_stays_where_it_is_and_says_so(club):
    table = await play_round(club, club.alice, club.bob)
    shown = await club.press(club.alice, table, "Replay")
    await club.press_id(club.alice, shown, f"replay step|{club.table(table).id}|0|1||turn")
    assert "Move 1 of" in club.read(shown)
    assert "No turning point lies ahead" in club.read(shown)
    assert "Turning point" not in labels(club.now(shown))


async def test_a_table_of_another_server_cannot_be_replayed(club):
    code = club.table(await play_round(club, club.alice, club.bob)).id
    elsewhere = club.env.create_guild()
    channel, stranger = (
        elsewhere.create_text_channel("cards"),
        elsewhere.add_member(club.env.create_user("Dan")),
    )
    await club.env.settle()
    answer = await club.slash(stranger, "replay", channel, table=code)
    assert "no such table in this server" in text(answer)
    for control in (f"replay|{code}", f"replay step|{code}|0|0|?|next", f"review|{code}|0"):
        answer = await club.press_id(stranger, answer, control)
        assert "no such table in this server" in text(answer)


async def test_two_taps_at_once_on_next_move_the_replay_on_by_one(club):
    shown = await club.press(club.alice, await play_round(club, club.alice, club.bob), "Replay")
    async with club.all_at_once():
        for _ in range(2):
            await club.press(club.alice, shown, "Next")
    assert "Move 1 of" in club.read(shown)


@pytest.mark.parametrize(
    "tail", ["0|0|x|next", "0|0|?|sideways", "9|0|?|turn", "-1|999|1.2|next", "0|-5||back"]
)
async def test_a_control_that_no_screen_wrote_gets_a_plain_answer(club, tail):
    table = await play_round(club, club.alice, club.bob)
    answer = text(await club.press_id(club.carol, table, f"replay step|{club.table(table).id}|{tail}"))
    assert any(words in answer for words in ("out of date", "Move "))
