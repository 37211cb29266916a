"""Niu-Niu as a `Game`."""

from games.game import Game
from games.niuniu import review
from games.niuniu.rules import (
    SEATS,
    Options,
    Phase,
    State,
    apply,
    computer,
    default_move,
    for_round,
    legal_moves,
    outcome,
    start,
    view,
    waiting,
)

GAME = Game(
    name="niuniu",
    version=1,
    options=Options,
    state=State,
    seats=lambda options: SEATS,
    start=start,
    waiting=waiting,
    legal_moves=legal_moves,
    apply=apply,
    view=view,
    outcome=outcome,
    default_move=default_move,
    has_finished=lambda state, seat: state.phase is Phase.REVEALING and seat not in state.pending,
    computer=computer,
    for_round=for_round,
    hidden=review.hidden,
    reviewer=review.REVIEWER,
)
