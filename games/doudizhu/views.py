"""What a seat, or a spectator, may know."""

from dataclasses import dataclass
from itertools import chain

from games.cards import Card
from games.climbing.turns import last_turns
from games.doudizhu.plays import Play
from games.doudizhu.ranks import DECK, counts, ranks_of
from games.doudizhu.rules import legal_bids, waiting
from games.doudizhu.scoring import Settlement, settle
from games.doudizhu.state import SEATS, Phase, Rules, State, Turn


@dataclass(frozen=True, slots=True)
class View:
    seat: int | None
    hand: tuple[Card, ...]
    """Empty for a spectator."""
    phase: Phase
    turn: int | None
    """None while all three choose whether to double, and once the game is over."""
    deal: int
    """Which deal this is: 1, 2 or 3. The cards are dealt again when everyone passes."""
    bids: tuple[int | None, ...]
    """By seat: 0 for a pass, None for a seat that has not spoken. A call is 1, and a rob twice the highest."""
    legal_bids: tuple[int, ...]
    """What the seat on turn may bid, with 0 for a pass. Empty after the bidding."""
    landlord: int | None
    kitty: tuple[Card, ...] | None
    """None until the landlord takes it."""
    cards_left: tuple[int, ...]
    history: tuple[Turn, ...]
    to_beat: Play | None
    """None on a lead."""
    unseen: tuple[int, ...]
    """For each of `RANKS`, how many cards are neither played nor in `hand`, wherever the kitty is."""
    stake: int
    """0 until someone bids."""
    hinted: bool
    """Whether the seat on turn has taken a hint."""
    hint: str | None
    """The move suggested, for the eyes of that seat alone."""
    hands: tuple[tuple[Card, ...], ...] | None
    """What everyone was left with, once the game is over."""
    settlement: Settlement | None
    rules: Rules = Rules.CLASSIC
    pending: tuple[int, ...] = ()
    """The seats that may move."""
    doubles: tuple[bool | None, ...] = (False,) * SEATS
    """By seat: whether it doubled. Another seat's choice is None until all three have chosen."""

    @property
    def last_turns(self) -> tuple[Turn | None, ...]:
        """By seat."""
        return last_turns(self.history, SEATS)


def view(state: State, seat: int | None) -> View:
    hand = () if seat is None else state.hands[seat]
    history, settlement = state.history, settle(state)
    bombs = sum([turn.play.is_bomb for turn in history if turn.play])
    sealed = state.phase is Phase.DOUBLING
    return View(
        seat=seat,
        hand=hand,
        phase=state.phase,
        turn=None if settlement or sealed else state.turn,
        deal=state.deal,
        bids=state.bids,
        legal_bids=legal_bids(state),
        landlord=state.landlord,
        kitty=None if state.phase is Phase.BIDDING else state.kitty,
        cards_left=tuple(map(len, state.hands)),
        history=history,
        to_beat=None if settlement else state.to_beat,
        unseen=counts(DECK - ranks_of(chain(hand, *state.played))),
        stake=settlement.stake if settlement else state.highest_bid << bombs,
        hinted=state.hint is not None,
        hint=state.hint if seat == state.turn else None,
        hands=state.hands if settlement else None,
        settlement=settlement,
        rules=state.rules,
        pending=tuple(waiting(state)),
        doubles=tuple(None if sealed and s != seat else choice for s, choice in enumerate(state.doubles)),
    )
