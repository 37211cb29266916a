"""Calling, robbing and doubling, at a real table."""

import re

from bot.base.clock import MINUTE
from bot.base.markup import signed
from bot.engine.transcripts import transcript_of
from games.transcript import verify
from tests.messages import labels, text


async def seated(club):
    """The table, and each player with their panel, starting from the one who speaks first."""
    players = club.alice, club.bob, club.carol
    table = await club.start("doudizhu", *players, rules="happy")
    hands = [(player, await club.press(player, table, "My hand")) for player in players]
    [first] = club.table(table).turns
    return table, hands[first:] + hands[:first]


async def test_three_people_call_rob_and_double_and_the_result_adds_up(club):
    table, (first, second, third) = await seated(club)
    await club.press(*first, "Call landlord")
    await club.press(*second, "Hint")
    assert re.search(r"Hint: \*\*(Pass|Rob ×2)\*\*", club.read(second[1]))
    await club.press(*second, "Rob ×2")
    assert "Stake 2. Each rob doubles it." in club.read(table)
    await club.press(*third, "Pass")
    await club.press(*first, "Rob ×2")
    assert f"{first[0].name} · 👑" in club.read(table)

    await club.press(*second, "Double ×2")
    assert all("doubled" not in club.read(message) for message in (table, first[1], third[1]))
    await club.restart()
    async with club.all_at_once():
        await club.press(*first, "Double ×2")
        await club.press(*third, "No double")
    assert (club.read(table).count("doubled"), club.read(table).count("did not double")) == (2, 1)

    for player, panel in (first, second, third):
        await club.press(player, panel, "Auto-play")
    await club.wait(4 * MINUTE)
    result = club.read(table)
    stake = int(re.search(r"call 1 · 2 robs ×4.* = stake \*\*(\d+)\*\*", result)[1])
    points = dict(club.sql("SELECT user_id, points FROM results"))
    assert [abs(points[player.id]) for player, _ in (first, second, third)] == [
        6 * stake,
        4 * stake,
        2 * stake,
    ]
    assert re.findall(r"\*\*([+−]\d+)\*\*", result) == [
        signed(p) for p in sorted(points.values(), reverse=True)
    ]
    stored = club.table(table)
    assert verify(club.query(lambda connection: transcript_of(connection, stored))) == stored.state


async def test_whoever_lets_the_doubling_time_out_does_not_double_and_the_table_says_so(club):
    table, (first, second, third) = await seated(club)
    for hand, label in ((first, "Call landlord"), (second, "Pass"), (third, "Pass")):
        await club.press(*hand, label)
    await club.press(*first, "Double ×2")
    await club.press(*second, "Double ×2")
    await club.wait(61)
    assert re.search(rf"{third[0].name}.*did not double · ⏰", club.read(table))


async def test_a_server_can_make_them_its_default_and_computers_play_by_them(club):
    await club.configure("Change a default", "doudizhu.rules=happy")
    table = await club.start("doudizhu", club.alice, level="normal")
    assert "Dou Dizhu · happy" in club.read(table)
    panel = await club.press(club.alice, table, "My hand")
    while not (stored := club.table(table)).state.played:
        if 0 in stored.turns:
            await club.press(club.alice, panel, labels(club.now(panel))[0])
        else:
            await club.wait(2.1)
    assert stored.state.doubles.count(None) == 0


async def test_with_odds_hidden_the_chance_to_win_is_told_only_after_the_move(club):
    table, (first, second, third) = await seated(club)
    club.amend(table, notes={"shows_odds": False})
    for hand, label in ((first, "Call landlord"), (second, "Pass"), (third, "Pass")):
        await club.press(*hand, label)
    assert "Chance" not in club.read(first[1]) + text(await club.press(*first, "More"))
    await club.press(*first, "No double")
    assert "Chance to win" in text(await club.press(*first, "More"))
