import re

import pytest

from bot.features.games.registry import PRESENTERS
from bot.features.help.screens import TOPICS
from tests.messages import alt_text, labels, text
from tests.samples import SAMPLES


@pytest.mark.parametrize("game", PRESENTERS)
async def test_each_game_has_rules_a_pictured_example_and_a_button_that_starts_it(club, game):
    example, pictured = SAMPLES[game].HELP_EXAMPLE
    as_typed = str.maketrans({"\N{VARIATION SELECTOR-15}": None, "\N{NO-BREAK SPACE}": " "})
    rules = await club.slash(club.alice, "help", topic=game)
    assert example in text(rules).translate(as_typed)
    assert "\n".join(alt_text(rules)).translate(as_typed) == pictured
    assert len(club.files(rules)) == len(alt_text(rules))
    assert club.table(await club.press(club.alice, rules, "Start a game")).game_name == game


async def test_help_leads_to_every_topic_and_says_where_to_report_a_problem(club):
    await club.restart(support_contact="ops@example.org")
    overview = await club.slash(club.alice, "help")
    assert "ops@example.org" in text(overview)
    start, *topics = labels(overview)
    assert start == "Start a night"
    assert not {"/judge", "/odds", "/deal"} & set(re.findall(r"/\w+", text(overview)))
    assert "Deal" in labels(await club.slash(club.alice, "help", topic="tools"))
    assert len(topics) == len(TOPICS) - 1
    for label in topics:
        assert label in text(await club.press(club.alice, overview, label))
        await club.press(club.alice, overview, "All help")
