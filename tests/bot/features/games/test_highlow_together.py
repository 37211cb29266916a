import re
from math import ceil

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
    standings = re.findall(r"^(🏆|▫️|💀) \S+\s(\w+) \*\*(\d+)", club.read(table), re.MULTILINE)
    assert standings == [
        ("🏆", "Alice", str(stored[alice.id])),
        ("▫️", "Bob", str(stored[bob.id])),
        ("💀", "Carol", "0"),
    ]
    assert club.sql("SELECT count(*), sum(won) FROM risks") == [(12, 9)]
    assert "checks out" in text(await club.press(bob, table, "Verify"))


async def test_a_button_gives_its_price_and_only_its_player_sees_a_choice(club):
    table = await club.start("highlow", club.alice, club.bob, mode="together")
    odds = club.table(table).view(None).odds
    offered = [f"{call.capitalize()} +{price(odds, call)}" for call in odds.calls]
    assert labels(club.now(table))[:3] == [*offered, "My choice"]

    before = club.read(table)
    await club.press(club.alice, table, offered[0])
    assert club.read(table) == before.replace("⏳ 🔴1", "☑️ 🔴1")
    assert "Your move is already in" in text(await club.press(club.alice, table, offered[1]))
    own = await club.press(club.alice, table, "My choice")
    assert f"You chose **{odds.calls[0].capitalize()}**" in text(own)
    assert not set(offered) & set(labels(own.response))
    assert "You chose" not in text(await club.press(club.bob, table, "My choice"))


async def test_a_computer_keeps_nobody_waiting_for_its_choice(club):
    table = await club.lobby("highlow", club.alice, mode="together")
    await club.press(club.alice, table, "Add computer")
    await club.press(club.alice, table, "Start")
    await club.press(club.alice, table, labels(club.now(table))[0])
    assert all(club.table(table).state.reveals[0].choices)


async def test_those_who_stayed_play_no_tie_break_when_a_leaver_is_last(club):
    table = await club.start("highlow", club.alice, club.bob, club.carol, mode="together")
    await club.confirm(club.carol, table, "Leave")
    for _ in range(3):
        await choose(club, table, wrong=[club.alice, club.bob])
    assert not club.table(table).is_open
    assert "💀 🟡3\xa0Carol **0**" in club.read(table)


async def test_the_clocks_choice_is_told_as_such_even_after_its_player_has_chosen_again(club):
    table = await club.start("highlow", club.alice, club.bob, club.carol, mode="together")
    await choose(club, table, right=[club.alice, club.bob, club.carol])
    state = club.table(table).state
    for member in (club.alice, club.bob):
        await club.press(member, table, "Bank")
    await club.wait(61)

    told = "Time ran out for **Carol**. The pot was banked."
    assert told in club.read(table)
    each = ceil(state.run.pot / 3)
    assert f"Split {state.run.pot}, for {each} each" in club.read(table)
    assert club.table(table).state.players[2].points == each
    await club.press(club.carol, table, labels(club.now(table))[0])
    assert told in club.read(table)


async def test_it_needs_a_second_player(club):
    table = await club.lobby("highlow", club.alice, mode="together")
    assert "needs 2 players" in text(await club.press(club.alice, table, "Start"))
