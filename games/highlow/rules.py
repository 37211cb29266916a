"""The course of a game of high-low. Its moves are made in `turns` or, during a run, in `together`."""

from dataclasses import replace
from math import inf

from games.cards import FULL_DECK
from games.errors import IllegalMove
from games.game import Automation, Game, Outcome, Replay, Risk, Standing, Verdict, places
from games.highlow import review, together, turns
from games.highlow.chances import Odds
from games.highlow.players import computer
from games.highlow.state import Mode, Options, Player, State, View
from games.shuffle import Stream

MOST_SEATS = 20


def seats(options: Options) -> range:
    return range(2 if options.mode is Mode.TOGETHER else 1, MOST_SEATS + 1)


def start(options: Options, seats: int, key: str) -> State:
    order = Stream(key, "order").shuffled(range(seats))
    showing, *deck = Stream(key, "deck:0").shuffled(FULL_DECK)
    state = State(
        options.mode, key, order, (Player(),) * seats, tuple(deck), showing, order[0], actor=order[0]
    )
    state = replace(state, splits_pot=options.splits_pot, breaks_ties=options.breaks_ties)
    return together.open_run(state, 1) if options.mode is Mode.TOGETHER else state


def waiting(state: State) -> dict[int, int]:
    return dict.fromkeys(state.run.pending, state.decision) if state.run else turns.waiting(state)


def legal_moves(state: State, seat: int) -> tuple[str, ...]:
    return together.legal_moves(state, state.run, seat) if state.run else turns.legal_moves(state, seat)


def apply(state: State, seat: int, move: str) -> State:
    if move not in legal_moves(state, seat):
        raise IllegalMove("That move is not open to you now.")
    return together.choose(state, state.run, seat, move) if state.run else turns.apply(state, seat, move)


def default_move(state: State, seat: int) -> str:
    return together.default_move(state, state.run, seat) if state.run else turns.default_move(state, seat)


def leave(state: State, seat: int) -> State:
    return together.leave(state, state.run, seat) if state.run else turns.leave(state, seat)


def outcome(state: State) -> Outcome | None:
    if waiting(state):
        return None
    winners, losers = _winners_and_losers(state)
    verdicts = dict.fromkeys(winners, Verdict.WIN) | dict.fromkeys(losers, Verdict.LOSS)
    # All the winners share first place, even in sudden death, where their points can differ.
    finish = places(
        [
            (seat not in losers, inf if seat in winners else each.points)
            for seat, each in enumerate(state.players)
        ]
    )
    return Outcome(
        tuple(
            Standing(verdicts.get(seat, Verdict.NEITHER), player.points, player.best, place=finish[seat])
            for seat, player in enumerate(state.players)
        ),
        risks=(*together.risks(state), *(Risk(draw.seat, draw.chance, draw.right) for draw in state.draws)),
    )


def _winners_and_losers(state: State) -> tuple[set[int], set[int]]:
    players = state.players
    if len(players) == 1:
        return set(), set()
    rest = set(turns.still_in(state)) - set(turns.lowest(state))
    if not rest:  # nobody is left in, or all are level and no tie-break parted them
        return set(), set(state.order) - set(turns.still_in(state))
    losers = set(state.order) - rest
    if state.mode is Mode.SUDDEN_DEATH:
        return {seat for seat in rest if players[seat].has_called}, losers
    longest = max(players[seat].points for seat in rest)
    return {seat for seat in rest if players[seat].points == longest}, losers


def view(state: State, seat: int | None) -> View:
    next_deck = turns.refill(state).deck if state.may_pass or not state.deck else state.deck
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
        draws=state.draws,
        run=state.run,
        reveals=state.reveals,
        splits_pot=state.splits_pot,
        seat=seat,
        choice=state.sealed[seat] if state.run and seat is not None else None,
    )


GAME = Game(
    name="highlow",
    version=3,
    options=Options,
    state=State,
    seats=seats,
    start=start,
    waiting=waiting,
    legal_moves=legal_moves,
    apply=apply,
    view=view,
    outcome=outcome,
    replay=Replay(
        review.hidden, review.REVIEWER, journal_field="draws", unrecorded_options={"splits_pot": False}
    ),
    default_move=default_move,
    leave=leave,
    computer=computer,
    next_options=lambda options, last: replace(options, splits_pot=True),
    automation=Automation(pause=lambda state: 2),
)
