"""`python -m tests.readme_pictures` plays the demo in Chromium, and saves the READMEs' pictures in docs/images.

The deals are random, so each run gives other pictures.
"""

import re
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from tempfile import gettempdir

import click
from PIL import Image
from playwright.sync_api import TimeoutError as TimedOut
from playwright.sync_api import expect

from bot.base.i18n import translator
from tests.browser import PATIENCE, demo_on_a_phone

IMAGES = Path(__file__).parents[1] / "docs" / "images"
MEMBERS, ROUNDS = 8, 3
SCALE = 2
GAP = 16 * SCALE
TALL_ENOUGH = 1600
CARD = re.compile("[♠♥♣♦]")


def photograph(phone, message):
    phone.wait_until_drawn()
    phone.page.mouse.move(0, 0)
    phone.page.wait_for_timeout(300)
    box = message.locator(".components-v2")
    box.evaluate("box => box.scrollIntoView({block: 'center'})")
    return Image.open(BytesIO(phone.page.screenshot(clip=box.bounding_box())))


def open_from_the_welcome(phone, control):
    """The message that the button brings."""
    phone.press(phone.buttons(control).first)
    return phone.reply


def start(phone, game, players):
    table = open_from_the_welcome(phone, f"new|{game}")
    expect(table).to_contain_text(f"{players}/", timeout=PATIENCE)
    phone.press(phone.buttons("start|", on=table))
    return table


def last_private_message(phone):
    return phone.messages.filter(has_text="Only you can see this").last


def high_low(phone, t):
    """A few seconds into the game."""
    table = start(phone, "highlow", MEMBERS)
    phone.page.wait_for_timeout(4000)
    return photograph(phone, table)


def dou_dizhu(phone, t):
    """The visitor's hand, at their first chance to play cards."""
    table = start(phone, "doudizhu", 3)
    phone.press(phone.buttons("hand|", on=table))
    hand = last_private_message(phone)
    while True:
        phone.buttons("move|", on=hand).first.wait_for(timeout=3 * PATIENCE)
        bids = hand.locator('button[data-custom-id*="|bid "]:enabled')
        if not bids.count() and phone.buttons("move|", on=hand).count() > 1:
            return photograph(phone, hand)
        phone.press((bids if bids.count() else phone.buttons("move|", on=hand)).last)


def solitaire(phone, t):
    board = open_from_the_welcome(phone, "solitaire|")
    for _ in range(12):
        cards = phone.buttons("move|", on=board).filter(has_text=CARD)
        phone.press(cards.first if cards.count() else phone.buttons("move|", on=board).first)
    return photograph(phone, board)


def night(phone, t):
    """Three photographs: the visitor's table, the standings before the final, and the finale."""
    message = open_from_the_welcome(phone, "night new")
    expect(message).to_contain_text(t("**Players: {count}**", count=MEMBERS).strip("*"), timeout=PATIENCE)
    phone.pick(message.get_by_role("combobox").nth(1), t.plural("{count} round", "{count} rounds", ROUNDS))
    phone.press(phone.buttons("night start|", on=message))
    panel, table, standings = last_private_message(phone), None, None
    while not phone.buttons("night again|", on=message).count():
        moves, onward = phone.buttons("move|", on=panel), phone.buttons("night next|", on=panel)
        if table is None and moves.count() > 2 and phone.buttons("type|", on=panel).count():
            table = photograph(phone, panel)
        if onward.count() and phone.buttons("night pause|", on=panel).count():
            standings = photograph(phone, panel)
        # A button may be redrawn away before the tap lands.
        with suppress(TimedOut):
            if tap := next((each for each in (onward, moves) if each.count()), None):
                tap.first.click(timeout=2000)
        phone.page.wait_for_timeout(700)
    return [table, standings, photograph(phone, panel)]


PICTURES = {
    "games.png": ("en", (high_low, dou_dizhu, solitaire)),
    "night.png": ("en", (night,)),
    "night-zh.png": ("zh-CN", (night,)),
}
"""Each picture's language, and the scenes that it shows side by side."""


def side_by_side(photographs):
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
        language, scenes = PICTURES[name]
        with demo_on_a_phone("--language", language, height=TALL_ENOUGH, scale=SCALE) as phone:
            try:
                taken = [scene(phone, translator(language)) for scene in scenes]
                photographs = [each for one in taken for each in (one if isinstance(one, list) else [one])]
            except Exception:
                phone.page.screenshot(path=Path(gettempdir(), "cardnight-stuck.png"))
                click.echo(f"The page as it was left is in {gettempdir()}/cardnight-stuck.png", err=True)
                raise
        side_by_side(photographs).save(folder / name, optimize=True)
        click.echo(folder / name)


if __name__ == "__main__":
    main()
