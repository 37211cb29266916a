"""A server's records as files."""

from collections.abc import Sequence

from bot.base.export_cells import member_cells, time_cell
from bot.base.spreadsheets import write_csv
from bot.engine.transaction import Transaction
from bot.ui.downloads import packed
from bot.ui.parts import Download
from db import servers


def server_files(tx: Transaction) -> Sequence[Download]:
    """Every feature's files."""
    files = [Download(name, data) for export in tx.handlers.export for name, data in export(tx).items()]
    return packed(files, "records.zip")


def export_changes(tx: Transaction) -> dict[str, bytes]:
    names = servers.names(tx.connection, tx.guild_id)
    rows = (
        (time_cell(change.at), *member_cells(names, change.user_id), change.action, change.detail)
        for change in servers.latest_changes(tx.connection, tx.guild_id)
    )
    return {"changes.csv": write_csv(("time", "member", "name", "change", "detail"), rows)}
