"""Keep running totals for the leaderboards, and index whatever grew slower with a server's history.

Triggers keep the totals, so they stay right while a process of version 1.0.0 is still writing results.
"""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

INDEXES = {
    "results_by_time": ("results", "at", "contest", "user_id"),
    "results_in_order": (
        *("results", "user_id", "ranked", "at"),
        *("game", "overall", "won", "lost", "points", "streak", "win_streak", "penalties"),
    ),
    "totals_by_member": ("totals", "user_id", "since"),
    "debts_by_expiry": ("debts", "expires_at", "status", "drawn_at", "id"),
    "debts_by_member_expiry": ("debts", "user_id", "expires_at", "status", "role_id"),
    "debts_by_winner": ("debts", "winner_id"),
    "attempts_by_member": ("attempts", "user_id"),
}
PARTIAL_INDEXES = {  # after the table comes the column that must not be null
    "results_by_puzzle": ("results", "puzzle", "user_id", "puzzle"),
    "forms_by_rating": ("forms", "rating", "ranked", "game", "rating", "user_id"),
}

_SPANS_OF_THE_RESULT = (
    "spans.guild_id = NEW.guild_id AND spans.since <= NEW.at AND spans.counted_to >= NEW.user_id"
)
TRIGGERS = {
    "total_a_result": (
        "INSERT",
        f"""
        INSERT INTO totals (guild_id, since, ranked, game, user_id, played, won, lost, points, streak, penalties)
        SELECT NEW.guild_id, spans.since, NEW.ranked, boards.game, NEW.user_id,
            1, NEW.won, NEW.lost, NEW.points, boards.streak, NEW.penalties
        FROM spans, (
            SELECT NEW.game AS game, NEW.streak AS streak UNION ALL SELECT '', NEW.win_streak WHERE NEW.overall
        ) AS boards
        WHERE {_SPANS_OF_THE_RESULT}
        ON CONFLICT (guild_id, since, ranked, game, user_id) DO UPDATE SET
            played = totals.played + 1,
            won = totals.won + excluded.won,
            lost = totals.lost + excluded.lost,
            points = totals.points + excluded.points,
            streak = CASE WHEN excluded.streak > totals.streak THEN excluded.streak ELSE totals.streak END,
            penalties = totals.penalties + excluded.penalties
        """,
    ),
    "total_a_penalty": (
        "UPDATE OF penalties",
        f"""
        UPDATE totals SET penalties = penalties + NEW.penalties - OLD.penalties
        WHERE guild_id = NEW.guild_id AND since IN (SELECT since FROM spans WHERE {_SPANS_OF_THE_RESULT})
            AND ranked = NEW.ranked AND user_id = NEW.user_id
            AND game IN (NEW.game, CASE WHEN NEW.overall THEN '' END)
        """,
    ),
    "drop_totals": ("DELETE", "DELETE FROM totals WHERE guild_id = OLD.guild_id AND user_id = OLD.user_id"),
}


def upgrade() -> None:
    op.add_column("results", sa.Column("overall", sa.Boolean(), nullable=False, server_default=sa.true()))
    op.add_column("results", sa.Column("rating_change", sa.Double()))
    op.add_column("results", sa.Column("puzzle", sa.Text()))
    op.create_table(
        "spans",
        sa.Column("guild_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("since", sa.Double(), nullable=False),
        sa.Column("counted_to", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("guild_id", "since", name="pk_spans"),
    )
    op.create_table(
        "totals",
        sa.Column("guild_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("since", sa.Double(), nullable=False),
        sa.Column("ranked", sa.Boolean(), nullable=False),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("user_id", sa.BigInteger(), autoincrement=False, nullable=False),
        *(
            sa.Column(name, sa.BigInteger(), nullable=False)
            for name in ("played", "won", "lost", "points", "streak", "penalties")
        ),
        sa.PrimaryKeyConstraint("guild_id", "since", "ranked", "game", "user_id", name="pk_totals"),
        sqlite_with_rowid=False,
    )
    _total_old_results()
    for name, (table, *columns) in INDEXES.items():
        op.create_index(name, table, ["guild_id", *columns])
    for name, (table, present, *columns) in PARTIAL_INDEXES.items():
        where = sa.text(f"{present} IS NOT NULL")
        op.create_index(name, table, ["guild_id", *columns], sqlite_where=where, postgresql_where=where)
    for name, (event, statement) in TRIGGERS.items():
        _create_trigger(name, event, statement)


def _total_old_results() -> None:
    """Count all time and the present season. The bot counts the periods that depend on a time zone.

    It does so at once for a large server, which gets a timer for that, and for the others after their next game.
    """
    everyone = 2**63 - 1
    op.execute(f"INSERT INTO spans SELECT guild_id, 0, {everyone} FROM results GROUP BY guild_id")
    op.execute(
        "INSERT INTO timers SELECT guild_id, 'totals', '', 0 FROM results GROUP BY guild_id HAVING count(*) > 10000"
    )
    op.execute(f"INSERT INTO spans SELECT guild_id, max(ended_at), {everyone} FROM seasons GROUP BY guild_id")
    for game, streak, groups in (("game", "streak", ", game"), ("''", "win_streak", "")):
        op.execute(
            f"""
            INSERT INTO totals
            SELECT spans.guild_id, since, ranked, {game}, user_id,
                count(*), sum(won), sum(lost), sum(points), max({streak}), sum(penalties)
            FROM results CROSS JOIN spans WHERE spans.guild_id = results.guild_id AND at >= since
            GROUP BY spans.guild_id, since, ranked, user_id{groups}
            """
        )


def _create_trigger(name: str, event: str, statement: str) -> None:
    trigger = f"CREATE TRIGGER {name} AFTER {event} ON results FOR EACH ROW"
    if op.get_bind().dialect.name == "sqlite":
        op.execute(f"{trigger} BEGIN {statement}; END")
    else:
        body = f"BEGIN {statement}; RETURN NULL; END"
        op.execute(f"CREATE FUNCTION {name}() RETURNS trigger LANGUAGE plpgsql AS $$ {body} $$")
        op.execute(f"{trigger} EXECUTE FUNCTION {name}()")
