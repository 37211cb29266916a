"""Pao De Kuai (跑得快), for two or three players with 16 cards each."""

from dataclasses import dataclass

from games.cards import Card
from games.climbing import Kind, Play, Rules, State, View, climbing_game
from games.climbing.plays import Packed
from games.climbing.rules import paying_the_winner
from games.climbing.state import Hand
from games.errors import IllegalMove
from games.game import Standing
from games.paodekuai.plays import COMBINATIONS, any_kickers, find, spare_kickers

__all__ = ["GAME", "RULES", "Options", "legal_plays"]

HAND_SIZE = 16
BOMB_POINTS = 10
_LEFT_OUT = (Card.ACE_OF_SPADES, Card.TWO_OF_HEARTS, Card.TWO_OF_CLUBS, Card.TWO_OF_DIAMONDS)


@dataclass(frozen=True, slots=True)
class Options:
    must_beat: bool = True
    """Whoever can beat the last play must (有大必出)."""


class PaoDeKuai(Rules):
    deck = tuple(card for card in Rules.deck if card not in _LEFT_OUT)
    guards_last_card = True

    def plays(self, hand: Packed, to_beat: Play | None) -> list[Play]:
        return find(hand, to_beat, any_kickers)

    def natural_plays(self, hand: Packed, to_beat: Play | None) -> list[Play]:
        return find(hand, to_beat, spare_kickers)

    def combinations(self, hand: Packed) -> list[Play]:
        return find(hand, None, spare_kickers, COMBINATIONS)

    def why_no_play(self, cards: Hand) -> IllegalMove:
        ranks, shown = [card.rank for card in cards], self.show(cards)
        copies = set(map(ranks.count, ranks))
        if max(copies) >= 3:
            return IllegalMove(
                "{cards} is not a play: each trio carries two other cards, or fewer only as your last play. "
                "Several trios must be in a row.",
                cards=shown,
            )
        if copies == {2}:
            return IllegalMove("{cards} is not a play: pairs must be in a row, from 3 to A.", cards=shown)
        if copies == {1}:
            return IllegalMove(
                "{cards} is not a play: a straight is five or more ranks in a row, from 3 to A.", cards=shown
            )
        return IllegalMove("{cards} is not a play: pairs and single cards do not go together.", cards=shown)

    def standings(self, state: State) -> tuple[Standing, ...]:
        """A point a card: nothing for one card, and double for all 16. Unbeaten bombs are paid for apart."""
        debts = [{1: 0, HAND_SIZE: 2 * HAND_SIZE}.get(left, left) for left in state.cards_left]
        bombers, seats = unbeaten_bombs(state), len(state.hands)
        bombs = [BOMB_POINTS * (seats * bombers.count(seat) - len(bombers)) for seat in range(seats)]
        return paying_the_winner(state, debts, bombs)


def unbeaten_bombs(state: State | View) -> list[int]:
    """The seat that played each. Nobody beat a bomb if the next play, should there be one, is that seat's too."""
    made = [(turn.seat, turn.play.kind) for turn in state.history if turn.play]
    return [
        seat
        for place, (seat, kind) in enumerate(made)
        if kind is Kind.BOMB and all(next_seat == seat for next_seat, _ in made[place + 1 : place + 2])
    ]


def start(options: Options, seats: int, key: str) -> State:
    hands, undealt = RULES.deal(key, [HAND_SIZE] * seats)
    leader, _ = RULES.lowest_dealt(hands)
    return State(hands, leader, undealt, must_beat=options.must_beat)


RULES = PaoDeKuai()
GAME = climbing_game("paodekuai", RULES, Options, range(2, 4), start)
legal_plays = RULES.legal_plays
