"""Simulated people playing a night, from its lobby to its finale, each on their own panel."""

from benchmarks.loopback.records import Member
from benchmarks.loopback.sitting import Click, Kind, Sitting

NIGHT = Kind("night", 6, {"game": "bluff", "rounds": 2})
"""Two tables play at once."""
FINAL_ONLY = Kind("night", 6, {"game": "bluff", "rounds": 1})


class NightSitting(Sitting):
    """Nobody waits out a break between rounds."""

    @property
    def table_id(self) -> None:
        return None

    @property
    def is_dealt(self) -> bool:
        return self.table is not None and not self._offered("night start")

    @property
    def is_over(self) -> bool:
        return bool(self._offered("night again"))

    def next_click(self) -> Click | None:
        members = self._random.sample(self.members, len(self.members))
        return next(filter(None, (self.click_of(each) or self.going_on(each) for each in members)), None)

    def click_of(self, member: Member) -> Click | None:
        """What the member would press now, short of cutting a break short."""
        if (table := self.table) is None or self.is_over:
            return None
        panel = self.screen(member)
        if not self.is_dealt and member != self.host:
            return None if panel else self._pick(member, table, "night join")
        if not self.is_dealt:
            return (
                self._pick(member, table, "night start") if all(map(self.screen, self.members[1:])) else None
            )
        if panel is None or panel in self._given_up_on:
            return self._pick(member, table, "hand") or self._pick(member, table, "night join")
        verbs = ("come back", "night join", "move")
        return next(filter(None, (self._pick(member, panel, verb) for verb in verbs)), None)

    def going_on(self, member: Member) -> Click | None:
        panel = self.screen(member)
        return self._pick(member, panel, "night next") if panel and not self.is_over else None
