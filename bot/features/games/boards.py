"""The names that results are filed under: each game's, the daily race's and a night's."""

from games.registry import GAMES

DAILY = "daily"
"""The daily race goes by this wherever a game's name would stand."""
PUZZLE = "puzzle"
"""A game, and also the race at it. Only the race is recorded."""
RACES = (DAILY, PUZZLE)
NIGHT = "night"
PREDICTIONS = "predictions"
BOARDS = (*(name for name, game in GAMES.items() if game.has_winners), DAILY, NIGHT, PREDICTIONS)
"""Those that have a leaderboard."""
