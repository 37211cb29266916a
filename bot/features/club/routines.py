"""Things that recur by the server's calendar.

Each has one timer, whose subject is the local date of its next occasion. The time is worked out afresh for each date,
so it follows daylight saving, and a change of time zone cannot make an occasion come twice.
"""

from collections.abc import Callable
from datetime import date, datetime, time, timedelta
from math import inf
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.base.clock import DAY, HOUR, MINUTE, local_day
from bot.engine.house_rules import HouseRules
from bot.engine.transaction import Transaction
from bot.features.checkup.telling import ask_for_checkup
from bot.features.club.house_rules import ClubRules, NightTime
from bot.features.games.boards import NIGHT
from db import timers
from db.timers import Timer

_DAYS_SEARCHED = 367


class Recurrence(NamedTuple):
    falls_on: Callable[[date], bool]
    at: time
    zone: str

    def moment_on(self, day: date) -> float:
        """A time that the clocks skip comes an hour later. One that they repeat comes the first time."""
        return datetime.combine(day, self.at, ZoneInfo(self.zone)).timestamp()

    def next_day(self, now: float) -> date | None:
        """None if there is none within a year."""
        days = (local_day(now, self.zone) + timedelta(ahead) for ahead in range(-1, _DAYS_SEARCHED))
        return next((day for day in days if self.falls_on(day) and self.moment_on(day) > now), None)

    def latest_day(self, now: float) -> date | None:
        days = (local_day(now, self.zone) - timedelta(back) for back in range(_DAYS_SEARCHED))
        return next((day for day in days if self.falls_on(day) and self.moment_on(day) <= now), None)


class Routine(NamedTuple):
    timer: str
    recurrence: Callable[[HouseRules], Recurrence | None]
    """It gives None while the server has the routine switched off."""
    grace: float
    """An occasion that the bot has missed by more seconds than this is skipped."""
    lead: int = 0
    """The timer rings this many seconds before the occasion."""


def recurrence_of(when: NightTime, rules: HouseRules) -> Recurrence:
    return Recurrence(
        lambda day: when.day in (day, day.weekday()), time(when.hour, when.minute), rules.time_zone
    )


def _nights(rules: HouseRules) -> Recurrence | None:
    when = ClubRules.of(rules).scheduled_night
    return recurrence_of(when, rules) if when and NIGHT not in rules.games_off else None


def _mondays(rules: HouseRules) -> Recurrence | None:
    club = ClubRules.of(rules)
    is_on = club.weekly_recap or (club.crown_role and not club.monthly_seasons)
    return Recurrence(lambda day: day.weekday() == 0, time(10), rules.time_zone) if is_on else None


def _new_months(rules: HouseRules) -> Recurrence | None:
    is_on = ClubRules.of(rules).monthly_seasons
    return Recurrence(lambda day: day.day == 1, time(), rules.time_zone) if is_on else None


SCHEDULED_NIGHT = Routine("scheduled night", _nights, HOUR, lead=10 * MINUTE)
WEEKS_END = Routine("weekly recap", _mondays, 2 * DAY)
SEASONS_END = Routine("monthly season", _new_months, inf)


def plan(tx: Transaction, routine: Routine, after: float = 0) -> None:
    """Bring the timer in line with the settings. An occasion that is planned already keeps its date."""
    recurrence = routine.recurrence(tx.rules)
    day = recurrence and (_planned_day(tx, routine) or recurrence.next_day(max(tx.now, after)))
    if recurrence and day:
        tx.schedule(routine.timer, day.isoformat(), recurrence.moment_on(day) - routine.lead)
    else:
        unplan(tx, routine)


def unplan(tx: Transaction, routine: Routine) -> None:
    if planned := _planned_day(tx, routine):
        tx.cancel(routine.timer, planned.isoformat())


def next_moment(tx: Transaction, routine: Routine) -> float | None:
    recurrence, planned = routine.recurrence(tx.rules), _planned_day(tx, routine)
    return recurrence.moment_on(planned) if recurrence and planned else None


def due_at(tx: Transaction, routine: Routine) -> float | None:
    """When the timer is set for, which after a change of settings holds until the next `plan`."""
    planned = _planned_day(tx, routine)
    return timers.due_at(tx.connection, tx.guild_id, routine.timer, planned.isoformat()) if planned else None


def occasion(tx: Transaction, routine: Routine, timer: Timer) -> date | None:
    """The date that a fired timer should act for, if any. After downtime, only the latest occasion counts."""
    recurrence, planned = routine.recurrence(tx.rules), _planned_day(tx, routine)
    if recurrence is None or planned is None or planned != date.fromisoformat(timer.subject):
        return None
    day = recurrence.latest_day(tx.now + routine.lead)
    is_due = day and day >= planned and tx.now - recurrence.moment_on(day) <= routine.grace
    return day if is_due else None


def occasion_moment(tx: Transaction, routine: Routine, timer: Timer) -> float | None:
    recurrence, day = routine.recurrence(tx.rules), occasion(tx, routine, timer)
    return recurrence.moment_on(day) if recurrence and day else None


def claim(tx: Transaction, routine: Routine, timer: Timer) -> date | None:
    """`occasion`, which also moves the timer on. So of all who ask, one alone is given the date."""
    day, moment = occasion(tx, routine, timer), next_moment(tx, routine)
    if moment is not None and moment <= tx.now + routine.lead:
        unplan(tx, routine)
    plan(tx, routine, after=tx.now + routine.lead)
    if day:
        ask_for_checkup(tx)
    return day


def _planned_day(tx: Transaction, routine: Routine) -> date | None:
    subjects = timers.subjects(tx.connection, tx.guild_id, routine.timer, prefix="")
    return date.fromisoformat(subjects[0]) if subjects else None
