"""A prepared hand that teaches a game. `/learn` plays it on the game's own rules and screens."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from bot.base.i18n import Translator
from bot.ui.parts import Button, Style, action


class Step(NamedTuple):
    rule: str
    """One rule, and what to do with it. It and `why` are marked with `N_`."""
    move: str = ""
    """The learner's. Without one, the step is only read."""
    why: str = ""
    """For a learner who makes another legal move, why this one is wanted."""
    replies: Sequence[str] = ()
    """The computers' moves that follow, each by the first of them that the game is waiting for."""


@dataclass(frozen=True, kw_only=True)
class Lesson:
    """The learner has seat 0. If the game outlasts the steps, the computers play it out."""

    options: Mapping[str, object] = field(default_factory=dict)
    """Those that make this the variant that is taught. The real game at the end has them too."""
    seats: int
    deal: Any
    """The game's state before the first step."""
    steps: Sequence[Step]
    closing: str
    """What the hand did not show."""


def learn_button(t: Translator, game: str = "", lesson: int = 0, style: Style = Style.PLAIN) -> Button:
    """Opens a message of its own, so it may stand on a panel. With no game, it lists the lessons."""
    return Button(t("Learn"), action("learn", game, lesson), style, "🎓")
