"""Every game's replay and review, at its largest table."""

import os
from pathlib import Path

import pytest

from benchmarks.review import played
from bot.base.i18n import LANGUAGES, translator
from bot.features.replay.face_up import face_up
from bot.features.replay.replay_screen import Bookmark, replay_screen
from bot.features.replay.review_screen import review_screen
from bot.features.replay.steps import reviewed, step_at
from bot.features.replay.wording import move_name
from bot.features.tables.context import screen_context
from bot.pictures.scene import Face
from bot.transport import layout
from games import bluff, doudizhu, klondike
from games.cards import Card
from games.registry import GAMES
from games.transcript import verify
from tests.bot.features.test_largest import NOW, fits, lobby, set_state
from tests.browser import CHROMIUM
from tests.phone import Shot, measure
from tests.samples import SAMPLES


def finished(name):
    game, table = GAMES[name], lobby(translator("en"), name, SAMPLES[name].OPTIONS[-1])

    def player(state, seat, random):
        moves = game.legal_moves(state, seat)
        if name == "klondike":
            return (
                klondike.GIVE_UP
                if state.moves > 30
                else random.choice([m for m in moves[:-1] if m != "restart"])
            )
        return random.choice(moves[:4])

    transcript = played(game, table.options, len(table.seats), 1, player)
    set_state(table, verify(transcript))
    table.moves = len(transcript.moves)
    return table, transcript


def replay_at(t, table, transcript, number):
    bookmark = Bookmark(table.id, 0, number, tuple(range(2990, 2998)))
    return replay_screen(t, table, step_at(transcript, number), bookmark)


@pytest.mark.parametrize("name", GAMES)
def test_every_step_is_within_discords_limits(name, monkeypatch):
    monkeypatch.setattr(layout, "render", lambda scene: b"")
    table, transcript = finished(name)
    for number in range(table.moves + 1):
        shown = replay_at(translator(LANGUAGES[number % len(LANGUAGES)]), table, transcript, number)
        fits(shown)
        fits(shown.without_files())


@pytest.mark.skipif(CHROMIUM is None, reason="needs Chromium on the PATH")
async def test_the_picture_and_the_buttons_fit_a_phone():
    t, shots = translator("en"), []
    for name in GAMES:
        table, transcript = finished(name)
        shots.append(Shot(name, replay_at(t, table, transcript, table.moves // 4), r"(replay step|review)\|"))
        if table.game.replay.reviewer:
            shown = review_screen(t, table, *reviewed(transcript, 0))
            fits(shown)
            shots.append(Shot(f"{name} review", shown, r"replay step\|"))
    sheet = Path(folder, "replay.png") if (folder := os.environ.get("SHEETS")) else None
    assert not [each for each in await measure(shots, now=NOW, sheet=sheet) if not each.fits]


def test_a_call_in_bluff_leaves_every_hand_where_it_was():
    t, (table, transcript) = translator("en"), finished("bluff")
    call = [move for _, move in transcript.moves].index(bluff.CALL)
    steps = (step_at(transcript, call), step_at(transcript, call + 1))
    scenes = (face_up(screen_context(table, None, t), table.game, step)[0].scene for step in steps)
    before, after = ([item for item in scene.items if isinstance(item, Face)] for scene in scenes)
    assert before == after


def test_a_card_that_must_be_fetched_from_the_stock_is_named_so():
    fetched = str(klondike.Move(Card.QUEEN_OF_CLUBS, klondike.Pile.STOCK, klondike.Pile("5")))
    assert move_name(
        translator("en"), klondike.GAME, klondike.GAME.start(klondike.Options(number=1), 1, ""), 0, fetched
    ).endswith("column 5, from the draw pile")


def test_a_move_that_was_typed_is_named_by_what_it_meant():
    t, game = translator("en"), doudizhu.GAME
    bidding = game.start(doudizhu.Options(), 3, "key")
    assert move_name(t, game, bidding, bidding.turn, "叫3分") == "Bid 3"
    playing = game.play(bidding, bidding.turn, "bid 3")
    card = playing.hands[playing.turn][0]
    assert move_name(t, game, playing, playing.turn, card.lower()) == f"Single {card.rank}"
