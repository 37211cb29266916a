"""Exact play of an ending: one hand against another, with every card open.

A position is the hand on turn, the other hand, and the cards to beat, all packed. On a lead there are none to beat.
"""

from collections.abc import Sequence
from math import inf

from games.cards import Card
from games.climbing.notation import is_pass
from games.doudizhu.choices import choices
from games.doudizhu.notation import read_packed, require_one_deck
from games.doudizhu.plays import Play, play_of
from games.doudizhu.ranks import NO_CARDS, Packed, at_least, spell
from games.errors import Explained, Impossible

DEFAULT_BUDGET = 1_000_000
"""In positions searched, so that a question gets the same answer on every machine."""

_Position = tuple[Packed, Packed, Packed]


class TooHard(Explained):
    """The search used up its budget before it had a proof."""


def winning_plays(
    hand: str | Sequence[Card],
    other: str | Sequence[Card],
    to_beat: str | Play | None = None,
    *,
    budget: int = DEFAULT_BUDGET,
) -> list[Play]:
    """Every play with which `hand` goes out first, whatever `other` does, in the order of `legal_plays`.

    Passing is no play. It wins exactly when `winning_plays(other, hand)` is empty.
    Raises `TooHard` past `budget` positions, and `Impossible` if a hand is empty or one deck lacks the cards.

    >>> [str(play) for play in winning_plays("33A", "44")]
    ['3', 'A']
    """
    if not hand or not other:
        raise Impossible("Each hand needs at least one card.")
    mine, theirs = read_packed(hand), read_packed(other)
    standing = NO_CARDS if not to_beat or is_pass(str(to_beat)) else read_packed(str(to_beat))
    require_one_deck(spell(mine) + spell(theirs) + spell(standing))
    solver = Solver(budget)
    return [
        play_of(move) for move in choices(mine, standing) if move and solver.move_wins(mine, theirs, move)
    ]


class Solver:
    """It remembers what it has proved, so questions about one ending share their work and their budget."""

    def __init__(self, budget: float = inf) -> None:
        self.searched = 0
        self._budget = budget
        self._wins: dict[_Position, bool] = {}
        self._wins_within: dict[tuple[_Position, int], bool] = {}
        self._moves: dict[tuple[Packed, Packed], list[Packed]] = {}

    def winning_moves(self, hand: Packed, other: Packed, to_beat: Packed) -> list[Packed]:
        return [move for move in choices(hand, to_beat) if self.move_wins(hand, other, move)]

    def move_wins(self, hand: Packed, other: Packed, move: Packed) -> bool:
        return move == hand or not self.wins(other, hand - move, move)

    def wins(self, hand: Packed, other: Packed, to_beat: Packed) -> bool:
        """Whether the hand on turn goes out first, with best play on both sides."""
        position = hand, other, to_beat
        known = self._wins.get(position)
        if known is None:
            self._spend()
            moves = self._likeliest_first(hand, to_beat)
            known = self._wins[position] = moves[0] == hand or any(
                not self.wins(other, hand - move, move) for move in moves
            )
        return known

    def turns_to_win(self, hand: Packed, other: Packed, to_beat: Packed) -> int:
        """For a hand that wins: how many turns it needs against the longest defence. A pass is a turn."""
        assert self.wins(hand, other, to_beat)
        turns = 1
        while not self._wins_in(turns, hand, other, to_beat):
            turns += 1
        return turns

    def best_move(self, hand: Packed, other: Packed, to_beat: Packed) -> Packed:
        """The quickest win. With none, the move that holds out longest, and then leaves the fewest winning answers."""
        moves = self._likeliest_first(hand, to_beat)
        if self.wins(hand, other, to_beat):
            turns = self.turns_to_win(hand, other, to_beat)
            return next(move for move in moves if self._move_wins_in(turns, hand, other, move))

        def resistance(move: Packed) -> tuple[int, int]:
            after = other, hand - move, move
            return self.turns_to_win(*after), -len(self.winning_moves(*after))

        return max(moves, key=resistance) if len(moves) > 1 else moves[0]

    def _wins_in(self, turns: int, hand: Packed, other: Packed, to_beat: Packed) -> bool:
        key = (hand, other, to_beat), turns
        known = self._wins_within.get(key)
        if known is None:
            self._spend()
            moves = self._likeliest_first(hand, to_beat)
            known = self._wins_within[key] = any(
                self._move_wins_in(turns, hand, other, move) for move in moves
            )
        return known

    def _move_wins_in(self, turns: int, hand: Packed, other: Packed, move: Packed) -> bool:
        rest = hand - move
        if not rest or turns == 1:
            return not rest
        return self.move_wins(hand, other, move) and all(
            self._wins_in(turns - 1, rest, other - answer, answer)
            for answer in self._likeliest_first(other, move)
        )

    def _likeliest_first(self, hand: Packed, to_beat: Packed) -> list[Packed]:
        """Those that leave the fewest ranks come first, so a move that empties the hand leads. A pass is last."""
        moves = self._moves.get((hand, to_beat))
        if moves is None:
            moves = self._moves[hand, to_beat] = sorted(
                choices(hand, to_beat), key=lambda move: (not move, at_least(hand - move, 1).bit_count())
            )
        return moves

    def _spend(self) -> None:
        self.searched += 1
        if self.searched > self._budget:
            raise TooHard("That ending is not solved within {budget} positions.", budget=self._budget)
