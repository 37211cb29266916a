"""Reviewing Niu-Niu. A bet is held against what its four cards can expect from a random banker's hand."""

from functools import lru_cache
from random import Random

from games.cards import STANDARD_DECK, Card
from games.judging import Basis, Hidden, Mistake, Reviewer, Unit, move_by_move
from games.niuniu.hands import HAND_SIZE, Hand, rate_held
from games.niuniu.odds import endings, expected_gain
from games.niuniu.rule_sets import Rules
from games.niuniu.rules import BETS, Phase, State, View, points_with

_LEAST_POINTS_LOST = 1
"""For each point of the banker's bid."""
_CLEAR_EDGE = 1
"""Whoever bids for the bank holds better than a random hand, so a smaller edge is no reason to bet more."""
_IMAGINED_DEALS = 240


def hidden(state: State) -> Hidden:
    return Hidden() if state.phase is Phase.OVER else Hidden(state.hands)


def judge(view: View, seat: int, move: str) -> Mistake | None:
    if view.phase is not Phase.BETTING or view.banker is None:
        return None
    edge, bid = float(expected_gain(view.cards, view.options.rules)), view.bids[view.banker]
    if bid and 0 < edge < _CLEAR_EDGE:
        return None
    bet, best, stake = int(move.split()[1]), max(BETS) if edge > 0 else min(BETS), bid or 1
    mistake = Mistake(move, f"bet {best}", stake * bet * edge, stake * best * edge, Unit.POINTS)
    return mistake if mistake.cost >= _LEAST_POINTS_LOST * stake else None


def chance(view: View, seat: int) -> float:
    """Of coming first, from imagined deals of the hands that have not been revealed."""
    four, rules = view.cards[: HAND_SIZE - 1], view.options.rules
    revealed = {holder: hand for holder, hand in enumerate(view.revealed) if hand}
    seen = [card for hand in revealed.values() for card in hand.cards]
    ends = [revealed[seat]] if seat in revealed else endings(four, rules, seen)
    wins = 0
    for number, imagined in enumerate(_imagine_deals(four, seat, len(view.revealed), rules)):
        hands = imagined | revealed | {seat: ends[number % len(ends)]}
        points = points_with(view, hands)
        wins += points[seat] == max(points)
    return wins / _IMAGINED_DEALS


@lru_cache(maxsize=1)
def _imagine_deals(four: tuple[Card, ...], seat: int, seats: int, rules: Rules) -> list[dict[int, Hand]]:
    """The other seats' hands. The same deals serve a whole game, so that its chart moves only with the news."""
    random, unseen = Random(0), [card for card in STANDARD_DECK if card not in four]
    others = [other for other in range(seats) if other != seat]
    decks = (random.sample(unseen, len(others) * HAND_SIZE) for _ in range(_IMAGINED_DEALS))
    return [
        {other: rate_held(deck[place :: len(others)], rules) for place, other in enumerate(others)}
        for deck in decks
    ]


REVIEWER = Reviewer(Basis.ODDS, move_by_move(chance, judge))
