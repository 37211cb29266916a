"""Every reason is checked against its position, with the real hands and plain counting."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from games import climbing, doudizhu
from games.climbing.notation import PASS, RANKS, pick
from games.game import Level
from games.judging import Why
from games.registry import GAMES

CLIMBING = ("doudizhu", "paodekuai", "bigtwo", "president")


class Case:
    """A move, and the one that it is compared with."""

    def __init__(self, game, state, move, other):
        [self.seat] = game.waiting(state)
        self.game, self.state, self.move, self.other = game, state, move, other
        self.view, self.module = game.view(state, self.seat), doudizhu if game is doudizhu.GAME else climbing
        self.reason = self.module.reason(self.view, move, other)
        landlord = getattr(state, "landlord", None)
        self.rivals = [
            seat
            for seat, hand in enumerate(state.hands)
            if hand and seat != self.seat and landlord in (None, seat, self.seat)
        ]

    def cards(self, move):
        cards = () if move == PASS else pick(self.view.hand, str(move))
        return Counter(card if self.game.name == "bigtwo" else card.rank for card in cards)

    def ranks(self, move):
        return [RANKS.index(letter) for letter in str(move) if letter in RANKS] if move != PASS else []

    def after(self, move):
        return self.game.view(self.game.play(self.state, self.seat, move), self.seat)

    def keeps(self, move):
        held = Counter(card if self.game.name == "bigtwo" else card.rank for card in self.view.hand)
        return self.cards(self.reason.play) <= held - self.cards(move)

    def plays_left(self, move):
        return len(self.module.split(self.after(move)))

    @property
    def leader(self):
        return next(turn.seat for turn in reversed(self.view.history) if turn.play)

    @property
    def stands(self):
        """No opponent's real hand beats the move."""
        play, hands = self.after(self.move).history[-1].play, (self.state.hands[seat] for seat in self.rivals)
        legal_plays = doudizhu.legal_plays if self.module is doudizhu else self.view.rules.legal_plays
        return not any(legal_plays(hand, play) for hand in hands)

    @property
    def unseen_above(self):
        played = [card for turn in self.view.history for card in turn.cards]
        deck = [*played, *sum(self.state.hands, ())] if self.module is doudizhu else self.view.rules.deck
        unseen = set(deck) - {*played, *self.view.hand}
        return sum(RANKS.index(card.rank) > max(self.ranks(self.move)) for card in unseen)


FACTS = {
    Why.GOES_OUT: lambda c, r: not c.after(c.move).hand,
    Why.CLEARS_THE_WAY: lambda c, r: (
        c.stands and c.keeps(c.move) and r.play.size == len(c.after(c.move).hand)
    ),
    Why.AVOIDS_A_SINGLE: lambda c, r: (
        len(c.ranks(c.move)) > 1 == len(c.ranks(c.other)) and 1 in [len(c.state.hands[s]) for s in c.rivals]
    ),
    Why.STOPS: lambda c, r: (
        c.other == PASS and c.leader in c.rivals and len(c.state.hands[c.leader]) == r.count
    ),
    Why.SPARES_PARTNER: lambda c, r: c.move == PASS and c.state.landlord not in (c.seat, c.leader),
    Why.UNBEATABLE: lambda c, r: c.stands,
    Why.KEEPS_WHOLE: lambda c, r: (
        c.keeps(c.move) and not c.keeps(c.other) and not c.cards(r.play) <= c.cards(c.other)
    ),
    Why.SAVES: lambda c, r: (
        c.keeps(c.move)
        and not c.keeps(c.other)
        and (r.play.kind in ("bomb", "rocket") or min(c.ranks(r.play)) >= RANKS.index("K"))
    ),
    Why.FEWER_PLAYS: lambda c, r: (
        r.count == c.plays_left(c.move) < min(len(c.module.split(c.view)), c.plays_left(c.other))
    ),
    Why.SHEDS_LOW: lambda c, r: (
        RANKS.index(r.rank) == min(c.ranks(c.move)) < min(c.ranks(c.other), default=len(RANKS))
    ),
    Why.SHEDS_MANY: lambda c, r: r.count == len(c.ranks(c.move)) > len(c.ranks(c.other)),
    Why.FEW_HIGHER: lambda c, r: r.count == c.unseen_above,
    Why.TOP_CARDS: lambda c, r: r.count == sum(card.rank in ("2", "B", "R") for card in c.view.hand),
    Why.HAND_SPLITS: lambda c, r: r.count == len(c.module.split(c.view)),
}


@cache
def cases():
    found = []
    for name in CLIMBING:
        game = GAMES[name]
        for number in range(16 if name == "doudizhu" else 4):
            random, state = Random(number), game.start(game.options(), 3, f"reasons {number}")
            while waiting := game.waiting(state):
                [seat] = waiting
                if len(moves := game.legal_moves(state, seat)) > 1:
                    found += [Case(game, state, *random.sample(moves, 2)) for _ in range(2)]
                state = game.play(state, seat, game.computer(game.view(state, seat), Level.EASY, 0))
    return found


@pytest.mark.parametrize("why", Why)
def test_a_reason_is_true_of_the_position_that_it_was_given_for(why):
    given = [case for case in cases() if case.reason and case.reason.why is why]
    assert given
    assert not [(c.game.name, c.move, c.other, c.reason) for c in given if not FACTS[why](c, c.reason)]


def test_a_hand_splits_into_plays_that_use_each_card_once():
    for case in cases()[::2]:
        held = case.cards(" ".join(case.view.hand))
        assert sum(map(case.cards, case.module.split(case.view)), Counter()) == held


def test_a_hints_reason_is_one_that_holds_against_some_other_move():
    for case in cases()[::25]:
        if (reason := case.module.reason(case.view, case.move)) and case.view.history:
            others = set(case.game.legal_moves(case.state, case.seat)) - {case.move}
            assert any(case.module.reason(case.view, case.move, other) == reason for other in others)
