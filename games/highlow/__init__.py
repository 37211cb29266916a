"""High-low: guess whether the next card is higher or lower."""

from games.highlow.chances import Call, Odds, is_redraw, odds, odds_after
from games.highlow.rules import GAME
from games.highlow.state import (
    BANK,
    KEEP_GOING,
    PASS,
    Draw,
    Event,
    Mode,
    Options,
    Player,
    Reveal,
    Run,
    Status,
    View,
)
from games.highlow.together import price

__all__ = [
    "BANK",
    "GAME",
    "KEEP_GOING",
    "PASS",
    "Call",
    "Draw",
    "Event",
    "Mode",
    "Odds",
    "Options",
    "Player",
    "Reveal",
    "Run",
    "Status",
    "View",
    "is_redraw",
    "odds",
    "odds_after",
    "price",
]
