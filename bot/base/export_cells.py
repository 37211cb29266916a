"""How times and members are written in exported spreadsheets."""

import time
from collections.abc import Mapping


def time_cell(moment: float) -> str:
    return time.strftime("%Y-%m-%d %H:%M:%S", time.gmtime(moment))


def member_cells(names: Mapping[int, str], user_id: int | None) -> tuple[str, str]:
    """The id and the name. The id is written as a mention, because a spreadsheet would round a bare one."""
    return (f"<@{user_id}>", names.get(user_id, "")) if user_id else ("", "")
