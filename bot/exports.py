"""A server's records as files."""

from collections.abc import Sequence
from datetime import UTC, datetime

from bot.penalties import columns
from bot.penalties.entries import Severity
from bot.penalties.listing import own_entries
from bot.screens.downloads import packed
from bot.screens.parts import Download
from bot.spreadsheets import write_csv
from bot.transaction import Transaction
from db import debts, results, servers


def server_files(tx: Transaction) -> Sequence[Download]:
    here = tx.connection, tx.guild_id
    names = servers.names(*here)

    def who(user_id: int | None) -> tuple[str, str]:
        # A bare id would be rounded by a spreadsheet.
        return (f"<@{user_id}>", names.get(user_id, "")) if user_id else ("", "")

    played = (
        (
            _when(r.at),
            r.contest,
            r.game,
            *who(r.user_id),
            "win" if r.won else "loss" if r.lost else "neither",
            r.points,
            "yes" if r.ranked else "no",
        )
        for r in results.of_server(*here)
    )
    drawn = (
        (
            _when(d.drawn_at),
            d.id,
            d.contest,
            d.game,
            *who(d.user_id),
            d.text,
            Severity(d.severity).name.lower(),
            d.status_at(tx.now),
            _when(d.expires_at),
        )
        for d in debts.find(*here)
    )
    changed = ((_when(c.at), *who(c.user_id), c.action, c.detail) for c in servers.latest_changes(*here))
    files = {
        "results.csv": write_csv(
            ("time", "table", "game", "member", "name", "result", "points", "ranked"), played
        ),
        "penalties-drawn.csv": write_csv(
            ("time", "id", "table", "game", "member", "name", "penalty", "severity", "status", "expires"),
            drawn,
        ),
        "penalty-list.csv": columns.export(own_entries(*here)),
        "changes.csv": write_csv(("time", "member", "name", "change", "detail"), changed),
    }
    return packed([Download(name, data) for name, data in files.items()], "records.zip")


def _when(moment: float) -> str:
    return f"{datetime.fromtimestamp(moment, UTC):%Y-%m-%d %H:%M:%S}"
