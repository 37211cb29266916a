"""What a game's screen is given, and what it must give."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple

from msgspec import Struct

from bot.markup import Markup, relative_time, small
from bot.screens.parts import Button, Form, Part, Picture, Style, action
from bot.tables.table import StandIn
from bot.words import N_, Words
from games.game import Level, Options, Standing, View

LEVEL_NAMES = {Level.EASY: N_("easy"), Level.NORMAL: N_("normal"), Level.HARD: N_("hard")}


class Sight(Struct, Generic[View], frozen=True):
    """One viewer's knowledge of a table. It holds the view and never the state, so a screen cannot leak."""

    t: Words
    view: View
    table_id: str
    names: Sequence[Markup]
    stand_ins: Sequence[StandIn | None]
    is_open: bool
    decision: int
    moves: int
    deadline: float | None
    """Of the people who are being waited for."""
    standings: Sequence[Standing]
    """Empty unless the game was played to its end."""
    findings: Any = None
    """The answer to the look's `study`, if it came in time."""

    def bold(self, seat: int) -> str:
        return f"**{self.names[seat]}**"

    @property
    def until(self) -> str:
        return (
            ""
            if self.deadline is None
            else "\n" + small(self.t("⏳ Time is up {when}.", when=relative_time(self.deadline)))
        )

    def move(self, label: str, move: str, style: Style = Style.PLAIN, emoji: str | None = None) -> Button:
        return Button(label, action("move", self.table_id, self.decision, move), style, emoji)

    def menu_action(self, name: str) -> str:
        """For a menu or form whose values are a move. A new id for each drawing clears the last choice."""
        return action("choose", self.table_id, self.decision, f"{name}{self.moves}")

    def advice(self, label: str, adviser: str, emoji: str | None = None) -> Button:
        return Button(label, action("advise", self.table_id, self.decision, adviser), emoji=emoji)

    @property
    def my_hand(self) -> Button:
        return Button(self.t("My hand"), action("hand", self.table_id), Style.MAIN, "🃏")


Parts = Sequence[Part | None]
Question = tuple[Callable[..., Any], *tuple[Hashable, ...]]


class Default(NamedTuple):
    """An option that admins may set for their server."""

    usual: str
    names: Mapping[Any, str]
    """Of its values."""


@dataclass(frozen=True, kw_only=True)
class Look(Generic[Options, View]):
    """How one game appears. `bot.screens.table` adds the heading, the lobby, the result and the footer."""

    title: str
    emoji: str
    command: str
    variant: Callable[[Words, Options], str]
    """A few words for the heading."""
    pitch: Callable[[Words, Options], str]
    """A sentence or two for the lobby."""
    rules: Callable[[Words], tuple[str, Picture]]
    public: Callable[[Sight[View]], Parts]
    panel: Callable[[Sight[View]], Parts] | None = None
    form: Callable[[Words, View, str], Form] | None = None
    """For typing a move, given the id that it must carry."""
    study: Callable[[View], Question | None] | None = None
    """Slow work that a panel wants done: a function and its arguments, for the pool."""
    defaults: Mapping[str, Default] = field(default_factory=dict)
    """By the option's name."""
    streak: str = N_("Wins in a row.")
    """What a streak on its leaderboard counts."""
    start_action: str | None = None
    """The control that starts a game, where opening a lobby does not."""
