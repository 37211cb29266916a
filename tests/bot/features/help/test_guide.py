import re

import pytest

from bot.features.games.registry import PRESENTERS
from bot.features.help.screens import TOPICS
from tests.messages import alt_text, labels, text


@pytest.mark.parametrize("game", PRESENTERS)
async def test_each_game_has_rules_a_pictured_example_and_a_button_that_starts_it(club, game):
    example, pictured = {
        "highlow": (
            "Example: on 5♣, higher is right 57% (30/53) of the time. Here J♥ came, so it was.",
            "5♣ → J♥ is showing.",
        ),
        "bluff": (
            "Example: pair K K is true here, though nobody holds both.",
            "9♣ K♥; Q♦; 10♠ A♥; K♠",
        ),
        "niuniu": (
            "bull 3. `2` Under extended, a flush. `3` Under gnau the 6 counts as 3, and the other two are Ngau",
            "1: K♣ Q♥ J♠ + 8♠ 5♦; 2: Q♥ 9♥ 7♥ 5♥ 2♥; 3: K♣ 7♦ 6♠ + J♥ A♠",
        ),
        "doudizhu": (
            "Examples: three with a single, a straight, a bomb and the rocket.",
            "9♠ 9♥ 9♣ 4♦; 5♥ 6♠ 7♦ 8♣ 9♦; Q♠ Q♥ Q♣ Q♦; small joker big joker",
        ),
        "klondike": (
            "Columns build down in alternating colours. Only a king fills a gap.",
            ("Stock 24 · waste – · home –\n1 9♥\n2 (1) J♣\n3 (2) K♣\n4 (3) K♥\n5 (4) 3♦\n6 (5) 5♥\n7 (6) 3♠"),
        ),
        "deal": (
            "Hands are sorted from 3 up to A, 2 and the jokers, like this one.",
            "3♠ 5♥ 5♦ 9♣ J♠ Q♥ A♦ 2♣ small joker big joker",
        ),
    }[game]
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
