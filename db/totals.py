"""Running totals of results, which let a leaderboard cost the same however long a server's history is.

A span is all the time since some moment, such as last Monday's midnight. For each span, `totals` has a row for
each member and game, and one for their games taken together. Results and penalties are added as they are stored.

A span is filled and emptied a few members at a time, in the order of their ids: it has totals for exactly
the members up to its `last_user_id`. Everyone else, and any stretch of time that has no span, is counted from
`results` when asked for.
"""

from collections.abc import Callable, Collection
from functools import cache
from math import inf
from typing import Any, NamedTuple

from sqlalchemy import (
    BigInteger,
    Column,
    ColumnElement,
    Connection,
    Double,
    Insert,
    Select,
    Subquery,
    bindparam,
    case,
    cast,
    delete,
    func,
    insert,
    literal,
    select,
    text,
    true,
)

from db.erasure import delete_rows
from db.results import ALL_GAMES, Result
from db.schema import debts, results, spans, totals
from db.statements import Prepared, matching, put, unindexed

ALL_TIME = 0.0
NOBODY = 0
EVERYONE = 2**63 - 1
RESULTS_A_SLICE = 400
TOTALS_A_SLICE = 400


class Totals(NamedTuple):
    game: str
    ranked: bool
    played: int
    won: int
    lost: int
    points: int
    streak: int
    """The best one."""


_FIGURES = ("user_id", "played", "won", "lost", "points", "streak", "penalties")
_LATEST = Prepared(select(func.max(results.c.at)).where(results.c.guild_id == bindparam("guild")))
_SPANS = Prepared(select(spans.c.since, spans.c.last_user_id).where(spans.c.guild_id == bindparam("guild")))
_ADD = Prepared(
    text("""
    INSERT INTO totals (guild_id, since, ranked, game, user_id, played, won, lost, points, streak, penalties)
    SELECT guild_id, since, :ranked, :game, :user_id, :played, :won, :lost, :points,
        CASE WHEN :streak_is_own OR :streak <= 1 THEN :streak ELSE 1 END, :penalties
    FROM spans WHERE guild_id = :guild_id AND since <= :at AND last_user_id >= :user_id
    ON CONFLICT (guild_id, since, ranked, game, user_id) DO UPDATE SET
        played = totals.played + :played,
        won = totals.won + :won,
        lost = totals.lost + :lost,
        points = totals.points + :points,
        penalties = totals.penalties + :penalties,
        streak = CASE WHEN :streak <= totals.streak THEN totals.streak
            WHEN :streak_is_own OR :streak <= totals.played THEN :streak ELSE totals.played + 1 END
    """)
)
"""Adds to one row of each span. A run of wins is cut to the number of games that the span has of that member."""


def spans_of(connection: Connection, guild_id: int) -> dict[float, int]:
    """Each span's `last_user_id`, by its start."""
    return dict(_SPANS.run(connection, {"guild": guild_id}).fetchall())


def of_board(
    connection: Connection, guild_id: int, game: str, ranked: bool, since: float, until: float
) -> Subquery:
    """A row of figures for each member who has a result or a penalty from `since` on, and before `until`."""
    last_user_id = spans_of(connection, guild_id).get(since, NOBODY) if until == inf else NOBODY
    kept = select(*totals.c[_FIGURES]).where(
        matching(totals, guild_id=guild_id, since=since, ranked=ranked, game=game)
    )
    if last_user_id == EVERYONE:
        return kept.subquery()

    def chosen(member: Column[int], time: Column[float]) -> ColumnElement[bool]:
        # Only the index by time may serve here. The others would lead through the server's whole history.
        is_in_period = (time >= since) if until == inf else (time >= since) & (time < until)
        return (member.table.c.guild_id == guild_id) & is_in_period & (unindexed(member) > last_user_id)

    counted = _counted(chosen, of_all_games=game == ALL_GAMES).subquery()
    rest = select(*counted.c[_FIGURES]).where(counted.c.game == game, counted.c.ranked != (not ranked))
    return (rest if last_user_id == NOBODY else kept.union_all(rest)).subquery()


def of_member(connection: Connection, guild_id: int, user_id: int) -> list[Totals]:
    """For all time: ranked games first, and within those `ALL_GAMES` first."""
    if spans_of(connection, guild_id).get(ALL_TIME, NOBODY) >= user_id:
        whose = matching(totals, guild_id=guild_id, user_id=user_id, since=ALL_TIME)
        # Naming every column of the key keeps SQLite from reading all the members' rows to find these.
        games = totals.c.game.in_(select(totals.c.game).where(whose).correlate(None))
        source = select(totals).where(whose, totals.c.ranked.in_((True, False)), games).subquery()
    else:
        source = _recount().params(guild=guild_id, start=ALL_TIME, first=user_id, last=user_id).subquery()
    found = [Totals(*row) for row in connection.execute(select(*source.c[Totals._fields]))]
    return sorted(found, key=lambda each: (not each.ranked, each.game))


def open_spans(connection: Connection, guild_id: int, wanted: Collection[float]) -> bool:
    """Make sure that spans start at these moments. Returns whether `tend` has work to do."""
    known = spans_of(connection, guild_id)
    for since in set(wanted) - known.keys():
        last_drawn = select(func.max(debts.c.drawn_at)).where(debts.c.guild_id == guild_id)
        latest = max(latest_result(connection, guild_id) or -1, connection.execute(last_drawn).scalar() or -1)
        known[since] = EVERYONE if latest < since else NOBODY
        put(connection, spans, guild_id=guild_id, since=since, last_user_id=known[since])
    return known != dict.fromkeys(wanted, EVERYONE)


def tend(connection: Connection, guild_id: int, wanted: Collection[float]) -> bool:
    """Do a slice of filling the wanted spans, or else of emptying the others. Returns whether there is more to do."""
    open_spans(connection, guild_id, wanted)
    known = spans_of(connection, guild_id)
    if unfilled := [since for since in wanted if known[since] != EVERYONE]:
        _fill_some(connection, guild_id, min(unfilled), known[min(unfilled)])
    elif unwanted := known.keys() - set(wanted):
        _empty_some(connection, guild_id, min(unwanted), known[min(unwanted)])
    return open_spans(connection, guild_id, wanted)


def add_result(connection: Connection, result: Result) -> None:
    figures = result._asdict() | {"played": 1, "penalties": 0}
    _ADD.run(connection, figures)
    if result.overall:
        _ADD.run(
            connection, figures | {"game": ALL_GAMES, "streak": result.win_streak, "streak_is_own": False}
        )


def add_penalty(connection: Connection, result: Result, drawn_at: float) -> None:
    """It counts from when it was drawn, and among all games even if it is a night's."""
    figures = result._asdict() | dict.fromkeys(_FIGURES, 0) | {"user_id": result.user_id, "penalties": 1}
    for game in (result.game, ALL_GAMES):
        _ADD.run(connection, figures | {"game": game, "at": drawn_at})


def drop_member(connection: Connection, guild_id: int, user_id: int) -> None:
    delete_rows(connection, guild_id, user_id, totals)


def recount_member(connection: Connection, guild_id: int, user_id: int) -> None:
    """Call it after deleting some of a member's results: a best streak cannot be worked out by subtraction."""
    drop_member(connection, guild_id, user_id)
    for since, last_user_id in spans_of(connection, guild_id).items():
        if user_id <= last_user_id:
            _count(connection, guild_id, since, user_id, user_id)


def latest_result(connection: Connection, guild_id: int) -> float | None:
    latest: float | None = _LATEST.run(connection, {"guild": guild_id}).fetchone()[0]
    return latest


def _fill_some(connection: Connection, guild_id: int, since: float, last_user_id: int) -> None:
    member = results.c.user_id
    following = select(member).where(results.c.guild_id == guild_id, member > last_user_id).order_by(member)
    last = connection.execute(following.offset(RESULTS_A_SLICE).limit(1)).scalar() or EVERYONE
    _count(connection, guild_id, since, last_user_id + 1, last)
    put(connection, spans, guild_id=guild_id, since=since, last_user_id=last)


def _empty_some(connection: Connection, guild_id: int, since: float, last_user_id: int) -> None:
    member = totals.c.user_id
    # The index by member holds every span's rows, and a slice is measured in all of them.
    preceding = (
        select(member).where(totals.c.guild_id == guild_id, member <= last_user_id).order_by(member.desc())
    )
    first = connection.execute(preceding.offset(TOTALS_A_SLICE).limit(1)).scalar() or NOBODY
    its_rows = (totals.c.guild_id == guild_id) & (unindexed(totals.c.since) == since)
    connection.execute(delete(totals).where(its_rows, member.between(first, last_user_id)))
    if first == NOBODY:
        connection.execute(delete(spans).where(matching(spans, guild_id=guild_id, since=since)))
    else:
        put(connection, spans, guild_id=guild_id, since=since, last_user_id=first - 1)


def _count(connection: Connection, guild_id: int, since: float, first: int, last: int) -> None:
    """Write a span's totals for the members with ids from `first` to `last`."""
    connection.execute(_counting(), {"guild": guild_id, "start": since, "first": first, "last": last})


@cache
def _counting() -> Insert:
    return insert(totals).from_select(list(totals.c), _recount())


@cache
def _recount() -> Select[*tuple[Any, ...]]:
    """Rows for `totals`: for each game, and for all games. `_count` has its parameters."""
    guild_id, since = bindparam("guild", type_=BigInteger), bindparam("start", type_=Double)

    def chosen(member: Column[int], time: Column[float]) -> ColumnElement[bool]:
        is_theirs = member.between(bindparam("first"), bindparam("last"))
        return (member.table.c.guild_id == guild_id) & is_theirs & (unindexed(time) >= since)

    counted = _counted(chosen, of_all_games=False).union_all(_counted(chosen, of_all_games=True)).subquery()
    return select(guild_id.label("guild_id"), since.label("since"), *counted.c["ranked", "game", *_FIGURES])


def _counted(
    chosen: Callable[[Column[int], Column[float]], ColumnElement[bool]], *, of_all_games: bool
) -> Select[*tuple[Any, ...]]:
    """Figures by member, `ranked` and game, from the results and debts that are `chosen` by member and time."""
    r, d = results.c, debts.c
    run, sequence = (r.win_streak, []) if of_all_games else (r.streak, [r.game])
    # A run that began before the period counts only from the period's first game.
    number = func.row_number().over(partition_by=[unindexed(r.user_id), r.ranked, *sequence], order_by=r.at)
    is_whole = (run <= number) if of_all_games else (run <= number) | r.streak_is_own
    games = select(
        *r["user_id", "ranked", "game", "won", "lost", "points"],
        case((is_whole, run), else_=number).label("streak"),
        literal(1).label("played"),
    ).where(chosen(r.user_id, r.at), r.overall if of_all_games else true())
    its_result = matching(results, guild_id=d.guild_id, contest=d.contest, user_id=d.user_id)
    ranked = select(r.ranked).where(its_result).scalar_subquery()  # NULL once the result is void
    penalties = select(d.user_id, ranked, d.game, *map(literal, [0] * 5)).where(chosen(d.user_id, d.drawn_at))
    c = games.union_all(penalties).subquery().c
    return (
        select(
            c.user_id,
            c.ranked,
            (literal(ALL_GAMES) if of_all_games else c.game).label("game"),
            *(
                cast(func.sum(c[name]), BigInteger).label(name)
                for name in ("played", "won", "lost", "points")
            ),
            func.max(c.streak).label("streak"),
            func.sum(1 - c.played).label("penalties"),
        )
        .where(c.ranked.is_not(None))
        .group_by(c.user_id, c.ranked, *([] if of_all_games else [c.game]))
    )
