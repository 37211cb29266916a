"""Opening a night, and the host's choices."""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from bot.base.i18n import Refusal, out_of_date
from bot.engine import events, lobby
from bot.engine.house_rules import HouseRules
from bot.engine.lobby import Venue
from bot.engine.table import Person
from bot.engine.transaction import Transaction, new_code, new_seed
from bot.features.games.boards import NIGHT
from bot.features.games.registry import DEFAULTS
from bot.features.night import roster
from bot.features.night.house_rules import NightRules
from bot.features.night.night import CLOCKS, MINUTES, MOST_ROUNDS, Forfeits, Night, Offer, Plan, Stage
from bot.features.night.programme import AS_ROUNDS, gives_title
from bot.features.penalties.entries import Entry, checked
from bot.features.penalties.house_rules import PenaltyRules
from bot.features.penalties.listing import has_entry_for
from bot.features.penalties.packs import PACKS
from db import results, servers
from db.events import add_member

NIGHTS_REMEMBERED = 5
MIX = "mix"
LENGTHS = {f"{minutes} minutes": minutes for minutes in MINUTES}
UNTIL_ENDED = "open"
WHOLE_LIST = "list"
TYPED = "typed"


class Stakes(NamedTuple):
    """What a player agrees to by joining."""

    forfeits: Forfeits
    pack: str | None
    typed_forfeit: str | None


def games_on(rules: HouseRules) -> list[str]:
    """The games that can be a round in this server."""
    return [name for name in AS_ROUNDS if name not in rules.games_off]


def servers_plan(rules: HouseRules) -> Plan:
    return msgspec.convert(NightRules.of(rules).night_plan, Plan)


def to_save(plan: Plan) -> object:
    """A typed forfeit belongs to its author, and so is not kept for the server."""
    return msgspec.to_builtins(replace(plan, typed_forfeit=None, typed_by=None))


def open_night(tx: Transaction, plan: Plan, host: Person, venue: Venue) -> Night:
    """Save a night's lobby with the host in it."""
    lobby.require_allowed(tx, NIGHT, venue)
    if set(plan.games) <= set(tx.rules.games_off):
        for game in plan.games:
            lobby.require_allowed(tx, game, venue)
    lobby.require_room(tx)
    lobby.note_venue(tx, venue)
    night = draft(tx, plan, venue)
    roster.join(tx, night, host)
    return save_new(tx, night)


def draft(tx: Transaction, plan: Plan, venue: Venue) -> Night:
    """An empty lobby that is not stored yet."""
    rules = tx.rules
    if not PenaltyRules.of(rules).penalties:
        plan = replace(plan, forfeits=Forfeits.NONE)
    night = Night(
        id=new_code(),
        plan=plan,
        language=rules.spoken,
        guild_id=tx.guild_id,
        channel_id=venue.channel_id,
        parent_id=venue.parent_id,
        opened_at=tx.now,
        host_seen_at=tx.now,
        active_at=tx.now,
        time_zone=rules.time_zone,
        secret=new_seed(),
        defender=_last_champion(tx),
    )
    note_offer(tx, night)
    return night


def save_new(tx: Transaction, night: Night) -> Night:
    for user_id in filter(None, (night.plan.typed_by, night.defender and night.defender.id)):
        add_member(tx.connection, tx.guild_id, night.id, user_id)  # so that erasing them reaches this night
    night.due_at = tx.now  # it sets its own clock when it rings
    return events.save(tx, night)


def _last_champion(tx: Transaction) -> Person | None:
    for earlier in events.newest(tx, Night, NIGHTS_REMEMBERED, is_open=False):
        if earlier.stage is Stage.OVER and gives_title(earlier):
            winners = [
                each.user_id
                for each in results.of_contest(tx.connection, tx.guild_id, earlier.id)
                if each.won
            ]
            return next(
                (Person(*each) for each in servers.names(tx.connection, tx.guild_id, winners).items()), None
            )
    return None


def note_offer(tx: Transaction, night: Night) -> None:
    """Bring the night up to date with what the admins allow. Call it before acting on the night."""
    roster.sit_out_the_unwelcome(tx, night)
    chosen = PenaltyRules.of(tx.rules)
    has_entries = has_entry_for(tx, NIGHT, night.home_id)
    # Admins rule a pack out by choosing the packs and leaving it off.
    has_chosen = "packs" in tx.rules.stored or night.home_id in chosen.channel_packs
    night.offer = Offer(
        games_on(tx.rules),
        list(chosen.packs_in(night.home_id) if has_chosen else PACKS),
        chosen.penalties,
        NightRules.of(tx.rules).typed_forfeits,
        has_entries,
    )


def choose(tx: Transaction, night: Night, name: str, values: Sequence[str]) -> None:
    """Make one of the host's choices, from what its control sent."""
    plan, agreed, value = night.plan, _stakes(night), "".join(values[:1])
    if night.stage is not Stage.LOBBY and (night.counts_points or name not in ("game", *DEFAULTS)):
        raise Refusal("The night has started, so that can no longer be changed.")
    match name:
        case "game" if set(values) <= {MIX, *AS_ROUNDS}:
            if not set(values) <= {MIX, *night.offer.games}:
                raise Refusal(
                    "That game is switched off in this server. An admin can change it in `/admin settings`."
                )
            # The menu keeps its old ticks, so ticking the mix clears the games, and ticking a game clears the mix.
            plan.games = () if MIX in values and plan.games else tuple(each for each in values if each != MIX)
        case "rounds" if value in LENGTHS:
            plan.minutes, plan.rounds = LENGTHS[value], None
        case "rounds" if value in (UNTIL_ENDED, *map(str, range(1, MOST_ROUNDS + 1))):
            plan.minutes, plan.rounds = None, None if value == UNTIL_ENDED else int(value)
        case _ if name in DEFAULTS and value in DEFAULTS[name].names:
            plan.rules = plan.rules | {name: value}
        case "clock" if value in map(str, CLOCKS):
            plan.clock = int(value)
        case "odds":
            plan.shows_odds = value == "1"
        case "forfeits" if value in tuple(Forfeits):
            if value != Forfeits.NONE:
                _require_penalties(tx)
            plan.forfeits = Forfeits(value)
        case "source" if value == WHOLE_LIST or value in night.offer.packs:
            plan.pack, plan.typed_forfeit = None if value == WHOLE_LIST else value, None
        case _:
            raise out_of_date()
    _ask_to_agree_again(night, agreed)


def require_may_type(tx: Transaction, night: Night) -> None:
    if night.stage is not Stage.LOBBY:
        raise Refusal("The night has started, so that can no longer be changed.")
    _require_penalties(tx)
    if not NightRules.of(tx.rules).typed_forfeits:
        raise Refusal("This server's admins do not allow typed forfeits. Choose one of its lists.")


def type_forfeit(tx: Transaction, night: Night, text: str, author: Person) -> None:
    require_may_type(tx, night)
    add_member(tx.connection, tx.guild_id, night.id, author.id)
    agreed = _stakes(night)
    night.plan.typed_forfeit, night.plan.typed_by = (
        checked(Entry(text)).text,
        author.id,
    )
    _ask_to_agree_again(night, agreed)


def _require_penalties(tx: Transaction) -> None:
    if not PenaltyRules.of(tx.rules).penalties:
        raise Refusal("Penalties are switched off in this server, so a night has no forfeits.")


def _stakes(night: Night) -> Stakes | None:
    """None if nobody will owe anything."""
    if night.forfeits is Forfeits.NONE:
        return None
    return Stakes(night.forfeits, night.pack, night.typed_forfeit)


def _ask_to_agree_again(night: Night, agreed: Stakes | None) -> None:
    """Joining is agreeing to the stakes, so if they have changed, all but the host must join again."""
    if _stakes(night) in (agreed, None):
        return
    for number in night.ready:
        if number != night.host:
            night.players[number].is_in, night.stakes_changed = False, True
