"""A night, as it is stored."""

from enum import StrEnum
from typing import ClassVar

from msgspec import Struct

from bot.base.clock import MINUTE
from bot.engine.event import Event
from bot.features.games.boards import NIGHT
from bot.features.penalties.notes import Penalty
from games.shuffle import derive

MIX = "mix"
"""Stands for a game's name when each round picks its own."""
MOST_ROUNDS = 50
CLOCKS = (15, 30, 60)
LOSSES_TO_A_STRIKE = 3
IDLE_SECONDS = 30 * MINUTE


class Stage(StrEnum):
    LOBBY = "lobby"
    ROUNDS = "rounds"
    TIE_BREAK = "tie-break"
    OVER = "over"
    """It ended with a result."""


class Forfeits(StrEnum):
    """Who owes a forfeit: last place, a player at every third loss, every loser, or nobody."""

    FINAL = "final"
    STRIKES = "strikes"
    EACH = "each"
    NONE = "none"


class Plan(Struct, omit_defaults=True):
    """The host's choices."""

    game: str = MIX
    rounds: int | None = 10
    """None plays on until the host ends the night."""
    forfeits: Forfeits = Forfeits.FINAL
    pack: str | None = None
    """The pack that forfeits are drawn from. None draws from the server's whole list."""
    typed_forfeit: str | None = None
    """The host's own forfeit, in place of any draw."""
    typed_by: int | None = None
    """The player who typed it, if that is known."""
    clock: int = 30
    shows_odds: bool = True


class Offer(Struct, frozen=True):
    """What the server's admins allowed when the night was last touched. The host's menus are drawn from it."""

    games: list[str] = []
    packs: list[str] = []
    has_penalties: bool = True
    allows_typing: bool = True
    has_entries: bool = True
    """The server's list has something to draw."""


class BoldCall(Struct, frozen=True):
    chance: float
    round: int


class Player(Struct, omit_defaults=True):
    user_id: int | None
    """None once their data is erased. They keep their place, with no name."""
    name: str
    ticket: str | None = None
    """Stands for an erased member until the night ends, so that erasing sheds neither a score nor a removal."""
    is_in: bool = True
    """They want to be dealt into the next round."""
    is_removed: bool = False
    is_exempt: bool = False
    """They had turned penalties off for themselves when they last joined."""
    missed: int = 0
    """Decisions in a row that timed out. It carries over, so that being away costs the others few clocks."""
    luck: float = 0
    """How many more of their chances came off than the odds promised."""
    boldest: BoldCall | None = None
    """The least likely call of theirs that came off."""


class Round(Struct, frozen=True):
    table_id: str
    game: str
    scores: dict[int, int]
    """1, 0 or -1 for each player who was dealt in, by their place in `Night.players`."""
    is_ranked: bool = True


class Night(Event, kw_only=True, omit_defaults=True):
    kind: ClassVar[str] = NIGHT

    plan: Plan
    offer: Offer = Offer()
    opened_from: int | None = None
    """The channel where it was opened, if the bot then made a thread for it."""
    stage: Stage = Stage.LOBBY
    players: list[Player] = []
    """Once play has begun nobody is taken off this list, so a place in it stands for a player."""
    host: int = 0
    host_seen_at: float
    active_at: float
    """When a person last did something, or a round last ended."""
    stakes_changed: bool = False
    """The host changed the forfeit after others had joined, and they must join again."""

    tables_opened: int = 0
    """Tables with no result count too, so that a button can tell which round it was drawn under."""
    is_playing: bool = False
    """The latest table is still open."""
    seated: list[int] = []
    """The player in each seat of the latest table."""
    returning: list[int] = []
    """Players who left that table or were away from it, and have since asked to be dealt into the next round."""
    next_seed: str
    """The next table's seed. It is fixed beforehand, so that its hash can be shown before the deal."""
    rounds: list[Round] = []
    """The rounds that had a result, and have not been voided."""

    last: int | None = None
    """The player who came last, once any tie for that place is settled."""
    last_by_lot: bool = False
    owed: list[Penalty] = []
    """The final forfeit. Its `seat` and `winner` are places in `players`."""

    @property
    def is_complete(self) -> bool:
        """No more rounds are to be played."""
        is_long_enough = self.plan.rounds is not None and len(self.rounds) >= self.plan.rounds
        return is_long_enough or self.stage is Stage.TIE_BREAK

    @property
    def is_ranked(self) -> bool:
        """Rounds that are not ranked could be farmed, and so could a night made only of them."""
        return any(each.is_ranked for each in self.rounds)

    @property
    def typed_forfeit(self) -> str | None:
        """The forfeit that the host typed, while the admins allow it."""
        return self.plan.typed_forfeit if self.offer.allows_typing else None

    @property
    def pack(self) -> str | None:
        """The host's choice of pack, while the admins allow it."""
        return self.plan.pack if self.plan.pack in self.offer.packs else None

    @property
    def forfeits(self) -> Forfeits:
        """Who really owes a forfeit. Nobody does if penalties are off, or if there is nothing to draw."""
        can_draw = self.typed_forfeit is not None or self.offer.has_entries
        return self.plan.forfeits if self.offer.has_penalties and can_draw else Forfeits.NONE

    @property
    def ready(self) -> list[int]:
        """The players who want to be dealt in."""
        return [number for number, player in enumerate(self.players) if player.is_in]

    def number_of(self, user_id: int) -> int | None:
        return next((number for number, player in enumerate(self.players) if player.user_id == user_id), None)

    def ticket_of(self, user_id: int) -> str:
        return derive(self.id, f"ticket:{user_id}")[:16]

    def note_activity(self, now: float) -> None:
        self.active_at = now
        self.due_at = None if self.is_playing else now + IDLE_SECONDS
