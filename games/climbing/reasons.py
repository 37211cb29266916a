"""Why a climbing game's move is good: a fact that holds for it, and not for the move that it is compared with."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from games.climbing.notation import PASS, RANKS
from games.climbing.plays import Packed
from games.judging import Reason, Why

_NEARLY_OUT = 5
_LOWEST_STRONG, _HIGHEST_WEAK = RANKS.index("K"), RANKS.index("T")
_FEW_HIGHER = 8
_LONG = 4


class Play(Protocol):
    @property
    def kind(self) -> str: ...
    @property
    def body(self) -> str: ...
    @property
    def size(self) -> int: ...
    @property
    def packed(self) -> Packed: ...


AnyPlay = TypeVar("AnyPlay", bound=Play)


@dataclass(frozen=True, kw_only=True)
class Choice(Generic[AnyPlay]):
    """What the seat on turn knows. A pass is None among its moves."""

    hand: Packed
    moves: Sequence[AnyPlay | None]
    split: Callable[[Packed], Sequence[AnyPlay]]
    is_unbeatable: Callable[[AnyPlay], bool]
    """Whether no opponent could beat the play, wherever the unseen cards lie. It may miss some that are."""
    unseen: Sequence[int]
    fewest: int
    """The cards in the smallest hand of an opponent who is not out."""
    cards_to_stop: int = 0
    """How many cards the opponent holds whose play stands. 0 if no opponent's does."""
    is_partners_play: bool = False
    suits_count: bool = False

    def reason(self, move: str, instead_of: str | None = None) -> Reason | None:
        """What speaks for the move against another, or by default against any other."""
        moves = {str(each or PASS): each for each in self.moves}
        others = [each for text, each in moves.items() if text != move and instead_of in (None, text)]
        play = moves[move]
        return next(self._for_a_play(play, others) if play else self._for_a_pass(others), None)

    def _for_a_pass(self, others: list[AnyPlay | None]) -> Iterator[Reason]:
        if self.is_partners_play and others:
            yield Reason(Why.SPARES_PARTNER)
        yield from self._kept(None, others, least=2)
        yield from self._saved(None, others)

    def _for_a_play(self, play: AnyPlay, others: list[AnyPlay | None]) -> Iterator[Reason]:
        """The weightiest first."""
        rest, plays = self.split(self.hand - play.packed), [other for other in others if other]
        can_pass, is_set = None in others, len(set(_ranks(play))) == 1
        if not rest:
            yield Reason(Why.GOES_OUT)
        if len(rest) == 1 and self.is_unbeatable(play):
            yield Reason(Why.CLEARS_THE_WAY, rest[0])
        if self.fewest == 1 and play.size > 1 and any(other.size == 1 for other in plays):
            yield Reason(Why.AVOIDS_A_SINGLE)
        if can_pass and 0 < self.cards_to_stop <= _NEARLY_OUT:
            yield Reason(Why.STOPS, count=self.cards_to_stop)
        yield from self._kept(play, others, least=3)
        if self.is_unbeatable(play) and (can_pass or not all(map(self.is_unbeatable, plays))):
            yield Reason(Why.UNBEATABLE)
        yield from self._saved(play, others)
        if len(rest) < len(self.split(self.hand)) and any(
            len(self.split(self._after(other))) > len(rest) for other in others
        ):
            yield Reason(Why.FEWER_PLAYS, count=len(rest))
        yield from self._kept(play, others, least=2)
        lowest = min(_ranks(play))
        if lowest <= _HIGHEST_WEAK and (can_pass or any(min(_ranks(other)) > lowest for other in plays)):
            yield Reason(Why.SHEDS_LOW, rank=RANKS[lowest])
        higher = sum(self.unseen[_rank(play) + 1 :])
        if is_set and 0 < higher <= _FEW_HIGHER and (can_pass or any(_rank(o) < _rank(play) for o in plays)):
            yield Reason(Why.FEW_HIGHER, count=higher)
        if play.size >= _LONG and (can_pass or any(other.size < play.size for other in plays)):
            yield Reason(Why.SHEDS_MANY, count=play.size)

    def _kept(self, play: AnyPlay | None, others: list[AnyPlay | None], least: int) -> Iterator[Reason]:
        """Plays of at least so many cards that another move breaks up. One that is played whole is not broken."""
        for kept in sorted(self.split(self.hand), key=lambda each: -each.size):
            if kept.size >= least:
                lost_by = self._lost_by(kept, play, others)
                if any(not self._holds(other.packed, kept.packed) for other in lost_by):
                    yield Reason(Why.KEEPS_WHOLE, kept)

    def _saved(self, play: AnyPlay | None, others: list[AnyPlay | None]) -> Iterator[Reason]:
        """Bombs, and high cards that outrank the play, which another move spends."""
        floor = max(_LOWEST_STRONG, _rank(play) + 1 if play else 0)
        for kept in sorted(self.split(self.hand), key=_rank, reverse=True):
            is_strong = kept.kind in ("bomb", "rocket") or min(_ranks(kept)) >= floor
            if is_strong and self._lost_by(kept, play, others):
                yield Reason(Why.SAVES, kept)

    def _lost_by(self, kept: AnyPlay, play: AnyPlay | None, others: list[AnyPlay | None]) -> list[AnyPlay]:
        if not self._holds(self._after(play), kept.packed):
            return []
        return [other for other in others if other and not self._holds(self._after(other), kept.packed)]

    def _after(self, move: AnyPlay | None) -> Packed:
        return self.hand - (move.packed if move else 0)

    def _holds(self, hand: Packed, cards: Packed) -> bool:
        if self.suits_count:
            return hand & cards == cards
        return all(hand >> at & 15 >= cards >> at & 15 for at in range(0, 4 * len(RANKS), 4))


def _ranks(play: Play) -> list[int]:
    return [RANKS.index(letter) for letter in str(play) if letter in RANKS]


def _rank(play: Play) -> int:
    return RANKS.index(play.body[-1])
