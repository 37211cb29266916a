"""Running totals against a plain recount, through everything that can happen to a result."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import count, product
from random import Random

import pytest
from sqlalchemy import select

from bot.base.clock import DAY, HOUR, Period
from bot.base.i18n import translator
from bot.engine.house_rules import amend
from bot.engine.table import Seat, Table
from bot.engine.transaction import TableEnd, Transaction
from bot.features.leaderboards import periods, records, seasons
from bot.features.leaderboards.board_screens import Choice
from bot.features.leaderboards.commands import draw_board, draw_stats
from bot.features.leaderboards.rating import FIRST_RATING
from bot.features.leaderboards.voiding import void_tables
from bot.features.penalties.debt_commands import read_ledger
from bot.features.penalties.draw import Loss, draw_debt
from bot.settings import Settings
from db import debts, results, schema, totals
from db.boards import Board, Measure, Ranking
from db.connect import begin_writing, open_engine
from db.debts import Debt
from db.migrate import migrate
from db.results import ALL_GAMES, Result
from db.transfer import copy
from games.game import Outcome, Standing, Verdict
from games.registry import GAMES
from games.shuffle import Stream

GUILD = 1
MEMBERS = range(1, 7)
SERIES = "series"


@dataclass
class Entry:
    """What the test itself remembers of a result."""

    contest: str
    user_id: int
    game: str
    ranked: bool
    at: float
    standing: Standing
    penalties: list[float] = field(default_factory=list)


class Server:
    """Each method does one thing to the database, and notes in `ledger` what should come of it."""

    def __init__(self, connection, seed):
        self.connection, self.random, self.now = connection, Random(seed), 1_774_500_000.0
        self.ledger, self.codes, self.zone = [], map(str, count()), "UTC"

    @property
    def tx(self):
        return Transaction(self.connection, GUILD, self.now, Settings.model_construct(), lambda role: False)

    def standings(self, players, game=None):
        def own_streak():
            return self.random.randrange(9) if game == "highlow" else None

        verdicts = [Verdict.WIN, Verdict.WIN, Verdict.WIN, *Verdict]
        return [
            Standing(self.random.choice(verdicts), self.random.randint(-3, 3), own_streak()) for _ in players
        ]

    def play(self, game=None, players=None, standings=None):
        game = game or self.random.choice(["highlow", "doudizhu"])
        players = players or self.random.sample(MEMBERS, self.random.choice([1, 3, 3, 3]))
        table = Table(
            id=next(self.codes),
            guild_id=GUILD,
            channel_id=1,
            game_name=game,
            options=GAMES[game].options(),
            language="en",
            turn_seconds=60,
            opened_at=self.now,
            seed="",
            active_at=self.now,
            seats=[Seat(user) for user in players],
            standings=standings or self.standings(players, game),
        )
        records.record_results(self.tx, TableEnd(table, Outcome(tuple(table.standings)), range(len(players))))
        for user, standing in zip(players, table.standings, strict=True):
            self.ledger.append(Entry(table.id, user, game, len(players) > 1, self.now, standing))
        return table.id

    def play_a_series(self):
        code, players = next(self.codes), self.random.sample(MEMBERS, 3)
        standings = dict(zip(players, self.standings(players), strict=True))
        records.record_event(self.tx, SERIES, code, standings)
        self.ledger += [Entry(code, user, SERIES, True, self.now, each) for user, each in standings.items()]

    def erase(self):
        user = self.random.choice(MEMBERS)
        while records.erase_results(self.tx, user):
            self.tend()
        self.ledger = [entry for entry in self.ledger if entry.user_id != user]

    def penalise_late(self):
        """One result gets a penalty, and another gets two, as after a lost double or nothing."""
        chosen = self.random.sample(self.ledger, min(len(self.ledger), 2))
        for entry in chosen + chosen[:1]:
            loss = Loss(entry.contest, entry.game, entry.user_id, None)
            if len(entry.penalties) < 2:
                draw_debt(self.tx, loss, Stream("", ""), is_second=bool(entry.penalties))
                entry.penalties.append(self.now)

    def void(self, code=None):
        code = code or (self.ledger and self.random.choice(self.ledger).contest)
        if code:
            void_tables(self.tx, [code])
            self.ledger = [entry for entry in self.ledger if entry.contest != code]

    def end_season(self):
        seasons.end_season(self.tx)

    def move_zone(self):
        self.zone = self.random.choice(["UTC", "Asia/Kathmandu", "America/Los_Angeles", "Europe/London"])
        amend(self.connection, GUILD, time_zone=self.zone)

    def wait(self):
        self.now += self.random.choice([HOUR, 7 * HOUR, DAY, 5 * DAY])

    def tend(self):
        return periods.tend_totals(self.tx, "")

    def live(self, steps):
        usual = [self.play] * 6 + [self.tend] * 5 + [self.wait, self.void, self.penalise_late] * 2
        rare = [self.play_a_series, self.end_season, self.move_zone]
        for step in range(steps):
            self.now += 1
            self.random.choice([self.erase] if step % 40 == 39 else usual + rare)()
            yield


def recount(ledger, board):
    """Each member's value and games played, worked out from what happened in the period alone."""
    runs, games, penalties = Counter(), defaultdict(list), Counter()
    for entry in ledger:
        if entry.ranked != board.ranked or board.game not in (entry.game, ALL_GAMES):
            continue
        penalties.update(entry.user_id for at in entry.penalties if board.since <= at < board.until)
        if board.since <= entry.at < board.until and (entry.game != SERIES or board.game == SERIES):
            won, own = entry.standing.verdict is Verdict.WIN, entry.standing.streak
            run = runs[entry.user_id] = won * (runs[entry.user_id] + 1)
            streak = run if own is None or board.game == ALL_GAMES else own
            games[entry.user_id].append(
                {Measure.POINTS: entry.standing.points, Measure.STREAK: streak}.get(board.by, won)
            )
    if board.by is Measure.PENALTIES:
        return {user: (penalties[user], len(games[user])) for user in {*games, *penalties}}
    total = max if board.by is Measure.STREAK else sum
    return {user: (total(values), len(values)) for user, values in games.items()}


def check(server, board):
    ranking, expected = Ranking(server.connection, board), recount(server.ledger, board)
    places = ranking.places()
    assert {place.user_id: (place.value, place.played) for place in places} == expected, board
    assert [place.rank for place in places] == sorted(
        1 + sum(other > value for other, _ in expected.values()) for value, _ in expected.values()
    )
    return ranking, places


def every_board(server):
    starts = [periods.start_of(server.tx, period) for period in Period]
    measures = [Measure.WINS, Measure.POINTS, Measure.STREAK, Measure.PENALTIES]
    views = [(ALL_GAMES, True), (ALL_GAMES, False), ("highlow", True), ("doudizhu", True), (SERIES, True)]
    return [
        Board(GUILD, by, game, since, ranked)
        for by, (game, ranked), since in product(measures, views, starts)
    ]


@pytest.fixture
def connection(database_url, monkeypatch):
    """Slices are tiny, so that spans are often caught half filled or half emptied."""
    for name in ("db.totals.RESULTS_A_SLICE", "db.totals.TOTALS_A_SLICE", "db.erasure.ROWS_A_SLICE"):
        monkeypatch.setattr(name, 12)
    engine = open_engine(database_url)
    migrate(engine)
    with engine.connect() as connection:
        begin_writing(connection, GUILD)
        yield connection
    engine.dispose()


@pytest.mark.both_engines
def test_every_board_equals_a_plain_recount(connection):
    server, half_counted = Server(connection, seed=connection.dialect.name), 0
    for _ in server.live(150):
        half_counted += bool(
            set(totals.spans_of(connection, GUILD).values()) - {totals.NOBODY, totals.EVERYONE}
        )
        check(server, server.random.choice(every_board(server)))
    assert half_counted > 10

    while server.tend():
        pass
    boards = every_board(server)
    assert totals.spans_of(connection, GUILD) == {board.since: totals.EVERYONE for board in boards}
    assert set(connection.execute(select(schema.totals.c.since)).scalars()) <= {
        board.since for board in boards
    }
    for board in boards[::3]:
        check(server, board)
    ranking, places = check(server, Board(GUILD, since=server.now - 30 * DAY, until=server.now - 2 * DAY))
    assert len(places) == ranking.size() > 3
    assert [ranking.places(1, start)[0] for start in range(len(places))] == places
    assert [ranking.place_of(place.user_id) for place in places] == places


def test_a_copy_of_the_database_counts_nothing_twice(connection, tmp_path):
    list(Server(connection, 3).live(30))
    connection.commit()
    assert copy(connection.engine, open_engine(f"sqlite:///{tmp_path / 'copy.db'}"))["totals"] > 0


def test_voiding_gives_ratings_back(connection):
    def ratings():
        return [results.career(connection, GUILD, user, "doudizhu", True).rating for user in (1, 2, 3)]

    server, landlord_wins = (
        Server(connection, 0),
        [Standing(Verdict.WIN), *[Standing(Verdict.LOSS, place=2)] * 2],
    )
    first = server.play("doudizhu", [1, 2, 3], landlord_wins)
    before = ratings()
    second = server.play("doudizhu", [2, 1, 3], landlord_wins)
    assert ratings() != pytest.approx(before)
    server.void(second)
    assert ratings() == pytest.approx(before)
    server.void(first)
    assert ratings() == pytest.approx([FIRST_RATING] * 3)


def test_no_everyday_work_grows_with_the_servers_history(connection):
    """Work is counted in steps of SQLite's virtual machine, which shows an index that was badly chosen."""
    server, t, driver = Server(connection, 4), translator("en"), connection.connection.driver_connection
    wins = [Standing(Verdict.WIN), *[Standing(Verdict.LOSS, place=2)] * 2]

    def add_history(start, games):
        """Two other members played so many games long ago, and each game's penalty was done."""
        for n in range(start, start + games):
            for user, won in ((8, 1), (9, 0)):
                results.add(
                    connection, Result(GUILD, f"old{n}", user, "doudizhu", True, n, won, 1 - won, 0, 0, 0)
                )
            debts.add(
                connection, Debt(GUILD, f"{n}", f"old{n}", 9, False, "", "", "", 1, 8, None, "done", n, n)
            )

    def steps_of_an_evening():
        steps = []
        driver.set_progress_handler(lambda: steps.append(1), 10)
        server.now += 40 * DAY
        draw_board(server.tx, t, Choice(1, period=Period.TODAY))  # nobody has played yet, so it has no totals
        code = server.play("doudizhu", [1, 2, 3], wins)
        server.play("doudizhu", [1, 2, 3], wins)
        draw_debt(server.tx, Loss(code, "doudizhu", 2, 1), Stream("", ""))
        for period, by in product(Period, Measure):
            draw_board(server.tx, t, Choice(1, "doudizhu", period, by))
        draw_stats(server.tx, t, 2, "Bob")
        read_ledger(server.tx, 0, "", is_history=False, wanted_page=0)
        read_ledger(server.tx, 0, code, is_history=True, wanted_page=0)
        server.void(code)
        server.end_season()
        for user in (1, 2, 3):
            assert not records.erase_results(server.tx, user)
            assert not debts.erase_member(connection, GUILD, user)
        while server.tend():
            pass
        driver.set_progress_handler(None, 1)
        return len(steps)

    server.tend()
    add_history(0, 10)
    steps_of_an_evening()
    before = steps_of_an_evening()
    add_history(10, 3000)
    assert steps_of_an_evening() < 1.1 * before
