import pytest

from tests.messages import labels, menu, text

FORUM = 15


@pytest.mark.parametrize("offline", [False, True], ids=["online", "offline"])
async def test_a_deleted_channel_leaves_the_settings(club, offline):
    first, second = (club.guild.create_text_channel(name) for name in ("first", "second"))
    await club.configure("Any channel", first, second)
    await club.configure("Post daily", first)

    async def delete(channel):
        if offline:
            await club.bot.close()
        club.env.backend.delete_channel(channel.id)
        await (club.restart() if offline else club.env.settle())

    await delete(first)
    assert f"played in <#{second.id}>." in text(await club.slash(club.alice, "highlow"))
    assert "default_values" not in menu(await club.settings_page("Daily race"), "Post daily")
    await delete(second)
    assert "Join" in labels(await club.slash(club.alice, "highlow"))


async def test_a_forum_can_be_allowed_for_games_but_cannot_take_the_daily_results(club):
    assert FORUM in menu(await club.settings_page("Games"), "Any channel")["channel_types"]
    assert FORUM not in menu(await club.settings_page("Daily race"), "Post daily")["channel_types"]
