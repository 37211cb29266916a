"""The course of a game: dealing, bidding, doubling and playing.

Moves are `pass`, `bid 1` to `bid 3`, or cards. The happy rules have `call` and `rob` in place of bids, and
`double`. `hint` before a move that is made in turn records it as a suggestion.
"""

import re
from dataclasses import replace

from games.cards import FULL_DECK, Card, format_cards
from games.climbing.notation import HINT, PASS, is_pass, pick, tidy
from games.doudizhu.choices import legal_plays
from games.doudizhu.plays import play_of, require_beats
from games.doudizhu.ranks import in_order, ranks_of, spell
from games.doudizhu.state import HAND_SIZE, SEATS, Options, Phase, Rules, State
from games.errors import IllegalMove
from games.game import with_item
from games.shuffle import Stream

TOP_BID = 3
LAST_DEAL = 3
CALL, ROB, DOUBLE = "call", "rob", "double"

_BID = re.compile("(?:BID ?|叫 ?)?([0-9])(?: ?分)?")


def start(options: Options, seats: int, key: str) -> State:
    if seats != SEATS:
        raise IllegalMove("Dou Dizhu takes exactly three players.")
    return _deal(key, 1, options.rules)


def _deal(key: str, deal: int, rules: Rules) -> State:
    """Each seat in turn takes 17 cards off the top; the last three are the kitty."""
    deck = Stream(key, f"deck:{deal - 1}").shuffled(FULL_DECK)
    *hands, kitty = (in_order(deck[top : top + HAND_SIZE]) for top in range(0, len(deck), HAND_SIZE))
    first_bidder = Stream(key, f"bidder:{deal - 1}").below(SEATS)
    return State(key, deal, tuple(hands), kitty, turn=first_bidder, rules=rules)


def waiting(state: State) -> dict[int, int]:
    if state.phase is Phase.OVER:
        return {}
    bids_made = SEATS * state.deal - state.bids.count(None)
    if state.phase is Phase.BIDDING:
        return {state.turn: bids_made}
    # The happy rules keep one number for the caller's last chance to rob, and the next for the doubling.
    if state.phase is Phase.DOUBLING:
        return {seat: bids_made + 1 for seat, choice in enumerate(state.doubles) if choice is None}
    return {state.turn: bids_made + 2 * (state.rules is Rules.HAPPY) + len(state.played)}


def legal_bids(state: State) -> tuple[int, ...]:
    """What the seat on turn may bid, with 0 for a pass."""
    if state.phase is not Phase.BIDDING:
        return ()
    if state.rules is Rules.HAPPY:
        higher: tuple[int, ...] = (2 * state.highest_bid or 1,)
    else:
        higher = tuple(range(state.highest_bid + 1, TOP_BID + 1))
    must_bid = state.deal == LAST_DEAL and state.bids.count(0) == SEATS - 1
    return higher if must_bid else (0, *higher)


def bid_move(bid: int, rules: Rules = Rules.CLASSIC) -> str:
    if not bid:
        return PASS
    if rules is Rules.HAPPY:
        return CALL if bid == 1 else ROB
    return f"bid {bid}"


def pause(state: State) -> float:
    """The first move after a fresh deal, or after the kitty is shown, takes that news off the table."""
    is_dealt_again = state.deal > 1 and state.bids == (None,) * SEATS
    return 1 if is_dealt_again or (state.phase is Phase.PLAYING and not state.played) else 0


def legal_moves(state: State, seat: int) -> list[str]:
    if seat not in waiting(state):
        return []
    if state.phase is Phase.BIDDING:
        return [bid_move(bid, state.rules) for bid in legal_bids(state)]
    if state.phase is Phase.DOUBLING:
        return [PASS, DOUBLE]
    plays = [str(play) for play in legal_plays(spell(ranks_of(state.hands[seat])), state.to_beat)]
    return [PASS, *plays] if state.to_beat else plays


def apply(state: State, seat: int, move: str) -> State:
    if state.phase is Phase.OVER:
        raise IllegalMove("The game is over.")
    if seat not in waiting(state):
        raise IllegalMove("It is not your turn.")
    if state.phase is Phase.DOUBLING:
        return replace(state, doubles=with_item(state.doubles, seat, _checked_double(move)))
    if move.startswith(HINT):
        return replace(state, hint=_checked(state, move.removeprefix(HINT)))
    if state.phase is Phase.BIDDING:
        return _after_bid(state, _checked_bid(state, move))
    return _after_play(state, _checked_cards(state, move))


def read_move(state: State, seat: int, move: str) -> str:
    """As `legal_moves` writes it, or card by card if the player chose suits that the ranks alone would not take."""
    if state.phase is Phase.DOUBLING:
        return DOUBLE if _checked_double(move) else PASS
    written = _checked(state, move)
    if state.phase is Phase.PLAYING and (cards := _checked_cards(state, move)) != _checked_cards(
        state, written
    ):
        return format_cards(cards)
    return written


def _checked(state: State, move: str) -> str:
    """A legal move, written as `legal_moves` writes it."""
    if state.phase is Phase.BIDDING:
        return bid_move(_checked_bid(state, move), state.rules)
    return spell(ranks_of(_checked_cards(state, move))) or PASS


def _checked_bid(state: State, move: str) -> int:
    if is_pass(move):
        if 0 not in legal_bids(state):
            raise IllegalMove("Nobody has bid in three deals, so you must bid.")
        return 0
    if state.rules is Rules.HAPPY:
        bid = max(legal_bids(state))
        if tidy(move).lower() != bid_move(bid, state.rules):
            raise IllegalMove("That move is not open to you now.")
        return bid
    match = _BID.fullmatch(tidy(move))
    if match is None or not 1 <= (bid := int(match[1])) <= TOP_BID:
        raise IllegalMove("The bidding is not over: bid 1, 2 or 3, or pass.")
    if bid not in legal_bids(state):
        raise IllegalMove("Bid more than {bid}, or pass.", bid=state.highest_bid)
    return bid


def _after_bid(state: State, bid: int) -> State:
    has_spoken = state.bids[state.turn] is not None
    if bid or not has_spoken:  # a caller who does not rob back has still called
        state = replace(state, bids=with_item(state.bids, state.turn, bid))
    state = replace(state, hint=None)
    if not has_spoken and (bidder := _next_bidder(state)) is not None:
        return replace(state, turn=bidder)
    if not state.highest_bid:
        return _deal(state.key, state.deal + 1, state.rules)
    landlord = state.bids.index(state.highest_bid)
    hands = with_item(state.hands, landlord, in_order(state.hands[landlord] + state.kitty))
    doubles = (None,) * SEATS if state.rules is Rules.HAPPY else state.doubles
    return replace(state, hands=hands, landlord=landlord, turn=landlord, doubles=doubles)


def _next_bidder(state: State) -> int | None:
    """Each seat speaks once, unless a bid of 3 ends it. A caller who was robbed then speaks again."""
    if None in state.bids and state.highest_bid != TOP_BID:
        return (state.turn + 1) % SEATS
    was_robbed = state.rules is Rules.HAPPY and state.highest_bid > 1
    return state.bids.index(1) if was_robbed else None


def _checked_double(move: str) -> bool:
    if not is_pass(move) and tidy(move).lower() != DOUBLE:
        raise IllegalMove("That move is not open to you now.")
    return not is_pass(move)


def _checked_cards(state: State, move: str) -> tuple[Card, ...]:
    if is_pass(move):
        if state.to_beat is None:
            raise IllegalMove("It is your lead, so you cannot pass.")
        return ()
    if tidy(move).startswith("BID"):
        raise IllegalMove("The bidding is over.")
    cards = pick(state.hands[state.turn], move)
    play = play_of(ranks_of(cards))
    if state.to_beat is not None:
        require_beats(play, state.to_beat)
    return cards


def _after_play(state: State, cards: tuple[Card, ...]) -> State:
    hand = tuple(card for card in state.hands[state.turn] if card not in cards)
    return replace(
        state,
        hands=with_item(state.hands, state.turn, hand),
        turn=(state.turn + 1) % SEATS if hand else state.turn,
        played=(*state.played, cards),
        hinted=(*state.hinted, len(state.played)) if state.hint else state.hinted,
        hint=None,
    )
