"""What a game of high-low is made of."""

from dataclasses import dataclass, replace
from enum import StrEnum

from games.cards import Card
from games.game import with_item
from games.highlow.chances import Call, Odds

KEEP_GOING = "keep going"
PASS = "pass"
BANK = "bank"


class Mode(StrEnum):
    ROUND = "round"
    SUDDEN_DEATH = "sudden death"
    TOGETHER = "together"


class Status(StrEnum):
    """While `together` has a run on, `PASSED` and `WRONG` tell only how a player went out of that run."""

    WAITING = "waiting"
    PASSED = "passed"
    WRONG = "wrong"
    LEFT = "left"


class Event(StrEnum):
    """What happened last."""

    DEALT = "dealt"
    DREW = "drew"
    KEPT_GOING = "kept going"
    REVEALED = "revealed"
    PASSED = "passed"
    LEFT = "left"


@dataclass(frozen=True, slots=True)
class Options:
    mode: Mode = Mode.ROUND
    splits_pot: bool = True
    """In `together`, those who bank at the same time split the pot. Otherwise each gets all of it."""
    breaks_ties: bool = True
    """Those tied for the lowest score call in turn until one is wrong. Otherwise they all lose."""


@dataclass(frozen=True, slots=True)
class Player:
    status: Status = Status.WAITING
    streak: int = 0
    """Right calls in the present turn, not yet banked."""
    points: int = 0
    best: int = 0
    """The longest streak banked."""
    has_called: bool = False

    @property
    def is_out(self) -> bool:
        return self.status in (Status.WRONG, Status.LEFT)


@dataclass(frozen=True, slots=True)
class Draw:
    """One call and the card that answered it. `right` is None after a 7, an 8 or a joker."""

    seat: int
    call: Call
    on: Card
    drawn: Card
    chance: float
    right: bool | None


@dataclass(frozen=True, slots=True)
class Run:
    """The run of `together` that is being played."""

    number: int
    """From 1."""
    pending: tuple[int, ...]
    """The seats that have yet to choose on the showing card."""
    pot: int = 0
    """What a player who is still in would get by banking alone. They all made the same calls, so it is one figure."""
    cards_decided: int = 0
    """How many cards have decided a call."""


@dataclass(frozen=True, slots=True)
class Reveal:
    """What everyone chose on one card of `together`, and what came of it."""

    run: int
    decision: int
    on: Card
    pot: int
    """The run's pot when the players chose."""
    choices: tuple[str | None, ...]
    """For each seat a `Call` or `BANK`, or None if it was out of the run."""
    drawn: Card | None = None
    """None if everyone banked."""
    right_call: Call | None = None
    """The call that the card proved right, if it decided anything."""
    chance: float = 0
    """The chance of the right call, among the cards that would decide."""
    price: int = 0
    """What that call added to the pot."""

    def who_chose(self, choice: str) -> tuple[int, ...]:
        return tuple(seat for seat, chosen in enumerate(self.choices) if chosen == choice)


@dataclass(frozen=True, slots=True)
class State:
    mode: Mode
    key: str
    order: tuple[int, ...]
    players: tuple[Player, ...]
    deck: tuple[Card, ...]
    showing: Card
    turn: int | None
    """None during a `run`, and once the game is over."""
    may_pass: bool = False
    tied: tuple[int, ...] = ()
    """Those who call in turn because they share the lowest score."""
    draws: tuple[Draw, ...] = ()
    decision: int = 0
    shuffles: int = 0
    event: Event = Event.DEALT
    actor: int = 0
    """Whom `event` happened to."""
    reshuffled: bool = False
    run: Run | None = None
    sealed: tuple[str | None, ...] = ()
    """Each seat's choice on the showing card of a run. It is secret until all have chosen."""
    reveals: tuple[Reveal, ...] = ()
    splits_pot: bool = False
    """False unless the deal set it, as a stored game that does not name it was dealt without it."""
    breaks_ties: bool = True

    def with_player(self, seat: int, player: Player) -> "State":
        return replace(self, players=with_item(self.players, seat, player))


@dataclass(frozen=True, slots=True)
class View:
    """High-low hides only the order of the deck and sealed choices, so views differ only in `seat` and `choice`."""

    mode: Mode
    order: tuple[int, ...]
    players: tuple[Player, ...]
    showing: Card
    cards_left: int
    odds: Odds
    """For the next call."""
    turn: int | None
    may_pass: bool
    tied: tuple[int, ...]
    last_draw: Draw | None
    event: Event
    actor: int
    reshuffled: bool
    draws: tuple[Draw, ...] = ()
    run: Run | None = None
    reveals: tuple[Reveal, ...] = ()
    splits_pot: bool = True
    seat: int | None = None
    choice: str | None = None
    """The viewer's own sealed choice on the showing card of a run."""

    @property
    def still_in_the_run(self) -> tuple[int, ...]:
        return in_the_run(self.players)


def in_the_run(players: tuple[Player, ...]) -> tuple[int, ...]:
    return tuple(seat for seat, player in enumerate(players) if player.status is Status.WAITING)
