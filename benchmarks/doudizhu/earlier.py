"""The computer players of another copy of the repository, such as an earlier release, to measure against."""

import sys
from importlib import import_module
from pathlib import Path
from random import Random
from typing import Any
from unittest.mock import patch

from games.doudizhu.computer.position import LANDLORD, Position
from games.game import Level

from .matches import Timed, random_deal


def earlier_computer(checkout: Path, level: Level) -> Timed:
    """Its `games` is imported while ours is hidden, and makes one move then, so as to read its own weights."""
    with patch.dict(sys.modules), patch.object(sys, "path", [str(checkout), *sys.path]):
        for name in [name for name in sys.modules if name.partition(".")[0] == "games"]:
            del sys.modules[name]
        decide = import_module("games.doudizhu.computer.levels").decide
        position_of = import_module("games.doudizhu.computer.position").Position.of
        its_level = import_module("games.game").Level(level)
        hands, kitty = random_deal(Random(0))
        decide(position_of(LANDLORD, hands[LANDLORD], kitty, []), its_level, Random(0))

    def its_position(position: Position) -> Any:
        start = position.past[0][0] if position.past else position.scene
        return position_of(position.role, position.hand, start.kitty, [cards for _, cards in position.past])

    return Timed(lambda position, random: decide(position, its_level, random), prepare=its_position)
