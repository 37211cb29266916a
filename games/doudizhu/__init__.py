"""Dou Dizhu (斗地主): the rules, and computers to play with."""

from games.climbing.notation import PASS, read_ranks
from games.doudizhu import players, review, rules, scoring, views
from games.doudizhu.advice import Advice, advise
from games.doudizhu.choices import legal_plays
from games.doudizhu.players import estimate, suggest
from games.doudizhu.plays import Kind, Play
from games.doudizhu.ranks import RANKS
from games.doudizhu.reasons import reason, split
from games.doudizhu.rules import CALL, DOUBLE, ROB
from games.doudizhu.scoring import Settlement
from games.doudizhu.solver import TooHard, winning_plays
from games.doudizhu.state import SEATS, Options, Phase, Rules, State, Turn
from games.doudizhu.views import View
from games.game import Automation, Game, Replay

__all__ = [
    "CALL",
    "DOUBLE",
    "GAME",
    "PASS",
    "RANKS",
    "ROB",
    "SEATS",
    "Advice",
    "Kind",
    "Options",
    "Phase",
    "Play",
    "Rules",
    "Settlement",
    "State",
    "TooHard",
    "Turn",
    "View",
    "advise",
    "estimate",
    "legal_plays",
    "read_ranks",
    "reason",
    "split",
    "suggest",
    "winning_plays",
]

GAME: Game[Options, State, View] = Game(
    name="doudizhu",
    version=2,
    options=Options,
    state=State,
    seats=lambda options: range(SEATS, SEATS + 1),
    start=rules.start,
    waiting=rules.waiting,
    legal_moves=rules.legal_moves,
    apply=rules.apply,
    view=views.view,
    outcome=scoring.outcome,
    read_move=rules.read_move,
    default_move=players.default_move,
    computer=players.computer,
    advisers={"hint": players.hint},
    rated=True,
    automation=Automation(pace=2, pause=rules.pause, autoplay=True, plays_forced_moves=True),
    replay=Replay(review.hidden, review.REVIEWER),
)
