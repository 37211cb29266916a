"""Reviewing Dou Dizhu. The network names the doubtful plays, and play-outs on guessed deals confirm them.

Bids and doubles are not judged. `python -m benchmarks.review` measures how often a marked play is really worse.
"""

from collections.abc import Sequence
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from games.climbing.notation import PASS
from games.doudizhu.choices import choices
from games.doudizhu.computer.guessing import likely_hands
from games.doudizhu.computer.network import chance, expert
from games.doudizhu.computer.playouts import Playouts
from games.doudizhu.computer.position import Position
from games.doudizhu.players import estimate, position_of
from games.doudizhu.ranks import Packed, ranks_of, spell
from games.doudizhu.state import Phase, State
from games.doudizhu.views import View
from games.judging import Assessment, Basis, Decisions, Hidden, Mistake, Reviewer, Unit

_LEAST_DOUBT = 0.03
"""A play is looked into if the network puts its chance so far below the best one's."""
_MOST_DOUBTS = 3
"""Each takes up to half a second, and a review should arrive within three."""
_WORK_FOR_A_DOUBT = 8_000
_DEALS = range(12, 120)
_LEAST_CHANCE_LOST = 0.06
_STANDARD_ERRORS = 2.5


class _Doubt(NamedTuple):
    size: float
    at: int
    position: Position
    played: Packed
    better: Packed


def hidden(state: State) -> Hidden:
    return Hidden(state.hands, state.kitty if state.phase is Phase.BIDDING else ())


def assess(views: Sequence[View], decisions: Decisions, seat: int) -> Assessment:
    doubts = filter(None, (_doubt(views[index], views[index + 1], index) for index in decisions))
    gravest = sorted(doubts, key=lambda doubt: doubt.size, reverse=True)[:_MOST_DOUBTS]
    mistakes = {doubt.at: mistake for doubt in gravest if (mistake := _confirm(doubt))}
    return Assessment([estimate(view) for view in views], mistakes)


def _doubt(before: View, after: View, index: int) -> _Doubt | None:
    """A play that followed the bot's own hint is never in doubt."""
    position = position_of(before)
    if position is None or before.phase is not Phase.PLAYING:
        return None
    played = ranks_of(after.history[-1].cards)
    if before.hint == (spell(played) or PASS):
        return None
    scene, hand = position.scene, position.hand
    best, better = expert().ranked(scene, hand, choices(hand, scene.to_beat))[0]
    size = chance(best) - chance(expert().scores(scene, hand, [played])[0])
    return _Doubt(size, index, position, played, better) if size >= _LEAST_DOUBT else None


def _confirm(doubt: _Doubt) -> Mistake | None:
    """Both moves meet the same deals. The difference must be too large to be put down to those deals."""
    playouts, scene = Playouts(expert()), doubt.position.scene
    guesses = likely_hands(doubt.position, playouts, Random(0))
    played: list[float] = []
    better: list[float] = []
    while len(played) < _DEALS.start or (len(played) < _DEALS.stop and playouts.work < _WORK_FOR_A_DOUBT):
        hands = next(guesses)
        played.append(playouts.result(scene, hands, doubt.played))
        better.append(playouts.result(scene, hands, doubt.better))
    error = stdev(high - low for high, low in zip(better, played, strict=True)) / sqrt(len(played))
    moves = spell(doubt.played) or PASS, spell(doubt.better) or PASS
    mistake = Mistake(*moves, fmean(played), fmean(better), Unit.WIN)
    return mistake if mistake.cost >= max(_LEAST_CHANCE_LOST, _STANDARD_ERRORS * error) else None


REVIEWER = Reviewer(Basis.ESTIMATE, assess)
