"""The facts that a move is judged by, each as the number of a row in a table of weights.

A block of rows stands for one question, such as how many cards the next player holds, and has a row for
each answer. Changing anything here, or in `splitting`, calls for training the weights again.

The trainer compiles these very functions with numba, so they keep to integers, tuples and the tables
below. The exceptions are `unseen_rows` and `hand_rows`, of which it has versions of its own.
"""

from functools import lru_cache
from itertools import count
from typing import NamedTuple

from games.doudizhu.choices import rival_of
from games.doudizhu.computer.position import LANDLORD, Scene
from games.doudizhu.computer.splitting import Split
from games.doudizhu.plays import Kind, play_of
from games.doudizhu.ranks import (
    BIG_JOKER,
    DECK,
    EVERY_RANK,
    JOKERS,
    NO_CARDS,
    ONE,
    SMALL_JOKER,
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


def _by_rank(most: int = 4) -> dict[Packed, int]:
    """New rows for each number of cards of each rank, up to the most."""
    return {
        copies * one: next(_numbers)
        for one, in_deck in zip(ONE, counts(DECK), strict=True)
        for copies in range(1, min(most, in_deck) + 1)
    }


PLACES = 45
"""How many plays `describe_play` tells apart."""
_SHARES = 7
"""How many answers `_share_above` has."""

# The table. Where there are two blocks, the first is about the next player and the second the previous one.
_HOLDS = [_scale(18) for _ in range(2)]
_LED = [_scale(PLACES + 1) for _ in range(2)]
_LOWEST_SOLO_DECLINED = [_scale(16) for _ in range(2)]
_LOWEST_PAIR_DECLINED = [_scale(14) for _ in range(2)]
_BOMBS_POSSIBLE = _scale(4)
_TWOS_AND_JOKERS_OF_THE_KITTY = _grid(3, 4)
UNSEEN = _by_rank()
UNSEEN_OF_A_RANK_SHED_BY = [_by_rank(most=3) for _ in range(2)]
# The hand that the move leaves
LOOSE = _by_rank()
CHAIN_TOP = [_scale(12) for _ in range(2)]
"""Like `CHAIN_LENGTH`, for a straight and for a pair chain."""
CHAIN_LENGTH = [_scale(10) for _ in range(2)]
_PLAYS = _scale(10)
_CARDS = _scale(18)
_COST = _scale(20)
# That hand against the unseen cards
_LOSING_SOLOS_AND_PAIRS = _grid(6, 4)
_WINNING_CARDS_AND_PAIRS = _grid(4, 3)
_ABOVE_THE_TWO_LOWEST_SOLOS = _grid(_SHARES, _SHARES)
_ABOVE_THE_TOP_CARD_AND_PAIR = _grid(_SHARES, 5)
_SAFE_RUNS_AND_ABOVE_THE_LOWEST_PAIR = _grid(3, 6)
# The play that the move leaves on the table: one's own, or the previous player's
_STANDING = [_scale(PLACES) for _ in range(2)]
_RIVALS_BY_FAMILY = [_grid(4, 5) for _ in range(2)]
_SIZE_OF_A_HAND = _grid(2, 4)
_DECLINED_AND_ABOVE = [_grid(5, _SHARES) for _ in range(2)]
_RETAKING_BY_FAMILY = [_grid(4, 3) for _ in range(2)]
_LEAD_GIVEN_UP = _scale(5)
# All together
_GRIP_AND_LOSERS = _grid(5, 5)
_GRIP_AND_EXPOSED = _grid(5, 5)
_GRIP_AND_PLAYS = _grid(5, 3)

ROWS = next(_numbers)

_MINE, _PREVIOUS = 0, 1
_NO_GRIP = 4
"""Grips 0 to 3 say whose play stands and whether its like can beat it. In this one the next player leads."""
_NOT_TRACKED = 4
"""In place of who has declined the like of a play, which is known only of solos and pairs."""

_SOLOS, _PAIRS, _TRIOS, _LONGER = range(4)
_STANDING_PLACES = {
    # Kind: its family, its first place, and whether each rank has a place of its own.
    Kind.SOLO: (_SOLOS, 0, True),
    Kind.PAIR: (_PAIRS, 15, True),
    **dict.fromkeys((Kind.TRIO, Kind.TRIO_WITH_SOLO, Kind.TRIO_WITH_PAIR), (_TRIOS, 28, True)),
    Kind.STRAIGHT: (_LONGER, 41, False),
    Kind.PAIR_CHAIN: (_LONGER, 42, False),
    **dict.fromkeys((Kind.BOMB, Kind.ROCKET), (_LONGER, 44, False)),
}
_PLANES_AND_FOURS = (_LONGER, 43, False)


class Outlook(NamedTuple):
    """What the player on turn makes of the scene, whatever their move."""

    next_holds: int
    previous_holds: int
    rival_holds: int
    """The size of the other side's largest hand."""
    unseen: Packed
    unseen_pairs: Packed
    """Ranks. There are none if no rival has two cards."""
    top_solos: Packed
    """Like `top_pairs`, the ranks that nothing unseen of their kind beats."""
    top_pairs: Packed
    next_declined: int
    previous_declined: int
    passed_on: Packed
    """The play that the next player faces after a pass, if any."""


class Layout(NamedTuple):
    """A hand as it is best split."""

    rows: tuple[int, int, int]
    plays: int
    chains: tuple[Packed, ...]
    loose: Packed
    solos: Packed
    """Like `pairs`, the ranks of those that are not kickers."""
    pairs: Packed
    several: Packed
    """The ranks with two or more loose cards."""
    trios: Packed
    bombs: int


class PlayFacts(NamedTuple):
    family: int
    place: int
    size: int
    copies: int
    length: int
    high_enough: Packed
    """The ranks of a higher play of its kind. For a bomb, none are counted."""


@lru_cache(maxsize=1024)
def describe_play(cards: Packed) -> PlayFacts:
    play = play_of(cards)
    family, place, by_rank = _STANDING_PLACES.get(play.kind, _PLANES_AND_FOURS)
    if play.is_bomb:
        return PlayFacts(family, place, play.size, 0, 0, NO_CARDS)
    _, form, length, high_enough = rival_of(cards)
    return PlayFacts(family, place + by_rank * play.rank, play.size, form.copies, length, high_enough)


def outlook_of(scene: Scene, hand: Packed) -> Outlook:
    following, previous = (scene.turn + 1) % SEATS, (scene.turn + 2) % SEATS
    left, unseen = scene.left, scene.held - hand
    rival_holds = max(left[following], left[previous]) if scene.turn == LANDLORD else left[LANDLORD]
    unseen_pairs = at_least(unseen, 2) if rival_holds > 1 else NO_CARDS
    return Outlook(
        left[following],
        left[previous],
        rival_holds,
        unseen,
        unseen_pairs,
        _none_higher(unseen),
        _none_higher(unseen_pairs),
        scene.declined[following],
        scene.declined[previous],
        scene.to_beat if scene.leader == previous else NO_CARDS,
    )


def table_rows(scene: Scene, unseen: Packed) -> tuple[int, ...]:
    """What is true whatever the move, apart from the unseen cards."""
    kitty = NO_CARDS if scene.turn == LANDLORD else scene.kitty
    jokers = (kitty >> 4 * SMALL_JOKER & 1) + 2 * (kitty >> 4 * BIG_JOKER)
    bombs = at_least(unseen, 4).bit_count() + (unseen & JOKERS == JOKERS)
    rows = (_BOMBS_POSSIBLE[bombs], _TWOS_AND_JOKERS_OF_THE_KITTY[kitty >> 4 * TWO & 15][jokers])
    return rows + _player_rows(scene, 0) + _player_rows(scene, 1)


def _player_rows(scene: Scene, other: int) -> tuple[int, int, int, int]:
    role = (scene.turn + 1 + other) % SEATS
    led, declined = scene.led[role], scene.declined[role]
    solos, pairs = declined & EVERY_RANK, declined >> 1 & EVERY_RANK
    return (
        _HOLDS[other][scene.left[role] - 1],
        _LED[other][describe_play(led).place if led else PLACES],
        _LOWEST_SOLO_DECLINED[other][highest(solos & -solos) + 1],
        _LOWEST_PAIR_DECLINED[other][highest(pairs & -pairs) + 1],
    )


def unseen_by_who_shed(scene: Scene, unseen: Packed) -> tuple[Packed, Packed]:
    """The unseen cards of ranks that only the next player has played, and only the previous one.

    Whoever plays a rank seldom keeps more of it.
    """
    following = at_least(scene.shed[(scene.turn + 1) % SEATS], 1)
    previous = at_least(scene.shed[(scene.turn + 2) % SEATS], 1)
    return unseen & 15 * (following & ~previous), unseen & 15 * (previous & ~following)


def unseen_rows(scene: Scene, unseen: Packed) -> list[int]:
    following, previous = unseen_by_who_shed(scene, unseen)
    return [
        *map(UNSEEN.__getitem__, each(unseen - following - previous)),
        *map(UNSEEN_OF_A_RANK_SHED_BY[0].__getitem__, each(following)),
        *map(UNSEEN_OF_A_RANK_SHED_BY[1].__getitem__, each(previous)),
    ]


def layout_of(hand: Packed, split: Split) -> Layout:
    cost, plays, chains, loose, kickers = split
    rows = (_PLAYS[plays - 1], _CARDS[size(hand) - 1], _COST[max(cost // 8 + 4, 0)])
    several, many, fours = at_least(loose, 2), at_least(loose, 3), at_least(loose, 4)
    solos = at_least(loose, 1) - several & ~kickers
    pairs = several - many & ~kickers
    return Layout(rows, plays, chains, loose, solos, pairs, several, many - fours, fours.bit_count())


def chain_rows(chain: Packed) -> tuple[int, int]:
    of_pairs = 0 if chain & EVERY_RANK else 1
    return CHAIN_TOP[of_pairs][highest(chain)], CHAIN_LENGTH[of_pairs][chain.bit_count()]


def hand_rows(layout: Layout) -> list[int]:
    """What is true of a hand whatever the scene."""
    rows = [*layout.rows, *map(LOOSE.__getitem__, each(layout.loose))]
    for chain in layout.chains:
        rows += chain_rows(chain)
    return rows


def move_rows(outlook: Outlook, move: Packed, kept: Layout) -> tuple[int, ...]:
    """What is true of the move and the hand that it leaves, in this scene."""
    _, _, _, _, unseen_pairs, top_solos, top_pairs, _, _, _ = outlook
    _, plays, _, loose, solos, pairs, several, _, bombs = kept
    sure_solos, sure_pairs = solos & top_solos, pairs & top_pairs
    losers = max(0, plays - bombs - sure_solos.bit_count() - sure_pairs.bit_count())
    safe_runs = _safe_runs(outlook, kept)

    lowest = solos & -solos
    second = solos - lowest & -(solos - lowest)
    above_top_card = _share_above(outlook, ONE[highest(loose)] if loose else ONE[0])
    above_top_pair = min(3, (unseen_pairs >> 4 * highest(several) + 4).bit_count()) if several else 4
    above_lowest_pair = (unseen_pairs & -16 * (pairs & -pairs)).bit_count()

    grip, standing_rows = _standing(outlook, move, kept)
    return standing_rows + (  # noqa: RUF005 (numba cannot unpack into a tuple)
        _LOSING_SOLOS_AND_PAIRS[(solos - sure_solos).bit_count()][(pairs - sure_pairs).bit_count()],
        _WINNING_CARDS_AND_PAIRS[size(loose & 15 * top_solos)][(several & top_pairs).bit_count()],
        _ABOVE_THE_TWO_LOWEST_SOLOS[_share_above(outlook, lowest)][_share_above(outlook, second)],
        _ABOVE_THE_TOP_CARD_AND_PAIR[above_top_card][above_top_pair],
        _SAFE_RUNS_AND_ABOVE_THE_LOWEST_PAIR[safe_runs][above_lowest_pair],
        _GRIP_AND_LOSERS[grip][losers],
        _GRIP_AND_EXPOSED[grip][losers - safe_runs if losers > safe_runs else 0],
        _GRIP_AND_PLAYS[grip][plays - 1],
    )


def _standing(outlook: Outlook, move: Packed, kept: Layout) -> tuple[int, tuple[int, int, int, int, int]]:
    """The grip on the lead after the move, and the rows for the play that then stands."""
    next_holds, previous_holds, rival_holds, unseen, _, _, _, by_next, by_previous, passed_on = outlook
    if move:
        whose, cards, largest_hand = _MINE, move, rival_holds
    elif passed_on:
        whose, cards, largest_hand = _PREVIOUS, passed_on, next_holds
    else:
        rows = _LEAD_GIVEN_UP
        return _NO_GRIP, (rows[0], rows[1], rows[2], rows[3], rows[4])
    family, place, cards_in_it, copies, length, high_enough = describe_play(cards)

    rivals = retaking = above = 0
    if high_enough and cards_in_it <= largest_hand:
        rivals = run_starts(at_least(unseen, copies) & high_enough, length).bit_count()
    higher = NO_CARDS if family == _LONGER else at_least(kept.loose, copies) & high_enough
    if higher:
        retaking = 1 if at_least(unseen, copies) >> 4 * highest(higher) + 4 else 2
    declined = _NOT_TRACKED
    if family <= _PAIRS:
        no_higher = copies * (EVERY_RANK - high_enough)
        declined = (by_next & no_higher != 0) + 2 * (by_previous & no_higher != 0)
        above = _share_above(outlook, cards >> copies - 1)
    return 2 * whose + (not rivals), (
        _STANDING[whose][place],
        _RIVALS_BY_FAMILY[whose][family][rivals],
        _SIZE_OF_A_HAND[whose][(cards_in_it == next_holds) + 2 * (cards_in_it == previous_holds)],
        _DECLINED_AND_ABOVE[whose][declined][above],
        _RETAKING_BY_FAMILY[whose][family][retaking],
    )


def _safe_runs(outlook: Outlook, kept: Layout) -> int:
    """How many of a hand's trios and chains only a bomb could beat."""
    safe = 0
    if kept.trios:
        higher = at_least(outlook.unseen, 3) if outlook.rival_holds > 3 else NO_CARDS
        safe = (kept.trios & _none_higher(higher)).bit_count()
    for chain in kept.chains:
        if chain:
            _, _, cards_in_it, copies, length, high_enough = describe_play(chain)
            rivals = at_least(outlook.unseen, copies) & high_enough
            safe += cards_in_it > outlook.rival_holds or not run_starts(rivals, length)
    return safe


def _share_above(outlook: Outlook, card: Packed) -> int:
    """How many sixths of the unseen cards are above a card, rounded up. For no card, 0."""
    above = outlook.unseen & -16 * card
    if above:
        return 1 + (6 * size(above) - 1) // (outlook.next_holds + outlook.previous_holds)
    return 0


def _none_higher(cards: Packed) -> Packed:
    """The ranks that none of the cards is above."""
    return EVERY_RANK & -ONE[highest(cards)] if cards else EVERY_RANK
