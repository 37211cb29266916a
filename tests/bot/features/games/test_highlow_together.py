import re

from games.highlow import price
from games.highlow.chances import calls_on, right_call
from tests.messages import labels, text


async def choose(club, table, right=(), wrong=(), bank=()):
    """Those who bank do so at once. The others call through any redraws, until a card decides."""
    for member in bank:
        await club.press(member, table, "Bank")
    while right or wrong:
        state = club.table(table).state
        proved = right_call(state.showing, state.deck[0])
        good, bad = sorted(calls_on(state.showing), key=lambda call: call is not proved)
        for members, call in ((right, good), (wrong, bad)):
            for member in members:
                await club.press(member, table, call.capitalize())
        if proved:
            return club.table(table).state.reveals[-1]
    return None


async def test_three_friends_play_three_runs_and_the_lowest_total_owes_a_penalty(club):
    alice, bob, carol = club.alice, club.bob, club.carol
    table = await club.start("highlow", alice, bob, carol, mode="together")
    for run in (1, 2, 3):
        assert f"**Run {run} of 3** · card 1 of 5" in club.read(table)
        first = await choose(club, table, right=[alice, bob], wrong=[carol])
        assert f"+{first.price}: **Alice** and **Bob**" in club.read(table)
        assert re.search(r"💥 \w+ was wrong: \*\*Carol\*\*", club.read(table))
        assert f"Bank {first.price}" in labels(club.now(table))
        await choose(club, table, right=[alice], bank=[bob])
        await choose(club, table, bank=[alice])
        if run == 1:
            await club.restart()

    assert "**Alice** wins!" in club.read(table)
    assert "😈 **Carol**" in club.read(table)
    stored = dict(club.sql("SELECT user_id, points FROM results"))
    assert stored[alice.id] > stored[bob.id] > stored[carol.id] == 0
    assert f"🏆 Alice **{stored[alice.id]}**\n▫️ Bob **{stored[bob.id]}**\n💀 Carol **0**" in club.read(table)
    assert club.sql("SELECT count(*), sum(won) FROM risks") == [(12, 9)]
    assert "checks out" in text(await club.press(bob, table, "Verify"))


async def test_a_button_gives_its_chance_and_price_and_a_choice_shows_only_that_it_was_made(club):
    table = await club.start("highlow", club.alice, club.bob, mode="together")
    odds = club.table(table).view(None).odds
    offered = [
        f"{call.capitalize()} {float(odds.if_decided(call)):.0%} +{price(odds, call)}" for call in odds.calls
    ]
    assert labels(club.now(table))[:3] == [*offered, "More"]

    before = club.read(table)
    await club.press(club.alice, table, offered[0])
    assert club.read(table) == before.replace("⏳ Alice", "☑️ Alice")
    assert "Your move is already in" in text(await club.press(club.alice, table, offered[1]))


async def test_the_clocks_choice_is_told_as_such_even_after_its_player_has_chosen_again(club):
    table = await club.start("highlow", club.alice, club.bob, club.carol, mode="together")
    await choose(club, table, right=[club.alice, club.bob, club.carol])
    state = club.table(table).state
    for member in (club.alice, club.bob):
        await club.press(member, table, "Bank")
    await club.wait(61)

    told = "Time ran out for **Carol**. The pot was banked."
    assert told in club.read(table)
    assert club.table(table).state.players[2].points == state.run.pot
    await club.press(club.carol, table, labels(club.now(table))[0])
    assert told in club.read(table)


async def test_it_needs_a_second_player(club):
    table = await club.lobby("highlow", club.alice, mode="together")
    assert "needs 2 players" in text(await club.press(club.alice, table, "Start"))
