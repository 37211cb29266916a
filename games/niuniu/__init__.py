"""Niu-Niu (斗牛): five cards each; three make the bull and two score."""

from games.niuniu.game import GAME
from games.niuniu.hands import Hand, multiplier, rate, score
from games.niuniu.odds import Chances, chances, fifth_card, grade_counts, win_chance
from games.niuniu.records import Skipped, Won, judge
from games.niuniu.rule_sets import Grade, Rules
from games.niuniu.rules import BETS, BIDS, REVEAL, Mode, Options, Payment, Phase, View

__all__ = [
    "BETS",
    "BIDS",
    "GAME",
    "REVEAL",
    "Chances",
    "Grade",
    "Hand",
    "Mode",
    "Options",
    "Payment",
    "Phase",
    "Rules",
    "Skipped",
    "View",
    "Won",
    "chances",
    "fifth_card",
    "grade_counts",
    "judge",
    "multiplier",
    "rate",
    "score",
    "win_chance",
]
