"""The frame round every game, in pieces. A feature that wraps a table replaces some of them."""

from collections.abc import Iterable
from math import inf
from typing import Any, NamedTuple

from bot.base.i18n import Translator, translator
from bot.base.markup import lines, small
from bot.engine.subjects import Owner
from bot.engine.table import AnyTable, Status
from bot.features.games.registry import PRESENTERS
from bot.features.tables.context import screen_context
from bot.features.tables.lobby_screen import lobby_parts
from bot.features.tables.notes import READS_TEXT
from bot.features.tables.results import own_ending, public_ending
from bot.ui.parts import (
    Beside,
    Button,
    Colour,
    Menu,
    Part,
    Picture,
    Row,
    Screen,
    Style,
    action,
    as_text,
    row,
    rows,
    screen,
)
from bot.ui.presenter import LEVEL_NAMES, Parts, ScreenContext
from games.game import Verdict

_ROOM = 3900
"""Discord allows a message 4,000 characters. The rest is kept for the line that counts what did not fit."""


class Frame(NamedTuple):
    """One screen of a table, from top to bottom."""

    heading: str
    game: Parts
    """The presenter's parts, or the lobby."""
    notes: Parts = ()
    """While the game runs, who is away; on a panel, why a tap was refused."""
    ending: Parts = ()
    """The verdict, and after it any penalties, with the buttons that settle them."""
    after_game: tuple[Button, ...] = ()
    """What to do next. These share a row with the footer."""
    footer: tuple[Button, ...] = ()
    colour: Colour = Colour.INFORMING

    def screen(self) -> Screen:
        """Notes stand above the buttons, so as not to move them. After the game, its verdict and buttons lead."""
        # The footer's labels are short, so on a phone they share a line with the first button.
        buttons = rows((*self.after_game[:1], *self.footer, *self.after_game[1:]))
        if not self.after_game:
            cut = next(
                (at for at, part in enumerate(self.game) if isinstance(part, Row | Menu)), len(self.game)
            )
            body = (*self.game[:cut], *self.notes, *self.game[cut:])
            return screen(self.heading, *body, *self.ending, *buttons, colour=self.colour)
        cut = next((at for at, part in enumerate(self.game, 1) if isinstance(part, Picture)), 0)
        top = (self.heading, *self.game[:cut], *self.ending[:1], *self.notes, *buttons)
        return screen(*top, *self.game[cut:], *self.ending[1:], colour=self.colour)


def is_played_on_panel(table: AnyTable) -> bool:
    """Someone alone against computers needs only their own message, so the public one stands still."""
    is_dealt = table.status is Status.RUNNING and PRESENTERS[table.game_name].panel is not None
    return is_dealt and table.is_alone and table.game.has_rivals


def public_frame(table: AnyTable, anonymous: bool = False, *, reserved: int = 0) -> Frame:
    """`anonymous` leaves out all that users wrote, for when a server's AutoMod refuses it.

    `reserved` is how many characters the caller will add. Fewer penalties are listed, to leave room.
    """
    t = translator(table.language)
    context, title = screen_context(table, None, t, anonymous=anonymous), heading(t, table)
    if table.status is Status.LOBBY:
        footer = (rules_button(t, table), verify_button(t, table), *_host_button(t, table))
        return Frame(title, lobby_parts(t, table, context.players), footer=footer)
    game: Parts = ()
    if is_played_on_panel(table):
        playing = t("{name} is playing against the computer.", name=context.bold(table.people[0]))
        game = playing, row(context.my_hand, watch_button(t, table))
    elif table.status is not Status.CLOSED:
        game = PRESENTERS[table.game_name].public(context)
    more = _more_unless_placed(context, game)
    if table.is_open:
        footer = (*more, leave_button(t, table), *_host_button(t, table))
        return Frame(title, game, _absences(context, table), footer=footer, colour=Colour.PLAYING)
    room = _ROOM - reserved - len(title) - _length(game)
    return Frame(
        title,
        game,
        ending=public_ending(context, table, room, anonymous=anonymous),
        after_game=_after_game(t, table),
        footer=()
        if table.state is None
        else (*_replay_button(t, table), *(more if game else ()), verify_button(t, table)),
        colour=Colour.WON if table.status is Status.FINISHED else Colour.OVER,
    )


def panel_frame(
    table: AnyTable,
    seat: int,
    t: Translator,
    calculated: Any = None,
    notice: str | None = None,
    *,
    follows_play: bool = False,
) -> Frame:
    """In a game with no hidden cards, the panel is the table as that seat sees it.

    Pass `follows_play` where no public message shows the table.
    """
    follows_play = follows_play or table.is_private or is_played_on_panel(table)
    context = screen_context(table, seat, t, calculated, follows_play=follows_play)
    presenter = PRESENTERS[table.game_name]
    game: Parts = () if table.status is Status.CLOSED else (presenter.panel or presenter.public)(context)
    is_absent = table.is_open and (table.seats[seat].is_away or table.seats[seat].has_left)
    game = as_text(game) if READS_TEXT.of(table.seats[seat]) else game
    won = table.is_solved or (bool(table.standings) and table.standings[seat].verdict is Verdict.WIN)
    may_leave = table.is_open and not table.game.private and not table.seats[seat].has_left
    leave = (leave_button(t, table),) if may_leave and (follows_play or table.event_id) else ()
    return Frame(
        heading(t, table),
        game,
        notes=(notice and f"⚠️ {notice}", *(_absences(context, table) if is_absent else ())),
        ending=own_ending(context, table, seat),
        after_game=_after_game(t, table),
        footer=(*_replay_button(t, table), *(_more_unless_placed(context, game) if game else ()), *leave),
        colour=Colour.PLAYING if table.is_open else Colour.WON if won else Colour.OVER,
    )


def spectators_parts(table: AnyTable, t: Translator, anonymous: bool = False) -> list[str | Picture]:
    """What anyone may see of the game, with nothing to press."""
    if table.status in (Status.LOBBY, Status.CLOSED):
        return []
    parts = PRESENTERS[table.game_name].public(screen_context(table, None, t, anonymous=anonymous))
    return [part for part in parts if isinstance(part, str | Picture)]


def last_look(table: AnyTable, t: Translator, anonymous: bool = False) -> Parts:
    """How a game ended, as far as its picture."""
    parts = spectators_parts(table, t, anonymous)
    return parts[: next((at for at, part in enumerate(parts, 1) if isinstance(part, Picture)), 0)]


def heading(t: Translator, table: AnyTable) -> str:
    presenter = PRESENTERS[table.game_name]
    seats = max(len(table.seats), table.game.seats(table.options)[0])
    has_levels = table.game.automation.autoplay and len(table.people) < seats
    details = (
        presenter.variant(t, table.options),
        t("second try") if table.is_practice else has_levels and t(LEVEL_NAMES[table.level]),
        table.round > 1 and table.game.has_rivals and t("game {number}", number=table.round),
    )
    return " · ".join(
        [f"### {presenter.emoji} {t(presenter.title)}", *(detail for detail in details if detail)]
    )


def rules_button(t: Translator, table: AnyTable) -> Button:
    return Button(t("Rules"), action("help", table.game_name))


def verify_button(t: Translator, table: AnyTable) -> Button:
    return Button(t("Verify"), action("proof", table.id))


def leave_button(t: Translator, table: AnyTable) -> Button:
    return Button(t("Leave"), action("resign", table.id))


def watch_button(t: Translator, owner: Owner, watched: int = 0) -> Button:
    return Button(t("Watch"), action("watch", owner.id, watched), emoji="👀")


def _replay_button(t: Translator, table: AnyTable) -> tuple[Button, ...]:
    """A race's table has it too. Until the race closes, it answers that the deal is secret."""
    is_offered = table.moves > 0 and table.seed_is_public(now=inf)
    return (Button(t("Replay"), action("replay", table.id)),) if is_offered else ()


def _host_button(t: Translator, table: AnyTable) -> tuple[Button, ...]:
    return () if table.is_alone or table.event_id else (Button(t("Host"), action("host", table.id)),)


def _more_unless_placed(context: ScreenContext[Any], game: Parts) -> tuple[Button, ...]:
    more = context.more
    return () if any(button.action == more.action for button in _buttons_in(game)) else (more,)


def _buttons_in(parts: Parts) -> Iterable[Button]:
    for part in parts:
        held = part.buttons if isinstance(part, Row) else (part.button,) if isinstance(part, Beside) else ()
        yield from (button for button in held if isinstance(button, Button))


def _length(parts: Parts) -> int:
    """In characters, once the pictures have given way to their text."""
    texts = (part.text if isinstance(part, Beside) else part for part in as_text(parts))
    return sum(len(text) for text in texts if isinstance(text, str))


def _absences(context: ScreenContext[Any], table: AnyTable) -> tuple[Part, ...]:
    """Who is not being waited for, beside the button that brings them back."""
    t = context.t
    away = [number for number, seat in enumerate(table.seats) if seat.is_away]
    left = [number for number, seat in enumerate(table.seats) if seat.has_left]
    removed = [number for number, seat in enumerate(table.seats) if seat.is_removed]
    facts = (
        away and t("💤 Away, so not waited for: {names}", names=context.listed(away)),
        left and t("🚪 Left: {names}", names=context.listed(left)),
        removed and t("🚫 Removed by the host after this game: {names}", names=context.listed(removed)),
    )
    text = lines(*(small(fact) for fact in facts if fact))
    if away or (left and table.game.allows_return):
        return (Beside(text, Button(t("I'm back"), action("come back", table.id), Style.GO)),)
    return (text,)


def _after_game(t: Translator, table: AnyTable) -> tuple[Button, ...]:
    if table.is_open or table.state is None or table.is_private:
        return ()
    label = t("Rematch") if table.game.has_rivals else t("Deal again")
    again = Button(label, action("rematch", table.id), Style.GO, "🔁")
    if not table.game.has_rivals or table.is_alone:
        return (again,)
    return again, Button(t("Make it a night"), action("night new"), emoji="🌙")
