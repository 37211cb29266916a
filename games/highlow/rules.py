"""The course of a game of high-low."""

from dataclasses import dataclass, replace
from enum import StrEnum

from games.cards import FULL_DECK, Card
from games.errors import IllegalMove
from games.game import Game, Outcome, Risk, Standing, Verdict, with_item
from games.highlow.chances import Call, Odds, calls_on, needs_reshuffle, right_call
from games.journal import appended
from games.shuffle import Stream

KEEP_GOING = "keep going"
PASS = "pass"
SEATS = range(1, 21)


class Mode(StrEnum):
    ROUND = "round"
    SUDDEN_DEATH = "sudden death"


class Status(StrEnum):
    WAITING = "waiting"
    PASSED = "passed"
    WRONG = "wrong"
    LEFT = "left"


class Event(StrEnum):
    """What happened last."""

    DEALT = "dealt"
    DREW = "drew"
    KEPT_GOING = "kept going"
    PASSED = "passed"
    LEFT = "left"


@dataclass(frozen=True, slots=True)
class Options:
    mode: Mode = Mode.ROUND


@dataclass(frozen=True, slots=True)
class Player:
    status: Status = Status.WAITING
    streak: int = 0
    """Right calls in the present turn, not yet banked."""
    points: int = 0
    best: int = 0
    """The longest streak banked."""
    has_called: bool = False

    @property
    def is_out(self) -> bool:
        return self.status in (Status.WRONG, Status.LEFT)


@dataclass(frozen=True, slots=True)
class Draw:
    """One call and the card that answered it. `right` is None after a 7, an 8 or a joker."""

    seat: int
    call: Call
    on: Card
    drawn: Card
    chance: float
    right: bool | None


@dataclass(frozen=True, slots=True)
class State:
    mode: Mode
    key: str
    order: tuple[int, ...]
    players: tuple[Player, ...]
    deck: tuple[Card, ...]
    showing: Card
    turn: int | None
    """None once the game is over."""
    may_pass: bool = False
    tied: tuple[int, ...] = ()
    """Those who call in turn because they share the shortest streak."""
    draws: tuple[Draw, ...] = ()
    decision: int = 0
    shuffles: int = 0
    event: Event = Event.DEALT
    actor: int = 0
    """Whom `event` happened to."""
    reshuffled: bool = False


@dataclass(frozen=True, slots=True)
class View:
    """High-low hides only the order of the deck, so everyone has the same view."""

    mode: Mode
    order: tuple[int, ...]
    players: tuple[Player, ...]
    showing: Card
    cards_left: int
    odds: Odds
    """For the next call."""
    turn: int | None
    may_pass: bool
    tied: tuple[int, ...]
    last_draw: Draw | None
    event: Event
    actor: int
    reshuffled: bool


def start(options: Options, seats: int, key: str) -> State:
    order = Stream(key, "order").shuffled(range(seats))
    showing, *deck = Stream(key, "deck:0").shuffled(FULL_DECK)
    return State(
        options.mode, key, order, (Player(),) * seats, tuple(deck), showing, order[0], actor=order[0]
    )


def waiting(state: State) -> dict[int, int]:
    return {} if state.turn is None else {state.turn: state.decision}


def legal_moves(state: State, seat: int) -> tuple[str, ...]:
    if seat != state.turn:
        return ()
    return (KEEP_GOING, PASS) if state.may_pass else calls_on(state.showing)


def apply(state: State, seat: int, move: str) -> State:
    if move not in legal_moves(state, seat):
        raise IllegalMove("That move is not open to you now.")
    state = replace(state, decision=state.decision + 1, actor=seat, may_pass=False, reshuffled=False)
    if move == KEEP_GOING:
        return _refill(replace(state, event=Event.KEPT_GOING))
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
    state = _with_player(state, seat, replace(state.players[seat], status=Status.LEFT, streak=0, points=0))
    state = replace(state, event=Event.LEFT, actor=seat, reshuffled=False)
    last_one_in = state.mode is Mode.SUDDEN_DEATH and len(_still_in(state)) < 2
    if last_one_in or seat in state.tied:
        return replace(state, turn=None)
    if seat != state.turn:
        return state
    return _next_turn(replace(state, decision=state.decision + 1, may_pass=False), seat)


def has_finished(state: State, seat: int) -> bool:
    """In a round, each player has one turn. Only a tie for the shortest streak can ask more of them."""
    is_done = state.players[seat].status is not Status.WAITING and seat not in state.tied
    return state.mode is Mode.ROUND and is_done


def _call(state: State, seat: int, call: Call) -> State:
    drawn = state.deck[0]
    proved = right_call(state.showing, drawn)
    right = None if proved is None else proved is call
    chance = float(Odds(state.showing, frozenset(state.deck)).of(call))
    draw = Draw(seat, call, state.showing, drawn, chance, right)
    state = replace(state, showing=drawn, deck=state.deck[1:], draws=appended(state.draws, draw))
    player = replace(state.players[seat], has_called=True)

    if right is None:
        return _with_player(state, seat, player)
    if right and state.tied:
        return _refill(replace(state, turn=_after(state, seat, state.tied)))
    if right:
        return _with_player(replace(state, may_pass=True), seat, replace(player, streak=player.streak + 1))

    kept = 0 if state.tied else player.points
    state = _with_player(state, seat, replace(player, status=Status.WRONG, streak=0, points=kept))
    if state.tied or state.mode is Mode.SUDDEN_DEATH:
        return replace(state, turn=None)
    return _next_turn(state, seat)


def _pass(state: State, seat: int) -> State:
    player = state.players[seat]
    banked = Player(Status.PASSED, 0, player.points + player.streak, max(player.best, player.streak), True)
    return _next_turn(_with_player(state, seat, banked), seat)


def _next_turn(state: State, seat: int) -> State:
    if len(state.players) == 1:
        return replace(state, turn=None)
    if state.mode is Mode.SUDDEN_DEATH:
        return _refill(replace(state, turn=_after(state, seat, _still_in(state))))

    yet_to_play = [other for other in state.order if state.players[other].status is Status.WAITING]
    if yet_to_play:
        state = _refill(state)
        return _refill(replace(state, turn=yet_to_play[0], showing=state.deck[0], deck=state.deck[1:]))
    shortest = _shortest(state)
    if len(shortest) > 1:
        return _refill(replace(state, turn=shortest[0], tied=shortest))
    return replace(state, turn=None)


def _refill(state: State) -> State:
    """Shuffle every card but the showing one back, if none is left that could decide a call."""
    if not needs_reshuffle(state.deck):
        return state
    shuffles = state.shuffles + 1
    deck = Stream(state.key, f"deck:{shuffles}").shuffled(c for c in FULL_DECK if c is not state.showing)
    return replace(state, deck=deck, shuffles=shuffles, reshuffled=True)


def _shortest(state: State) -> tuple[int, ...]:
    """Those with the shortest streak of a round, which matters only if nobody has lost yet."""
    if any(player.is_out for player in state.players):
        return ()
    least = min(player.points for player in state.players)
    return tuple(seat for seat in state.order if state.players[seat].points == least)


def _still_in(state: State) -> tuple[int, ...]:
    return tuple(seat for seat in state.order if not state.players[seat].is_out)


def _after(state: State, seat: int, among: tuple[int, ...]) -> int:
    place = state.order.index(seat) + 1
    return next(other for other in state.order[place:] + state.order[:place] if other in among)


def _with_player(state: State, seat: int, player: Player) -> State:
    return replace(state, players=with_item(state.players, seat, player))


def outcome(state: State) -> Outcome | None:
    if state.turn is not None:
        return None
    winners, losers = _winners_and_losers(state)
    verdicts = dict.fromkeys(winners, Verdict.WIN) | dict.fromkeys(losers, Verdict.LOSS)
    return Outcome(
        tuple(
            Standing(verdicts.get(seat, Verdict.NEITHER), player.points, player.best)
            for seat, player in enumerate(state.players)
        ),
        risks=tuple(Risk(draw.seat, draw.chance, draw.right) for draw in state.draws),
    )


def _winners_and_losers(state: State) -> tuple[set[int], set[int]]:
    players = state.players
    if len(players) == 1:
        return set(), set()
    rest = set(_still_in(state)) - set(_shortest(state))
    losers = set(state.order) - rest
    if state.mode is Mode.SUDDEN_DEATH:
        return {seat for seat in rest if players[seat].has_called}, losers
    longest = max((players[seat].points for seat in rest), default=0)
    return {seat for seat in rest if players[seat].points == longest}, losers


def view(state: State, seat: int | None) -> View:
    next_deck = _refill(state).deck if state.may_pass or not state.deck else state.deck
    return View(
        mode=state.mode,
        order=state.order,
        players=state.players,
        showing=state.showing,
        cards_left=len(state.deck),
        odds=Odds(state.showing, frozenset(next_deck)),
        turn=state.turn,
        may_pass=state.may_pass,
        tied=state.tied,
        last_draw=state.draws[-1] if state.draws else None,
        event=state.event,
        actor=state.actor,
        reshuffled=state.reshuffled,
    )


GAME = Game(
    name="highlow",
    version=1,
    options=Options,
    state=State,
    seats=lambda options: SEATS,
    start=start,
    waiting=waiting,
    legal_moves=legal_moves,
    apply=apply,
    view=view,
    outcome=outcome,
    journal="draws",
    default_move=default_move,
    leave=leave,
    has_finished=has_finished,
)
