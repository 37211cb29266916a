"""What this feature keeps on tables and seats."""

from bot.engine.notes import Note

SHOWS_ODDS = Note("shows_odds", bool, True)
"""Whether a table's screens give a move's chances before it is made."""
WAS_SHARED = Note("was_shared", bool, False)
"""Whether the win at a private table has been posted in its channel."""
READS_TEXT = Note("reads_text", bool, False)
"""Whether a seat's panel shows text in place of pictures."""
