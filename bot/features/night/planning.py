"""Opening a night, and the host's choices."""

from typing import NamedTuple

from msgspec.structs import replace

from bot.base.i18n import Refusal, out_of_date
from bot.engine import events, lobby
from bot.engine.house_rules import HouseRules
from bot.engine.lobby import Venue
from bot.engine.table import Person
from bot.engine.transaction import Transaction, new_code, new_seed
from bot.features.games.boards import NIGHT
from bot.features.night import roster
from bot.features.night.house_rules import NightRules
from bot.features.night.night import CLOCKS, MIX, MOST_ROUNDS, Forfeits, Night, Offer, Plan, Stage
from bot.features.penalties.entries import Entry, checked
from bot.features.penalties.house_rules import PenaltyRules
from bot.features.penalties.listing import has_entry_for
from games.registry import GAMES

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
    return [name for name, game in GAMES.items() if game.has_rivals and name not in rules.games_off]


def open_night(tx: Transaction, plan: Plan, host: Person, venue: Venue) -> Night:
    """Save a night's lobby with the host in it."""
    lobby.require_allowed(tx, NIGHT, venue)
    if plan.game != MIX:
        lobby.require_allowed(tx, plan.game, venue)
    lobby.require_room(tx)
    rules = lobby.note_venue(tx, venue)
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
        next_seed=new_seed(),
    )
    roster.join(tx, night, host)
    note_offer(tx, night)
    night.note_activity(tx.now)
    return events.save(tx, night)


def note_offer(tx: Transaction, night: Night) -> None:
    """Bring the night up to date with what the admins allow. Call it before acting on the night."""
    roster.sit_out_the_unwelcome(tx, night)
    chosen = PenaltyRules.of(tx.rules)
    has_entries = has_entry_for(tx, NIGHT, night.home_id)
    night.offer = Offer(
        games_on(tx.rules),
        list(chosen.packs_in(night.home_id)),
        chosen.penalties,
        NightRules.of(tx.rules).typed_forfeits,
        has_entries,
    )


def choose(tx: Transaction, night: Night, name: str, value: str) -> None:
    """Make one of the host's choices, from what its control sent."""
    plan, agreed = night.plan, _stakes(night)
    if name != "game" and night.stage is not Stage.LOBBY:
        raise Refusal("The night has started, so that is settled.")
    match name:
        case "game" if value == MIX or value in GAMES:
            if value not in (MIX, *games_on(tx.rules)):
                raise Refusal(
                    "That game is switched off in this server. An admin can change it in `/admin settings`."
                )
            plan.game = value
        case "rounds" if value == UNTIL_ENDED:
            plan.rounds = None
        case "rounds" if value in map(str, range(1, MOST_ROUNDS + 1)):
            plan.rounds = int(value)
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
        raise Refusal("The night has started, so that is settled.")
    _require_penalties(tx)
    if not NightRules.of(tx.rules).typed_forfeits:
        raise Refusal("This server's admins do not allow typed forfeits. Choose one of its lists.")


def type_forfeit(tx: Transaction, night: Night, text: str) -> None:
    require_may_type(tx, night)
    agreed = _stakes(night)
    night.plan.typed_forfeit, night.plan.typed_by = checked(Entry(text)).text, night.host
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
