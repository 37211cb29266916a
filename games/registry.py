"""Every game, by name."""

from typing import Any

from games import bigtwo, bluff, deal, doudizhu, highlow, klondike, niuniu, paodekuai, president, puzzle
from games.game import Game

AnyGame = Game[Any, Any, Any]

_ALL: tuple[AnyGame, ...] = (
    highlow.GAME,
    niuniu.GAME,
    deal.GAME,
    doudizhu.GAME,
    klondike.GAME,
    bluff.GAME,
    paodekuai.GAME,
    bigtwo.GAME,
    president.GAME,
    puzzle.GAME,
)
GAMES = {game.name: game for game in _ALL}
