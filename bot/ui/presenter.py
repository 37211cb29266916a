"""What a game's screen is given, and what it must give."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple

from msgspec import Struct

from bot.base.i18n import N_, Translator
from bot.base.markup import Markup, relative_time, signed, small
from bot.engine.table import Chooser, StandIn, Withheld
from bot.ui.as_round import AsRound
from bot.ui.lesson import Lesson
from bot.ui.names import BRIEF, Player
from bot.ui.parts import Button, Modal, Part, Picture, Style, action
from games.game import Game, Level, Options, Standing, Verdict, View

LEVEL_NAMES = {Level.EASY: N_("easy"), Level.NORMAL: N_("normal"), Level.HARD: N_("hard")}
_VERDICTS = {Verdict.WIN: "🏆", Verdict.LOSS: "💀", Verdict.NEITHER: "▫️"}
_MOST_LISTED = 4
_LONGEST_LIST = 48
"""In characters. Names that take more would push the buttons off a phone's screen."""


class ScreenContext(Struct, Generic[View], frozen=True):
    """One viewer's knowledge of a table. It holds the view and never the state, so a screen cannot leak."""

    t: Translator
    view: View
    table_id: str
    players: Sequence[Player]
    stand_ins: Sequence[StandIn | None]
    is_open: bool
    decision: int
    moves: int
    deadline: float | None
    """When time runs out for the people whom the table is waiting for."""
    standings: Sequence[Standing]
    """What is stored for each seat, and so the only points to show. Empty unless the game was played out."""
    calculated: Any = None
    """The result of the presenter's `calculation`, if it came in time."""
    choosers: Sequence[Chooser | None] = ()
    """Who chose each seat's latest move. Another seat's forced move passes for a person's."""
    made_for: Sequence[Mapping[int, Chooser]] = ()
    """For each seat, by their numbers, the last few decisions that were made for its player."""
    withheld: Sequence[Withheld | None] = ()
    """For each seat, why its standing is not what the cards gave. The frame says so in words."""
    shows_odds: bool = True
    """When this is False, a move's chances stay hidden until it has been made."""
    is_alone: bool = False
    """No other person plays here."""
    follows_play: bool = True
    """The viewer follows the others' moves on this screen.

    It is False for a panel below a public table. Each change costs a request, so such a panel shows only what its
    player's own moves and a new deal change, and the rest of the table only while they alone are on turn.
    """
    is_moved_for_soon: bool = False
    """The viewer is on turn, but their move will be made for them before they could tap."""
    refused: str = ""
    """What the viewer last picked or typed for their present decision, if the rules refused it."""

    @property
    def names(self) -> list[Markup]:
        return [player.text() for player in self.players]

    def bold(self, seat: int) -> str:
        return f"**{self.players[seat].text()}**"

    def brief(self, seat: int) -> str:
        """The seat's name, cut short where a long one would push the buttons off a phone's screen."""
        return self.players[seat].text(BRIEF)

    def marked(self, seat: int) -> str:
        """The seat's mark and brief name, to start its line in a list."""
        return self.players[seat].text(BRIEF, marked=True)

    def result(self, seat: int) -> str:
        """The seat's line in the standings of a finished game."""
        standing = self.standings[seat]
        return f"{_VERDICTS[standing.verdict]} {self.marked(seat)} · **{signed(standing.points)}**"

    def listed(self, seats: Sequence[int]) -> str:
        """The seats' short names in bold, or just a count if the names are many or long."""
        if len(seats) > _MOST_LISTED or sum(len(self.brief(seat)) for seat in seats) > _LONGEST_LIST:
            return self.t("{count} players", count=len(seats))
        return self.t.join(f"**{self.brief(seat)}**" for seat in seats)

    def best_first(self, seats: Iterable[int]) -> list[int]:
        """The seats by their stored places, or in the order given while there is no result."""
        ranks = {seat: (each.place, -each.points) for seat, each in enumerate(self.standings)}
        return sorted(seats, key=lambda seat: ranks.get(seat, (0, 0)))

    def why_moved_for(self, seats: Sequence[int], chooser: Chooser | None) -> str:
        """A sentence that says why these seats' moves were made for them. Empty if they were not."""
        if chooser is Chooser.ABSENCE:
            return self.t("💤 The table did not wait for {names}.", names=self.listed(seats))
        if chooser is Chooser.CLOCK:
            return self.t("⏰ Time ran out for {names}.", names=self.listed(seats))
        if chooser is Chooser.HOST:
            return self.t("⏭️ The host skipped {names}.", names=self.listed(seats))
        return ""

    @property
    def until(self) -> str:
        return (
            ""
            if self.deadline is None
            else "\n" + small(self.t("⏳ Time is up {when}.", when=relative_time(self.deadline)))
        )

    @property
    def see_table_above(self) -> str:
        """For a panel that has nothing to offer until its player's turn."""
        return small(
            self.t("Follow the play on the table above. Your moves come here when you have a choice.")
        )

    def move(self, label: str, move: str, style: Style = Style.PLAIN, emoji: str | None = None) -> Button:
        return Button(label, action("move", self.table_id, self.decision, move), style, emoji)

    def careful_move(self, label: str, move: str, emoji: str | None = None) -> Button:
        """A move that asks first, with the presenter's `cautions[move]`."""
        return Button(label, action("ask", self.table_id, self.decision, move), emoji=emoji)

    def menu_action(self, name: str) -> str:
        """The id for a menu whose values are a move. It changes with each move, which clears the last choice."""
        return action("choose", self.table_id, self.decision, f"{name}{self.moves}")

    def page(self, label: str, name: str) -> Button:
        """Shows the presenter's `pages[name]` in the panel's place."""
        return Button(label, action("hand page", self.table_id, self.decision, name))

    def advice(self, label: str, adviser: str, emoji: str | None = None) -> Button:
        return Button(label, action("advise", self.table_id, self.decision, adviser), emoji=emoji)

    @property
    def my_hand(self) -> Button:
        return Button(self.t("My hand"), action("hand", self.table_id), Style.MAIN, "🃏")

    @property
    def more(self) -> Button:
        """Opens the presenter's `more`. The frame adds it to its own row unless the presenter has placed it."""
        return Button(self.t("More"), action("more", self.table_id))


Parts = Sequence[Part | None]
Calculation = tuple[Callable[..., Any], *tuple[Hashable, ...]]


class Caution(NamedTuple):
    """What a player is asked before a move that cannot be undone."""

    question: str
    """It says what the move will cost."""
    confirm: str
    """The label of the button that makes the move."""


class Default(NamedTuple):
    """An option that admins may set for their server."""

    usual: str
    names: Mapping[Any, str]
    """A name to show for each value that it can take."""


@dataclass(frozen=True, kw_only=True)
class GamePresenter(Generic[Options, View]):
    """How one game appears. The frame that all tables share adds the heading, lobby, result and footer."""

    game: Game[Options, Any, View]
    title: str
    emoji: str
    command: str
    aliases: tuple[str, ...] = ()
    """What else people call the game, as in a file of penalties. Each is in lower case, with no spaces."""
    variant: Callable[[Translator, Options], str]
    """A few words for the heading."""
    pitch: Callable[[Translator, Options], str]
    """A sentence or two for the lobby."""
    rules: Callable[[Translator], tuple[str, Picture]]
    """Enough to play a first game, and an example. With its buttons, it must fit on a phone's screen."""
    further_rules: Mapping[str, Callable[[Translator], str]] = field(default_factory=dict)
    """More pages of rules, by their short titles."""
    lessons: Sequence[Lesson] = ()
    """For `/learn`, which starts with the first. A further one teaches a variant that is played differently."""
    move_name: Callable[[Translator, View, str], str]
    """A canonical move in words, for a replay, given its player's view before it. An adviser's name counts as one."""
    public: Callable[[ScreenContext[View]], Parts]
    panel: Callable[[ScreenContext[View]], Parts] | None = None
    pages: Mapping[str, Callable[[ScreenContext[View]], Parts]] = field(default_factory=dict)
    """By name, further choices for the seat on turn, which its panel has no room for."""
    more: Callable[[ScreenContext[View]], Parts] | None = None
    """Reference matter, shown privately to whoever presses More, from their own seat or as a spectator.

    Without it, More shows the text of the game's pictures.
    """
    cautions: Mapping[str, Callable[[ScreenContext[View]], Caution]] = field(default_factory=dict)
    """By move, for `careful_move`. One for `LEAVE` replaces the frame's own."""
    progress: Callable[[ScreenContext[View]], str] | None = None
    """A few words on how far a private game has come, to tell it from the member's others in `/table`."""
    open_board: Callable[[ScreenContext[View], Any], Parts] | None = None
    """A private game's board for a replay, from the whole state. Other games are replayed from `public`."""
    needs_lobby: Callable[[Options], bool] = lambda options: True
    """Where this gives False, the cards are dealt as soon as the table opens."""
    modal: Callable[[ScreenContext[View], str], Modal] | None = None
    """Makes the modal in which a move is typed, given the id that the modal must carry."""
    calculation: Callable[[View, bool], Calculation | None] | None = None
    """Slow work for the pool: a function and its arguments. Given True it is for `more`, and otherwise for a panel."""
    defaults: Mapping[str, Default] = field(default_factory=dict)
    """The options that admins may set for their server, by name."""
    as_round: AsRound | None = None
    """Without it, the game is never a round of a night."""
    streak: str = N_("Wins in a row.")
    """What a streak on its leaderboard counts."""
    start_action: str | None = None
    """The control that starts a game, where opening a lobby does not."""


AnyPresenter = GamePresenter[Any, Any]
