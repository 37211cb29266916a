"""Advice that several terminal commands give."""

import re
from contextlib import suppress
from io import StringIO
from pathlib import Path

from dotenv import dotenv_values

from bot.base.decoding import decode
from games.errors import Unreadable

HOW_TO_GET_A_TOKEN = """\
  1. Open https://discord.com/developers/applications and press New Application.
  2. Under Bot, press Reset Token, and copy the token.
  3. Put the line DISCORD_TOKEN=your-token in a file named .env in this folder.

To try Cardnight with no token, in your browser: cardnight demo"""

_LIKELY_FILE = re.compile("env|token", re.IGNORECASE)
_LARGEST_FILE = 100_000
_BARE_TOKEN = re.compile(r"[\w-]{20,}\.[\w-]{4,}\.[\w-]{20,}")


def where_the_token_belongs() -> str:
    """For when no token was found: where it seems to have been put instead, or else how to get one."""
    for file in sorted(Path().glob("*")):
        with suppress(OSError, Unreadable):
            is_likely = (
                _LIKELY_FILE.search(file.name) and file.is_file() and file.stat().st_size < _LARGEST_FILE
            )
            if is_likely and (advice := _misplaced_in(file)):
                return f"  {advice}"
    return HOW_TO_GET_A_TOKEN


def _misplaced_in(file: Path) -> str | None:
    text = decode(file.read_bytes())
    names = [name for name, value in dotenv_values(stream=StringIO(text), interpolate=False).items() if value]
    if "DISCORD_TOKEN" in map(str.upper, names):
        return f"{file.name} has a token, but only a file named exactly .env is read. Copy it to .env."
    if _BARE_TOKEN.search(text) or (file.name == ".env" and any("TOKEN" in name.upper() for name in names)):
        return f"{file.name} seems to have a token. It must be in .env, on a line that starts DISCORD_TOKEN="
    return None
