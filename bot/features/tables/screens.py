"""The messages that follow a table."""

from collections.abc import Sequence
from typing import Any

from bot.base.i18n import Translator, translator
from bot.engine.subjects import Owner, Subject
from bot.engine.table import AnyTable
from bot.features.games.registry import PRESENTERS
from bot.features.tables.context import screen_context
from bot.features.tables.frame import heading, panel_frame, public_frame, spectators_parts, watch_button
from bot.features.tables.results import public_ending
from bot.ui.parts import Button, Colour, Screen, Style, action, row, screen
from bot.ui.presenter import Calculation


def public_screen(table: AnyTable, anonymous: bool = False) -> Screen:
    return public_frame(table, anonymous).screen()


def panel_screen(
    table: AnyTable, seat: int, t: Translator, calculated: Any = None, notice: str | None = None
) -> Screen:
    return panel_frame(table, seat, t, calculated, notice).screen()


def own_public_screen(subject: Subject, anonymous: bool) -> Screen:
    return public_screen(subject.tables[0], anonymous)


def own_panel_screen(
    subject: Subject, user_id: int, t: Translator, calculated: Any, notice: str | None
) -> Screen:
    [table] = subject.tables
    seat = table.seat_of(user_id)
    if seat is None or table.state is None:
        return screen(t("That table has ended."), colour=None)
    return panel_screen(table, seat, t, calculated, notice)


def damaged_screen(subject: Subject, *unused: object) -> Screen:
    t = translator(subject.owner.language)
    return screen(
        t("That record was damaged, so it closed with no result and no penalty. Sorry."), colour=Colour.OVER
    )


def watch_screen(subject: Subject, user_id: int, watched: int, t: Translator, title: str = "") -> Screen:
    """One of the subject's tables as a spectator sees it, with the way to the others."""
    owner, table, count = subject.owner, subject.tables[watched], len(subject.tables)
    neighbours = sorted({(watched - 1) % count, (watched + 1) % count} - {watched})
    others = [
        Button(t("Table {number}", number=each + 1), action("watch", owner.id, each)) for each in neighbours
    ]
    return screen(
        title or heading(t, table),
        *spectators_parts(table, t),
        *public_ending(screen_context(table, None, t), table, 0, anonymous=True)[:1]
        if not table.is_open
        else (),
        row(*others, Button(t("Stop watching"), action("hand", owner.id)) if owner is not table else None),
        colour=Colour.INFORMING,
    )


def stopped_watching_screen(owner: Owner, watched: int, t: Translator) -> Screen:
    text = t("So many are watching that this view has stopped. Press **Watch** to bring it back.")
    return screen(text, row(watch_button(t, owner, watched)), colour=Colour.OVER)


def lapsed_screen(owner: Owner, t: Translator) -> Screen:
    text = t("Discord no longer lets me update this message. Press **My hand** to bring it back.")
    return screen(text, row(my_hand_button(t, owner)), colour=Colour.OVER)


def my_hand_button(t: Translator, owner: Owner) -> Button:
    return Button(t("My hand"), action("hand", owner.id), Style.MAIN, "🃏")


def calculation(table: AnyTable, seat: int, *, for_more: bool = False) -> Calculation | None:
    calculation_for = PRESENTERS[table.game_name].calculation
    return calculation_for(table.view(seat), for_more) if calculation_for else None


def shared_screen(table: AnyTable) -> Screen:
    """A private game's win, for the channel."""
    t = translator(table.language)
    body = PRESENTERS[table.game_name].public(screen_context(table, None, t))
    return screen(heading(t, table), *body, colour=Colour.WON)


def reminder_screen(owner: Owner, user_ids: Sequence[int]) -> Screen:
    t, players = translator(owner.language), " ".join(f"<@{user}>" for user in user_ids)
    text = t("{players} it is your move: [go to the table]({link})", players=players, link=link_to(owner))
    return Screen((text,), None, tuple(user_ids))


def moved_screen(owner: Owner) -> Screen:
    return screen(
        translator(owner.language)("This table has [moved]({link}).", link=link_to(owner)), colour=None
    )


def link_to(owner: Owner) -> str:
    return (
        f"https://discord.com/channels/{owner.guild_id}/{owner.channel_id}/{owner.message_id or ''}".rstrip(
            "/"
        )
    )
