"""`/help`."""

from typing import Annotated

from discord.app_commands import choices as offer
from discord.app_commands import command, describe

from bot.base.i18n import N_, out_of_date
from bot.features.games.registry import PRESENTERS
from bot.features.help.screens import TOPICS, further_rules_screen, overview_screen, topic_screen
from bot.transport.options import choices
from bot.transport.request import Request
from bot.transport.router import Controls, answered

controls = Controls()


@command(name="help", description=N_("The games, their rules, and how everything works"))
@describe(topic=N_("A game or a subject"))
@offer(topic=choices(TOPICS))
@answered()
async def help_command(request: Request, topic: str = "") -> None:
    await show_help(request, topic)


@controls.handle("help")
async def show_help(request: Request, topic: str) -> None:
    t = request.t
    shown = (
        topic_screen(t, topic) if topic in TOPICS else overview_screen(t, request.settings.support_contact)
    )
    await request.show(shown, topic="help")


@controls.handle("how to play")
async def show_help_apart(request: Request, topic: Annotated[str, TOPICS]) -> None:
    """In a message of its own, for a button on a panel that must stay as it is."""
    await request.tell(topic_screen(request.t, topic), topic="help")


@controls.handle("choose help")
async def choose_topic(request: Request, menu: str) -> None:
    await show_help(request, request.value)


@controls.handle("further rules")
async def show_further_rules(request: Request, game: Annotated[str, PRESENTERS], page: int) -> None:
    if page not in range(len(PRESENTERS[game].further_rules)):
        raise out_of_date()
    await request.show(further_rules_screen(request.t, game, page))
