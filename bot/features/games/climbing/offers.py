"""Which plays get a button. A fixed rule picks them and they are shown from low to high, so they give no advice."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import reduce
from typing import NamedTuple

from bot.base.i18n import Translator
from bot.features.games.climbing.plays import BOMBS, Play, play_label, ranks_in
from games.cards import Card
from games.climbing.notation import RANKS

MOST_OFFERED = 7
_ROW_WIDTH = 250
"""In pixels, on a phone. A row of buttons that is any wider wraps, and moves the buttons round it."""
_NARROWEST, _PADDING, _GAP = 40, 26, 8
_RANKS_FOR_A_BREAK = 5
"""A long straight is natural even if it takes a card from a pair."""


class Offer(NamedTuple):
    label: str
    move: str
    order: tuple[int, ...] = ()
    """Buttons are shown in this order."""


def offer(t: Translator, play: Play) -> Offer:
    ranks = ranks_in(play)
    order = play.kind in BOMBS, len(ranks), RANKS.index(play.body[-1]), *map(RANKS.index, ranks)
    return Offer(play_label(t, play), str(play), order)


def natural_plays(hand: Sequence[Card], plays: Iterable[Play], *, is_lead: bool) -> list[Play]:
    """The plays that most deserve a button, first to last.

    The lowest of each kind comes first, then the next lowest, and so on. A play that leaves behind some cards of
    its ranks comes later, as does a lead that differs from another only in its kickers.
    The lowest and the highest answer, and a play of the whole hand, come early.
    """
    held = Counter(card.rank for card in hand)

    def breaks(play: Play) -> int:
        taken = ranks_in(play)
        ranks = set(taken)
        return max(
            0, sum([held[rank] > taken.count(rank) for rank in ranks]) - len(ranks) // _RANKS_FOR_A_BREAK
        )

    def naturalness(play: Play) -> tuple[int, ...]:
        return breaks(play), RANKS.index(play.body[0]), -len(play.body), *map(RANKS.index, ranks_in(play))

    by_kind: dict[str, list[Play]] = {}
    for play in sorted(plays, key=naturalness):
        by_kind.setdefault(play.kind, []).append(play)
    rounds: dict[Play, int] = {}
    for alike in by_kind.values():
        one_for_each_body = {play.body: play for play in reversed(alike)}
        lowest_first = [play for play in alike if one_for_each_body[play.body] is play][:MOST_OFFERED]
        rounds |= {play: place + bool(breaks(play)) for place, play in enumerate(lowest_first)}
        rounds |= {play: -1 for play in alike if len(ranks_in(play)) == len(hand)}
        if not is_lead:
            rounds[min(alike, key=lambda play: sum(map(play.beats, alike)))] = 0
            rounds[reduce(lambda best, play: play if play.beats(best) else best, alike)] = 0
    bodies: list[str] = []
    for play in rounds:
        rounds[play] += play.body in bodies and rounds[play] >= 0 and is_lead
        bodies.append(play.body)
    return sorted(rounds, key=rounds.__getitem__)


def in_two_rows(offers: Iterable[Offer], fixed: Sequence[str]) -> tuple[list[Offer], list[Offer]]:
    """As many of the first offers as fit. The second row starts with buttons that have the `fixed` labels."""
    kept: list[Offer] = []
    rows: tuple[list[Offer], list[Offer]] = [], []
    for each in offers:
        trial = sorted([*kept, each], key=lambda offered: offered.order)
        labels = [offered.label for offered in trial]
        cut = max(count for count in range(1, len(trial) + 1) if count == 1 or _fits(labels[:count]))
        if _fits([*fixed, *labels[cut:]]):
            kept, rows = trial, (trial[:cut], trial[cut:])
    return rows


def _fits(labels: Sequence[str]) -> bool:
    widths = (max(_NARROWEST, _PADDING + sum(map(_width, label))) for label in labels)
    return sum(widths) + _GAP * (len(labels) - 1) <= _ROW_WIDTH


def _width(character: str) -> int:
    """Roughly, in a button's font."""
    if character.isascii():
        return 4 if character in " ilrtf" else 9
    if unicodedata.category(character) == "Mn":
        return 0
    return 16 if unicodedata.east_asian_width(character) == "W" else 11
