"""The course of a game of Niu-Niu. In every phase, everyone acts at once."""

from dataclasses import dataclass, replace
from enum import StrEnum

from games.cards import STANDARD_DECK, Card
from games.errors import IllegalMove
from games.game import Game, Level, Outcome, Risk, Standing, Verdict, with_item
from games.niuniu.hands import HAND_SIZE, Hand, Rules, rate
from games.niuniu.odds import fifth_card
from games.shuffle import Stream

SEATS = range(2, 11)
BIDS = (0, 1, 2, 3, 4)
BETS = (1, 2, 3, 5)
REVEAL = "reveal"


class Mode(StrEnum):
    SHOWDOWN = "showdown"
    BANKER = "banker"


class Phase(StrEnum):
    BIDDING = "bidding"
    BETTING = "betting"
    REVEALING = "revealing"
    OVER = "over"


_DECISIONS = {Phase.BIDDING: 1, Phase.BETTING: 2, Phase.REVEALING: 3}


@dataclass(frozen=True, slots=True)
class Options:
    mode: Mode = Mode.SHOWDOWN
    rules: Rules = Rules.CLASSIC


@dataclass(frozen=True, slots=True)
class State:
    options: Options
    key: str
    hands: tuple[tuple[Card, ...], ...]
    phase: Phase
    pending: tuple[int, ...]
    bids: tuple[int | None, ...]
    bets: tuple[int | None, ...]
    banker: int | None = None


@dataclass(frozen=True, slots=True)
class Payment:
    payer: int
    payee: int
    bid: int
    bet: int
    multiplier: int

    @property
    def points(self) -> int:
        return self.bid * self.bet * self.multiplier


@dataclass(frozen=True, slots=True)
class View:
    options: Options
    phase: Phase
    seat: int | None
    cards: tuple[Card, ...]
    """The viewer's own: four while bidding and betting, then five."""
    revealed: tuple[Hand | None, ...]
    pending: tuple[int, ...]
    bids: tuple[int | None, ...]
    """Sealed until everyone has bid."""
    bets: tuple[int | None, ...]
    banker: int | None
    payments: tuple[Payment, ...]


def start(options: Options, seats: int, key: str) -> State:
    deck = Stream(key, "deck:0").shuffled(STANDARD_DECK)
    hands = tuple(deck[seat * HAND_SIZE : (seat + 1) * HAND_SIZE] for seat in range(seats))
    phase = Phase.BIDDING if options.mode is Mode.BANKER else Phase.REVEALING
    return State(options, key, hands, phase, tuple(range(seats)), (None,) * seats, (None,) * seats)


def waiting(state: State) -> dict[int, int]:
    return {} if state.phase is Phase.OVER else dict.fromkeys(state.pending, _DECISIONS[state.phase])


def legal_moves(state: State, seat: int) -> list[str]:
    if seat not in state.pending:
        return []
    if state.phase is Phase.BIDDING:
        return [f"bid {bid}" for bid in BIDS]
    if state.phase is Phase.BETTING:
        return [f"bet {bet}" for bet in BETS]
    return [REVEAL]


def default_move(state: State, seat: int) -> str:
    """The least that can be staked."""
    return legal_moves(state, seat)[0]


def apply(state: State, seat: int, move: str) -> State:
    if move not in legal_moves(state, seat):
        raise IllegalMove("That move is not open to you now.")
    if state.phase is Phase.BIDDING:
        state = replace(state, bids=with_item(state.bids, seat, int(move.split()[1])))
    elif state.phase is Phase.BETTING:
        state = replace(state, bets=with_item(state.bets, seat, int(move.split()[1])))
    state = replace(state, pending=tuple(other for other in state.pending if other != seat))
    return state if state.pending else _next_phase(state)


def _next_phase(state: State) -> State:
    everyone = tuple(range(len(state.hands)))
    if state.phase is Phase.BIDDING:
        highest = max(bid or 0 for bid in state.bids)
        banker = Stream(state.key, "banker").choice([s for s in everyone if state.bids[s] == highest])
        others = tuple(seat for seat in everyone if seat != banker)
        return replace(state, phase=Phase.BETTING, banker=banker, pending=others)
    if state.phase is Phase.BETTING:
        return replace(state, phase=Phase.REVEALING, pending=everyone)
    return replace(state, phase=Phase.OVER)


def _payments(state: State, hands: list[Hand]) -> tuple[Payment, ...]:
    seats = range(len(hands))
    if state.banker is None:
        best = max(seats, key=lambda seat: hands[seat].strength)
        return tuple(
            Payment(seat, best, 1, 1, hands[best].grade.multiplier) for seat in seats if seat != best
        )
    bid = state.bids[state.banker] or 1
    payments = []
    for seat in seats:
        if seat != state.banker:
            payer, payee = sorted((seat, state.banker), key=lambda s: hands[s].strength)
            payments.append(Payment(payer, payee, bid, state.bets[seat] or 1, hands[payee].grade.multiplier))
    return tuple(payments)


def outcome(state: State) -> Outcome | None:
    if state.phase is not Phase.OVER:
        return None
    hands = [rate(cards, state.options.rules) for cards in state.hands]
    seats = range(len(hands))
    net = [0 for _ in seats]
    for payment in _payments(state, hands):
        net[payment.payer] -= payment.points
        net[payment.payee] += payment.points
    loser, *_, winner = sorted(seats, key=lambda seat: (net[seat], hands[seat].strength))
    verdicts = {winner: Verdict.WIN, loser: Verdict.LOSS}
    showdown = state.banker is None
    return Outcome(
        tuple(Standing(verdicts.get(seat, Verdict.NEITHER), net[seat]) for seat in seats),
        multiplier=-net[loser],
        risks=tuple(Risk(seat, 1 / len(seats), seat == winner) for seat in seats) if showdown else (),
    )


def view(state: State, seat: int | None) -> View:
    fifth_is_dealt = state.phase in (Phase.REVEALING, Phase.OVER)
    revealed = tuple(
        rate(cards, state.options.rules) if fifth_is_dealt and holder not in state.pending else None
        for holder, cards in enumerate(state.hands)
    )
    sealed = state.phase is Phase.BIDDING
    return View(
        options=state.options,
        phase=state.phase,
        seat=seat,
        cards=() if seat is None else state.hands[seat][: HAND_SIZE if fifth_is_dealt else HAND_SIZE - 1],
        revealed=revealed,
        pending=state.pending,
        bids=tuple(None if sealed and bidder != seat else bid for bidder, bid in enumerate(state.bids)),
        bets=state.bets,
        banker=state.banker,
        payments=_payments(state, [hand for hand in revealed if hand]) if state.phase is Phase.OVER else (),
    )


def computer(view: View, level: Level, entropy: int) -> str:
    """Stake more the better the four cards are likely to end."""
    if view.phase is Phase.REVEALING:
        return REVEAL
    expected = sum(grade * chance for grade, chance in fifth_card(view.cards, view.options.rules).items())
    boldness = sum(expected >= step for step in (3.5, 4.5, 5.5))
    if view.phase is Phase.BIDDING:
        return f"bid {(0, 1, 3, 4)[boldness]}"
    return f"bet {BETS[boldness]}"


GAME = Game(
    name="niuniu",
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
    default_move=default_move,
    computer=computer,
)
