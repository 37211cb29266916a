"""`/night`, and the controls that any player may press."""

from collections.abc import Callable

from discord.app_commands import Range, command, describe
from discord.app_commands import choices as offer
from msgspec.structs import replace

from bot.base.i18n import N_, Refusal
from bot.base.markup import Markup
from bot.engine import events
from bot.engine.host_role import require_event_host
from bot.engine.subjects import subject_of
from bot.engine.transaction import Transaction
from bot.features.games.registry import TITLES
from bot.features.night import course, finale, planning, roster, wording
from bot.features.night.clicks import act
from bot.features.night.night import MOST_ROUNDS, Forfeits, Night, Plan, Stage
from bot.features.night.planning import MIX
from bot.features.night.programme import AS_ROUNDS
from bot.features.night.reference import more_screen, record_screen
from bot.features.night.threads import post_lobby
from bot.features.tables.screens import link_to
from bot.transport.authority import is_admin
from bot.transport.options import choices
from bot.transport.request import Request
from bot.transport.router import Controls, answered
from bot.ui.parts import screen

controls = Controls()


@command(name="night", description=N_("A whole evening of games, with one champion and one forfeit"))
@describe(
    game=N_("One game all night (a mix if left out)"),
    rounds=N_("How many rounds (about 40 minutes' worth if left out)"),
    forfeits=N_("Who owes a forfeit (whoever comes last, if left out)"),
)
@offer(
    game=choices({MIX: N_("a mix of games")} | {name: TITLES[name] for name in AS_ROUNDS}),
    forfeits=choices(wording.FORFEIT_NAMES),
)
@answered(public=True)
async def night_command(
    request: Request,
    game: str | None = None,
    rounds: Range[int, 1, MOST_ROUNDS] | None = None,
    forfeits: str | None = None,
) -> None:
    def work(tx: Transaction) -> Night:
        going_on = _night_here(request, tx)
        # Once a night in a thread has started, the channel is free for the next.
        if going_on and (going_on.stage is Stage.LOBBY or going_on.opened_from != request.venue.channel_id):
            raise _one_at_a_time(going_on)
        plan = planning.servers_plan(tx.rules)
        if game is not None:
            plan.games = () if game == MIX else (game,)
        if rounds is not None:
            plan.minutes, plan.rounds = None, rounds
        plan.forfeits = Forfeits(forfeits or plan.forfeits)
        return planning.open_night(tx, plan, request.person, request.venue)

    await post_lobby(request, await request.write(work))


def _night_here(request: Request, tx: Transaction) -> Night | None:
    """The channel's own night, or else the latest of those in its threads."""
    here, going_on = request.venue.channel_id, list(events.newest(tx, Night, is_open=True))
    own = (night for night in going_on if night.channel_id == here)
    return next(own, None) or next((night for night in going_on if night.opened_from == here), None)


def _one_at_a_time(night: Night) -> Refusal:
    return Refusal(
        "This channel has [a night]({link}) going on. Join it there, or bring it down here with `/table`.",
        link=Markup(link_to(night)),
    )


@controls.handle("night new")
async def new_night(request: Request) -> None:
    await _open_or_join(request, lambda tx: planning.servers_plan(tx.rules))


@controls.handle("night again")
async def another_night(request: Request, night_id: str) -> None:
    await _open_or_join(request, lambda tx: replace(events.load(tx, night_id, Night).plan))


async def _open_or_join(request: Request, plan_in: Callable[[Transaction], Plan]) -> None:
    """Friends press the same button one after another. The first opens the lobby, and the others join it."""

    def work(tx: Transaction) -> tuple[Night, bool]:
        night, plan = _night_here(request, tx), plan_in(tx)
        if night is None:
            return planning.open_night(tx, plan, request.person, request.venue), True
        stakes_are_unseen = (
            night.plan.typed_forfeit != plan.typed_forfeit
            or night.plan.forfeits is not plan.forfeits
            or night.plan.pack != plan.pack
        )
        if night.stage is not Stage.LOBBY or stakes_are_unseen:
            raise _one_at_a_time(night)
        roster.join(tx, night, request.person)
        course.set_clock(night, tx.now)
        # A lobby with no message yet may be on its way to a thread. Whoever opened it will post it.
        return events.save(tx, night, redraw=night.message_id is not None), False

    night, is_new = await request.write(work)
    if is_new:
        await post_lobby(request, night)
    elif night.channel_id != request.venue.channel_id:
        await request.show(
            screen(request.t("You are in [the night]({link}).", link=link_to(night)), colour=None)
        )
    else:
        await request.messages.open_panel(request, night)


@controls.handle("night join")
async def join(request: Request, night_id: str) -> None:
    """The answer is the player's panel, which will be their table all night."""

    def change(tx: Transaction, night: Night) -> None:
        roster.join(tx, night, request.person)
        if not night.has_host:
            night.salt = request.interaction.id
        table = subject_of(tx, night).table_of(request.person.id)
        if table and table.is_open and not table.seats[table.seat_of(request.person.id) or 0].is_present:
            night.players[night.number_of(request.person.id) or 0].is_returning = True

    await act(request, night_id, change, opens_panel=True)


@controls.handle("night sit out")
async def sit_out(request: Request, night_id: str) -> None:
    def change(tx: Transaction, night: Night) -> None:
        roster.sit_out(tx, night, request.person)
        if night.stage is Stage.LOBBY and night.has_host and not night.ready:
            finale.finish(tx, night)

    await act(request, night_id, change)


@controls.handle("night start")
async def start(request: Request, night_id: str) -> None:
    def change(tx: Transaction, night: Night) -> None:
        if night.stage is Stage.LOBBY:
            require_event_host(tx, night, request.person)
            course.start(tx, night, request.interaction.id)

    await act(request, night_id, change, opens_panel=True)


@controls.handle("night next")
async def go_on(request: Request, night_id: str, after: int) -> None:
    """`after` counts the tables that had been dealt when the button was drawn. Whoever presses second is too late."""

    def change(tx: Transaction, night: Night) -> None:
        if night.tables_opened == after and night.playing is None and night.is_open:
            if night.is_held and not is_admin(request, tx):
                raise Refusal("An admin has paused this night, so only an admin can go on.")
            # Once the rounds are over, even someone who has sat out may want to see how it ends.
            if not (night.is_held or (night.is_complete and night.number_of(request.person.id) is not None)):
                roster.require_player(night, request.person)
            night.is_held = False
            course.go_on(tx, night)

    await act(request, night_id, change)


@controls.handle("night pause")
async def pause(request: Request, night_id: str, on: int) -> None:
    """A round that has begun is played to its end first. Players cannot undo the pause of an admin who is not one."""

    def change(tx: Transaction, night: Night) -> None:
        roster.require_open(night)
        if is_admin(request, tx) and night.number_of(request.person.id) not in night.ready:
            night.is_held = bool(on)
        else:
            roster.require_player(night, request.person)
        night.is_paused = bool(on)

    await act(request, night_id, change)


@controls.handle("night proof")
async def show_record(request: Request, night_id: str) -> None:
    night = await request.read(lambda tx: events.load(tx, night_id, Night))
    await request.tell(record_screen(request.t, night))


@controls.handle("night standings")
async def show_standings(request: Request, night_id: str) -> None:
    night = await request.read(lambda tx: events.load(tx, night_id, Night))
    await request.tell(more_screen(request.t, night, night.number_of(request.person.id)))
