"""Guessing the hidden hands, and playing each guess to its end.

Some players beat whatever they can, and others hold cards back. A rival is usually imagined as the first kind,
until a later play shows that they passed by choice. The viewer, and every other rival, follows the planner.
"""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from games.climbing.course import guarding
from games.climbing.planning import Planner
from games.climbing.plays import RANKS, Kind, Packed, Play
from games.climbing.turns import next_turn
from games.climbing.views import View

_EAGER = 0.85
"""The chance that a rival who has not been seen to hold back never does."""


class Guess(NamedTuple):
    hands: list[Packed]
    is_eager: list[bool]
    """By seat: whether it sheds its lowest cards whenever it can."""


class Playouts:
    """For a viewer whose turn it is to play."""

    def __init__(self, seen: View, random: Random) -> None:
        assert seen.seat is not None
        self.seen, self.seat, self.random = seen, seen.seat, random
        self.seats = range(len(seen.cards_left))
        unseen = seen.unseen_cards
        self.planner = Planner(seen.rules, unseen)
        self._turns_played = 0
        self._choices: dict[tuple[Packed, Play | None, bool, int | None], Play | None] = {}
        given = {card: gift.taker for gift in seen.gifts for card in gift.cards if card in unseen}
        self._known = [[card for card in given if given[card] == seat] for seat in self.seats]
        self._known[self.seat] = list(seen.hand)
        self._unknown = [card for card in unseen if card not in given]
        self._ceilings, self._hold_back = _read_passes(seen)

    @property
    def work(self) -> int:
        """A count that grows with the time spent, and is the same on every machine."""
        return self._turns_played + 4 * len(self._choices) + 10 * self.planner.hands_split

    def places(self, moves: Sequence[Play | None], work: int, most_guesses: int) -> list[list[int]]:
        """For each move of the viewer's, where they finish on each guess. Every move meets the same guesses."""
        places: list[list[int]] = [[] for _ in moves]
        while self.work < work and len(places[0]) < most_guesses:
            guess = self.guess()
            for move, found in zip(moves, places, strict=True):
                found.append(self._place(guess, move))
        return places

    def guess(self) -> Guess:
        """Hands that fit what the viewer has seen. Whoever holds only low cards is dealt first."""
        seen, random = self.seen, self.random
        is_eager = [
            not (seen.must_beat or seat == self.seat or seat in self._hold_back) and random.random() < _EAGER
            for seat in self.seats
        ]
        ceilings = {seat: rank for seat, rank in self._ceilings.items() if is_eager[seat] or seen.must_beat}
        pool, hands = random.sample(self._unknown, len(self._unknown)), [0 for _ in self.seats]
        for seat in sorted(self.seats, key=lambda seat: ceilings.get(seat, len(RANKS))):
            wanted = seen.cards_left[seat] - len(self._known[seat])
            if seat in ceilings:
                pool.sort(key=lambda card: RANKS.index(card.rank) > ceilings[seat])
            hands[seat], pool = seen.rules.pack(self._known[seat] + pool[:wanted]), pool[wanted:]
            if seat in ceilings:
                random.shuffle(pool)
        return Guess(hands, is_eager)

    def _place(self, guess: Guess, play: Play | None) -> int:
        """Where the viewer finishes, after this play or a pass."""
        seen, rules = self.seen, self.seen.rules
        hands, left, seat, out = list(guess.hands), list(seen.cards_left), self.seat, len(seen.out)
        to_beat, last_to_play = seen.to_beat, seen.standing.seat if seen.standing else seat
        while True:
            self._turns_played += 1
            if play:
                hands[seat] -= play.packed
                left[seat] -= play.size
                to_beat, last_to_play = play, seat
                if not left[seat]:
                    out += 1
                    if seat == self.seat:
                        return out
                    if not rules.plays_on or out == len(left) - 1:
                        return 1 + sum(cards < left[self.seat] for cards in left)
            seat, leads = next_turn(left, seat, last_to_play)
            to_beat = None if leads else to_beat
            guards = rules.guards_last_card and left[(seat + 1) % len(left)] == 1
            fewest = None if guess.is_eager[seat] else min(filter(None, left[:seat] + left[seat + 1 :]))
            situation = hands[seat], to_beat, guards, fewest
            if situation not in self._choices:
                self._choices[situation] = self._choice(*situation)
            play = self._choices[situation]

    def _choice(self, hand: Packed, to_beat: Play | None, guards: bool, fewest: int | None) -> Play | None:
        """An eager player pays no heed to the smallest other hand, so `fewest` is None for them."""
        leads_from_split = fewest and not to_beat and not guards
        plays = (
            self.planner.split(hand).plays
            if leads_from_split
            else self.seen.rules.natural_plays(hand, to_beat)
        )
        plays = guarding(plays, hand) if guards else plays
        if fewest is None:
            return min(plays, key=_eagerness, default=None)
        may_pass = to_beat is not None and not self.seen.must_beat
        return self.planner.ranked(hand, plays, not to_beat, may_pass, fewest)[0]


def _eagerness(play: Play) -> tuple[int, int, int]:
    return RANKS.index(play.text[0]), -play.size, play.strength


def _read_passes(seen: View) -> tuple[dict[int, int], set[int]]:
    """The rank of the lowest single that each seat passed on, and the seats that are known to have passed by choice."""
    ceilings: dict[int, int] = {}
    hold_back, last = set(), None
    for place, turn in enumerate(seen.history):
        if turn.play is None and last:
            if last.kind is Kind.SINGLE:
                ceilings[turn.seat] = min(RANKS.index(last.body), ceilings.get(turn.seat, len(RANKS)))
            since = sum(
                later.play.packed for later in seen.history[place:] if later.play and later.seat == turn.seat
            )
            if seen.rules.natural_plays(since, last):
                hold_back.add(turn.seat)
        last = turn.play or last
    return ceilings, hold_back
