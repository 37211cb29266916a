"""`/odds`."""

from operator import attrgetter

from discord.app_commands import Choice, Group, Range, describe
from discord.app_commands import choices as offer

from bot.base.i18n import N_
from bot.features.games.bluff import claims
from bot.features.games.highlow.calls import odds_parts
from bot.features.games.niuniu import hands
from bot.features.games.niuniu.hands import RULES_CHOICE, RULES_NAMES
from bot.transport.options import choices
from bot.transport.request import Request
from bot.transport.router import answered
from bot.ui.parts import screen
from games import highlow, niuniu
from games.cards import parse_cards

odds = Group(name="odds", description=N_("The true odds of any position"))


@odds.command(name="highlow", description=N_("The odds of a call in high-low"))
@describe(card=N_("The card showing, like 5C or ♣5"), seen=N_("Cards already out of the deck"))
@answered(public=True)
async def highlow_odds(request: Request, card: Range[str, 1, 20], seen: Range[str, 1, 400] = "") -> None:
    found = highlow.odds_after(card, seen)
    survive = await request.think_briefly(attrgetter("survive"), found)
    await request.post(screen(f"### 🎴 {request.t('High-low')}", *odds_parts(request.t, found, survive)))


@odds.command(name="niuniu", description=N_("The chances of a Niu-Niu hand"))
@describe(
    hand=N_("Four or five cards, like 9H 7S AC 2C 7D"),
    opponents=N_("How many other hands (1 if left out)"),
    rules=RULES_CHOICE,
)
@offer(rules=choices(RULES_NAMES))
@answered(public=True)
async def niuniu_odds(
    request: Request,
    hand: Range[str, 1, 100],
    opponents: Range[int, 1, 9] = 1,
    rules: str = niuniu.Rules.CLASSIC.value,
) -> None:
    cards = parse_cards(hand)
    chances = await request.think(niuniu.chances, cards, opponents, rules)
    parts = hands.odds_parts(request.t, cards, niuniu.Rules(rules), opponents, chances)
    await request.post(screen(f"### 🐂 {request.t('Niu-Niu')}", *parts))


@odds.command(name="bluff", description=N_("The chance of a claim in Bluff"))
@describe(
    hand=N_("Your own cards, like KH 9S"),
    cards=N_("How many cards are in play, your own included"),
    claim=N_("Like KK99 or flush H. Left out: the likeliest of each kind"),
    deck=N_("24 cards, or 32 with eight players or more"),
)
@offer(deck=[Choice(name="24", value=24), Choice(name="32", value=32)])
@answered(public=True)
async def bluff_odds(
    request: Request,
    hand: Range[str, 1, 100],
    cards: Range[int, 1, 32],
    claim: Range[str, 1, 60] = "",
    deck: int = 24,
) -> None:
    asked = claims.read_claim(claim, deck) if claim else None
    parts = claims.odds_parts(request.t, parse_cards(hand), cards, deck, asked)
    await request.post(screen(f"### 🎭 {request.t('Bluff')}", *parts))
