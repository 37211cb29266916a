"""Dou Dizhu's plays, one against one with both hands open. The player leads, and the first empty hand wins."""

from dataclasses import replace

from games.cards import Card, format_cards
from games.climbing.notation import HINT, PASS, is_pass, pick
from games.doudizhu.choices import legal_plays
from games.doudizhu.plays import play_of, require_beats
from games.doudizhu.ranks import ranks_of, spell
from games.errors import IllegalMove
from games.game import Outcome, Standing, Verdict
from games.puzzle.state import DEFENDER, PLAYER, SEATS, Options, State, View


def start(options: Options, seats: int, key: str) -> State:
    """The options alone decide the deal."""
    return State(options)


def waiting(state: State) -> dict[int, int]:
    return {} if state.turn is None else {state.turn: len(state.played)}


def legal_moves(state: State, seat: int) -> list[str]:
    if seat != state.turn:
        return []
    plays = [str(play) for play in legal_plays(state.hands[seat], state.to_beat)]
    return [PASS, *plays] if state.to_beat else plays


def apply(state: State, seat: int, move: str) -> State:
    if move.startswith(HINT):
        require_hints(state)
        hint = read_move(state, seat, move.removeprefix(HINT))
        return replace(state, hint=hint, hinted=(*state.hinted, len(state.played)))
    return replace(state, played=(*state.played, _checked_cards(state, seat, move)), hint=None)


def read_move(state: State, seat: int, move: str) -> str:
    """As `legal_moves` writes it, or card by card if the player chose suits that the ranks alone would not take."""
    cards = _checked_cards(state, seat, move)
    ranks = spell(ranks_of(cards)) or PASS
    return ranks if _checked_cards(state, seat, ranks) == cards else format_cards(cards)


def _checked_cards(state: State, seat: int, move: str) -> tuple[Card, ...]:
    if state.turn is None:
        raise IllegalMove("The game is over.")
    if seat != state.turn:
        raise IllegalMove("It is not your turn.")
    if is_pass(move):
        if state.to_beat is None:
            raise IllegalMove("It is your lead, so you cannot pass.")
        return ()
    cards = pick(state.hands[seat], move)
    play = play_of(ranks_of(cards))
    if state.to_beat is not None:
        require_beats(play, state.to_beat)
    return cards


def require_hints(state: State) -> None:
    if state.options.day:
        raise IllegalMove("The day's puzzle has no hints.")


def leave(state: State, seat: int) -> State:
    """Leaving is giving up."""
    return replace(state, gave_up=True) if state.winner is None else state


def outcome(state: State) -> Outcome | None:
    """A solved puzzle scores its level."""
    if state.winner is None:
        return None
    lost = Standing(Verdict.LOSS, place=2)
    if state.winner == DEFENDER:
        return Outcome((lost, Standing(Verdict.WIN)))
    return Outcome((Standing(Verdict.WIN, state.options.grade), lost))


def view(state: State, seat: int | None) -> View:
    options, hands = state.options, state.hands
    seen = View(
        seat, options.grade, options.day, state.turn, state.winner, bool(state.hinted), tuple(map(len, hands))
    )
    if seat is None:
        return seen
    return replace(
        seen,
        hand=hands[seat],
        other=hands[(seat + 1) % len(SEATS)],
        history=state.history,
        to_beat=state.to_beat,
        hint=state.hint if seat == PLAYER else None,
    )
