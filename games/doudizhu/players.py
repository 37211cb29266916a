"""Computer moves, hints and estimates for a seat at a table, from its view alone."""

from random import Random

from games.climbing.notation import HINT, PASS
from games.doudizhu.choices import legal_plays
from games.doudizhu.computer.bidding import choose_bid
from games.doudizhu.computer.chances import win_chance
from games.doudizhu.computer.endgame import sure_way_out
from games.doudizhu.computer.levels import decide
from games.doudizhu.computer.network import expert
from games.doudizhu.computer.position import Position
from games.doudizhu.happy import call_or_rob, should_double
from games.doudizhu.plays import Kind, Play
from games.doudizhu.ranks import ranks_of, spell
from games.doudizhu.rules import DOUBLE, TOP_BID, bid_move, legal_bids
from games.doudizhu.state import SEATS, Phase, Rules, State
from games.doudizhu.views import View, view
from games.errors import IllegalMove
from games.game import Level


def computer(seen: View, level: Level, entropy: int) -> str:
    if seen.seat is None or (seen.seat != seen.turn and seen.seat not in seen.pending):
        raise IllegalMove("It is not your turn.")
    position = position_of(seen)
    if position is None:
        choose = call_or_rob if seen.rules is Rules.HAPPY else choose_bid
        bid = choose(ranks_of(seen.hand), seen.legal_bids, Level(level), Random(entropy))
        return bid_move(bid, seen.rules)
    if seen.phase is Phase.DOUBLING:
        return DOUBLE if should_double(position, _as_classic_bid(seen)) else PASS
    return spell(decide(position, Level(level), Random(entropy))) or PASS


def hint(state: State, seat: int, level: Level) -> str:
    """The sampling has a fixed seed, so that asking again gives the same answer."""
    return HINT + computer(view(state, seat), level, entropy=0)


def default_move(state: State, seat: int) -> str:
    if state.phase is Phase.BIDDING:
        return bid_move(min(legal_bids(state)), state.rules)
    if state.phase is Phase.DOUBLING:
        return PASS
    return computer(view(state, seat), Level.NORMAL, entropy=0)


def suggest(seen: View, limit: int) -> list[Play]:
    """The best few plays for a viewer who is on turn, best first, even where passing is better.

    A body is offered with other kickers only once every other body has been offered.
    """
    position = position_of(seen)
    if position is None or seen.seat != seen.turn:
        return []
    plays = {play.packed: play for play in legal_plays(spell(position.hand), seen.to_beat)}
    ranked = [plays[cards] for _, cards in expert().ranked(position.scene, position.hand, list(plays))]
    if way_out := sure_way_out(position):
        ranked.insert(0, plays[way_out])
    best_of_each: dict[tuple[Kind, str], Play] = {}
    for play in ranked:
        best_of_each.setdefault((play.kind, play.body), play)
    return list(dict.fromkeys([*best_of_each.values(), *ranked]))[:limit]


def estimate(seen: View) -> float | None:
    """The chance that the viewer's side wins. None for a spectator, and before and after the play."""
    position = position_of(seen)
    return None if position is None else win_chance(position, bid=_as_classic_bid(seen))


def _as_classic_bid(seen: View) -> int:
    """What the landlord's bid says of their hand. A second rob says as much as the top bid."""
    return min(max(bid or 0 for bid in seen.bids), TOP_BID)


def position_of(seen: View) -> Position | None:
    """None for a spectator, and before and after the play."""
    if seen.seat is None or seen.landlord is None or seen.kitty is None or seen.phase is Phase.OVER:
        return None
    role = (seen.seat - seen.landlord) % SEATS
    history = (ranks_of(turn.cards) for turn in seen.history)
    return Position.of(role, ranks_of(seen.hand), ranks_of(seen.kitty), history)
