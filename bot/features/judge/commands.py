"""`/judge`."""

import discord
from discord.app_commands import Range, command, describe
from discord.app_commands import choices as offer

from bot.base.i18n import N_, Refusal
from bot.base.spreadsheets import MEGABYTE
from bot.features.games.niuniu.hands import RULES_CHOICE, RULES_NAMES
from bot.features.judge.screens import Report, paste_modal, report
from bot.features.judge.tally import seat_names
from bot.transport.options import choices, download
from bot.transport.request import Request
from bot.transport.router import Controls, answered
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
    text: str = "",
    names: Range[str, 1, 400] = "",
    rules: str = Rules.CLASSIC.value,
) -> None:
    seats = seat_names(names)
    if file and text:
        raise Refusal("Give me a file or text, not both.")
    if not (file or text):
        await request.ask(paste_modal(request.t, Rules(rules), seats))
        return
    data = await download(file, LARGEST_FILE) if file else _with_line_breaks(text).encode()
    await _show(request, await request.work_on_file(report, data, Rules(rules), seats, request.t.language))


@controls.handle("judge")
async def judge_pasted(request: Request, rules: Rules) -> None:
    [text], [names] = request.fields["text"], request.fields.get("names", [""])
    await _show(
        request, await request.think(report, text.encode(), rules, seat_names(names), request.t.language)
    )


async def _show(request: Request, found: Report) -> None:
    """Post the report, or show it privately if the record has no game, since only its sender can mend it."""
    await (request.post if found.has_games else request.tell)(found.screen)


def _with_line_breaks(text: str) -> str:
    """Discord turns the line breaks of a pasted option into spaces. Whole games between spaces get them back."""
    pieces = text.split()
    games = sum(len(piece) > 17 for piece in pieces)  # longer than any one hand
    return "\n".join(pieces) if "\n" not in text and games * 2 >= len(pieces) else text
