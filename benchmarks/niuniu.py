"""Niu-Niu's exact odds against one plain enumeration, and the judge on a million lines."""

import subprocess
import sys
import tempfile
import time
import timeit
from fractions import Fraction
from functools import partial
from itertools import combinations
from pathlib import Path
from random import Random
from statistics import median

from games import niuniu
from games.cards import STANDARD_DECK, format_cards, parse_cards
from games.niuniu.hands import HEIGHT, NUMBER

FIVE, FOUR = parse_cards("9H 7S AC 2C 7D"), parse_cards("7H 3D 9S 9C")
STRONG = parse_cards("KS QS JS TS")
"""The better a hand, the more shapes it beats, and the longer they take to count."""
LINES = 1_000_000
_PEAK = "import resource, sys; print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss, file=sys.stderr)"


def plain_enumeration() -> Fraction:
    """Score each of the 1,533,939 opposing hands, remembering scores by their values."""
    scores: dict[tuple[int, ...], int] = {}
    mine = (niuniu.score(FIVE), max(HEIGHT[card] for card in FIVE))
    deck = sorted((HEIGHT[card], min(NUMBER[card], 10), card) for card in STANDARD_DECK if card not in FIVE)
    beaten = hands = 0
    for hand in combinations(deck, 5):
        values = tuple([value for _, value, _ in hand])
        if values not in scores:
            scores[values] = niuniu.score([card for _, _, card in hand])
        beaten += (scores[values], hand[-1][0]) < mine
        hands += 1
    return Fraction(beaten, hands)


def odds() -> None:
    """In processor time, so that a busy machine changes it little."""
    started = time.process_time()
    expected = plain_enumeration()
    plain = (time.process_time() - started) * 1000
    print(f"plain enumeration: {plain:.0f} ms")
    for rules in niuniu.Rules:
        started = time.process_time()
        niuniu.win_chance(FIVE, rules)
        print(f"first answer, {rules}: {(time.process_time() - started) * 1000:.0f} ms")
        for cards in (FIVE, FOUR, STRONG):
            work = partial(niuniu.win_chance, cards, rules)
            ours = median(timeit.repeat(work, timer=time.process_time, repeat=30, number=1)) * 1000
            print(f"{format_cards(cards)}, {rules}: {ours:.1f} ms, {plain / ours:.0f} times as fast")
    assert niuniu.win_chance(FIVE) == expected


def judge(lines: int, damaged_share: float) -> None:
    random, spellings = Random(0), [card.suit + card.rank.replace("T", "10") for card in STANDARD_DECK]
    with tempfile.TemporaryDirectory() as folder:
        record = Path(folder) / "record.txt"
        with record.open("w") as file:
            for _ in range(lines):
                cards = random.sample(spellings, 10 - (random.random() < damaged_share))
                file.write(f"{''.join(cards[:5])};{''.join(cards[5:])}\n")
        program = f"from bot.cli import main; main(standalone_mode=False); {_PEAK}"
        started = time.perf_counter()
        command = [sys.executable, "-c", program, "judge", str(record), "--json"]
        ran = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True)
        seconds = time.perf_counter() - started
    print(f"judge, {lines:,} lines, {damaged_share:.0%} damaged: {seconds:.1f} s, {int(ran.stderr) >> 10} MB")


if __name__ == "__main__":
    odds()
    judge(LINES // 10, 0.2)
    judge(LINES, 0)
    judge(LINES, 0.2)
