"""Every play that a hand can make, found quickly on packed ranks.

A run of consecutive ranks is a row of 1 digits, so `ranks & ranks >> 4` marks where a run of two
starts, and so on. `plays.identify` is the slow and obvious version that this is tested against.
"""

from itertools import combinations

from games.doudizhu.notation import is_pass, read_packed
from games.doudizhu.plays import FORMS, Form, Kind, Play, play_of
from games.doudizhu.ranks import EVERY_RANK, JOKERS, ONE, THREE_TO_ACE, Packed, at_least, each, holds

_RUN = tuple(sum(ONE[:length]) for length in range(13))
"""By length, the lowest run. Multiplying it by one card moves it up to start there."""


def legal_plays(hand: str, to_beat: str | Play | None = None) -> list[Play]:
    """The plays that a hand may lead, or that beat `to_beat`. Passing is not among them.

    >>> [str(play) for play in legal_plays("3555BR", to_beat="4443")]
    ['3555', '555B', '555R', 'BR']
    """
    cards = read_packed(hand) if hand else 0
    if isinstance(to_beat, str):
        to_beat = play_of(read_packed(to_beat)) if to_beat and not is_pass(to_beat) else None
    return list(map(play_of, choices(cards, to_beat)))


def choices(hand: Packed, to_beat: Play | None) -> list[Packed]:
    """Kind by kind, low to high, with the bombs and then the rocket last."""
    return leads(hand) if to_beat is None else answers(hand, to_beat)


def leads(hand: Packed) -> list[Packed]:
    found: list[Packed] = []
    held = [at_least(hand, copies) for copies in range(5)]
    for form in FORMS.values():
        if ranks := held[form.copies]:
            for length in form.lengths:
                starts = _run_starts(ranks, length)
                if not starts:
                    break
                found += _build(hand, form, length, starts)
    return found + _rocket(hand)


def answers(hand: Packed, to_beat: Play) -> list[Packed]:
    if to_beat.kind is Kind.ROCKET:
        return []
    form = FORMS[to_beat.kind]
    length = len(to_beat.body) // form.copies
    higher = EVERY_RANK & -ONE[to_beat.rank - length + 1] << 4
    found = _build(hand, form, length, _run_starts(at_least(hand, form.copies), length) & higher)
    if to_beat.kind is not Kind.BOMB:
        found += each(4 * at_least(hand, 4))
    return found + _rocket(hand)


def _rocket(hand: Packed) -> list[Packed]:
    return [JOKERS] if hand & JOKERS == JOKERS else []


def _run_starts(ranks: Packed, length: int) -> Packed:
    if length > 1:
        ranks &= THREE_TO_ACE
        for _ in range(length - 1):
            ranks &= ranks >> 4
    return ranks


def _build(hand: Packed, form: Form, length: int, starts: Packed) -> list[Packed]:
    """The plays of one form and length whose bodies start at the given ranks."""
    lowest_body = _RUN[length] * form.copies
    if not form.kickers:
        return [start * lowest_body for start in each(starts)]
    found = []
    count = form.kickers * length
    for start in each(starts):
        run = start * _RUN[length]
        rest = hand & ~(15 * run)
        kickers = _pair_kickers(rest, count) if form.kicker_size == 2 else _solo_kickers(rest, count, run)
        body = start * lowest_body
        found += [body + cards for cards in kickers]
    return found


def _pair_kickers(rest: Packed, count: int) -> list[Packed]:
    pairs = each(2 * at_least(rest, 2))
    return pairs if count == 1 else list(map(sum, combinations(pairs, count)))


def _solo_kickers(rest: Packed, count: int, run: Packed) -> list[Packed]:
    if count == 1:
        return each(at_least(rest, 1))
    beside = (run << 4 | run >> 4) & THREE_TO_ACE
    usable = at_least(rest, 1) + at_least(rest, 2) + (at_least(rest, 3) & ~beside)
    singles = [one for one in ONE for _ in range(usable // one & 15)]
    different = dict.fromkeys(map(sum, combinations(singles, count)))
    return [kickers for kickers in different if not holds(kickers, JOKERS)]
