"""How computers call, rob and double under the happy rules."""

from collections.abc import Sequence
from random import Random

from games.doudizhu.computer.bidding import KITTIES_TRIED, landlords_chance
from games.doudizhu.computer.chances import win_chance
from games.doudizhu.computer.position import Position
from games.doudizhu.ranks import Packed
from games.game import Level

_CHANCE_NEEDED = {1: 0.5, 2: 0.58, 4: 0.66, 8: 0.66}
"""By the stake that a call or a rob would make, the least chance in the network's hopeful opinion."""


def call_or_rob(hand: Packed, legal_bids: Sequence[int], level: Level, random: Random) -> int:
    """Each rob needs a better hand, because it is made against someone who has shown a good one."""
    stake = max(legal_bids)
    strength = landlords_chance(hand, KITTIES_TRIED[level], random)
    return stake if strength >= _CHANCE_NEEDED[stake] else min(legal_bids)


def should_double(position: Position, bid: int) -> bool:
    """Doubling raises a win and a loss alike, so it pays whenever winning is the likelier."""
    return win_chance(position, bid) > 1 / 2
