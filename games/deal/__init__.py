"""A plain deal, for games that people play themselves. Nobody wins it."""

from dataclasses import dataclass, replace

from games.cards import FULL_DECK, STANDARD_DECK, Card
from games.doudizhu.ranks import in_order
from games.errors import IllegalMove, Impossible
from games.game import Game, Outcome, Pastime, Replay
from games.judging import Hidden
from games.shuffle import Stream

MOST_SEATS = 20
SHOW = "show"
TURN_KITTY = "turn kitty"
CLOSE = "close"


@dataclass(frozen=True, slots=True)
class Options:
    hands: int = 3
    cards: int = 17
    jokers: bool = True
    face_up: bool = False

    @property
    def deck(self) -> tuple[Card, ...]:
        return FULL_DECK if self.jokers else STANDARD_DECK

    def __post_init__(self) -> None:
        if self.hands < 1 or self.cards < 1:
            raise Impossible("A deal needs at least one hand of at least one card.")
        if self.hands * self.cards > len(self.deck):
            raise Impossible(
                "{hands} hands × {cards} cards = {needed}, but the deck has {size}.",
                hands=self.hands,
                cards=self.cards,
                needed=self.hands * self.cards,
                size=len(self.deck),
            )


def plan(hands: int = 3, cards: int | None = None, jokers: bool = True, face_up: bool = False) -> Options:
    """Options for a deal. Without `cards`, each hand gets 17, or as many as go round."""
    if cards is None:
        size = len(FULL_DECK if jokers else STANDARD_DECK)
        cards = max(1, min(Options().cards, size // max(hands, 1)))
    return Options(hands, cards, jokers, face_up)


@dataclass(frozen=True, slots=True)
class State:
    seats: int
    """Seats take the first hands. Any others lie face down until someone takes them or the deal is closed."""
    hands: tuple[tuple[Card, ...], ...]
    kitty: tuple[Card, ...]
    shown: tuple[int, ...] = ()
    kitty_is_up: bool = False
    closed: bool = False


@dataclass(frozen=True, slots=True)
class View:
    seat: int | None
    own: tuple[Card, ...]
    hands: tuple[tuple[Card | None, ...], ...]
    """As they lie on the table: None is a card face down."""
    kitty: tuple[Card | None, ...]


def start(options: Options, seats: int, key: str) -> State:
    deck, size = Stream(key, "deck:0").shuffled(options.deck), options.cards
    hands = tuple(in_order(deck[hand * size : (hand + 1) * size]) for hand in range(options.hands))
    return State(seats, hands, in_order(deck[options.hands * size :]), closed=options.face_up)


def waiting(state: State) -> dict[int, int]:
    return {} if state.closed else dict.fromkeys(range(state.seats), 0)


def legal_moves(state: State, seat: int) -> list[str]:
    allowed = {SHOW: seat not in state.shown, TURN_KITTY: state.kitty and not state.kitty_is_up, CLOSE: True}
    return [move for move, is_open in allowed.items() if is_open and not state.closed]


def apply(state: State, seat: int, move: str) -> State:
    if move not in legal_moves(state, seat):
        raise IllegalMove("That move is not open to you now.")
    if move == SHOW:
        return replace(state, shown=(*state.shown, seat))
    if move == TURN_KITTY:
        return replace(state, kitty_is_up=True)
    return replace(state, closed=True)


def admit(state: State, seat: int) -> State:
    """A latecomer takes the next spare hand."""
    if state.closed or seat != state.seats or seat >= min(len(state.hands), MOST_SEATS):
        raise IllegalMove("There is no spare hand to take.")
    return replace(state, seats=seat + 1)


def view(state: State, seat: int | None) -> View:
    def lying(cards: tuple[Card, ...], face_up: bool) -> tuple[Card | None, ...]:
        return cards if face_up or state.closed else (None,) * len(cards)

    return View(
        seat=seat,
        own=() if seat is None else state.hands[seat],
        hands=tuple(lying(cards, hand in state.shown) for hand, cards in enumerate(state.hands)),
        kitty=lying(state.kitty, state.kitty_is_up),
    )


GAME = Game(
    name="deal",
    version=1,
    options=Options,
    state=State,
    seats=lambda options: range(1, min(options.hands, MOST_SEATS) + 1),
    start=start,
    waiting=waiting,
    legal_moves=legal_moves,
    apply=apply,
    view=view,
    outcome=lambda state: Outcome(()) if state.closed else None,
    admits=admit,
    replay=Replay(lambda state: Hidden() if state.closed else Hidden(state.hands, state.kitty)),
    pastime=Pastime(host_moves=frozenset({TURN_KITTY, CLOSE})),
)
