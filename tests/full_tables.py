"""Tables with every seat taken, made without a bot, for the tests of how much a screen holds."""

from dataclasses import fields, is_dataclass

from bot.engine.table import Seat, Status, Table, Turn
from bot.features.games.registry import PRESENTERS
from bot.features.penalties.entries import LONGEST_TEXT
from bot.features.penalties.notes import PENALTIES, Penalty
from bot.features.tables.screens import panel_screen, public_screen
from games.cards import Card
from games.game import Verdict
from games.registry import GAMES
from tests.phone import USUAL, Shot

ID = 10**19 - 1000
CODE = "W" * 10
NOW = 2e9
MANY = 999_999
NAME = "*_~`|<>[" * 4
PENALTY = ("{winner}" + "*" * LONGEST_TEXT)[:LONGEST_TEXT]
NOTICE = "The game has moved on, so that tap came too late. Look at the table again."
_results = {}


def lobby(t, game, options, name=NAME):
    seats = GAMES[game].seats(options)[-1]
    return Table(
        id=CODE,
        guild_id=ID,
        channel_id=ID,
        game_name=game,
        options=options,
        language=t.language,
        turn_seconds=60,
        notes={"has_penalties": True},
        opened_at=NOW,
        active_at=NOW,
        seed="f" * 64,
        round=999,
        seats=[Seat(ID + seat, name, wins=999) for seat in range(seats)],
    )


def set_state(table, state):
    """As the bot would, with the longest penalty for every loser."""
    table.state, table.status = state, Status.RUNNING
    table.turns = {seat: Turn(decision, NOW) for seat, decision in table.game.waiting(state).items()}
    if outcome := table.game.outcome(state):
        table.status, table.ended_at, table.standings = Status.FINISHED, NOW, list(outcome.standings)
        losers = [seat for seat, each in enumerate(table.standings) if each.verdict is Verdict.LOSS]
        PENALTIES.put(table, [Penalty(seat, PENALTY, 0, ID, NOW) for seat in losers])


def calculated(table):
    """The result of the game's slow work for a panel, from the first table that asks for it."""
    ask = PRESENTERS[table.game_name].calculation
    if (
        table.game_name not in _results
        and ask
        and (work := ask(table.view(min(table.turns, default=0)), False))
    ):
        _results[table.game_name] = work[0](*work[1:])
    return _results.get(table.game_name)


def shots_of(t, table, phase, usual=USUAL):
    """The table as it stands, and the panel of the seat that it waits for, with a notice."""
    if not table.game.private:
        yield Shot(f"{phase}, table", public_screen(table), usual)
    if PRESENTERS[table.game_name].panel and table.state is not None:
        seat = min(table.turns, default=0)
        yield Shot(f"{phase}, panel", panel_screen(table, seat, t, calculated(table), t(NOTICE)), usual)


def played(t, table, name, choose, usual=USUAL):
    """A whole game, from its lobby to its result."""
    yield from shots_of(t, table, f"{name} lobby", usual)
    set_state(table, table.game.start(table.options, len(table.seats), table.key))
    while table.is_open:
        yield from shots_of(t, table, f"{name} {getattr(table.state, 'phase', 'playing')}", usual)
        seat = min(table.turns)
        set_state(table, table.game.play(table.state, seat, choose(table.state, seat)))
    yield from shots_of(t, table, f"{name} result", usual)


def cards_in(value):
    if isinstance(value, Card):
        return [value]
    if is_dataclass(value):
        value = [getattr(value, field.name) for field in fields(value)]
    return (
        [card for item in value for card in cards_in(item)]
        if isinstance(value, list | tuple | frozenset)
        else []
    )
