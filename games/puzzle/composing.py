"""Making a puzzle from a key: an ending that one first play wins, and not the one that a plain player would make."""

from itertools import islice
from math import inf

from games.cards import FULL_DECK, Card
from games.climbing.notation import pick
from games.doudizhu.choices import choices
from games.doudizhu.computer.beginner import beginners_move
from games.doudizhu.computer.position import Scene
from games.doudizhu.ranks import DECK, NO_CARDS, ONE, Packed, holds, in_order, singles, size, spell
from games.doudizhu.solver import Solver
from games.puzzle.state import Options
from games.shuffle import Stream

LEVELS = {level: range(3 + 2 * level, 5 + 2 * level) for level in range(1, 8)}
"""The `difficulty` of each: 5 or 6 for Monday's level 1, and two more each day, up to 17 or 18 on Sunday."""

_CARDS = dict(zip(LEVELS, (7, 7, 7, 7, 7, 8, 8), strict=True))
_DEFENDERS_CARDS = 6
_FEWEST_LEADS = 5
"""With fewer to choose from, a guess would too often do."""
_COPIES = (1, 1, 2, 2, 3)
"""Ranks are dealt in groups, since a few cards off a shuffled deck are nearly all singles."""
_PATIENCE = 60
"""After so many changes in a row that bring a puzzle no nearer to its level, the cards are dealt afresh."""


def compose(key: str, level: int) -> Options:
    """The same key and level always give the same puzzle. It can take a few seconds.

    About one deal in a hundred is a puzzle, and few of those are hard. So it changes one card at a time,
    and keeps each change after which the ending is still a puzzle and no further from the level.
    """
    stream, wanted = Stream(key, f"puzzle:{level}"), LEVELS[level]
    while True:
        hand = _filled(stream, NO_CARDS, NO_CARDS, _CARDS[level])
        other = _filled(stream, NO_CARDS, hand, _DEFENDERS_CARDS)
        solver = Solver()  # endings that differ by a card share most of their positions
        miss, in_vain = _miss(solver, hand, other, wanted), 0
        while 0 < miss < inf and in_vain < _PATIENCE:
            changed = _changed(stream, hand, other)
            new_miss = _miss(solver, *changed, wanted)
            in_vain = 0 if new_miss < miss else in_vain + 1
            if new_miss <= miss:
                (hand, other), miss = changed, new_miss
        if miss == 0:
            return _with_suits(stream, hand, other, level)


def plain_move(hand: Packed, other: Packed, to_beat: Packed) -> Packed:
    """What Dou Dizhu's `easy` computer plays as the landlord: its lowest cards, and it beats whatever it can."""
    return beginners_move(Scene(NO_CARDS, left=(size(hand), size(other), 0), to_beat=to_beat, leader=1), hand)


def difficulty(solver: Solver, hand: Packed, other: Packed) -> int | None:
    """The turns of the quickest win against the longest defence, plus two for each trap. None if it is no puzzle."""
    leads = choices(hand, NO_CARDS)
    if len(leads) < _FEWEST_LEADS or solver.move_wins(hand, other, plain_move(hand, other, NO_CARDS)):
        return None
    winning = (move for move in leads if solver.move_wins(hand, other, move))
    if len(list(islice(winning, 2))) != 1:
        return None
    return solver.turns_to_win(hand, other, NO_CARDS) + 2 * _traps(solver, hand, other)


def _miss(solver: Solver, hand: Packed, other: Packed, wanted: range) -> float:
    """How far the ending is from the wanted difficulties. A win in two turns is too plain to build on."""
    found = difficulty(solver, hand, other)
    if found is None or found < LEVELS[1].start:
        return inf
    return min(abs(found - each) for each in wanted)


def _traps(solver: Solver, hand: Packed, other: Packed) -> int:
    """A trap is a turn at which the plain move loses. This counts them for a player who otherwise makes that move."""
    traps, to_beat = 0, NO_CARDS
    while True:
        move = plain_move(hand, other, to_beat)
        if not solver.move_wins(hand, other, move):
            traps, move = traps + 1, solver.best_move(hand, other, to_beat)
        if not (hand := hand - move):
            return traps
        to_beat = solver.best_move(other, hand, move)
        other -= to_beat


def _filled(stream: Stream, hand: Packed, other: Packed, cards: int) -> Packed:
    while size(hand) < cards:
        group = stream.choice(ONE) * min(stream.choice(_COPIES), cards - size(hand))
        if holds(DECK - hand - other, group):
            hand += group
    return hand


def _changed(stream: Stream, hand: Packed, other: Packed) -> tuple[Packed, Packed]:
    """The ending with one card of either hand drawn again."""

    def redrawn(cards: Packed, beside: Packed) -> Packed:
        return _filled(stream, cards - stream.choice(singles(cards)), beside, size(cards))

    return (redrawn(hand, other), other) if stream.below(2) else (hand, redrawn(other, hand))


def _with_suits(stream: Stream, hand: Packed, other: Packed, level: int) -> Options:
    deck: tuple[Card, ...] = stream.shuffled(FULL_DECK)
    mine = pick(deck, " ".join(spell(hand)))
    theirs = pick([card for card in deck if card not in mine], " ".join(spell(other)))
    return Options(in_order(mine), in_order(theirs), level)
