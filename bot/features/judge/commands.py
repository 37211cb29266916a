"""`/judge`."""

import discord
from discord.app_commands import Range, command, describe
from discord.app_commands import choices as offer

from bot.base.i18n import N_, Refusal
from bot.base.spreadsheets import MEGABYTE
from bot.features.games.niuniu.hands import RULES_CHOICE, RULES_NAMES
from bot.features.judge.screens import LONGEST_PASTE, Report, paste_modal, report
from bot.features.judge.tally import seat_names, with_line_ends
from bot.transport.options import choices, download
from bot.transport.request import Request
from bot.transport.router import Controls, answered
from bot.ui.parts import Download, screen
from games.errors import Unreadable
from games.niuniu import Rules

LARGEST_FILE = 2 * MEGABYTE

controls = Controls()


@command(description=N_("Count who won a record of Niu-Niu games"))
@describe(
    file=N_("A text file with one game a line, up to 2 MB"),
    text=N_("Or the games themselves, like H9S7CAC2D7;D9D5C6S5DA"),
    names=N_("Names of the seats, like Leon,Judy"),
    rules=RULES_CHOICE,
)
@offer(rules=choices(RULES_NAMES))
@answered(public=True)
async def judge(
    request: Request,
    file: discord.Attachment | None = None,
    text: Range[str, 1, LONGEST_PASTE] = "",
    names: Range[str, 1, 400] = "",
    rules: str = Rules.CLASSIC.value,
) -> None:
    seats = seat_names(names)
    if file and text:
        raise Refusal("Give me a file or text, not both.")
    if file:
        data = await download(file, LARGEST_FILE)
    elif record := with_line_ends(text):
        data = record.encode()
    else:
        await request.ask(paste_modal(request.t, Rules(rules), seats, text))
        return
    await _show(request, await request.work_on_file(report, data, Rules(rules), seats, request.t.language))


@controls.handle("judge")
async def judge_pasted(request: Request, rules: Rules) -> None:
    """A form cannot be reopened as it was, so wrong names give way to seat numbers, and the record is handed back."""
    [text], [names] = request.fields["text"], request.fields.get("names", [""])
    t, refusal = request.t, None
    try:
        seats = seat_names(names)
    except Unreadable as error:
        seats, refusal = [], f"⚠️ {t('I used seat numbers for the names.')} {t.explain(error)}"
    found = await request.think(report, text.encode(), rules, seats, t.language)
    await _show(request, found)
    if refusal or not found.has_games:
        await request.tell(
            screen(refusal, t("Here is what you pasted."), Download("record.txt", text.encode()))
        )


async def _show(request: Request, found: Report) -> None:
    """Post the report, or show it privately if the record has no game, since only its sender can mend it."""
    await (request.post if found.has_games else request.tell)(found.screen)
