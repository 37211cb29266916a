"""Niu-Niu as a `Game`."""

from dataclasses import replace

from games.game import Game
from games.niuniu import review
from games.niuniu.rule_sets import Rules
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


def _version_needed(options: Options) -> int:
    return 2 if options.mode is Mode.ROTATING or options.rules in (Rules.EXTENDED, Rules.GNAU) else 1


GAME = Game(
    name="niuniu",
    version=2,
    version_needed=_version_needed,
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
    rotating_seat=lambda options: options.banker if options.mode is Mode.ROTATING else None,
    with_rotating_seat=lambda options, seat: replace(options, banker=seat),
    hidden_cards=review.hidden,
    reviewer=review.REVIEWER,
)
