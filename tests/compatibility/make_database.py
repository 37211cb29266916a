"""Dump a database with a running table of each game: `python -m tests.compatibility.make_database FILE.sql`.

Add one for each stored format that is released, and never write an existing one again.
"""

import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import simcord

from tests.club import Club
from tests.highlow_play import call, play_round


async def make(target):
    with TemporaryDirectory() as folder:
        club = Club(f"sqlite:///{folder}/made.db")
        async with simcord.run(club.bot, settle_timeout=60) as env:
            await club.open(env)
            alice, bob, carol = club.alice, club.bob, club.carol
            await club.configure("Turn time", "90")
            await club.pick(club.admin, await club.slash(club.admin, "admin penalty pack"), "No pack")
            await club.slash(club.admin, "admin penalty add", text="Bow to {winner}")
            await play_round(club, alice, bob)

            await call(club, await club.start("highlow", alice, bob), right=True)
            table = await club.start("niuniu", alice, bob, mode="banker")
            await club.press(bob, await club.press(bob, table, "My hand"), "×2")
            await club.confirm(alice, await club.start("deal", alice, bob), "Turn the kitty")
            table = await club.start("doudizhu", alice, bob, carol)
            bidder = club.on_turn(table)
            await club.press(bidder, await club.press(bidder, table, "My hand"), "Bid 3")
            await club.press(carol, await club.slash(carol, "solitaire", deal=5), "Hint")
            await club.press(carol, await club.press(carol, await club.slash(carol, "daily"), "Play"), "Draw")
            dump = club.query(lambda connection: list(connection.connection.driver_connection.iterdump()))
            target.write_text("\n".join(dump) + "\n", "utf-8")
            await club.bot.close()


if __name__ == "__main__":
    asyncio.run(make(Path(sys.argv[1])))
