"""The turning of the fifth card, the home rules and the rotating bank, at a real table."""

import re
from dataclasses import replace

from bot.engine.transcripts import transcript_of
from games import niuniu
from games.cards import parse_cards
from games.transcript import verify
from tests.bot.features.games.test_niuniu import shown
from tests.messages import everything, labels, text
from tests.night_play import start_night, table_of

BULL_7, NIU_NIU, NO_BULL = "JS QS KH 3S 4S", "2S QH KS 5C 3D", "AS 2H 3C 4D AH"


def deal(club, table, *hands):
    club.amend(table, state=replace(club.table(table).state, hands=tuple(map(parse_cards, hands))))


async def test_the_fifth_card_and_its_chance_stay_hidden_until_its_owner_turns_it(club):
    table = await club.start("niuniu", club.alice, club.bob)
    *four, fifth = club.table(table).state.hands[0]
    panel = await club.press(club.alice, table, "My hand")
    more = await club.press(club.alice, panel, "More")
    for message in (club.now(panel), more):
        assert all(shown(card) in everything(message) for card in four)
        assert shown(fifth) not in everything(message)
        assert f"**{float(niuniu.win_chance(four)):.1%}** of the time (exact)" in text(message)

    await club.press(club.alice, panel, "Reveal")
    assert all(shown(fifth) in everything(club.now(message)) for message in (panel, table))


async def test_hands_appear_as_they_are_revealed_with_the_leader_and_the_cards_that_would_beat_them(club):
    table = await club.start("niuniu", club.alice, club.bob, club.carol)
    deal(club, table, BULL_7, NIU_NIU, NO_BULL)
    await club.press(club.alice, table, "Reveal")
    assert "⭐ 🔴1\xa0Alice · **bull 7**" in club.read(table)

    panel = await club.press(club.bob, table, "My hand")
    assert "These go by your own cards" in text(panel)
    more = text(await club.press(club.bob, panel, "More"))
    assert "To beat: **Alice**, with **bull 7**" in more
    # With Q K 2 5, three 3s make Niu-Niu, and eleven tens and faces a bull 7 that Bob's K♠ wins.
    assert "Fifth cards that win: 14 of 43 (**33%**)" in more
    await club.press(club.bob, panel, "Reveal")
    assert "⭐ 🔵2\xa0Bob · **Niu-Niu**" in club.read(table)


async def test_with_odds_hidden_a_hand_shows_none_until_it_is_revealed(club):
    table = await club.start("niuniu", club.alice, club.bob, club.carol)
    club.amend(table, notes={"shows_odds": False})
    await club.press(club.bob, table, "Reveal")
    panel = await club.press(club.alice, table, "My hand")
    assert "%" not in everything(panel) + everything(await club.press(club.alice, panel, "More"))
    await club.press(club.alice, panel, "Reveal")
    assert "The fifth card brings" in text(await club.press(club.alice, panel, "More"))


async def test_a_bankers_result_runs_by_points_and_says_what_the_clock_did(club):
    players = club.alice, club.bob, club.carol
    table = await club.start("niuniu", *players, mode="rotating")
    deal(club, table, BULL_7, NIU_NIU, NO_BULL)
    await club.press(club.carol, await club.press(club.carol, table, "My hand"), "Bet 5")
    await club.wait(61)
    assert "Bob · bet 1 · ⏰" in club.read(table)
    for player in players:
        await club.press(player, table, "Reveal")
    rows = re.findall(r"^\S+ \S\d\s(\w+) · \*\*([+−]\d+)\*\*", club.read(table), re.MULTILINE)
    assert rows == [("Alice", "+6"), ("Bob", "+4"), ("Carol", "−10")]
    assert "bid 1 × bet 5 × 2 for the better hand" in text(await club.press(club.admin, table, "More"))
    assert dict(club.sql("SELECT user_id, won FROM risks")) == {club.bob.id: True, club.carol.id: False}


async def test_the_bank_passes_round_the_table_whoever_calls_the_rematch_and_each_game_verifies(club):
    await club.configure("Change a default", "niuniu.mode=rotating")
    players = club.alice, club.bob, club.carol
    table = await club.start("niuniu", *players, rules="gnau")
    for banker, caller in ((club.alice, club.carol), (club.bob, club.bob), (club.carol, club.alice)):
        assert f"**{banker.name}** is the banker" in club.read(table)
        assert "rotating bank · gnau" in club.read(table)
        for player in set(players) - {banker}:
            panel = await club.press(player, table, "My hand")
            assert labels(panel)[:4] == ["Bet 1", "Bet 2", "Bet 3", "Bet 5"]
            await club.press(player, panel, "Bet 2")
        for player in players:
            await club.press(player, table, "Reveal")
        stored = club.table(table)
        assert verify(club.query(lambda connection, at=stored: transcript_of(connection, at))) == stored.state

        lobby = await club.press(caller, table, "Rematch")
        for player in reversed(players):
            if player is not caller:
                await club.press(player, lobby, "Join")
        await club.press(caller, lobby, "Start")
        table = lobby
        assert club.table(table).seats[club.table(table).host].user_id == caller.id
    assert "**Alice** is the banker" in club.read(table)


async def bet_and_reveal(club, message, code):
    for move in ("bet 1", "reveal"):
        table = club.table(code)
        for seat, turn in table.turns.items():
            await club.press_id(club.member_at(table, seat), message, f"move|{code}|{turn.decision}|{move}")


async def test_the_bank_goes_to_the_next_player_whoever_comes_and_goes(club):
    alice, bob, carol = club.alice, club.bob, club.carol
    table = await club.start("niuniu", alice, bob, carol, mode="rotating")
    for (caller, *others), banker in (
        ((carol, bob), bob),
        ((bob, alice, carol), carol),
        ((carol, alice), alice),
        ((alice, bob, carol), bob),
        ((bob, carol, alice), carol),
    ):
        await bet_and_reveal(club, table, club.table(table).id)
        table = await club.press(caller, table, "Rematch")
        for player in others:
            await club.press(player, table, "Join")
        asked = await club.press(caller, table, "Start")
        if club.table(table).state is None:  # someone from the last game is missing
            await club.press(caller, asked, "Start")
        assert f"**{banker.name}** is the banker" in club.read(table)


async def test_a_computer_takes_its_turn_at_the_bank_after_a_newcomer(club):
    table = await club.lobby("niuniu", club.alice, mode="rotating")
    await club.press(club.alice, table, "Add computer")
    await club.press(club.alice, table, "Start")
    bankers = []
    for _ in range(3):
        await bet_and_reveal(club, table, club.table(table).id)
        await club.wait(61)
        table = await club.press(club.alice, table, "Rematch")
        await club.press(club.bob, table, "Join")
        await club.press(club.alice, table, "Start")
        bankers.append(club.table(table).state.banker)
    assert bankers == [1, 2, 0]


async def test_in_a_night_the_bank_moves_on_with_each_hand(club):
    night = await start_night(club, club.alice, club.bob, club.carol, rules={"niuniu.mode": "rotating"})
    for banker in (club.alice, club.bob, club.carol, club.alice):
        assert f"**{banker.name}** is the banker" in club.read(night)
        await bet_and_reveal(club, night, table_of(club).id)
        await club.wait(7)


async def test_odds_and_the_judge_take_the_home_rules(club):
    odds = text(await club.slash(club.alice, "odds niuniu", hand="2H 5H 7H 9H", rules="extended"))
    assert "flush **18.8%**" in odds
    odds = text(await club.slash(club.alice, "odds niuniu", hand="KC 7D 6S AS JH", rules="gnau"))
    assert "**Ngau Tonku**\N{NO-BREAK SPACE}×4" in odds
    record = {"text": "CKD7S6SAHJ;SKSQSJS10H10", "names": "Ann,Ben"}
    assert "🏆 **Ann**" in text(await club.slash(club.alice, "judge", rules="gnau", **record))
    assert "🏆 **Ben**" in text(await club.slash(club.alice, "judge", **record))


async def test_a_panel_shows_its_own_sealed_bid_and_is_enough_to_play_on(club):
    table = await club.start("niuniu", club.alice, club.bob, mode="banker")
    deal(club, table, BULL_7, NIU_NIU)
    alices, bobs = [await club.press(player, table, "My hand") for player in (club.alice, club.bob)]
    await club.press(club.alice, alices, "×3")
    assert "Your bid: **×3**" in club.read(alices)
    assert "×3" not in club.read(bobs) + club.read(table)
    await club.press(club.bob, bobs, "No bid")
    assert "Bet against **Alice**, who bid ×3" in club.read(bobs)
    await club.press(club.bob, bobs, "Bet 2")
    await club.press(club.alice, alices, "Reveal")
    await club.press(club.bob, bobs, "Reveal")
    assert "🏆 🔵2\xa0Bob · **+24** · Niu-Niu\n💀 🔴1\xa0Alice · **−24**" in club.read(alices)
