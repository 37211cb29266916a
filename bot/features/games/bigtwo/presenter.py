"""Big Two's words and command."""

from discord import app_commands
from discord.app_commands import choices as offer
from discord.app_commands import describe

from bot.base.i18n import N_, Translator
from bot.features.games.bigtwo.lesson import LESSON
from bot.features.games.climbing.presenting import (
    LEVEL_DESCRIPTION,
    climbing_presenter,
    examples,
)
from bot.features.games.opening import open_table
from bot.transport.options import choices
from bot.transport.request import Request
from bot.transport.router import answered
from bot.ui.as_round import AsRound
from bot.ui.parts import Picture
from bot.ui.presenter import LEVEL_NAMES
from games import bigtwo


def _rules(t: Translator) -> tuple[str, Picture]:
    text = t(
        "Be the first to play all 13 cards. The lowest card dealt starts.\n"
        "- Ranks rise 3 … K A 2, and within a rank ♦︎ ♣︎ ♥︎ ♠︎.\n"
        "- Play one card, a pair, three alike, or a poker hand of five.\n"
        "- Beat it with as many cards, or pass. When all others pass, play anything.\n"
        "Losers pay a point a card: double with 10 or more left, triple with 13."
    )
    return text, examples(t, bigtwo.RULES.identify, ("5H 6S 7D 8C 9D", "8D 8C 8S 4H 4S"))


def _plays(t: Translator) -> str:
    return t(
        "A single, a pair or three alike goes by its highest card. Hands of five rise like this:\n"
        "- Straight: five ranks in a row. The highest are 10 J Q K A, then 2 3 4 5 6, then A 2 3 4 5. No "
        "other holds a 2.\n"
        "- Flush: five of a suit, by its highest card.\n"
        "- Full house: three alike and a pair, by the three.\n"
        "- Four alike and any card, by the four.\n"
        "- Straight flush.\n"
        "The first play must include the lowest card dealt. If you pass, you may still play when the turn "
        "comes round again."
    )


PRESENTER = climbing_presenter(
    bigtwo.GAME,
    scoring=lambda context: context.t(
        "🧾 Losers pay a point a card: ×2 with 10 or more left, ×3 with all 13."
    ),
    title=N_("Big Two"),
    emoji="✌️",
    aliases=("big2", "锄大地", "鋤大地", "大老二"),
    pitch=lambda t, options: t(
        "Shed your 13 cards in singles, pairs and poker hands. Start alone, and three computers join you."
    ),
    rules=_rules,
    lessons=[LESSON],
    as_round=AsRound(4, lambda seats: 72 * seats - 58),
    further_rules={N_("Plays|in a climbing game"): _plays},
)


@app_commands.command(
    name="bigtwo", description=N_("Big Two: shed your cards in pairs and poker hands, for 2 to 4")
)
@describe(level=LEVEL_DESCRIPTION)
@offer(level=choices(LEVEL_NAMES))
@answered(public=True)
async def command(request: Request, level: str | None = None) -> None:
    await open_table(request, PRESENTER, level=level)
