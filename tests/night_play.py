"""Playing a night of Niu-Niu showdowns, whose rounds take one tap from each player."""

import re

from bot.features.night import store
from bot.features.night.standings import places, tied_for_last


def night_of(club):
    """The server's latest night, as it is stored."""
    return store.decode(club.sql("SELECT document FROM nights ORDER BY opened_at, is_open")[-1][0])


def table_of(club):
    return club.table(night_of(club).table_id)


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


async def play_until_tied_for_last(club, message, presser):
    await play_round(club, message)
    while len(tied_for_last(night_of(club))) < 2:
        await club.press(presser, message, "Next round")
        await play_round(club, message)


def private_messages(club):
    return [
        message for message in club.env.backend.messages[club.channel.id].values() if message.is_ephemeral
    ]
