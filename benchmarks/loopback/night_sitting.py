"""Simulated people playing a short night, from its lobby to its podium."""

from benchmarks.loopback.reading import controls, on_turn
from benchmarks.loopback.sitting import Click, Kind, Sitting

NIGHT = Kind("night", 3, {"game": "niuniu", "rounds": 3})


class NightSitting(Sitting):
    """Its rounds are showdowns and at most one tie-break, so every move can be made on the public message."""

    @property
    def table_id(self) -> str | None:
        return next((control.split("|")[1] for control in self._offered("resign")), None)

    @property
    def is_dealt(self) -> bool:
        return self.table is not None and not self._offered("night start")

    @property
    def is_over(self) -> bool:
        return bool(self._offered("night again"))

    def next_click(self) -> Click | None:
        if (table := self.table) is None or self.is_over:
            return None
        if self._offered("night start"):
            absent = [member for member in self.members if member.name not in table.content.text]
            return (
                self._pick(absent[0], table, "night join")
                if absent
                else self._pick(self.host, table, "night start")
            )
        if self._offered("night next"):
            return self._pick(self._random.choice(self.members), table, "night next")
        if not self._offered("hand"):
            return self._pick(
                on_turn(table.content, self.members) or self._random.choice(self.members), table
            )
        moves = controls(table.content, "move")
        answered = {(each.member, each.action) for each in self.interactions if each.shown}
        clicks = (Click(member, table, move) for member in self.members for move in moves)
        return next((click for click in clicks if (click.member, click.control) not in answered), None)
