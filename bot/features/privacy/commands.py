"""`/forgetme`."""

from discord.app_commands import command

from bot.base.i18n import N_
from bot.engine.erasure import erase_member
from bot.engine.transaction import Transaction
from bot.transport.request import Request
from bot.transport.router import Controls, answered
from bot.ui.parts import Button, Colour, Style, action, row, screen
from db.member_sets import OPTED_OUT

TIMER = "erase member"

controls = Controls()


@command(description=N_("Erase everything that I store about you in this server"))
@answered()
async def forgetme(request: Request) -> None:
    t = request.t
    warning = t(
        "This erases your name, results, streaks and penalties in this server, and you leave your running games. "
        "It cannot be undone, and gives no second try at today's race or puzzle."
    )
    has_opted_out = await request.read(
        lambda tx: OPTED_OUT.has(tx.connection, tx.guild_id, request.person.id)
    )
    caution = t(
        "⚠️ It also erases that you turned penalties off. They are on again until you turn them off in `/penalties`."
    )
    buttons = (
        Button(t("Erase my data"), action("forget"), Style.DANGER),
        Button(t("Cancel"), action("dismiss")),
    )
    await request.tell(
        screen(warning, caution if has_opted_out else None, row(*buttons), colour=Colour.OWING)
    )


@controls.handle("forget")
async def forget(request: Request) -> None:
    def begin(tx: Transaction) -> bool:
        if has_more := erase_member(tx, request.person.id):
            tx.start_job(TIMER, str(request.person.id))
        return has_more

    if await request.write(begin):
        answer = request.t(
            "I am erasing your data in this server. With a long history that can take a few minutes, "
            "and a game that you join meanwhile is erased too."
        )
    else:
        answer = request.t("Your data in this server is erased.")
    await request.show(screen(answer, colour=None))


def go_on_erasing(tx: Transaction, subject: str) -> bool:
    return erase_member(tx, int(subject))
