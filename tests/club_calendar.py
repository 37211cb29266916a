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


async def set_weekly_night(club, weekday="4", hour="20", minute="0"):
    form = await club.configure("Weekly night")
    return await club.admin.submit_modal(form, {"weekday": [weekday], "hour": [hour], "minute": [minute]})


def posts_with(club, words, channel=None):
    return [post for post in club.posts(channel) if words in text(post)]


def pinged(club):
    """The members whom each message so far was allowed to ping."""
    bodies = (call.json for call in club.env.http_requests if isinstance(call.json, dict))
    allowed = (body.get("allowed_mentions", {}).get("users") for body in bodies)
    return [list(map(int, users)) for users in allowed if users]
