"""A whole `Game`, from one climbing game's rules."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from games.climbing import course, players
from games.climbing.notation import HINT
from games.climbing.review import REVIEWER
from games.climbing.rules import Rules
from games.climbing.state import State
from games.climbing.views import View, view
from games.errors import IllegalMove
from games.game import Automation, Game, Level, Replay
from games.judging import Hidden

Options = TypeVar("Options")


def climbing_game(
    name: str, rules: Rules, options: type[Options], seats: range, start: Callable[[Options, int, str], State]
) -> Game[Options, State, View]:
    def checked_start(options: Options, count: int, key: str) -> State:
        if count not in seats:
            raise IllegalMove("This game takes {fewest} to {most} players.", fewest=seats[0], most=seats[-1])
        return start(options, count, key)

    return Game(
        name=name,
        version=1,
        options=options,
        state=State,
        seats=lambda options: seats,
        start=checked_start,
        waiting=partial(course.waiting, rules),
        legal_moves=partial(course.legal_moves, rules),
        apply=partial(course.apply, rules),
        view=partial(view, rules),
        outcome=partial(course.outcome, rules),
        read_move=partial(course.read_move, rules),
        default_move=partial(_default_move, rules),
        computer=players.computer,
        advisers={"hint": partial(_hint, rules)},
        rated=True,
        automation=Automation(pace=1.5, autoplay=True, plays_forced_moves=True),
        replay=Replay(lambda state: Hidden(state.hands, state.undealt), REVIEWER),
    )


def _default_move(rules: Rules, state: State, seat: int) -> str:
    return players.computer(view(rules, state, seat), Level.NORMAL, entropy=0)


def _hint(rules: Rules, state: State, seat: int, level: Level) -> str:
    """The sampling has a fixed seed, so that asking again gives the same answer."""
    return HINT + players.computer(view(rules, state, seat), level, entropy=0)
