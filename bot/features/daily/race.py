"""A day's race, as it is stored. Its attempts are rows of their own, since a server may have thousands."""

from dataclasses import replace
from datetime import date
from typing import Any, ClassVar

from bot.engine.event import Event
from bot.features.games.boards import DAILY, PUZZLE
from games import klondike, puzzle
from games.registry import AnyGame
from games.shuffle import derive


class Race(Event, kw_only=True):
    """At solitaire, unless a subclass names another game."""

    kind: ClassVar[str] = DAILY
    game: ClassVar[AnyGame] = klondike.GAME

    day: str
    secret: str
    closes_at: float
    has_penalty: bool

    @staticmethod
    def prepare(seed: str, day: date) -> dict[str, Any]:
        """The fields that hold the day's cards. Finding them is slow work, for the pool."""
        return {"secret": klondike.daily_secret(seed)}

    @property
    def options(self) -> Any:
        return klondike.Options(secret=self.secret, race=True)

    def ticket_of(self, user_id: int) -> str:
        return derive(self.secret, f"ticket:{user_id}")[:24]


class PuzzleRace(Race, kw_only=True):
    kind: ClassVar[str] = PUZZLE
    game: ClassVar[AnyGame] = puzzle.GAME

    ending: puzzle.Options
    answer: str
    """The one first play that wins."""

    @staticmethod
    def prepare(seed: str, day: date) -> dict[str, Any]:
        ending = puzzle.compose(seed, day.isoweekday())
        return {"secret": seed, "ending": ending, "answer": puzzle.answer(ending)}

    @property
    def options(self) -> puzzle.Options:
        return replace(self.ending, day=self.day)


KINDS = (Race, PuzzleRace)
