"""What counts as a play, and what beats what."""

from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from games.climbing.notation import as_printed
from games.doudizhu.ranks import RANKS, Packed, pack, spell
from games.errors import IllegalMove


class Kind(StrEnum):
    SOLO = "solo"
    PAIR = "pair"
    TRIO = "trio"
    TRIO_WITH_SOLO = "trio_with_solo"
    TRIO_WITH_PAIR = "trio_with_pair"
    STRAIGHT = "straight"
    PAIR_CHAIN = "pair_chain"
    PLANE = "plane"
    PLANE_WITH_SOLOS = "plane_with_solos"
    PLANE_WITH_PAIRS = "plane_with_pairs"
    FOUR_WITH_SOLOS = "four_with_solos"
    FOUR_WITH_PAIRS = "four_with_pairs"
    BOMB = "bomb"
    ROCKET = "rocket"


@dataclass(frozen=True, slots=True)
class Shape:
    """How a kind of play is built: a body of consecutive ranks, and kickers for each of them."""

    copies: int
    """Cards of each rank in the body."""
    lengths: range = range(1, 2)
    """Ranks in the body."""
    kickers: int = 0
    """Kickers for each rank in the body."""
    kicker_size: int = 1
    """1 for solo kickers, 2 for pairs."""


SHAPES = {
    Kind.SOLO: Shape(1),
    Kind.PAIR: Shape(2),
    Kind.TRIO: Shape(3),
    Kind.TRIO_WITH_SOLO: Shape(3, kickers=1),
    Kind.TRIO_WITH_PAIR: Shape(3, kickers=1, kicker_size=2),
    Kind.STRAIGHT: Shape(1, range(5, 13)),
    Kind.PAIR_CHAIN: Shape(2, range(3, 11)),
    Kind.PLANE: Shape(3, range(2, 7)),
    Kind.PLANE_WITH_SOLOS: Shape(3, range(2, 6), kickers=1),
    Kind.PLANE_WITH_PAIRS: Shape(3, range(2, 5), kickers=1, kicker_size=2),
    Kind.FOUR_WITH_SOLOS: Shape(4, kickers=2),
    Kind.FOUR_WITH_PAIRS: Shape(4, kickers=2, kicker_size=2),
    Kind.BOMB: Shape(4),
}
"""Every kind but the rocket, which is the two jokers."""

_BOMBS = frozenset({Kind.BOMB, Kind.ROCKET})
_CHAIN = "3456789TJQKA"


@dataclass(frozen=True, slots=True)
class Play:
    """Cards that may be played together. It prints as rank text."""

    kind: Kind
    ranks: str
    body: str
    """Rank text of the cards that decide what it beats: `555` of `33555`."""

    def __str__(self) -> str:
        return self.ranks

    @property
    def kickers(self) -> str:
        """Rank text of the rest: `33` of `33555`."""
        return self.ranks.replace(self.body, "")

    @property
    def size(self) -> int:
        return len(self.ranks)

    @property
    def rank(self) -> int:
        """The number of the body's highest rank."""
        return RANKS.index(self.body[-1])

    @property
    def packed(self) -> Packed:
        return pack(self.ranks)

    @property
    def is_bomb(self) -> bool:
        """True of the rocket too, and not of a four with kickers."""
        return self.kind in _BOMBS

    def beats(self, other: "Play") -> bool:
        if self.is_bomb != other.is_bomb:
            return self.is_bomb
        alike = self.is_bomb or (self.kind, self.size) == (other.kind, other.size)
        return alike and self.rank > other.rank


def identify(cards: Packed) -> Play | None:
    """The one play that the cards make, if any."""
    text = spell(cards)
    if text == "BR":
        return Play(Kind.ROCKET, text, text)
    for kind, shape in SHAPES.items():
        length, spare = divmod(len(text), shape.copies + shape.kickers * shape.kicker_size)
        if spare or length not in shape.lengths:
            continue
        for ranks in _bodies(text, shape.copies, length):
            kickers = "".join(rank for rank in text if rank not in ranks)
            if _may_kick(kickers, shape.kicker_size, ranks):
                return Play(kind, text, "".join(rank * shape.copies for rank in ranks))
    return None


def _bodies(text: str, copies: int, length: int) -> list[str]:
    """Runs of ranks held exactly so many times, as a kicker never has a rank of the body."""
    held = "".join(rank for rank in dict.fromkeys(text) if text.count(rank) == copies)
    runs = [held[start : start + length] for start in range(len(held) - length + 1)]
    return [run for run in runs if length == 1 or run in _CHAIN]


def _may_kick(kickers: str, kicker_size: int, body_ranks: str) -> bool:
    repeats = {rank: kickers.count(rank) for rank in kickers}
    if kicker_size == 2:
        return all(copies == 2 for copies in repeats.values())
    lengthens_the_plane = any(
        copies == 3 and (rank + body_ranks in _CHAIN or body_ranks + rank in _CHAIN)
        for rank, copies in repeats.items()
    )
    return not (lengthens_the_plane or 4 in repeats.values() or "BR" in kickers)


@lru_cache(maxsize=1024)
def play_of(cards: Packed) -> Play:
    """`identify`, remembered, and raising `IllegalMove` for cards that make no play."""
    play = identify(cards)
    if play is None:
        raise IllegalMove(
            "{ranks} is not a play: those cards do not go together.", ranks=_shown(spell(cards))
        )
    return play


def require_beats(play: Play, to_beat: Play) -> None:
    """Raise `IllegalMove`, saying why, unless the play beats the other."""
    if play.beats(to_beat):
        return
    mine, theirs = _shown(play.ranks), _shown(to_beat.ranks)
    if to_beat.kind is Kind.ROCKET:
        raise IllegalMove("Nothing beats the rocket.")
    if to_beat.kind is Kind.BOMB:
        raise IllegalMove("Only a higher bomb or the rocket beats {to_beat}.", to_beat=theirs)
    if play.kind is not to_beat.kind:
        raise IllegalMove(
            "{play} is not the same kind of play as {to_beat}. Play that kind, a bomb or the rocket.",
            play=mine,
            to_beat=theirs,
        )
    if play.size != to_beat.size:
        raise IllegalMove(
            "{play} has {size} cards, and it takes exactly {needed} to beat {to_beat}.",
            play=mine,
            size=play.size,
            needed=to_beat.size,
            to_beat=theirs,
        )
    if play.kickers:
        raise IllegalMove(
            "{play} is not higher than {to_beat}: kickers do not count.", play=mine, to_beat=theirs
        )
    raise IllegalMove("{play} is not higher than {to_beat}.", play=mine, to_beat=theirs)


def _shown(ranks: str) -> str:
    """For an error's message. Without spaces, a 3 and a 9 would read as thirty-nine."""
    return " ".join("🃏" if rank in "BR" else as_printed(rank) for rank in ranks)
