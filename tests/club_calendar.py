"""Moving a club through its calendar. The simulator's clock starts on Thursday 1 January 2026, at midnight UTC."""

from datetime import datetime

from tests.messages import text


def seconds_until(club, moment):
    then = datetime.fromisoformat(moment if "+" in moment else f"{moment}+00:00")
    return (then - datetime.fromisoformat(club.env.backend.now_iso())).total_seconds()


async def wait_until(club, moment):
    await club.wait(seconds_until(club, moment))


async def stay_down_until(club, moment):
    await club.restart(after=seconds_until(club, moment))
    await club.wait(2)


async def set_zone(club, zone):
    await club.admin.submit_modal(await club.configure("Time zone"), {"zone": zone})


async def schedule_night(club, day=4, hour=20):
    """`day` is a day of every week, where Friday is 4, or a date as it is typed."""
    is_weekly, shown = isinstance(day, int), await club.slash(club.admin, "admin schedule")
    form = await club.press(club.admin, shown, "Every week" if is_weekly else "On one date")
    answers = {"day": [str(day)] if is_weekly else day, "hour": [str(hour)], "minute": ["0"]}
    return await club.admin.submit_modal(form, answers)


def posts_with(club, words, channel=None):
    return [post for post in club.posts(channel) if words in text(post)]


def pinged(club):
    """The members whom each message so far was allowed to ping."""
    bodies = (call.json for call in club.env.http_requests if isinstance(call.json, dict))
    allowed = (body.get("allowed_mentions", {}).get("users") for body in bodies)
    return [list(map(int, users)) for users in allowed if users]
