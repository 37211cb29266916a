"""Dou Dizhu's help and command."""

from discord import app_commands
from discord.app_commands import choices as offer
from discord.app_commands import describe

from bot.base.i18n import N_, Translator
from bot.base.markup import lines, percent, small
from bot.features.games.climbing import panel, table
from bot.features.games.climbing.presenting import LEVEL_DESCRIPTION, examples
from bot.features.games.doudizhu.lesson import LESSON
from bot.features.games.doudizhu.situation import move_name, situation
from bot.features.games.opening import open_table
from bot.transport.options import choices
from bot.transport.request import Request
from bot.transport.router import answered
from bot.ui.as_round import AsRound
from bot.ui.parts import Picture
from bot.ui.presenter import LEVEL_NAMES, Default, GamePresenter, Parts, ScreenContext
from games import doudizhu
from games.doudizhu import Options, Rules, View
from games.doudizhu.plays import play_of
from games.doudizhu.ranks import ranks_of
from games.doudizhu.state import HAND_SIZE, KITTY_SIZE
from games.game import Level

RULES_NAMES = {Rules.CLASSIC: N_("classic"), Rules.HAPPY: N_("happy|Dou Dizhu rules")}


def _rules(t: Translator) -> tuple[str, Picture]:
    text = t(
        "The highest bidder is the **landlord**, takes three more cards, and plays against two "
        "**peasants**. The first empty hand wins for its side.\n"
        "- Ranks rise 3 … K A 2, then the jokers.\n"
        "- The landlord starts with any play.\n"
        "- Beat it with a higher one of the same kind, or pass. After two passes, play anything.\n"
        "- A **bomb** (four alike) beats other kinds. Both jokers beat everything."
    )
    return text, examples(t, lambda cards: play_of(ranks_of(cards)), ("9S 9H 9C 4D", "QS QH QC QD", "BJ RJ"))


def _plays(t: Translator) -> str:
    return t(
        "- One card, or a pair.\n"
        "- Three alike: alone, or carrying one card or a pair.\n"
        "- A straight: five or more ranks in a row.\n"
        "- Three or more pairs in a row.\n"
        "- A plane: two or more threes in a row. Each may carry a card, or each a pair.\n"
        "- Four alike, carrying two cards or two pairs. This is no bomb.\n"
        "- A bomb: four alike, alone.\n"
        "- The rocket: both jokers.\n"
        "Rows run from 3 to A, and are beaten only by a row as long. Carried cards do not count, and nor do"
        " suits."
    )


def _scoring(t: Translator) -> str:
    return t(
        "Each peasant wins or loses the stake in points, and the landlord twice that. The stake is the bid:"
        " 1, 2 or 3. It doubles:\n"
        "- for each bomb, and for the rocket\n"
        "- if the peasants never played a card\n"
        "- if the landlord played only once"
    )


def _happy_rules(t: Translator) -> str:
    return t(
        "There are no bids.\n"
        "- One player calls landlord, for a stake of 1.\n"
        "- Each who has not declined may rob that role once, and the caller may rob it back. Each rob "
        "doubles the stake.\n"
        "- Then all three choose in secret whether to double. A peasant's double counts for that peasant, "
        "and the landlord's counts for both."
    )


def _more(context: ScreenContext[View]) -> Parts:
    """The network's estimate is too slow for the panel. Where odds are hidden, it is told only between moves."""
    t, view = context.t, context.view
    chance = doudizhu.estimate(view) if context.shows_odds or view.seat not in view.pending else None
    told = "" if chance is None else t("Chance to win: about {chance} (an estimate)", chance=percent(chance))
    return *table.more(context, situation(context), told), small(t("👑 landlord against 🌾 peasants"))


def _pitch(t: Translator, options: Options) -> str:
    return lines(
        t("One landlord against two peasants. Computers take any empty seats at the start."),
        t("Call or rob to be the landlord, then double if you dare.") if options.rules is Rules.HAPPY else "",
    )


PRESENTER: GamePresenter[Options, View] = GamePresenter(
    game=doudizhu.GAME,
    title=N_("Dou Dizhu"),
    emoji="👑",
    command="doudizhu",
    aliases=("ddz", "斗地主", "鬥地主"),
    variant=lambda t, options: "" if options.rules is Rules.CLASSIC else t(RULES_NAMES[options.rules]),
    pitch=_pitch,
    rules=_rules,
    lessons=[LESSON],
    further_rules={
        N_("Plays|in a climbing game"): _plays,
        N_("Scoring"): _scoring,
        N_("Happy rules"): _happy_rules,
    },
    move_name=move_name,
    public=lambda context: table.public(context, situation(context)),
    panel=lambda context: panel.panel(context, situation(context), HAND_SIZE + KITTY_SIZE),
    more=_more,
    as_round=AsRound(3, lambda seats: 195),
    modal=panel.modal_with_jokers,
    defaults={"level": Default(Level.NORMAL, LEVEL_NAMES), "rules": Default(Rules.CLASSIC, RULES_NAMES)},
)


@app_commands.command(
    name="doudizhu", description=N_("Dou Dizhu: a landlord against two peasants. Computers take empty seats")
)
@describe(
    level=LEVEL_DESCRIPTION,
    rules=N_("Happy has calling, robbing and doubling in place of bids"),
)
@offer(level=choices(LEVEL_NAMES), rules=choices(RULES_NAMES))
@answered(public=True)
async def command(request: Request, level: str | None = None, rules: str | None = None) -> None:
    await open_table(request, PRESENTER, level=level, rules=rules)
