"""President's words and command."""

from discord import app_commands
from discord.app_commands import choices as offer
from discord.app_commands import describe

from bot.base.i18n import N_, Translator
from bot.features.games.climbing.presenting import (
    LEVEL_DESCRIPTION,
    climbing_presenter,
    examples,
)
from bot.features.games.opening import open_table
from bot.features.games.president.lesson import LESSON
from bot.transport.options import choices
from bot.transport.request import Request
from bot.transport.router import answered
from bot.ui.as_round import AsRound
from bot.ui.parts import Picture
from bot.ui.presenter import LEVEL_NAMES
from games import president


def _rules(t: Translator) -> tuple[str, Picture]:
    text = t(
        "Get rid of your cards as early as you can. Ranks rise 3 … K A 2, and ♣︎3 starts.\n"
        "- Lead one to four cards of a rank.\n"
        "- Play as many of a higher rank, or pass. When all pass, lead anything.\n"
        "- The first out wins, and the one left loses. Every place scores.\n"
        "In a rematch, the loser gives their two best cards to the winner, takes any two back, and leads."
    )
    return text, examples(t, president.RULES.identify, ("5H 5S", "9D 9C", "KS KH", "2C 2D"))


PRESENTER = climbing_presenter(
    president.GAME,
    scoring=lambda context: context.t("🧾 +1 for each player who finished after you, −1 for each before."),
    title=N_("President"),
    emoji="🎩",
    aliases=("争上游", "爭上游", "大富豪"),
    pitch=lambda t, options: t(
        "The easiest to learn: play higher or pass, and do not be last. Start alone, and three computers join you."
    ),
    rules=_rules,
    lessons=[LESSON],
    as_round=AsRound(5, lambda seats: 85 * max(seats, 3) + 80),
)


@app_commands.command(
    name="president", description=N_("President: play higher or pass, and do not be last, for 3 to 8")
)
@describe(level=LEVEL_DESCRIPTION)
@offer(level=choices(LEVEL_NAMES))
@answered(public=True)
async def command(request: Request, level: str | None = None) -> None:
    await open_table(request, PRESENTER, level=level)
