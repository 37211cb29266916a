"""Big Two (锄大地, 大老二), for two to four players with 13 cards each."""

from dataclasses import dataclass

from games.bigtwo.plays import DECK, find, fives
from games.climbing import Play, Rules, State, climbing_game
from games.climbing.plays import Packed
from games.climbing.rules import paying_the_winner
from games.climbing.state import Hand
from games.errors import IllegalMove
from games.game import Standing

__all__ = ["GAME", "RULES", "Options", "legal_plays"]

HAND_SIZE = 13


@dataclass(frozen=True, slots=True)
class Options:
    """Big Two has none."""


class BigTwo(Rules):
    deck = DECK
    suits_count = True

    def plays(self, hand: Packed, to_beat: Play | None) -> list[Play]:
        return find(hand, to_beat)

    def combinations(self, hand: Packed) -> list[Play]:
        return fives(hand)

    def why_no_play(self, cards: Hand) -> IllegalMove:
        shown = self.show(cards)
        if len(cards) <= 3:
            return IllegalMove("{cards} is not a play: the cards must all be of one rank.", cards=shown)
        if len(cards) == 5:
            return IllegalMove(
                "{cards} is not a straight, a flush, a full house or four of a kind. "
                "The only straights with a 2 are 23456 and A2345.",
                cards=shown,
            )
        return IllegalMove("A play has 1, 2, 3 or 5 cards, not {count}.", count=len(cards))

    def standings(self, state: State) -> tuple[Standing, ...]:
        """A point a card, doubled with 10 to 12 left and tripled with all 13."""
        debts = [left * (3 if left == HAND_SIZE else 2 if left >= 10 else 1) for left in state.cards_left]
        return paying_the_winner(state, debts)


def start(options: Options, seats: int, key: str) -> State:
    hands, undealt = RULES.deal(key, [HAND_SIZE] * seats)
    leader, lowest = RULES.lowest_dealt(hands)
    return State(hands, leader, undealt, must_include=lowest)


RULES = BigTwo()
GAME = climbing_game("bigtwo", RULES, Options, range(2, 5), start)
legal_plays = RULES.legal_plays
