"""A puzzle, the turns played in it, and what may be seen of them."""

from dataclasses import dataclass

from games.cards import Card
from games.climbing.turns import Turn, last_turns
from games.doudizhu.plays import Play, play_of
from games.doudizhu.ranks import ranks_of
from games.errors import Impossible

PLAYER, DEFENDER = SEATS = range(2)
MOST_CARDS = 12
"""In a hand. The defence searches with no budget, so this is what bounds its work."""


@dataclass(frozen=True, slots=True)
class Options:
    """The puzzle itself. `compose` makes one."""

    hand: tuple[Card, ...]
    other: tuple[Card, ...]
    grade: int = 1
    """Its level, from 1 to 7."""
    day: str | None = None
    """The date of a day's puzzle, which has no hints. A practice puzzle has none."""

    def __post_init__(self) -> None:
        cards = (*self.hand, *self.other)
        if len(set(cards)) < len(cards) or not all(0 < len(each) <= MOST_CARDS for each in self.hands):
            raise Impossible("Each hand of a puzzle has 1 to {count} cards of one deck.", count=MOST_CARDS)

    @property
    def hands(self) -> tuple[tuple[Card, ...], ...]:
        return self.hand, self.other


@dataclass(frozen=True, slots=True)
class State:
    options: Options
    played: tuple[tuple[Card, ...], ...] = ()
    """The cards of each turn, the player's first. A pass has none."""
    hint: str | None = None
    hinted: tuple[int, ...] = ()
    """The places in `played` of the turns at which a hint was taken."""
    gave_up: bool = False

    @property
    def hands(self) -> tuple[tuple[Card, ...], ...]:
        gone = {card for cards in self.played for card in cards}
        return tuple(tuple(card for card in hand if card not in gone) for hand in self.options.hands)

    @property
    def winner(self) -> int | None:
        return DEFENDER if self.gave_up else next((seat for seat in SEATS if not self.hands[seat]), None)

    @property
    def turn(self) -> int | None:
        return len(self.played) % len(SEATS) if self.winner is None else None

    @property
    def history(self) -> tuple[Turn[Play], ...]:
        return tuple(
            Turn(at % len(SEATS), play_of(ranks_of(cards)) if cards else None, cards, at in self.hinted)
            for at, cards in enumerate(self.played)
        )

    @property
    def to_beat(self) -> Play | None:
        return self.history[-1].play if self.played and self.winner is None else None


@dataclass(frozen=True, slots=True)
class View:
    """A spectator gets no card, even afterwards: they may have yet to try the puzzle."""

    seat: int | None
    grade: int
    day: str | None
    turn: int | None
    winner: int | None
    was_assisted: bool
    cards_left: tuple[int, ...]
    hand: tuple[Card, ...] = ()
    other: tuple[Card, ...] = ()
    history: tuple[Turn[Play], ...] = ()
    to_beat: Play | None = None
    hint: str | None = None

    @property
    def hinted(self) -> bool:
        return self.hint is not None

    @property
    def last_turns(self) -> tuple[Turn[Play] | None, ...]:
        return last_turns(self.history, len(SEATS))

    @property
    def unseen(self) -> tuple[int, ...]:
        """Both hands are open, so there is nothing to count."""
        return ()

    @property
    def hands(self) -> tuple[tuple[Card, ...], ...] | None:
        """By seat, what was left at the end."""
        if self.winner is None:
            return None
        return (self.hand, self.other) if self.seat == PLAYER else (self.other, self.hand)
