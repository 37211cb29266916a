"""How long a simulated player takes over a move."""

from random import Random

QUICK_GAMES = ("highlow", "niuniu")
"""A choice in these is among a few buttons. One in any other game means reading a hand, and counts as hard."""
QUICK_SECONDS = (3, 5)
HARD_SECONDS = (6, 8)
TAP_SECONDS = (1, 3)
"""For a move with no choice in it, such as turning a card over."""


def thinking_seconds(game: str, legal_moves: int, random: Random) -> float:
    if legal_moves == 1:
        return random.uniform(*TAP_SECONDS)
    return random.uniform(*(QUICK_SECONDS if game in QUICK_GAMES else HARD_SECONDS))
