import pytest

from tests.club_calendar import posts_with
from tests.messages import labels, text
from tests.night_play import night_of, play_round


@pytest.fixture(autouse=True)
async def _threads_on(club):
    await club.configure("A thread for each night")


async def test_a_night_is_played_in_its_thread_and_frees_the_channel_once_started(club):
    await club.configure("Any channel", club.channel)
    pointer = await club.slash(club.alice, "night", game="niuniu", rounds=1)
    [thread] = club.channel.threads
    assert f"<#{thread.id}>" in text(pointer)
    [lobby] = club.posts(thread)
    assert f"/{thread.id}/{lobby.id}" in text(await club.slash(club.bob, "night"))
    joined = await club.press(club.bob, await club.slash(club.bob, "help"), "Start a night")
    assert f"/{thread.id}/{lobby.id}" in text(joined)

    await club.restart()
    await club.press(club.alice, lobby, "Start")
    assert len((await play_round(club, lobby)).seats) == 2
    assert [label for post in club.posts() for label in labels(post)] == ["Go to the night"]
    await club.slash(club.carol, "night")
    assert len(club.channel.threads) == 2


async def test_friends_who_press_together_get_one_thread(club):
    pages = [(member, await club.slash(member, "help")) for member in (club.alice, club.bob, club.carol)]
    async with club.all_at_once():
        for member, page in pages:
            await club.press(member, page, "Start a night")
    [thread] = club.channel.threads
    [lobby] = club.posts(thread)
    assert "Players: 3" in text(lobby)
    assert [label for post in club.posts() for label in labels(post)] == ["Go to the night"]


async def test_a_night_whose_thread_is_deleted_stops(club):
    await club.slash(club.alice, "night")
    club.env.backend.delete_channel(club.channel.threads[0].id)
    await club.env.settle()
    assert not night_of(club).is_open


async def test_without_the_permission_a_night_stays_put_and_admins_are_told_once(club):
    club.deny(create_public_threads=False)
    for channel in (club.channel, club.guild.create_text_channel("lounge")):
        assert "Join" in labels(await club.slash(club.alice, "night", channel))
        await club.wait(1)
    [told] = posts_with(club, "For admins")
    assert "Create Public Threads. [Grant it]" in text(told)
    assert posts_with(club, "For admins", channel) == club.channel.threads == []
