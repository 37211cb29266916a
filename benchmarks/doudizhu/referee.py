"""RLCard's rule agent and move generator, which are needed only to measure against."""

import sys
from functools import cache
from importlib import import_module
from random import Random
from typing import Any
from unittest.mock import Mock

import numpy as np
from rlcard.games.doudizhu.judger import DoudizhuJudger

from games.doudizhu import PASS
from games.doudizhu.choices import choices
from games.doudizhu.computer.position import LANDLORD, Position
from games.doudizhu.ranks import NO_CARDS, Packed, pack, spell


@cache
def _agent() -> Any:
    # The rule agent needs nothing from rlcard.agents, whose import fails wherever `pip freeze` does.
    sys.modules.setdefault("rlcard.agents", Mock())
    return import_module("rlcard.models.doudizhu_rule_models").DouDizhuRuleAgentV1()


def rule_agent(position: Position, random: Random) -> Packed:
    """The agent itself, shown the fields of RLCard's observation that it reads."""
    observation = {
        "self": position.role,
        "landlord": LANDLORD,
        "current_hand": spell(position.hand),
        "trace": [(scene.turn, spell(cards) or PASS) for scene, cards in position.past],
        "actions": [spell(cards) or PASS for cards in choices(position.hand, position.scene.to_beat)],
    }
    np.random.seed(random.getrandbits(32))
    action = _agent().step({"raw_obs": observation})
    return NO_CARDS if action == PASS else pack(action)


def rlcard_leads(hand: str) -> set[str]:
    leads: set[str] = DoudizhuJudger.playable_cards_from_hand(hand)
    return leads
