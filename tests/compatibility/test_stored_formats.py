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


def with_the_clubs_ids(dump, club):
    """The simulator numbers a server, its channel and its members after the commands, which grow in number."""
    shift = club.guild.id - int(re.search(r'INTO "servers" VALUES\((\d+)', dump)[1])
    parts = (club.guild, club.channel, club.admin, club.alice, club.bob, club.carol)
    new_ids = {str(part.id - shift): str(part.id) for part in parts}
    return re.sub(r"\b\d{19}\b", lambda found: new_ids.get(found[0], found[0]), dump)


@pytest.mark.parametrize("stored", sorted(Path(__file__).parent.glob("*.sql")), ids=lambda path: path.name)
async def test_a_released_database_opens_whole_and_its_games_play_on(club, stored, tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript(with_the_clubs_ids(stored.read_text("utf-8"), club))
    await club.restart(after=600, database_url=f"sqlite:///{tmp_path / 'old.db'}")
    assert "**Alice**: Bow to Bob" in text(await club.slash(club.bob, "penalties"))
    assert "**Bob** · **1** win" in text(await club.slash(club.bob, "leaderboard"))
    anywhere = await club.slash(club.bob, "help")

    finished = club.sql("SELECT id FROM tables WHERE status = 'finished' AND game = 'highlow'")
    replay = await club.slash(club.bob, "replay", table=finished[0].id)
    await club.press(club.bob, replay, "Review")
    assert "The chance to win for Bob" in club.read(replay)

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
