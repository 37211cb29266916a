"""What the screens need to know of a climbing game at one moment. Each game amends the usual one."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol, TypeVar

from bot.base.i18n import Translator
from bot.base.markup import unbroken
from bot.features.games.climbing.offers import Offer, natural_plays, offer
from bot.features.games.climbing.plays import BOMBS, Play, play_name, play_note
from bot.ui.presenter import ScreenContext
from games.cards import Card
from games.climbing.turns import Turn


class View(Protocol):
    """What the views of all the climbing games have."""

    @property
    def seat(self) -> int | None: ...
    @property
    def hand(self) -> Sequence[Card]: ...
    @property
    def turn(self) -> int | None: ...
    @property
    def cards_left(self) -> Sequence[int]: ...
    @property
    def history(self) -> Sequence[Turn[Any]]: ...
    @property
    def last_turns(self) -> Sequence[Turn[Any] | None]: ...
    @property
    def to_beat(self) -> Play | None: ...
    @property
    def unseen(self) -> Sequence[int]: ...
    @property
    def hinted(self) -> bool: ...
    @property
    def hint(self) -> str | None: ...
    @property
    def hands(self) -> Sequence[Sequence[Card]] | None: ...


AnyView = TypeVar("AnyView", bound=View)


class LastMove(NamedTuple):
    words: str = ""
    note: str = ""
    """The same in a few characters, for the picture."""


class Laid(NamedTuple):
    """The cards in the middle of the table, and whose they are."""

    seat: int
    cards: Sequence[Card]


@dataclass(frozen=True, kw_only=True)
class Situation:
    task: str
    """Who is to do what."""
    pending: Sequence[int]
    last_moves: Sequence[LastMove]
    laid: Laid | None
    offers: Sequence[Offer]
    """The viewer's moves that most deserve a button, first to last. A pass is not among them."""
    pass_label: str
    may_pass: bool
    may_pick: bool
    """Whether the viewer's move can be some cards, picked or typed."""
    pick_prompt: str
    hint: str = ""
    """The move that the viewer was advised to make, in words."""
    explanation: str = ""
    """Why that move, and how the hand splits."""
    has_hints: bool = True
    aside: str = ""
    """A short line for the viewer, such as a duty that they have."""
    news: str = ""
    """A short line on what has become of the viewer's hand."""
    footnote: str = ""
    """A line for everyone: what is at stake, or at the end how the points came about."""
    crowned: int | None = None
    titles: Sequence[str] = ()
    """By seat, its role, to follow its name in text."""
    out: Sequence[int] = ()
    """The seats that have emptied their hands while the game goes on, in the order that they did."""


def usual_situation(context: ScreenContext[AnyView], plays: Sequence[Play], *, may_pass: bool) -> Situation:
    """While cards are being played. `plays` are those that the viewer may make now."""
    t = context.t
    view = context.view
    hinted = [play for play in plays if str(play) == view.hint]
    offered = dict.fromkeys([*hinted, *natural_plays(view.hand, plays, is_lead=view.to_beat is None)])
    standing = next((turn for turn in reversed(view.history) if turn.play), None) if view.to_beat else None
    aside = ""
    if may_pass and not plays:
        aside = t("You will pass in a moment.")
    elif len(plays) == 1 and not may_pass:
        aside = t("Your only move is made for you.")
    return Situation(
        task=_task(context),
        pending=() if view.turn is None else (view.turn,),
        last_moves=[_last_move(t, turn) for turn in view.last_turns],
        laid=standing and Laid(standing.seat, standing.cards),
        offers=[offer(t, play) for play in offered],
        pass_label=t("Pass|on a play"),
        may_pass=may_pass,
        may_pick=bool(plays),
        pick_prompt=t("Or pick any cards to play"),
        aside=aside,
    )


def subject(context: ScreenContext[AnyView], seat: int) -> str:
    """The seat's name, to start a sentence."""
    return context.t("**You**") if seat == context.view.seat else context.listed([seat])


def _task(context: ScreenContext[AnyView]) -> str:
    t, view = context.t, context.view
    if view.turn is None:
        return ""
    name = subject(context, view.turn)
    if view.to_beat is None:
        return t("{name} to play anything", name=name)
    return t("{name} to beat **{play}**", name=name, play=play_name(t, view.to_beat))


def _last_move(t: Translator, turn: Turn[Play] | None) -> LastMove:
    if turn is None:
        return LastMove()
    if turn.play is None:
        words = note = t("passed|on a play")
    else:
        words, note = "💣 " * (turn.play.kind in BOMBS) + play_name(t, turn.play), play_note(t, turn.play)
    return LastMove(unbroken(words) + f" {t('💡 with a hint')}" * turn.hinted, note)
