import pytest

from bot.base.clock import DAY
from games.shuffle import seed_hash
from tests.highlow_play import play_round
from tests.messages import alt_text, everything, labels, text


async def test_verify_gives_the_hash_before_play_and_the_seed_only_after(club):
    lobby = await club.lobby("highlow", club.alice)
    seed, proof = club.table(lobby).seed, await club.press(club.carol, lobby, "Verify")
    assert seed_hash(seed) in text(proof)
    assert seed not in everything(proof)
    assert seed_hash(seed) not in everything(club.now(lobby))

    table = await play_round(club, club.alice, club.bob)
    assert club.table(table).seed not in everything(club.now(table))
    assert club.table(table).seed in text(await club.press(club.carol, table, "Verify"))


async def test_more_lists_every_stored_result(club):
    table = await play_round(club, club.alice, club.bob)
    assert "🏆 🔵2\xa0Bob · **+1**\n💀 🔴1\xa0Alice · **0**" in text(
        await club.press(club.carol, table, "More")
    )


async def test_a_losers_panel_has_the_result_and_the_penalty(club):
    table = await club.start("niuniu", club.alice, club.bob)
    panels = {player.id: await club.press(player, table, "My hand") for player in (club.alice, club.bob)}
    for player in (club.alice, club.bob):
        await club.press(player, table, "Reveal")
    [(loser, points)] = club.sql("SELECT user_id, points FROM results WHERE lost = 1")
    panel = panels.pop(loser)
    assert f"You lose.\n**−{-points}** point" in club.read(panel)
    assert "😈" in club.read(panel)
    assert "Done" in labels(club.now(panel))
    assert "Let off" not in labels(club.now(panel))
    [winners] = panels.values()
    assert f"You win!\n**+{-points}** point" in club.read(winners)


@pytest.mark.both_engines
async def test_a_member_who_chooses_text_gets_it_at_every_table_until_they_are_erased(club):
    board = await club.slash(club.alice, "solitaire", deal=1)
    await club.press(club.alice, await club.press(club.alice, board, "More"), "Show my cards as text")
    for shown in (club.now(board), await club.slash(club.alice, "solitaire", deal=1)):
        assert alt_text(shown) == []
        assert "`2` (1) J♣" in text(shown)
    assert alt_text(await club.slash(club.bob, "solitaire", deal=1))
    assert b"Alice" in club.files(await club.slash(club.admin, "admin export"))["text-readers.csv"]

    await club.press(club.alice, await club.slash(club.alice, "forgetme"), "Erase")
    assert club.sql("SELECT * FROM text_readers") == []


async def test_the_board_is_shown_as_text_when_its_picture_is_refused(club):
    club.env.inject_error("POST", "/interactions/*/*/callback", status=403, code=400001)
    board = await club.slash(club.alice, "solitaire", deal=1)
    assert alt_text(board) == []
    assert "`2` (1) J♣" in text(board)


async def test_a_race_board_touched_after_midnight_says_that_the_race_closed(club):
    board = await club.press(club.alice, await club.slash(club.alice, "daily"), "Play")
    await club.wait(DAY + 1)
    await club.press(club.alice, board, "Draw")
    assert "The race closed before you finished" in club.read(board)
    assert "has ended" not in club.read(board)
