"""Computer moves, hints and the plays that a panel offers, all from one seat's view."""

from itertools import combinations
from random import Random

from games.climbing.course import GIVE
from games.climbing.notation import PASS
from games.climbing.planning import Planner
from games.climbing.plays import Kind, Play
from games.climbing.views import View
from games.errors import IllegalMove
from games.game import Level


def computer(seen: View, level: Level, entropy: int) -> str:
    if seen.seat is None or seen.seat != seen.turn:
        raise IllegalMove("It is not your turn.")
    rules, planner = seen.rules, Planner(seen.rules)
    if seen.gift_due:
        gifts = combinations(seen.hand, seen.gift_due.size)
        return GIVE + rules.write(
            min(gifts, key=lambda cards: planner.split(rules.pack(seen.hand) - rules.pack(cards)).cost)
        )
    fewest = min(left for seat, left in enumerate(seen.cards_left) if left and seat != seen.seat)
    Random(entropy)
    return str(
        planner.ranked(rules.pack(seen.hand), natural(seen), not seen.to_beat, seen.may_pass, fewest)[0]
        or PASS
    )


def natural(seen: View) -> list[Play]:
    """The viewer's legal plays, less any that nobody would consider."""
    worth_a_look = set(seen.rules.natural_plays(seen.rules.pack(seen.hand), seen.to_beat))
    return [play for play in seen.plays if play in worth_a_look]


def split(seen: View) -> list[Play]:
    """How the viewer's hand splits into plays, from the shortest and lowest."""
    return sorted(Planner(seen.rules).split(seen.rules.pack(seen.hand)).plays, key=_plain_order)


def suggest(seen: View, limit: int) -> list[Play]:
    """A few natural plays for a viewer who is on turn, from the shortest and lowest, so that their order is no advice.

    They are the lowest of each kind, then the next lowest and so on, taking first those that break up no other play.
    The highest answer is always among them.
    """
    whole = set(split(seen))
    plays = sorted(natural(seen), key=lambda play: (play not in whole, play.strength))
    kinds = [play.kind for play in plays]
    rounds = {play: kinds[:place].count(play.kind) for place, play in enumerate(plays)}
    plays.sort(key=lambda play: (play not in whole, rounds[play]))
    if seen.to_beat and plays:
        plays.insert(1, max(plays, key=lambda play: (play.kind is Kind.BOMB, play.strength)))
    return sorted(list(dict.fromkeys(plays))[:limit], key=_plain_order)


def _plain_order(play: Play) -> tuple[int, str, int]:
    return play.size, play.shape, play.strength
