"""How answers are sent, and in which language."""

import re

from bot.transport import exchange
from tests.highlow_play import play_round
from tests.messages import labels, text

CHINESE = re.compile("[一-鿿]")


async def test_a_turns_ping_is_plain_content_which_a_notification_can_show(club):
    table = await club.start("highlow", club.alice, club.bob)
    await club.wait(16)
    ping = club.posts()[-1]
    assert ping.content.startswith(f"<@{club.on_turn(table).id}> it is your move")
    assert not ping.components


async def test_a_large_download_follows_a_deferral_and_a_small_one_does_not(club, monkeypatch):
    code = club.table(await play_round(club, club.alice, club.bob)).id

    async def calls_to_verify():
        before = len(club.env.http_requests)
        answer = await club.slash(club.bob, "verify", table=code)
        assert list(club.files(answer)) == [f"{code}.json"]
        assert club.now(answer).ephemeral
        return [(call.method, call.json.get("type")) for call in club.env.http_requests[before:]]

    assert await calls_to_verify() == [("POST", 4)]
    monkeypatch.setattr(exchange, "QUICK_UPLOAD_BYTES", 100)
    assert await calls_to_verify() == [("POST", 5), ("PATCH", None)]


async def test_until_an_admin_chooses_a_table_speaks_its_openers_language(club):
    club.languages[club.alice.id] = "zh-CN"
    hers, his = await club.lobby("niuniu", club.alice), await club.lobby("niuniu", club.bob)
    assert "Join" in labels(his)
    await club.press(club.bob, hers, "加入")
    await club.press(club.alice, hers, "开始")
    for member in (club.alice, club.bob):
        await club.press(member, hers, "亮牌")
    [(penalty,)] = club.sql("SELECT text FROM debts")
    assert CHINESE.search(penalty)

    await club.configure("Language", "en")
    assert "Join" in labels(await club.lobby("niuniu", club.alice))


async def test_a_community_server_has_a_language_of_its_own(club):
    club.languages[club.alice.id] = "zh-CN"
    club.bot.get_guild(club.guild.id).features = ["COMMUNITY"]
    assert "Join" in labels(await club.lobby("niuniu", club.alice))


async def test_a_new_name_shows_as_soon_as_its_member_asks_or_is_asked_about(club):
    await play_round(club, club.alice, club.bob)
    for member, name in ((club.alice, "Alicia"), (club.bob, "Robert"), (club.carol, "Caroline")):
        club.env.backend.get_member(club.guild.id, member.id).nick = name

    assert "Robert" in text(await club.slash(club.bob, "leaderboard"))
    assert "**Alicia**" in text(await club.slash(club.carol, "penalties", member=club.alice))
    assert sorted(club.sql("SELECT name FROM members")) == [("Alicia",), ("Robert",)]
