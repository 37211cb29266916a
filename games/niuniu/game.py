"""Niu-Niu as a `Game`."""

from dataclasses import replace

from games.game import Game, LastGame, Replay
from games.niuniu import review
from games.niuniu.rules import (
    SEATS,
    Mode,
    Options,
    State,
    apply,
    computer,
    default_move,
    legal_moves,
    outcome,
    start,
    view,
    waiting,
)


def pass_the_bank(options: Options, last: LastGame[Options]) -> Options:
    """A rotating bank goes to the next player round the table, whoever has come or gone."""
    if {options.mode, last.options.mode} != {Mode.ROTATING}:
        return options
    have_banked = [
        seat for seat, was in enumerate(last.seats) if was is not None and was <= last.options.banker
    ]
    return replace(options, banker=(max(have_banked, default=-1) + 1) % len(last.seats))


GAME = Game(
    name="niuniu",
    version=2,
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
    computer=computer,
    next_options=pass_the_bank,
    replay=Replay(review.hidden, review.REVIEWER),
)
