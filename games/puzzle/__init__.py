"""A Dou Dizhu ending (残局) as a puzzle: one player against a perfect defence, with both hands open."""

from games.game import Automation, Game, Replay, Solo
from games.judging import Hidden
from games.puzzle import players, rules
from games.puzzle.composing import LEVELS, compose
from games.puzzle.players import answer
from games.puzzle.state import DEFENDER, PLAYER, SEATS, Options, State, View

__all__ = ["DEFENDER", "GAME", "LEVELS", "PLAYER", "Options", "State", "View", "answer", "compose"]

GAME: Game[Options, State, View] = Game(
    name="puzzle",
    version=1,
    options=Options,
    state=State,
    seats=lambda options: range(len(SEATS), len(SEATS) + 1),
    start=rules.start,
    waiting=rules.waiting,
    legal_moves=rules.legal_moves,
    apply=rules.apply,
    view=rules.view,
    outcome=rules.outcome,
    read_move=rules.read_move,
    leave=rules.leave,
    computer=players.computer,
    advisers={"hint": players.hint},
    automation=Automation(pace=0.5),
    replay=Replay(lambda state: Hidden(state.hands), players.REVIEWER),
    solo=Solo(was_assisted=lambda state: False, puzzle_name=lambda options: None, idle_hours=24),
)
