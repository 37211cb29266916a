"""Playing a night."""

import re

import msgspec

from bot.features.night.night import Night
from bot.features.night.standings import places


def night_of(club):
    """The server's latest night, as it is stored."""
    stored = club.sql("SELECT document FROM events WHERE kind = 'night' ORDER BY opened_at, is_open")
    return msgspec.json.decode(stored[-1][0], type=Night)


def tables_of(club):
    return [club.table(code) for code in night_of(club).table_ids]


def table_of(club):
    return tables_of(club)[0]


def seating(club):
    return [[seat.name for seat in table.seats] for table in tables_of(club)]


def scores(club):
    night = night_of(club)
    return {night.players[place.player].name: place.score for place in places(night)}


def shown_scores(club, message):
    found = re.findall(r"` (?:\*\*)?(\w+)(?:\*\*)? · \*\*([+−]\d+|0)\*\*", club.read(message))
    return {name: int(score.replace("−", "-")) for name, score in found}


async def open_night(club, host, *others, games=("niuniu",), rules=(), **options):
    """Niu-Niu is played as a showdown, which takes one tap from each player, unless `rules` says otherwise."""
    message = await club.lobby("night", host, **options)
    await club.pick(host, message, "Games", *games)
    for name, value in {"niuniu.mode": "showdown", **dict(rules)}.items():
        code = night_of(club).id
        await club.press_id(host, message, f"night choose|{code}|{name}", [value])
    club.panels = {member.id: (await club.press(member, message, "Join")).response for member in others}
    return message


async def start_night(club, host, *others, **options):
    message = await open_night(club, host, *others, **options)
    club.panels[host.id] = (await club.press(host, message, "Start")).response
    return message


async def make_a_move(club, message, table, seat=None):
    """The game's default move, by that seat or else the first that is on turn."""
    seat = min(table.turns) if seat is None else seat
    move = f"move|{table.id}|{table.turns[seat].decision}|{table.game.default_move(table.state, seat)}"
    await club.press_id(club.member_at(table, seat), message, move)


async def play_hand(club, message, code, *, absent=()):
    """Everyone makes the game's default move, except those who are absent, whose time runs out."""
    while (table := club.table(code)).is_open:
        waiting = [
            seat for seat in table.turns if table.seats[seat].user_id not in (None, *(m.id for m in absent))
        ]
        if not waiting:
            await club.wait(table.turn_seconds / 2 + 1)
            continue
        await club.wait(0.5)
        await make_a_move(club, message, table, waiting[0])
    return table


async def play_round(club, message, *, absent=()):
    """Play the round that is on, at all its tables. Returns its last table."""
    while night_of(club).playing:
        for code in night_of(club).table_ids:
            table = await play_hand(club, message, code, absent=absent)
        if (night := night_of(club)).playing and night.due_at:
            await club.wait(max(night.due_at - club.env.now().timestamp(), 0) + 0.01)
    return table


async def play_to_the_end(club, message):
    while (night := night_of(club)).is_open:
        await (play_round(club, message) if night.playing else club.wait(21))


def private_messages(club):
    return [
        message for message in club.env.backend.messages[club.channel.id].values() if message.is_ephemeral
    ]
