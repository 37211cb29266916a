"""`python -m tests.readme_pictures` saves the READMEs' pictures in docs/images.

The demo's members play in simulated time, and Chromium photographs their messages at a phone's width.
The deals are random, so each run gives other pictures.
"""

import asyncio
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from PIL import Image

from bot.app import create_bot
from bot.base.i18n import translator
from bot.demo import shims
from bot.demo.members import Member, look_round
from bot.demo.world import locale_of, set_up
from bot.settings import Settings
from tests.phone import Shot, as_sent, measure

IMAGES = Path(__file__).parents[1] / "docs" / "images"
SCALE = 2
GAP = 16 * SCALE
NOW = 1_800_000_000
"""Every photograph's countdown is moved to this moment."""


class Demo:
    def __init__(self, env, bot, server):
        self.env, self.bot, self.server = env, bot, server
        self.visitor, self.members = server.members[0], [Member(actor) for actor in server.members]

    def controls(self, prefix, *, private=True):
        """The visitor's own, or else the public ones, whose ids start so."""
        viewer = self.visitor.id if private else None
        return [
            each
            for each in shims.controls(self.env)
            if each.only_for == viewer and each.id.startswith(prefix)
        ]

    async def command(self, name, **options):
        await self.visitor.slash(self.server.channels[0], name, **options)

    async def play_until(self, find):
        """Everyone plays, the visitor too, until `find` gives some controls. Their message is the shot."""
        for _ in range(2000):
            if found := find():
                return Shot(
                    "", as_sent(self.env, found[0].message, later_by=NOW - self.env.now().timestamp())
                )
            await self.env.advance_time(2)
            moment = await look_round(self.env, self.bot.transactions, self.server.id, ())
            for member in self.members:
                await member.act(moment)
                if find():
                    break
        raise click.ClickException("The members played on, and the scene never came.")

    def plays_on_offer(self):
        """In a climbing game, once the visitor has some choice of cards to play."""
        plays = [each for each in self.controls("move|") if "bid" not in each.id]
        return len(plays) > 3 and self.controls("type|")


async def games(demo):
    await demo.command("highlow")
    calls = partial(demo.controls, "move|", private=False)
    high_low = await demo.play_until(lambda: [each for each in calls() if int(each.id.split("|")[2]) > 2])
    await demo.command("doudizhu")
    dou_dizhu = await demo.play_until(demo.plays_on_offer)
    await demo.command("solitaire", deal=2)
    board = partial(demo.controls, "resign|")
    await demo.play_until(board)
    for _ in range(12):
        keys = [each for each in demo.controls("move|") if each.message is board()[0].message]
        await shims.use(demo.visitor, next((each for each in keys if ">" in each.id), keys[0]), None)
    return [high_low, dou_dizhu, await demo.play_until(board)]


async def night(demo):
    """The visitor's table, the standings between two rounds, and the finale."""
    await demo.command("night", rounds=3)
    table = await demo.play_until(demo.plays_on_offer)
    standings = await demo.play_until(lambda: demo.controls("night next|"))
    return [table, standings, await demo.play_until(lambda: demo.controls("night again|"))]


PICTURES = {"games.png": ("en", 4, games), "night.png": ("en", 8, night), "night-zh.png": ("zh-CN", 8, night)}
"""Each picture's language, its number of members, and what they play."""


async def take(language, size, play):
    with TemporaryDirectory() as folder:
        bot = create_bot(Settings.model_construct(database_url=f"sqlite:///{folder}/demo.db"))
        async with shims.simulate(bot) as env:
            shims.speak(env, locale_of(language), {})
            shots = await play(Demo(env, bot, await set_up(env, translator(language), size)))
        await measure(shots, now=NOW, folder=folder, scale=SCALE, locale=locale_of(language))
        return side_by_side(Path(folder))


def side_by_side(folder):
    photographs = [Image.open(file) for file in sorted(folder.glob("*.png"))]
    width, height = sum(each.width + GAP for each in photographs), max(each.height for each in photographs)
    sheet, x = Image.new("RGB", (width + GAP, height + 2 * GAP), "#313338"), GAP
    for each in photographs:
        sheet.paste(each, (x, GAP))
        x += each.width + GAP
    return sheet


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(list(PICTURES)))
@click.option("--folder", type=click.Path(file_okay=False, exists=True, path_type=Path), default=IMAGES)
def main(names, folder):
    """Make the named pictures, or all of them."""
    for name in names or PICTURES:
        asyncio.run(take(*PICTURES[name])).save(folder / name, optimize=True)
        click.echo(folder / name)


if __name__ == "__main__":
    main()
