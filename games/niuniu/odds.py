"""The odds of a Niu-Niu hand. Hands are counted by shape, never one by one."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache, partial
from itertools import product, repeat, starmap
from math import comb, sqrt
from operator import add, eq, gt, lt
from random import Random

from games.cards import STANDARD_DECK, Card
from games.errors import Impossible
from games.niuniu.hands import HAND_SIZE, HEIGHT, NUMBER, Hand, Rung, known_cards, rate_held
from games.niuniu.rule_sets import RULE_SETS, Grade, Rules
from games.niuniu.shapes import PACKED, Picks, Rungs, packed_strength, picks_by_rungs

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
    count = _hand_counter(rules)
    hands = [rate_held(known, rules)] if len(known) == HAND_SIZE else endings(known, rules)
    beaten = 0
    for hand in hands:
        (rung, highest), deck = hand.strength, _unseen(hand.cards)
        beaten += count(deck, partial(gt, rung))
        beaten += count([card for card in deck if HEIGHT[card] < highest], partial(eq, rung))
    return Fraction(beaten, len(hands) * comb(len(STANDARD_DECK) - HAND_SIZE, HAND_SIZE))


def expected_gain(four: Sequence[Card], rules: Rules) -> Fraction:
    """The exact points that a stake of one can expect against a random hand, with the fifth card still to come."""
    count, hands, pays = (
        _hand_counter(rules),
        endings(four, rules),
        list(RULE_SETS[rules].multipliers.values()),
    )

    def beats_and_pays(rung: Rung, multiplier: int, other: Rung) -> bool:
        return other > rung and pays[other[0]] == multiplier

    gain = 0
    for hand in hands:
        (rung, highest), deck = hand.strength, _unseen(hand.cards)
        level_and_beaten = count([card for card in deck if HEIGHT[card] < highest], partial(eq, rung))
        level_and_better = count(deck, partial(eq, rung)) - level_and_beaten
        gain += hand.multiplier * (count(deck, partial(gt, rung)) + level_and_beaten - level_and_better)
        gain -= sum(each * count(deck, partial(beats_and_pays, rung, each)) for each in set(pays))
    return Fraction(gain, len(hands) * comb(len(STANDARD_DECK) - HAND_SIZE, HAND_SIZE))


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

    strength, deck = packed_strength(Rules(rules)), [PACKED[card] for card in _unseen(known)]
    held, to_come = sum(PACKED[card] for card in known), HAND_SIZE - len(known)
    places = _sampled_places(len(deck), to_come + opponents * HAND_SIZE, samples)

    def strengths(places: Sequence[bytes], held: int = 0) -> list[int]:
        """Of one seat's hand in every sample."""
        hands: Iterable[int] = repeat(held, samples)
        for place in places:
            hands = map(add, hands, map(deck.__getitem__, place))
        return list(map(strength, hands))

    mine = strengths(places[:to_come], held)
    theirs = [
        strengths(places[first : first + HAND_SIZE]) for first in range(to_come, len(places), HAND_SIZE)
    ]
    best, worst = sum(map(gt, mine, map(max, *theirs))), sum(map(lt, mine, map(min, *theirs)))
    error = max(_margin(best, samples), _margin(worst, samples))
    return Chances(exact, best / samples, worst / samples, error)


def fifth_card(cards: str | Iterable[str], rules: Rules | str = Rules.CLASSIC) -> dict[Grade, Fraction]:
    """The exact chance of each grade that four cards can become, best first."""
    four, rules = known_cards(cards, (HAND_SIZE - 1,)), Rules(rules)
    pools = [pool for pool in RULE_SETS[rules].pools if pool.issuperset(four)]
    # A fifth card's suit changes the grade only by keeping the hand within a pool, so one card stands for its like.
    alike = defaultdict(list)
    for fifth in _unseen(four):
        alike[NUMBER[fifth], any(fifth in pool for pool in pools)].append(fifth)
    grades = Counter[Grade]()
    for fifths in alike.values():
        grades[rate_held((*four, fifths[0]), rules).grade] += len(fifths)
    best_first = (grade for grade in reversed(RULE_SETS[rules].places) if grade in grades)
    return {grade: Fraction(grades[grade], grades.total()) for grade in best_first}


def endings(four: Sequence[Card], rules: Rules, seen: Iterable[Card] = ()) -> list[Hand]:
    """The hand that each possible fifth card would make. Cards in `seen` are known to lie elsewhere."""
    elsewhere = set(seen)
    return [hand for fifth, hand in _by_fifth_card(tuple(four), rules).items() if fifth not in elsewhere]


@lru_cache(maxsize=64)
def _by_fifth_card(four: tuple[Card, ...], rules: Rules) -> dict[Card, Hand]:
    """Kept, because a player's odds are asked for again after every move at their table."""
    return {fifth: rate_held((*four, fifth), rules) for fifth in _unseen(four)}


def grade_shares(hands: Sequence[Hand]) -> dict[Grade, Fraction]:
    """Each grade's share of the hands, best first."""
    grades = Counter(hand.grade for hand in sorted(hands, key=lambda hand: hand.strength, reverse=True))
    return {grade: Fraction(count, len(hands)) for grade, count in grades.items()}


def head_to_head(mine: Sequence[Card], theirs: Sequence[Card], rules: Rules) -> Fraction:
    """The exact chance that my four cards beat their four, once each has had a fifth."""
    strength, fifths = packed_strength(rules), [PACKED[card] for card in _unseen((*mine, *theirs))]
    my_four, their_four = (sum(PACKED[card] for card in four) for four in (mine, theirs))
    my_ends, their_ends = ([strength(four + fifth) for fifth in fifths] for four in (my_four, their_four))
    wins = sum(starmap(gt, product(my_ends, their_ends)))
    wins_with_one_card_for_both = sum(map(gt, my_ends, their_ends))
    return Fraction(wins - wins_with_one_card_for_both, len(fifths) * (len(fifths) - 1))


def grade_counts(rules: Rules | str = Rules.CLASSIC) -> dict[Grade, int]:
    """How many of the 2,598,960 hands have each grade, best first."""
    count, places = _hand_counter(Rules(rules)), RULE_SETS[Rules(rules)].places

    def with_grade(grade: Grade) -> int:
        return count(STANDARD_DECK, lambda rung: rung[0] == places[grade])

    return {grade: with_grade(grade) for grade in reversed(places)}


def _hand_counter(rules: Rules) -> Callable[[Sequence[Card], Callable[[Rung], bool]], int]:
    """A function that counts a deck's hands on the wanted rungs, and remembers its work between calls."""
    shapes, pools = picks_by_rungs(rules), RULE_SETS[rules].pools

    @cache
    def hands(rungs: Rungs, supply: tuple[int, ...]) -> int:
        return _hands(shapes[rungs], supply)

    def count(deck: Sequence[Card], wanted: Callable[[Rung], bool]) -> int:
        whole, pooled = _supply(deck), [_supply(pool.intersection(deck)) for pool in pools]
        total = 0
        for rungs in shapes:
            if wanted(rungs.usual):
                total += hands(rungs, whole)
            # The hands that come from one pool were counted, or left out, by the wrong rung.
            if correction := wanted(rungs.pooled) - wanted(rungs.usual):
                total += correction * sum(hands(rungs, supply) for supply in pooled)
        return total

    return count


def _unseen(known: Collection[Card]) -> list[Card]:
    return [card for card in STANDARD_DECK if card not in known]


@lru_cache(maxsize=32)
def _sampled_places(deck: int, dealt: int, samples: int) -> list[bytes]:
    """For each card dealt, its place in the deck in every sample. The same samples serve every hand."""
    random = Random(0)
    deals = b"".join(bytes(random.sample(range(deck), dealt)) for _ in range(samples))
    return [deals[card::dealt] for card in range(dealt)]


def _supply(deck: Iterable[Card]) -> tuple[int, ...]:
    """How many cards there are of each rank, by its number."""
    return tuple(map([NUMBER[card] for card in deck].count, range(14)))


@lru_cache(maxsize=256)
def _ways(supply: tuple[int, ...]) -> list[int]:
    """At `5 * rank + wanted`, the ways to take that many cards of that rank."""
    return [comb(available, wanted) for available in supply for wanted in range(5)]


def _hands(shapes: list[Picks], supply: tuple[int, ...]) -> int:
    ways = _ways(supply)
    return sum([ways[a] * ways[b] * ways[c] * ways[d] * ways[e] for a, b, c, d, e in shapes])


def _margin(hits: int, samples: int) -> float:
    """The 95% margin of error, by the Agresti-Coull method, which stays above zero when no sample hit."""
    share = (hits + 2) / (samples + 4)
    return 1.96 * sqrt(share * (1 - share) / (samples + 4))
