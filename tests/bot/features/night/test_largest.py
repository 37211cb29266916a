"""A night's screens with the most players and the longest names keep to Discord's limits, and to a phone."""

import msgspec
import pytest

from bot.base.i18n import LANGUAGES, translator
from bot.engine.subjects import Subject
from bot.engine.table import Person
from bot.features.night.night import MOST_ROUNDS, Group, Hand, Night, Offer, Plan, Player, Round, Stage
from bot.features.night.panels import panel_screen, watch_screen
from bot.features.night.programme import AS_ROUNDS
from bot.features.night.reference import more_screen, record_screen
from bot.features.night.roster import MOST_PLAYERS, MOST_PLAYING
from bot.features.night.screens import public_screen
from bot.features.penalties.notes import Penalty
from bot.features.penalties.packs import PACKS
from games.registry import GAMES
from tests.bot.features.test_largest import NOTICE, calculated, fits
from tests.browser import CHROMIUM
from tests.full_tables import CODE, ID, NAME, NOW, PENALTY, lobby, set_state
from tests.phone import Shot, measure


def crowded_night(t, name):
    everyone = list(range(MOST_PLAYERS))
    rounds = [{n: (n * 7 + at * 3) % 21 - 10 for n in everyone} for at in range(MOST_ROUNDS - 1)]
    return Night(
        id=CODE,
        guild_id=ID,
        channel_id=ID,
        plan=Plan(minutes=None, typed_forfeit=PENALTY),
        language=t.language,
        offer=Offer(list(AS_ROUNDS), list(PACKS)),
        opened_at=NOW,
        host_seen_at=NOW,
        active_at=NOW,
        secret="f" * 64,
        stakes_changed=True,
        defender=Person(ID, name),
        players=[Player(ID + n, name, is_in=n < MOST_PLAYING, edge=n) for n in everyone],
        rounds=[
            Round(
                "niuniu",
                [Group(everyone, hands=[Hand(CODE, each, boldest=(0.01, 0))], table_id=CODE)],
                scores=each,
            )
            for each in rounds
        ],
    )


def shots(t, name):
    night = crowded_night(t, name)
    for game, as_round in AS_ROUNDS.items():
        table = lobby(t, game, msgspec.convert(as_round.options, GAMES[game].options))
        table.seats, table.event_id, table.round = table.seats[: as_round.most_at_a_table], CODE, 1
        for seat in table.seats:
            seat.name = name
        players = list(range(len(table.seats)))
        groups = [Group(players, 9, 9, table_id=CODE), *(Group([n + 20 for n in players]) for _ in range(3))]
        night.stage, night.playing, night.table_ids = Stage.ROUNDS, Round(game, groups), [CODE]
        subject = Subject(night, [table])
        set_state(table, table.game.start(table.options, len(table.seats), table.key))
        on_turn = ID + min(table.turns)
        yield Shot(f"{game} tables", public_screen(subject))
        yield Shot(f"{game} panel", panel_screen(subject, on_turn, t, calculated(table), t(NOTICE)))
        night.playing.weight = 2
        yield Shot(f"{game} final", public_screen(subject))
        while table.is_open:
            seat = min(table.turns)
            set_state(table, table.game.play(table.state, seat, table.game.default_move(table.state, seat)))
        groups[0].is_done = True
        yield Shot(f"{game} done", panel_screen(subject, ID, t, None, None))
        fits(watch_screen(subject, ID + 50, 0, t))
        night.playing, night.next_round_at, night.is_ending = None, NOW, True
        yield Shot(f"{game} break", public_screen(subject), usual=r"night next\|")
        yield Shot(f"{game} own break", panel_screen(subject, ID, t, None, None))
    fits(more_screen(t, night, 0))
    fits(record_screen(t, night))
    night.stage = Stage.LOBBY
    yield Shot("lobby", public_screen(subject))
    night.stage, night.ended_at, night.owed = Stage.OVER, NOW, [Penalty(0, PENALTY, 1, ID, NOW)]
    yield Shot("finale", public_screen(subject))
    yield Shot("own finale", panel_screen(subject, ID, t, None, None))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_stage_keeps_to_discords_limits(language):
    for shot in shots(translator(language), NAME):
        fits(shot.shown)
        fits(shot.shown.without_files())


@pytest.mark.skipif(CHROMIUM is None, reason="needs Chromium on the PATH")
async def test_every_stage_has_its_picture_and_buttons_on_a_phone_together():
    all_shots = [shot for language in ("en", "zh-CN") for shot in shots(translator(language), "龍" * 32)]
    if too_tall := [str(each) for each in await measure(all_shots, now=NOW) if not each.fits]:
        pytest.fail("\n".join(too_tall), pytrace=False)
