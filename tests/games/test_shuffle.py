from collections import Counter
from functools import cmp_to_key
from itertools import permutations

import pytest

from games.cards import FULL_DECK, format_cards
from games.shuffle import Stream, seed_hash, table_key

SHUFFLES = 12_000
CHI_SQUARE_AT_ONE_IN_A_THOUSAND = 49.7  # with 23 degrees of freedom


def is_even(shuffle):
    counts = Counter(tuple(shuffle(Stream("key", str(n)))) for n in range(SHUFFLES))
    expected = SHUFFLES / 24
    chi_square = sum((counts[order] - expected) ** 2 / expected for order in permutations(range(4)))
    return chi_square < CHI_SQUARE_AT_ONE_IN_A_THOUSAND


def by_random_comparison(stream):
    return sorted(range(4), key=cmp_to_key(lambda a, b: stream.choice((-1, 1))))


def by_swapping_only_with_earlier_places(stream):
    order = list(range(4))
    for place in range(3, 0, -1):
        other = stream.below(place)
        order[place], order[other] = order[other], order[place]
    return order


def test_every_order_is_equally_likely():
    assert is_even(lambda stream: stream.shuffled(range(4)))


@pytest.mark.parametrize("shuffle", [by_random_comparison, by_swapping_only_with_earlier_places])
def test_the_same_test_catches_the_usual_bad_shuffles(shuffle):
    assert not is_even(shuffle)


def test_a_limit_that_does_not_divide_the_word_range_is_not_biased():
    stream, limit = Stream("key", "wide"), 3 << 30
    assert sum(stream.below(limit) < 1 << 30 for _ in range(3000)) == pytest.approx(1000, abs=90)


def test_the_method_never_changes():
    deck = Stream(table_key("00" * 32, 3, 1234), "deck:0").shuffled(FULL_DECK)
    assert format_cards(deck[:6]) == "3S 2D 3C 6D BJ QC"
    assert seed_hash("00" * 32).startswith("60e05bd1")
