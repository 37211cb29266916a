"""Every stored table. Times are seconds since 1970, UTC."""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
    false,
    text,
    true,
)

metadata = MetaData(naming_convention={"pk": "pk_%(table_name)s", "uq": "uq_%(table_name)s"})


def _key(name: str, kind: Any) -> Column[Any]:
    return Column(name, kind, primary_key=True, autoincrement=False)


def _required(name: str, kind: Any) -> Column[Any]:
    return Column(name, kind, nullable=False)


def _partial(name: str, *columns: str, where: str) -> Index:
    return Index(name, *columns, sqlite_where=text(where), postgresql_where=text(where))


notes = Table("notes", metadata, _key("name", Text), _required("value", Text))

interactions = Table(
    "interactions",
    metadata,
    # Rising numbers, so in SQLite they serve as the row id and are appended.
    _key("id", BigInteger().with_variant(Integer, "sqlite")),
)

servers = Table("servers", metadata, _key("guild_id", BigInteger), _required("settings", Text))

members = Table(
    "members", metadata, _key("guild_id", BigInteger), _key("user_id", BigInteger), _required("name", Text)
)

text_readers = Table("text_readers", metadata, _key("guild_id", BigInteger), _key("user_id", BigInteger))

changes = Table(
    "changes",
    metadata,
    _key("guild_id", BigInteger),
    _key("number", Integer),
    Column("user_id", BigInteger),
    _required("at", Double),
    _required("action", Text),
    _required("detail", Text),
)

timers = Table(
    "timers",
    metadata,
    _key("guild_id", BigInteger),
    _key("kind", Text),
    _key("subject", Text),
    _required("due_at", Double),
    Index("timers_by_due", "due_at"),
)

tables = Table(
    "tables",
    metadata,
    _key("id", Text),
    _required("guild_id", BigInteger),
    _required("channel_id", BigInteger),
    Column("message_id", BigInteger),
    _required("game", Text),
    _required("status", Text),
    _required("version", Integer),
    _required("opened_at", Double),
    Column("due_at", Double),
    _required("document", Text),
    Column("event_id", Text),
    Index("tables_by_server", "guild_id", "status", "opened_at"),
    _partial("tables_by_due", "due_at", where="due_at IS NOT NULL"),
)

events = Table(
    "events",
    metadata,
    _key("guild_id", BigInteger),
    _key("id", Text),
    _required("kind", Text),
    _required("channel_id", BigInteger),
    Column("message_id", BigInteger),
    _required("is_open", Boolean),
    _required("version", Integer),
    _required("opened_at", Double),
    Column("due_at", Double),
    _required("document", Text),
    Index("events_by_time", "guild_id", "kind", "opened_at"),
    Index("events_by_state", "is_open", "guild_id"),
    _partial("events_by_due", "due_at", where="due_at IS NOT NULL"),
)

event_members = Table(
    "event_members",
    metadata,
    _key("guild_id", BigInteger),
    _key("user_id", BigInteger),
    _key("event_id", Text),
)

predictions = Table(
    "predictions",
    metadata,
    _key("guild_id", BigInteger),
    _key("event_id", Text),
    _key("round", Integer),
    _key("user_id", BigInteger),
    _required("pick", Integer),
    _required("prize", Integer),
    _required("at", Double),
    Index("predictions_by_time", "guild_id", "at"),
    Index("predictions_by_member", "guild_id", "user_id"),
)

seats = Table(
    "seats",
    metadata,
    _key("table_id", Text),
    _key("user_id", BigInteger),
    _required("guild_id", BigInteger),
    _required("is_taken", Boolean),
    Index("seats_by_member", "guild_id", "user_id", "is_taken"),
)

moves = Table(
    "moves",
    metadata,
    _key("table_id", Text),
    _key("number", Integer),
    _required("seat", Integer),
    _required("move", Text),
    Column("chooser", Text, nullable=False, server_default="unknown"),
    sqlite_with_rowid=False,
)

# A contest is whatever has one set of results: a table or a night, by its id, or a daily race, by its name.
results = Table(
    "results",
    metadata,
    _key("guild_id", BigInteger),
    _key("contest", Text),
    _key("user_id", BigInteger),
    _required("game", Text),
    _required("ranked", Boolean),
    _required("at", Double),
    _required("won", Integer),
    _required("lost", Integer),
    _required("points", Integer),
    _required("streak", Integer),
    _required("win_streak", Integer),
    Column("overall", Boolean, nullable=False, server_default=true()),
    Column("rating_change", Double),
    Column("streak_is_own", Boolean, nullable=False, server_default=false()),
    Column("mistakes", Integer),
    _partial("results_reviewed", "guild_id", "user_id", "at", where="mistakes IS NOT NULL"),
    Index("results_by_time", "guild_id", "at", "contest", "user_id"),
    # A member's games in order. It has all that totals are counted from.
    Index(
        "results_in_order",
        *("guild_id", "user_id", "ranked", "at"),
        *("game", "overall", "won", "lost", "points", "streak", "win_streak", "streak_is_own"),
    ),
    sqlite_with_rowid=False,
)

# `db.totals` explains these two.
spans = Table(
    "spans",
    metadata,
    _key("guild_id", BigInteger),
    _key("since", Double),
    _required("last_user_id", BigInteger),
)

totals = Table(
    "totals",
    metadata,
    _key("guild_id", BigInteger),
    _key("since", Double),
    _key("ranked", Boolean),
    _key("game", Text),
    _key("user_id", BigInteger),
    *(_required(name, BigInteger) for name in ("played", "won", "lost", "points", "streak", "penalties")),
    Index("totals_by_member", "guild_id", "user_id", "since"),
    sqlite_with_rowid=False,
)

seen_puzzles = Table(
    "seen_puzzles",
    metadata,
    _key("guild_id", BigInteger),
    _key("user_id", BigInteger),
    _key("puzzle", Text),
    _required("at", Double),
    Column("only_table_id", Text),
    Index("seen_puzzles_by_time", "guild_id", "at", "user_id", "puzzle"),
)

risks = Table(
    "risks",
    metadata,
    _key("guild_id", BigInteger),
    _key("user_id", BigInteger),
    _key("contest", Text),
    _key("number", Integer),
    _required("game", Text),
    _required("chance", Double),
    Column("won", Boolean),
    sqlite_with_rowid=False,
)

# Where each member stands now, so that settling a game never reads their history.
careers = Table(
    "careers",
    metadata,
    _key("guild_id", BigInteger),
    _key("ranked", Boolean),
    _key("game", Text),
    _key("user_id", BigInteger),
    _required("run", Integer),
    Column("rating", Double),
    Column("last_day", Text),
    _partial(
        "careers_by_rating", "guild_id", "ranked", "game", "rating", "user_id", where="rating IS NOT NULL"
    ),
)

seasons = Table(
    "seasons",
    metadata,
    _key("guild_id", BigInteger),
    _key("number", Integer),
    _required("started_at", Double),
    _required("ended_at", Double),
)

penalties = Table(
    "penalties",
    metadata,
    _key("guild_id", BigInteger),
    _key("id", Text),
    _required("position", Integer),
    _required("text", Text),
    _required("severity", Integer),
    _required("weight", Integer),
    _required("games", Text),
    _required("enabled", Boolean),
    Column("role_id", BigInteger),
    Column("minutes", Integer),
)

imports = Table(
    "imports", metadata, _key("guild_id", BigInteger), _key("id", Text), _required("document", Text)
)

debts = Table(
    "debts",
    metadata,
    _key("guild_id", BigInteger),
    _key("id", Text),
    _required("contest", Text),
    _required("user_id", BigInteger),
    _required("is_second", Boolean),
    _required("game", Text),
    _required("entry", Text),
    _required("text", Text),
    _required("severity", Integer),
    Column("winner_id", BigInteger),
    Column("role_id", BigInteger),
    _required("status", Text),
    _required("drawn_at", Double),
    _required("expires_at", Double),
    Column("seed", Text),
    Column("salt", BigInteger),
    Column("channel_id", BigInteger),
    Column("was_swapped", Boolean, nullable=False, server_default=false()),
    UniqueConstraint("guild_id", "contest", "user_id", "is_second"),
    Index("debts_by_time", "guild_id", "drawn_at"),
    Index("debts_by_member", "guild_id", "user_id", "drawn_at"),
    Index("debts_by_expiry", "guild_id", "expires_at", "status", "drawn_at", "id"),
    Index("debts_by_member_expiry", "guild_id", "user_id", "expires_at", "status", "role_id"),
    Index("debts_by_winner", "guild_id", "winner_id"),
)

opt_outs = Table("opt_outs", metadata, _key("guild_id", BigInteger), _key("user_id", BigInteger))

bars = Table(
    "bars",
    metadata,
    _key("guild_id", BigInteger),
    _key("fingerprint", Text),
    Column("user_id", BigInteger),
    _required("barred_at", Double),
)

# Roles that the bot itself gave, and so may take back.
given_roles = Table(
    "given_roles",
    metadata,
    _key("guild_id", BigInteger),
    _key("user_id", BigInteger),
    _key("role_id", BigInteger),
)

attempts = Table(
    "attempts",
    metadata,
    _key("guild_id", BigInteger),
    _key("event_id", Text),
    _key("ticket", Text),
    Column("user_id", BigInteger),
    _required("table_id", Text),
    _required("is_over", Boolean),
    _required("solved", Boolean),
    _required("moves", Integer),
    _required("seconds", Double),
    _required("score", Integer),
    Index("attempts_by_member", "guild_id", "user_id"),
)


sign_ups = Table(
    "sign_ups",
    metadata,
    _key("guild_id", BigInteger),
    _key("user_id", BigInteger),
    _required("is_weekly", Boolean),
)

crowns = Table(
    "crowns",
    metadata,
    _key("guild_id", BigInteger),
    _key("user_id", BigInteger),
    _key("role_id", BigInteger),
    _required("is_champion", Boolean),
    _required("is_given", Boolean),
)
