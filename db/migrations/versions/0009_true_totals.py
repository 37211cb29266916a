"""Have the running totals counted afresh, and note every numbered solitaire deal that a member has seen.

The old totals carried streaks into a period from before it, and left a night's forfeit out of "all games".
The bot now keeps them itself, and counts penalties from `debts`, so the triggers and `results.penalties` go.
"""

import json
from collections import defaultdict
from statistics import fmean

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

FIRST_RATING, STAKE = 1000.0, 32


def upgrade() -> None:
    _drop_triggers()
    _store_rating_changes()
    _note_seen_puzzles()
    _reshape_results()
    _rename_forms()
    _note_announced_nights()
    # Boards are summed from results until each server's job has counted its totals.
    op.execute("DELETE FROM totals")
    op.execute("DELETE FROM spans")
    op.execute("DELETE FROM timers WHERE kind = 'totals'")
    op.execute("INSERT INTO timers SELECT guild_id, 'totals', '', 0 FROM results GROUP BY guild_id")
    op.alter_column("spans", "counted_to", new_column_name="last_user_id")


def _is_sqlite() -> bool:
    return op.get_bind().dialect.name == "sqlite"


def _run(statement: str, **values: object) -> sa.CursorResult:  # type: ignore[type-arg]
    return op.get_bind().execute(sa.text(statement), values)


def _drop_triggers() -> None:
    for name in ("total_a_result", "total_a_penalty", "drop_totals"):
        op.execute(f"DROP TRIGGER {name}" if _is_sqlite() else f"DROP FUNCTION {name} CASCADE")


def _store_rating_changes() -> None:
    """The earliest Dou Dizhu results did not say what they did to a rating, so those games are rated again in order."""
    games = _run(
        """SELECT results.guild_id, contest, ranked, document FROM results JOIN tables ON tables.id = contest
        WHERE results.game = 'doudizhu' AND rating_change IS NULL AND won + lost > 0
        GROUP BY results.guild_id, contest, ranked, document ORDER BY min(at)"""
    ).all()
    ratings: defaultdict[object, float] = defaultdict(lambda: FIRST_RATING)
    for guild_id, contest, ranked, document in games:
        try:
            table = json.loads(document)
            seats = [
                (seat.get("user_id"), standing["verdict"])
                for seat, standing in zip(table["seats"], table["standings"], strict=True)
            ]
        except (ValueError, KeyError):  # a damaged table
            continue
        winners, losers = (
            [ratings[guild_id, ranked, user] for user, verdict in seats if (verdict == "loss") is has_lost]
            for has_lost in (False, True)
        )
        stake = STAKE / (1 + 10 ** ((fmean(winners) - fmean(losers)) / 400)) if winners and losers else 0
        for user, verdict in seats:
            if user and verdict != "neither":
                change = stake / len(winners) if verdict == "win" else -stake / len(losers)
                ratings[guild_id, ranked, user] += change
                _run(
                    "UPDATE results SET rating_change = :change "
                    "WHERE guild_id = :guild AND contest = :contest AND user_id = :user",
                    change=change,
                    guild=guild_id,
                    contest=contest,
                    user=user,
                )


def _note_seen_puzzles() -> None:
    """A deal that was replayed, or dealt to the member twice, has no table at which a win still counts."""
    op.create_table(
        "seen_puzzles",
        sa.Column("guild_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("user_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("puzzle", sa.Text(), nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.Column("only_table_id", sa.Text()),
        sa.PrimaryKeyConstraint("guild_id", "user_id", "puzzle", name="pk_seen_puzzles"),
    )
    op.create_index("seen_puzzles_by_time", "seen_puzzles", ["guild_id", "at", "user_id", "puzzle"])
    op.execute("INSERT INTO seen_puzzles SELECT guild_id, user_id, puzzle, at, NULL FROM studied_puzzles")
    op.drop_table("studied_puzzles")
    for code, guild_id, opened_at, document in _run(
        "SELECT id, guild_id, opened_at, document FROM tables WHERE game = 'klondike' ORDER BY opened_at"
    ):
        try:
            table = json.loads(document)
            user_id, number = table["seats"][0]["user_id"], table["options"]["number"]
        except (ValueError, LookupError):  # its player was erased, or it is damaged
            continue
        if number is not None:
            _run(
                "INSERT INTO seen_puzzles VALUES (:guild, :user, :puzzle, :at, :code) "
                "ON CONFLICT (guild_id, user_id, puzzle) DO UPDATE SET only_table_id = NULL",
                guild=guild_id,
                user=user_id,
                puzzle=f"klondike {number}",
                at=opened_at,
                code=code,
            )


def _reshape_results() -> None:
    for index in ("results_by_member", "results_by_puzzle", "results_in_order"):
        op.drop_index(index, "results")
    with op.batch_alter_table("results", table_kwargs={"sqlite_with_rowid": False}) as results:
        results.drop_column("penalties")
        results.drop_column("puzzle")
        results.add_column(
            sa.Column("streak_is_own", sa.Boolean(), nullable=False, server_default=sa.false())
        )
    op.execute("UPDATE results SET streak_is_own = true WHERE game = 'highlow'")
    figures = ("game", "overall", "won", "lost", "points", "streak", "win_streak", "streak_is_own")
    op.create_index("results_in_order", "results", ["guild_id", "user_id", "ranked", "at", *figures])


def _rename_forms() -> None:
    op.drop_index("forms_by_rating", "forms")
    op.rename_table("forms", "careers")
    if not _is_sqlite():
        op.execute("ALTER INDEX pk_forms RENAME TO pk_careers")
    rated, columns = sa.text("rating IS NOT NULL"), ["guild_id", "ranked", "game", "rating", "user_id"]
    op.create_index("careers_by_rating", "careers", columns, sqlite_where=rated, postgresql_where=rated)


def _note_announced_nights() -> None:
    """A weekly night that is planned has been announced, so it must happen or be called off."""
    planned = "SELECT guild_id, due_at, settings FROM timers JOIN servers USING (guild_id) WHERE kind = 'weekly night'"
    for guild_id, due_at, settings in _run(planned).all():
        noted = json.dumps(json.loads(settings) | {"announced_night": due_at})
        _run("UPDATE servers SET settings = :noted WHERE guild_id = :guild", noted=noted, guild=guild_id)
