"""Simulated people who settle their penalties and then play again, so that streaks and ratings build up."""

from functools import cached_property

from benchmarks.loopback.crowd import Crowd
from benchmarks.loopback.night_sitting import NIGHT
from benchmarks.loopback.reading import Ending, controls, ending_of
from benchmarks.loopback.records import Message
from benchmarks.loopback.sitting import DAILY, Click, Kind, Sitting

GAMES_TOGETHER = 4
WAYS_OUT = (("done", "witness"), ("mercy",), ("double", "flip"))
"""Each is the verbs of the buttons that settle a penalty that way, in order."""


class SettlingSitting(Sitting):
    """After the game, everyone in turn tries the next button of one way out, until the bot accepts it."""

    _finished_table: Message | None = None

    @property
    def table(self) -> Message | None:
        """Settling posts messages below the table, so a finished one is remembered."""
        table = self._finished_table or super().table
        if table is not None and controls(table.content, "done"):
            self._finished_table = table
        return table

    @property
    def is_over(self) -> bool:
        return super().is_over and self._settling_click() is None

    def next_click(self) -> Click | None:
        return self._settling_click() if super().is_over else super().next_click()

    @cached_property
    def way_out(self) -> tuple[str, ...]:
        return self._random.choice(WAYS_OUT)

    def _settling_click(self) -> Click | None:
        for verb in self.way_out:
            tries = [each for each in self.interactions if each.action.startswith(f"{verb}|")]
            if any(ending_of(each) is Ending.PLAYED for each in tries):
                continue
            offering = [each for each in self.channel.messages.values() if controls(each.content, verb)]
            if not offering or len(tries) >= len(self.members):
                return None
            return Click(self.members[len(tries)], offering[-1], controls(offering[-1].content, verb)[0])
        return None


class Regulars(Crowd):
    """Each place keeps to its kind of game, so that slow games do not come to fill them all."""

    def _successor(self, earlier: Sitting) -> Sitting:
        sitting = self._seat(earlier.channel.guild_id, earlier.kind)
        if earlier.kind not in (NIGHT, DAILY) and len(earlier.before) + 1 < GAMES_TOGETHER:
            sitting.follow(earlier)
        return sitting

    def _sitting_for(self, kind: Kind) -> type[Sitting]:
        return super()._sitting_for(kind) if kind is NIGHT else SettlingSitting
