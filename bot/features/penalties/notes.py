"""What this feature keeps on tables and seats, for their screens."""

from msgspec import Struct

from bot.engine.notes import Note


class Penalty(Struct, frozen=True):
    """What a seat drew."""

    seat: int
    text: str
    winner: int | None
    role_id: int | None
    until: float
    is_settled: bool = False
    can_swap: bool = True


HAS_PENALTIES = Note("has_penalties", bool, False)
"""Whether a table's losers draw penalties."""
PENALTIES = Note("penalties", tuple[Penalty, ...], ())
"""Those that were drawn at a table."""
IS_EXEMPT = Note("is_exempt", bool, False)
"""Whether a seat's player has turned penalties off for themselves."""
