"""Playing a night of Niu-Niu showdowns, whose rounds take one tap from each player."""

import re

import msgspec

from bot.features.night.night import Night
from bot.features.night.standings import places


def night_of(club):
    """The server's latest night, as it is stored."""
    return msgspec.json.decode(
        club.sql("SELECT document FROM events WHERE kind = 'night' ORDER BY opened_at, is_open")[-1][0],
        type=Night,
    )


def table_of(club):
    return club.table(night_of(club).table_ids[0])


def scores(club):
    night = night_of(club)
    return {night.players[place.player].name: place.score for place in places(night)}


def shown_scores(club, message):
    found = re.findall(r"(\w+)(?:\xa0| · )\*\*([+−]\d+|0)\*\*", club.read(message).partition("so far")[2])
    return {name: int(score.replace("−", "-")) for name, score in found}


async def start_night(club, host, *others, **options):
    return await club.start("night", host, *others, **{"game": "niuniu"} | options)


async def play_round(club, message, *, absent=()):
    """Everyone reveals, except those who are absent, whose time runs out. Returns the finished table."""
    table = table_of(club)
    for seat in table.turns:
        if (member := club.member_at(table, seat)).id not in [each.id for each in absent]:
            await club.press_id(member, message, f"move|{table.id}|{table.turns[seat].decision}|reveal")
    if club.table(table.id).is_open:
        await club.wait(table.turn_seconds + 1)
    return club.table(table.id)


async def play_rounds(club, message, count, presser):
    """The first of them must have been dealt."""
    tables = [await play_round(club, message)]
    for _ in range(count - 1):
        await club.press(presser, message, "Next round")
        tables.append(await play_round(club, message))
    return tables


async def tie_bob_and_carol_for_last(club, message):
    """Both leave the first round, which is a loss for each, and come back."""
    for member in (club.bob, club.carol):
        await club.confirm(member, message, "Leave")
    await play_round(club, message)
    for member in (club.bob, club.carol):
        await club.press(member, message, "Deal me in")


def private_messages(club):
    return [
        message for message in club.env.backend.messages[club.channel.id].values() if message.is_ephemeral
    ]
