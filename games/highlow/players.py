"""Choosing a move in high-low from one seat's view."""

import math
from random import Random
from typing import NamedTuple

from games.errors import IllegalMove
from games.game import Level
from games.highlow.chances import USUAL_CHANCE, Call
from games.highlow.state import BANK, KEEP_GOING, PASS, Mode, Run, Status, View
from games.highlow.together import CARDS_IN_A_RUN, RUNS, SURE_PRICE, price

HUNCH_RATE = 0.25
"""How often `easy` calls against the odds."""
SAFE_ENOUGH = 0.9
"""The chance at which a leader lengthens their streak, while others have yet to play."""
SHARPNESS = 12
"""A choice is drawn with its worth to this power as its weight. If the best were certain, computers would herd."""
CHOICES_TO_TRUST = 10
"""After seeing so many of its rivals' choices, `hard` trusts them as much as it trusts `USUAL_CROWD`."""


class Crowd(NamedTuple):
    """What is expected of each rival in a run."""

    banks: float
    """The chance that they bank, when they can."""
    follows_the_odds: float
    """The chance that their call is the likelier one."""


USUAL_CROWD = Crowd(banks=0.4, follows_the_odds=0.8)


def computer(view: View, level: Level, entropy: int) -> str:
    """`easy` plays on hunches. The others follow the odds, and in a run they try to bank when few others do."""
    if view.seat is None or view.seat not in (view.run.pending if view.run else (view.turn,)):
        raise IllegalMove("It is not your turn.")
    random = Random(entropy)
    long_shot, likelier = sorted(view.odds.calls, key=view.odds.of)
    if level is Level.EASY:
        if view.may_pass:
            return random.choice((KEEP_GOING, PASS))
        if view.run and view.run.pot and random.random() < 1 / 2:
            return BANK
        return long_shot if view.odds.of(long_shot) and random.random() < HUNCH_RATE else likelier
    if view.run:
        worths = _worths(view, view.run, _crowd_so_far(view) if level is Level.HARD else USUAL_CROWD)
        if level is Level.HARD and _falls_short(view, view.run, view.seat):
            del worths[BANK]
        return random.choices(list(worths), [worth**SHARPNESS for worth in worths.values()])[0]
    if view.may_pass:
        return KEEP_GOING if _should_go_on(view, view.seat, likelier) else PASS
    return likelier


def _should_go_on(view: View, seat: int, call: Call) -> bool:
    if view.mode is Mode.SUDDEN_DEATH:
        return False
    rivals = [player for other, player in enumerate(view.players) if other != seat]
    if view.players[seat].streak <= max((rival.points for rival in rivals), default=0):
        return True
    is_chased = any(rival.status is Status.WAITING for rival in rivals)
    return is_chased and view.odds.if_decided(call) >= SAFE_ENOUGH


def _worths(view: View, run: Run, crowd: Crowd) -> dict[str, float]:
    """The points to expect from each choice."""
    rivals = len(view.still_in_the_run) - 1 if view.splits_pot else 0
    banks = crowd.banks if run.pot else 0
    worths = {BANK: run.pot * _share(rivals, banks)}
    for call in view.odds.calls:
        chance = float(view.odds.if_decided(call))
        agrees = crowd.follows_the_odds if chance >= 1 / 2 else 1 - crowd.follows_the_odds
        pot, cards_left = run.pot + price(view.odds, call), CARDS_IN_A_RUN - run.cards_decided - 1
        worths[call] = chance * _worth_later(pot, rivals * (1 - banks) * agrees, cards_left, crowd)
    return worths


def _worth_later(pot: float, rivals: float, cards_left: int, crowd: Crowd) -> float:
    """Of being in the run with this pot and about so many rivals, if the cards to come are usual ones."""
    if not cards_left:
        return pot * _share(rivals, 1)
    staying = rivals * (1 - crowd.banks) * crowd.follows_the_odds
    going_on = USUAL_CHANCE * _worth_later(pot + SURE_PRICE / USUAL_CHANCE, staying, cards_left - 1, crowd)
    return max(pot * _share(rivals, crowd.banks), going_on)


def _falls_short(view: View, run: Run, seat: int) -> bool:
    """It is the last run, and even the whole pot would not take the lead."""
    lead = max(player.points for other, player in enumerate(view.players) if other != seat)
    return run.number == RUNS and view.players[seat].points + run.pot <= lead


def _share(rivals: float, chance: float) -> float:
    """The part of a pot to expect, if each rival banks at the same time with this chance."""
    return (1 - math.pow(1 - chance, rivals + 1)) / ((rivals + 1) * chance) if chance else 1


def _crowd_so_far(view: View) -> Crowd:
    banked, followed = [], []
    for reveal in view.reveals:
        for seat, choice in enumerate(reveal.choices):
            if choice is None or seat == view.seat:
                continue
            if reveal.pot:
                banked.append(choice == BANK)
            if reveal.right_call and choice != BANK:
                followed.append((choice == reveal.right_call) == (reveal.chance >= 1 / 2))
    return Crowd(
        *(
            (usual * CHOICES_TO_TRUST + sum(seen)) / (CHOICES_TO_TRUST + len(seen))
            for usual, seen in zip(USUAL_CROWD, (banked, followed), strict=True)
        )
    )
