import re
from datetime import UTC, datetime

import pytest

from bot.base.clock import HOUR, Period, period_start
from db import results, servers
from tests.highlow_play import play_round
from tests.messages import alt_text, buttons, text

pytestmark = pytest.mark.both_engines


def record(club, user_id, name, won, played):
    def write(connection):
        servers.remember_name(connection, club.guild.id, user_id, name)
        for n in range(played):
            now = club.env.now().timestamp()
            result = results.Result(
                club.guild.id,
                f"{user_id}-{n}",
                user_id,
                "highlow",
                True,
                now,
                int(n < won),
                int(n >= won),
                1,
                1,
                1,
            )
            results.add(connection, result)

    club.query(write)


async def board(club, member=None, **options):
    return text(await club.slash(member or club.admin, "leaderboard", **options))


async def test_no_name_pings_or_breaks_the_board(club):
    loud, odd = club.members("@everyone <@1>", "_a_`b`*c*")
    await play_round(club, odd, loud)
    shown = await board(club)
    assert "🥇 @\u200beveryone \\<@1\\> ·" in shown
    assert "`2` \\_a\\_\\`b\\`\\*c\\* ·" in shown
    assert not any(post._message.mention_everyone or post._message.mention_user_ids for post in club.posts())


async def test_someone_who_left_keeps_their_last_name_and_after_a_tie_for_first_comes_third(club):
    await play_round(club, club.alice, club.bob, club.carol)
    club.guild.remove_member(club.bob)
    assert re.findall("([🥇🥈🥉]|`\\d`) (\\w+)", await board(club)) == [
        ("🥇", "Bob"),
        ("🥇", "Carol"),
        ("`3`", "Alice"),
    ]


async def test_nothing_crosses_servers(club):
    table = await play_round(club, club.alice, club.bob)
    [(debt_id,)] = club.sql("SELECT id FROM debts")
    elsewhere = club.env.create_guild("Other")
    channel, bob = elsewhere.create_text_channel("cards"), elsewhere.add_member(club.bob.user)
    leaderboard = await club.slash(bob, "leaderboard", channel)
    assert "Nobody is on this board" in text(leaderboard)
    assert "No games yet" in text(await club.slash(bob, "stats", channel))
    assert "Nothing is owed" in text(await club.slash(bob, "penalties", channel))
    for custom_id in (f"witness|{debt_id}|1", f"mercy|{club.table(table).id}"):
        assert "already settled" in text(await club.press_id(bob, leaderboard, custom_id))
    assert club.sql("SELECT status FROM debts") == [("owed",)]


async def test_periods_turn_over_at_midnight_in_the_servers_zone(club):
    form = await club.press(club.admin, await club.slash(club.admin, "admin settings"), "Time zone")
    await club.admin.submit_modal(form, {"zone": "Los Angeles"})  # where it is 16:00 on 31 December
    await play_round(club, club.alice, club.bob)
    await club.wait(8 * HOUR - 60)
    assert "Bob" in await board(club, period="month")
    await club.wait(120)
    assert ["Bob" in await board(club, period=period) for period in ("today", "month", "week")] == [
        False,
        False,
        True,
    ]


def test_a_week_starts_on_monday_even_across_a_change_of_clocks():
    sunday_night = datetime(2026, 3, 29, 22, tzinfo=UTC).timestamp()
    assert (
        period_start(Period.WEEK, sunday_night, "Europe/London")
        == datetime(2026, 3, 23, tzinfo=UTC).timestamp()
    )


async def test_few_games_rank_low_by_win_rate(club):
    record(club, 1, "Lucky", won=1, played=1)
    record(club, 2, "Steady", won=12, played=20)
    assert "🥇 Steady · **60%** · 20 games\n🥈 Lucky · **100%**" in await board(club, by="win rate")


async def test_a_long_board_is_paged_and_always_shows_your_own_row(club):
    for n in range(1, 13):
        record(club, n, f"P{n}", won=n, played=12)
    record(club, club.alice.id, "Alice", won=0, played=1)
    shown = await club.slash(club.alice, "leaderboard")
    assert "`10` P3 · **3** wins · 12 games\n⋯\n`13` **Alice**" in text(shown)
    await club.press(club.alice, shown, "›")
    assert "`11` P2" in club.read(shown)

    bobs = await club.pick(club.bob, shown, "Ranked by", "penalties")
    assert bobs.ephemeral
    assert "Hall of shame" in text(bobs)
    assert "`11` P2" in club.read(shown)


async def test_going_from_solitaire_to_a_game_between_people_shows_that_games_board(club):
    await play_round(club, club.alice, club.bob)
    shown = await club.slash(club.alice, "leaderboard", game="klondike")
    assert buttons(shown) == []
    await club.pick(club.alice, shown, "Game", "highlow")
    assert "Most wins" in club.read(shown)
    assert "🥇 Bob" in club.read(shown)
    await club.pick(club.alice, shown, "Ranked by", "win rate")
    assert "Best win rate" in club.read(shown)


async def test_points_belong_to_one_game_and_streaks_and_penalties_have_boards(club):
    for _ in range(2):
        await play_round(club, club.alice, club.bob)
    assert "Choose a `game`" in await board(club, by="points")
    assert "🥇 Bob · **+2**" in await board(club, by="points", game="highlow")
    assert "🥇 Bob · **2**" in await board(club, by="best streak")
    assert "🥇 Alice · **2** penalties" in await board(club, by="penalties")


async def test_a_new_season_crowns_the_champion_and_deletes_nothing(club):
    await play_round(club, club.alice, club.bob)
    question = await club.slash(club.admin, "admin season")
    second_question = await club.slash(club.admin, "admin season")
    await club.press(club.admin, question, "Start")
    assert "**Bob**\nChampion of season 1" in text(club.posts()[-1])
    await club.press(club.admin, second_question, "Start")
    assert "already ended" in club.read(second_question)
    assert buttons(club.now(question)) == buttons(club.now(second_question)) == []
    assert "Nobody is on this board" in await board(club, period="season")
    await club.wait(1)
    await play_round(club, club.bob, club.carol)
    assert "Alice" not in await board(club, period="season")
    assert "Alice" in await board(club)


async def test_stats_show_the_record_nemesis_penalties_luck_and_a_chart(club):
    for _ in range(2):
        await play_round(club, club.alice, club.bob)
    await play_round(club, club.carol, club.alice)
    stats = await club.slash(club.bob, "stats", member=club.alice)
    [(expected,)] = club.sql(f"SELECT sum(chance) FROM risks WHERE user_id = {club.alice.id}")
    for line in (
        "won 1 of 3",
        "**1** now",
        "Toughest rival: **Bob**, who won 2 times",
        "**0** done, **2** owed",
    ):
        assert line in text(stats)
    assert alt_text(stats) == ["Last 3 games: 1 won, 2 lost"]
    assert "3 played, 1 won, 2 lost" in text(await club.press(club.carol, stats, "Every game"))
    luck = await club.press(club.carol, stats, "Luck")
    assert f"Risks that paid off: 1. With average luck: {expected:.1f}." in text(luck)
    assert len(alt_text(luck)) == 1


async def test_a_flood_of_boards_is_turned_away_in_its_own_server_alone(club, monkeypatch):
    monkeypatch.setattr("bot.engine.pacing.MOST_WAITING", 1)
    elsewhere = club.env.create_guild("Other")
    channel, stranger = elsewhere.create_text_channel("cards"), elsewhere.add_member(club.admin.user)
    async with club.all_at_once():
        flood = [await club.slash(member, "leaderboard") for member in club.members(*"ABCDEFGHIJKL")]
        other = await club.slash(stranger, "leaderboard", channel)
    assert {"busy" in text(answer) for answer in flood} == {True, False}
    assert "Most wins" in text(other)


async def test_many_tables_settling_at_once_never_see_a_locked_database(club):
    pairs = [club.members(f"A{n}", f"B{n}") for n in range(12)]
    tables = [await club.start("niuniu", *pair) for pair in pairs]
    async with club.all_at_once():
        for pair, table in zip(pairs, tables, strict=True):
            for player in pair:
                await club.press(player, table, "Reveal")
                await club.slash(player, "leaderboard")
    assert all("wins!" in club.read(table) for table in tables)
    assert club.sql("SELECT count(*) FROM results UNION ALL SELECT count(*) FROM debts") == [(24,), (12,)]
