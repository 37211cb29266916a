"""High-low with everyone choosing at once, in runs. Long shots pay more, and so does banking alone."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from math import ceil, floor

from games.game import Risk, with_item
from games.highlow.chances import Call, Odds, calls_on, right_call
from games.highlow.state import BANK, Event, Player, Reveal, Run, State, Status, View, in_the_run
from games.highlow.turns import end_or_break_tie
from games.shuffle import Stream

RUNS = 3
CARDS_IN_A_RUN = 5
"""Only cards that decide a call count. Three runs use at most 28 cards, so the deck never runs low in one."""
SURE_PRICE = 10
HIGHEST_PRICE = 100


def price(odds: Odds, call: Call) -> int:
    """What a right call adds to the pot: ten divided by its chance, with a half rounded up, and at most 100."""
    chance = max(odds.if_decided(call), Fraction(SURE_PRICE, HIGHEST_PRICE))
    return floor(SURE_PRICE / chance + Fraction(1, 2))


def share(game: State | View, pot: int, bankers: int) -> int:
    """What each gets, when so many bank at the same time."""
    return ceil(pot / bankers) if game.splits_pot else pot


def open_run(state: State, number: int) -> State:
    """Everyone who has not left is in, with an empty pot."""
    return _ask(_with_everyone(state, Status.WAITING), Run(number, pending=()))


def legal_moves(state: State, run: Run, seat: int) -> tuple[str, ...]:
    if seat not in run.pending:
        return ()
    return (*calls_on(state.showing), BANK) if run.pot else calls_on(state.showing)


def default_move(state: State, run: Run, seat: int) -> str:
    """A call is drawn by lot, so that waiting never plays better than thinking."""
    if run.pot:
        return BANK
    return Stream(state.key, f"call:{state.decision}:{seat}").choice(calls_on(state.showing))


def choose(state: State, run: Run, seat: int, choice: str | None) -> State:
    """Seal a seat's choice, or with None withdraw it. Once nobody is left to choose, all are revealed."""
    run = replace(run, pending=tuple(other for other in run.pending if other != seat))
    state = replace(state, run=run, sealed=with_item(state.sealed, seat, choice))
    return state if run.pending else _reveal(state, run)


def leave(state: State, run: Run, seat: int) -> State:
    """Whoever leaves loses. The others play on, if there are two of them."""
    if state.players[seat].status is Status.LEFT:
        return state
    state = state.with_player(seat, replace(state.players[seat], status=Status.LEFT, streak=0, points=0))
    state = replace(state, event=Event.LEFT, actor=seat)
    if sum(player.status is not Status.LEFT for player in state.players) < 2:
        return _end_runs(_bank(state, in_the_run(state.players), run.pot))
    return choose(state, run, seat, None)


def risks(state: State) -> Iterator[Risk]:
    """Every call that a card decided, with its chance among the cards that would decide."""
    for reveal in state.reveals:
        for seat, choice in enumerate(reveal.choices):
            if reveal.right_call is not None and choice not in (None, BANK):
                won = choice == reveal.right_call
                yield Risk(seat, reveal.chance if won else 1 - reveal.chance, won)


def _ask(state: State, run: Run) -> State:
    run = replace(run, pending=in_the_run(state.players))
    return replace(state, run=run, turn=None, sealed=(None,) * len(state.players))


def _reveal(state: State, run: Run) -> State:
    reveal = Reveal(run.number, state.decision, state.showing, run.pot, state.sealed)
    if any(choice not in (None, BANK) for choice in reveal.choices):
        reveal = _answered(reveal, state)
        state = _turn_a_card(state)
    if any(reveal.choices):
        state = replace(state, event=Event.REVEALED, reveals=(*state.reveals, reveal))
    state = _bank(state, reveal.who_chose(BANK), reveal.pot)
    players = tuple(
        _after(player, choice, reveal) for player, choice in zip(state.players, reveal.choices, strict=True)
    )
    state = replace(state, players=players, decision=state.decision + 1)
    run = replace(
        run, pot=run.pot + reveal.price, cards_decided=run.cards_decided + (reveal.right_call is not None)
    )

    if in_the_run(state.players) and run.cards_decided < CARDS_IN_A_RUN:
        return _ask(state, run)
    state = _bank(state, in_the_run(state.players), run.pot)
    return open_run(_turn_a_card(state), run.number + 1) if run.number < RUNS else _end_runs(state)


def _answered(reveal: Reveal, state: State) -> Reveal:
    """The reveal, completed with the next card of the deck and what that card pays."""
    drawn, odds = state.deck[0], Odds(state.showing, frozenset(state.deck))
    right = right_call(state.showing, drawn)
    if right is None:
        return replace(reveal, drawn=drawn)
    return replace(
        reveal, drawn=drawn, right_call=right, chance=float(odds.if_decided(right)), price=price(odds, right)
    )


def _after(player: Player, choice: str | None, reveal: Reveal) -> Player:
    if choice in (None, BANK) or reveal.right_call is None:
        return player
    if choice == reveal.right_call:
        return replace(player, streak=player.streak + 1, has_called=True)
    return replace(player, status=Status.WRONG, streak=0, has_called=True)


def _bank(state: State, seats: tuple[int, ...], pot: int) -> State:
    for seat in seats:
        player = state.players[seat]
        points, best = player.points + share(state, pot, len(seats)), max(player.best, player.streak)
        state = state.with_player(
            seat, replace(player, status=Status.PASSED, streak=0, points=points, best=best)
        )
    return state


def _end_runs(state: State) -> State:
    """A wrong call in the last run cost only its pot. From here on, one loses the game."""
    return end_or_break_tie(replace(_with_everyone(state, Status.PASSED), run=None, sealed=()))


def _turn_a_card(state: State) -> State:
    return replace(state, showing=state.deck[0], deck=state.deck[1:])


def _with_everyone(state: State, status: Status) -> State:
    players = (each if each.status is Status.LEFT else replace(each, status=status) for each in state.players)
    return replace(state, players=tuple(players))
