"""The course of a game of Bluff."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from games.bluff import review
from games.bluff.ladder import cards_of, in_order, read_claim
from games.bluff.players import computer, follow_the_odds
from games.bluff.state import CALL, Bid, Hands, Options, Showdown, State, View, deck_for
from games.errors import IllegalMove
from games.game import Automation, Game, Outcome, Replay, Risk, Standing, Verdict, places
from games.shuffle import Stream

SEATS = range(2, 11)


def start(options: Options, seats: int, key: str) -> State:
    return State(key, _deal(key, 0, [1] * seats), turn=Stream(key, "opener").below(seats), options=options)


def _deal(key: str, number: int, counts: Sequence[int]) -> Hands:
    deck = iter(Stream(key, f"deck:{number}").shuffled(cards_of(deck_for(len(counts)))))
    return tuple(in_order(islice(deck, count)) for count in counts)


def waiting(state: State) -> dict[int, int]:
    return {} if state.turn is None else {state.turn: state.decision}


def legal_moves(state: State, seat: int) -> list[str]:
    if seat != state.turn:
        return []
    raises = [str(claim) for claim in view(state, seat).raises]
    return [CALL, *raises] if state.bids else raises


def apply(state: State, seat: int, move: str) -> State:
    if seat != state.turn:
        raise IllegalMove("It is not your turn.")
    if move == CALL:
        return _call(state, seat)
    seen = view(state, seat)
    claim = read_claim(move, seen.deck)
    if claim not in seen.raises:
        raise IllegalMove("A claim must be higher than the one before.")
    return _hand_on(replace(state, bids=(*state.bids, Bid(seat, claim, state.decision))), seat + 1)


def read_move(state: State, seat: int, move: str) -> str:
    return move if move == CALL else str(read_claim(move, deck_for(len(state.hands))))


def _call(state: State, seat: int) -> State:
    if not state.bids:
        raise IllegalMove("Nothing has been claimed yet, so there is nothing to call.")
    showdown = Showdown(state.hands, state.bids[-1], seat, state.decision)
    state, wrong = replace(state, bids=(), showdowns=(*state.showdowns, showdown)), showdown.wrong_seat
    if len(state.hands[wrong]) == state.cap and wrong not in state.losers:
        return replace(state, turn=None, losers=(*state.losers, wrong))
    counts = [
        0 if holder in state.losers else len(hand) + (holder == wrong)
        for holder, hand in enumerate(state.hands)
    ]
    return _hand_on(replace(state, hands=_deal(state.key, len(state.showdowns), counts)), wrong)


def _hand_on(state: State, seat: int) -> State:
    """Give the turn to this seat or, if its player has left, to the next who is still playing."""
    seats = len(state.hands)
    turn = next(other % seats for other in range(seat, seat + seats) if other % seats not in state.losers)
    return replace(state, turn=turn, decision=state.decision + 1)


def default_move(state: State, seat: int) -> str:
    return follow_the_odds(view(state, seat))


def leave(state: State, seat: int) -> State:
    """Whoever leaves loses, and is skipped. Their cards count until the next call, as claims rest on them."""
    if seat in state.losers or state.turn is None:
        return state
    state = replace(state, losers=(*state.losers, seat))
    if len(state.hands) - len(state.losers) < 2:
        return replace(state, turn=None)
    return _hand_on(state, seat) if seat == state.turn else state


def pause(state: State) -> float:
    """The next claim takes the cards of a call off the table, so nobody's automatic move may hurry it."""
    return 5 if state.showdowns and not state.bids else 0


def outcome(state: State) -> Outcome | None:
    """Those with the fewest cards win. A player's points are how many mistakes they were from losing."""
    if state.turn is not None:
        return None
    points = [
        0 if seat in state.losers else state.cap + 1 - len(hand) for seat, hand in enumerate(state.hands)
    ]
    verdicts = {max(points): Verdict.WIN, 0: Verdict.LOSS}
    standings = tuple(
        Standing(verdicts.get(each, Verdict.NEITHER), each, place=place)
        for each, place in zip(points, places(points), strict=True)
    )
    return Outcome(standings, risks=tuple(_risks(state)))


def _risks(state: State) -> Iterator[Risk]:
    """Each claim that was called, and each call, with its chance given only that player's cards."""
    for showdown in state.showdowns:
        claimant, caller = showdown.bid.seat, showdown.caller
        yield Risk(claimant, float(showdown.chance_for(claimant)), showdown.was_true)
        yield Risk(caller, float(1 - showdown.chance_for(caller)), not showdown.was_true)


def view(state: State, seat: int | None) -> View:
    return View(
        seat=seat,
        hand=() if seat is None else state.hands[seat],
        counts=tuple(map(len, state.hands)),
        turn=state.turn,
        bids=state.bids,
        last_showdown=state.showdowns[-1] if state.showdowns else None,
        losers=state.losers,
        cap=state.cap,
    )


GAME = Game(
    name="bluff",
    version=2,
    options=Options,
    state=State,
    seats=lambda options: SEATS,
    start=start,
    waiting=waiting,
    legal_moves=legal_moves,
    apply=apply,
    view=view,
    outcome=outcome,
    read_move=read_move,
    default_move=default_move,
    leave=leave,
    computer=computer,
    automation=Automation(pace=3, pause=pause),
    replay=Replay(review.hidden, review.REVIEWER),
)
