"""High-low with one player calling at a time: a round, sudden death, and any mode's tie-break."""

from dataclasses import replace

from games.cards import FULL_DECK
from games.highlow.chances import Call, Odds, calls_on, needs_reshuffle, right_call
from games.highlow.state import KEEP_GOING, PASS, Draw, Event, Mode, Player, State, Status
from games.journal import appended
from games.shuffle import Stream


def waiting(state: State) -> dict[int, int]:
    return {} if state.turn is None else {state.turn: state.decision}


def legal_moves(state: State, seat: int) -> tuple[str, ...]:
    if seat != state.turn:
        return ()
    return (KEEP_GOING, PASS) if state.may_pass else calls_on(state.showing)


def apply(state: State, seat: int, move: str) -> State:
    state = replace(state, decision=state.decision + 1, actor=seat, may_pass=False, reshuffled=False)
    if move == KEEP_GOING:
        return refill(replace(state, event=Event.KEPT_GOING))
    if move == PASS:
        return _pass(replace(state, event=Event.PASSED), seat)
    return _call(replace(state, event=Event.DREW), seat, Call(move))


def default_move(state: State, seat: int) -> str:
    """A call is drawn by lot, so that waiting never plays better than thinking."""
    if state.may_pass:
        return PASS
    return Stream(state.key, f"call:{state.decision}").choice(calls_on(state.showing))


def leave(state: State, seat: int) -> State:
    if state.players[seat].is_out:
        return state
    state = state.with_player(seat, replace(state.players[seat], status=Status.LEFT, streak=0, points=0))
    state = replace(state, event=Event.LEFT, actor=seat, reshuffled=False)
    last_one_in = state.mode is Mode.SUDDEN_DEATH and len(still_in(state)) < 2
    if last_one_in or seat in state.tied:
        return replace(state, turn=None)
    if seat != state.turn:
        return state
    return _next_turn(replace(state, decision=state.decision + 1, may_pass=False), seat)


def _call(state: State, seat: int, call: Call) -> State:
    drawn = state.deck[0]
    proved = right_call(state.showing, drawn)
    right = None if proved is None else proved is call
    chance = float(Odds(state.showing, frozenset(state.deck)).of(call))
    draw = Draw(seat, call, state.showing, drawn, chance, right)
    state = replace(state, showing=drawn, deck=state.deck[1:], draws=appended(state.draws, draw))
    player = replace(state.players[seat], has_called=True)

    if right is None:
        return state.with_player(seat, player)
    if right and state.tied:
        return refill(replace(state, turn=_after(state, seat, state.tied)))
    if right:
        return replace(state, may_pass=True).with_player(seat, replace(player, streak=player.streak + 1))

    kept = 0 if state.tied and state.mode is Mode.ROUND else player.points
    state = state.with_player(seat, replace(player, status=Status.WRONG, streak=0, points=kept))
    if state.tied or state.mode is Mode.SUDDEN_DEATH:
        return replace(state, turn=None)
    return _next_turn(state, seat)


def _pass(state: State, seat: int) -> State:
    player = state.players[seat]
    banked = Player(Status.PASSED, 0, player.points + player.streak, max(player.best, player.streak), True)
    return _next_turn(state.with_player(seat, banked), seat)


def _next_turn(state: State, seat: int) -> State:
    if len(state.players) == 1:
        return replace(state, turn=None)
    if state.mode is Mode.SUDDEN_DEATH:
        return refill(replace(state, turn=_after(state, seat, still_in(state))))

    yet_to_play = [other for other in state.order if state.players[other].status is Status.WAITING]
    if yet_to_play:
        state = refill(state)
        return refill(replace(state, turn=yet_to_play[0], showing=state.deck[0], deck=state.deck[1:]))
    return end_or_break_tie(state)


def end_or_break_tie(state: State) -> State:
    """Everyone has played. Those tied for the lowest score call in turn until one is wrong."""
    tied = lowest(state)
    if len(tied) > 1 and state.breaks_ties:
        return refill(replace(state, turn=tied[0], tied=tied))
    return replace(state, turn=None)


def refill(state: State) -> State:
    """Shuffle every card but the showing one back, if none is left that could decide a call."""
    if not needs_reshuffle(state.deck):
        return state
    shuffles = state.shuffles + 1
    deck = Stream(state.key, f"deck:{shuffles}").shuffled(c for c in FULL_DECK if c is not state.showing)
    return replace(state, deck=deck, shuffles=shuffles, reshuffled=True)


def lowest(state: State) -> tuple[int, ...]:
    """Those with the lowest score. Nobody, once a wrong call has settled who loses.

    A player's leaving settles it too, except in `together` with whole pots, where the others play on for last place.
    """
    plays_on = state.mode is Mode.TOGETHER and not state.splits_pot
    among = state.tied or (still_in(state) if plays_on else state.order)
    if len(among) < 2 or any(state.players[seat].is_out for seat in among):
        return ()
    least = min(state.players[seat].points for seat in among)
    return tuple(seat for seat in among if state.players[seat].points == least)


def still_in(state: State) -> tuple[int, ...]:
    return tuple(seat for seat in state.order if not state.players[seat].is_out)


def _after(state: State, seat: int, among: tuple[int, ...]) -> int:
    place = state.order.index(seat) + 1
    return next(other for other in state.order[place:] + state.order[:place] if other in among)
