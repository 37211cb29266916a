"""Reading the other players: what they probably hold, given what they have claimed.

A set of cards is an integer here, with one bit for each card.
"""

from collections.abc import Iterable, Sequence
from functools import cache, reduce
from itertools import accumulate
from operator import and_
from random import Random

from games.bluff.ladder import Claim, Need, cards_of, claims, needs_of
from games.bluff.state import View
from games.cards import STANDARD_DECK, Card

TRUST = 4.0
"""Each card of a hand that backs its owner's claims makes that hand so many times likelier."""
CLAIMS_READ = 4
"""Only the latest claims are read. Too few imagined deals would fit many more."""

_BIT = {card: 1 << place for place, card in enumerate(STANDARD_DECK)}


def imagine_deals(view: View, count: int, random: Random) -> list[int]:
    """What the others may hold between them. Deals in which they hold what they claimed come up more often."""
    unseen = [_BIT[card] for card in cards_of(view.deck) if card not in view.hand]
    counts = [0 if seat == view.seat else held for seat, held in enumerate(view.counts)]
    starts = list(accumulate(counts, initial=0))
    latest_claims = {bid.seat: bid.claim for bid in view.bids[-CLAIMS_READ:] if bid.seat != view.seat}
    told = [
        (slice(starts[seat], starts[seat + 1]), [(_bits(cards), least) for cards, least in needs_of(claim)])
        for seat, claim in latest_claims.items()
    ]
    deals = [random.sample(unseen, sum(counts)) for _ in range(count)]

    def backing(deal: list[int]) -> int:
        return sum(
            min((sum(deal[hand]) & cards).bit_count(), least)
            for hand, needs in told
            for cards, least in needs
        )

    return random.choices([sum(deal) for deal in deals], [TRUST ** backing(deal) for deal in deals], k=count)


def beliefs(hand: Iterable[Card], deals: Sequence[int], deck: int) -> dict[Claim, float]:
    """For every claim, the share of the imagined deals that, with this hand, make it true."""
    held = _bits(hand)
    in_play = [(1 << place, deal | held) for place, deal in enumerate(deals)]

    @cache
    def deals_that_meet(need: Need) -> int:
        """One bit for each deal."""
        cards, least = _bits(need.cards), need.least
        return sum([bit for bit, dealt in in_play if (dealt & cards).bit_count() >= least])

    return {
        claim: reduce(and_, map(deals_that_meet, needs_of(claim))).bit_count() / len(deals)
        for claim in claims(deck)
    }


def _bits(cards: Iterable[Card]) -> int:
    return sum(_BIT[card] for card in cards)
