import pytest

from tests.bot.features.privacy.test_removal import everything_stored
from tests.messages import text
from tests.night_play import play_round, start_night, table_of


@pytest.mark.both_engines
async def test_a_barred_member_is_kept_out_of_every_game_until_the_bar_is_lifted(club):
    lobby = await club.lobby("highlow", club.alice, club.bob)
    assert "Manage Server" in text(await club.slash(club.alice, "admin bar", member=club.bob))
    await club.slash(club.admin, "admin bar", member=club.bob)
    assert "Bob" not in club.read(lobby)
    assert "barred you" in text(await club.press(club.bob, lobby, "Join"))
    for command in ("niuniu", "night"):
        assert "barred you" in text(await club.slash(club.bob, command))
    assert "barred you" in text(await club.slash(club.bob, "solitaire", deal=1))
    assert "barred you" in text(await club.press(club.bob, await club.slash(club.bob, "daily"), "Play"))
    listing = await club.slash(club.admin, "admin bar")
    assert f"<@{club.bob.id}>" in text(listing)
    assert f"Barred a member: <@{club.bob.id}>" in text(await club.press_id(club.admin, listing, "changes"))
    assert b"Bob" in club.files(await club.slash(club.admin, "admin export"))["barred.csv"]

    await club.slash(club.admin, "admin unbar", member=club.bob)
    await club.press(club.bob, lobby, "Join")
    assert "Bob" in club.read(lobby)


async def test_someone_barred_in_mid_night_sits_out_from_the_next_round(club):
    message = await start_night(club, club.alice, club.bob, club.carol)
    await club.slash(club.admin, "admin bar", member=club.alice)
    await play_round(club, message)
    await club.press(club.bob, message, "Next round")
    assert [seat.name for seat in table_of(club).seats] == ["Bob", "Carol"]
    assert "barred you" in text(await club.press(club.alice, message, "Deal me in"))


async def test_forgetme_erases_the_name_but_is_no_way_round_a_bar(club):
    await club.slash(club.admin, "admin bar", member=club.bob)
    await club.press(club.bob, await club.slash(club.bob, "forgetme"), "Erase")
    assert str(club.bob.id) not in everything_stored(club)
    assert "barred you" in text(await club.slash(club.bob, "highlow"))
    assert "can play again" in text(await club.slash(club.admin, "admin unbar", member=club.bob))
