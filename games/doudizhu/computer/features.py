"""The facts that a move is judged by, each as the number of a row in a table of weights.

A block of rows stands for one question, such as how many cards the next player holds, and has a row for
each answer. Changing anything here, or in `splitting`, calls for training the weights again.
"""

from functools import lru_cache
from itertools import count
from typing import NamedTuple

from games.doudizhu.choices import rival_of
from games.doudizhu.computer.position import LANDLORD, Scene
from games.doudizhu.computer.splitting import split
from games.doudizhu.plays import Kind, play_of
from games.doudizhu.ranks import (
    DECK,
    EVERY_RANK,
    JOKERS,
    NO_CARDS,
    ONE,
    TWO,
    Packed,
    at_least,
    counts,
    each,
    highest,
    run_starts,
    size,
)
from games.doudizhu.state import SEATS

_numbers = count()


def _scale(answers: int) -> list[int]:
    """New rows for a count from 0. The last one also stands for anything larger."""
    rows = [next(_numbers) for _ in range(answers)]
    return rows + rows[-1:] * 24


def _grid(first: int, second: int) -> list[list[int]]:
    """New rows for two counts taken together."""
    scales = [_scale(second) for _ in range(first)]
    return scales + scales[-1:] * 24


def _by_rank() -> dict[Packed, int]:
    """New rows for each number of cards of each rank."""
    groups = (
        copies * one for one, most in zip(ONE, counts(DECK), strict=True) for copies in range(1, most + 1)
    )
    return {group: next(_numbers) for group in groups}


# The table
_NEXT_HOLDS = _scale(18)
_PREVIOUS_HOLDS = _scale(18)
_UNSEEN = _by_rank()
_BOMBS_POSSIBLE = _scale(4)
_IN_THE_KITTY = {one: next(_numbers) for one in ONE[TWO:]}
# The hand that the move leaves
_LOOSE = _by_rank()
_STRAIGHT_TOP = _scale(8)
_PAIR_CHAIN_TOP = _scale(10)
_PLAYS = _scale(10)
_CARDS = _scale(18)
_COST = _scale(20)
_LOSING_SOLOS_AND_PAIRS = _grid(6, 4)
_WINNING_CARDS_AND_PAIRS = _grid(4, 3)
# The play that the move leaves on the table: one's own, or the previous player's
_STANDING = _grid(2, 45)
_RIVALS_BY_FAMILY = [_grid(4, 5) for _ in range(2)]
_SIZE_OF_A_HAND = _grid(2, 4)
_LEAD_GIVEN_UP = next(_numbers)
# Both together
_GRIP_AND_LOSERS = _grid(5, 5)
_GRIP_AND_PLAYS = _grid(5, 3)

ROWS = next(_numbers)

_MINE, _PREVIOUS = 0, 1
_NO_GRIP = 4
"""Grips 0 to 3 say whose play stands and whether its like can beat it. In this one the next player leads."""

_SOLOS, _PAIRS, _TRIOS, _LONGER = range(4)
_STANDING_PLACES = {
    # Kind: its family, its first row in _STANDING, and whether each rank has a row of its own.
    Kind.SOLO: (_SOLOS, 0, True),
    Kind.PAIR: (_PAIRS, 15, True),
    **dict.fromkeys((Kind.TRIO, Kind.TRIO_WITH_SOLO, Kind.TRIO_WITH_PAIR), (_TRIOS, 28, True)),
    Kind.STRAIGHT: (_LONGER, 41, False),
    Kind.PAIR_CHAIN: (_LONGER, 42, False),
    **dict.fromkeys((Kind.BOMB, Kind.ROCKET), (_LONGER, 44, False)),
}
_PLANES_AND_FOURS = (_LONGER, 43, False)


class Outlook:
    """The scene as the player on turn sees it, ready to describe any number of their moves.

    One who does not count cards takes every card outside their own hand to be still in play.
    """

    __slots__ = (
        "_hand",
        "_next",
        "_previous",
        "_rival",
        "_scene",
        "_top_pairs",
        "_top_solos",
        "_unseen",
        "rows",
    )

    def __init__(self, scene: Scene, hand: Packed, counts_cards: bool) -> None:
        self._scene, self._hand = scene, hand
        self._next = scene.left[(scene.turn + 1) % SEATS]
        self._previous = scene.left[scene.turn - 1]
        is_landlord = scene.turn == LANDLORD
        self._rival = max(self._next, self._previous) if is_landlord else scene.left[LANDLORD]
        self._unseen = unseen = (scene.held if counts_cards else DECK) - hand
        self._top_solos = _none_higher(unseen)
        self._top_pairs = _none_higher(at_least(unseen, 2)) if self._rival > 1 else EVERY_RANK

        bombs = at_least(unseen, 4).bit_count() + (unseen & JOKERS == JOKERS)
        self.rows = [_NEXT_HOLDS[self._next - 1], _PREVIOUS_HOLDS[self._previous - 1], _BOMBS_POSSIBLE[bombs]]
        """What is true whatever the move."""
        if counts_cards:
            self.rows += map(_UNSEEN.__getitem__, each(unseen))
            if scene.kitty >= ONE[TWO] and not is_landlord:
                self.rows += [row for one, row in _IN_THE_KITTY.items() if scene.kitty & 15 * one]

    def rows_after(self, move: Packed) -> tuple[int, ...]:
        """What is true after a move that does not empty the hand."""
        hand_rows, plays, loose, solos, pairs, several, bombs = _describe_hand(self._hand - move)
        top_solos, top_pairs = self._top_solos, self._top_pairs
        sure_solos, sure_pairs = solos & top_solos, pairs & top_pairs
        losers = plays - bombs - sure_solos.bit_count() - sure_pairs.bit_count()
        grip, standing_rows = self._standing(move)
        return (
            *hand_rows,
            *standing_rows,
            _LOSING_SOLOS_AND_PAIRS[(solos - sure_solos).bit_count()][(pairs - sure_pairs).bit_count()],
            _WINNING_CARDS_AND_PAIRS[size(loose & 15 * top_solos)][(several & top_pairs).bit_count()],
            _GRIP_AND_LOSERS[grip][max(0, losers)],
            _GRIP_AND_PLAYS[grip][plays - 1],
        )

    def _standing(self, move: Packed) -> tuple[int, tuple[int, ...]]:
        """The grip on the lead after the move, and the rows for the play that then stands."""
        if move:
            whose, cards, largest_hand = _MINE, move, self._rival
        elif self._scene.leader == (self._scene.turn - 1) % SEATS:
            whose, cards, largest_hand = _PREVIOUS, self._scene.to_beat, self._next
        else:
            return _NO_GRIP, (_LEAD_GIVEN_UP,)
        family, place, cards_in_it, copies, length, high_enough = _describe_play(cards)
        rivals = 0
        if high_enough and cards_in_it <= largest_hand:
            rivals = run_starts(at_least(self._unseen, copies) & high_enough, length).bit_count()
        return 2 * whose + (not rivals), (
            _STANDING[whose][place],
            _RIVALS_BY_FAMILY[whose][family][rivals],
            _SIZE_OF_A_HAND[whose][(cards_in_it == self._next) + 2 * (cards_in_it == self._previous)],
        )


def _none_higher(cards: Packed) -> Packed:
    """The ranks that none of the cards is above."""
    return EVERY_RANK & -ONE[highest(cards)] if cards else EVERY_RANK


class _Hand(NamedTuple):
    rows: tuple[int, ...]
    plays: int
    loose: Packed
    solos: Packed
    """Like `pairs`, the ranks of those that are not kickers."""
    pairs: Packed
    several: Packed
    """The ranks with two or more loose cards."""
    bombs: int


@lru_cache(maxsize=4096)
def _describe_hand(hand: Packed) -> _Hand:
    cost, plays, chains, loose, kickers = split(hand)
    rows = [_PLAYS[plays - 1], _CARDS[size(hand) - 1], _COST[max(cost // 8 + 4, 0)]]
    rows += map(_LOOSE.__getitem__, each(loose))
    for chain in chains:
        top = highest(chain)
        rows.append(_STRAIGHT_TOP[top - 4] if chain & EVERY_RANK else _PAIR_CHAIN_TOP[top - 2])
    several = at_least(loose, 2)
    solos = at_least(loose, 1) - several & ~kickers
    pairs = several - at_least(loose, 3) & ~kickers
    return _Hand(tuple(rows), plays, loose, solos, pairs, several, at_least(loose, 4).bit_count())


class _Play(NamedTuple):
    family: int
    place: int
    size: int
    copies: int
    length: int
    high_enough: Packed
    """The ranks of a higher play of its kind. For a bomb, none are counted."""


@lru_cache(maxsize=1024)
def _describe_play(cards: Packed) -> _Play:
    play = play_of(cards)
    family, place, by_rank = _STANDING_PLACES.get(play.kind, _PLANES_AND_FOURS)
    if play.is_bomb:
        return _Play(family, place, play.size, 0, 0, NO_CARDS)
    _, form, length, high_enough = rival_of(cards)
    return _Play(family, place + by_rank * play.rank, play.size, form.copies, length, high_enough)
