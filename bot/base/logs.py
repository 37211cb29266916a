"""Log lines that name the server, table and interaction, and never hold the token or a proxy's password."""

import logging
import re
from contextvars import ContextVar

_subject: ContextVar[str] = ContextVar("subject", default="")
_LOGIN_IN_URL = re.compile(r"(?<=://)[^/\s]*@")


def about(**names: object) -> None:
    """Name what the present task is working on, in all that it and its children log from now on."""
    known = _subject.get()
    _subject.set(
        known + "".join(f" {name}={value}" for name, value in names.items() if f" {name}=" not in known)
    )


def about_nothing() -> None:
    _subject.set("")


class _Formatter(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s%(subject)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        record.subject = _subject.get()
        line = _LOGIN_IN_URL.sub("", super().format(record))
        return line.replace(self._token, "[token]") if self._token else line


def start_logging(level: str, token: str = "") -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter(token))
    # Only our own loggers follow the level: discord.py's debug lines hold interaction tokens.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    for layer in ("bot", "db"):
        logging.getLogger(layer).setLevel(level)
