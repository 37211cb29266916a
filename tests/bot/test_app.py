import pytest

from bot.app import FEATURES, Cardnight
from bot.settings import Settings
from bot.transport.feature import Feature
from bot.transport.router import Controls


def test_two_controls_with_one_verb_fail_at_the_start(database_url):
    controls = Controls()

    @controls.handle("join")
    async def join_something_else(request): ...

    with pytest.raises(ValueError, match="'join'"):
        Cardnight(Settings(database_url=database_url), [*FEATURES, Feature(controls=controls)])
