"""The messages that follow a table."""

from collections.abc import Sequence
from typing import Any

from bot.base.i18n import Translator, translator
from bot.engine.table import AnyTable
from bot.features.games.registry import PRESENTERS
from bot.features.tables.context import screen_context
from bot.features.tables.frame import heading, panel_frame, public_frame
from bot.ui.parts import Button, Colour, Screen, Style, action, row, screen
from bot.ui.presenter import Question


def public_screen(table: AnyTable, anonymous: bool = False) -> Screen:
    return public_frame(table, anonymous).screen()


def panel_screen(
    table: AnyTable, seat: int, t: Translator, findings: Any = None, notice: str | None = None
) -> Screen:
    return panel_frame(table, seat, t, findings, notice).screen()


def no_seat_screen(table: AnyTable, t: Translator, notice: str | None) -> Screen:
    return screen(t("That table has ended."), colour=None)


def lapsed_screen(table: AnyTable, t: Translator) -> Screen:
    text = t("Discord no longer lets me update this message. Press **My hand** to bring it back.")
    return screen(text, row(my_hand_button(t, table)), colour=Colour.OVER)


def my_hand_button(t: Translator, table: AnyTable) -> Button:
    return Button(t("My hand"), action("hand", table.id), Style.MAIN, "🃏")


def study(table: AnyTable, seat: int) -> Question | None:
    question_for = PRESENTERS[table.game_name].study
    return question_for(table.view(seat)) if question_for else None


def shared_screen(table: AnyTable) -> Screen:
    """A private game's win, for the channel."""
    t = translator(table.language)
    body = PRESENTERS[table.game_name].public(screen_context(table, None, t))
    return screen(heading(t, table), *body, colour=Colour.WON)


def nudge_screen(table: AnyTable, user_ids: Sequence[int]) -> Screen:
    t, players = translator(table.language), " ".join(f"<@{user}>" for user in user_ids)
    text = t("{players} it is your move: [go to the table]({link})", players=players, link=link_to(table))
    return Screen((text,), None, tuple(user_ids))


def moved_screen(table: AnyTable) -> Screen:
    return screen(
        translator(table.language)("This table has [moved]({link}).", link=link_to(table)), colour=None
    )


def link_to(table: AnyTable) -> str:
    return (
        f"https://discord.com/channels/{table.guild_id}/{table.channel_id}/{table.message_id or ''}".rstrip(
            "/"
        )
    )
