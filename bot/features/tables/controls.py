"""The controls of a table, the same for every game."""

from typing import Annotated

from bot.base.i18n import Refusal, out_of_date
from bot.base.markup import lines
from bot.engine import lobby, play, store
from bot.engine.event import Event
from bot.engine.table import AnyTable, Person, Status
from bot.engine.transaction import Transaction
from bot.features.games.opening import open_table
from bot.features.games.registry import PRESENTERS
from bot.features.penalties.notes import HAS_PENALTIES
from bot.features.tables.clicks import act, act_from_prompt, change_table, read_subject, read_table, refuse
from bot.features.tables.context import screen_context
from bot.features.tables.frame import is_played_on_panel
from bot.features.tables.lobby_screen import missing_screen, stakes
from bot.features.tables.notes import REFUSED, WAS_SHARED
from bot.features.tables.screens import link_to, shared_screen
from bot.transport.request import Request
from bot.transport.router import Controls
from bot.ui.parts import action
from games.errors import Explained

controls = Controls()


@controls.handle("new")
async def open_with_defaults(request: Request, game: Annotated[str, PRESENTERS]) -> None:
    await open_table(request, PRESENTERS[game])


@controls.handle("join")
async def join(request: Request, table_id: str) -> None:
    def seat(tx: Transaction, table: AnyTable) -> None:
        is_late = table.status is Status.RUNNING and table.game.admits is not None
        (lobby.join_late if is_late else lobby.join)(tx, table, request.person)

    await act(request, table_id, seat)


@controls.handle("unjoin")
async def leave_lobby(request: Request, table_id: str) -> None:
    await act(request, table_id, lambda tx, table: lobby.leave(tx, table, request.person))


@controls.handle("leave")
async def leave_game(request: Request, table_id: str) -> None:
    """Leaves at once. It confirms Leave on a panel."""
    await act(request, table_id, lambda tx, table: play.leave(tx, table, request.person))


@controls.handle("computer")
async def seat_computers(request: Request, table_id: str, count: int) -> None:
    await act(request, table_id, lambda tx, table: lobby.seat_computers(tx, table, request.person, count))


class PeopleMissing(Exception):
    """Undoes the start of a rematch, so that the host can be asked. Its arguments are their names."""


@controls.handle("start")
async def start(request: Request, table_id: str) -> None:
    def start_if_all_are_in(tx: Transaction, table: AnyTable) -> None:
        missing = lobby.missing(tx, table)
        lobby.start(tx, table, request.person, request.interaction.id)
        if missing:
            raise PeopleMissing(*missing)

    try:
        table = await change_table(request, table_id, start_if_all_are_in)
    except PeopleMissing as absent:
        await request.tell(missing_screen(request.t, table_id, absent.args))
    except Explained as refusal:
        await refuse(request, table_id, refusal)
    else:
        messages = request.messages
        await (messages.open_panel if is_played_on_panel(table) else messages.answer)(request, table)


@controls.handle("start now")
async def start_without_them(request: Request, table_id: str) -> None:
    await act_from_prompt(
        request,
        table_id,
        lambda tx, table: lobby.start(tx, table, request.person, request.interaction.id),
        request.t("The game has started."),
    )


@controls.handle("move")
async def move(request: Request, table_id: str, decision: int, text: str) -> None:
    await act(
        request, table_id, lambda tx, table: play.move(tx, table, request.person, decision, text.strip())
    )


@controls.handle("choose")
async def choose(request: Request, table_id: str, decision: int, drawing: str) -> None:
    """A move that the rules refuse is kept, so that its player can mend it and need not start again."""
    text = " ".join(request.values).strip()

    def keep(tx: Transaction, table: AnyTable) -> None:
        REFUSED.put(table.seats[play.seat_of(table, request.person)], (decision, text))

    try:
        table = await change_table(
            request, table_id, lambda tx, table: play.move(tx, table, request.person, decision, text)
        )
    except Explained as refusal:
        if not isinstance(refusal, Refusal):
            await change_table(request, table_id, keep)
        await refuse(request, table_id, refusal)
    else:
        await request.messages.answer(request, table)


@controls.handle("autoplay")
async def autoplay(request: Request, table_id: str, on: int) -> None:
    await act(request, table_id, lambda tx, table: play.set_autoplay(tx, table, request.person, bool(on)))


@controls.handle("hand")
async def my_hand(request: Request, code: str) -> None:
    """In an event, anyone may open a panel, where their next hand will appear."""
    subject = await read_subject(request, code)
    table = subject.table_of(request.person.id) if isinstance(subject.owner, Event) else subject.owner
    if table is not None and play.would_note_looking(table, seat := play.seat_of(table, request.person)):
        is_back = table.seats[seat].is_away
        table = await change_table(
            request, table.id, lambda tx, now: play.look(tx, now, request.person), redraw=is_back
        )
    await request.messages.open_panel(request, table or subject.owner)


@controls.handle("watch")
async def watch(request: Request, code: str, table_number: int) -> None:
    subject = await read_subject(request, code)
    if subject.is_private:
        raise out_of_date()
    await request.messages.open_panel(request, subject.owner, watched=table_number)


@controls.handle("come back")
async def come_back(request: Request, table_id: str) -> None:
    await act(request, table_id, lambda tx, table: play.come_back(tx, table, request.person))


@controls.handle("type")
async def type_a_play(request: Request, table_id: str, decision: int) -> None:
    table = await read_table(request, table_id)
    seat = play.seat_on_turn(table, request.person, decision)
    modal = PRESENTERS[table.game_name].modal
    if modal is None:
        raise out_of_date()
    context = screen_context(table, seat, request.t)
    await request.ask(modal(context, action("choose", table_id, decision, "typed")))


@controls.handle("advise")
async def advise(request: Request, table_id: str, decision: int, adviser: str) -> None:
    table = await read_table(request, table_id)
    if adviser not in table.game.advisers:
        raise out_of_date()
    try:
        seat = play.seat_on_turn(table, request.person, decision)
        answer = await request.think(table.game.advisers[adviser], table.state, seat, play.help_level(table))
    except Explained as refusal:
        await refuse(request, table_id, refusal)
    else:
        await act(
            request, table_id, lambda tx, now: play.take_advice(tx, now, request.person, table.moves, answer)
        )


@controls.handle("share")
async def share(request: Request, table_id: str) -> None:
    await request.post(
        shared_screen(await request.write(lambda tx: mark_shared(tx, table_id, request.person)))
    )


def mark_shared(tx: Transaction, table_id: str, person: Person) -> AnyTable:
    table = store.load(tx.connection, tx.guild_id, table_id)
    play.seat_of(table, person)
    if WAS_SHARED.of(table) or not table.is_solved:
        raise Refusal("A win can be shared once.")
    WAS_SHARED.put(table, True)
    return store.save(tx, table, redraw=False)


@controls.handle("rematch")
async def rematch(request: Request, table_id: str) -> None:
    def seat(tx: Transaction) -> tuple[AnyTable, bool, bool]:
        finished = store.load(tx.connection, tx.guild_id, table_id)
        table, is_new = lobby.rematch(tx, finished, request.person, request.venue)
        if is_new and not PRESENTERS[table.game_name].needs_lobby(table.options):
            lobby.start(tx, table, request.person, request.interaction.id)
            store.save(tx, table)
        return table, is_new, HAS_PENALTIES.of(table) and not HAS_PENALTIES.of(finished)

    table, is_new, raises_stakes = await request.write(seat)
    if is_new:
        await request.messages.post(request, table)
    elif raises_stakes or table.channel_id != request.venue.channel_id:
        seated = request.t("You are in [the rematch]({link}).", link=link_to(table))
        await request.tell(lines(seated, stakes(request.t, table)))
    else:
        await request.acknowledge()  # the lobby, just below, shows their name
