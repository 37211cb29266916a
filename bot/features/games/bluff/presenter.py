"""Bluff's help and command."""

from discord import app_commands
from discord.app_commands import Choice, Range, describe
from discord.app_commands import choices as offer

from bot.base.i18n import N_, Translator
from bot.features.games.bluff.claims import claim_name, odds_parts, read_claim
from bot.features.games.bluff.lesson import LESSON
from bot.features.games.bluff.panel import ALL_CLAIMS, all_claims, more, panel
from bot.features.games.bluff.pictures import face_up
from bot.features.games.bluff.table import public
from bot.features.games.opening import open_table
from bot.transport.request import Request
from bot.transport.router import answered
from bot.ui.as_round import AsRound
from bot.ui.cards import card_names, suit_symbol
from bot.ui.names import roster
from bot.ui.parts import Picture, screen
from bot.ui.presenter import GamePresenter
from games import bluff
from games.bluff import Options, View
from games.bluff.ladder import SUITS_LOW_TO_HIGH
from games.cards import parse_cards


def _rules(t: Translator) -> tuple[str, Picture]:
    hands, claim = tuple(map(parse_cards, ("9C KH", "QD KS"))), bluff.read_claim("KK")
    text = t(
        "Everyone starts with one hidden card. Take turns to claim what **all the cards together** contain.\n"
        "- Claim something higher than the last claim, or press **Call bluff** to turn every card over.\n"
        "- Whoever was wrong holds one more card from then on. Too many cards, and you lose.\n"
        "Example: {claim} is true here, though nobody holds both.",
        claim=claim_name(t, claim),
    )
    cards = "; ".join(card_names(t, hand) for hand in hands)
    players = roster([t("Player {number}", number=number) for number in (1, 2)])
    return text, Picture(face_up(players, hands, claim), cards, cards)


def _claims(t: Translator) -> str:
    return t(
        "From lowest to highest:\n"
        "- One card\n"
        "- Pair: two of a rank\n"
        "- Two pair\n"
        "- Straight: five ranks in a row\n"
        "- Three of a rank\n"
        "- Full house: three and a pair\n"
        "- Flush: five of a suit\n"
        "- Four of a rank\n"
        "- Straight flush: a straight in one suit\n"
        "Suits rise {suits}. The deck runs from 9 to A, or from 7 with eight players or more.",
        suits=" ".join(map(suit_symbol, SUITS_LOW_TO_HIGH)),
    )


def _scoring(t: Translator) -> str:
    return t(
        "- After a call, the cards are shuffled, and whoever was wrong makes the first claim.\n"
        "- The table shows the most cards that a player may hold: five, or fewer at a large table or in a night. "
        "Be wrong while holding that many, and you lose.\n"
        "- Whoever then holds the fewest cards wins. You score a point for each further mistake that it would have "
        "taken you to lose."
    )


def _move_name(t: Translator, view: View, move: str) -> str:
    return t("Call bluff") if move == bluff.CALL else claim_name(t, bluff.read_claim(move, view.deck))


PRESENTER: GamePresenter[Options, View] = GamePresenter(
    game=bluff.GAME,
    title=N_("Bluff"),
    emoji="🎭",
    command="bluff",
    aliases=("吹牛",),
    variant=lambda t, options: t("cap of {cap}", cap=options.cap) if options.cap else "",
    pitch=lambda t, options: t(
        "Claim what all the hidden cards hold together. Raise the claim, or call it a bluff."
    ),
    rules=_rules,
    lessons=[LESSON],
    further_rules={N_("Claims"): _claims, N_("Scoring"): _scoring},
    move_name=_move_name,
    public=public,
    panel=panel,
    pages={ALL_CLAIMS: all_claims},
    more=more,
    as_round=AsRound(5, lambda seats: 47 * seats, {"cap": 3}),
)


@app_commands.command(name="bluff", description=N_("Bluff for 2 to 10: raise the claim, or call it a bluff"))
@answered(public=True)
async def command(request: Request) -> None:
    await open_table(request, PRESENTER)


@app_commands.command(name="bluff", description=N_("The chance of a claim in Bluff"))
@describe(
    hand=N_("Your own cards, like KH 9S"),
    cards=N_("How many cards are in play, your own included"),
    claim=N_("Like KK99 or flush H. Left out: the likeliest of each kind"),
    deck=N_("24 cards, or 32 with eight players or more"),
)
@offer(deck=[Choice(name="24", value=24), Choice(name="32", value=32)])
@answered(public=True)
async def odds(
    request: Request,
    hand: Range[str, 1, 100],
    cards: Range[int, 1, 32],
    claim: Range[str, 1, 60] = "",
    deck: int = 24,
) -> None:
    asked = read_claim(claim, deck) if claim else None
    parts = odds_parts(request.t, parse_cards(hand), cards, deck, asked)
    await request.post(screen(f"### 🎭 {request.t('Bluff')}", *parts))
