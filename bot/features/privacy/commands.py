"""`/forgetme`."""

from discord.app_commands import command

from bot.base.i18n import N_
from bot.engine.erasure import erase_member
from bot.transport.request import Request
from bot.transport.router import Controls, answered
from bot.ui.parts import Button, Colour, Style, action, row, screen

controls = Controls()


@command(description=N_("Erase everything that I store about you in this server"))
@answered()
async def forgetme(request: Request) -> None:
    t = request.t
    warning = t(
        "This erases your name, results, streaks and penalties in this server, and you leave your running games. "
        "It cannot be undone, and gives no second try at today's race."
    )
    buttons = (
        Button(t("Erase my data"), action("forget"), Style.DANGER),
        Button(t("Cancel"), action("dismiss")),
    )
    await request.tell(screen(warning, row(*buttons), colour=Colour.OWING))


@controls.handle("forget")
async def forget(request: Request) -> None:
    await request.write(lambda tx: erase_member(tx, request.person))
    await request.show(screen(request.t("Your data in this server is erased."), colour=None))
