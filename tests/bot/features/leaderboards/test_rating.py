import pytest

from bot.features.leaderboards.rating import new_ratings


def test_a_favourite_gains_little_and_an_outsider_much():
    """400 points ahead means odds of ten to one, so the stake of 32 is split 1 to 10."""
    assert new_ratings([1400, 1000], [True, False]) == pytest.approx([1400 + 32 / 11, 1000 - 32 / 11])
    assert new_ratings([1400, 1000], [False, True]) == pytest.approx([1400 - 320 / 11, 1000 + 320 / 11])


def test_two_against_one_share_what_the_one_risks():
    assert new_ratings([None, 900, 1100], [True, False, False]) == [1016, 892, 1092]
