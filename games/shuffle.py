"""Provably fair randomness. The method is public and fixed: see docs/fairness.md."""

import hashlib
import hmac
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import TypeVar

Item = TypeVar("Item")

_WORD_RANGE = 1 << 32


def seed_hash(seed: str) -> str:
    """What a table shows before play: the SHA-256 of the seed's hexadecimal text."""
    return hashlib.sha256(seed.encode()).hexdigest()


def derive(key: str, label: str) -> str:
    """A new key, in hexadecimal, that tells nothing of `key` or of its other labels."""
    return hmac.digest(key.encode(), label.encode(), "sha256").hex()


def table_key(seed: str, seats: int, salt: int) -> str:
    """The key a game is dealt from. `salt` is a public number that exists only once the hash was shown."""
    return derive(seed, f"{seats}:{salt}")


class Stream:
    """An endless, repeatable series of fair choices, named by a key and a label."""

    def __init__(self, key: str, label: str) -> None:
        self._words = _words(key, label)

    def below(self, limit: int) -> int:
        """One of `range(limit)`. Words past the last whole multiple are dropped, as they would bias it."""
        usable = _WORD_RANGE - _WORD_RANGE % limit
        return next(word for word in self._words if word < usable) % limit

    def choice(self, items: Sequence[Item]) -> Item:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[Item]) -> tuple[Item, ...]:
        """Fisher-Yates, from the last place down."""
        order = list(items)
        for place in range(len(order) - 1, 0, -1):
            other = self.below(place + 1)
            order[place], order[other] = order[other], order[place]
        return tuple(order)


def _words(key: str, label: str) -> Iterator[int]:
    for block in count():
        digest = hmac.digest(key.encode(), f"{label}:{block}".encode(), "sha256")
        for start in range(0, len(digest), 4):
            yield int.from_bytes(digest[start : start + 4], "big")
