"""Who is in a night, and who hosts it. Coming and going takes effect at the next round."""

from collections.abc import Sequence

from bot.base.i18n import Refusal
from bot.engine.host_role import QUIET_LOBBY_SECONDS, not_the_host
from bot.engine.table import AnyTable, Person
from bot.engine.transaction import Transaction
from bot.features.night.night import Night, Player, Stage
from bot.features.tables.newcomers import games_new_to
from db import events, servers
from db.member_sets import OPTED_OUT

MOST_PLAYING = 64
MOST_PLAYERS = 96
"""Over the whole night, counting those who have gone."""


class Full(Refusal):
    """There is no room for another player, who may watch instead."""


def require_open(night: Night) -> None:
    if not night.is_open:
        raise Refusal("That night is over. `/night` starts another.")


def join(tx: Transaction, night: Night, person: Person) -> None:
    """Join, or come back with one's score. It is harmless to do twice."""
    require_open(night)
    tx.require_welcome(person.id)
    number, ticket = night.number_of(person.id), night.ticket_of(person.id)
    number = next((erased for erased, each in enumerate(night.players) if each.ticket == ticket), number)
    player = Player(person.id, person.name, is_in=False) if number is None else night.players[number]
    if player.is_removed:
        raise Refusal("The host has removed you from this night.")
    if not player.is_in and len(night.ready) >= MOST_PLAYING:
        raise Full(
            "This night is full: {count} are playing. You can join when one sits out.", count=MOST_PLAYING
        )
    if number is None:
        if len(night.players) >= MOST_PLAYERS:
            raise Full("This night has had {count} players, the most that it can.", count=MOST_PLAYERS)
        night.players.append(player)
    events.add_member(tx.connection, tx.guild_id, night.id, person.id)
    player.user_id, player.ticket = person.id, None
    player.name, player.is_in, player.missed = person.name, True, 0
    player.is_exempt = OPTED_OUT.has(tx.connection, tx.guild_id, person.id)
    player.new_to = games_new_to(tx, person.id)
    servers.remember_name(tx.connection, tx.guild_id, person.id, person.name)
    pass_on_host_role(tx, night)


def may_play(tx: Transaction, player: Player) -> bool:
    """Someone may have been barred or erased since they joined."""
    try:
        tx.require_welcome(player.user_id or 0)
    except Refusal:
        return False
    return player.user_id is not None


def sit_out_the_unwelcome(tx: Transaction, night: Night) -> None:
    for number in night.ready:
        night.players[number].is_in = may_play(tx, night.players[number])
    pass_on_host_role(tx, night)


def note_absences(tx: Transaction, night: Night, table: AnyTable, seated: Sequence[int]) -> list[int]:
    """After a hand, sit out those who did not stay for it, and return them."""
    gone = []
    for seat, number in zip(table.seats, seated, strict=False):
        player = night.players[number]
        if not player.is_returning:
            player.missed, player.is_in = seat.missed, player.is_in and seat.has_stayed
        player.is_returning = False
        if not seat.has_stayed:
            gone.append(number)
        elif number == night.host and seat.has_moved:
            night.host_seen_at = tx.now
    pass_on_host_role(tx, night)
    return gone


def sit_out(tx: Transaction, night: Night, person: Person) -> None:
    require_open(night)
    number = night.number_of(person.id)
    if number is None:
        raise Refusal("You are not in this night, so you are sitting out already.")
    night.players[number].is_in = False
    pass_on_host_role(tx, night)


def remove(tx: Transaction, night: Night, number: int) -> None:
    """They finish the round that they are in. Their score stands, and they owe no final forfeit."""
    if number not in range(len(night.players)):
        raise Refusal("That player is no longer at this table.")
    night.players[number].is_in, night.players[number].is_removed = False, True
    pass_on_host_role(tx, night)


def require_player(night: Night, person: Person) -> int:
    number = night.number_of(person.id)
    if number is None or not night.players[number].is_in:
        if night.stage is Stage.LOBBY:
            raise Refusal("Press **Join** first.")
        raise Refusal("Only those who are playing can do that. Press **Deal me in** first.")
    return number


def require_host(tx: Transaction, night: Night, person: Person) -> None:
    """Refuse anyone but the host. Once the host has been quiet for a while, a player who asks takes the role."""
    if not night.has_host:
        raise Refusal("This night starts by itself, with the choices that the admins saved.")
    number = night.number_of(person.id)
    if number != night.host:
        host, open_at = night.players[night.host].name, night.host_seen_at + QUIET_LOBBY_SECONDS
        if (
            night.stage is not Stage.LOBBY
            and night.players[night.host].is_in
            and (night.playing or night.next_round_at)
        ):
            raise not_the_host(host)  # a host who is away from a night that goes on is soon sat out
        if number is None or not night.players[number].is_in:
            raise not_the_host(host)
        if tx.now < open_at:
            raise not_the_host(host, open_at)
        night.host = number
    night.host_seen_at = tx.now


def pass_on_host_role(tx: Transaction, night: Night) -> None:
    """The first player who is in takes over from a host who is not."""
    if night.ready and night.host not in night.ready:
        night.host, night.host_seen_at = night.ready[0], tx.now


def hand_over(tx: Transaction, night: Night, number: int) -> None:
    if number not in night.ready:
        raise Refusal("That player is no longer at this table.")
    night.host, night.host_seen_at = number, tx.now
