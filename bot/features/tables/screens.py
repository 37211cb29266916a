"""The frame round every game: heading, lobby, result, penalties and footer."""

from collections.abc import Sequence
from typing import Any

from bot.base.i18n import N_, Translator, translator
from bot.base.markup import Markup, escape, fit, lines, relative_time, small
from bot.engine.table import AnyTable, Closing, Status
from bot.engine.timing import deadline, idle_deadline, moves_by_itself
from bot.features.games.registry import PRESENTERS
from bot.features.penalties.debt_screens import penalty_text, settle_buttons
from bot.ui.parts import Beside, Button, Colour, Divider, Row, Screen, Style, action, row, screen
from bot.ui.presenter import LEVEL_NAMES, Parts, Question, ScreenContext
from games.game import Verdict
from games.shuffle import seed_hash

_CLOSINGS = {
    Closing.EXPIRED: N_("Nobody started this game, so the lobby closed."),
    Closing.ABANDONED: N_("Nobody was playing any more, so the table closed with no result."),
    Closing.IDLE: N_("Nobody touched this table for a long time, so it closed."),
    Closing.STOPPED: N_("An admin stopped this table. There is no result and no penalty."),
    Closing.UNREACHABLE: N_("I could not show this table any more, so it closed with no penalty."),
    Closing.DAMAGED: N_("This table's record was damaged, so it closed with no penalty. Sorry."),
}
_ROOM = 4000


def public_screen(table: AnyTable, anonymous: bool = False) -> Screen:
    """`anonymous` leaves out all that users wrote, for when a server's AutoMod refuses it."""
    t = translator(table.language)
    names = seat_names(t, table, anonymous=anonymous)
    context = _context(table, None, t, names)
    if table.status is Status.LOBBY:
        return screen(_heading(t, table), *_lobby(t, table, context.names))
    play: Parts = () if table.status is Status.CLOSED else PRESENTERS[table.game_name].public(context)
    if table.is_open:
        leave = Button(t("Leave"), action("leave", table.id))
        return screen(_heading(t, table), *play, Beside(_footer(t, table), leave), colour=Colour.PLAYING)

    top = [_heading(t, table), *play]
    room = _ROOM - sum(len(part) for part in top if isinstance(part, str)) - len(_footer(t, table))
    return screen(
        *top,
        *_ending(context, table, [] if anonymous else names, room),
        _rematch(t, table),
        _footer(t, table),
        colour=Colour.WON if table.status is Status.FINISHED else Colour.OVER,
    )


def panel_screen(
    table: AnyTable, seat: int, t: Translator, findings: Any = None, notice: str | None = None
) -> Screen:
    presenter, notice = PRESENTERS[table.game_name], notice and f"⚠️ {notice}"
    if table.closing is not None:
        return screen(_heading(t, table), t(_CLOSINGS[table.closing]), colour=Colour.OVER)
    if presenter.panel is None:
        return screen(notice or t("That control is out of date. Run the command again."), colour=None)
    body = presenter.panel(_context(table, seat, t, seat_names(t, table), findings))
    won = bool(table.standings) and table.standings[seat].verdict is Verdict.WIN
    colour = Colour.PLAYING if table.is_open else Colour.WON if won else Colour.OVER
    return screen(_heading(t, table), *body, notice, _rematch(t, table), colour=colour)


def no_seat_screen(table: AnyTable, t: Translator, notice: str | None) -> Screen:
    return screen(t("That table has ended."), colour=None)


def study(table: AnyTable, seat: int) -> Question | None:
    question_for = PRESENTERS[table.game_name].study
    return question_for(table.view(seat)) if question_for else None


def shared_screen(table: AnyTable) -> Screen:
    """A private game's win, for the channel."""
    t = translator(table.language)
    body = PRESENTERS[table.game_name].public(_context(table, None, t, seat_names(t, table)))
    return screen(_heading(t, table), *body, colour=Colour.WON)


def nudge_screen(table: AnyTable, user_ids: Sequence[int]) -> Screen:
    t, players = translator(table.language), " ".join(f"<@{user}>" for user in user_ids)
    text = t("{players} it is your move: [go to the table]({link})", players=players, link=link_to(table))
    return Screen((text,), None, tuple(user_ids))


def moved_screen(table: AnyTable) -> Screen:
    return screen(
        translator(table.language)("This table has [moved]({link}).", link=link_to(table)), colour=None
    )


def stakes(t: Translator, table: AnyTable) -> str:
    if table.has_penalties:
        return t("😈 Penalties are on: by joining, you agree to do one if you lose.")
    return t("😇 Penalties are off.") if table.game.has_rivals else ""


def link_to(table: AnyTable) -> str:
    return (
        f"https://discord.com/channels/{table.guild_id}/{table.channel_id}/{table.message_id or ''}".rstrip(
            "/"
        )
    )


def seat_names(t: Translator, table: AnyTable, *, anonymous: bool = False) -> list[str]:
    """The name at each seat, as plain text that has not been escaped."""
    return [
        t("Computer {number}", number=number)
        if seat.is_computer
        else seat.name
        if seat.name and not anonymous
        else t("Player {number}", number=number)
        for number, seat in enumerate(table.seats, 1)
    ]


def _context(
    table: AnyTable, seat: int | None, t: Translator, names: list[str], findings: Any = None
) -> ScreenContext[Any]:
    on_the_clock = [s for s in table.turns if table.game.has_clock and not moves_by_itself(table, s)]
    turns = [table.turns[seat]] if seat in table.turns else table.turns.values()
    return ScreenContext(
        t=t,
        view=None if table.state is None else table.view(seat),
        table_id=table.id,
        names=[escape(name) for name in names],
        stand_ins=[holder.stand_in for holder in table.seats],
        is_open=table.is_open,
        decision=max((turn.decision for turn in turns), default=0),
        moves=table.moves,
        deadline=table.closes_at or min((deadline(table, s) for s in on_the_clock), default=None),
        standings=table.standings,
        findings=findings,
    )


def _heading(t: Translator, table: AnyTable) -> str:
    presenter = PRESENTERS[table.game_name]
    has_levels = table.game.autoplay and len(table.people) < table.game.seats(table.options)[0]
    details = (
        presenter.variant(t, table.options),
        has_levels and t(LEVEL_NAMES[table.level]),
        table.round > 1 and t("game {number}", number=table.round),
    )
    return " · ".join(
        [f"### {presenter.emoji} {t(presenter.title)}", *(detail for detail in details if detail)]
    )


def _lobby(t: Translator, table: AnyTable, names: Sequence[Markup]) -> Parts:
    game, most = table.game, table.game.seats(table.options)[-1]
    seated = [t("{name} (host)", name=names[0]), *names[1:]]
    computers = len(table.seats) - len(table.people)
    invites_computers = game.computer is not None and not game.autoplay
    return (
        PRESENTERS[table.game_name].pitch(t, table.options),
        lines(t("**Players {count}/{most}**", count=len(names), most=most), t.join(seated)),
        lines(_score(t, table, names), stakes(t, table)),
        row(
            Button(t("Join"), action("join", table.id), Style.MAIN),
            Button(t("Start"), action("start", table.id), Style.GO),
            Button(t("Leave"), action("unjoin", table.id)),
            Button(t("Rules"), action("help", table.game_name)),
        ),
        row(
            Button(
                t("Add computer"),
                action("computer", table.id, computers + 1),
                emoji="🤖",
                disabled=len(names) >= most,
            ),
            Button(t("Remove computer"), action("computer", table.id, computers - 1))
            if table.seats[-1].is_computer
            else None,
        )
        if invites_computers
        else None,
        lines(
            small(t("Closes {when} unless started.", when=relative_time(idle_deadline(table)))),
            small(t("Shuffle hash `{hash}`", hash=seed_hash(table.seed))),
        ),
    )


def _ending(context: ScreenContext[Any], table: AnyTable, names: Sequence[str], room: int) -> Parts:
    t = context.t

    def those(verdict: Verdict) -> list[str]:
        return [
            context.bold(seat) for seat, standing in enumerate(table.standings) if standing.verdict is verdict
        ]

    def listed(seats: list[str]) -> str:
        return t.join(seats) if len(seats) <= 4 else t("{count} players", count=len(seats))

    winners, losers = those(Verdict.WIN), those(Verdict.LOSS)
    verdicts = lines(
        table.closing and t(_CLOSINGS[table.closing]),
        t.plural("## 🏆 {names} wins!", "## 🏆 {names} win!", len(winners), names=listed(winners))
        if winners
        else "",
        t.plural("💀 {names} loses.", "💀 {names} lose.", len(losers), names=listed(losers))
        if losers
        else "",
        _score(t, table, context.names) if table.round > 1 else "",
    )
    owed = [
        f"😈 {context.bold(p.seat)}: "
        + penalty_text(
            t, p.text, names[p.seat], None if p.winner is None else names[p.winner], p.role_id, p.until
        )
        for p in (table.penalties if names else ())
    ]
    return (
        verdicts,
        Divider() if owed else None,
        fit(
            owed,
            room - len(verdicts) - 100,
            lambda count: t("…and {count} more in `/penalties`.", count=count),
        ),
        settle_buttons(t, table.id) if table.penalties else None,
    )


def _rematch(t: Translator, table: AnyTable) -> Row | None:
    if table.is_open or table.state is None or not table.game.has_rivals:
        return None
    return row(Button(t("Rematch"), action("rematch", table.id), Style.GO, "🔁"))


def _score(t: Translator, table: AnyTable, names: Sequence[Markup]) -> str:
    leaders = sorted(zip(table.seats, names, strict=True), key=lambda pair: -pair[0].wins)[:4]
    if table.round == 1 or len(names) == 1:
        return ""
    return t("Wins so far: {score}", score=" · ".join(f"{name} **{seat.wins}**" for seat, name in leaders))


def _footer(t: Translator, table: AnyTable) -> str:
    if table.ended_at is None or not table.seed_is_public(table.ended_at):
        return small(t("Table `{table}`", table=table.id))
    return lines(
        small(t("Check the shuffle: `/verify {table}`", table=table.id)),
        small(t("Seed `{seed}`", seed=table.seed)),
    )
