"""The names that results are filed under: each game's, the daily race's and a night's."""

from games.registry import GAMES

DAILY = "daily"
"""The daily race goes by this wherever a game's name would stand."""
NIGHT = "night"
SERIES = (NIGHT,)
"""Contests that are made of several games. Each game counts too, so a series is left out of "all games"."""
BOARDS = (*(name for name, game in GAMES.items() if game.is_contest), DAILY, *SERIES)
"""Those that have a leaderboard."""
