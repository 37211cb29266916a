"""Choosing a move in Bluff from one seat's view: by the odds alone, or by reading the others' claims."""

from collections.abc import Mapping
from random import Random

from games.bluff.ladder import Claim, cards_of
from games.bluff.reading import beliefs, imagine_deals
from games.bluff.state import CALL, View
from games.errors import IllegalMove
from games.game import Level

IMAGINED_DEALS = {Level.NORMAL: 200, Level.HARD: 1000}
BLUFF_RATE = 0.2
"""How often the computer raises as if it held other cards, so that its claims cannot be trusted."""
CALLED = 0.8
"""How often a false raise is expected to be called. One that is not costs nothing."""
NEARLY_AS_LIKELY = 0.1
"""A higher claim leaves the next player less room, which is worth giving up so much of its chance."""


def follow_the_odds(view: View) -> str:
    """Call a claim whose chance is under a half, or else make the likeliest higher one."""
    odds, raises = view.chances(), view.raises
    if view.claim is not None and (odds[view.claim] * 2 < 1 or not raises):
        return CALL
    return str(max(raises, key=odds.__getitem__))


def suggest(view: View, limit: int) -> list[Claim]:
    """A few sensible raises from low to high: the likeliest, a bold one, and plausible ones of other kinds.

    A raise that cannot be true is offered only if no raise can be.
    """
    odds = view.chances()
    possible = [claim for claim in view.raises if odds[claim]] or view.raises[:1]
    ranked = sorted(possible, key=odds.__getitem__)[::-1]  # of equally likely claims, the highest first
    boldest = [claim for claim in possible if odds[claim] * 2 >= 1][-1:]
    plausible = [claim for claim in ranked if odds[claim] * 4 >= odds[ranked[0]]]
    best_of_each_kind = {claim.kind: claim for claim in reversed(plausible)}.values()
    wanted = [*ranked[:1], *boldest, *(claim for claim in plausible if claim in best_of_each_kind), *ranked]
    chosen = list(dict.fromkeys(wanted))[:limit]
    return [claim for claim in possible if claim in chosen]


def computer(view: View, level: Level, entropy: int) -> str:
    """`easy` follows the odds. The others read the claims made so far, and sometimes bluff."""
    if view.seat is None or view.seat != view.turn:
        raise IllegalMove("It is not your turn.")
    if level == Level.EASY or not view.raises:
        return follow_the_odds(view)
    random = Random(entropy)
    deals = imagine_deals(view, IMAGINED_DEALS[level], random)
    believed = beliefs(view.hand, deals, view.deck)
    safest = max(believed[claim] for claim in view.raises)
    if view.claim is not None and believed[view.claim] < CALLED * (1 - safest):
        return CALL
    if random.random() < BLUFF_RATE:
        pretended = random.sample(cards_of(view.deck), len(view.hand))
        believed = beliefs(pretended, deals, view.deck)
    return str(_highest_of_the_likeliest({claim: believed[claim] for claim in view.raises}))


def _highest_of_the_likeliest(raises: Mapping[Claim, float]) -> Claim:
    best = max(raises.values())
    if not best:
        return next(iter(raises))
    return [claim for claim, belief in raises.items() if belief >= best * (1 - NEARLY_AS_LIKELY)][-1]
