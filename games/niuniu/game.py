"""Niu-Niu as a `Game`."""

from dataclasses import replace

from games.game import Game, LastGame, Replay
from games.niuniu import review, rules
from games.niuniu.rules import SEATS, Mode, Options, State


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
    start=rules.start,
    waiting=rules.waiting,
    legal_moves=rules.legal_moves,
    apply=rules.apply,
    view=rules.view,
    outcome=rules.outcome,
    default_move=rules.default_move,
    computer=rules.computer,
    next_options=pass_the_bank,
    replay=Replay(review.hidden, review.REVIEWER),
)
