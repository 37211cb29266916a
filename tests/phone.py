"""Measuring screens as a phone shows them, many at a time, in SimCord's preview and one Chromium."""

import json
import re
from contextlib import AsyncExitStack
from dataclasses import dataclass
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path

import discord
import simcord
from PIL import Image, ImageDraw
from playwright.async_api import async_playwright, expect

from bot.demo import shims
from bot.transport import layout
from bot.ui.parts import Download, Screen
from tests.browser import CHROMIUM, PHONE
from tests.messages import components

USUAL = r"(move|choose|hand|advise|type|join|start|rematch|night start|night next)\|"
"""The ids of the controls that count as the usual move, unless a shot names others."""

_BATCH = 48  # The preview shows 50 messages at most.
_SHEET_COLUMNS = 5
_MEASURE = """messages => messages.map(([id, keys]) => {
    const message = document.querySelector(`article[data-message-id="${id}"]`);
    const boxes = selector => [...message.querySelectorAll(selector)].map(each => each.getBoundingClientRect());
    const whole = message.querySelector(".components-v2").getBoundingClientRect();
    const pictures = [...message.querySelectorAll("img.gallery-image")].filter(each => each.naturalHeight);
    const controls = keys.map(key => boxes(`[data-control-key="${key}"]`)[0]);
    const first = pictures[0]?.getBoundingClientRect();
    const seen = [first ?? {top: whole.top, bottom: controls.length ? whole.top : whole.bottom}, ...controls];
    const span = Math.max(...seen.map(box => box.bottom)) - Math.min(...seen.map(box => box.top));
    const places = controls.map(box => [Math.round(box.left - whole.left), Math.round(whole.bottom - box.top)]);
    return [Math.ceil(whole.height), Math.ceil(span), pictures.length, places];
})"""


@dataclass(frozen=True)
class Shot:
    name: str
    shown: Screen | layout.Payload
    usual: str = USUAL
    """A pattern that matches the start of the id of each control of the usual move."""


@dataclass(frozen=True)
class Measure:
    name: str
    height: int
    """Of the whole message, without its author's line."""
    span: int
    """From the top of the first picture, or of a message with none, to the bottom of the usual move's controls."""
    room: int
    """The height of the chat, between the channel's heading and the box to type in."""
    places: tuple[tuple[int, int], ...]
    """How far each of the usual move's controls is from the message's left and bottom edges."""

    @property
    def fits(self):
        return self.span <= self.room

    def __str__(self):
        return f"{self.name}: span {self.span}/{self.room}, height {self.height}{'' if self.fits else ' TOO TALL'}"


def as_sent(env, message, later_by=0):
    """A message as the simulator holds it, for a `Shot`. Its countdowns can be moved by some seconds."""
    text = re.sub(r"(?<=<t:)\d+", lambda at: str(int(at[0]) + int(later_by)), json.dumps(message.components))
    tree, files = json.loads(text), {file["url"]: file["filename"] for file in message.attachments}
    for gallery in layout.galleries(tree):
        for item in gallery["items"]:
            item["media"] = {"url": f"attachment://{files[item['media']['url']]}"}
    uploads = [Download(name, env.backend.cdn.get(url)) for url, name in files.items()]
    return layout.Payload({"components": tree, "flags": message.flags}, uploads)


async def measure(shots, *, club=None, now=None, folder=None, sheet=None, scale=1, locale="en-US"):
    """Measure each `Shot`. Pass the `club` if one is open, and as `now` the moment from which countdowns count.

    `folder` gets a screenshot of each. `sheet` names one picture of them all, captioned with their measures.
    """
    shims.show_pictures_quickly()
    shots, measures, pictures = list(shots), [], []
    async with AsyncExitStack() as stack:
        env = club.env if club else await stack.enter_async_context(_empty_world())
        guild = env.create_guild()
        channel, viewer = guild.create_text_channel("cards"), guild.add_member(env.create_user("Viewer"))
        moment = now and datetime.fromtimestamp(now, UTC)
        preview = env.preview(
            channel, viewers=[viewer], layout="channel", presentation_time=moment, locale=locale
        )
        await stack.enter_async_context(preview)
        driver = await stack.enter_async_context(async_playwright())
        browser = await stack.enter_async_context(await driver.chromium.launch(executable_path=CHROMIUM))
        page = await browser.new_page(viewport=PHONE, device_scale_factor=scale)
        await page.goto(preview.url)
        await _drawn(page, "[role=log]")
        for start in range(0, len(shots), _BATCH):
            batch = shots[start : start + _BATCH]
            env.backend.messages[channel.id].clear()
            messages = [shims.post(env, channel, _payload(shot.shown)) for shot in batch]
            await preview.refresh()
            await _drawn(page, f'article[data-message-id="{messages[-1].id}"]')
            measures += await _measure_batch(page, batch, messages)
            if folder or sheet:
                pictures += await _photograph(page, messages)
    if folder:
        Path(folder).mkdir(parents=True, exist_ok=True)  # noqa: ASYNC240
        for number, (each, picture) in enumerate(zip(measures, pictures, strict=True)):
            picture.save(Path(folder, f"{number:03}-{re.sub(r'[^a-zA-Z0-9]+', '-', each.name)}.png"))
    if sheet:
        _contact_sheet(measures, pictures).save(sheet)
    return measures


def _empty_world():
    return simcord.run(discord.Client(intents=discord.Intents.default()))


def _payload(shown):
    return layout.message(shown) if isinstance(shown, Screen) else shown


async def _measure_batch(page, shots, messages):
    def usual_controls(shot, message):
        parts = [part for part in components(message) if re.match(shot.usual, part.get("custom_id", ""))]
        return [f"message:{message.id}:component:{part['id']}" for part in parts]

    asked = [[str(m.id), usual_controls(shot, m)] for shot, m in zip(shots, messages, strict=True)]
    room = await page.get_by_role("log").evaluate("chat => chat.clientHeight")
    measures = []
    for shot, message, (height, span, loaded, places) in zip(
        shots, messages, await page.evaluate(_MEASURE, asked), strict=True
    ):
        sent = sum(len(part.get("items", ())) for part in components(message))
        assert loaded == sent, f"{shot.name}: a picture did not load"
        measures.append(Measure(shot.name, height, span, room, tuple(map(tuple, places))))
    return measures


async def _drawn(page, selector):
    await page.locator(f'#preview-app[aria-busy="false"] {selector}').wait_for(
        state="attached", timeout=120_000
    )


async def _photograph(page, messages):
    """The window is made tall for a moment, so that each message is seen whole."""
    pictures = []
    parts = [page.locator(f'article[data-message-id="{m.id}"] .components-v2') for m in messages]
    await _resize(page, int(max([(await part.bounding_box())["height"] for part in parts])) + PHONE["height"])
    for part in parts:
        await part.evaluate("part => part.scrollIntoView({block: 'center'})")
        pictures.append(Image.open(BytesIO(await page.screenshot(clip=await part.bounding_box()))))
    await _resize(page, PHONE["height"])
    return pictures


async def _resize(page, height):
    chat, growth = page.get_by_role("log"), height - page.viewport_size["height"]
    expected = await chat.evaluate("chat => chat.clientHeight") + growth
    await page.set_viewport_size(PHONE | {"height": height})
    await expect(chat).to_have_js_property("clientHeight", expected, timeout=60_000)
    await _drawn(page, "[role=log]")


def _contact_sheet(measures, pictures):
    caption, width = 36, max(picture.width for picture in pictures) + 16
    rows = [pictures[at : at + _SHEET_COLUMNS] for at in range(0, len(pictures), _SHEET_COLUMNS)]
    heights = [max(picture.height for picture in row) + caption + 12 for row in rows]
    sheet = Image.new("RGB", (width * len(rows[0]), sum(heights)), "#111")
    for number, (each, picture) in enumerate(zip(measures, pictures, strict=True)):
        row, column = divmod(number, _SHEET_COLUMNS)
        x, y = column * width + 8, sum(heights[:row])
        words = str(each).replace(": span", "\nspan")
        ImageDraw.Draw(sheet).text((x, y + 2), words, "white" if each.fits else "#ff6666", font_size=13)
        sheet.paste(picture, (x, y + caption))
    return sheet
