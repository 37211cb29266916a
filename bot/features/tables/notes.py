"""What this feature keeps on tables and seats."""

from bot.engine.notes import Note
from bot.engine.table import Seat

SHOWS_ODDS = Note("shows_odds", bool, True)
"""Whether a table's screens give a move's chances before it is made."""
WAS_SHARED = Note("was_shared", bool, False)
"""Whether the win at a private table has been posted in its channel."""
READS_TEXT = Note("reads_text", bool, False)
"""Whether a seat's panel shows text in place of pictures."""
IS_NEWCOMER = Note("is_newcomer", bool, False)
"""Whether a seat's player had never played the table's game when they sat down, if that has a lesson."""
REFUSED = Note("refused", tuple[int, str], (-1, ""))
"""On a seat, the last move that its player picked or typed in vain, after the number of its decision."""


def refused_move(seat: Seat, decision: int) -> str:
    refused_at, move = REFUSED.of(seat)
    return move if refused_at == decision else ""
