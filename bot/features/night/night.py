"""A night, as it is stored. A place in `Night.players` stands for a player everywhere else in it."""

from enum import StrEnum
from typing import ClassVar

from msgspec import Struct

from bot.engine.event import Event
from bot.engine.table import Person
from bot.features.games.boards import NIGHT
from bot.features.penalties.notes import Penalty
from games.shuffle import derive

MOST_ROUNDS = 50
MINUTES = (20, 40, 60, 90)
CLOCKS = (15, 30, 60)
FEWEST_PLAYERS = 2


class Stage(StrEnum):
    LOBBY = "lobby"
    ROUNDS = "rounds"
    OVER = "over"
    """It ended with a result."""


class Forfeits(StrEnum):
    """Who owes a forfeit: last place, a player at every third round that they lose, every loser, or nobody."""

    FINAL = "final"
    STRIKES = "strikes"
    EACH = "each"
    NONE = "none"


class Plan(Struct, omit_defaults=True):
    """The host's choices."""

    games: tuple[str, ...] = ()
    """With none, the night mixes every game that suits the number of players."""
    rules: dict[str, str] = {}
    """The games' options, by names such as `niuniu.mode`."""
    minutes: int | None = 40
    rounds: int | None = None
    """A number of rounds, in place of `minutes`. With neither, the night goes on until the host ends it."""
    forfeits: Forfeits = Forfeits.FINAL
    pack: str | None = None
    """The pack that forfeits are drawn from. None draws from the server's whole list."""
    typed_forfeit: str | None = None
    """The host's own forfeit, in place of any draw."""
    typed_by: int | None = None
    """The id of the member who typed it, if that is known."""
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
    new_to: list[str] = []
    """The games with a lesson that they had never played when they last joined."""
    is_returning: bool = False
    """They left the hand that is being played, and have since asked to be dealt into the next round."""
    missed: int = 0
    """Decisions in a row that timed out. It carries over, so that being away costs the others few clocks."""
    edge: int = 0
    """Earned in tie-breaks. It ranks players whose scores are level."""


class Hand(Struct, omit_defaults=True):
    """One game that had a result."""

    table_id: str
    points: dict[int, int]
    """The game's own points, by player. Computers are numbered from -1 down."""
    is_ranked: bool = True
    boldest: tuple[float, int] | None = None
    """The least likely call that came off: its chance, and who made it."""


class Group(Struct, omit_defaults=True):
    """Those who share a table for a round."""

    players: list[int]
    planned: int = 1
    """How many hands they are to play."""
    dealt: int = 0
    hands: list[Hand] = []
    gone: list[int] = []
    """Whoever left a hand or was away from it. They play no more in this round, and come last."""
    table_id: str = ""
    """The latest hand's."""
    next_hand_at: float | None = None
    is_done: bool = False

    @property
    def staying(self) -> list[int]:
        return [player for player in self.players if player not in self.gone]


class Round(Struct, omit_defaults=True):
    game: str
    groups: list[Group]
    number: int = -1
    """How many tables the night had dealt before it. Unlike its place in `Night.rounds`, no void changes this."""
    started_at: float = 0
    weight: int = 1
    """The final counts for more."""
    is_tie_break: bool = False
    sat_out: list[int] = []
    scores: dict[int, int] = {}
    """What it adds to each player's score, once it is over."""

    @property
    def is_final(self) -> bool:
        return self.weight > 1

    @property
    def hands(self) -> list[Hand]:
        return [hand for group in self.groups for hand in group.hands]

    def group_at(self, table_id: str) -> Group:
        return next(group for group in self.groups if group.table_id == table_id)

    def group_of(self, player: int | None) -> Group | None:
        return next((group for group in self.groups if player in group.players), None)


class Night(Event, kw_only=True, omit_defaults=True):
    kind: ClassVar[str] = NIGHT

    plan: Plan
    offer: Offer = Offer()
    opened_from: int | None = None
    """The channel where it was opened, if the bot then made a thread for it."""
    time_zone: str = "UTC"
    """The finale is dated in it."""
    stage: Stage = Stage.LOBBY
    players: list[Player] = []
    defender: Person | None = None
    """The champion of the server's last night."""
    host: int = 0
    host_seen_at: float
    active_at: float
    """When a person last did something, or a table last ended."""
    stakes_changed: bool = False
    """The host changed the forfeit after others had joined, and they must join again."""
    starts_at: float | None = None
    """A scheduled night starts by itself then, or once `fewest` have joined. Its lobby has no host and may be empty."""
    fewest: int = FEWEST_PLAYERS

    secret: str
    """Every table's seed and every lot follows from it. Its hash is on show from the start."""
    salt: int = 0
    """The id of the press that started the night, or of the last Join before it started by itself."""
    tables_opened: int = 0
    """It numbers the seeds, and tells a button whether the night has moved on since it was drawn."""
    counts_points: bool = False
    """It is a night of one game, scored by that game's own points and not by places."""

    rounds: list[Round] = []
    """Those that are over and had a result."""
    playing: Round | None = None
    seconds_played: float = 0
    """Rounds and the breaks between them, without pauses."""
    next_round_at: float | None = None
    """Between rounds, None means that the night is paused, or lacks players or a game."""
    is_paused: bool = False
    """Once any round that is on is over, it waits for someone to press Next round."""
    is_held: bool = False
    """An admin has paused it, and only an admin can make it go on."""
    is_ending: bool = False
    """The host has made the next round the final."""

    play_off_size: int = 0
    """How many were in the latest play-off for first. If it parted none of them, sudden death does."""
    lot_was_drawn: bool = False
    best_predictors: list[Person] = []
    owed: list[Penalty] = []
    """The final forfeit. Its `seat` and `winner` are players."""

    @property
    def has_host(self) -> bool:
        return self.starts_at is None or self.stage is not Stage.LOBBY

    @property
    def is_complete(self) -> bool:
        """Only tie-breaks are left."""
        is_long_enough = self.plan.rounds is not None and len(self.rounds) >= self.plan.rounds
        return is_long_enough or any(each.is_final for each in self.rounds)

    @property
    def is_ranked(self) -> bool:
        """Hands that are not ranked could be farmed, and so could a night made only of them."""
        return any(hand.is_ranked for each in self.rounds for hand in each.hands)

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
        can_draw = self.typed_forfeit is not None or self.pack is not None or self.offer.has_entries
        return self.plan.forfeits if self.offer.has_penalties and can_draw else Forfeits.NONE

    @property
    def ready(self) -> list[int]:
        """The players who want to be dealt in."""
        return [number for number, player in enumerate(self.players) if player.is_in]

    @property
    def table_codes(self) -> list[str]:
        """Of every hand that counts."""
        played = [*self.rounds, *filter(None, [self.playing])]
        return [hand.table_id for each in played for hand in each.hands]

    def number_of(self, user_id: int) -> int | None:
        return next((number for number, player in enumerate(self.players) if player.user_id == user_id), None)

    def ticket_of(self, user_id: int) -> str:
        return derive(self.id, f"ticket:{user_id}")[:16]
