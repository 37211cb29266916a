"""Choosing a move in high-low from one seat's view."""

from random import Random
from typing import NamedTuple

from games.errors import IllegalMove
from games.game import Level
from games.highlow.chances import Call
from games.highlow.state import BANK, KEEP_GOING, PASS, Mode, Run, Status, View
from games.highlow.together import CARDS_IN_A_RUN, price

HUNCH_RATE = 0.25
"""How often `easy` calls against the odds."""
SAFE_ENOUGH = 0.9
"""The chance at which a leader lengthens their streak, while others have yet to play."""
SHARPNESS = {Level.NORMAL: 8, Level.HARD: 16}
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
        return random.choices(list(worths), [worth ** SHARPNESS[level] for worth in worths.values()])[0]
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
    """The points to expect from banking now, and from each call if the pot is banked after it."""
    rivals = len(view.still_in_the_run) - 1 if view.splits_pot else 0
    bank_now = crowd.banks if run.pot else 0
    bank_next = 1 if run.cards_decided + 1 == CARDS_IN_A_RUN else crowd.banks
    worths = {BANK: run.pot * _share(rivals, bank_now)}
    for call in view.odds.calls:
        chance = float(view.odds.if_decided(call))
        agree = crowd.follows_the_odds if chance >= 1 / 2 else 1 - crowd.follows_the_odds
        share = _share(rivals, (1 - bank_now) * agree * bank_next)
        worths[call] = chance * (run.pot + price(view.odds, call)) * share
    return worths


def _share(rivals: int, chance: float) -> float:
    """The part of a pot to expect, if each rival banks at the same time with this chance."""
    return (1 - (1 - chance) ** (rivals + 1)) / ((rivals + 1) * chance) if chance else 1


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
