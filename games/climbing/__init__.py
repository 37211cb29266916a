"""What the climbing games share. A game gives its `Rules`, and `climbing_game` makes the rest.

Dou Dizhu shares `turns` and `notation`, and has its own plays and computers.
"""

from games.climbing.course import GIVE
from games.climbing.game import climbing_game
from games.climbing.notation import PASS
from games.climbing.players import reason, split
from games.climbing.plays import RANKS, Kind, Play
from games.climbing.rules import Rules
from games.climbing.state import Gift, State, Turn
from games.climbing.views import View

__all__ = [
    "GIVE",
    "PASS",
    "RANKS",
    "Gift",
    "Kind",
    "Play",
    "Rules",
    "State",
    "Turn",
    "View",
    "climbing_game",
    "reason",
    "split",
]
