import pytest

from bot.features.leaderboards.rating import rating_changes


def test_a_favourite_gains_little_and_an_outsider_much():
    """400 points ahead means odds of ten to one, so the stake of 32 is split 1 to 10."""
    assert rating_changes([1400, 1000], [1, 2]) == pytest.approx([32 / 11, -32 / 11])
    assert rating_changes([1400, 1000], [2, 1]) == pytest.approx([-320 / 11, 320 / 11])


def test_two_against_one_share_what_the_one_risks():
    assert rating_changes([1000, 900, 1100], [1, 2, 2]) == [16, -8, -8]


def test_each_of_many_places_is_rated_against_every_other():
    assert rating_changes([1000] * 4, [2, 1, 4, 3]) == pytest.approx([16 / 3, 16, -16, -16 / 3])
    assert sum(rating_changes([1300, 950, 1000, 800, 1111], [4, 1, 2, 2, 5])) == pytest.approx(0)
    assert rating_changes([1300, 950], [1, 1]) == [0, 0]
