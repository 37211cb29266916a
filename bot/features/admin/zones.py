"""Time zones as people name them. The names come from the `tzdata` package."""

import difflib
import re
from collections import defaultdict
from datetime import UTC, datetime, timedelta
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo, available_timezones

_MOST_SUGGESTIONS = 25
_OFFSET = re.compile(r"(?:utc|gmt)? ?([+−-]) ?(\d{1,2})(?::?([0-5]\d))?")
_ABBREVIATION = re.compile(r"[a-z]{2}t")
"""`EST`, `CET` and `GMT` are also names of zones, whose clocks need not be those of the place that is meant."""
_OTHER_NAMES = {
    **dict.fromkeys(("beijing", "北京", "北京时间", "上海"), "Asia/Shanghai"),
    **dict.fromkeys(("台北", "臺北"), "Asia/Taipei"),
    "香港": "Asia/Hong_Kong",
}


def find_zone(text: str, now: float) -> str | None:
    """The one zone that is meant by `Asia/Shanghai`, `new york`, `India`, `北京` or `UTC+5:30`."""
    if (offset := _offset_in(text)) is not None:
        return steady_zones(now).get(offset)
    zones = _zones_by_name().get(_folded(text), [])
    return zones[0] if len(zones) == 1 else None


def near_zones(text: str, now: float) -> list[str]:
    """The zones that may be meant: by an abbreviation such as `PST`, an offset, a country or a similar name."""
    wanted, offset, by_name = _folded(text), _offset_in(text), _zones_by_name()
    by_clocks: dict[object, str] = {}  # of a country's zones whose clocks agree, one is enough
    for zone, country in _inhabited().items():
        times = _winter_and_summer(zone, now)
        if any(time.utcoffset() == offset or _folded(time.tzname() or "") == wanted for time in times):
            by_clocks.setdefault((country, *(time.utcoffset() for time in times)), zone)
    found = [*by_clocks.values(), *by_name.get(wanted, ())]
    if not found:
        alike = [name for name in by_name if wanted in re.findall(r"\w+", name)]
        alike += difflib.get_close_matches(wanted, by_name, cutoff=0.8)
        found = [zone for name in alike for zone in by_name[name]]
    return list(dict.fromkeys(found))[:_MOST_SUGGESTIONS]


def steady_zones(now: float) -> dict[timedelta, str]:
    """For each offset from UTC that has one, a zone that keeps it all year. They run from west to east."""
    zones = {}
    for zone in _inhabited():
        winter, summer = (time.utcoffset() for time in _winter_and_summer(zone, now))
        if winter is not None and winter == summer:
            zones[winter] = zone
    # These zones' names have the sign the other way round.
    zones |= {timedelta(hours=hours): f"Etc/GMT{-hours:+}" for hours in range(-12, 15)}
    return dict(sorted(zones.items()))


def offset_name(offset: timedelta) -> str:
    hours, minutes = divmod(abs(offset) // timedelta(minutes=1), 60)
    return f"UTC{'-' if offset < timedelta() else '+'}{hours}" + (f":{minutes:02}" if minutes else "")


def typed_offset(text: str) -> str | None:
    """The text in its usual spelling, if it is an offset from UTC."""
    offset = _offset_in(text)
    return None if offset is None else offset_name(offset)


def zone_name(zone: str) -> str:
    """`Etc/GMT-8` is eight hours ahead of UTC, so it is shown as `UTC+8`."""
    reversed_hours = re.fullmatch(r"Etc/GMT([+-]\d+)", zone)
    return offset_name(timedelta(hours=-int(reversed_hours[1]))) if reversed_hours else zone


def _offset_in(text: str) -> timedelta | None:
    if not (found := _OFFSET.fullmatch(_folded(text))):
        return None
    size = timedelta(hours=int(found[2]), minutes=int(found[3] or 0))
    return size if found[1] == "+" else -size


def _folded(name: str) -> str:
    return " ".join(name.casefold().replace("_", " ").split())


def _winter_and_summer(zone: str, now: float) -> list[datetime]:
    year = datetime.fromtimestamp(now, UTC).year
    return [datetime(year, month, 15, tzinfo=ZoneInfo(zone)) for month in (1, 7)]


@cache
def _inhabited() -> dict[str, str]:
    """The zones that people live in, each with its country's name."""

    def rows(name: str) -> list[list[str]]:
        text = files("tzdata.zoneinfo").joinpath(name).read_text(encoding="utf-8")
        return [line.split("\t") for line in text.splitlines() if not line.startswith("#")]

    countries = {row[0]: row[1] for row in rows("iso3166.tab")}
    return {zone: countries[code] for code, _, zone, *_ in rows("zone.tab")}


@cache
def _zones_by_name() -> dict[str, list[str]]:
    """By country, by city and by full name. Where two names are the same, the later kind wins."""
    by_name = defaultdict(list)
    for zone, country in _inhabited().items():
        by_name[_folded(country)].append(zone)
    zones = sorted(available_timezones(), key=lambda zone: (zone.count("/") != 1, zone), reverse=True)
    cities = {zone.rpartition("/")[2]: zone for zone in zones}
    for names in (cities, _OTHER_NAMES, {zone: zone for zone in zones}):
        by_name.update({_folded(name): [zone] for name, zone in names.items()})
    return {name: found for name, found in by_name.items() if not _ABBREVIATION.fullmatch(name)}
