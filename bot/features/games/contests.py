"""The names that results are filed under: each game's, and the daily race's."""

from games.registry import GAMES

DAILY = "daily"
"""The daily race goes by this wherever a game's name would stand."""
CONTESTS = (*(name for name, game in GAMES.items() if game.is_contest), DAILY)
"""Those that have a leaderboard."""
