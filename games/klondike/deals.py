"""Which cards a game starts with. A number, or a secret, is one deal for ever."""

from dataclasses import dataclass, field
from itertools import islice

from games.cards import STANDARD_DECK
from games.errors import Impossible
from games.klondike.position import COLUMN_SIZES, Position, require_draw
from games.klondike.solver import Winnability, solve
from games.klondike.solver.plain import plain_wins
from games.shuffle import Stream, derive

LAST_NUMBER = 999_999_999

# Two deals in three are proved winnable within this budget, and one in three suits the daily race,
# so either list of candidates runs out less than once in a billion times.
_QUICK_BUDGET = 2_000
_NUMBER_CANDIDATES = 25
_DAILY_CANDIDATES = 60
_TRIAL_GAMES = 40
_FAIR_WINS = range(12, 29)


@dataclass(frozen=True, slots=True)
class Options:
    """A deal needs either a `number` or a `secret`."""

    draw: int = 1
    number: int | None = None
    secret: str | None = field(default=None, repr=False)
    race: bool = False
    """In a race the solver gives no help, and spectators see no cards."""


def deal(options: Options) -> Position:
    """Shuffle, fill the columns one by one from the left, bottom card first, and leave the rest as the stock.

    Raises `Impossible` if the options name no deal.
    """
    cards = iter(_stream(options).shuffled(STANDARD_DECK))
    tableau = [list(islice(cards, size)) for size in COLUMN_SIZES]
    return Position.dealt(tableau, list(cards), options.draw)


def winnable_number(draw: int, entropy: int | str) -> int:
    """The number of a deal that the solver has won. The same entropy gives the same number."""
    require_draw(draw)
    numbers = Stream(str(entropy), "klondike numbers")
    for _ in range(_NUMBER_CANDIDATES):
        number = 1 + numbers.below(LAST_NUMBER)
        if _is_proved_winnable(deal(Options(draw, number))):
            return number
    raise RuntimeError("no candidate deal was winnable")


def daily_secret(key: str) -> str:
    """The secret of a winnable draw-1 deal that a plain player wins 30% to 70% of the time in trials."""
    for candidate in range(_DAILY_CANDIDATES):
        secret = derive(key, f"klondike daily:{candidate}")
        position = deal(Options(secret=secret))
        wins = plain_wins(position, _TRIAL_GAMES, Stream(secret, "klondike trials"))
        if wins in _FAIR_WINS and _is_proved_winnable(position):
            return secret
    raise RuntimeError("no candidate deal was fair")


def _stream(options: Options) -> Stream:
    # The labels differ, so no secret gives a numbered deal.
    if options.secret and options.number is None:
        return Stream(options.secret, "klondike secret")
    if options.secret is None and options.number is not None and 1 <= options.number <= LAST_NUMBER:
        return Stream(str(options.number), "klondike")
    raise Impossible("A deal's number runs from 1 to {last}.", last=LAST_NUMBER)


def _is_proved_winnable(position: Position) -> bool:
    return solve(position, _QUICK_BUDGET, tidy=False).verdict is Winnability.WINNABLE
