"""An exact search for a way out that wins wherever the unseen cards lie."""

from functools import cache

from games.doudizhu.choices import choices, rival_of
from games.doudizhu.computer.position import ROLES, Position, allied
from games.doudizhu.plays import Kind, play_of
from games.doudizhu.ranks import JOKERS, NO_CARDS, Packed, at_least, holds, run_starts, size

_MOST_CARDS = 10
"""Keeps the search to a few hundred hands at the very most."""


def sure_way_out(position: Position) -> Packed | None:
    """The first of a series of plays that empties the hand, of which only the last could be beaten.

    Bombs are tried first, as they double a stake that is already won.
    """
    scene, unseen = position.scene, position.unseen
    if scene.left[position.role] > _MOST_CARDS:
        return None
    largest_rival = max(scene.left[role] for role in ROLES if not allied(role, position.role))

    @cache
    def first_play(hand: Packed, to_beat: Packed) -> Packed | None:
        plays = choices(hand, to_beat)
        if hand in plays:
            return hand
        safe = [cards for cards in plays if cards and not may_be_beaten(cards, unseen, largest_rival)]
        safe.sort(key=lambda cards: (play_of(cards).is_bomb, size(cards)), reverse=True)
        return next((cards for cards in safe if first_play(hand - cards, NO_CARDS)), None)

    return first_play(position.hand, scene.to_beat)


def may_be_beaten(cards: Packed, unseen: Packed, hand_size: int) -> bool:
    """Whether a hand of that size, out of the unseen cards, could beat a play if it had the kickers."""
    if cards == JOKERS:
        return False
    if hand_size >= 2 and holds(unseen, JOKERS):
        return True
    kind, form, length, high_enough = rival_of(cards)
    if hand_size >= 4 and kind is not Kind.BOMB and at_least(unseen, 4):
        return True
    return hand_size >= size(cards) and bool(run_starts(at_least(unseen, form.copies) & high_enough, length))
