"""Dump a database with every game and a night running: `python -m tests.compatibility.make_database FILE.sql`.

Add one for each stored format that is released, and never write an existing one again.
"""

import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import simcord

from tests import night_play
from tests.club import Club
from tests.club_calendar import schedule_night
from tests.highlow_play import call, play_round

GUESTS = ("Dave", "Erin", "Frank")
"""They join the server straight after the club's own members, so that their ids can be worked out."""


async def add_the_climbing_games(club):
    alice, bob, carol = club.alice, club.bob, club.carol
    for command, players in (
        ("paodekuai", [alice, bob]),
        ("bigtwo", [bob]),
        ("president", [alice, bob, carol]),
    ):
        table = await club.start(command, *players)
        await night_play.make_a_move(club, table, club.table(table))
    await club.press(alice, await club.slash(alice, "puzzle"), "Play")


async def add_a_night(club, guests):
    """Of two tables, in its second round. The admin has predicted its winner."""
    night = await night_play.start_night(
        club, club.alice, club.bob, club.carol, *guests, games=("paodekuai",), rounds=3
    )
    await night_play.play_round(club, night)
    await club.pick(club.admin, await club.press(club.admin, night, "Predict"), "", "0")
    await club.press(club.alice, night, "Next round")
    await night_play.make_a_move(club, night, night_play.table_of(club))


async def add_modes_and_the_club(club):
    alice, bob, carol = club.alice, club.bob, club.carol
    await club.start("bluff", alice, bob, carol)
    await club.start("highlow", bob, carol, mode="together")
    await club.start("niuniu", bob, carol, mode="rotating", rules="gnau")
    await club.start("doudizhu", alice, bob, carol, rules="happy")

    await schedule_night(club)
    await club.press_id(bob, await club.slash(bob, "help"), "remind me")
    await club.press(carol, await club.slash(carol, "penalties"), "Turn my penalties off")
    board = await club.slash(bob, "solitaire", deal=1)
    await club.press(bob, await club.press(bob, board, "More"), "Show my cards as text")
    board = await club.slash(bob, "solitaire", deal=2)
    code = club.table(board).id
    await club.press(bob, board, "Draw")
    await club.confirm(bob, board, "Give up")
    await club.slash(bob, "replay", table=code)
    await club.slash(club.admin, "admin bar", member=club.admin)


async def make(target):
    with TemporaryDirectory() as folder:
        club = Club(f"sqlite:///{folder}/made.db")
        async with simcord.run(club.bot, settle_timeout=60) as env:
            await club.open(env)
            guests = club.members(*GUESTS)
            await club.restart(tables_per_member=20)
            alice, bob, carol = club.alice, club.bob, club.carol
            await club.configure("Turn time", "90")
            await club.pick(club.admin, await club.slash(club.admin, "admin penalty pack"), "No pack")
            await club.slash(club.admin, "admin penalty add", text="Bow to {winner}")
            await play_round(club, alice, bob)
            await add_a_night(club, guests)

            await call(club, await club.start("highlow", alice, bob), right=True)
            table = await club.start("niuniu", alice, bob, mode="banker")
            await club.press(bob, await club.press(bob, table, "My hand"), "×2")
            await club.confirm(alice, await club.start("deal", alice, bob), "Turn the kitty")
            table = await club.start("doudizhu", alice, bob, carol)
            bidder = club.on_turn(table)
            await club.press(bidder, await club.press(bidder, table, "My hand"), "Bid 3")
            await club.press(carol, await club.slash(carol, "solitaire", deal=5), "Hint")
            await club.press(carol, await club.press(carol, await club.slash(carol, "daily"), "Play"), "Draw")
            await add_the_climbing_games(club)
            await add_modes_and_the_club(club)
            dump = club.query(lambda connection: list(connection.connection.driver_connection.iterdump()))
            target.write_text("\n".join(dump) + "\n", "utf-8")
            await club.bot.close()


if __name__ == "__main__":
    asyncio.run(make(Path(sys.argv[1])))
