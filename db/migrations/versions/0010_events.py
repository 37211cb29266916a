"""Nights and daily races become events, and a table keeps only its event's id. Features' fields go into notes."""

import json
from collections.abc import Iterator
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

Document = dict[str, Any]
BATCH = 500
_NIGHTS_FIELDS_GONE = ("table_id", "seated", "returning", "role_holder", "next_seed", "last", "last_by_lot")


def upgrade() -> None:
    events = op.create_table(
        "events",
        sa.Column("guild_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("id", sa.Text(), autoincrement=False, nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("channel_id", sa.BigInteger(), nullable=False),
        sa.Column("message_id", sa.BigInteger()),
        sa.Column("is_open", sa.Boolean(), nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("opened_at", sa.Double(), nullable=False),
        sa.Column("due_at", sa.Double()),
        sa.Column("document", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("guild_id", "id", name=op.f("pk_events")),
    )
    is_due = sa.text("due_at IS NOT NULL")
    op.create_index("events_by_time", "events", ["guild_id", "kind", "opened_at"])
    op.create_index("events_by_state", "events", ["is_open", "guild_id"])
    op.create_index("events_by_due", "events", ["due_at"], sqlite_where=is_due, postgresql_where=is_due)
    op.create_table(
        "event_members",
        sa.Column("guild_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("user_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("event_id", sa.Text(), autoincrement=False, nullable=False),
        sa.PrimaryKeyConstraint("guild_id", "user_id", "event_id", name=op.f("pk_event_members")),
    )
    with op.batch_alter_table("tables") as tables:
        tables.drop_column("rules_version")
        tables.add_column(sa.Column("event_id", sa.Text()))
    op.alter_column("attempts", "day", new_column_name="event_id")
    op.execute("UPDATE attempts SET event_id = 'daily ' || event_id")
    op.execute("INSERT INTO event_members SELECT guild_id, user_id, night_id FROM night_players")

    for convert, source in ((_from_night, "nights"), (_from_race, "races")):
        for row in _run(f"SELECT * FROM {source}").all():
            op.get_bind().execute(events.insert(), convert(row))
    _convert_tables()
    op.execute("DELETE FROM timers WHERE kind IN ('night', 'race')")
    for name in ("nights", "night_players", "races"):
        op.drop_table(name)


def _run(statement: str, *values: Document) -> sa.CursorResult[Any]:
    return op.get_bind().execute(sa.text(statement), list(values) or None)


def _read(text: str) -> Document | None:
    """None for a damaged document, which is kept as it is."""
    try:
        document = json.loads(text)
    except ValueError:
        return None
    return document if isinstance(document, dict) else None


def _write(document: Document) -> str:
    return json.dumps(document, ensure_ascii=False, separators=(",", ":"))


def _from_night(row: Any) -> Document:
    table = _run("SELECT * FROM tables WHERE id = :id", {"id": row.table_id}).first()
    _run("UPDATE tables SET event_id = :night WHERE id = :id", {"night": row.id, "id": row.table_id})
    shared = {
        "id": row.id,
        "guild_id": row.guild_id,
        "channel_id": row.channel_id,
        "message_id": table and table.message_id,
        "opened_at": row.opened_at,
        "version": 1,
        "due_at": row.opened_at if row.is_open else None,  # its clock sets itself when it first rings
    }
    if night := _read(row.document):
        home_id, stage = night.pop("home_id", 0), night.get("stage")
        night |= shared | {"parent_id": home_id if home_id not in (0, row.channel_id) else None}
        latest = table and _read(table.document)
        night["table_ids"] = [table.id] if table and not _only_held_a_message(latest) else []
        _convert_rounds(night, latest if table and table.status == "running" else None, row.is_open)
        if not row.is_open:
            night["ended_at"] = night.get("active_at", row.opened_at)
        if stage in ("expired", "stopped"):
            night |= {"closing": stage, "stage": "rounds" if night.get("tables_opened") else "lobby"}
    return shared | {
        "kind": "night",
        "is_open": bool(row.is_open),
        "document": _write(night) if night else row.document,
    }


def _convert_rounds(night: Document, running: Document | None, is_open: bool) -> None:
    """A win was +1 and a loss -1. An open night goes on with ten times those, so that nobody's place changes."""
    old = {name: night.pop(name, None) for name in _NIGHTS_FIELDS_GONE}
    plan, is_tie_break = night["plan"], night.get("stage") == "tie-break"
    night |= {"secret": old["next_seed"], "lot_was_drawn": bool(old["last_by_lot"])}
    night["stage"] = "rounds" if is_tie_break else night.get("stage", "lobby")
    night["rounds"] = [
        {
            "game": each["game"],
            "groups": [
                {
                    "players": list(map(int, each["scores"])),
                    "table_id": each["table_id"],
                    "hands": [
                        {
                            "table_id": each["table_id"],
                            "points": each["scores"],
                            "is_ranked": each["is_ranked"],
                        }
                    ],
                }
            ],
            "scores": {player: score * (10 if is_open else 1) for player, score in each["scores"].items()},
        }
        for each in night.get("rounds", ())
    ]
    game = plan.pop("game", "mix")
    plan |= {"games": [] if game == "mix" else [game], "minutes": None, "rounds": plan.get("rounds", 10)}
    night["seconds_played"] = night["active_at"] - night["opened_at"]
    night["is_paused"] = not running  # its players expect it to wait for Next round
    if is_tie_break:
        plan["rounds"] = len(night["rounds"])
    for number, player in enumerate(night.get("players", ())):
        player |= {
            "edge": int(old["last"] not in (None, number)),
            "is_returning": number in (old["returning"] or ()),
        }
        player.pop("luck", None)
        player.pop("boldest", None)
    if running and is_open:
        group = {"players": old["seated"], "table_id": running["id"], "dealt": 1}
        night["playing"] = {
            "game": running["game_name"],
            "groups": [group],
            "started_at": running["opened_at"],
            "is_tie_break": is_tie_break,
        }


def _from_race(row: Any) -> Document:
    shared = {
        "id": f"daily {row.day}",
        "guild_id": row.guild_id,
        "channel_id": 0,
        "message_id": None,
        "opened_at": row.closes_at - 2 * 24 * 60 * 60,  # no race is open for longer
        "version": 1,
        "due_at": None if row.is_settled else row.closes_at,
    }
    race = shared | {
        "language": "en",
        "ended_at": row.closes_at if row.is_settled else None,
        "day": row.day,
        "secret": row.secret,
        "closes_at": row.closes_at,
        "has_penalty": bool(row.has_penalty),
    }
    return shared | {"kind": "daily", "is_open": not row.is_settled, "document": _write(race)}


def _only_held_a_message(table: Document | None) -> bool:
    return table is not None and "series" in table and table.get("seed") == ""


def _batches() -> Iterator[list[Any]]:
    query = f"SELECT id, status, event_id, message_id, document FROM tables WHERE id > :after ORDER BY id LIMIT {BATCH}"
    after = ""
    while rows := list(_run(query, {"after": after})):
        yield rows
        after = rows[-1].id


def _convert_tables() -> None:
    for rows in _batches():
        changed = []
        for row in rows:
            table = _read(row.document)
            if _only_held_a_message(table):
                _run("DELETE FROM tables WHERE id = :id", {"id": row.id})
            elif table is not None and row.status != "damaged":
                _convert_table(table)
                changed.append(
                    {
                        "id": row.id,
                        "status": table.get("status", "lobby"),
                        "event_id": table.get("event_id", row.event_id),
                        "message_id": table.get("message_id"),
                        "document": _write(table),
                    }
                )
        if changed:
            columns = ", ".join(f"{name} = :{name}" for name in changed[0] if name != "id")
            _run(f"UPDATE tables SET {columns} WHERE id = :id", *changed)
    op.execute("UPDATE tables SET status = 'finished' WHERE status = 'between tables'")


def _convert_table(table: Document) -> None:
    if series := table.pop("series", None):
        table["event_id"] = series["id"]
        for name in ("message_id", "rematch", "round"):
            table.pop(name, None)
        if '"stage":"tie-break"' in series.get("summary", "") and table.get("status") == "running":
            table["is_recorded"] = False
    if race := table.pop("race", None):
        table |= {"event_id": f"daily {race['day']}", "counts_as": "daily", "closes_at": race["closes_at"]}
    _move_to_notes(table, "has_penalties", "shows_odds", "penalties", "was_shared")
    if table.get("game_name") == "highlow" and table.get("state"):
        table["options"] = table.get("options", {}) | {"splits_pot": False}
    leavers = table.pop("leavers", [])
    for number, seat in enumerate(table.get("seats", ())):
        seat.pop("has_removed_a_rival", None)
        _move_to_notes(seat, "is_exempt", "reads_text")
        if table.get("status") == "running" and seat.get("stand_in") == "left" and number not in leavers:
            # The player was told that they would get no result, or that theirs would stand.
            seat |= {"user_id": None, "name": ""} if seat.get("is_removed") else {"stand_in": None}


def _move_to_notes(holder: Document, *names: str) -> None:
    holder["notes"] = {name: holder.pop(name) for name in names if name in holder}
