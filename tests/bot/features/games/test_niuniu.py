import re

import pytest

from bot.base.i18n import translator
from bot.ui.cards import card_name
from games import niuniu
from tests.messages import everything, labels, text


def shown(card):
    return card_name(translator("en"), card)


def assert_hidden(club, table, panels):
    """No hand that is still face down appears on the table or in anyone else's panel."""
    stored = club.table(table)
    for seat, hand in enumerate(stored.view(None).revealed):
        elsewhere = [table, *(panel for other, panel in enumerate(panels) if other != seat)]
        for card in () if hand else stored.state.hands[seat]:
            assert all(shown(card) not in everything(club.now(message)) for message in elsewhere)


@pytest.mark.both_engines
@pytest.mark.parametrize("mode", ["showdown", "banker"])
async def test_ten_players_finish_with_clicks_arriving_together_and_no_hand_leaks(club, mode):
    players = club.members(*(f"P{n}" for n in range(10)))
    table = await club.start("niuniu", *players, mode=mode, rules="special")
    panels = [await club.press(player, table, "My hand") for player in players]

    while (stored := club.table(table)).is_open:
        assert_hidden(club, table, panels)
        *together, last = stored.turns
        async with club.all_at_once():
            for seat in together:
                choices = labels(club.now(panels[seat]))[:-1]
                await club.press(players[seat], panels[seat], choices[seat % len(choices)])
        assert_hidden(club, table, panels)
        await club.press(players[last], panels[last], labels(club.now(panels[last]))[-2])

    result = club.read(table)
    ranked = [int(seat) for seat in re.findall(r"^\S+ \S\d+\sP(\d) · \*\*", result, re.MULTILINE)]
    strengths = [
        (stored.standings[seat].points, niuniu.rate(stored.state.hands[seat], "special").strength)
        for seat in ranked
    ]
    assert len(ranked) == 10
    assert strengths == sorted(strengths, reverse=True)
    assert sum(int(net.replace("−", "-")) for net in re.findall(r"\*\*([+−]\d+)\*\*", result)) == 0
    assert re.search(r"P\d and P\d: both .+ beats", text(await club.press(club.admin, table, "More")))
    assert club.sql("SELECT count(*), sum(won), sum(lost), sum(points) FROM results") == [(10, 1, 1, 0)]
    assert all(re.search("The game is over|You win|You lose", club.read(panel)) for panel in panels)


async def test_reveals_made_together_on_the_table_all_count(club):
    table = await club.start("niuniu", club.alice, club.bob, club.carol)
    async with club.all_at_once():
        for player in (club.alice, club.bob, club.carol):
            await club.press(player, table, "Reveal")
    assert "wins!" in club.read(table)


async def test_a_revealed_hand_shows_the_bull_apart_and_its_exact_chance_under_more(club):
    table = await club.start("niuniu", club.alice, club.bob)
    panel = await club.press(club.alice, table, "My hand")
    await club.press(club.alice, panel, "Reveal")
    hand = niuniu.rate(club.table(table).state.hands[0])
    assert panel.ephemeral
    assert " + ".join(" ".join(map(shown, group)) for group in (hand.bull, hand.rest) if group) in everything(
        club.now(panel)
    )
    more = await club.press(club.alice, panel, "More")
    assert f"**{float(niuniu.win_chance(hand.cards)):.1%}** of the time (exact)" in text(more)
    assert "not playing" in text(await club.press(club.carol, table, "My hand"))


async def test_the_fifth_card_stays_hidden_from_its_owner_until_the_bets_are_in(club):
    table = await club.start("niuniu", club.alice, club.bob, mode="banker")
    panel = await club.press(club.alice, table, "My hand")
    assert "The fifth card brings" in everything(panel)
    assert shown(club.table(table).state.hands[0][4]) not in everything(panel)


async def test_time_running_out_reveals_the_rest(club):
    table = await club.start("niuniu", club.alice, club.bob)
    await club.press(club.alice, table, "Reveal")
    await club.wait(61)
    assert "wins!" in club.read(table)


async def test_one_person_can_try_it_with_computers_and_owes_nothing(club):
    table = await club.lobby("niuniu", club.alice, mode="banker")
    assert "needs 2 players" in text(await club.press(club.alice, table, "Start"))
    for label in ("Add computer", "Add computer", "Add computer", "Remove computer", "Start"):
        await club.press(club.alice, table, label)
    panel = await club.press(club.alice, table, "My hand")
    while club.table(table).is_open:
        await club.press(club.alice, panel, labels(club.now(panel))[0])
    assert "Computer 3" in club.read(table)
    assert club.sql("SELECT ranked FROM results") == [(False,)]
    assert club.sql("SELECT * FROM debts") == []
    assert "Players 3/10" in text(await club.press(club.alice, table, "Rematch"))


async def test_a_leaver_stays_in_with_default_moves(club):
    table = await club.start("niuniu", club.alice, club.bob, mode="banker")
    await club.confirm(club.bob, table, "Leave")
    panel = await club.press(club.alice, table, "My hand")
    await club.press(club.alice, panel, "×2")
    await club.press(club.alice, panel, "Reveal")
    assert [move for (move,) in club.sql("SELECT move FROM moves WHERE seat = 1 ORDER BY number")] == [
        "leave",
        "bid 0",
        "bet 1",
        "reveal",
    ]
    assert club.sql(f"SELECT won FROM results WHERE user_id = {club.bob.id}") == [(0,)]


async def test_odds_are_exact_against_one_and_a_stated_estimate_against_several(club):
    answer = text(await club.slash(club.alice, "odds niuniu", hand="H9S7CAC2D7", opponents=3))
    assert "**bull 6**" in answer
    assert "**66.9%** of the time (exact)" in answer
    assert re.search(r"Against 3, it comes first .+ last .+ \(estimate, ±0\.\d points\)", answer)
    assert "9H appears twice" in text(await club.slash(club.alice, "odds niuniu", hand="9H 9H 2C 3C"))
