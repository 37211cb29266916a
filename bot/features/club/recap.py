"""What happened in a week."""

from dataclasses import replace
from datetime import date, timedelta
from typing import NamedTuple

from bot.base.clock import midnight_before
from bot.engine.transaction import Transaction
from bot.features.leaderboards.seasons import MOST_CHAMPIONS
from bot.ui.names import Names
from db import debts, results
from db.boards import Board, Measure, Place, Ranking

PLACES_SHOWN = 5
SHORTEST_STREAK = 2


class Recap(NamedTuple):
    first_day: date
    places: list[Place]
    """Everyone who played, by wins."""
    climbs: dict[int, int]
    """Places gained since the week before, for each member who played in both."""
    streak: Place | None
    luckiest: tuple[int, float] | None
    """Who, and how many more of their chances came off than the odds said."""
    owed: int
    names: Names

    @property
    def champions(self) -> list[Place]:
        return [place for place in self.places[:MOST_CHAMPIONS] if place.rank == 1 and place.value > 0]

    @property
    def climber(self) -> int | None:
        risen = (user_id for user_id, climb in self.climbs.items() if climb > 0)
        return max(risen, key=self.climbs.__getitem__, default=None)


def week_before(tx: Transaction, monday: date) -> Board:
    since, until = (midnight_before(day, tx.rules.time_zone) for day in (monday - timedelta(weeks=1), monday))
    return Board(tx.guild_id, since=since, until=until)


def read_recap(tx: Transaction, monday: date) -> Recap | None:
    """The week before that Monday, or None if it had no game between people. It sums two weeks' results."""
    week, week_earlier = week_before(tx, monday), week_before(tx, monday - timedelta(weeks=1))
    places = Ranking(tx.connection, week).places()
    if not places:
        return None
    before = {place.user_id: place.rank for place in Ranking(tx.connection, week_earlier).places()}
    [streak] = Ranking(tx.connection, replace(week, by=Measure.STREAK)).places(1)
    recap = Recap(
        first_day=monday - timedelta(weeks=1),
        places=places,
        climbs={each.user_id: before[each.user_id] - each.rank for each in places if each.user_id in before},
        streak=streak if streak.value >= SHORTEST_STREAK else None,
        luckiest=results.luckiest(tx.connection, tx.guild_id, week.since, week.until),
        owed=debts.count(tx.connection, tx.guild_id, open_at=tx.now),
        names={},
    )
    named = [place.user_id for place in (*places[:MOST_CHAMPIONS], streak)]
    lucky = recap.luckiest[0] if recap.luckiest else None
    return recap._replace(names=tx.names([*named, recap.climber, lucky]))
