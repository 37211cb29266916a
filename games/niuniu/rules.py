"""The course of a game of Niu-Niu. In every phase, everyone acts at once."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from random import Random

from games.cards import STANDARD_DECK, Card
from games.errors import IllegalMove
from games.game import Level, Outcome, Risk, Standing, Verdict, with_item
from games.niuniu.hands import HAND_SIZE, Hand, Rung, rate_held
from games.niuniu.odds import fifth_card, head_to_head
from games.niuniu.rule_sets import RULE_SETS, Rules
from games.shuffle import Stream

SEATS = range(2, 11)
BIDS = (0, 1, 2, 3, 4)
BETS = (1, 2, 3, 5)
REVEAL = "reveal"


class Mode(StrEnum):
    SHOWDOWN = "showdown"
    BANKER = "banker"
    ROTATING = "rotating"


class Phase(StrEnum):
    BIDDING = "bidding"
    BETTING = "betting"
    REVEALING = "revealing"
    OVER = "over"


DECISIONS = {Phase.BIDDING: 1, Phase.BETTING: 2, Phase.REVEALING: 3}
_BOLDER_FROM = dict.fromkeys(Rules, (3.5, 4.5, 5.5)) | {Rules.GNAU: (5.5, 6.5, 7.5)}
"""The expected scores at which a computer stakes more. Hands score about two more under the gnau rules."""


@dataclass(frozen=True, slots=True)
class Options:
    mode: Mode = Mode.SHOWDOWN
    rules: Rules = Rules.CLASSIC
    banker: int = 0
    """The seat that holds a rotating bank, counted round the table. The other modes ignore it."""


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
    """The viewer's own: four while bidding and betting, then five. A screen shows only `face_up`."""
    revealed: tuple[Hand | None, ...]
    pending: tuple[int, ...]
    bids: tuple[int | None, ...]
    """Sealed until everyone has bid."""
    bets: tuple[int | None, ...]
    banker: int | None
    payments: tuple[Payment, ...]
    """Empty until the game is over."""
    points: tuple[int, ...] = ()
    """By seat, what the revealed hands alone would settle to."""

    @property
    def face_up(self) -> tuple[Card, ...]:
        """The viewer's cards, without the fifth until they have turned it over."""
        has_turned = self.seat is not None and self.revealed[self.seat] is not None
        return self.cards if has_turned else self.cards[: HAND_SIZE - 1]

    @property
    def ranking(self) -> list[int]:
        """The seats that have revealed, best first: by points so far, and then by hand."""
        strengths = {seat: hand.strength for seat, hand in enumerate(self.revealed) if hand}
        return sorted(strengths, key=lambda seat: (self.points[seat], strengths[seat]), reverse=True)


def start(options: Options, seats: int, key: str) -> State:
    deck = Stream(key, "deck:0").shuffled(STANDARD_DECK)
    hands = tuple(deck[seat * HAND_SIZE : (seat + 1) * HAND_SIZE] for seat in range(seats))
    phase = Phase.BIDDING if options.mode is Mode.BANKER else Phase.REVEALING
    state = State(options, key, hands, phase, tuple(range(seats)), (None,) * seats, (None,) * seats)
    return _give_bank(state, options.banker % seats) if options.mode is Mode.ROTATING else state


def _give_bank(state: State, banker: int) -> State:
    others = tuple(seat for seat in range(len(state.hands)) if seat != banker)
    return replace(state, phase=Phase.BETTING, banker=banker, pending=others)


def waiting(state: State) -> dict[int, int]:
    return {} if state.phase is Phase.OVER else dict.fromkeys(state.pending, DECISIONS[state.phase])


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
        return _give_bank(state, banker)
    if state.phase is Phase.BETTING:
        return replace(state, phase=Phase.REVEALING, pending=everyone)
    return replace(state, phase=Phase.OVER)


def _payments(state: State | View, hands: Mapping[int, Hand]) -> tuple[Payment, ...]:
    """What the seats with these hands pay each other."""

    def strength(seat: int) -> tuple[Rung, int]:
        return hands[seat].strength

    if state.banker is None and hands:
        best = max(hands, key=strength)
        return tuple(Payment(seat, best, 1, 1, hands[best].multiplier) for seat in hands if seat != best)
    if state.banker is None or state.banker not in hands:
        return ()
    bid = state.bids[state.banker] or 1
    payments = []
    for seat in hands:
        if seat != state.banker:
            payer, payee = sorted((seat, state.banker), key=strength)
            payments.append(Payment(payer, payee, bid, state.bets[seat] or 1, hands[payee].multiplier))
    return tuple(payments)


def _points(payments: tuple[Payment, ...], seats: int) -> tuple[int, ...]:
    net = [0] * seats
    for payment in payments:
        net[payment.payer] -= payment.points
        net[payment.payee] += payment.points
    return tuple(net)


def points_with(seen: View, hands: Mapping[int, Hand]) -> tuple[int, ...]:
    """What each seat would score with these hands, at the stakes so far."""
    return _points(_payments(seen, hands), len(seen.revealed))


def outcome(state: State) -> Outcome | None:
    if state.phase is not Phase.OVER:
        return None
    end = view(state, None)
    winner, *_, loser = end.ranking
    verdicts = {winner: Verdict.WIN, loser: Verdict.LOSS}
    return Outcome(
        tuple(
            Standing(verdicts.get(seat, Verdict.NEITHER), net, place=end.ranking.index(seat) + 1)
            for seat, net in enumerate(end.points)
        ),
        multiplier=-end.points[loser],
        risks=tuple(_risks(state, winner, end.points)),
    )


def _risks(state: State, winner: int, points: tuple[int, ...]) -> Iterator[Risk]:
    """In a showdown, everyone's even chance. With a bank, each bet that the fifth cards could still decide.

    A bet's chance counts the banker's four cards too: a banker who won the bidding holds better than
    a random hand, so the chance against a random one would make every bettor look unlucky.
    """
    for seat, cards in enumerate(state.hands):
        if state.banker is None:
            yield Risk(seat, 1 / len(state.hands), seat == winner, is_call=False)
        elif seat != state.banker:
            chance = head_to_head(cards[:-1], state.hands[state.banker][:-1], state.options.rules)
            if 0 < chance < 1:
                yield Risk(seat, float(chance), points[seat] > 0, is_call=False)


def view(state: State, seat: int | None) -> View:
    fifth_is_dealt = state.phase in (Phase.REVEALING, Phase.OVER)
    revealed = tuple(
        rate_held(cards, state.options.rules) if fifth_is_dealt and holder not in state.pending else None
        for holder, cards in enumerate(state.hands)
    )
    payments = _payments(state, {holder: hand for holder, hand in enumerate(revealed) if hand})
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
        payments=payments if state.phase is Phase.OVER else (),
        points=_points(payments, len(revealed)),
    )


def computer(view: View, level: Level, entropy: int) -> str:
    """`easy` stakes on a whim. The others stake more the better the four cards are likely to end."""
    if view.phase is Phase.REVEALING:
        return REVEAL
    if level is Level.EASY:
        random = Random(entropy)
        return f"bid {random.choice(BIDS)}" if view.phase is Phase.BIDDING else f"bet {random.choice(BETS)}"
    rules = view.options.rules
    places = RULE_SETS[rules].places
    expected = sum(places[grade] * chance for grade, chance in fifth_card(view.cards, rules).items())
    boldness = sum(expected >= step for step in _BOLDER_FROM[rules])
    if view.phase is Phase.BIDDING:
        return f"bid {(0, 1, 3, 4)[boldness]}"
    return f"bet {BETS[boldness]}"
