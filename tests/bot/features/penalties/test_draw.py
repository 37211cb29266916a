from collections import Counter

import pytest

from bot.base.i18n import LANGUAGES, translator
from bot.features.penalties.draw import Loss, choose
from bot.features.penalties.entries import LONGEST_TEXT, Entry, Severity
from bot.features.penalties.packs import PACKS
from games.shuffle import Stream

LIGHT, MEDIUM, HEAVY = (Entry(level.name, level, id=level.name) for level in Severity)


def shares(entries, heat=0, latest=()):
    stream = Stream("key", "draws")
    counts = Counter(choose(entries, latest, heat, stream).id for _ in range(3000))
    return {name: count / 3000 for name, count in counts.items()}


def test_losing_streaks_and_high_multipliers_go_heavier():
    heats = [
        Loss("T", "g", 1, 2, in_a_row, multiplier).heat
        for in_a_row, multiplier in ((1, 1), (2, 1), (1, 4), (9, 96))
    ]
    assert heats == [0, 1, 2, 4]
    heavy = [shares([LIGHT, MEDIUM, HEAVY], heat)["HEAVY"] for heat in heats]
    assert heavy == sorted(heavy)
    assert (heavy[0], heavy[-1]) == pytest.approx((0.1, 0.6), abs=0.03)


def test_only_as_far_as_the_list_allows():
    assert shares([LIGHT], heat=4) == {"LIGHT": 1}


def test_the_severity_is_drawn_first_and_then_an_entry_by_weight():
    weighty = Entry("weighty", Severity.HEAVY, weight=99, id="weighty")
    drawn = shares([LIGHT, HEAVY, weighty])
    assert drawn["LIGHT"] == pytest.approx(60 / 70, abs=0.03)
    assert drawn["weighty"] > 20 * drawn.get("HEAVY", 0)


def test_recent_draws_are_skipped_unless_nothing_else_is_left():
    assert "LIGHT" not in shares([LIGHT, MEDIUM, HEAVY], latest=["LIGHT", "HEAVY"])
    assert shares([LIGHT], latest=["LIGHT"]) == {"LIGHT": 1}


def test_there_are_three_packs_of_at_least_80_in_every_language_with_every_severity():
    assert len(PACKS) >= 3
    for pack in PACKS.values():
        for language in LANGUAGES:
            assert len({translator(language).template(text) for _, text in pack.entries}) >= 80
        assert {severity for severity, _ in pack.entries} == set(Severity)
        assert max(len(text) for _, text in pack.entries) <= LONGEST_TEXT
