"""What a game of Bluff is made of."""

from dataclasses import dataclass
from fractions import Fraction

from games.bluff.counting import chance, chances
from games.bluff.ladder import Claim, claims_above
from games.cards import Card

CALL = "call"

Hands = tuple[tuple[Card, ...], ...]


@dataclass(frozen=True, slots=True)
class Options:
    cap: int | None = None
    """A lower cap than the number of players gives, for a shorter game. A higher one changes nothing."""

    def __post_init__(self) -> None:
        if self.cap is not None and self.cap < 1:
            raise ValueError(f"The cap is at least one card, not {self.cap}.")


@dataclass(frozen=True, slots=True)
class Bid:
    """A claim that a seat made."""

    seat: int
    claim: Claim
    decision: int


@dataclass(frozen=True, slots=True)
class Showdown:
    """A call, and the cards that it turned over."""

    hands: Hands
    bid: Bid
    caller: int
    decision: int
    """The number of the decision in which the caller called."""

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(card for hand in self.hands for card in hand)

    @property
    def was_true(self) -> bool:
        return self.bid.claim.is_true(self.cards)

    @property
    def wrong_seat(self) -> int:
        return self.caller if self.was_true else self.bid.seat

    def chance_for(self, seat: int) -> Fraction:
        """The claim's chance, given only that seat's cards."""
        return chance(self.bid.claim, self.hands[seat], len(self.cards), deck_for(len(self.hands)))


@dataclass(frozen=True, slots=True)
class State:
    key: str
    hands: Hands
    turn: int | None
    """None once the game is over."""
    bids: tuple[Bid, ...] = ()
    """Those made on the present deal, from low to high."""
    showdowns: tuple[Showdown, ...] = ()
    losers: tuple[int, ...] = ()
    """Those who left, and whoever was wrong at the cap."""
    decision: int = 0
    options: Options = Options()

    @property
    def cap(self) -> int:
        usual = cap_for(len(self.hands))
        return min(usual, self.options.cap or usual)


@dataclass(frozen=True, slots=True)
class View:
    seat: int | None
    hand: tuple[Card, ...]
    """The viewer's own. A spectator has none."""
    counts: tuple[int, ...]
    """How many cards each seat holds."""
    turn: int | None
    bids: tuple[Bid, ...]
    last_showdown: Showdown | None
    """Its cards have been shuffled back since, unless it ended the game."""
    losers: tuple[int, ...]
    cap: int
    """The most cards that one player holds. Whoever is wrong while holding so many loses."""

    @property
    def deck(self) -> int:
        return deck_for(len(self.counts))

    @property
    def claim(self) -> Claim | None:
        """The claim to raise or call."""
        return self.bids[-1].claim if self.bids else None

    @property
    def raises(self) -> tuple[Claim, ...]:
        return claims_above(self.claim, self.deck)

    def chances(self) -> dict[Claim, Fraction]:
        """Every claim's exact chance, given only the viewer's cards."""
        return chances(self.hand, sum(self.counts), self.deck)


def deck_for(seats: int) -> int:
    return 24 if seats <= 7 else 32


def cap_for(seats: int) -> int:
    return 5 if seats <= 4 else 4 if seats == 5 else 3
