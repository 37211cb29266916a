import pytest

from bot.features.night.programme import AS_ROUNDS, ROUND_SECONDS


@pytest.fixture(autouse=True)
def _one_hand_a_round(request, monkeypatch):
    """Most tests are about what happens round a round, and need not play it at full length."""
    if not request.node.get_closest_marker("full_rounds"):
        for name, as_round in AS_ROUNDS.items():
            monkeypatch.setitem(AS_ROUNDS, name, as_round._replace(hand_seconds=lambda seats: ROUND_SECONDS))
