"""Bluff's help and command."""

from discord import app_commands
from discord.app_commands import Choice, Range, describe
from discord.app_commands import choices as offer

from bot.base.i18n import N_, Translator
from bot.features.games.bluff.claims import claim_name, odds_parts, read_claim
from bot.features.games.bluff.panel import ALL_CLAIMS, all_claims, more, panel
from bot.features.games.bluff.pictures import face_up
from bot.features.games.bluff.table import public
from bot.features.games.opening import open_table
from bot.transport.request import Request
from bot.transport.router import answered
from bot.ui.cards import card_names, suit_symbol
from bot.ui.parts import Picture, screen
from bot.ui.presenter import GamePresenter
from games import bluff
from games.bluff import Options, View
from games.bluff.ladder import SUITS_LOW_TO_HIGH
from games.cards import parse_cards


def _rules(t: Translator) -> tuple[str, Picture]:
    hands, claim = tuple(map(parse_cards, ("9C KH", "QD", "TS AH", "KS"))), bluff.read_claim("KK")
    text = t(
        "Everyone holds hidden cards, one at first. A claim is about **all the cards in play together**.\n"
        "- On your turn, make a higher claim, or press **Call bluff** to turn every card over.\n"
        "- If the claim is there, the caller is wrong. If not, the claimant is. Whoever is wrong holds one more "
        "card from then on, and opens after a shuffle.\n"
        "- Be wrong at the cap, and you lose. The table shows it: five cards at most, and fewer at a large table or "
        "in a night. The fewest cards win, and you score a point for each mistake that you were from losing.\n"
        "Claims rise: one card, pair, two pair, straight, three, full house, flush, four, straight flush. Suits "
        "rise {suits}. The deck runs from 9 to A, or from 7 with eight players or more.\n"
        "Example: {claim} is true here, though nobody holds both.",
        suits=" ".join(map(suit_symbol, SUITS_LOW_TO_HIGH)),
        claim=claim_name(t, claim),
    )
    cards = "; ".join(card_names(t, hand) for hand in hands)
    return text, Picture(face_up(hands, claim), cards, cards)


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
    move_name=_move_name,
    public=public,
    panel=panel,
    pages={ALL_CLAIMS: all_claims},
    more=more,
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
