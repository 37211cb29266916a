"""An evening from its lobby to its podium."""

from collections import Counter
from itertools import pairwise

import pytest

from bot.base.clock import MINUTE
from bot.features.tables.notes import SHOWS_ODDS
from games.game import Verdict
from games.shuffle import seed_hash
from tests.highlow_play import call
from tests.messages import alt_text, labels, menu, text
from tests.night_play import (
    night_of,
    play_round,
    play_rounds,
    private_messages,
    scores,
    shown_scores,
    start_night,
    table_of,
    tie_bob_and_carol_for_last,
)


def recount(tables):
    """The score, from nothing but the rounds' own standings."""
    score = Counter()
    for table in tables:
        for seat, standing in zip(table.seats, table.standings, strict=True):
            score[seat.name] += {Verdict.WIN: 1, Verdict.LOSS: -1}.get(standing.verdict, 0)
    return dict(score)


@pytest.mark.both_engines
async def test_one_message_one_score_and_one_forfeit(club):
    message = await start_night(club, club.alice, club.bob, club.carol, rounds=1)
    assert "Round 1 of 1" in club.read(message)
    table = await play_round(club, message)
    assert shown_scores(club, message) == recount([table])
    assert club.sql("SELECT * FROM debts") == []

    await club.press(club.bob, message, "See the podium")
    last, _, first = sorted(scores(club), key=scores(club).get)
    assert f"{first} wins the night!" in club.read(message)
    assert f"💀 {last} · **−1**" in club.read(message)
    assert f"😈 **{last}**: " in club.read(message)
    assert alt_text(club.now(message))[0].startswith(f"The podium: 1. {first} +1")
    assert len(club.sql("SELECT * FROM debts")) == 1
    assert [post.id for post in club.posts()] == [message.id]
    assert private_messages(club) == []

    assert f"{first}" in text(await club.slash(club.admin, "leaderboard", game="night")).split("🥇")[1][:10]
    assert "2 games" not in text(await club.slash(club.admin, "leaderboard"))
    loser, winner = (getattr(club, name.lower()) for name in (last, first))
    claim = await club.press(loser, message, "Done")
    assert "confirmed" in club.read(await club.press(winner, claim, "Confirm"))


async def test_each_round_is_an_ordinary_table_whose_hash_was_shown_before_it(club):
    message = await start_night(club, club.alice, club.bob, club.carol)
    tables = await play_rounds(club, message, 3, club.bob)
    promised = text(await club.press(club.bob, message, "Verify"))
    await club.press(club.carol, message, "Next round")
    tables.append(await play_round(club, message))
    assert seed_hash(tables[-1].seed) in promised
    assert shown_scores(club, message) == recount(tables)
    assert "4 games" in text(await club.slash(club.admin, "leaderboard", game="niuniu"))
    for table in tables:
        assert "checks out" in text(await club.slash(club.admin, "verify", table=table.id))


async def test_a_hand_follows_from_round_to_round_in_one_panel(club):
    message = await start_night(club, club.alice, club.bob, club.carol)
    panel = (await club.press(club.alice, message, "My hand")).response
    first_hand = alt_text(club.now(panel))
    await play_round(club, message)
    await club.press(club.alice, panel, "Next round")
    assert "Round 2 of 10" in club.read(panel)
    assert alt_text(club.now(panel)) != first_hand

    await club.press(club.alice, message, "Sit out")
    await play_round(club, message)
    await club.press(club.bob, message, "Next round")
    assert "not in this round" in club.read(panel)
    await club.press(club.alice, message, "Deal me in")
    await play_round(club, message)
    await club.press(club.bob, message, "Next round")
    assert "Round 4 of 10" in club.read(panel)
    assert len(private_messages(club)) == 1


async def test_coming_and_going_takes_effect_at_the_next_round_and_keeps_the_score(club):
    message = await start_night(club, club.alice, club.bob)
    await club.press(club.carol, message, "Deal me in")
    await club.press(club.alice, message, "Sit out")
    assert "In from the next round: Carol" in club.read(message)
    tables = await play_rounds(club, message, 2, club.bob)
    assert [[seat.name for seat in table.seats] for table in tables] == [["Alice", "Bob"], ["Bob", "Carol"]]
    assert shown_scores(club, message) == recount(tables)
    assert "Sitting out: Alice" in club.read(message)
    assert "Deal me in" in text(await club.press(club.alice, message, "Next round"))
    assert "You are the host" in text(await club.press(club.bob, message, "Host"))


async def test_a_player_who_walks_away_costs_two_clocks_in_the_whole_night(club):
    message = await start_night(club, club.alice, club.bob, club.carol)
    waits = []
    for _ in range(4):
        table = await play_round(club, message, absent=[club.alice])
        waits.append(table.ended_at - table.opened_at >= 30)
        await club.press(club.bob, message, "Next round")
    assert waits == [True, True, False, False]
    assert [seat.name for seat in table.seats] == ["Bob", "Carol"]
    assert "Alice" in scores(club)
    assert night_of(club).players[night_of(club).host].name == "Bob"


async def test_with_more_people_than_seats_those_who_waited_longest_play(club):
    others = club.members(*(f"Guest{number}" for number in range(11)))
    message = await start_night(club, club.alice, *others)
    tables = await play_rounds(club, message, 2, club.alice)
    everyone = {player.name for player in night_of(club).players}
    waited = [everyone - {seat.name for seat in table.seats} for table in tables]
    assert waited[0] == {"Guest9", "Guest10"}
    assert len(waited[1]) == 2
    assert not waited[0] & waited[1]


async def test_a_mix_suits_the_number_present_and_never_repeats_a_game(club):
    message = await club.start("night", club.alice, club.bob, club.carol, club.admin, rounds=30)
    played = []
    for _ in range(7):
        table = table_of(club)
        played.append(table.game_name)
        assert len(table.seats) == 4
        for seat in range(4):  # leaving ends any game quickly, and the first to leave loses
            if club.table(table.id).is_open:
                await club.press_id(club.member_at(table, seat), message, f"leave|{table.id}")
        for member in (club.alice, club.bob, club.carol, club.admin):
            await club.press(member, message, "Deal me in")
        await club.press(club.alice, message, "Next round")
    assert all(one != other for one, other in pairwise(played))
    assert {"highlow", "niuniu"} <= set(played)
    assert "doudizhu" not in played


async def test_a_tie_for_last_is_settled_by_high_low_calls(club):
    message = await start_night(club, club.alice, club.bob, club.carol, rounds=50)
    await tie_bob_and_carol_for_last(club, message)
    before = scores(club)
    await club.press(club.alice, await club.press(club.alice, message, "End night"), "End night")
    tie_break = table_of(club)
    assert "Tie-break for last place" in club.read(message)
    assert {before[seat.name] for seat in tie_break.seats} == {min(before.values())}

    unlucky = await call(club, message, right=False, table_id=tie_break.id)
    await club.press(club.alice, message, "See the podium")
    assert club.sql("SELECT user_id FROM debts") == [(unlucky.id,)]
    assert scores(club) == before


async def test_an_idle_night_ends_with_its_result_and_leaving_does_not_escape_last_place(club):
    message = await start_night(club, club.alice, club.bob, club.carol)
    await play_round(club, message)
    last = getattr(club, min(scores(club), key=scores(club).get).lower())
    await club.press(last, message, "Sit out")
    await club.wait(29 * MINUTE)
    assert "Next round" in labels(club.now(message))
    await club.wait(MINUTE + 1)
    assert "wins the night" in club.read(message)
    assert club.sql("SELECT user_id FROM debts") == [(last.id,)]


async def test_a_tie_that_nobody_stays_to_play_is_settled_by_lot(club):
    message = await start_night(club, club.alice, club.bob, club.carol, rounds=50)
    await tie_bob_and_carol_for_last(club, message)
    await club.wait(31 * MINUTE)
    assert "settled by lot" in club.read(message)
    assert len(club.sql("SELECT * FROM debts")) == 1


@pytest.mark.parametrize(("forfeits", "every"), [("each", 1), ("strikes", 3), ("none", 99)])
async def test_who_owes(club, forfeits, every):
    message = await start_night(club, club.alice, club.bob, rounds=6, forfeits=forfeits)
    tables = await play_rounds(club, message, 6, club.alice)
    await club.press(club.alice, message, "See the podium")
    lost = Counter(
        t.seats[seat].user_id for t in tables for seat in (0, 1) if t.standings[seat].verdict == "loss"
    )
    owed = Counter(user_id for (user_id,) in club.sql("SELECT user_id FROM debts"))
    assert owed == +Counter({user_id: count // every for user_id, count in lost.items()})
    assert len(alt_text(club.now(message))) == 2


async def test_the_hosts_choices_reach_the_rounds_and_nobody_else_may_make_them(club):
    message = await club.lobby("night", club.alice, club.bob)
    assert "Only the host" in text(await club.pick(club.bob, message, "Game", "highlow"))
    await club.pick(club.alice, message, "Game", "niuniu")
    await club.pick(club.alice, message, "Rounds", "open")
    await club.press(club.alice, message, "30 s")
    await club.press(club.alice, message, "Odds shown")
    await club.press(club.alice, message, "Start")
    table = table_of(club)
    assert (table.game_name, table.turn_seconds, SHOWS_ODDS.of(table)) == ("niuniu", 60, False)
    assert "Round 1 ·" in club.read(message)

    await play_round(club, message)
    await club.pick(club.alice, await club.press(club.alice, message, "Host"), "Game", "highlow")
    await club.press(club.bob, message, "Next round")
    assert table_of(club).options.mode == "together"


async def test_a_lobby_whose_host_has_gone_quiet_can_be_started_by_another(club):
    message = await club.lobby("night", club.alice, club.bob)
    assert "take over" in text(await club.press(club.bob, message, "Start"))
    await club.wait(2 * MINUTE)
    await club.press(club.bob, message, "Start")
    assert table_of(club).is_open


async def type_forfeit(club, message, words):
    await club.alice.submit_modal(await club.pick(club.alice, message, "Forfeit", "typed"), {"text": words})


async def test_a_typed_forfeit_is_plain_text_that_everyone_sees_before_they_are_in(club):
    message = await club.lobby("night", club.alice, club.bob, game="niuniu", rounds=1)
    await type_forfeit(club, message, "Buy @everyone a *tea*")
    assert "Buy @\u200beveryone a \\*tea\\*" in club.read(message)
    assert "Bob" not in club.read(message)
    assert "needs two players" in text(await club.press(club.alice, message, "Start"))

    await club.press(club.bob, message, "Join")
    await club.press(club.alice, message, "Start")
    await play_round(club, message)
    await club.press(club.alice, message, "See the podium")
    assert club.sql("SELECT text FROM debts") == [("Buy @everyone a *tea*",)]


async def test_every_change_of_stakes_needs_agreeing_to_except_dropping_them(club):
    message = await club.lobby("night", club.alice, club.bob)
    for control, value, must_agree in (
        ("Who owes", "final", False),
        ("Who owes", "each", True),
        ("Forfeit", "chat", True),
        ("Forfeit", "chat", False),
        ("Rounds", "5", False),
        ("Forfeit", "list", True),
        ("Who owes", "none", False),
        ("Who owes", "strikes", True),
    ):
        await club.pick(club.alice, message, control, value)
        assert ("Bob" not in club.read(message)) == must_agree, (control, value)
        await club.press(club.bob, message, "Join")


async def test_a_button_elsewhere_does_not_join_a_night_whose_pack_was_changed(club):
    message = await club.lobby("night", club.alice)
    await club.pick(club.alice, message, "Forfeit", "chat")
    assert "Join it there" in text(await club.press_id(club.bob, message, "night new"))
    assert "Bob" not in club.read(message)


async def test_a_forfeit_that_is_too_long_is_refused_and_given_back(club):
    message = await club.lobby("night", club.alice, club.bob)
    asked = await club.pick(club.alice, message, "Forfeit", "typed")
    refusal = text(await club.alice.submit_modal(asked, {"text": "la " * 80 + "end"}))
    assert "243 characters; the limit is 200" in refusal
    assert refusal.endswith("la end")
    assert "Bob" in club.read(message)


async def test_admins_can_forbid_typed_forfeits_even_in_mid_night(club):
    message = await club.lobby("night", club.alice, game="niuniu", rounds=1)
    await type_forfeit(club, message, "Something unkind")
    await club.press(club.bob, message, "Join")
    await club.press(club.alice, message, "Start")
    await club.press_id(club.admin, await club.slash(club.admin, "help"), "switch|typed_forfeits|0")
    await play_round(club, message)
    assert "unkind" not in club.read(message)
    await club.press(club.alice, message, "See the podium")
    [(entry,)] = club.sql("SELECT entry FROM debts")
    assert entry.startswith("chat.")

    again = (await club.press(club.alice, message, "Another night")).response
    source = menu(club.now(again), "Forfeit")
    assert "typed" not in [option["value"] for option in source["options"]]
    assert "do not allow" in text(await club.press_id(club.alice, again, source["custom_id"], ["typed"]))


async def test_too_few_players_or_a_game_switched_off_leave_the_score_standing(club):
    message = await start_night(club, club.alice, club.bob)
    await play_round(club, message)
    before = scores(club)
    await club.press(club.bob, message, "Sit out")
    assert "only one is in" in text(await club.press(club.alice, message, "Next round"))
    await club.press(club.bob, message, "Deal me in")
    await club.press_id(club.admin, await club.slash(club.admin, "help"), "set|games_off", ["niuniu"])
    assert "switched this night's game off" in text(await club.press(club.alice, message, "Next round"))
    assert shown_scores(club, message) == before


async def test_a_removed_player_keeps_their_score_and_cannot_come_back(club):
    message = await start_night(club, club.alice, club.bob, club.carol)
    await play_round(club, message)
    prompt = await club.press(club.alice, message, "Host")
    await club.pick(club.alice, prompt, "Remove a player", "2")
    await club.press(club.alice, prompt, "Remove")
    assert labels(club.now(prompt)) == []
    assert "removed you" in text(await club.press(club.carol, message, "Deal me in"))
    assert "Carol" in shown_scores(club, message)


async def test_a_finished_table_becomes_a_night_that_the_others_join_with_the_same_button(club):
    table = await club.start("niuniu", club.alice, club.bob)
    for member in (club.alice, club.bob):
        await club.press(member, table, "Reveal")
    lobby = (await club.press(club.bob, table, "Make it a night")).response
    await club.press(club.alice, table, "Make it a night")
    assert "Bob (host) and Alice" in club.read(lobby)
    assert private_messages(club) == []
    assert "going on" in text(await club.slash(club.carol, "night"))


async def test_a_lobby_promises_no_forfeit_when_the_server_has_none_to_draw(club):
    await club.pick(club.admin, await club.slash(club.admin, "admin penalty pack"), "No pack")
    message = await club.lobby("night", club.alice)
    assert "No forfeits tonight" in club.read(message)
    await type_forfeit(club, message, "Bow")
    assert "Forfeit for last place: **Bow**" in club.read(message)


async def test_a_night_that_began_with_no_forfeit_gains_none_when_the_list_is_filled(club):
    await club.pick(club.admin, await club.slash(club.admin, "admin penalty pack"), "No pack")
    message = await start_night(club, club.alice, club.bob, rounds=1)
    await club.slash(club.admin, "admin penalty add", text="Bow")
    await play_round(club, message)
    await club.press(club.alice, message, "See the podium")
    assert club.sql("SELECT * FROM debts") == []


async def test_someone_who_leaves_a_round_and_asks_to_be_dealt_in_plays_the_next(club):
    message = await start_night(club, club.alice, club.bob, club.carol)
    await club.confirm(club.carol, message, "Leave")
    await club.press(club.carol, message, "Deal me in")
    assert "In from the next round: Carol" in club.read(message)
    await play_round(club, message)
    await club.press(club.alice, message, "Next round")
    assert [seat.name for seat in table_of(club).seats] == ["Alice", "Bob", "Carol"]


async def test_walking_out_of_the_only_round_is_last_place_but_farms_no_board(club):
    message = await start_night(club, club.alice, club.bob, rounds=1)
    await club.confirm(club.bob, message, "Leave")
    await club.wait(5 * 60)
    assert scores(club)["Bob"] == -1
    await club.press(club.alice, message, "See the podium")
    assert club.sql("SELECT user_id FROM debts") == [(club.bob.id,)]
    assert "no round was ranked" in club.read(message)
    assert club.sql("SELECT * FROM results WHERE ranked AND won = 1") == []
