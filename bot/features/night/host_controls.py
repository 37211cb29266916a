"""The host's controls: the choices in the lobby, the next game, removing a player and ending the night."""

from bot.base.i18n import Refusal, Translator
from bot.base.markup import bold, escape, lines
from bot.engine import host_powers, store
from bot.engine.host_role import require_event_host
from bot.engine.subjects import subject_of
from bot.engine.transaction import Transaction
from bot.features.night import finale, planning, roster, wording
from bot.features.night.clicks import Change, act, change_night
from bot.features.night.lobby_screen import forfeit_modal
from bot.features.night.night import Night
from bot.transport.request import Request
from bot.transport.router import Controls
from bot.ui.parts import Button, Colour, Menu, Option, Screen, Style, action, row, screen
from games.errors import Explained

controls = Controls()


def _as_host(request: Request, change: Change) -> Change:
    def checked(tx: Transaction, night: Night) -> None:
        require_event_host(tx, night, request.person)
        change(tx, night)

    return checked


async def _read_as_host(request: Request, night_id: str) -> Night:
    """The night, for its host only. This is a write, because the asker may take over from a silent host."""
    return await change_night(request, night_id, _as_host(request, lambda tx, night: None))


def _host_screen(t: Translator, night: Night, news: str = "") -> Screen:
    names = wording.player_names(t, night)
    others = tuple(Option(names[number], str(number)) for number in night.ready if number != night.host)
    return screen(
        t("### You are the host"),
        news,
        row(Button(t("Skip"), action("night skip", night.id), Style.MAIN, "⏭️")) if night.is_playing else None,
        wording.game_menu(t, night),
        Menu(action("night ask expel", night.id), t("Remove a player"), others) if others else None,
        Menu(action("night handover", night.id), t("Choose a new host"), others) if others else None,
    )


@controls.handle("night host")
async def show_host_controls(request: Request, night_id: str) -> None:
    await request.show(_host_screen(request.t, await _read_as_host(request, night_id)))


@controls.handle("night choose")
async def choose_from_menu(request: Request, night_id: str, name: str) -> None:
    value = "".join(request.values[:1])
    if (name, value) != ("source", planning.TYPED):
        await choose(request, night_id, name, value)
        return
    change = _as_host(request, lambda tx, night: planning.require_may_type(tx, night))
    night = await change_night(request, night_id, change)
    await request.ask(forfeit_modal(request.t, night, night.plan.typed_forfeit or ""))


@controls.handle("night set")
async def choose(request: Request, night_id: str, name: str, value: str) -> None:
    change = _as_host(request, lambda tx, night: planning.choose(tx, night, name, value))
    if request.is_on_private_message:
        night = await change_night(request, night_id, change)
        await request.show(_host_screen(request.t, night, request.t("✅ Saved.")))
    else:
        await act(request, night_id, change)


@controls.handle("night forfeit")
async def save_forfeit(request: Request, night_id: str) -> None:
    t, text = request.t, "".join(request.values[:1])
    change = _as_host(request, lambda tx, night: planning.type_forfeit(tx, night, text))
    try:
        night = await change_night(request, night_id, change)
    except Explained as refusal:
        await request.tell(lines(t.explain(refusal), t("You typed: {text}", text=escape(text))))
    else:
        await request.messages.answer(request, night)


@controls.handle("night ask expel")
async def ask_before_removing(request: Request, night_id: str) -> None:
    t, night = request.t, await _read_as_host(request, night_id)
    number = next((number for number in night.ready if [str(number)] == request.values), None)
    if number is None:
        await request.show(_host_screen(t, night, t("That player is no longer at this table.")))
        return
    question = t(
        "Remove {name}? They finish this round and cannot come back tonight. Their score stands, with no forfeit.",
        name=bold(night.players[number].name),
    )
    buttons = (
        Button(t("Remove|a player"), action("night expel", night_id, number), Style.DANGER),
        Button(t("Cancel"), action("night host", night_id)),
    )
    await request.show(screen(question, row(*buttons), colour=Colour.OWING))


@controls.handle("night expel")
async def remove(request: Request, night_id: str, number: int) -> None:
    await _act_from_prompt(request, night_id, lambda tx, night: roster.remove(night, number))


@controls.handle("night skip")
async def skip(request: Request, night_id: str) -> None:
    def change(tx: Transaction, night: Night) -> None:
        for table in subject_of(tx, night).tables:
            host_powers.skip(tx, table)
            store.save(tx, table)

    await _act_from_prompt(request, night_id, change)


@controls.handle("night handover")
async def hand_over(request: Request, night_id: str) -> None:
    number = int(request.value) if request.value.isdecimal() else -1
    await _act_from_prompt(request, night_id, lambda tx, night: roster.hand_over(tx, night, number))


@controls.handle("night ask end")
async def ask_before_ending(request: Request, night_id: str) -> None:
    t, night = request.t, await _read_as_host(request, night_id)
    question = t.plural(
        "End the night after {count} round? The score becomes final.",
        "End the night after {count} rounds? The score becomes final.",
        len(night.rounds),
    )
    buttons = (
        Button(t("End night"), action("night end", night_id), Style.DANGER),
        Button(t("Keep playing"), action("dismiss")),
    )
    await request.show(screen(lines(question, wording.stakes(t, night)), row(*buttons), colour=Colour.OWING))


@controls.handle("night end")
async def end(request: Request, night_id: str) -> None:
    def change(tx: Transaction, night: Night) -> None:
        if night.is_playing:
            raise Refusal("A round has started. You can end the night when it is over.")
        finale.wind_up(tx, night, request.interaction.id)

    await _act_from_prompt(request, night_id, change)


async def _act_from_prompt(request: Request, night_id: str, change: Change) -> None:
    """Whatever comes of it, the prompt loses its buttons."""
    try:
        await change_night(request, night_id, _as_host(request, change))
        news = request.t("That is done.")
    except Explained as refusal:
        news = request.t.explain(refusal)
    await request.show(screen(news, colour=None))
