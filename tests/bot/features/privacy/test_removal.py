import pytest
from simcord.backend.serializers import guild_create_payload
from sqlalchemy import select

from bot.base.clock import DAY
from db.schema import metadata
from tests.highlow_play import play_round
from tests.history import copy_the_game, stopping_after
from tests.messages import text

pytestmark = pytest.mark.both_engines


def everything_stored(club):
    tables = [table for table in metadata.sorted_tables if table.name not in ("notes", "interactions")]
    return repr(club.query(lambda connection: [connection.execute(select(table)).all() for table in tables]))


async def test_forgetme_erases_a_member_and_leaves_everyone_elses_records_whole(club):
    await club.slash(club.admin, "admin penalty add", text="Bow to {winner}")
    await club.pick(club.admin, await club.slash(club.admin, "admin penalty pack"), "No pack")
    lost = await play_round(club, club.alice, club.bob)
    await play_round(club, club.bob, club.alice)
    running, lobby = (
        await club.start("highlow", club.alice, club.carol),
        await club.lobby("niuniu", club.alice, club.bob),
    )
    await club.press(club.alice, await club.slash(club.alice, "daily"), "Play")

    await club.press(club.alice, await club.slash(club.alice, "forgetme"), "Cancel")
    assert "Alice" in everything_stored(club)
    await club.press(club.alice, await club.slash(club.alice, "forgetme"), "Erase")

    assert "Alice" not in everything_stored(club)
    assert str(club.alice.id) not in everything_stored(club)
    assert "🚪 Left: **Player 1**" in club.read(running)
    assert "Bob (host)" in club.read(lobby)
    assert "**Bob** · **1** win · 2 games" in text(await club.slash(club.bob, "leaderboard"))
    assert "**Bob**: Bow to the winner" in text(await club.slash(club.bob, "penalties"))
    assert "checks out" in text(await club.slash(club.bob, "verify", table=club.table(lost).id))


async def test_a_servers_data_goes_thirty_days_after_removal_and_no_other_servers(club):
    await play_round(club, club.alice, club.bob)
    await club.start("highlow", club.alice)
    elsewhere = club.env.create_guild("Other")
    await club.slash(
        elsewhere.add_member(club.carol.user), "solitaire", elsewhere.create_text_channel("c"), deal=1
    )
    club.env.backend.remove_guild(club.guild.id)

    await club.wait(29 * DAY)
    assert "Alice" in everything_stored(club)
    await club.wait(DAY + 1)
    assert str(club.guild.id) not in everything_stored(club)
    assert club.sql("SELECT * FROM moves WHERE table_id NOT IN (SELECT id FROM tables)") == []
    assert "Carol" in everything_stored(club)


async def test_a_removal_while_the_bot_was_offline_is_noticed(club):
    await play_round(club, club.alice, club.bob)
    await club.wait(10)
    del club.env.backend.guilds[club.guild.id]
    await club.restart()
    await club.wait(30 * DAY + 1)
    assert "Alice" not in everything_stored(club)


@pytest.mark.parametrize("event", [{"unavailable": True}, {}], ids=["an outage", "invited back"])
async def test_the_data_stays(club, event):
    await play_round(club, club.alice, club.bob)
    backend = club.env.backend
    backend.emit("GUILD_DELETE", {"id": str(club.guild.id), **event})
    await club.wait(DAY)
    if not event:
        backend.emit("GUILD_CREATE", guild_create_payload(backend, backend.get_guild(club.guild.id)))
    await club.wait(31 * DAY)
    assert "Alice" in everything_stored(club)


async def test_forgetme_reaches_a_damaged_table(club):
    _, damaged = [club.table(await club.start("highlow", club.alice, club.bob)).id for _ in range(2)]
    club.sql(f"UPDATE tables SET document = substr(document, 2) WHERE id = '{damaged}'")
    answer = await club.press(club.alice, await club.slash(club.alice, "forgetme"), "Erase")
    assert "is erased" in club.read(answer)
    documents = "".join(document for (document,) in club.sql("SELECT document FROM tables"))
    assert "Bob" in documents
    assert "Alice" not in documents
    assert str(club.alice.id) not in documents


async def test_a_closed_race_keeps_nothing_that_could_name_an_erased_member(club):
    await club.press(club.alice, await club.slash(club.alice, "daily"), "Play")
    await club.press(club.alice, await club.slash(club.alice, "forgetme"), "Erase")
    assert club.sql("SELECT user_id FROM attempts WHERE ticket != table_id") == [(None,)]
    await club.wait(DAY + 1)
    assert club.sql("SELECT user_id FROM attempts WHERE ticket = table_id") == [(None,)]


async def test_a_long_history_is_erased_in_slices_and_a_restart_does_not_stop_it(club, monkeypatch):
    await play_round(club, club.alice, club.bob)
    copy_the_game(club, 55)
    for member in (club.bob, club.alice):  # Bob is named as the winner in each debt, and Alice owes them
        with stopping_after(monkeypatch, slices=2):
            answer = await club.press(member, await club.slash(member, "forgetme"), "Erase")
        assert "I am erasing" in club.read(answer)
        assert str(member.id) in everything_stored(club)
        await club.restart(after=61)
        await club.wait(1)
        assert str(member.id) not in everything_stored(club)
    assert club.sql("SELECT count(*) FROM tables") == [(56,)]


async def test_a_large_server_is_erased_in_slices_and_a_restart_does_not_stop_it(club, monkeypatch):
    await play_round(club, club.alice, club.bob)
    copy_the_game(club, 55)
    club.env.backend.remove_guild(club.guild.id)
    with stopping_after(monkeypatch, slices=5):
        await club.wait(30 * DAY + 1)
    assert 0 < club.sql("SELECT count(*) FROM tables")[0][0] < 56
    await club.restart(after=61)
    await club.wait(1)
    assert str(club.guild.id) not in everything_stored(club)
    assert club.sql("SELECT * FROM moves WHERE table_id NOT IN (SELECT id FROM tables)") == []
