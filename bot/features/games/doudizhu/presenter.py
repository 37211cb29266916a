"""Dou Dizhu's help and command."""

from discord import app_commands
from discord.app_commands import choices as offer
from discord.app_commands import describe

from bot.base.i18n import N_, Translator
from bot.base.markup import lines
from bot.features.games.doudizhu.moves import move_name
from bot.features.games.doudizhu.panel import more, panel, typing_modal
from bot.features.games.doudizhu.table import public
from bot.features.games.opening import open_table
from bot.transport.options import choices
from bot.transport.request import Request
from bot.transport.router import answered
from bot.ui.cards import Spread, card_names, spreads_scene
from bot.ui.parts import Picture
from bot.ui.presenter import LEVEL_NAMES, Default, GamePresenter
from games import doudizhu
from games.cards import parse_cards
from games.doudizhu import Options, Rules, View
from games.game import Level

RULES_NAMES = {Rules.CLASSIC: N_("classic"), Rules.HAPPY: N_("happy|Dou Dizhu rules")}


def _rules(t: Translator) -> tuple[str, Picture]:
    examples = [parse_cards(cards) for cards in ("9S 9H 9C 4D", "5H 6S 7D 8C 9D", "QS QH QC QD", "BJ RJ")]
    text = t(
        "Three players. The highest bidder is the **landlord**, takes three more cards, and plays against the two "
        "**peasants**. The first empty hand wins for its side.\n"
        "- Ranks run 3 4 … K A 2, small joker, big joker. Suits do not count.\n"
        "- Lead a single, a pair, three (alone, or with a single or a pair), a straight of five or more, three or "
        "more pairs in a row, a plane (threes in a row), or four with two.\n"
        "- Beat it with a higher play of the same kind, or pass. After two passes, lead anything.\n"
        "- A **bomb** (four alike) beats any other kind. The **rocket** (both jokers) beats everything.\n"
        "The stake is the bid, doubled for each bomb, the rocket and a spring (one side barely played).\n"
        "**Happy rules** replace the bidding. Someone **calls** landlord for a stake of 1. Each who has not "
        "declined may **rob** once, the caller last, and each rob doubles the stake. The last to call or rob is "
        "the landlord. Then all three choose at once whether to **double**: each peasant settles with the "
        "landlord alone, ×2 for their own double and ×2 for the landlord's.\n"
        "Examples: three with a single, a straight, a bomb and the rocket."
    )
    scene = spreads_scene([Spread("", (examples[0], examples[1])), Spread("", (examples[2], examples[3]))])
    facts = "; ".join(card_names(t, cards) for cards in examples)
    return text, Picture(scene, facts, facts)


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
    move_name=move_name,
    public=public,
    panel=panel,
    more=more,
    modal=typing_modal,
    defaults={"level": Default(Level.HARD, LEVEL_NAMES), "rules": Default(Rules.CLASSIC, RULES_NAMES)},
)


@app_commands.command(
    name="doudizhu", description=N_("Dou Dizhu: a landlord against two peasants. Computers take empty seats")
)
@describe(
    level=N_("How well the computers play"),
    rules=N_("Happy has calling, robbing and doubling in place of bids"),
)
@offer(level=choices(LEVEL_NAMES), rules=choices(RULES_NAMES))
@answered(public=True)
async def command(request: Request, level: str | None = None, rules: str | None = None) -> None:
    await open_table(request, PRESENTER, level=level, rules=rules)
