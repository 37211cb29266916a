"""A game for the engine's tests: all seats wait at once, and the game ends after a set number of presses."""

from dataclasses import dataclass, replace

from bot.ui.parts import row
from bot.ui.presenter import GamePresenter
from games.game import Game, Outcome, Standing, Verdict


@dataclass(frozen=True)
class Options:
    pass


@dataclass(frozen=True)
class State:
    seats: int
    pressed: tuple[int, ...] = ()


def presenter(presses, verdicts=(Verdict.WIN, Verdict.LOSS), **traits):
    """`verdicts` are those of the first seat to press, and of every other."""

    def waiting(state):
        seats = range(state.seats) if len(state.pressed) < presses else ()
        return {seat: 1 for seat in seats if seat not in state.pressed}

    def outcome(state):
        standings = tuple(Standing(verdicts[state.pressed[:1] != (seat,)]) for seat in range(state.seats))
        return None if waiting(state) else Outcome(standings)

    game = Game(
        name="first press",
        version=1,
        options=Options,
        state=State,
        seats=lambda options: range(2, 5),
        start=lambda options, seats, key: State(seats),
        waiting=waiting,
        legal_moves=lambda state, seat: ["press"],
        apply=press,
        view=lambda state, seat: state,
        outcome=outcome,
        default_move=lambda state, seat: "press",
        **traits,
    )
    return GamePresenter(
        game=game,
        title="First press",
        emoji="🔔",
        command="press",
        variant=lambda t, options: "",
        pitch=lambda t, options: "Press first.",
        rules=None,
        move_name=None,
        public=lambda context: [row(context.move("Press", "press"))],
    )


def press(state, seat, move):
    return replace(state, pressed=(*state.pressed, seat))


def computer(view, level, entropy):
    return "press"
