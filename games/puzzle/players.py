"""The defence, hints and the review. All three are the exact solver's."""

from collections.abc import Sequence

from games.climbing.notation import HINT, PASS
from games.doudizhu.ranks import NO_CARDS, Packed, ranks_of, spell
from games.doudizhu.solver import Solver
from games.errors import IllegalMove
from games.game import Level
from games.judging import Assessment, Basis, Decisions, Mistake, Reviewer, Unit
from games.puzzle import rules
from games.puzzle.state import PLAYER, Options, State, View


def computer(seen: View, level: Level, entropy: int) -> str:
    """It is perfect at every level, and everyone who plays the same cards meets the same defence."""
    return spell(Solver().best_move(*_position(seen))) or PASS


def hint(state: State, seat: int, level: Level) -> str:
    rules.require_hints(state)
    seen = rules.view(state, seat)
    if not Solver().wins(*_position(seen)):
        raise IllegalMove("No move wins from here. Give up, and try again.")
    return HINT + computer(seen, level, 0)


def answer(options: Options) -> str:
    """The first play that wins."""
    return computer(rules.view(State(options), PLAYER), Level.HARD, 0)


def _position(seen: View) -> tuple[Packed, Packed, Packed]:
    """As the seat on turn has it."""
    mine, theirs = ranks_of(seen.hand), ranks_of(seen.other)
    to_beat = seen.to_beat.packed if seen.to_beat else NO_CARDS
    return (mine, theirs, to_beat) if seen.seat == seen.turn else (theirs, mine, to_beat)


def _assess(views: Sequence[View], decisions: Decisions, seat: int) -> Assessment:
    solver = Solver()

    def can_win(seen: View) -> bool:
        if seen.winner is not None:
            return seen.winner == seat
        return solver.wins(*_position(seen)) == (seen.turn == seat)

    chances = [float(can_win(seen)) for seen in views]
    mistakes = {
        index: Mistake(move, computer(views[index], Level.HARD, 0), 0, 1, Unit.WIN)
        for index, move in decisions.items()
        if chances[index] > chances[index + 1] and views[index].turn == seat
    }
    return Assessment(chances, mistakes)


REVIEWER = Reviewer(Basis.PROOF, _assess)
