"""Reviewing Dou Dizhu. The computer names the doubtful bids and plays, and play-outs on guessed deals confirm them.

Doubles are not judged, nor is a move that followed the bot's own hint. `python -m benchmarks.review` measures how
often a marked move is really worse.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from games.cards import FULL_DECK
from games.climbing.notation import PASS
from games.doudizhu import rules
from games.doudizhu.choices import choices
from games.doudizhu.computer.bidding import THRESHOLDS, landlords_chance
from games.doudizhu.computer.guessing import likely_hands
from games.doudizhu.computer.network import chance, expert
from games.doudizhu.computer.playouts import Playouts
from games.doudizhu.computer.position import Position, Scene
from games.doudizhu.players import computer, estimate, position_of
from games.doudizhu.ranks import Packed, in_order, ranks_of, spell
from games.doudizhu.reasons import reason
from games.doudizhu.state import HAND_SIZE, KITTY_SIZE, SEATS, Phase, State
from games.doudizhu.views import View, view
from games.game import Level
from games.judging import MOST_MISTAKES, Assessment, Basis, Decisions, Hidden, Mistake, Reviewer, Unit

_LEAST_DOUBT = 0.005
"""A play is looked into if the network puts its chance so far below the best one's."""
_WORK_FOR_THE_PLAYS = 36_000
"""No further doubt is looked into after so many scored moves, as a review should arrive within three seconds."""
_DEALS_FOR_A_PLAY, _DEALS_FOR_A_BID = range(24, 170, 8), range(24, 60, 8)
"""After each of these numbers of deals, the play-outs stop if the answer is plain."""
_LEAST_CHANCE_LOST = 0.06
_LEAST_FOR_THE_FIRST = 0.01
"""A player who never had much chance cannot lose much of it, so the first mistake that is found may be smaller."""
_LEAST_POINTS_LOST = 0.75
_STANDARD_ERRORS = 2.5
_TRIES = 6

Worths = Iterator[tuple[float, float]]
"""For each guessed deal, what the move that was made comes to, and what the better one does."""


class _Doubt(NamedTuple):
    size: float
    at: int
    position: Position
    played: Packed
    better: Packed


def hidden(state: State) -> Hidden:
    return Hidden(state.hands, state.kitty if state.phase is Phase.BIDDING else ())


def assess(views: Sequence[View], decisions: Decisions, seat: int) -> Assessment:
    bids = {at: move for at, move in decisions.items() if views[at].phase is Phase.BIDDING}
    mistakes = {at: mistake for at, move in bids.items() if (mistake := _judge_bid(views[at], move))}
    doubts = filter(None, (_doubt(views[at], views[at + 1], at) for at in decisions))
    playouts = Playouts(expert())
    for doubt in sorted(doubts, key=lambda doubt: doubt.size, reverse=True):
        if len(mistakes) >= MOST_MISTAKES or playouts.work >= _WORK_FOR_THE_PLAYS:
            break
        least = _LEAST_CHANCE_LOST if mistakes else _LEAST_FOR_THE_FIRST
        if doubt.size >= least / 2 and (
            worths := _confirm(_played_out(doubt, playouts), least, _DEALS_FOR_A_PLAY)
        ):
            move, better = spell(doubt.played) or PASS, spell(doubt.better) or PASS
            mistakes[doubt.at] = Mistake(
                move, better, *worths, Unit.WIN, reason(views[doubt.at], better, move)
            )
    return Assessment([estimate(seen) for seen in views], mistakes)


def _confirm(worths: Worths, least: float, deals: range) -> tuple[float, float] | None:
    """The two moves' mean worths, if they differ by `least`, and by too much to be put down to the deals."""
    seen: list[tuple[float, float]] = []
    for count in deals:
        seen += [next(worths) for _ in range(count - len(seen))]
        gains = [better - played for played, better in seen]
        gain, error = fmean(gains), stdev(gains) / sqrt(count)
        if gain >= max(least, _STANDARD_ERRORS * error):
            played = fmean(played for played, _ in seen)
            return played, played + gain
        if gain + error < least or gain < error / 2:
            break
    return None


def _doubt(before: View, after: View, index: int) -> _Doubt | None:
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


def _played_out(doubt: _Doubt, playouts: Playouts) -> Worths:
    scene = doubt.position.scene
    for hands in likely_hands(doubt.position, playouts, Random(0)):
        yield playouts.result(scene, hands, doubt.played), playouts.result(scene, hands, doubt.better)


def _judge_bid(seen: View, move: str) -> Mistake | None:
    assert seen.seat is not None
    seat, random, playouts = seen.seat, Random(0), Playouts(expert())
    deals = auctions(seen, random)
    move, better = rules.read_move(next(deals), seat, move), computer(seen, Level.HARD, entropy=0)
    if move in (better, seen.hint):
        return None

    @cache
    def landlords_result(hands: tuple[Packed, ...], kitty: Packed) -> float:
        lead, _ = playouts.choose(Scene(kitty), hands[0])
        return playouts.result(Scene(kitty), list(hands), lead)

    def points(state: State, bid: str, entropy: int) -> float:
        """Before any bombs. A new deal is worth nothing."""
        state = rules.apply(state, seat, bid)
        while state.landlord is None:
            if state.deal != seen.deal:
                return 0
            state = rules.apply(state, state.turn, computer(view(state, state.turn), Level.EASY, entropy))
        by_role = tuple(ranks_of(state.hands[(state.landlord + role) % SEATS]) for role in range(SEATS))
        from_each_peasant = state.highest_bid * (2 * landlords_result(by_role, ranks_of(state.kitty)) - 1)
        return from_each_peasant * (2 if state.landlord == seat else -1)

    pairs = ((points(state, move, n), points(state, better, n)) for n, state in enumerate(deals))
    worths = _confirm(pairs, _LEAST_POINTS_LOST, _DEALS_FOR_A_BID)
    return Mistake(move, better, *worths, Unit.POINTS, reason(seen, better, move)) if worths else None


def auctions(seen: View, random: Random) -> Iterator[State]:
    """Endless guesses at the state during the bidding. Those who have bid tend to get strong hands, and others weak."""
    assert seen.seat is not None
    unseen = [card for card in FULL_DECK if card not in seen.hand]
    spoken = {seat: bid > 0 for seat, bid in enumerate(seen.bids) if bid is not None and seat != seen.seat}
    while True:
        for _ in range(_TRIES):
            random.shuffle(unseen)
            hands = [in_order(unseen[top : top + HAND_SIZE]) for top in (0, HAND_SIZE)]
            hands.insert(seen.seat, seen.hand)
            if all(
                (landlords_chance(ranks_of(hands[seat]), 1, random) >= THRESHOLDS[0]) == has_bid
                for seat, has_bid in spoken.items()
            ):
                break
        kitty = in_order(unseen[-KITTY_SIZE:])
        yield State("", seen.deal, tuple(hands), kitty, seen.seat, seen.bids, rules=seen.rules)


REVIEWER = Reviewer(Basis.ESTIMATE, assess)
