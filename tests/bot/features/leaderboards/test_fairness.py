from tests.highlow_play import call
from tests.messages import text
from tests.solitaire_play import win_quickly

EASY_DEAL = 1


async def test_a_solitaire_deal_counts_once_and_never_with_help(club):
    hinted = await club.slash(club.alice, "solitaire", deal=EASY_DEAL)
    await club.press(club.alice, hinted, "Hint")
    await win_quickly(club, club.alice, hinted)
    assert "No win and **0** points on the boards for **Alice**, who had help" in club.read(hinted)
    assert "solved it" in text(await club.press(club.alice, hinted, "Share"))

    for has_won_it in (False, True):
        board = await club.slash(club.alice, "solitaire", deal=EASY_DEAL)
        await win_quickly(club, club.alice, board)
        assert ("has won this deal before" in club.read(board)) is has_won_it
    assert "**1** win · 3 games" in text(await club.slash(club.bob, "leaderboard", game="klondike"))
    assert "**+1125**" in text(await club.slash(club.bob, "leaderboard", game="klondike", by="points"))


async def test_a_game_whose_only_rival_left_before_moving_is_not_ranked(club):
    async def bob_leaves(table):
        await club.confirm(club.bob, table, "Leave")
        while club.table(table).is_open:
            await call(club, table, right=False)

    table = await club.start("highlow", club.alice, club.bob)
    await bob_leaves(table)
    assert "Not ranked, because a rival left" in club.read(table)
    assert "Nobody is on this board" in text(await club.slash(club.bob, "leaderboard"))

    table = await club.start("highlow", club.alice, club.bob, club.carol)
    await bob_leaves(table)
    assert "Not ranked" not in club.read(table)
    assert "Carol" in text(await club.slash(club.bob, "leaderboard"))
