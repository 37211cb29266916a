import pytest

from bot.features.games.registry import PRESENTERS
from bot.features.help.screens import TOPICS
from tests.messages import alt_text, labels, text


@pytest.mark.parametrize("game", PRESENTERS)
async def test_each_game_has_rules_a_pictured_example_and_a_button_that_starts_it(club, game):
    rules = await club.slash(club.alice, "help", topic=game)
    assert "Example" in text(rules) or alt_text(rules)
    assert len(club.files(rules)) == 1
    assert club.table(await club.press(club.alice, rules, "Start a game")).game_name == game


async def test_help_leads_to_every_topic_and_says_where_to_report_a_problem(club):
    await club.restart(support_contact="ops@example.org")
    overview = await club.slash(club.alice, "help")
    assert "ops@example.org" in text(overview)
    assert len(labels(overview)) == len(TOPICS)
    for label in labels(overview):
        assert label in text(await club.press(club.alice, overview, label))
        await club.press(club.alice, overview, "All help")


async def test_the_bot_says_hello_once_where_it_may(club):
    async def join():
        await club.gateway_event("guild_join", club.bot.get_guild(club.guild.id))
        return len(club.posts())

    assert await join() == 0
    club.env.backend.edit_guild(club.guild.id, {"system_channel_id": club.channel.id})
    assert [await join(), await join()] == [1, 1]
    assert "/highlow" in text(club.posts()[0])
