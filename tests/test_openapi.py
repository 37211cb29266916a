"""The check of every test's requests against Discord's schema can fail."""

import pytest

from bot.transport import layout
from tests import openapi
from tests.outside import outside_file


@pytest.fixture
def _the_schema():
    outside_file(openapi.FILE)


def test_without_the_schema_the_check_says_that_it_checked_nothing(monkeypatch, tmp_path):
    monkeypatch.setattr(openapi, "DATA", tmp_path)
    with pytest.warns(UserWarning, match="NOT checked"):
        openapi.check_requests([("POST", "/channels/1/messages", {})])


@pytest.mark.usefixtures("_the_schema")
@pytest.mark.parametrize(
    ("planted", "named"),
    [
        ({"colour": 1}, "'colour' was unexpected"),
        ({"id": -1}, "/id: -1 is less than"),
        ({"url": "https://discord.com/" + "x" * 500}, "longer than 512"),
        ({"emoji": {"name": "x" * 33}}, "/emoji/name"),
    ],
)
async def test_a_fault_planted_in_the_bots_buttons_is_caught(club, monkeypatch, planted, named):
    sound = layout._button
    monkeypatch.setattr(layout, "_button", lambda button: sound(button) | planted)
    club.env.inject_error("POST", "/interactions/*/*/callback", status=404, code=10062)
    club.unanswerable = 1
    await club.slash(club.alice, "forgetme")

    with pytest.raises(AssertionError, match=named):
        club.check_conduct()
    club.env.http_requests.clear()


@pytest.mark.usefixtures("_the_schema")
@pytest.mark.parametrize(
    ("method", "path", "body", "named"),
    [
        ("POST", "/channels/1/mesages", {}, "no such route"),
        ("PUT", "/channels/1/messages", {}, "no such route"),
        ("POST", "/interactions/1/t/callback", {"type": 99}, "/type"),
        ("POST", "/interactions/1/t/callback", {"type": 9, "data": {"title": "Edit"}}, "custom_id"),
        ("PATCH", "/webhooks/1/t/messages/@original", {"components": [{"type": 2, "style": 1}]}, "/0/type"),
        ("POST", "/webhooks/1/t", {"content": "x" * 2001}, "POST /webhooks"),
        ("PUT", "/applications/1/commands", [{"name": "x" * 33}], "/0/name"),
    ],
)
def test_a_request_that_discord_would_refuse_is_named(method, path, body, named):
    with pytest.raises(AssertionError, match=named):
        openapi.check_requests([(method, path, body)])
