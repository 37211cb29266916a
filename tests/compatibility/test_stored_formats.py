import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.engine.transcripts import transcript_of
from db.tables import choosers_of
from games.registry import GAMES
from games.transcript import verify
from tests.messages import text
from tests.night_play import night_of, play_round, scores

DUMPS = sorted(Path(__file__).parent.glob("*.sql"))


def with_the_clubs_ids(dump, club):
    """The simulator numbers a server, its channel and its members after the commands, which grow in number."""
    shift = club.guild.id - int(re.search(r'INTO "servers" VALUES\((\d+)', dump)[1])
    parts = (club.guild, club.channel, club.admin, club.alice, club.bob, club.carol)
    new_ids = {str(part.id - shift): str(part.id) for part in parts}
    return re.sub(r"\b\d{19}\b", lambda found: new_ids.get(found[0], found[0]), dump)


async def restart_on(club, stored, folder):
    with closing(sqlite3.connect(folder / "old.db")) as old:
        old.executescript(with_the_clubs_ids(stored.read_text("utf-8"), club))
    await club.restart(after=600, database_url=f"sqlite:///{folder / 'old.db'}")


@pytest.mark.parametrize("stored", DUMPS, ids=lambda path: path.name)
async def test_a_released_database_opens_whole_and_its_games_play_on(club, stored, tmp_path):
    await restart_on(club, stored, tmp_path)
    assert "**Alice**: Bow to Bob" in text(await club.slash(club.bob, "penalties"))
    assert "**Bob** · **1** win" in text(await club.slash(club.bob, "leaderboard"))
    anywhere = await club.slash(club.bob, "help")

    finished = club.sql("SELECT id FROM tables WHERE status = 'finished' AND game = 'highlow'")
    replay = await club.slash(club.bob, "replay", table=finished[0].id)
    await club.press(club.bob, replay, "Review")
    assert "Bob's chance to win" in club.read(replay)

    running = [club.table(code) for (code,) in club.sql("SELECT id FROM tables WHERE status = 'running'")]
    assert {"highlow", "niuniu", "deal", "doudizhu", "klondike"} <= {table.game_name for table in running}
    for table in running:
        assert (
            verify(club.query(lambda connection, table=table: transcript_of(connection, table)))
            == table.state
        )
        seat, turn = min(table.turns.items())
        player, move = club.member_at(table, seat), GAMES[table.game_name].legal_moves(table.state, seat)[0]
        shown = await club.press_id(player, anywhere, f"fetch|{table.id}")
        await club.press_id(player, shown, f"move|{table.id}|{turn.decision}|{move}")
        assert club.table(table.id).moves == table.moves + 1
        *earlier, last = club.query(lambda connection, table=table: choosers_of(connection, table.id))
        assert last == "person"
        assert stored.stem != "format-0001" or earlier == ["unknown"] * table.moves


@pytest.mark.parametrize("stored", DUMPS[1:], ids=lambda path: path.name)
async def test_a_released_night_plays_to_its_end_and_the_club_keeps_its_lists(club, stored, tmp_path):
    await restart_on(club, stored, tmp_path)
    assert sorted(scores(club).values()) == [-1, 1]
    anywhere = await club.slash(club.alice, "help")
    await club.press_id(club.alice, anywhere, f"fetch|{night_of(club).table_id}")
    night = club.posts()[-1]
    await play_round(club, night)
    assert "Round 2 of 2" in club.read(night)
    assert sorted(scores(club).values()) in ([-2, 2], [0, 0])

    assert f"<@{club.admin.id}>" in text(await club.slash(club.admin, "admin bar"))
    files = club.files(await club.slash(club.admin, "admin export"))
    assert b"Bob" in files["club.csv"]
    assert b"Bob" in files["text-readers.csv"]
    assert b"Carol" in files["penalties-off.csv"]
