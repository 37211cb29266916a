"""Watching, with strace, that SQLite's log is synced to disk before a move is answered.

Killing a process cannot show this, because the system still writes out what the process left in its cache.
"""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from benchmarks.loopback.records import Interaction

_CALL = re.compile(r"\d+ +(?P<at>[\d.]+) (?P<name>\w+)\(\d+<(?P<file>[^>]*)>(?P<rest>.*)")


def tracer(trace: Path) -> list[str]:
    """The start of a command line that records a program's writes, syncs and sends, each once it has succeeded."""
    calls = "--trace=pwrite64,fsync,fdatasync,write,writev,sendto,sendmsg"
    return ["strace", "-f", "--seccomp-bpf", "-ttt", "-y", "-z", "-s", "64", calls, "-o", str(trace)]


def sync_faults(trace: Path, moves: Iterable[Interaction]) -> Iterator[str]:
    """The moves must have been made one at a time, with no other table in play."""
    calls = list(filter(None, map(_CALL.match, trace.read_text(errors="replace").splitlines())))
    for move in moves:
        answer = f"/interactions/{move.id}/"
        if move.was_deferred:  # that first response promised nothing
            answer = "/webhooks/"
        is_written = is_synced = False
        for call in (call for call in calls if float(call["at"]) >= move.sent_at):
            if answer in call["rest"]:
                break
            if call["file"].endswith("-wal"):
                is_synced |= is_written and call["name"] != "pwrite64"
                is_written |= call["name"] == "pwrite64"
        else:
            yield f"the answer to {move.action} is not in the trace"
        if not is_synced:
            yield f"{move.action} was answered before it was synced to disk"
