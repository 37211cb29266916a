"""Computer moves at three levels, from one seat's view alone."""

from itertools import combinations
from random import Random

from games.climbing.course import GIVE
from games.climbing.notation import PASS
from games.climbing.planning import Planner
from games.climbing.playouts import Playouts
from games.climbing.plays import RANKS, Kind, Play
from games.climbing.reasons import Choice
from games.climbing.state import Hand
from games.climbing.views import View
from games.errors import IllegalMove
from games.game import Level
from games.judging import Reason

_CANDIDATES = 4
_WORK = 30_000
_MOST_GUESSES = 150
_PLACE = 0.3
"""What finishing above every other player is worth to `hard`, besides the 1 of the win itself."""
_TRUST = 1.0
"""The planner's first choice starts so many wins ahead, so that a few lucky guesses do not overrule it."""


def computer(seen: View, level: Level, entropy: int) -> str:
    """`easy` sheds its lowest card, `normal` follows the planner, and `hard` tries the planner's best few moves."""
    if seen.seat is None or seen.seat != seen.turn:
        raise IllegalMove("It is not your turn.")
    if seen.gift_due:
        size = seen.gift_due.size
        return GIVE + seen.rules.write(seen.hand[:size] if level == Level.EASY else _least_missed(seen, size))
    if not seen.plays:
        return PASS
    if level == Level.EASY:
        return str(_as_a_beginner(seen, Random(entropy)))
    moves = candidates(seen)
    return str((_tried(seen, moves, Random(entropy)) if level == Level.HARD else moves[0]) or PASS)


def candidates(seen: View) -> list[Play | None]:
    """The planner's best few moves, best first, with None for a pass."""
    fewest = min(left for seat, left in enumerate(seen.cards_left) if left and seat != seen.seat)
    hand, is_lead = seen.rules.pack(seen.hand), seen.to_beat is None
    return _planner(seen).ranked(hand, _natural(seen), is_lead, seen.may_pass, fewest)[:_CANDIDATES]


def _tried(seen: View, moves: list[Play | None], random: Random) -> Play | None:
    if len(moves) == 1 or (moves[0] and moves[0].size == len(seen.hand)):
        return moves[0]
    seats = len(seen.cards_left)
    scores = [
        sum((place == 1) + _PLACE * (seats - place) / (seats - 1) for place in places)
        for places in Playouts(seen, random).places(moves, _WORK, _MOST_GUESSES)
    ]
    scores[0] += _TRUST
    return moves[scores.index(max(scores))]


def _as_a_beginner(seen: View, random: Random) -> Play:
    """It goes out if it can. Otherwise it gives the lowest answer, or leads any play with its lowest rank."""
    plays = _natural(seen)
    if (longest := max(plays, key=lambda play: play.size)).size == len(seen.hand):
        return longest
    if seen.to_beat:
        return min(plays, key=lambda play: (play.kind is Kind.BOMB, play.strength))
    lowest = min((play.text[0] for play in plays), key=RANKS.index)
    return random.choice([play for play in plays if play.text[0] == lowest])


def _least_missed(seen: View, size: int) -> Hand:
    planner, pack = _planner(seen), seen.rules.pack
    return min(
        combinations(seen.hand, size), key=lambda cards: planner.split(pack(seen.hand) - pack(cards)).cost
    )


def _planner(seen: View) -> Planner:
    return Planner(seen.rules, seen.unseen_cards)


def _natural(seen: View) -> list[Play]:
    """The viewer's legal plays, less any that nobody would consider."""
    worth_a_look = set(seen.rules.natural_plays(seen.rules.pack(seen.hand), seen.to_beat))
    return [play for play in seen.plays if play in worth_a_look]


def split(seen: View) -> list[Play]:
    """How the viewer's hand splits into plays, from the shortest and lowest."""
    plays = _planner(seen).split(seen.rules.pack(seen.hand)).plays
    return sorted(plays, key=lambda play: (play.size, play.strength))


def reason(seen: View, move: str, instead_of: str | None = None) -> Reason | None:
    """What speaks for a move of the seat on turn against another, or by default against any other."""
    if seen.gift_due:
        return None
    rules, planner = seen.rules, _planner(seen)
    left = [left for seat, left in enumerate(seen.cards_left) if left and seat != seen.seat]

    def is_unbeatable(play: Play) -> bool:
        """Answers to a play of several ranks are too many to list while a screen waits."""
        if play.size != play.body.count(play.body[0]):
            return False
        return all(answer.size > max(left) for answer in rules.plays(rules.pack(seen.unseen_cards), play))

    return Choice[Play](
        hand=rules.pack(seen.hand),
        moves=[*seen.plays, *([None] if seen.may_pass else [])],
        split=lambda hand: planner.split(hand).plays,
        is_unbeatable=is_unbeatable,
        unseen=seen.unseen,
        fewest=min(left),
        cards_to_stop=seen.cards_left[seen.standing.seat] if seen.standing else 0,
        suits_count=rules.suits_count,
    ).reason(move, instead_of)
