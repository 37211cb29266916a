"""Reviewing Bluff. A call, made or missed, is held against its odds. A bluff is never a mistake in itself."""

from functools import lru_cache
from random import Random

from games.bluff.ladder import read_claim
from games.bluff.reading import beliefs, imagine_deals
from games.bluff.state import CALL, State, View
from games.judging import Basis, Hidden, Mistake, Reviewer, Unit, move_by_move

_LEAST_CHANCE_LOST = 0.2
_HARDLY_CREDIBLE = 0.2
_IMAGINED_DEALS = 200
_IMAGINED_GAMES = 1000


def hidden(state: State) -> Hidden:
    """After a call, the cards that it turned over stay on show until the next claim."""
    return Hidden(state.showdowns[-1].hands if state.showdowns and not state.bids else state.hands)


def judge(view: View, seat: int, move: str) -> Mistake | None:
    """A raise comes off if its claim is true, and a call if the standing claim is false."""
    if view.claim is None or not view.raises:
        return None
    odds = view.chances()
    call = float(1 - odds[view.claim])
    if move == CALL:
        safest = max(view.raises, key=odds.__getitem__)
        mistake = Mistake(move, str(safest), call, float(odds[safest]), Unit.SUCCESS)
        # A safe raise only passes the turn on, so a call that is likely to be right is never worse.
        return mistake if call < 1 / 2 and mistake.cost >= _LEAST_CHANCE_LOST else None
    mistake = Mistake(move, CALL, float(odds[read_claim(move, view.deck)]), call, Unit.SUCCESS)
    if mistake.cost < _LEAST_CHANCE_LOST:
        return None
    # People claim what they hold, so long odds alone do not make a claim worth calling.
    believed = beliefs(view.hand, imagine_deals(view, _IMAGINED_DEALS, Random(0)), view.deck)
    return mistake if believed[view.claim] <= _HARDLY_CREDIBLE else None


def chance(view: View, seat: int) -> float:
    if seat in view.losers:
        return 0
    others = (count for other, count in enumerate(view.counts) if other != seat and other not in view.losers)
    return _ends_with_fewest((view.counts[seat], *sorted(others)), view.cap)


@lru_cache(maxsize=256)
def _ends_with_fewest(counts: tuple[int, ...], cap: int) -> float:
    """The first player's chance, from imagined games in which each is as likely as the next to be wrong."""
    random, wins = Random(0), 0
    for _ in range(_IMAGINED_GAMES):
        held = list(counts)
        while max(held) <= cap:
            held[random.randrange(len(held))] += 1
        wins += held[0] == min(held)
    return wins / _IMAGINED_GAMES


REVIEWER = Reviewer(Basis.ODDS, move_by_move(chance, judge))
