"""A table, as it is stored. Each transaction loads its own copy, changes it and saves it.

A field at its default is not stored, so changing a default takes a migration, as changing a field does.
"""

from enum import StrEnum
from math import inf
from typing import Any, Generic, NamedTuple

from msgspec import Struct

from bot.base.i18n import N_, Refusal
from games.game import Level, Options, Standing, State, Verdict
from games.registry import GAMES, AnyGame
from games.shuffle import table_key

MISSES_TO_FORFEIT = 2


class TableEnded(Refusal):
    def __init__(self) -> None:
        super().__init__(N_("That table has ended."))


class Person(NamedTuple):
    id: int
    name: str


class Status(StrEnum):
    LOBBY = "lobby"
    RUNNING = "running"
    FINISHED = "finished"
    CLOSED = "closed"
    """Ended with no result."""


class Closing(StrEnum):
    """Why a table ended with no result."""

    EXPIRED = "expired"
    ABANDONED = "abandoned"
    IDLE = "idle"
    STOPPED = "stopped"
    UNREACHABLE = "unreachable"
    DAMAGED = "damaged"


class StandIn(StrEnum):
    """Why someone's moves are made for them."""

    CHOSEN = "chosen"
    TIMED_OUT = "timed out"
    LEFT = "left"


class Chooser(StrEnum):
    """Who chose a logged move."""

    PERSON = "person"
    CLOCK = "clock"
    """The game's default move, made because time ran out."""
    ABSENCE = "absence"
    """The game's default move, made at once because the player was away or had left."""
    COMPUTER = "computer"
    """A computer player, in its own seat or standing in for a person."""
    HOST = "host"
    """The host skipped the player's decision."""
    FORCED = "forced"
    """It was the only legal move. That tells of the seat's cards, so nobody else may learn it during play."""
    UNKNOWN = "unknown"
    """The move was logged before the bot recorded this."""


class Withheld(StrEnum):
    """Why a seat is credited with something other than what the cards gave it."""

    LEFT = "left"
    AWAY = "away"
    REMOVED = "removed"
    REMOVED_A_RIVAL = "removed a rival"
    """This and `REMOVED` are found only on stored tables. Removing a player changes no result."""
    ASSISTED = "assisted"
    REPEATED = "repeated"
    """The member has seen this very deal somewhere else."""
    STUDIED = "studied"
    """Found only on old tables, where it means the same as `REPEATED`."""


class Seat(Struct, omit_defaults=True):
    user_id: int | None = None
    """None for a computer, and for someone whose data was erased."""
    name: str = ""
    is_computer: bool = False
    stand_in: StandIn | None = None
    is_removed: bool = False
    """The host sent the player away. They finish this game, but cannot be its host or join the next."""
    has_moved: bool = False
    has_looked: bool = False
    """The player has opened their hand."""
    chooser: Chooser | None = None
    """Who chose the seat's latest move."""
    decided: int | None = None
    """The number of the latest decision that the seat has made."""
    made_for: dict[int, Chooser] = {}
    """By their numbers, the last few decisions that the clock, the host or a stand-in made for the player."""
    withheld: Withheld | None = None
    missed: int = 0
    """Decisions in a row that timed out."""
    wins: int = 0
    """Games won at this table and at the earlier ones that it is a rematch of."""
    notes: dict[str, Any] = {}
    """The features' own data. See `bot.engine.notes`."""

    @property
    def is_played_for(self) -> bool:
        return self.is_computer or self.stand_in is not None

    @property
    def has_left(self) -> bool:
        return self.stand_in is StandIn.LEFT

    @property
    def is_away(self) -> bool:
        """The player has not left, but the table no longer waits for them."""
        return not self.has_left and (self.stand_in is StandIn.TIMED_OUT or self.missed >= MISSES_TO_FORFEIT)

    @property
    def is_present(self) -> bool:
        return not self.is_computer and not self.has_left and self.missed < MISSES_TO_FORFEIT

    @property
    def has_stayed(self) -> bool:
        """Asked at the end. A short game can be over before someone who never turned up has missed twice."""
        never_came = self.missed and self.made_for and not (self.has_moved or self.has_looked)
        return self.is_present and not never_came

    @property
    def may_host(self) -> bool:
        return self.is_present and not self.is_removed


class Turn(Struct, omit_defaults=True):
    """A decision that one seat has yet to make, and when its clock started."""

    decision: int
    since: float
    forced_after: float | None = None
    """If the seat has only one legal move, the seconds after which it is made for them."""


class Table(Struct, Generic[Options, State], kw_only=True, omit_defaults=True):
    id: str
    guild_id: int
    channel_id: int
    parent_id: int | None = None
    """If the table is in a thread, the channel that holds it."""
    message_id: int | None = None
    game_name: str
    options: Options
    level: Level = Level.NORMAL
    language: str
    turn_seconds: int
    event_id: str | None = None
    is_recorded: bool = True
    """Whether its results go on any board."""
    is_practice: bool = False
    """One person plays a public game against computers, with no public message."""
    counts_as: str | None = None
    """The board that it counts on, if not its game's. Its results are then filed under its event's id."""
    closes_at: float | None = None
    """When it ends however busy it is. Its seed stays secret until then."""
    opened_at: float
    version: int = 0

    status: Status = Status.LOBBY
    seats: list[Seat] = []
    host: int = 0
    previous: str | None = None
    rematch: str | None = None
    round: int = 1

    seed: str
    salt: int | None = None
    latecomers: int = 0
    """How many of the seats were taken after the cards were dealt."""
    state: State | None = None
    moves: int = 0
    turns: dict[int, Turn] = {}
    active_at: float
    """When a person last did something here."""

    closing: Closing | None = None
    standings: list[Standing] = []
    """What each seat is credited with. It differs from what the cards gave if somebody did not stay."""
    is_walkover: bool = False
    """The win came too cheaply to count, so only the losses of those who did not stay are ranked."""
    ended_at: float | None = None
    notes: dict[str, Any] = {}
    """The features' own data. See `bot.engine.notes`."""

    @property
    def game(self) -> AnyGame:
        return GAMES[self.game_name]

    @property
    def home_id(self) -> int:
        """The channel whose settings hold here: the table's own, or that of its thread."""
        return self.parent_id or self.channel_id

    @property
    def is_open(self) -> bool:
        return self.status in (Status.LOBBY, Status.RUNNING)

    @property
    def is_private(self) -> bool:
        """Only its player sees it."""
        return self.game.private or self.is_practice

    @property
    def subject_id(self) -> str:
        """Whose messages show it. An event's tables share the event's, except those that are played alone."""
        return self.event_id if self.event_id and not self.is_private else self.id

    @property
    def seats_dealt(self) -> int:
        return len(self.seats) - self.latecomers

    @property
    def key(self) -> str:
        return table_key(self.seed, self.seats_dealt, self.salt or 0)

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if not seat.is_computer]

    @property
    def is_alone(self) -> bool:
        """One person sits here, with or without computers, so nobody is ever kept waiting."""
        return len(self.people) == 1

    @property
    def contest(self) -> str:
        """The key that the table's results are filed under."""
        return self.event_id if self.event_id and self.counts_as else self.id

    @property
    def kind(self) -> str:
        """The name that results and settings know this table by: its game's, or its event's."""
        return self.counts_as or self.game_name

    @property
    def is_ranked(self) -> bool:
        """Games alone, games with computers and walkovers are not ranked: they could be farmed."""
        return self.counts_as is not None or (self._is_among_people and not self.is_walkover)

    def is_ranked_for(self, seat: int) -> bool:
        """The loss in a walkover is ranked all the same, so that leaving dodges nothing."""
        return self.is_ranked or (self._is_among_people and not self.seats[seat].has_stayed)

    @property
    def _is_among_people(self) -> bool:
        return len(self.people) == len(self.seats) > 1

    @property
    def is_solved(self) -> bool:
        """A game played alone was won on the cards, whether or not that counts on the boards."""
        outcome = (
            self.game.outcome(self.state) if self.game.private and self.status is Status.FINISHED else None
        )
        return outcome is not None and outcome.standings[0].verdict is Verdict.WIN

    def is_past_closing(self, now: float) -> bool:
        return now >= (self.closes_at or inf)

    def seat_of(self, user_id: int) -> int | None:
        return next((number for number, seat in enumerate(self.seats) if seat.user_id == user_id), None)

    def view(self, seat: int | None) -> Any:
        return self.game.view(self.state, seat)

    def seed_is_public(self, now: float) -> bool:
        if self.closes_at is not None and now < self.closes_at:
            return False
        return self.status is Status.FINISHED or (
            self.status is Status.CLOSED and self.state is not None and self.game.has_winners
        )


AnyTable = Table[Any, Any]
