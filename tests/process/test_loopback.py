"""The loopback server is as strict as Discord, or the other tests here would prove little."""

import aiohttp
import pytest

from benchmarks.loopback import payloads
from benchmarks.loopback.limits import GLOBAL, RateLimits
from benchmarks.loopback.reading import Ending, ending_of
from benchmarks.loopback.server import TOKEN
from benchmarks.loopback.wiring import keep_to_loopback

BOX = {"components": [{"type": 17, "components": [{"type": 10, "content": "A table"}]}]}


@pytest.fixture
async def call(discord):
    base = f"http://127.0.0.1:{discord.port}/api/v10/"
    headers = {"Authorization": f"Bot {TOKEN}", "User-Agent": "DiscordBot (tests, 1)"}
    async with aiohttp.ClientSession(base, headers=headers) as session:

        async def call(method, path, body):
            async with session.request(method, path, json=body) as response:
                return response.status, (await response.json(content_type=None) or {}).get("code")

        yield call


@pytest.fixture
async def command(discord):
    return await discord.command(discord.new_member(), discord.new_channel(discord.new_guild()), "highlow")


def callback(interaction):
    return f"interactions/{interaction.id}/{payloads.token(interaction)}/callback"


def original(interaction):
    return f"webhooks/1/{payloads.token(interaction)}/messages/@original"


async def test_only_one_first_response_is_accepted(call, command):
    assert await call("POST", callback(command), {"type": 4, "data": BOX}) == (204, None)
    assert await call("POST", callback(command), {"type": 4, "data": BOX}) == (400, 40060)


async def test_after_three_seconds_the_token_is_void(call, command):
    command.sent_at -= 3
    assert await call("POST", callback(command), {"type": 4, "data": BOX}) == (404, 10062)
    assert await call("PATCH", original(command), BOX) == (404, 10015)
    assert ending_of(command) is Ending.UNANSWERED


async def test_a_deferral_counts_once_it_is_made_good_and_its_token_lasts_a_quarter_hour(call, command):
    await call("POST", callback(command), {"type": 5})
    assert ending_of(command) is Ending.UNFINISHED
    assert await call("PATCH", original(command), BOX) == (200, None)
    assert ending_of(command) is Ending.PLAYED
    command.sent_at -= 15 * 60
    assert await call("PATCH", original(command), BOX) == (401, 50027)


async def test_a_channel_takes_five_messages_at_a_time(discord, call, command):
    discord.rest.limits = RateLimits()
    replies = [await call("POST", f"channels/{command.channel.id}/messages", BOX) for _ in range(6)]
    assert [status for status, _ in replies] == [200] * 5 + [429]


async def test_the_global_limit_spares_interaction_responses(discord, call, command):
    discord.rest.limits = RateLimits()
    for _ in range(GLOBAL.requests):
        window = discord.rest.limits.spend(GLOBAL)
    window.ends_at += 60
    assert await call("POST", f"channels/{command.channel.id}/messages", BOX) == (429, None)
    assert await call("POST", callback(command), {"type": 4, "data": BOX}) == (204, None)


async def test_a_request_must_name_its_library(discord, command):
    url = f"http://127.0.0.1:{discord.port}/api/v10/{callback(command)}"
    async with aiohttp.request("POST", url, json={"type": 5}) as response:
        assert response.status == 403


async def test_a_server_without_the_bot_takes_no_channel_call(discord, call):
    channel = discord.new_channel(discord.new_guild(has_bot=False))
    assert await call("POST", f"channels/{channel.id}/messages", BOX) == (403, 50001)


async def test_changes_to_a_public_message_are_echoed_to_a_bot_that_asks_for_them(discord, call, command):
    async with (
        aiohttp.ClientSession() as session,
        session.ws_connect(f"ws://127.0.0.1:{discord.port}/") as socket,
    ):
        await socket.send_json({"op": 2, "d": {"token": TOKEN, "intents": 1 << 9}})
        assert [(await socket.receive_json()).get("t") for _ in range(2)] == [None, "READY"]
        await call("POST", callback(command), {"type": 4, "data": BOX})
        await call("PATCH", original(command), BOX)
        await call("DELETE", original(command), None)
        events = [(await socket.receive_json(timeout=30))["t"] for _ in range(3)]
    assert events == ["MESSAGE_CREATE", "MESSAGE_UPDATE", "MESSAGE_DELETE"]


def test_the_launched_bot_may_reach_only_this_machine():
    keep_to_loopback("socket.connect", (None, ("127.0.0.1", 1)))
    for event, arguments in (
        ("socket.getaddrinfo", ("elsewhere", 1)),
        ("socket.connect", (None, ("elsewhere", 1))),
    ):
        with pytest.raises(PermissionError):
            keep_to_loopback(event, arguments)
