"""The bot as a child process. Readings of memory, time and children come from Linux's /proc."""

import asyncio
import os
import signal
import subprocess
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Self
from uuid import uuid4

from benchmarks.loopback.server import TOKEN, Discord
from bot.settings import Settings

LAUNCHER = "benchmarks.loopback.launcher"
_HERE = Path(__file__).resolve().parent
_PYTHON_SETTINGS = {
    # Where bytecode is switched off, compiling the libraries would take most of every start.
    "PYTHONDONTWRITEBYTECODE": "",
    "PYTHONPYCACHEPREFIX": str(_HERE / "__pycache__" / "children"),
}
_OWN, _OF_ENDED_CHILDREN = slice(11, 13), slice(13, 15)
"""Where /proc/PID/stat has user and system time, counting from the field after the program's name."""


async def until(condition: Callable[[], object], seconds: float = 30) -> None:
    """Raises `TimeoutError` if the condition does not come true."""
    async with asyncio.timeout(seconds):
        while not condition():  # noqa: ASYNC110  (files and other processes set no event)
            await asyncio.sleep(0.02)


def _cpu_seconds(pid: int, fields: slice = _OWN) -> float:
    ticks = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[fields]
    return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")


class Process:
    """It runs in `folder`, with none of the host's own settings. Leaving its `with` kills it and its workers.

    `under` is a program, such as a tracer, that starts it.
    """

    def __init__(
        self,
        discord: Discord,
        folder: Path,
        *arguments: str,
        module: str = LAUNCHER,
        python_options: Sequence[str] = (),
        under: Sequence[str] = (),
        **settings: object,
    ) -> None:
        inherited = {
            key: value for key, value in os.environ.items() if key.lower() not in Settings.model_fields
        }
        chosen = {name.upper(): str(value) for name, value in {"discord_token": TOKEN, **settings}.items()}
        self._log = folder / f"{uuid4().hex}.log"
        with self._log.open("wb") as log:
            self._child = subprocess.Popen(
                [*under, sys.executable, *python_options, "-m", module, str(discord.port), *arguments],
                cwd=folder,
                env=inherited | chosen | _PYTHON_SETTINGS | {"PYTHONPATH": str(_HERE.parents[1])},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                process_group=0,
            )
        self.pid = self._child.pid

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self.pid, signal.SIGKILL)
        self._child.wait()

    @property
    def output(self) -> str:
        return self._log.read_text(errors="replace")

    @property
    def errors(self) -> list[str]:
        return [line for line in self.output.splitlines() if " ERROR " in line]

    @property
    def is_running(self) -> bool:
        return self._child.poll() is None

    async def ready(self) -> None:
        await until(lambda: "Ready" in self.output or not self.is_running, 60)
        if not self.is_running:
            raise RuntimeError(f"The bot did not start:\n{self.output}")

    async def exit_code(self) -> int:
        await until(lambda: not self.is_running, 60)
        return self._child.returncode

    async def stop(self, how: signal.Signals = signal.SIGTERM) -> int:
        """Signal the main process alone, and return its exit code."""
        self._child.send_signal(how)
        return await self.exit_code()

    def megabytes(self) -> float:
        """Resident, in the main process."""
        pages = int(Path(f"/proc/{self.pid}/statm").read_text().split()[1])
        return pages * os.sysconf("SC_PAGE_SIZE") / 1e6

    def peak_megabytes(self) -> float:
        """The most that the main process has ever had resident."""
        return (
            int(Path(f"/proc/{self.pid}/status").read_text().partition("VmHWM:")[2].split()[0]) * 1024 / 1e6
        )

    def cpu_seconds(self) -> float:
        """Of all threads of the main process."""
        return _cpu_seconds(self.pid)

    def worker_cpu_seconds(self) -> float:
        """Of the workers that are alive, and of the children that have ended."""
        return sum(map(_cpu_seconds, self.workers())) + _cpu_seconds(self.pid, _OF_ENDED_CHILDREN)

    def workers(self) -> list[int]:
        lists = Path(f"/proc/{self.pid}/task").glob("*/children")
        children = [int(pid) for listed in lists for pid in listed.read_text().split()]
        return [pid for pid in children if b"spawn_main" in Path(f"/proc/{pid}/cmdline").read_bytes()]
