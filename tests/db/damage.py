"""Overwriting a page of a SQLite file, as a failing disk would."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing

_SWAP_PAGE = """
import sys
with open(sys.argv[1], "r+b") as file:
    page = sys.stdin.buffer.read()
    file.seek(int(sys.argv[2]))
    sys.stdout.buffer.write(file.read(len(page)))
    file.seek(int(sys.argv[2]))
    file.write(page)
"""


def overwrite_page(url, name):
    """Ruin the root page of the table or index with that name. Returns a function that puts it back."""
    path = url.removeprefix("sqlite:///")
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        [number] = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [name]).fetchone()
        [size] = connection.execute("PRAGMA page_size").fetchone()

    def swap(page):
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            # Closing the file in this process would drop the locks of a bot that runs in it.
            command = [sys.executable, "-S", "-c", _SWAP_PAGE, path, str((number - 1) * size)]
            earlier = subprocess.run(command, input=page, capture_output=True, check=True).stdout
            # Any write makes other connections forget the pages that they have cached.
            connection.execute("INSERT INTO notes VALUES (?, '')", [os.urandom(8).hex()])
        return earlier

    sound = swap(b"\xff" * size)
    return lambda: swap(sound)
