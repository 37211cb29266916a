"""The most that each screen can be asked to hold, in every language."""

from dataclasses import replace

import pytest

from bot.base.clock import Period
from bot.base.i18n import LANGUAGES, translator
from bot.engine.house_rules import HouseRules
from bot.engine.table import StandIn
from bot.features.admin import settings_screen as settings
from bot.features.admin.changes_screen import ACTION_NAMES, changes_screen
from bot.features.admin.settings import CHANGES_SHOWN
from bot.features.daily import screens as daily
from bot.features.daily.race import Race
from bot.features.games.registry import PRESENTERS
from bot.features.help.screens import TOPICS, overview_screen, topic_screen
from bot.features.judge.commands import report as judge_report
from bot.features.leaderboards import board_screens as boards
from bot.features.leaderboards import stats_screen as stats
from bot.features.penalties import debt_screens as debts
from bot.features.penalties import list_screens as penalty_list
from bot.features.penalties.entries import (
    GAMES_WITH_PENALTIES,
    LONGEST_ROLE_MINUTES,
    LONGEST_TEXT,
    MOST_ENTRIES,
    Entry,
    Severity,
    bad_weight,
)
from bot.features.penalties.import_screens import preview_screen
from bot.features.penalties.importing import Reading
from bot.features.penalties.notes import PENALTIES, Penalty
from bot.features.penalties.packs import PACKS
from bot.features.penalties.settling import Company, Gambled
from bot.features.tables.notes import SHOWS_ODDS
from bot.features.tables.pages import page_screen
from bot.features.tables.reference import more_screen
from bot.features.tables.screens import panel_screen, public_screen
from bot.transport import layout
from bot.ui.paging import Page
from db.attempts import Attempt
from db.boards import Measure, Place
from db.debts import Debt
from db.debts import Status as DebtStatus
from db.results import Career, Luck, Played
from db.servers import Change
from db.totals import Totals
from games import doudizhu, highlow, niuniu
from games.cards import Card
from games.game import Level, Verdict
from games.highlow.chances import calls_on, right_call
from games.niuniu.records import EXAMPLE
from tests.full_tables import CODE, ID, MANY, NAME, NOTICE, NOW, PENALTY, calculated, lobby, set_state
from tests.messages import check_limits, menus, text
from tests.samples import CASES, SAMPLES

NAMES = dict.fromkeys(range(ID, ID + 1000), NAME)


@pytest.fixture(params=LANGUAGES)
def t(request):
    return translator(request.param)


@pytest.fixture(autouse=True)
def _no_painting(monkeypatch):
    monkeypatch.setattr(layout, "render", lambda scene: b"")


def fits(screen):
    payload = layout.message(screen).json
    check_limits(payload)
    return payload


# Tables


def play_through(t, table, choose):
    """Check the lobby, and then the table and the mover's panel at every move."""
    fits(public_screen(table))
    set_state(table, table.game.start(table.options, len(table.seats), table.key))
    while True:
        seat = min(table.turns, default=0)
        shown = fits(public_screen(table))
        if PRESENTERS[table.game_name].panel:
            fits(panel_screen(table, seat, t, calculated(table), t(NOTICE)))
        if not table.is_open:
            return shown
        set_state(table, table.game.play(table.state, seat, choose(table.state, seat)))


@pytest.mark.parametrize("game", SAMPLES)
def test_a_games_largest_screens(t, game):
    for shot in SAMPLES[game].largest(t, NAME):
        fits(shot.shown)


def shows_chances(game, options, shows_odds):
    t, pages = translator("en"), PRESENTERS[game.name].pages
    table = lobby(t, game.name, options)
    SHOWS_ODDS.put(table, shows_odds)
    set_state(table, game.start(options, len(table.seats), table.key))
    seat = min(table.turns)
    screens = [public_screen(table), more_screen(table, seat, t), panel_screen(table, seat, t)]
    return "%" in repr(screens + [page_screen(table, seat, t, page) for page in pages])


def test_hidden_odds_are_on_no_screen_before_the_move():
    with_odds = [case.values for case in CASES if shows_chances(*case.values, shows_odds=True)]
    assert len(with_odds) > 3
    assert [game.name for game, options in with_odds if shows_chances(game, options, shows_odds=False)] == []


def test_high_low_with_twenty_who_all_lose(t):
    def wrong(state, seat):
        proved = right_call(state.showing, state.deck[0])
        return next(call for call in calls_on(state.showing) if call is not proved)

    table = lobby(t, "highlow", highlow.Options())
    result = play_through(t, table, wrong)
    assert len(PENALTIES.of(table)) == 20
    assert f"`/{t.command('penalties')}`" in text(result)


@pytest.mark.parametrize("mode", niuniu.Mode)
def test_niu_niu_with_ten(t, mode):
    table = lobby(t, "niuniu", niuniu.Options(mode, niuniu.Rules.EXTENDED))
    play_through(t, table, lambda state, seat: table.game.legal_moves(state, seat)[-1])

    table.standings = [replace(each, verdict=Verdict.LOSS, points=-MANY) for each in table.standings]
    PENALTIES.put(table, [Penalty(seat, PENALTY, 0, ID, NOW) for seat in range(10)])
    fits(public_screen(table))


def test_dou_dizhu_from_a_hand_of_twenty(t):
    def choose(state, seat):
        if state.landlord is None:
            return "bid 3"
        return table.game.computer(table.game.view(state, seat), Level.EASY, 0)

    table = lobby(t, "doudizhu", doudizhu.Options())
    for seat in table.seats:
        seat.stand_in = StandIn.TIMED_OUT
    play_through(t, table, choose)

    table = lobby(t, "doudizhu", doudizhu.Options())
    state = table.game.start(table.options, 3, table.key)
    state = table.game.play(state, state.turn, "bid 3")
    set_state(table, replace(state, hint=table.game.legal_moves(state, state.turn)[-1]))
    [cards] = menus(fits(panel_screen(table, state.turn, t, notice=t(NOTICE))))
    assert len(cards["options"]) == 20


# Penalties


def debt(number, status=DebtStatus.OWED, role_id=ID):
    return Debt(
        *(ID, f"{CODE[:7]}{number:03}", "daily 2033-05-18", ID + number, False, "daily", CODE, PENALTY, 3),
        *(ID, role_id, status, NOW, NOW + 1, "f" * 64),
    )


@pytest.mark.parametrize("role_id", [None, ID])
@pytest.mark.parametrize("status", DebtStatus)
def test_a_full_page_of_penalties(t, status, role_id):
    owed = [debt(n, status, role_id)._replace(user_id=ID) for n in range(debts.DEBTS_A_PAGE)]
    page = Page(998, 1000, debts.DEBTS_A_PAGE)
    for viewer in (ID, ID + 1):
        rows = [(each, Company({ID + 1}, {ID + 1})) for each in owed]
        fits(debts.ledger_screen(t, debts.Ledger(ID, owed[0].contest, False, page, rows, NAMES, NOW), viewer))


def test_settling_a_penalty(t):
    fits(debts.claim_screen(t, debt(0), NAMES))
    fits(debts.ruling_screen(t, debt(0), NAMES, NAME))
    fits(debts.gamble_screen(t, debt(0), NAMES))
    fits(debts.gambled_screen(t, Gambled(debt(0), Card.FIVE_OF_CLUBS, debt(1)), NAMES))


def test_the_admins_penalty_list_and_an_import(t):
    entry = Entry("*" * LONGEST_TEXT, weight=100, games=GAMES_WITH_PENALTIES[1:], enabled=False)
    entry = replace(entry, role_id=ID, minutes=LONGEST_ROLE_MINUTES)
    entries = [replace(entry, id=f"{CODE[:7]}{n:03}") for n in range(MOST_ENTRIES)]
    removed = t("✅ Removed: {text}", text="\\*" * LONGEST_TEXT)
    fits(penalty_list.list_screen(t, entries, 30, removed))
    fits(penalty_list.entry_screen(t, entries[0], 60, t("✅ Saved."), "https://discord.com/oauth2/authorize"))
    fits(penalty_list.packs_screen(t, PACKS))

    rows = [(5000, entry.text)] * 1000
    choices = dict.fromkeys(range(700), entry.text)
    notes = [(5000, bad_weight(entry.text))] * 1000
    names = [f"{n}{entry.text}"[:50] for n in range(100)]
    severities = dict(zip(names, [None, *Severity] * 25, strict=True))
    old = replace(entry, text=entry.text + "!")
    found = dict.fromkeys([*entries, *(replace(entry, id="", weight=n) for n in range(1, 101))], 5000)
    reading = Reading(
        names[0],
        names,
        choices,
        {1: "text"},
        choices,
        choices,
        severities,
        found,
        rows,
        notes,
        notes,
        choices,
        names,
    )
    fits(preview_screen(t, reading, {old.likeness: old}, CODE))


# Records


@pytest.mark.parametrize("by", Measure)
def test_a_leaderboard_with_the_viewer_far_down(t, by):
    places = [Place(rank, user, MANY, MANY) for rank, user in enumerate(NAMES, 1)]
    choice = boards.Choice(places[-1].user_id, "doudizhu", Period.SEASON, by, 0, 50)
    fits(
        boards.board_screen(
            t, choice, places[: boards.ROWS_A_PAGE], places[-1], Page(50, 100, boards.ROWS_A_PAGE), NAMES
        )
    )


def test_a_season_that_everyone_won(t):
    fits(boards.season_screen(t, 999, [Place(1, user, MANY, MANY) for user in NAMES], NAMES))


def test_a_daily_race_with_a_crowd_tied_for_last(t):
    race = Race(
        id="daily 2033-05-18",
        guild_id=ID,
        language="en",
        opened_at=NOW,
        day="2033-05-18",
        secret="",
        closes_at=NOW,
        has_penalty=True,
    )
    attempts = [
        Attempt(ID, race.day, "", user, CODE, True, user % 2 == 0, MANY, 86_399, 999) for user in NAMES
    ]
    standings = daily.Standings(race, list(enumerate(attempts, 1)), MANY, NAMES, [debt(n) for n in range(99)])
    fits(daily.race_screen(t, standings, max(NAMES), None, "daily 2033-05-17", MANY))
    fits(daily.result_screen(t, standings, max(NAMES)))


def test_the_stats_of_someone_who_has_played_everything(t):
    kinds = [(game, ranked) for game in boards.BOARDS for ranked in (True, False)]
    record = stats.Record(
        user_id=ID,
        name=NAME,
        totals=[Totals(*kind, MANY, MANY, MANY, -MANY, MANY) for kind in kinds],
        careers=dict.fromkeys(kinds, Career(MANY, 9999)),
        nemesis=(NAME, MANY),
        done=MANY,
        owed=MANY,
        history=[Played(NOW, -1, -9.9, 2.5)] * stats.RECENT_GAMES,
        luck=[Luck(game, MANY, MANY, MANY) for game in boards.BOARDS],
    )
    fits(stats.stats_screen(t, record))


def test_the_judges_report_on_ten_winners_and_many_faults(t):
    hands = [" ".join(cards) for cards in zip(*[iter(list(Card)[:50])] * 5, strict=True)]
    games = [";".join(hands[turn:] + hands[:turn]) for turn in range(10)]
    record = "\n".join([*games, *[f"{'*' * 60};{EXAMPLE}"] * 100])
    report = fits(judge_report(record.encode(), niuniu.Rules.SPECIAL, [NAME] * 10, t.language).screen)
    assert text(report).count("🏆") == 10


# Settings and help


def test_the_settings_with_everything_chosen(t):
    rules = HouseRules(
        time_zone="America/Argentina/ComodRivadavia",
        games_off=settings.SWITCHABLE,
        channels=tuple(range(ID, ID + 25)),
        manager_role=ID,
        stored={"daily_channel": ID},
    )
    for page in settings.Page:
        fits(settings.settings_screen(t, rules, t("✅ Saved."), page))


def test_a_full_change_log(t):
    details = {
        "language": "zh-TW",
        "time_zone": "America/Argentina/ComodRivadavia",
        "defaults": "highlow.mode=round",
        "turn_seconds": "600",
        "games_off": " ".join(settings.SWITCHABLE),
        "packs": " ".join(PACKS),
        "channel packs": " ".join([str(ID), *PACKS]),
        **dict.fromkeys(("barred", "unbarred"), f"<@{ID}>"),
        **dict.fromkeys(("channels", "daily_channel", "club_channel"), f"{ID} " * 25),
        **dict.fromkeys(("manager_role", "crown_role", "crownless_role", "night_role"), str(ID)),
        "scheduled_night": "2 23 45",
    }
    for action in ACTION_NAMES:
        change = Change(ID, NOW, action, details.get(action, "*" * 500))
        fits(changes_screen(t, [change] * CHANGES_SHOWN, NAMES))


def test_every_help_topic(t):
    fits(overview_screen(t, "x" * 200))
    for topic in TOPICS:
        fits(topic_screen(t, topic))
