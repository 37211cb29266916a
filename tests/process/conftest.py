"""These tests run the real `cardnight` process against the loopback server in `benchmarks.loopback`."""

import sys
from contextlib import ExitStack

import pytest

from benchmarks.loopback.process import Process
from benchmarks.loopback.server import loopback_server
from tests.openapi import check_requests


@pytest.fixture(autouse=True)
def _only_on_linux():
    if sys.platform != "linux":
        pytest.skip("needs Linux's signals, limits and /proc")


@pytest.fixture
async def discord():
    """Afterwards, all that was sent to it must fit Discord's schema."""
    requests = []
    async with loopback_server() as discord:
        discord.rest.on_request = lambda *request: requests.append(request)
        yield discord
    check_requests(requests)


@pytest.fixture
def launch(discord, tmp_path, database_url):
    """Run `cardnight` with these arguments and settings. It is killed when the test ends."""
    with ExitStack() as running:

        def launch(*arguments, **settings):
            settings = {"database_url": database_url, "workers": 1, **settings}
            return running.enter_context(Process(discord, tmp_path, *arguments, **settings))

        yield launch


@pytest.fixture
def start(launch):
    """Run the bot, and wait until it is ready."""

    async def start(**settings):
        bot = launch(**settings)
        await bot.ready()
        return bot

    return start


@pytest.fixture
async def bot(start):
    """A running bot, which must survive the test and log no error."""
    bot = await start()
    yield bot
    assert bot.is_running, bot.output
    assert not bot.errors, bot.output
