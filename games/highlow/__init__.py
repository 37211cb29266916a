"""High-low: guess whether the next card is higher or lower."""

from games.highlow.chances import Call, Odds, is_redraw, odds, odds_after
from games.highlow.rules import GAME, KEEP_GOING, PASS, Draw, Event, Mode, Options, Player, Status, View

__all__ = [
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
    "Status",
    "View",
    "is_redraw",
    "odds",
    "odds_after",
]
