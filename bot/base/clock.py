"""Durations and a server's calendar. A moment is a number of seconds since 1970."""

import re
from datetime import date, datetime, time, timedelta
from enum import StrEnum
from zoneinfo import ZoneInfo, available_timezones

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR

_OTHER_CITIES = {
    **dict.fromkeys(("beijing", "北京", "北京时间", "上海"), "Asia/Shanghai"),
    **dict.fromkeys(("台北", "臺北"), "Asia/Taipei"),
    "香港": "Asia/Hong_Kong",
}


class Period(StrEnum):
    TODAY = "today"
    WEEK = "week"
    MONTH = "month"
    SEASON = "season"
    ALL = "all"


def local_day(moment: float, zone: str) -> date:
    return datetime.fromtimestamp(moment, ZoneInfo(zone)).date()


def midnight_before(day: date, zone: str) -> float:
    return datetime.combine(day, time(), ZoneInfo(zone)).timestamp()


def period_start(period: Period, moment: float, zone: str) -> float | None:
    """When the present day, week (from Monday) or month began. None for periods off the calendar."""
    today = local_day(moment, zone)
    first_days = {
        Period.TODAY: today,
        Period.WEEK: today - timedelta(days=today.weekday()),
        Period.MONTH: today.replace(day=1),
    }
    return midnight_before(first_days[period], zone) if period in first_days else None


def find_zone(text: str) -> str | None:
    """The zone that people mean by `Asia/Shanghai`, `new york`, `北京` or `UTC+8`."""
    wanted = "_".join(text.casefold().split())
    if offset := re.fullmatch(r"(?:utc|gmt)?_?([+-])_?(\d{1,2})(?::?00)?", wanted):
        # These zones' names have the sign the other way round.
        wanted = f"etc/gmt{'-' if offset[1] == '+' else '+'}{int(offset[2])}"
    zones = sorted(available_timezones(), key=lambda zone: (zone.count("/") != 1, zone))
    by_city = {zone.rpartition("/")[2].casefold(): zone for zone in reversed(zones)}
    return ({**by_city, **_OTHER_CITIES} | {zone.casefold(): zone for zone in zones}).get(wanted)
