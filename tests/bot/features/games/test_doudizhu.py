from dataclasses import replace

import pytest

from bot.base.clock import MINUTE
from bot.base.i18n import translator
from bot.ui.cards import card_name
from bot.ui.parts import Style
from games.cards import parse_cards
from tests.messages import buttons, everything, labels, text


async def to_first_lead(club, *players, **options):
    """The first to speak bids 3. Returns the table, everyone's panel and the landlord's seat."""
    table = await club.start("doudizhu", *players, **options)
    panels = [await club.press(player, table, "My hand") for player in players]
    [landlord] = club.table(table).turns
    await club.press(players[landlord], panels[landlord], "Bid 3")
    return table, panels, landlord


@pytest.mark.both_engines
async def test_three_people_finish_across_a_restart_and_an_expired_panel(club):
    players = club.alice, club.bob, club.carol
    await club.configure("Turn time", "600")
    table, panels, landlord = await to_first_lead(club, *players)

    while (stored := club.table(table)).is_open:
        if stored.moves == 4:
            await club.restart()
        if stored.moves in (8, 9):
            await club.wait(8 * MINUTE)
            stored = club.table(table)  # a forced pass may have been made meanwhile
        [(seat, turn)] = stored.turns.items()
        if turn.forced_after:
            await club.wait(turn.forced_after + 1.2)
            continue
        if "**You** to" not in club.read(panels[seat]):
            panels[seat] = await club.press(players[seat], table, "My hand")
        hidden = {card for hand in stored.state.hands for card in hand} - set(stored.state.kitty)
        assert not [
            c
            for c in hidden
            if not c.is_joker and card_name(translator("en"), c) in everything(club.now(table))
        ]
        await club.press(players[seat], panels[seat], labels(club.now(panels[seat]))[0])

    await club.wait(5)
    assert stored.moves > 10
    assert "🧾 bid 3" in club.read(table)
    points = dict(club.sql("SELECT user_id, points FROM results"))
    assert sum(points.values()) == 0
    assert {user for (user,) in club.sql("SELECT user_id FROM debts")} == {
        u for u, p in points.items() if p < 0
    }
    board = text(await club.slash(club.admin, "leaderboard", by="rating"))
    won = points[players[landlord].id] > 0
    assert f"{players[landlord].name} · **{1016 if won else 984}**" in board
    assert board.count(f"**{992 if won else 1008}**") == 2

    lobby = await club.press(players[seat], panels[seat], "Rematch")
    assert "game 2" in text(lobby)
    assert not lobby.response.ephemeral


async def test_one_person_finishes_against_hard_computers_across_a_restart_and_an_expired_panel(club):
    await club.configure("Turn time", "600")
    table = await club.start("doudizhu", club.alice, level="hard")
    assert "hard" in club.read(table)
    panel, turns = await club.press(club.alice, table, "My hand"), 0
    while (stored := club.table(table)).is_open:
        if 0 not in stored.turns:
            await club.wait(2.1)
            continue
        turns += 1
        if turns == 2:
            await club.restart(after=20 * MINUTE)
        if "**You** to" not in club.read(panel):
            panel = await club.press(club.alice, table, "My hand")
        await club.press(club.alice, panel, labels(club.now(panel))[0])
    assert turns > 2
    assert "🏆" in club.read(table)
    assert (club.sql("SELECT ranked FROM results"), club.sql("SELECT * FROM debts")) == ([(False,)], [])


async def test_a_play_can_be_typed_or_picked_and_a_refusal_says_why(club):
    players = club.alice, club.bob, club.carol
    table, panels, seat = await to_first_lead(club, *players)
    hand, after = club.table(table).state.hands[seat], (seat + 1) % 3

    async def typed(move):
        form = await club.press(players[seat], panels[seat], "Type")
        await club.restart()
        await players[seat].submit_modal(form, {"move": move})
        return club.read(panels[seat])

    assert "⚠️" in await typed(hand[0].rank + hand[-1].rank)
    assert "That is not a move" in await typed("leave")
    assert "That is not a move" in await typed("hint 3")
    assert club.table(table).moves == 1
    assert "⚠️" not in await typed(hand[0].rank.replace("T", "10").lower())
    assert "to beat **single" in club.read(table)

    panel = await club.press(players[after], table, "My hand")
    await club.pick(players[after], panel, "Or pick", club.table(table).state.hands[after][-1])
    assert club.table(table).view(None).cards_left[after] == 16


async def test_a_hint_is_private_but_marked_on_the_table(club):
    players = club.alice, club.bob, club.carol
    table, panels, seat = await to_first_lead(club, *players)
    await club.press(players[seat], panels[seat], "Hint")
    assert "Hint: **" in club.read(panels[seat])
    [advised] = [each for each in buttons(club.now(panels[seat])) if each["style"] == Style.GO]
    assert advised["custom_id"].endswith(f"|{club.table(table).state.hint}")
    assert "with a hint" in club.read(table)
    assert all("Hint: " not in club.read(message) for message in (table, panels[seat - 1]))
    assert "Cards that you have not seen:" in (
        more := text(await club.press(players[seat], panels[seat], "More"))
    )
    assert "(an estimate)" in more


async def test_autoplay_shows_one_move_of_each_seat_at_a_time_and_is_not_leaving(club):
    players = club.alice, club.bob, club.carol
    table, panels, _ = await to_first_lead(club, *players)
    for player, panel in zip(players, panels, strict=True):
        await club.press(player, panel, "Auto-play")
    for seconds, moves in ((2.5, 1), (1, 4), (1, 4), (1, 7)):
        await club.wait(seconds)
        assert club.table(table).moves == moves
    await club.wait(4 * MINUTE)
    assert club.sql("SELECT sum(won + lost) FROM results") == [(3,)]


@pytest.mark.parametrize("how", ["times out", "leaves"])
async def test_autoplay_stands_in_until_the_player_comes_back(club, how):
    players = club.alice, club.bob, club.carol
    table, panels, seat = await to_first_lead(club, *players)
    if how == "leaves":
        await club.confirm(players[seat], table, "Leave")
    await club.wait(4 if how == "leaves" else 61)
    assert len(club.table(table).state.played) == 1
    assert "auto-play" in club.read(table)
    assert "while you were away" in club.read(panels[seat])
    await club.press(players[seat], panels[seat], "Play myself")
    assert "auto-play" not in club.read(table)


async def test_when_the_pool_is_backed_up_a_hard_computer_still_moves(club):
    table = await club.start("doudizhu", club.alice)
    await club.press(club.alice, await club.press(club.alice, table, "My hand"), "Auto-play")
    club.bot.workers.jobs = 1000
    await club.wait(4 * MINUTE)
    assert "🏆" in club.read(table)


async def test_moves_are_logged_in_one_form_and_the_buttons_give_no_advice_between_people(club):
    table = await club.start("doudizhu", club.alice, club.bob, club.carol)
    landlord, stored = club.on_turn(table), club.table(table)
    [(seat, turn)] = stored.turns.items()
    await club.press_id(landlord, table, f"move|{stored.id}|{turn.decision}|叫3分")
    state = club.table(table).state
    hands = list(state.hands)
    hands[seat] = parse_cards("3S 4S 4H 5S 6S 7S 9S 9H 9C AS")
    club.amend(table, state=replace(state, hands=tuple(hands)))
    panel = await club.press(landlord, table, "My hand")
    assert labels(club.now(panel))[:4] == ["3", "5", "4 4", "9 9 9 + 3"]

    await club.press_id(landlord, table, f"move|{stored.id}|{club.table(table).turns[seat].decision}|4h")
    assert club.sql("SELECT move FROM moves ORDER BY number") == [("bid 3",), ("4H",)]
    assert club.table(table).state.played == (("4H",),)
