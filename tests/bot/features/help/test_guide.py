import re

import pytest

from bot.base.i18n import LANGUAGES, translator
from bot.engine.house_rules import HouseRules
from bot.features.club.play_panel import play_screen
from bot.features.games.boards import RACES
from bot.features.games.registry import PRESENTERS
from bot.features.help.screens import TOPICS, further_rules_screen, overview_screen, topic_screen
from tests.browser import CHROMIUM
from tests.messages import alt_text, labels, menus, text
from tests.phone import Shot, measure
from tests.samples import SAMPLES


@pytest.mark.parametrize("game", PRESENTERS)
async def test_each_game_has_rules_a_pictured_example_and_a_button_that_starts_it(club, game):
    example, pictured = SAMPLES[game].HELP_EXAMPLE
    as_typed = str.maketrans({"\N{VARIATION SELECTOR-15}": None, "\N{NO-BREAK SPACE}": " "})
    rules = await club.slash(club.alice, "help", topic=game)
    assert example in text(rules).translate(as_typed)
    assert "\n".join(alt_text(rules)).translate(as_typed) == pictured
    assert len(club.files(rules)) == len(alt_text(rules))
    started = await club.press(club.alice, rules, "Start a game")
    assert (
        club.table(await club.press(club.alice, started, "Play") if game in RACES else started).game_name
        == game
    )


async def test_help_leads_to_every_topic_and_says_where_to_report_a_problem(club):
    await club.restart(support_contact="ops@example.org")
    overview = await club.slash(club.alice, "help")
    assert "ops@example.org" in text(overview)
    assert not {"/judge", "/odds", "/deal"} & set(re.findall(r"/\w+", text(overview)))
    offered = {option["value"]: each["placeholder"] for each in menus(overview) for option in each["options"]}
    assert offered.keys() == TOPICS.keys()
    for topic, prompt in offered.items():
        assert TOPICS[topic] in text(await club.pick(club.alice, overview, prompt, topic))
        await club.press(club.alice, overview, "All help")


async def test_further_pages_of_rules_lead_to_each_other_and_back(club):
    rules = await club.slash(club.alice, "help", topic="bluff")
    assert "Full house: three and a pair" in text(await club.press(club.alice, rules, "Claims"))
    assert "the fewest cards wins" in text(await club.press(club.alice, rules, "Scoring"))
    assert "Start a game" in labels(await club.press(club.alice, rules, "Back"))


@pytest.mark.skipif(CHROMIUM is None, reason="needs Chromium on the PATH")
async def test_every_help_page_and_the_play_panel_fit_on_a_phones_screen():
    shots = []
    for language in LANGUAGES:
        t = translator(language)
        pages = {"overview": overview_screen(t, ""), "play panel": play_screen(t, HouseRules())}
        pages |= {topic: topic_screen(t, topic) for topic in TOPICS}
        for game, presenter in PRESENTERS.items():
            for page, title in enumerate(presenter.further_rules):
                pages[f"{game} {title}"] = further_rules_screen(t, game, page)
        shots += [Shot(f"{language} {name}", shown) for name, shown in pages.items()]
    assert [f"{each.name}: {each.height}" for each in await measure(shots) if each.height > each.room] == []
