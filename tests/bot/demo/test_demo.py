"""The demo as a visitor meets it: the real command, in a browser, in real time."""

import os
import re

import pytest
from playwright.sync_api import expect

from tests.browser import CHROMIUM, PATIENCE, demo_on_a_phone

pytestmark = pytest.mark.skipif(CHROMIUM is None or os.name == "nt", reason="needs Chromium on the PATH")


def test_a_visitor_plays_with_members_who_play_by_themselves_and_the_real_database_is_untouched(tmp_path):
    (tmp_path / ".env").write_text("DISCORD_TOKEN=real\nWORKERS=broken\n")
    with demo_on_a_phone(
        "--members", "3", cwd=tmp_path, env=os.environ | {"DATABASE_URL": "sqlite:///real.db"}
    ) as phone:
        phone.press(phone.buttons("new|niuniu"))
        for name in ("Bob", "Chen"):
            expect(phone.messages.last).to_contain_text(name, timeout=PATIENCE)
        phone.press(phone.buttons("start|"))

        # The clock counts down, and nobody moves for the visitor.
        table = phone.messages.nth(1)
        countdown = table.locator("time.discord-timestamp").first
        expect(countdown).to_have_text(re.compile(r"in [2-5]\d seconds"), timeout=PATIENCE)
        earlier = countdown.inner_text()
        expect(countdown).not_to_have_text(earlier, timeout=PATIENCE / 4)
        expect(phone.buttons("rematch|")).to_have_count(0)

        # Drawing the table's picture has not taken the welcome's away.
        for message in (table, phone.messages.first):
            expect(message.locator(".component-gallery img")).to_have_count(1)

        # Once the visitor is in Bob's seat, Alice plays by herself too.
        expect(table).to_contain_text(re.compile(r"[✅⭐]\W*\d\sBob"), timeout=PATIENCE)
        phone.be("Bob")
        phone.buttons("rematch|").first.wait_for()
        expect(table).not_to_contain_text(re.compile("time ran out", re.IGNORECASE))

        phone.command("leaderboard")
        board = phone.reply
        expect(board).to_contain_text("1 game")
        expect(board.get_by_role("heading").first).to_be_in_viewport()
        period = board.get_by_role("combobox").nth(1)
        for choice in ("This week", "All time", "This week"):
            phone.pick(period, choice)
            expect(period).to_contain_text(choice)
            phone.pick(
                board.get_by_role("combobox").first, "Niu-Niu" if choice == "This week" else "High-low"
            )
            expect(period).to_contain_text(choice)
    assert [file.name for file in tmp_path.iterdir()] == [".env"]


def test_a_chinese_visitor_types_chinese_commands_and_tries_the_settings_in_another_channel():
    with demo_on_a_phone("--language", "zh-CN", "--members", "3") as phone:
        assert not re.search(
            "[a-z]{2}", phone.messages.first.locator(".components-v2").inner_text().replace("Cardnight", "")
        )
        expect(phone.suggestions("斗地主")).to_contain_text("一个地主对两个农民")

        phone.suggestions("牛牛").first.click()
        expect(phone.page.get_by_role("button", name="Send")).to_be_in_viewport(ratio=1)
        phone.page.locator(".command-context-close").click()

        phone.go_to("闲聊")
        phone.command("管理 设置")
        expect(phone.messages).to_have_count(1)
        phone.chat.get_by_role("combobox").filter(has_text="/管理").click()

        # The role is chosen while the menu's search is still unanswered.
        held = []
        phone.page.route("**/api/action", lambda route: held.append(route), times=1)
        with phone.page.expect_request("**/api/action"):
            phone.chat.locator(".preview-select.is-open input").fill("版")
        with phone.action():
            phone.page.get_by_role("option").filter(has_text="版主").click()
            held[0].continue_()

        # A link to Discord leads to its message in the demo.
        phone.command("牌局之夜")
        phone.command("牌局之夜")
        phone.reply.get_by_role("link").click()
        expect(phone.messages.nth(1)).to_be_in_viewport()
        assert [page.url.startswith("http://127.0.0.1") for page in phone.page.context.pages] == [True]

        phone.be("阿强")
        phone.command("管理 设置")
        phone.sees("回合时限")
        phone.be("老陈")
        phone.command("管理 设置")
        phone.sees("权限")
