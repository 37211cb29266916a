"""President (争上游, 大富豪), for three to eight players."""

from dataclasses import dataclass, replace

from games.cards import Card
from games.climbing import Gift, Play, Rules, State, climbing_game
from games.climbing.course import give
from games.climbing.plays import SETS, Packed, digits, of_ranks
from games.climbing.state import Hand
from games.errors import IllegalMove
from games.game import LastGame, Standing, Verdict
from games.shuffle import Stream

__all__ = ["GAME", "RULES", "Options", "legal_plays"]

EXCHANGED = 2


@dataclass(frozen=True, slots=True)
class Options:
    exchange: tuple[int, int] | None = None
    """The seats of those who came first and last, if the same players have just played a hand."""


class President(Rules):
    plays_on = True

    def plays(self, hand: Packed, to_beat: Play | None) -> list[Play]:
        """One to four cards of a rank, beaten by as many of a higher rank."""
        sizes = [to_beat.size] if to_beat else range(1, 5)
        held = digits(hand)
        sets = [
            of_ranks(SETS[size - 1], rank * size) for size in sizes for rank, count in held if count >= size
        ]
        return [play for play in sets if to_beat is None or play.strength > to_beat.strength]

    def why_no_play(self, cards: Hand) -> IllegalMove:
        return IllegalMove(
            "{cards} is not a play: the cards must all be of one rank.", cards=self.show(cards)
        )

    def standings(self, state: State) -> tuple[Standing, ...]:
        """A point for every player who finished later, less one for every player who finished sooner."""
        seats = len(state.hands)
        places = [state.out.index(seat) + 1 if seat in state.out else seats for seat in range(seats)]
        verdicts = {1: Verdict.WIN, seats: Verdict.LOSS}
        return tuple(
            Standing(verdicts.get(place, Verdict.NEITHER), (seats - place) - (place - 1), place=place)
            for place in places
        )


def start(options: Options, seats: int, key: str) -> State:
    """The seed draws which seats get a card more, where the deck does not go round evenly."""
    size, spare = divmod(len(RULES.deck), seats)
    hands, _ = RULES.deal(
        key, Stream(key, "sizes").shuffled([size + (seat < spare) for seat in range(seats)])
    )
    if options.exchange is None or max(options.exchange) >= seats:
        return State(hands, next(seat for seat, hand in enumerate(hands) if Card.THREE_OF_CLUBS in hand))
    first, last = options.exchange
    tribute, in_return = Gift(last, first, EXCHANGED), Gift(first, last, EXCHANGED)
    return give(RULES, State(hands, last, gifts=(tribute, in_return)), tribute, hands[last][-EXCHANGED:])


def next_options(options: Options, last: LastGame[Options]) -> Options:
    """There is an exchange only among the very same players, and only if one came first and one last."""
    places = [last.standings[seat].place for seat in last.seats if seat is not None and last.standings]
    is_same_company = len(places) == len(last.seats) == len(last.standings)
    if not is_same_company or places.count(1) != 1 or len(places) not in places:
        return Options()
    return Options((places.index(1), places.index(len(places))))


RULES = President()
GAME = replace(climbing_game("president", RULES, Options, range(3, 9), start), next_options=next_options)
legal_plays = RULES.legal_plays
