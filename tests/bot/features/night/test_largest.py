"""A night's screens with the most players and the longest names keep to Discord's limits, and to a phone."""

import msgspec
import pytest

from bot.base.i18n import LANGUAGES, translator
from bot.engine.subjects import Subject
from bot.features.games.registry import PRESENTERS
from bot.features.night.night import MOST_ROUNDS, BoldCall, Night, Offer, Plan, Player, Round, Stage
from bot.features.night.roster import MOST_PLAYERS, MOST_PLAYING
from bot.features.night.screens import panel_screen, public_screen
from bot.features.penalties.notes import Penalty
from bot.features.penalties.packs import PACKS
from games.registry import GAMES
from tests.bot.features.test_largest import (
    CODE,
    ID,
    NAME,
    NOTICE,
    NOW,
    PENALTY,
    calculated,
    fits,
    lobby,
    set_state,
)
from tests.browser import CHROMIUM
from tests.phone import Shot, measure

RIVALS = [name for name, game in GAMES.items() if game.has_rivals]


def crowded_night(t, name):
    everyone = range(MOST_PLAYERS)
    return Night(
        id=CODE,
        guild_id=ID,
        channel_id=ID,
        plan=Plan(rounds=None, typed_forfeit=PENALTY),
        language=t.language,
        offer=Offer(RIVALS, list(PACKS)),
        opened_at=NOW,
        host_seen_at=NOW,
        active_at=NOW,
        next_seed="f" * 64,
        stakes_changed=True,
        players=[Player(ID + n, name, n < MOST_PLAYING, luck=n, boldest=BoldCall(0.01, 1)) for n in everyone],
        rounds=[
            Round(CODE, "niuniu", {n: (n + at // 9) % 3 - 1 for n in everyone}) for at in range(MOST_ROUNDS)
        ],
    )


def shots(t, name):
    night = crowded_night(t, name)

    def shown(table):
        table.event_id, night.is_playing = CODE, table.is_open
        return public_screen(Subject(night, [table]))

    for game in RIVALS:
        table = lobby(t, game, msgspec.convert(PRESENTERS[game].group_options, GAMES[game].options))
        for seat in table.seats:
            seat.name = name
        night.stage, night.seated = Stage.ROUNDS, list(range(len(table.seats)))
        set_state(table, table.game.start(table.options, len(table.seats), table.key))
        yield Shot(f"{game} round", shown(table))
        yield Shot(
            f"{game} panel",
            panel_screen(Subject(night, [table]), table.seats[0].user_id, t, calculated(table), t(NOTICE)),
        )
        while table.is_open:
            seat = min(table.turns)
            set_state(table, table.game.play(table.state, seat, table.game.default_move(table.state, seat)))
        yield Shot(f"{game} result", shown(table))
    night.stage = Stage.LOBBY
    yield Shot("lobby", shown(table))
    night.ended_at = NOW
    night.stage, night.last, night.owed = Stage.OVER, 0, [Penalty(0, PENALTY, 1, ID, NOW)]
    yield Shot("finale", shown(table))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_stage_keeps_to_discords_limits(language):
    for shot in shots(translator(language), NAME):
        fits(shot.shown)
        fits(shot.shown.without_files())


@pytest.mark.skipif(CHROMIUM is None, reason="needs Chromium on the PATH")
async def test_every_stage_has_its_picture_and_buttons_on_a_phone_together():
    all_shots = [shot for language in LANGUAGES for shot in shots(translator(language), "龍" * 32)]
    assert [str(each) for each in await measure(all_shots, now=NOW) if not each.fits] == []
