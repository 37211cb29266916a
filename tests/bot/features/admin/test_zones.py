import pytest

from bot.features.admin.zones import find_zone, near_zones
from tests.messages import labels, menu, text

NOW = 1_767_225_600  # the start of 2026


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("asia/shanghai", "Asia/Shanghai"),
        ("New York", "America/New_York"),
        ("北京", "Asia/Shanghai"),
        ("India", "Asia/Kolkata"),
        ("UTC+8", "Etc/GMT-8"),
        ("gmt -0300", "Etc/GMT+3"),
        ("+5:45", "Asia/Kathmandu"),
        ("utc", "UTC"),
        ("UTC+99", None),
        ("../etc", None),
        ("", None),
    ],
)
def test_time_zones_as_people_type_them(typed, zone):
    assert find_zone(typed, NOW) == zone


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("PST", "America/Los_Angeles"),
        ("UK", "Europe/London"),
        ("ist", "Asia/Kolkata"),
        ("Shangai", "Asia/Shanghai"),
        ("Australia", "Australia/Sydney"),
        ("United States", "America/Los_Angeles"),
        ("UTC-3:30", "America/St_Johns"),
    ],
)
def test_what_names_no_single_zone_has_near_matches(typed, zone):
    assert find_zone(typed, NOW) is None
    assert zone in near_zones(typed, NOW)


async def type_zone(club, typed):
    panel = await club.slash(club.admin, "admin settings")
    await club.admin.submit_modal(await club.press(club.admin, panel, "Time zone"), {"zone": typed})
    return panel


@pytest.mark.parametrize(("typed", "closes"), [("UTC+8", 16), ("UTC+5:30", 18.5)])
async def test_an_offset_is_shown_as_typed_and_sets_when_the_day_ends(club, typed, closes):
    panel = await type_zone(club, typed)
    assert f"Time zone: {typed}" in labels(club.now(panel))
    assert f"Time zone: {typed}" in club.read(await club.press(club.admin, panel, "Change log"))
    assert f"<t:{NOW + round(closes * 3600)}:" in text(await club.slash(club.alice, "daily"))


async def test_an_abbreviation_offers_its_zones(club):
    panel = await type_zone(club, "PST")
    await club.pick(club.admin, panel, "Did you mean", "America/Los_Angeles")
    assert "Time zone: America/Los_Angeles" in labels(club.now(panel))


async def test_a_city_that_names_no_zone_is_found_by_the_time_there(club):
    panel = await type_zone(club, "Mumbai")
    assert "cannot tell which time zone “Mumbai” is" in club.read(panel)
    [option] = [o for o in menu(club.now(panel), "The rest")["options"] if o["label"].startswith("05:30")]
    await club.pick(club.admin, panel, "The rest", option["value"])
    assert "Time zone: UTC+5:30" in labels(club.now(panel))


@pytest.mark.parametrize(
    ("typed", "place"),
    [
        ("EST", "America/New_York"),
        ("mst", "America/Denver"),
        ("GMT", "Europe/London"),
        ("CET", "Europe/Paris"),
    ],
)
async def test_an_abbreviation_asks_which_place_is_meant(club, typed, place):
    asked = await club.admin.submit_modal(await club.configure("Time zone"), {"zone": typed})
    await club.pick(club.admin, asked, "Did you mean", place)
    assert f"Time zone: {place}" in labels(club.now(asked))
