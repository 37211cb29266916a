"""Watching, predicting and moderating a night."""

from bot.features.night import roster
from bot.features.night.scoring import first_at
from tests.bot.features.night.test_night import BY_PLACES
from tests.bot.features.privacy.test_removal import everything_stored
from tests.messages import everything, labels, menu, text
from tests.night_play import night_of, open_night, play_round, play_to_the_end, scores, start_night, table_of


async def predict(club, member, message, player):
    shown = (await club.press(member, message, "Predict")).response
    return shown, await club.pick(member, shown, "Name a winner", str(player))


async def test_a_right_prediction_pays_more_for_an_outsider_on_a_board_of_its_own(club):
    message = await start_night(club, club.alice, club.bob, games=BY_PLACES, rounds=2)
    await play_round(club, message)
    fans = dict(zip(club.members("Dan", "Eve"), (0, 1), strict=True))
    for fan, player in fans.items():
        await predict(club, fan, message, player)
    leader = next(iter(scores(club)))
    await play_to_the_end(club, message)

    night = night_of(club)
    [winner] = first_at(night.rounds[-1].groups[0])
    right, prize = list(fans)[winner], 2 if night.players[winner].name == leader else 10
    assert f"Best at predicting: {right.name}" in club.read(message)
    board = text(await club.slash(club.bob, "leaderboard", game="predictions", by="points"))
    assert f"{right.name} · **+{prize}**" in board
    assert right.name not in text(await club.slash(club.bob, "leaderboard"))
    assert b"Dan" in club.files(await club.slash(club.admin, "admin export"))["predictions.csv"]

    await club.press(right, await club.slash(right, "forgetme"), "Erase")
    assert right.name not in everything_stored(club)
    assert str(right.id) not in everything_stored(club)
    await club.press(club.admin, await club.slash(club.admin, "admin void", table=night.id), "Void it")
    assert club.sql("SELECT * FROM results") == []


async def test_predictions_close_at_the_deal_and_no_player_can_gain_by_losing(club):
    message = await open_night(club, club.alice, club.bob, games=BY_PLACES, rounds=1)
    own = (await club.press(club.bob, message, "Predict")).response
    picking = menu(own, "Name a winner")
    assert [each["value"] for each in picking["options"]] == ["1"]
    assert "only themselves" in text(await club.press_id(club.bob, own, picking["custom_id"], ["0"]))

    await predict(club, club.carol, message, 0)
    await club.press(club.carol, message, "Join")
    late = (await club.press(club.admin, message, "Predict")).response
    await club.press(club.alice, message, "Start")
    assert "too late" in text(await club.pick(club.admin, late, "Name a winner", "0"))
    for member in (club.bob, club.carol):
        await club.press_id(member, message, f"leave|{table_of(club).id}")
    await play_to_the_end(club, message)
    assert club.sql("SELECT * FROM results WHERE game = 'predictions'") == []


async def test_a_full_night_offers_watch_which_follows_the_play_and_shows_no_hidden_card(club, monkeypatch):
    monkeypatch.setattr(roster, "MOST_PLAYING", 2)
    message = await start_night(club, club.alice, club.bob, games=("bigtwo",))
    refused = (await club.press(club.carol, message, "Deal me in")).response
    assert "is full" in text(refused)
    await club.press(club.carol, refused, "Watch")
    before, table = everything(club.now(refused)), table_of(club)
    assert all(shown in before for shown in ("Big Two", "Alice", "Bob", "Stop watching"))
    assert not set("♠♥♣♦") & set(before)

    [(seat, turn)] = table.turns.items()
    move = f"move|{table.id}|{turn.decision}|{table.game.default_move(table.state, seat)}"
    await club.press_id(club.member_at(table, seat), message, move)
    assert everything(club.now(refused)) != before


async def test_anyone_can_watch_a_table_on_its_own(club):
    table = await club.start("bluff", club.alice, club.bob)
    watching = (await club.press(club.carol, table, "More")).response
    await club.press(club.carol, watching, "Watch")
    await club.confirm(club.bob, table, "Leave")
    assert "Alice** wins" in club.read(watching)


async def test_an_admin_pauses_removes_and_stops_from_the_nights_message(club):
    message = await start_night(club, club.alice, club.bob, club.carol)
    assert "Stop the night" not in labels(await club.press(club.alice, message, "Host"))
    assert "Manage Server" in club.read(
        await club.press_id(club.alice, message, f"night stop|{night_of(club).id}")
    )
    await club.press(club.admin, message, "Pause")
    await club.press(club.bob, message, "Do not pause")
    await play_round(club, message)
    await club.wait(60)
    assert "only an admin" in text(await club.press(club.alice, message, "Next round"))

    prompt = (await club.press(club.admin, message, "Host")).response
    await club.pick(club.admin, prompt, "Remove a player", "0")
    await club.press(club.admin, prompt, "Remove")
    await club.press(club.admin, message, "Next round")
    assert [seat.name for seat in table_of(club).seats] == ["Bob", "Carol"]

    prompt = (await club.press(club.admin, message, "Host")).response
    await club.confirm(club.admin, prompt, "Stop the night")
    assert "was stopped" in club.read(message)
    assert club.sql("SELECT * FROM tables WHERE status = 'running'") == club.sql("SELECT * FROM debts") == []
