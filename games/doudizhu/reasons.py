"""How a hand splits into plays, and why a bid or a play is good, from one seat's view."""

from games.climbing.reasons import Choice
from games.doudizhu.choices import legal_plays
from games.doudizhu.computer.endgame import may_be_beaten
from games.doudizhu.computer.splitting import split as lay_out
from games.doudizhu.plays import Kind, Play, identify, play_of
from games.doudizhu.ranks import JOKERS, RANKS, Packed, at_least, each, holds, pack, ranks_of, size
from games.doudizhu.rules import bid_move
from games.doudizhu.state import SEATS, Phase
from games.doudizhu.views import View
from games.judging import Reason, Why

_USUAL_TOP_CARDS, _USUAL_PLAYS = 2, 7
"""A hand of 17 cards usually has so many 2s and jokers, and splits into so many plays."""


def split(seen: View) -> list[Play]:
    """How the viewer's hand splits into plays, from the shortest and lowest."""
    return _split(ranks_of(seen.hand))


def _split(hand: Packed) -> list[Play]:
    layout = lay_out(hand)
    groups = [*layout.chains, JOKERS] if holds(hand, JOKERS) else [*layout.chains]
    loose = each(hand - sum(groups))
    bodies: list[Packed] = []
    for trio in (cards for cards in loose if size(cards) == 3):
        plane = identify(bodies[-1] + trio) if bodies else None
        bodies.append(bodies.pop() + trio if plane and plane.kind is Kind.PLANE else trio)
    kickers = [cards for cards in loose if at_least(cards, 1) & layout.kickers]
    for body in bodies:
        carried, spare = kickers[: size(body) // 3], kickers[size(body) // 3 :]
        fits = identify(body + sum(carried)) is not None
        groups.append(body + sum(carried) * fits)
        kickers = spare if fits else kickers
    plays = map(play_of, (*groups, *each(hand - sum(groups))))
    return sorted(plays, key=lambda play: (play.size, play.rank))


def reason(seen: View, move: str, instead_of: str | None = None) -> Reason | None:
    """What speaks for a move of the seat on turn against another, or by default against any other."""
    if seen.phase is Phase.BIDDING:
        bids = {bid_move(bid, seen.rules): bid for bid in seen.legal_bids}
        return _for_a_bid(seen, is_bolder=bids[move] > (bids[instead_of] if instead_of else 0))
    rivals = [seat for seat in range(SEATS) if (seat == seen.landlord) != (seen.seat == seen.landlord)]
    left = [seen.cards_left[seat] for seat in rivals]
    leader = next(turn.seat for turn in reversed(seen.history) if turn.play) if seen.to_beat else None
    unseen = pack("".join(rank * count for rank, count in zip(RANKS, seen.unseen, strict=True)))
    return Choice[Play](
        hand=ranks_of(seen.hand),
        moves=[*legal_plays(seen.hand, seen.to_beat), *([None] if seen.to_beat else [])],
        split=_split,
        is_unbeatable=lambda play: not may_be_beaten(play.packed, unseen, max(left)),
        unseen=seen.unseen,
        fewest=min(left),
        cards_to_stop=seen.cards_left[leader] if leader is not None and leader in rivals else 0,
        is_partners_play=leader is not None and leader not in rivals,
    ).reason(move, instead_of)


def _for_a_bid(seen: View, *, is_bolder: bool) -> Reason | None:
    top_cards, plays = sum(card.rank in "2BR" for card in seen.hand), len(split(seen))
    if top_cards > _USUAL_TOP_CARDS if is_bolder else top_cards < _USUAL_TOP_CARDS:
        return Reason(Why.TOP_CARDS, count=top_cards)
    if plays < _USUAL_PLAYS if is_bolder else plays > _USUAL_PLAYS:
        return Reason(Why.HAND_SPLITS, count=plays)
    return None
