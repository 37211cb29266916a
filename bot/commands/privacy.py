"""`/forgetme`."""

from discord.app_commands import command

from bot.removal import erase_member
from bot.screens.parts import Button, Colour, Style, action, row, screen
from bot.wire.request import Request
from bot.wire.router import answered, control
from bot.words import N_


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


@control("forget")
async def forget(request: Request) -> None:
    await request.write(lambda tx: erase_member(tx, request.person))
    await request.show(screen(request.t("Your data in this server is erased."), colour=None))
