"""`/help`."""

from discord.app_commands import choices as offer
from discord.app_commands import command, describe

from bot.base.i18n import N_
from bot.features.help.screens import TOPICS, overview_screen, topic_screen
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
    await request.show(
        topic_screen(t, topic) if topic in TOPICS else overview_screen(t, request.settings.support_contact)
    )
