"""The host's controls: the night's choices, skipping or removing a player and ending the night."""

from collections.abc import Sequence

from bot.base.i18n import Translator
from bot.base.markup import escape, lines
from bot.engine import events, host_powers
from bot.engine.host_role import require_event_host
from bot.engine.subjects import subject_of
from bot.engine.table import Closing
from bot.engine.transaction import Transaction
from bot.features.games.registry import DEFAULTS, game_title
from bot.features.night import course, finale, planning, programme, roster, wording
from bot.features.night.clicks import Change, act, change_night
from bot.features.night.lobby_screen import forfeit_modal
from bot.features.night.night import FEWEST_PLAYERS, Night, Stage
from bot.transport.authority import is_admin, log_change, require_admin, write_as_admin
from bot.transport.request import Request
from bot.transport.router import Controls
from bot.ui.parts import Button, Colour, Option, Screen, Style, action, row, screen
from games.errors import Explained

controls = Controls()


def _as_host(request: Request, change: Change) -> Change:
    def checked(tx: Transaction, night: Night) -> None:
        if is_admin(request, tx):
            roster.require_open(night)
        else:
            require_event_host(tx, night, request.person)
        change(tx, night)

    return checked


async def _read_as_host(request: Request, night_id: str) -> Night:
    """The night, for its host and admins only. This is a write, because the asker may take over from a silent host."""
    return await change_night(request, night_id, _as_host(request, lambda tx, night: None))


async def _show_host_screen(request: Request, night: Night, news: str = "") -> None:
    as_admin = await request.read(lambda tx: is_admin(request, tx))
    await request.show(_host_screen(request.t, night, night.number_of(request.person.id), as_admin, news))


def _host_screen(t: Translator, night: Night, viewer: int | None, as_admin: bool, news: str) -> Screen:
    names, is_lobby = wording.players_of(t, night), night.stage is Stage.LOBBY
    others = [
        Option(names[number].plain(marked=True), str(number)) for number in night.ready if number != viewer
    ]
    may_choose = is_lobby or not night.counts_points
    return screen(
        t("### You are the host") if viewer == night.host else t("### You are an admin"),
        news,
        row(
            Button(t("Skip"), action("night skip", night.id), Style.MAIN, "⏭️") if night.playing else None,
            Button(t("Rules of each game"), action("night rules", night.id)) if may_choose else None,
            Button(t("Save for this server"), action("night save", night.id), emoji="💾")
            if as_admin
            else None,
            Button(t("Stop the night"), action("night ask stop", night.id), Style.DANGER)
            if as_admin
            else None,
        ),
        wording.game_menu(t, night) if may_choose else None,
        *wording.player_menus(t("Remove a player"), others, "night ask expel", night.id),
        *wording.player_menus(t("Choose a new host"), others, "night handover", night.id),
    )


@controls.handle("night rules")
async def show_rules(request: Request, night_id: str) -> None:
    t, night = request.t, await _read_as_host(request, night_id)
    rules, games, menus = await request.read(lambda tx: tx.rules), programme.games_on(night), []
    for name, default in DEFAULTS.items():
        game, _, option = name.partition(".")
        now = getattr(programme.options_for(rules, night, game), option, None) if game in games else None
        if now is not None:
            values = {str(value): t(text) for value, text in default.names.items()}
            menus.append(wording.choice_menu(t, night, name, game_title(t, game), values, str(now).lower()))
    back = Button(t("Back"), action("night host", night.id))
    await request.show(screen(f"### {t('Rules of each game')}", *menus, row(back)))


@controls.handle("night save")
async def save_for_server(request: Request, night_id: str) -> None:
    def work(tx: Transaction) -> None:
        tx.amend(night_plan=planning.to_save(events.load(tx, night_id, Night).plan))
        log_change(request, tx, "night_plan", night_id)

    await write_as_admin(request, work)
    await request.tell(
        request.t("💾 Every night in this server now starts with these choices, a scheduled one too.")
    )


@controls.handle("night host")
async def show_host_controls(request: Request, night_id: str) -> None:
    await _show_host_screen(request, await _read_as_host(request, night_id))


@controls.handle("night choose")
async def choose_from_menu(request: Request, night_id: str, name: str) -> None:
    if (name, request.values) != ("source", [planning.TYPED]):
        await _choose(request, night_id, name, request.values)
        return
    change = _as_host(request, lambda tx, night: planning.require_may_type(tx, night))
    night = await change_night(request, night_id, change)
    await request.ask(forfeit_modal(request.t, night, night.plan.typed_forfeit or ""))


@controls.handle("night set")
async def choose(request: Request, night_id: str, name: str, value: str) -> None:
    await _choose(request, night_id, name, [value])


async def _choose(request: Request, night_id: str, name: str, values: Sequence[str]) -> None:
    change = _as_host(request, lambda tx, night: planning.choose(tx, night, name, values))
    if name in DEFAULTS:
        await change_night(request, night_id, change)
        await show_rules(request, night_id)
    elif request.is_on_private_message:
        night = await change_night(request, night_id, change)
        await _show_host_screen(request, night, request.t("✅ Saved."))
    else:
        await act(request, night_id, change)


@controls.handle("night forfeit")
async def save_forfeit(request: Request, night_id: str) -> None:
    t, text = request.t, "".join(request.values[:1])
    change = _as_host(request, lambda tx, night: planning.type_forfeit(tx, night, text, request.person))
    try:
        night = await change_night(request, night_id, change)
    except Explained as refusal:
        await request.tell(lines(t.explain(refusal), t("You typed: {text}", text=escape(text))))
    else:
        await request.messages.answer(request, night)


async def _ask(request: Request, question: str, label: str, confirming: str, declining: Button) -> None:
    buttons = row(Button(label, confirming, Style.DANGER), declining)
    await request.show(screen(question, buttons, colour=Colour.OWING))


@controls.handle("night ask expel")
async def ask_before_removing(request: Request, night_id: str, menu: int) -> None:
    t, night = request.t, await _read_as_host(request, night_id)
    number = next((number for number in night.ready if [str(number)] == request.values), None)
    if number is None:
        await _show_host_screen(request, night, t("That player is no longer at this table."))
        return
    question = t(
        "Remove {name}? They finish this round and cannot come back tonight. Their score stands, with no forfeit.",
        name=f"**{wording.players_of(t, night)[number].text()}**",
    )
    declining = Button(t("Cancel"), action("night host", night_id))
    await _ask(request, question, t("Remove|a player"), action("night expel", night_id, number), declining)


@controls.handle("night expel")
async def remove(request: Request, night_id: str, number: int) -> None:
    await _act_from_prompt(request, night_id, lambda tx, night: roster.remove(tx, night, number))


@controls.handle("night skip")
async def skip(request: Request, night_id: str) -> None:
    def change(tx: Transaction, night: Night) -> None:
        host_powers.skip_at(tx, subject_of(tx, night).tables)

    await _act_from_prompt(request, night_id, change)


@controls.handle("night handover")
async def hand_over(request: Request, night_id: str, menu: int) -> None:
    number = wording.chosen_player(request)
    await _act_from_prompt(request, night_id, lambda tx, night: roster.hand_over(tx, night, number))


@controls.handle("night ask end")
async def ask_before_ending(request: Request, night_id: str) -> None:
    t, night = request.t, await _read_as_host(request, night_id)
    # The title is judged once the round that is on, and the final, have been played.
    more = 1 + (night.playing is not None)
    question = lines(
        t("End the night? The next round will be the final."),
        ""
        if programme.gives_title(night, more)
        else t("The night will be less than half played, so it gives no title on the leaderboard."),
        wording.stakes(t, night),
    )
    declining = Button(t("Keep playing"), action("dismiss"))
    await _ask(request, question, t("End night"), action("night end", night_id), declining)


@controls.handle("night end")
async def end(request: Request, night_id: str) -> None:
    def change(tx: Transaction, night: Night) -> None:
        night.is_ending = True
        if night.stage is Stage.LOBBY:
            finale.finish(tx, night)
        elif night.playing is None and len(night.ready) < FEWEST_PLAYERS and not night.is_held:
            course.go_on(tx, night)
        elif night.playing is None:
            # A fresh countdown, so that everyone is told of the final before it starts.
            night.is_paused, night.next_round_at = False, None

    await _act_from_prompt(request, night_id, change)


@controls.handle("night ask stop")
async def ask_before_stopping(request: Request, night_id: str) -> None:
    t = request.t
    question = t("Stop the night now? It gets no champion and no forfeit. Finished hands still count.")
    declining = Button(t("Cancel"), action("dismiss"))
    await _ask(request, question, t("Stop the night"), action("night stop", night_id), declining)


@controls.handle("night stop")
async def stop(request: Request, night_id: str) -> None:
    def change(tx: Transaction, night: Night) -> None:
        require_admin(request, tx)
        events.stop(tx, night, Closing.STOPPED)
        log_change(request, tx, "stopped", night.id)

    await _act_from_prompt(request, night_id, change)


async def _act_from_prompt(request: Request, night_id: str, change: Change) -> None:
    """Whatever comes of it, the prompt loses its buttons."""
    try:
        await change_night(request, night_id, _as_host(request, change))
        news = request.t("That is done.")
    except Explained as refusal:
        news = request.t.explain(refusal)
    await request.show(screen(news, colour=None))
