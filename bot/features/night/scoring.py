"""What a round adds to each player's score."""

from collections import Counter
from itertools import takewhile
from statistics import fmean

from bot.features.night.night import Group, Night, Round

FIRST = 10
"""First place at a table scores this, last place loses as much, and the rest lie evenly between."""
SITTING_OUT = 3
"""What a round sat out costs. It must be enough that nobody can sit on a lead, or sit out of danger."""


def points_at(group: Group) -> dict[int, int]:
    """The game's own points over the hands so far, computers' included."""
    points = Counter(dict.fromkeys(group.players, 0))
    for hand in group.hands:
        points.update(hand.points)
    return dict(points)


def best_first(group: Group) -> dict[int, tuple[bool, int]]:
    """What ranks each player and computer at the table. Whoever stayed ranks above whoever did not."""
    merits = {each: (False, 0) if each in group.gone else (True, n) for each, n in points_at(group).items()}
    return dict(sorted(merits.items(), key=lambda pair: pair[1], reverse=True))


def first_at(group: Group) -> list[int]:
    """Those who won the round at this table. Nobody did if all are level."""
    merits = best_first(group)
    highest = [each for each, merit in merits.items() if merit == max(merits.values())]
    return highest if len(highest) < len(merits) else []


def last_at(group: Group) -> list[int]:
    """Those who lost the round at this table. Nobody did if all are level."""
    merits = best_first(group)
    lowest = [each for each, merit in merits.items() if merit == min(merits.values())]
    return group.gone or (lowest if len(lowest) < len(merits) else [])


def has_result(played: Round) -> bool:
    return any(group.hands or (group.gone and group.staying) for group in played.groups)


def round_scores(night: Night, played: Round) -> dict[int, int]:
    """Whoever left the round scores as last place does, and so does whoever skips the final."""
    score_at = points_at if night.counts_points else _by_places
    scores = {each: n for group in played.groups for each, n in score_at(group).items() if each >= 0}
    sitting_out, last = -SITTING_OUT, -FIRST
    if night.counts_points:  # a game's points may swing far more than places do, and the costs must keep up
        low, high = min(scores.values()), max(scores.values())
        scaled = fmean(scores.values()) - (high - low) / 2 * SITTING_OUT / FIRST
        sitting_out = min(sitting_out, round(scaled))
        earlier = takewhile(lambda each: each is not played, night.rounds)
        last = min(low, sitting_out, *(min(each.scores.values()) for each in earlier))
    scores |= {each: last for group in played.groups for each in group.gone}
    scores |= dict.fromkeys(played.sat_out, last if played.is_final else sitting_out)
    return {each: score * played.weight for each, score in scores.items()}


def _by_places(group: Group) -> dict[int, int]:
    """Ties share: each scores by how many they beat, less how many beat them."""
    merits = best_first(group)
    rivals = max(len(merits) - 1, 1)
    return {
        each: round(FIRST * sum((merit > other) - (merit < other) for other in merits.values()) / rivals)
        for each, merit in merits.items()
    }
