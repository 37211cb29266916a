"""`/night`, and the controls that any player may press."""

from discord.app_commands import Range, command, describe
from discord.app_commands import choices as offer
from msgspec.structs import replace

from bot.base.i18n import N_, Refusal
from bot.base.markup import Markup, lines, small
from bot.engine import events
from bot.engine.host_role import require_event_host
from bot.engine.subjects import subject_of
from bot.engine.transaction import Transaction
from bot.features.games.registry import TITLES
from bot.features.night import finale, planning, roster, rounds, wording
from bot.features.night.clicks import act
from bot.features.night.finale_screen import place_rows
from bot.features.night.night import MIX, MOST_ROUNDS, Forfeits, Night, Plan, Stage
from bot.features.night.threads import post_lobby
from bot.features.tables.screens import link_to
from bot.transport.options import choices
from bot.transport.request import Request
from bot.transport.router import Controls, answered
from bot.ui.parts import screen
from games.registry import GAMES
from games.shuffle import seed_hash

controls = Controls()


@command(name="night", description=N_("A whole evening of games, with one score and one forfeit"))
@describe(
    game=N_("One game all night (a mix if left out)"),
    rounds=N_("How many rounds (10 if left out)"),
    forfeits=N_("Who owes a forfeit (whoever comes last, if left out)"),
)
@offer(
    game=choices(
        {MIX: N_("a mix of games")} | {name: TITLES[name] for name, g in GAMES.items() if g.has_rivals}
    ),
    forfeits=choices(wording.FORFEIT_NAMES),
)
@answered(public=True)
async def night_command(
    request: Request,
    game: str = MIX,
    rounds: Range[int, 1, MOST_ROUNDS] = 10,
    forfeits: str = Forfeits.FINAL.value,
) -> None:
    def work(tx: Transaction) -> Night:
        going_on = _night_here(request, tx)
        # Once a night in a thread has started, the channel is free for the next.
        if going_on and (going_on.stage is Stage.LOBBY or going_on.opened_from != request.venue.channel_id):
            raise _one_at_a_time(going_on)
        return planning.open_night(tx, Plan(game, rounds, Forfeits(forfeits)), request.person, request.venue)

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
    await _open_or_join(request, Plan())


@controls.handle("night again")
async def another_night(request: Request, night_id: str) -> None:
    plan = (await request.read(lambda tx: events.load(tx, night_id, Night))).plan
    await _open_or_join(request, replace(plan, typed_forfeit=None, typed_by=None))


async def _open_or_join(request: Request, plan: Plan) -> None:
    """Friends press the same button one after another. The first opens the lobby, and the others join it."""

    def work(tx: Transaction) -> tuple[Night, bool]:
        night = _night_here(request, tx)
        if night is None:
            return planning.open_night(tx, plan, request.person, request.venue), True
        stakes_are_unseen = (
            night.plan.typed_forfeit is not None
            or night.plan.forfeits is not plan.forfeits
            or night.plan.pack != plan.pack
        )
        if night.stage is not Stage.LOBBY or stakes_are_unseen:
            raise _one_at_a_time(night)
        roster.join(tx, night, request.person)
        # A lobby with no message yet may be on its way to a thread. Whoever opened it will post it.
        return events.save(tx, night, redraw=night.message_id is not None), False

    night, is_new = await request.write(work)
    if is_new:
        await post_lobby(request, night)
    elif request.is_on_private_message or night.channel_id != request.venue.channel_id:
        await request.show(
            screen(request.t("You are in [the night]({link}).", link=link_to(night)), colour=None)
        )
    else:
        await request.acknowledge()


@controls.handle("night join")
async def join(request: Request, night_id: str) -> None:
    def change(tx: Transaction, night: Night) -> None:
        roster.join(tx, night, request.person)
        table = subject_of(tx, night).table_of(request.person.id)
        if table and table.is_open:
            seat = table.seat_of(request.person.id) or 0
            if not table.seats[seat].is_present:
                night.returning = sorted({*night.returning, night.seated[seat]})

    await act(request, night_id, change)


@controls.handle("night sit out")
async def sit_out(request: Request, night_id: str) -> None:
    def change(tx: Transaction, night: Night) -> None:
        roster.sit_out(tx, night, request.person)
        if night.stage is Stage.LOBBY and not night.ready:
            finale.finish(tx, night)

    await act(request, night_id, change)


@controls.handle("night start")
async def start(request: Request, night_id: str) -> None:
    def change(tx: Transaction, night: Night) -> None:
        if night.stage is Stage.LOBBY:
            require_event_host(tx, night, request.person)
            rounds.start_round(tx, night, request.interaction.id)

    await act(request, night_id, change)


@controls.handle("night next")
async def go_on(request: Request, night_id: str, after: int) -> None:
    """`after` is the round that the button was drawn under. Whoever presses second just sees the new round."""

    def change(tx: Transaction, night: Night) -> None:
        if night.tables_opened != after or night.is_playing or not night.is_open:
            return
        # Once the rounds are over, even someone who has sat out may want to see how it ends.
        if night.is_complete and night.number_of(request.person.id) is not None:
            finale.wind_up(tx, night, request.interaction.id)
        else:
            night.players[roster.require_player(night, request.person)].missed = 0
            rounds.start_round(tx, night, request.interaction.id)

    await act(request, night_id, change)


@controls.handle("night proof")
async def show_record(request: Request, night_id: str) -> None:
    """What it takes to check a night: the next deal's hash, and each round's table."""
    t, night = request.t, await request.read(lambda tx: events.load(tx, night_id, Night))
    played = [
        f"`{number}` {t(TITLES[each.game])} `{each.table_id}`" for number, each in enumerate(night.rounds, 1)
    ]
    await request.tell(
        screen(
            f"### 🌙 {t('Game night')}",
            place_rows(t, night, wording.player_names(t, night)),
            lines(*played[-MOST_ROUNDS:]),
            lines(
                t("Every round is an ordinary table. `/verify` checks one by its code."),
                small(t("The next round's shuffle hash: `{hash}`", hash=seed_hash(night.next_seed)))
                if night.is_open
                else "",
            ),
        )
    )
