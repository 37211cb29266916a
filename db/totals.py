"""Running totals of results, which let a leaderboard cost the same however long a server's history is.

A span is all the time since some moment, such as last Monday's midnight. For each span, `totals` has a row for
each member and game, and one for their games taken together. Triggers on `results` keep those rows up to date.

A span is filled and emptied a few members at a time, in the order of their ids: it has totals for exactly
the members up to its `counted_to`. Everyone else, and any stretch of time that has no span, is counted from
`results` when asked for.
"""

from collections.abc import Collection
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import (
    ColumnElement,
    CompoundSelect,
    Connection,
    Double,
    Insert,
    Select,
    Subquery,
    bindparam,
    delete,
    func,
    insert,
    literal,
    select,
)

from db.results import ALL_GAMES
from db.schema import results, spans, totals
from db.statements import Prepared, matching, put, unindexed

ALL_TIME = 0.0
NOBODY = 0
EVERYONE = 2**63 - 1
RESULTS_A_SLICE = 1000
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
_SPANS = Prepared(select(spans.c.since, spans.c.counted_to).where(spans.c.guild_id == bindparam("guild")))


def spans_of(connection: Connection, guild_id: int) -> dict[float, int]:
    """Each span's `counted_to`, by its start."""
    return dict(_SPANS.run(connection, {"guild": guild_id}).fetchall())


def of_board(
    connection: Connection, guild_id: int, game: str, ranked: bool, since: float, until: float | None
) -> Subquery:
    """A row of figures for each member who has a result from `since` on, and before `until`."""
    counted_to = spans_of(connection, guild_id).get(since, NOBODY) if until is None else NOBODY
    kept = select(*totals.c[_FIGURES]).where(
        matching(totals, guild_id=guild_id, since=since, ranked=ranked, game=game)
    )
    if counted_to == EVERYONE:
        return kept.subquery()
    # Only the index by time may serve here. The others would lead through the server's whole history.
    member = unindexed(results.c.user_id)
    rest = select(member.label("user_id"), *_sums(of_all_games=game == ALL_GAMES)).where(
        results.c.guild_id == guild_id,
        results.c.at >= since,
        results.c.ranked != (not ranked),
        results.c.overall if game == ALL_GAMES else results.c.game == game,
        member > counted_to,
    )
    if until is not None:
        rest = rest.where(results.c.at < until)
    rest = rest.group_by(member)
    return (rest if counted_to == NOBODY else kept.union_all(rest)).subquery()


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
        known[since] = EVERYONE if (latest_result(connection, guild_id) or -1) < since else NOBODY
        put(connection, spans, guild_id=guild_id, since=since, counted_to=known[since])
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


def recount_member(connection: Connection, guild_id: int, user_id: int) -> None:
    """Call it after deleting only some of a member's results.

    The trigger drops all of that member's totals, because a best streak cannot be worked out by subtraction.
    """
    connection.execute(delete(totals).where(matching(totals, guild_id=guild_id, user_id=user_id)))
    for since, counted_to in spans_of(connection, guild_id).items():
        if user_id <= counted_to:
            _count(connection, guild_id, since, user_id, user_id)


def latest_result(connection: Connection, guild_id: int) -> float | None:
    latest: float | None = _LATEST.run(connection, {"guild": guild_id}).fetchone()[0]
    return latest


def _fill_some(connection: Connection, guild_id: int, since: float, counted_to: int) -> None:
    member = results.c.user_id
    following = select(member).where(results.c.guild_id == guild_id, member > counted_to).order_by(member)
    last = connection.execute(following.offset(RESULTS_A_SLICE).limit(1)).scalar() or EVERYONE
    _count(connection, guild_id, since, counted_to + 1, last)
    put(connection, spans, guild_id=guild_id, since=since, counted_to=last)


def _empty_some(connection: Connection, guild_id: int, since: float, counted_to: int) -> None:
    member = totals.c.user_id
    # The index by member holds every span's rows, and a slice is measured in all of them.
    preceding = (
        select(member).where(totals.c.guild_id == guild_id, member <= counted_to).order_by(member.desc())
    )
    first = connection.execute(preceding.offset(TOTALS_A_SLICE).limit(1)).scalar() or NOBODY
    its_rows = (totals.c.guild_id == guild_id) & (unindexed(totals.c.since) == since)
    connection.execute(delete(totals).where(its_rows, member.between(first, counted_to)))
    if first == NOBODY:
        connection.execute(delete(spans).where(matching(spans, guild_id=guild_id, since=since)))
    else:
        put(connection, spans, guild_id=guild_id, since=since, counted_to=first - 1)


def _count(connection: Connection, guild_id: int, since: float, first: int, last: int) -> None:
    """Write a span's totals for the members with ids from `first` to `last`."""
    connection.execute(_counting(), {"guild": guild_id, "start": since, "first": first, "last": last})


@cache
def _counting() -> Insert:
    return insert(totals).from_select(list(totals.c), _recount())


@cache
def _recount() -> CompoundSelect[Any]:
    """Rows for `totals`, counted from results: for each game, and for all games. `_count` has its parameters."""
    c, since = results.c, bindparam("start", type_=Double)
    whose = (c.guild_id == bindparam("guild")) & c.user_id.between(bindparam("first"), bindparam("last"))

    def recount(game: ColumnElement[str], of_all_games: bool) -> Select[Any]:
        keys = (c.guild_id, since.label("since"), c.ranked, game.label("game"), c.user_id)
        query = select(*keys, *_sums(of_all_games)).where(whose, unindexed(c.at) >= since)
        return query.group_by(c.guild_id, c.user_id, c.ranked)

    return (
        recount(c.game, False).group_by(c.game).union_all(recount(literal(ALL_GAMES), True).where(c.overall))
    )


def _sums(of_all_games: bool) -> list[ColumnElement[int]]:
    c = results.c
    return [
        func.count().label("played"),
        *(func.sum(c[name]).label(name) for name in ("won", "lost", "points")),
        func.max(c.win_streak if of_all_games else c.streak).label("streak"),
        func.sum(c.penalties).label("penalties"),
    ]
