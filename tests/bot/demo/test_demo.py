import os
import re

import pytest

from tests.browser import CHROMIUM, demo_on_a_phone


@pytest.mark.skipif(CHROMIUM is None or os.name == "nt", reason="needs Chromium on the PATH")
def test_two_players_finish_high_low_in_a_browser_and_the_real_database_is_untouched(tmp_path):
    (tmp_path / ".env").write_text("DISCORD_TOKEN=real\nWORKERS=broken\n")
    with demo_on_a_phone(cwd=tmp_path, env=os.environ | {"DATABASE_URL": "sqlite:///real.db"}) as phone:
        phone.command("highlow")
        phone.be("Bob")
        phone.tap("Join")
        phone.sees("Players 2/20")
        phone.be("Alice")
        phone.tap("Start")
        phone.sees("it is your move")  # the clock runs by itself

        while "Rematch" not in (chat := phone.chat.inner_text()):
            phone.be(re.search(r"👉\s*(\w+)", chat)[1])
            phone.tap("Pass|Higher|Red")
        phone.sees("😈")
        phone.command("leaderboard")
        phone.sees("1 game")
    assert [file.name for file in tmp_path.iterdir()] == [".env"]
