"""Hints and "Can I still win?".

Thinking is slow, so it happens apart from the game: an adviser returns a move that records its answer,
and playing that move is quick. The move names the moment it was worked out for, as moves made / history kept:

    hint 12/10 winnable 8H:2>5 9C:S>4 ...    a line that wins
    hint 12/10 unknown 8H:2>5                no win is known, but this is of some use
    check 12/10 winnable 8H:2>5 9C:S>4 ...   yes
    check 12/10 unwinnable 7                 no; the position after 7 moves of the history was winnable
    check 12/10 unknown                      don't know

A record without a line leaves the stored one, if there is one, as it is.
"""

import re
from collections.abc import Iterable
from dataclasses import replace

from games.errors import IllegalMove
from games.game import Level
from games.klondike.moves import DRAW, Move, Pile
from games.klondike.position import Position
from games.klondike.rules import draws_to_reach
from games.klondike.solver import DEFAULT_BUDGET, Winnability, solve
from games.klondike.solver.progress import useful_moves
from games.klondike.state import Advice, State, positions_back

_RECORD = re.compile(
    r"(?P<kind>hint|check) (?P<moment>[0-9]+/[0-9]+) (?P<answer>winnable|unwinnable|unknown)"
    r"(?: (?P<depth>[0-9]{1,9}))?(?P<line>(?: [2-9TJQKA][SHCD]:[1-7SF]>[1-7F])*)"
)
_LOOKING_BACK_BUDGET = DEFAULT_BUDGET * 3 // 4


def hint(state: State, seat: int = 0, level: Level = Level.NORMAL) -> str:
    """The move that records a hint. Raises `IllegalMove` in a race or a finished game."""
    _require_help_allowed(state)
    if state.advice is not None and state.advice.line:
        verdict = Winnability.WINNABLE if state.advice.line_wins else Winnability.UNKNOWN
        return f"hint {_moment(state)} {verdict}"
    solution = solve(state.position)
    line = _as_line(solution.moves or useful_moves(state.position))
    return " ".join(("hint", _moment(state), solution.verdict, *line))


def check(state: State, seat: int = 0, level: Level = Level.NORMAL) -> str:
    """The move that records whether the game can still be won. Raises as `hint` does."""
    _require_help_allowed(state)
    known = state.advice.winnable_depth if state.advice else None
    if known == len(state.history):
        return f"check {_moment(state)} {Winnability.WINNABLE}"
    solution = solve(state.position)
    words = ["check", _moment(state), solution.verdict, *_as_line(solution.moves)]
    if solution.verdict is Winnability.UNWINNABLE and (depth := _last_winnable(state, known)) is not None:
        words.append(str(depth))
    return " ".join(words)


def is_record(move: str) -> bool:
    """Whether this is an adviser's move. The rules cannot tell who sent it: take none from a player."""
    return _RECORD.fullmatch(move) is not None


def record(state: State, move: str) -> State:
    """The state that knows an adviser's answer."""
    _require_help_allowed(state)
    said = _RECORD.fullmatch(move)
    if said is None or said["moment"] != _moment(state):
        raise IllegalMove("The cards have moved since you asked. Ask again.")
    advice = state.advice or Advice()
    wins = said["answer"] == Winnability.WINNABLE
    if said["line"]:
        advice = replace(advice, line=tuple(said["line"].split()), line_wins=wins)
    if wins:
        advice = replace(advice, winnable_depth=len(state.history))
    elif said["depth"]:
        advice = replace(advice, winnable_depth=min(int(said["depth"]), len(state.history)))
    if said["kind"] == "hint":
        return replace(state, advice=replace(advice, hinting=True))
    return replace(state, advice=replace(advice, answer=Winnability(said["answer"])))


def after_move(advice: Advice, move: Move, position: Position, depth: int) -> Advice:
    """What still holds once a move has led to this position, `depth` moves into the history."""
    if move == DRAW:
        wanted = next((step for step in map(Move.parse, advice.line) if step.source is Pile.STOCK), None)
        on_line = wanted is None or wanted.card in draws_to_reach(position)
        line = advice.line
    else:
        on_line = advice.line[:1] == _as_line([move])
        line = advice.line[1:]
    if not on_line:
        return Advice(winnable_depth=advice.winnable_depth)
    return Advice(line, advice.line_wins, depth if advice.line_wins else advice.winnable_depth)


def after_going_back(advice: Advice, depth: int) -> Advice:
    """What still holds once the history is cut to `depth` moves."""
    return Advice(winnable_depth=None if advice.winnable_depth is None else min(advice.winnable_depth, depth))


def hinted_move(state: State, advice: Advice) -> Move | None:
    """The line's next move as the player can make it now, which may be a draw."""
    if not advice.line:
        return None
    move = Move.parse(advice.line[0])
    if move.source is not Pile.STOCK:
        return move
    if state.position.waste[-1:] == (move.card,):
        return replace(move, source=Pile.WASTE)
    return move if state.stock_seen else DRAW


def _require_help_allowed(state: State) -> None:
    if state.options.race:
        raise IllegalMove("There are no hints in a race.")
    if state.over:
        raise IllegalMove("This game is over.")


def _moment(state: State) -> str:
    """No two positions of a game share it: playing raises the first number, undoing lowers the second."""
    return f"{state.moves}/{len(state.history)}"


def _as_line(moves: Iterable[Move]) -> tuple[str, ...]:
    """Without draws, so that the line holds however the player gets to a stock card."""
    return tuple(
        str(replace(move, source=Pile.STOCK) if move.source is Pile.WASTE else move)
        for move in moves
        if move != DRAW
    )


def _last_winnable(state: State, known: int | None) -> int | None:
    """Bisect the history of a lost position. A position that the solver cannot decide counts as lost."""
    positions = list(positions_back(state))[::-1]
    winnable, lost = -1 if known is None else known, len(state.history)
    budget = _LOOKING_BACK_BUDGET
    while lost - winnable > 1 and budget > 0:
        middle = (winnable + lost) // 2
        solution = solve(positions[middle], budget // 3)
        budget -= solution.positions
        if solution.verdict is Winnability.WINNABLE:
            winnable = middle
        else:
            lost = middle
    return None if winnable < 0 else winnable
