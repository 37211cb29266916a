"""A game from deal to end: the moves of the rule book, with undo, restart, giving up and advice."""

from dataclasses import replace
from itertools import islice

from games.errors import IllegalMove
from games.game import Game, Outcome, Replay, Solo, Standing, Verdict
from games.journal import appended, shortened
from games.klondike import advice, review, rules
from games.klondike.deals import Options, deal
from games.klondike.finish import finish
from games.klondike.moves import Move, Pile
from games.klondike.position import Position
from games.klondike.state import State, history_entry, positions_back
from games.klondike.view import View, view

UNDO = "undo"
RESTART = "restart"
REWIND = "rewind"
GIVE_UP = "give up"
IDLE_DAYS = 14


def start(options: Options, seats: int, key: str) -> State:
    """The options alone decide the deal."""
    return State(options, deal(options))


def waiting(state: State) -> dict[int, int]:
    """The whole game is one decision, so that quick taps each count.

    A card move names its card and its pile, which makes a double tap illegal.
    """
    return {} if state.over else {0: 0}


def legal_moves(state: State, seat: int) -> list[str]:
    if seat not in waiting(state):
        return []
    moves = [str(move) for move in rules.legal_moves(state.position)]
    if state.stock_seen:
        moves += [str(move) for move, _ in rules.stock_moves(state.position)]
    if state.history:
        moves += [UNDO, RESTART]
    if state.rewind_depth is not None:
        moves.append(REWIND)
    return [*moves, GIVE_UP]


def apply(state: State, seat: int, move: str) -> State:
    if seat not in waiting(state):
        raise IllegalMove("This game is over.")
    if move == GIVE_UP:
        return leave(state, seat)
    if move == UNDO:
        return _go_back(state, move, len(state.history) - 1)
    if move == RESTART:
        return _go_back(state, move, 0)
    if move == REWIND:
        return _go_back(state, move, state.rewind_depth)
    if advice.is_record(move):
        return advice.record(state, move)
    return _play(state, Move.parse(move))


def leave(state: State, seat: int) -> State:
    """Leaving is giving up."""
    return state if state.over else replace(state, gave_up=True)


def outcome(state: State) -> Outcome | None:
    if not state.over:
        return None
    verdict = Verdict.LOSS if state.gave_up else Verdict.WIN
    return Outcome((Standing(verdict, state.position.score, moves=state.moves),))


def _play(state: State, move: Move) -> State:
    if move.card is not None and move.source is Pile.STOCK and not state.stock_seen:
        raise IllegalMove("Go through the whole draw pile once before picking a card from it.")
    position = rules.play(state.position, move)
    moves = state.moves + rules.move_count(state.position, move)
    history = appended(state.history, history_entry(state.position, move))
    if (ending := finish(position)) is not None:
        position, moves = Position.cleared(position.draw), moves + len(ending)
    return replace(
        state,
        position=position,
        history=history,
        moves=moves,
        stock_seen=state.stock_seen or not position.stock,
        advice=state.advice and advice.after_move(state.advice, move, position, len(history)),
    )


def _go_back(state: State, move: str, depth: int | None) -> State:
    """Keep the first `depth` moves of the history. The move count stays, and so does what was seen."""
    if depth is None or not 0 <= depth < len(state.history):
        raise IllegalMove("There is no position to go back to.")
    earlier = islice(positions_back(state), len(state.history) - depth, None)
    return replace(
        state,
        position=deal(state.options) if move == RESTART else next(earlier),
        history=shortened(state.history, depth),
        advice=state.advice and advice.after_going_back(state.advice, depth),
    )


GAME: Game[Options, State, View] = Game(
    name="klondike",
    version=1,
    options=Options,
    state=State,
    seats=lambda options: range(1, 2),
    start=start,
    waiting=waiting,
    legal_moves=legal_moves,
    apply=apply,
    view=view,
    outcome=outcome,
    leave=leave,
    advisers={"hint": advice.hint, "check": advice.check},
    replay=Replay(review.hidden, review.REVIEWER, journal_field="history"),
    solo=Solo(
        was_assisted=lambda state: state.advice is not None,
        puzzle_name=lambda options: None if options.number is None else str(options.number),
        idle_hours=IDLE_DAYS * 24,
    ),
)
