"""Guessing the hidden hands, and playing each guess to its end with the planner in every seat."""

from collections.abc import Sequence
from random import Random

from games.climbing.course import guarding
from games.climbing.planning import Planner
from games.climbing.plays import RANKS, Kind, Packed, Play
from games.climbing.turns import next_turn
from games.climbing.views import View


class Playouts:
    """For a viewer whose turn it is to play."""

    def __init__(self, seen: View, random: Random) -> None:
        assert seen.seat is not None
        self.seen, self.seat, self.random = seen, seen.seat, random
        self.planner = Planner(seen.rules, seen.unseen_cards)
        self._turns_played = 0
        self._choices: dict[tuple[Packed, Play | None, bool, int], Play | None] = {}
        unseen = seen.unseen_cards
        given = {card: gift.taker for gift in seen.gifts for card in gift.cards if card in unseen}
        self._known = [
            [card for card in given if given[card] == seat] for seat in range(len(seen.cards_left))
        ]
        self._known[self.seat] = list(seen.hand)
        self._unknown = [card for card in unseen if card not in given]
        self._ceilings = _ceilings(seen)

    @property
    def work(self) -> int:
        """A count that grows with the time spent, and is the same on every machine."""
        return self._turns_played + 4 * len(self._choices) + 10 * self.planner.hands_split

    def places(self, moves: Sequence[Play | None], work: int, most_guesses: int) -> list[list[int]]:
        """For each move of the viewer's, where they finish on each guess. Every move meets the same guesses."""
        places: list[list[int]] = [[] for _ in moves]
        while self.work < work and len(places[0]) < most_guesses:
            hands = self.guess()
            for move, found in zip(moves, places, strict=True):
                found.append(self.place(hands, move))
        return places

    def guess(self) -> list[Packed]:
        """Hands that fit what the viewer has seen. Whoever is known to hold only low cards is dealt first."""
        pool, hands = self.random.sample(self._unknown, len(self._unknown)), [0] * len(self._known)
        for seat in sorted(range(len(hands)), key=self._ceilings.__getitem__):
            wanted = self.seen.cards_left[seat] - len(self._known[seat])
            if self._ceilings[seat] < len(RANKS):
                pool.sort(key=lambda card: RANKS.index(card.rank) > self._ceilings[seat])
            hands[seat], pool = self.seen.rules.pack(self._known[seat] + pool[:wanted]), pool[wanted:]
            if self._ceilings[seat] < len(RANKS):
                self.random.shuffle(pool)
        return hands

    def choice(
        self, hands: Sequence[Packed], left: Sequence[int], seat: int, to_beat: Play | None
    ) -> Play | None:
        """The planner's move for a seat. None is a pass."""
        rules, hand = self.seen.rules, hands[seat]
        guards = rules.guards_last_card and left[(seat + 1) % len(left)] == 1
        fewest = min([cards for other, cards in enumerate(left) if cards and other != seat])
        situation = hand, to_beat, guards, fewest
        if situation not in self._choices:
            plays = (
                rules.natural_plays(hand, to_beat) if to_beat or guards else self.planner.split(hand).plays
            )
            plays = guarding(plays, hand) if guards else plays
            may_pass = to_beat is not None and not self.seen.must_beat
            self._choices[situation] = self.planner.ranked(hand, plays, not to_beat, may_pass, fewest)[0]
        return self._choices[situation]

    def place(self, guess: Sequence[Packed], play: Play | None) -> int:
        """Where the viewer finishes, after this play or a pass."""
        hands, left, seat, out = list(guess), list(self.seen.cards_left), self.seat, len(self.seen.out)
        to_beat, last_to_play = self.seen.to_beat, self.seen.standing.seat if self.seen.standing else seat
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
                    if not self.seen.rules.plays_on or out == len(left) - 1:
                        return 1 + sum(cards < left[self.seat] for cards in left)
            seat, leads = next_turn(left, seat, last_to_play)
            to_beat = None if leads else to_beat
            play = self.choice(hands, left, seat, to_beat)


def _ceilings(seen: View) -> list[int]:
    """The highest rank that each seat can hold. Where one must beat, passing on a single shows nothing higher."""
    ceilings, last = [len(RANKS)] * len(seen.cards_left), None
    for turn in seen.history if seen.must_beat else ():
        if turn.play is None and last and last.kind is Kind.SINGLE:
            ceilings[turn.seat] = min(ceilings[turn.seat], RANKS.index(last.body))
        last = turn.play or last
    return ceilings
