"""The odds of a Niu-Niu hand. Hands are counted by shape, never one by one."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache
from itertools import repeat
from math import comb, sqrt
from operator import add, gt, lt
from random import Random

from games.cards import STANDARD_DECK, Card
from games.errors import Impossible
from games.niuniu.hands import HAND_SIZE, HEIGHT, NUMBER, Grade, Rules, Tier, known_cards, tier_of
from games.niuniu.shapes import CARD_BITS, PACKED, SHAPE_SHIFT, Picks, floors, picks_by_tier

OPPONENTS = range(1, 10)
SAMPLES = 20_000
_KNOWN = (HAND_SIZE - 1, HAND_SIZE)


@dataclass(frozen=True, slots=True)
class Chances:
    against_one: Fraction
    best: float
    worst: float
    error: float
    """Half the wider of the two 95% intervals; 0 where `best` and `worst` are exact."""


def win_chance(cards: str | Iterable[str], rules: Rules | str = Rules.CLASSIC) -> Fraction:
    """The exact chance of beating one random hand. With four cards, the fifth is still to come."""
    known, rules = known_cards(cards, _KNOWN), Rules(rules)
    shapes = picks_by_tier(rules)

    @cache
    def count(tier: Tier, supply: tuple[int, ...]) -> int:
        return _hands(shapes[tier], supply)

    hands = [known] if len(known) == HAND_SIZE else [(*known, fifth) for fifth in _unseen(known)]
    beaten = 0
    for hand in hands:
        mine, deck = tier_of([NUMBER[card] for card in hand], rules), _unseen(hand)
        highest, supply = max(HEIGHT[card] for card in hand), _supply(deck)
        beaten += sum(count(tier, supply) for tier in shapes if tier < mine)
        beaten += count(mine, _supply(card for card in deck if HEIGHT[card] < highest))
    return Fraction(beaten, len(hands) * comb(len(STANDARD_DECK) - HAND_SIZE, HAND_SIZE))


def chances(
    cards: str | Iterable[str], opponents: int, rules: Rules | str = Rules.CLASSIC, samples: int = SAMPLES
) -> Chances:
    """The chances of being best and of being worst: exact against one, else from repeatable samples."""
    if opponents not in OPPONENTS:
        raise Impossible("One deck has room for 1 to 9 opponents, not {count}.", count=opponents)
    known = known_cards(cards, _KNOWN)
    exact = win_chance(known, rules)
    if opponents == 1 or exact in (0, 1):
        return Chances(exact, float(exact), float(1 - exact), 0)

    floor, deck = floors(Rules(rules)), [PACKED[card] for card in _unseen(known)]
    held, to_come = sum(PACKED[card] for card in known), HAND_SIZE - len(known)
    places = _sampled_places(len(deck), to_come + opponents * HAND_SIZE, samples)

    def strengths(places: Sequence[bytes], held: int = 0) -> list[int]:
        """Of one seat's hand in every sample."""
        hands: Iterable[int] = repeat(held, samples)
        for place in places:
            hands = map(add, hands, map(deck.__getitem__, place))
        return [floor[hand >> SHAPE_SHIFT] + (hand & CARD_BITS) for hand in hands]

    mine = strengths(places[:to_come], held)
    theirs = [
        strengths(places[first : first + HAND_SIZE]) for first in range(to_come, len(places), HAND_SIZE)
    ]
    best, worst = sum(map(gt, mine, map(max, *theirs))), sum(map(lt, mine, map(min, *theirs)))
    error = max(_margin(best, samples), _margin(worst, samples))
    return Chances(exact, best / samples, worst / samples, error)


def fifth_card(cards: str | Iterable[str], rules: Rules | str = Rules.CLASSIC) -> dict[Grade, Fraction]:
    """The exact chance of each grade that four cards can become, best first."""
    known = known_cards(cards, (HAND_SIZE - 1,))
    numbers, deck = [NUMBER[card] for card in known], _unseen(known)
    grades: Counter[Grade] = Counter()
    for number, count in Counter(NUMBER[card] for card in deck).items():
        grades[tier_of([*numbers, number], Rules(rules))[0]] += count
    return {grade: Fraction(grades[grade], len(deck)) for grade in sorted(grades, reverse=True)}


def grade_counts(rules: Rules | str = Rules.CLASSIC) -> dict[Grade, int]:
    """How many of the 2,598,960 hands have each grade, best first."""
    counts: Counter[Grade] = Counter()
    for (grade, _), shapes in picks_by_tier(Rules(rules)).items():
        counts[grade] += _hands(shapes, _supply(STANDARD_DECK))
    return dict(sorted(counts.items(), reverse=True))


def _unseen(known: Sequence[Card]) -> list[Card]:
    return [card for card in STANDARD_DECK if card not in known]


@lru_cache(maxsize=32)
def _sampled_places(deck: int, dealt: int, samples: int) -> list[bytes]:
    """For each card dealt, its place in the deck in every sample. The same samples serve every hand."""
    random = Random(0)
    deals = b"".join(bytes(random.sample(range(deck), dealt)) for _ in range(samples))
    return [deals[card::dealt] for card in range(dealt)]


def _supply(deck: Iterable[Card]) -> tuple[int, ...]:
    """How many cards there are of each rank, by its number."""
    counts = Counter(NUMBER[card] for card in deck)
    return tuple(counts[number] for number in range(14))


def _hands(shapes: list[Picks], supply: tuple[int, ...]) -> int:
    ways = [comb(available, wanted) for available in supply for wanted in range(5)]
    return sum([ways[a] * ways[b] * ways[c] * ways[d] * ways[e] for a, b, c, d, e in shapes])


def _margin(hits: int, samples: int) -> float:
    """Agresti-Coull, which stays above zero when no sample hit."""
    share = (hits + 2) / (samples + 4)
    return 1.96 * sqrt(share * (1 - share) / (samples + 4))
