"""On a phone, the picture and the usual move's buttons are on screen together, in every phase of every game.

Each game's samples give its screens at their largest. To look at them, name a folder in
SHEETS, and each game's tallest screens are saved there as one picture.
"""

import os
from dataclasses import replace
from pathlib import Path

import pytest

from bot.base.i18n import translator
from bot.features.games.registry import PRESENTERS
from bot.ui.parts import Button, Picture, Row, row, screen
from tests.browser import CHROMIUM
from tests.full_tables import NOW
from tests.phone import Shot, as_sent, measure
from tests.samples import SAMPLES

pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="needs Chromium on the PATH")

WIDEST_NAME = "龍" * 32


def largest(shots):
    """Screens of one name with pictures of one size and as many buttons differ only in their words.

    So of each such kind, only the screens with the most text and the longest labels are measured.
    """
    kinds = {}
    for shot in shots:
        parts = shot.shown.parts
        shape = tuple(
            (part.scene.width, part.scene.height)
            if isinstance(part, Picture)
            else len(part.buttons)
            if isinstance(part, Row)
            else type(part)
            for part in parts
        )
        kinds.setdefault((shot.name, shape), []).append(shot)

    def text(shot):
        return sum(len(part) + 40 * part.count("\n") for part in shot.shown.parts if isinstance(part, str))

    def labels(shot):
        return sum(len(b.label) for part in shot.shown.parts if isinstance(part, Row) for b in part.buttons)

    return {
        id(shot): shot for kind in kinds.values() for shot in (max(kind, key=text), max(kind, key=labels))
    }.values()


@pytest.mark.parametrize("game", SAMPLES)
async def test_the_picture_and_the_usual_move_are_on_screen_together(game):
    chosen = [
        replace(shot, name=f"{language} {shot.name}")
        for language in ("en", "zh-TW")  # the two Chinese scripts take much the same room
        for shot in largest(SAMPLES[game].largest(translator(language), WIDEST_NAME))
    ]
    measures = await measure(chosen, now=NOW)
    by_span = sorted(zip(measures, chosen, strict=True), key=lambda pair: pair[0].span)
    tallest = {each.name.partition(" ")[2]: (each, shot) for each, shot in by_span}
    if folder := os.environ.get("SHEETS"):
        sheet = Path(folder, f"{game}.png")
        await measure([shot for _, shot in tallest.values()], now=NOW, sheet=sheet)
    if too_tall := [str(each) for each, _ in tallest.values() if not each.fits]:
        pytest.fail("\n".join(too_tall), pytrace=False)


async def test_solitaires_keys_and_replays_next_stay_put_at_the_bottom_of_the_chat(club):
    shots = []

    async def tap(message, label, kind, usual):
        await club.press(club.alice, message, label)
        shots.append(Shot(kind, as_sent(club.env, club.now(message)._message), usual))

    board = await club.slash(club.alice, "solitaire", deal=1)
    for label in [*["Draw"] * 30, "Hint", "Play it", "Can I still win?"]:
        await tap(board, label, "solitaire", r"move\|.*\|D$")
    await club.confirm(club.alice, board, "Give up")
    replay = await club.press(club.alice, board, "Replay")
    for label in ("Next", "Next", "⏭", "⏮"):
        await tap(replay, label, "replay", r"replay step\|.*next")

    places = {(each.name, each.places) for each in await measure(shots, club=club)}
    assert sorted((name, len(controls)) for name, controls in places) == [("replay", 1), ("solitaire", 1)]


async def test_the_measure_notices_text_that_pushes_a_move_off_screen():
    _, picture = PRESENTERS["highlow"].rules(translator("en"))
    move, words = row(Button("Higher", "move|1")), "龍" * 900
    before, after = await measure(
        [Shot("before", screen(picture, words, move)), Shot("after", screen(picture, move, words))]
    )
    assert (before.fits, after.fits) == (False, True)
    assert before.height > before.span > 900 * 16 * 16 / 390  # Each character is a full square of 16 pixels.
