"""Every game, by name."""

from typing import Any

from games import bluff, deal, doudizhu, highlow, klondike, niuniu
from games.game import Game

AnyGame = Game[Any, Any, Any]

_ALL: tuple[AnyGame, ...] = (highlow.GAME, niuniu.GAME, deal.GAME, doudizhu.GAME, klondike.GAME, bluff.GAME)
GAMES = {game.name: game for game in _ALL}
