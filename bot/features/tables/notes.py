"""What this feature keeps on tables and seats."""

from bot.engine.notes import Note
from bot.engine.table import Seat

SHOWS_ODDS = Note("shows_odds", bool, True)
"""Whether a table's screens give a move's chances before it is made."""
WAS_SHARED = Note("was_shared", bool, False)
"""Whether the win at a private table has been posted in its channel."""
READS_TEXT = Note("reads_text", bool, False)
"""Whether a seat's panel shows text in place of pictures."""
NEW_TO = Note("new_to", tuple[str, ...], ())
"""On a seat, it names the table's game if that has a lesson, and the player had never played it when they sat down."""
REFUSED = Note("refused", tuple[int, str], (-1, ""))
"""On a seat, the last move that its player picked or typed in vain, after the number of its decision."""


def refused_move(seat: Seat, decision: int) -> str:
    refused_at, move = REFUSED.of(seat)
    return move if refused_at == decision else ""
