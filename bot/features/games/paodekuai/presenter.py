"""Pao De Kuai's words and command."""

from discord import app_commands
from discord.app_commands import choices as offer
from discord.app_commands import describe

from bot.base.i18n import N_, Translator
from bot.features.games.climbing.presenting import (
    LEVEL_DEFAULT,
    LEVEL_DESCRIPTION,
    climbing_presenter,
    examples,
)
from bot.features.games.opening import open_table
from bot.features.games.paodekuai.lesson import LESSON
from bot.transport.options import choices
from bot.transport.request import Request
from bot.transport.router import answered
from bot.ui.as_round import AsRound
from bot.ui.parts import Picture
from bot.ui.presenter import LEVEL_NAMES, Default, ScreenContext
from games import paodekuai
from games.climbing import View

MUST_BEAT_NAMES = {"true": N_("must beat if able"), "false": N_("free to pass")}


def _rules(t: Translator) -> tuple[str, Picture]:
    text = t(
        "Be the first to play all 16 cards. The lowest card dealt starts, with any play.\n"
        "- Ranks rise 3 … K A 2.\n"
        "- If you can beat it with the same kind of play, you must. When all others pass, play anything.\n"
        "- A **bomb** (four alike) beats other kinds.\n"
        "- When the next player has one card, a single must be your highest."
    )
    return text, examples(t, paodekuai.RULES.identify, ("9S 9H 9C 4D 6S", "5H 5S 6D 6C", "QS QH QC QD"))


def _plays(t: Translator) -> str:
    return t(
        "- One card, or a pair.\n"
        "- A straight: five or more ranks in a row.\n"
        "- Two or more pairs in a row.\n"
        "- Three alike, carrying any two cards.\n"
        "- A plane: threes in a row, each carrying any two. As your last play, a three or a plane may carry"
        " fewer.\n"
        "- A bomb: four alike, alone.\n"
        "Rows run from 3 to A, and are beaten only by a row as long. Carried cards do not count, and nor do"
        " suits. The deck has one 2, three aces and no jokers."
    )


def _scoring(t: Translator) -> str:
    return t(
        "- Each loser pays the winner a point a card.\n"
        "- One card left costs nothing. All 16 cost double.\n"
        "- A bomb that nobody beats takes 10 points from each other player."
    )


def _points_explained(context: ScreenContext[View]) -> str:
    t, bombers = context.t, paodekuai.unbeaten_bombs(context.view)
    cards = t("🧾 Losers pay a point a card: nothing for one card, ×2 for all 16.")
    bombs = t(
        "💣 Each unbeaten bomb takes {points} from each player: {names}.",
        points=paodekuai.BOMB_POINTS,
        names=t.join(map(context.brief, bombers)),
    )
    return f"{cards} {bombs}" if bombers else cards


PRESENTER = climbing_presenter(
    paodekuai.GAME,
    scoring=_points_explained,
    title=N_("Pao De Kuai"),
    emoji="🏃",
    aliases=("pdk", "跑得快", "跑的快"),
    variant=lambda t, options: "" if options.must_beat else t(MUST_BEAT_NAMES["false"]),
    pitch=lambda t, options: t("A quick race to shed 16 cards. Start alone, and two computers join you."),
    rules=_rules,
    lessons=[LESSON],
    as_round=AsRound(3, lambda seats: 37 * seats),
    further_rules={N_("Plays|in a climbing game"): _plays, N_("Scoring"): _scoring},
    defaults=LEVEL_DEFAULT | {"must_beat": Default("true", MUST_BEAT_NAMES)},
)


@app_commands.command(
    name="paodekuai", description=N_("Pao De Kuai: a quick race to shed 16 cards, for 2 or 3")
)
@describe(level=LEVEL_DESCRIPTION, must_beat=N_("Whether a player who can beat the last play must"))
@offer(level=choices(LEVEL_NAMES), must_beat=choices(MUST_BEAT_NAMES))
@answered(public=True)
async def command(request: Request, level: str | None = None, must_beat: str | None = None) -> None:
    await open_table(request, PRESENTER, level=level, must_beat=must_beat)
