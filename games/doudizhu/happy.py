"""How computers call, rob and double under the happy rules."""

from collections.abc import Sequence
from random import Random

from games.doudizhu.computer.bidding import choose_bid
from games.doudizhu.computer.chances import win_chance
from games.doudizhu.computer.position import Position
from games.doudizhu.ranks import Packed
from games.game import Level

_ANY_CLASSIC_BID = (0, 1, 2, 3)
_WORTH_NEEDED = {1: 1, 2: 2, 4: 3, 8: 3}
"""By the stake that a call or a rob would make, the classic bid that the hand must be worth."""


def call_or_rob(hand: Packed, legal_bids: Sequence[int], level: Level, random: Random) -> int:
    """Each rob needs a better hand, because it is made against someone who has shown a good one."""
    stake = max(legal_bids)
    worth = choose_bid(hand, _ANY_CLASSIC_BID, level, random)
    return stake if worth >= _WORTH_NEEDED[stake] else min(legal_bids)


def should_double(position: Position, bid: int) -> bool:
    """Doubling raises a win and a loss alike, so it pays whenever winning is the likelier."""
    return win_chance(position, bid) > 1 / 2
