"""What a seat, or a spectator, may know."""

from dataclasses import dataclass, replace

from games.cards import Card
from games.climbing import course, turns
from games.climbing.plays import RANKS, Play
from games.climbing.rules import Rules
from games.climbing.state import Gift, Hand, State, Turn
from games.game import Standing


@dataclass(frozen=True, slots=True)
class View:
    rules: Rules
    seat: int | None
    hand: Hand
    """From low to high. Empty for a spectator."""
    turn: int | None
    """The seat to play or to give. None once the game is over."""
    cards_left: tuple[int, ...]
    history: tuple[Turn, ...]
    standing: Turn | None
    """The turn that has to be beaten. None on a lead."""
    out: tuple[int, ...]
    """The seats that have emptied their hands, in the order that they did."""
    plays: tuple[Play, ...]
    """What the viewer may play now, with every duty kept."""
    may_pass: bool
    must_beat: bool
    must_include: Card | None
    """The card that the first play has to hold, for the eyes of its holder alone."""
    gifts: tuple[Gift, ...]
    """Only the giver and the taker see a gift's cards."""
    gift_due: Gift | None
    """The gift that the seat on turn has to choose."""
    hinted: bool
    """Whether the seat on turn has taken a hint."""
    hint: str | None
    """The move suggested, for the eyes of that seat alone."""
    hands: tuple[Hand, ...] | None
    """What everyone was left with, once the game is over."""
    standings: tuple[Standing, ...] | None

    @property
    def to_beat(self) -> Play | None:
        return self.standing.play if self.standing else None

    @property
    def last_turns(self) -> tuple[Turn | None, ...]:
        """By seat."""
        return turns.last_turns(self.history, len(self.cards_left))

    @property
    def unseen_cards(self) -> Hand:
        """Those that are neither played nor in `hand`, whether or not they were dealt."""
        seen = {*self.hand, *(card for turn in self.history for card in turn.cards)}
        return tuple(card for card in self.rules.deck if card not in seen)

    @property
    def unseen(self) -> tuple[int, ...]:
        """How many of `unseen_cards` there are of each of `RANKS`."""
        return tuple(map([card.rank for card in self.unseen_cards].count, RANKS))


def view(rules: Rules, state: State, seat: int | None) -> View:
    turn = course.mover(rules, state)
    is_over = turn is None
    is_playing = not is_over and seat == turn and not state.gift_due
    plays = course.allowed_plays(rules, state) if is_playing else []
    return View(
        rules=rules,
        seat=seat,
        hand=() if seat is None else state.hands[seat],
        turn=turn,
        cards_left=state.cards_left,
        history=state.history,
        standing=None if is_over else state.to_beat,
        out=state.out,
        plays=tuple(plays),
        may_pass=is_playing and course.may_pass(state, plays),
        must_beat=state.must_beat,
        must_include=state.must_include if is_playing else None,
        gifts=tuple(g if seat in (g.giver, g.taker) else replace(g, cards=()) for g in state.gifts),
        gift_due=state.gift_due,
        hinted=state.hint is not None,
        hint=state.hint if seat == turn else None,
        hands=state.hands if is_over else None,
        standings=rules.standings(state) if is_over else None,
    )
