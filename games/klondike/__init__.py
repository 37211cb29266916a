"""Klondike solitaire, draw 1 or draw 3: the rules, a game with undo and hints, and a solver."""

from games.klondike.advice import is_record
from games.klondike.deals import LAST_NUMBER, Options, daily_secret, deal, winnable_number
from games.klondike.game import GAME, GIVE_UP, RESTART, REWIND, UNDO
from games.klondike.moves import DRAW, Move, Pile
from games.klondike.position import Column, Position
from games.klondike.rules import legal_moves, play, replay
from games.klondike.solver import DEFAULT_BUDGET, Solution, Winnability, solve
from games.klondike.state import State
from games.klondike.view import ColumnView, Hint, StockMove, Tap, View

__all__ = [
    "DEFAULT_BUDGET",
    "DRAW",
    "GAME",
    "GIVE_UP",
    "LAST_NUMBER",
    "RESTART",
    "REWIND",
    "UNDO",
    "Column",
    "ColumnView",
    "Hint",
    "Move",
    "Options",
    "Pile",
    "Position",
    "Solution",
    "State",
    "StockMove",
    "Tap",
    "View",
    "Winnability",
    "daily_secret",
    "deal",
    "is_record",
    "legal_moves",
    "play",
    "replay",
    "solve",
    "winnable_number",
]
