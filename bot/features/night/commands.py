"""`/night`, and the controls that any player may press."""

from discord.app_commands import Range, command, describe
from discord.app_commands import choices as offer
from msgspec.structs import replace

from bot.base.i18n import N_, Refusal
from bot.base.markup import Markup, lines, small
from bot.engine import store as tables
from bot.engine.table import AnyTable
from bot.engine.transaction import Transaction
from bot.features.games.registry import TITLES
from bot.features.night import finale, planning, roster, rounds, store, wording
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
    def work(tx: Transaction) -> AnyTable:
        going_on = _night_here(request, tx)
        # Once a night in a thread has started, the channel is free for the next.
        if going_on and (going_on.stage is Stage.LOBBY or going_on.opened_from != request.venue.channel_id):
            raise _one_at_a_time(store.table_of(tx, going_on))
        return planning.open_night(tx, Plan(game, rounds, Forfeits(forfeits)), request.person, request.venue)

    await post_lobby(request, await request.write(work))


def _night_here(request: Request, tx: Transaction) -> Night | None:
    """The channel's own night, or else the latest of those in its threads."""
    channel_id = request.venue.channel_id
    return store.open_in_channel(tx, channel_id) or next(
        reversed(store.open_in_threads(tx, channel_id)), None
    )


def _one_at_a_time(table: AnyTable) -> Refusal:
    return Refusal(
        "This channel has [a night]({link}) going on. Join it there, or bring it down here with `/table`.",
        link=Markup(link_to(table)),
    )


@controls.handle("night new")
async def new_night(request: Request) -> None:
    await _open_or_join(request, Plan())


@controls.handle("night again")
async def another_night(request: Request, night_id: str) -> None:
    plan = (await request.read(lambda tx: store.load(tx, night_id))).plan
    await _open_or_join(request, replace(plan, typed_forfeit=None))


async def _open_or_join(request: Request, plan: Plan) -> None:
    """Friends press the same button one after another. The first opens the lobby, and the others join it."""

    def work(tx: Transaction) -> tuple[AnyTable, bool]:
        night = _night_here(request, tx)
        if night is None:
            return planning.open_night(tx, plan, request.person, request.venue), True
        table = store.table_of(tx, night)
        stakes_are_unseen = (
            night.plan.typed_forfeit is not None
            or night.plan.forfeits is not plan.forfeits
            or night.plan.pack != plan.pack
        )
        if night.stage is not Stage.LOBBY or stakes_are_unseen:
            raise _one_at_a_time(table)
        roster.join(tx, night, request.person)
        store.put_on(tx, night, table)
        # A lobby with no message yet may be on its way to a thread. Whoever opened it will post it.
        return tables.save(tx, table, redraw=table.message_id is not None), False

    table, is_new = await request.write(work)
    if is_new:
        await post_lobby(request, table)
    elif request.is_on_private_message or table.channel_id != request.venue.channel_id:
        await request.show(
            screen(request.t("You are in [the night]({link}).", link=link_to(table)), colour=None)
        )
    else:
        await request.acknowledge()


@controls.handle("night join")
async def join(request: Request, night_id: str) -> None:
    def change(tx: Transaction, night: Night, table: AnyTable) -> None:
        roster.join(tx, night, request.person)
        seat = table.seat_of(request.person.id)
        if table.is_open and seat is not None and not table.seats[seat].is_present:
            night.returning = sorted({*night.returning, night.seated[seat]})

    await act(request, night_id, change)


@controls.handle("night sit out")
async def sit_out(request: Request, night_id: str) -> None:
    def change(tx: Transaction, night: Night, table: AnyTable) -> None:
        roster.sit_out(tx, night, request.person)
        if night.stage is Stage.LOBBY and not night.ready:
            finale.finish(tx, night)

    await act(request, night_id, change)


@controls.handle("night start")
async def start(request: Request, night_id: str) -> None:
    def change(tx: Transaction, night: Night, table: AnyTable) -> AnyTable | None:
        if night.stage is not Stage.LOBBY:
            return None
        roster.require_host(tx, night, request.person)
        return rounds.start_round(tx, night, table, request.venue, request.interaction.id)

    await act(request, night_id, change)


@controls.handle("night next")
async def go_on(request: Request, night_id: str, after: int) -> None:
    """`after` is the round that the button was drawn under. Whoever presses second just sees the new round."""

    def change(tx: Transaction, night: Night, table: AnyTable) -> AnyTable | None:
        if table.round != after or table.is_open or not night.is_open:
            return None
        # Once the rounds are over, even someone who has sat out may want to see how it ends.
        if night.is_complete and night.number_of(request.person.id) is not None:
            return finale.wind_up(tx, night, table, request.venue, request.interaction.id)
        night.players[roster.require_player(night, request.person)].missed = 0
        return rounds.start_round(tx, night, table, request.venue, request.interaction.id)

    await act(request, night_id, change)


@controls.handle("night proof")
async def show_record(request: Request, night_id: str) -> None:
    """What it takes to check a night: the next deal's hash, and each round's table."""
    t, night = request.t, await request.read(lambda tx: store.load(tx, night_id))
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
