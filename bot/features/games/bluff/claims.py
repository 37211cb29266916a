"""Claims in words, and their chances for `/odds`."""

from functools import cache
from itertools import groupby

from bot.base.i18n import LANGUAGES, N_, Translator, translator
from bot.base.markup import capitalised, lines, percent, small
from bot.ui.cards import Spread, card_names, rank_name, spreads_scene, suit_symbol
from bot.ui.parts import Picture
from bot.ui.presenter import Parts
from games import bluff
from games.bluff import Claim, Kind
from games.bluff.ladder import RANKS_LOW_TO_HIGH, in_order
from games.cards import Card, normalise

_NAMES = {
    Kind.CARD: N_("one {cards}"),
    Kind.PAIR: N_("pair {cards}"),
    Kind.TWO_PAIR: N_("two pair {cards}"),
    Kind.STRAIGHT: N_("straight {cards}"),
    Kind.THREE: N_("three {cards}"),
    Kind.FULL_HOUSE: N_("full house {cards}"),
    Kind.FLUSH: N_("flush {cards}"),
    Kind.FOUR: N_("four {cards}"),
    Kind.STRAIGHT_FLUSH: N_("straight flush {cards}"),
}


@cache
def claim_name(t: Translator, claim: Claim) -> str:
    """It spells out the cards, so that nobody needs to know poker's hands."""
    ranks = [rank_name(t, rank) for rank in claim.ranks]
    is_run = claim.kind in (Kind.STRAIGHT, Kind.STRAIGHT_FLUSH)
    cards = f"{ranks[0]}–{ranks[-1]}" if is_run else " ".join(ranks)
    return t(_NAMES[claim.kind], cards=f"{cards} {suit_symbol(claim.suit)}".strip())


def read_claim(text: str, deck: int) -> Claim:
    """From the game's notation, or from a name that a screen prints in any language."""
    return bluff.read_claim(_by_name().get(_plain(text), text), deck)


def _plain(name: str) -> str:
    return normalise(name).replace(" ", "").replace("–", "-")


@cache
def _by_name() -> dict[str, Claim]:
    every = [claim for deck in RANKS_LOW_TO_HIGH for claim in bluff.claims(deck)]
    return {
        _plain(claim_name(translator(language), claim)): claim for language in LANGUAGES for claim in every
    }


def hand_picture(t: Translator, hand: tuple[Card, ...], claim: Claim | None = None) -> Picture:
    """One player's cards. Those that count towards the claim lie apart."""
    backing = claim.found_in(hand) if claim else frozenset()
    groups = tuple(card for card in hand if card not in backing), in_order(backing)
    return Picture(spreads_scene([Spread("", groups)]), card_names(t, hand), f"🃏 {card_names(t, hand)}")


def likeliest_of_each_kind(t: Translator, hand: tuple[Card, ...], cards_in_play: int, deck: int) -> str:
    odds, told = bluff.chances(hand, cards_in_play, deck), []
    for _, of_a_kind in groupby(odds, key=lambda claim: claim.kind):
        best = max(reversed(list(of_a_kind)), key=odds.__getitem__)
        told.append(f"{capitalised(claim_name(t, best))} · **{percent(float(odds[best]), 1)}**")
    return lines(small(t("The likeliest claim of each kind")), *told)


def caveat(t: Translator) -> str:
    return small(t("Chances are exact given your own cards. They ignore what others have claimed."))


def odds_parts(
    t: Translator, hand: tuple[Card, ...], cards_in_play: int, deck: int, claim: Claim | None
) -> Parts:
    if claim is None:
        answer = likeliest_of_each_kind(t, hand, cards_in_play, deck)
    else:
        chance = bluff.chance(claim, hand, cards_in_play, deck)
        answer = f"{capitalised(claim_name(t, claim))} · **{percent(float(chance), 2)}** ({chance})"
    position = t("{count} cards in play, from a deck of {deck}", count=cards_in_play, deck=deck)
    return hand_picture(t, in_order(hand), claim) if hand else None, lines(position, answer, caveat(t))
