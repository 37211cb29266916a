"""A table, as it is stored. Each transaction loads its own copy, changes it and saves it.

A field at its default is not stored, so a default must never change.
"""

from enum import StrEnum
from typing import Any, Generic, NamedTuple

from msgspec import Struct

from games.game import Level, Options, Standing, State
from games.registry import GAMES, AnyGame
from games.shuffle import table_key

MISSES_TO_FORFEIT = 2
DAILY = "daily"
"""What the daily race goes by, wherever a game's name would stand."""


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


class Seat(Struct, omit_defaults=True):
    user_id: int | None = None
    """None for a computer, and for someone whose data was erased."""
    name: str = ""
    is_computer: bool = False
    stand_in: StandIn | None = None
    has_moved: bool = False
    missed: int = 0
    """Decisions in a row that timed out."""
    wins: int = 0
    """Over this table and those it is a rematch of."""

    @property
    def is_played_for(self) -> bool:
        return self.is_computer or self.stand_in is not None

    @property
    def is_present(self) -> bool:
        return not self.is_computer and self.stand_in is not StandIn.LEFT and self.missed < MISSES_TO_FORFEIT


class Turn(Struct):
    """One seat's open decision. Its deadline dies with it."""

    decision: int
    since: float
    nudged: bool = False


class Penalty(Struct, frozen=True):
    """What a seat drew, for showing on the finished table."""

    seat: int
    text: str
    winner: int | None
    role_id: int | None
    until: float


class RaceDay(Struct, frozen=True):
    day: str
    closes_at: float


class Table(Struct, Generic[Options, State], kw_only=True, omit_defaults=True):
    id: str
    guild_id: int
    channel_id: int
    message_id: int | None = None
    game_name: str
    options: Options
    level: Level = Level.NORMAL
    language: str
    turn_seconds: int
    has_penalties: bool
    race: RaceDay | None = None
    opened_at: float
    version: int = 0

    status: Status = Status.LOBBY
    seats: list[Seat] = []
    host: int = 0
    leavers: list[int] = []
    """Seats that pressed Leave, in that order."""
    previous: str | None = None
    rematch: str | None = None
    round: int = 1

    seed: str
    salt: int | None = None
    state: State | None = None
    moves: int = 0
    turns: dict[int, Turn] = {}
    active_at: float
    """When a person last did something here."""
    nudge_id: int | None = None

    closing: Closing | None = None
    standings: list[Standing] = []
    """As credited, which for someone who left can be less than the cards gave."""
    penalties: list[Penalty] = []
    ended_at: float | None = None
    was_shared: bool = False

    @property
    def game(self) -> AnyGame:
        return GAMES[self.game_name]

    @property
    def is_open(self) -> bool:
        return self.status in (Status.LOBBY, Status.RUNNING)

    @property
    def key(self) -> str:
        return table_key(self.seed, len(self.seats), self.salt or 0)

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if not seat.is_computer]

    @property
    def contest(self) -> str:
        """What its results are filed under. Everyone's attempt at one race is one contest."""
        return race_contest(self.race.day) if self.race else self.id

    def seat_of(self, user_id: int) -> int | None:
        return next((number for number, seat in enumerate(self.seats) if seat.user_id == user_id), None)

    def view(self, seat: int | None) -> Any:
        return self.game.view(self.state, seat)

    def seed_is_public(self, now: float) -> bool:
        if self.race is not None and now < self.race.closes_at:
            return False
        return self.status is Status.FINISHED or (
            self.status is Status.CLOSED and self.state is not None and not self.game.secret_if_abandoned
        )


AnyTable = Table[Any, Any]


def race_contest(day: str) -> str:
    return f"{DAILY} {day}"
