"""Whatever id a control carries, the member gets a result or a plain refusal.

The `club` fixture fails a test in which the bot logs an error, or leaves an interaction unanswered.
"""

from enum import Enum
from random import Random

import pytest

from bot.features.games.registry import TITLES
from bot.transport import admission
from tests.highlow_play import play_round
from tests.messages import text

NUMBERS = [-1, 0, 1, 2, 3, 7, 99, 2**31, 2**63 - 1]
WORDS = ["", "0", "1", "all", "hint", "pass", "game", "turn_seconds", "2026-02-30", "猫", "{0}", "@everyone"]
NONSENSE = ["", "x", "1.5", "9" * 31, "\0", "a|b"]
TRIES = 6


@pytest.mark.parametrize(
    "custom_id", ["new|daily", f"debts|{'9' * 31}||0|0", "join|\0", "save|", "entry|0", "?"]
)
async def test_an_id_that_no_screen_wrote_is_refused(club, custom_id):
    page = await club.slash(club.admin, "help")
    assert "out of date" in text(await club.press_id(club.admin, page, custom_id))


@pytest.mark.both_engines
async def test_every_verb_survives_any_arguments(club, monkeypatch, caplog):
    monkeypatch.setattr(admission, "USUAL_GAP", 0)
    finished = club.table(await play_round(club, club.admin, club.bob)).id
    table = await club.start("niuniu", club.admin, club.bob)
    words = [*WORDS, *TITLES, *[finished, club.table(table).id] * 8]
    page = await club.slash(club.admin, "help")

    def argument(random, kind):
        if random.random() < 0.08:
            return random.choice(NONSENSE)
        if issubclass(kind, Enum):
            return random.choice(list(kind)).value
        return random.choice(NUMBERS if kind is int else words)

    for verb, control in sorted(club.bot.router.controls.items()):
        random = Random(verb)
        for _ in range(TRIES if control.converters else 1):
            custom_id = "|".join([verb, *(str(argument(random, kind)) for kind in control.converters)])[:100]
            if page.response is None:  # a control has deleted it
                page = await club.slash(club.admin, "help")
            message = random.choice([page, table]) if club.exists(table) else page
            await club.press_id(club.admin, message, custom_id)
            assert "A request failed" not in caplog.text, custom_id
