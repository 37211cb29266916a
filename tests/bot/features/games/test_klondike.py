import re

from bot.base.clock import DAY
from bot.base.i18n import translator
from bot.ui.cards import card_names
from games import klondike
from tests.messages import buttons, labels, menu, menus, text
from tests.solitaire_play import play, win


async def test_a_whole_game_is_won_by_pressing_buttons_across_a_restart_and_shared(club):
    board = await club.slash(club.alice, "solitaire")
    assert board.ephemeral
    number = re.search(r"Deal `(\d+)`", text(await club.press(club.alice, board, "More")))[1]
    await club.press(club.alice, board, "Draw")
    await club.restart(after=3 * DAY)
    board = await club.slash(club.alice, "table")
    assert "moves **1**" in text(board)

    await win(club, club.alice, board)

    assert "Solved!" in club.read(board)
    assert "Score **1125**" in club.read(board)
    assert club.posts() == []
    shared = (await club.press(club.alice, board, "Share")).response
    assert "**Alice** solved it" in text(shared)
    assert "shared once" in text(await club.press(club.alice, board, "Share"))
    assert club.table(await club.press(club.bob, shared, "Try this deal")).options.number == int(number)
    assert "**Alice** · **1** win" in text(await club.slash(club.alice, "leaderboard", game="klondike"))
    assert "Nobody is on this board" in text(await club.slash(club.alice, "leaderboard"))


async def test_quick_taps_on_draw_and_undo_each_count_but_a_card_moves_once(club):
    board = await club.slash(club.alice, "solitaire", deal=5)
    ace = next(label for label in labels(board) if label.startswith("A"))
    async with club.all_at_once():
        for label in ("Draw", "Draw", "Draw", "Undo", ace, ace):
            await club.press(club.alice, board, label)
    assert "Cards left to draw: 22" in club.read(board)
    assert "Score **15** · moves **4**" in club.read(board)


async def test_once_the_stock_has_been_seen_a_menu_plays_from_it_and_counts_the_draws(club):
    board = await club.slash(club.alice, "solitaire", deal=5)
    assert "draw pile" not in str(menus(board))
    for _ in range(25):
        await club.press(club.alice, board, "Draw")
    option = [each for each in menu(club.now(board), "Other moves")["options"] if "description" in each][-1]
    draws = int(re.search(r"\d+", option["description"])[0])
    await club.pick(club.alice, board, "Other moves", option["value"])
    assert f"moves **{25 + draws + 1}**" in club.read(board)


async def test_each_column_keeps_its_numbered_button_which_names_a_card_in_it(club):
    board = await club.slash(club.alice, "solitaire", deal=5)
    for move in klondike.solve(club.table(board).state.position).moves[:40]:
        await play(club, club.alice, board, str(move))
        rows = club.now(board).components[0]["components"][3:7]
        assert [len(row["components"]) for row in rows] == [3, 3, 3, 3]
        keys = [key for row in rows[1:] for key in row["components"]]
        for number, (key, column) in enumerate(zip(keys, club.table(board).view(0).columns, strict=False), 1):
            assert key["emoji"]["name"].startswith(str(number))
            assert key["label"] in (card_names(translator("en"), column.cards).split() or ["–"])


async def test_following_hints_wins_and_marks_the_game_as_assisted(club):
    board = await club.slash(club.alice, "solitaire", draw=3)
    await club.press(club.alice, board, "Can I still win?")
    assert "Yes, this game can still be won" in club.read(board)
    for _ in range(600):
        if "Solved!" in club.read(board):
            break
        await club.press(club.alice, board, "Hint" if "Hint" in labels(club.now(board)) else "Play it")
    assert "Solved!" in club.read(board)
    assert "assisted" in club.read(board)


async def test_after_a_no_the_board_offers_to_go_back(club):
    board = await club.slash(club.alice, "solitaire", draw=3)
    code = club.table(board).id
    for _ in range(300):
        table = club.table(code)
        if klondike.solve(table.state.position, 3000).verdict == "unwinnable":
            break
        taps = table.view(0).taps
        await play(club, club.alice, board, taps[0].move if taps and table.moves % 3 else "D")
    await club.press(club.alice, board, "Can I still win?")
    assert "cannot be won from here" in club.read(board)
    await club.press(club.alice, board, "Go back")
    assert klondike.solve(club.table(code).state.position).verdict == "winnable"


async def test_giving_up_asks_first(club):
    board = await club.slash(club.alice, "solitaire", deal=5)
    await club.press(club.alice, board, "Give up")
    await club.press(club.alice, board, "Keep playing")
    assert len(buttons(club.now(board))) > 4
    await club.press(club.alice, board, "Give up")
    await club.press(club.alice, board, "Give up")
    assert "The game is over" in club.read(board)
    assert club.table(await club.press(club.alice, board, "New deal")).options.number != 5


async def test_restarting_asks_first_and_says_what_is_lost(club):
    board = await club.slash(club.alice, "solitaire", deal=5)
    await club.press(club.alice, board, "A")
    assert "You lose your score of **15**" in text(await club.press(club.alice, board, "Restart"))
    await club.press(club.alice, board, "Keep playing")
    assert "Score **15**" in club.read(board)
    await club.confirm(club.alice, board, "Restart")
    assert "Score **0** · moves **1**" in club.read(board)


async def test_games_put_down_use_up_no_seats_and_can_be_told_apart_and_closed(club):
    boards = [await club.slash(club.alice, "solitaire", deal=5) for _ in range(5)]
    await club.press(club.alice, boards[0], "A")
    assert "Finish or close one" in text(await club.slash(club.alice, "solitaire", deal=5))
    assert "Alice (host)" in text(await club.slash(club.alice, "doudizhu"))

    listed = await club.slash(club.alice, "table")
    assert text(listed).count("Score **0** · moves **0**") == 4
    assert text(listed).count("last played <t:") == 6
    [played] = [each for each in menu(listed, "Close")["options"] if "Score 15" in each["description"]]
    assert "counts as lost" in text(await club.pick(club.alice, listed, "Close", played["value"]))
    await club.press(club.alice, listed, "Give up")
    assert labels(club.now(listed)) == []
    assert not club.table(boards[0]).is_open
    assert "Draw" in labels(await club.slash(club.alice, "solitaire", deal=5))


async def test_an_idle_game_is_given_up_after_two_weeks(club):
    code = club.table(await club.slash(club.alice, "solitaire", deal=5)).id
    await club.wait(13 * DAY)
    assert club.table(code).is_open
    await club.wait(DAY + 1)
    assert club.sql("SELECT won, lost FROM results") == [(0, 1)]
