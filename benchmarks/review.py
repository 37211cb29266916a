"""How long a review takes, how much it finds, and how often a move that it marks in Dou Dizhu is really worse.

python -m benchmarks.review speed [--games 8]
python -m benchmarks.review found [--games 100] [GAME]...
python -m benchmarks.review marks [--marks 150] [--deals 80]
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import count, islice
from random import Random
from statistics import fmean, median
from time import process_time
from typing import Any

import click
import msgspec

from benchmarks.shares import with_interval
from games import bluff, doudizhu, highlow, klondike, niuniu
from games.doudizhu.computer.guessing import possible_hands
from games.doudizhu.computer.levels import decide
from games.doudizhu.computer.position import Position, allied
from games.doudizhu.notation import read_packed
from games.doudizhu.players import computer, position_of
from games.doudizhu.ranks import NO_CARDS, Packed
from games.doudizhu.review import auctions
from games.game import Level, Standing, Verdict
from games.judging import Mistake
from games.registry import GAMES, AnyGame
from games.review import review
from games.shuffle import seed_hash, table_key
from games.transcript import PERSON, Transcript, positions, verify

Player = Callable[[Any, int, Random], str]

_SLIP_RATE = 0.15
_SOLITAIRE_MOVES = 150
_CLIMBING = ("doudizhu", "paodekuai", "bigtwo", "president")


def played(game: AnyGame, options: Any, seats: int, number: int, player: Player) -> Transcript:
    """A whole game, with every move put down to a person."""
    seed, random, moves = f"{number:064x}", Random(number), []
    state = game.start(options, seats, table_key(seed, seats, 0))
    while waiting := game.waiting(state):
        seat = min(waiting)
        moves.append((seat, player(state, seat, random)))
        state = game.play(state, *moves[-1])
    settings, end = msgspec.to_builtins(options), msgspec.to_builtins(state)
    return Transcript(
        str(number),
        game.name,
        game.version,
        settings,
        seats,
        seed_hash(seed),
        seed,
        "0",
        moves,
        end,
        choosers=[PERSON] * len(moves),
    )


def _at_random(game: AnyGame) -> Player:
    return lambda state, seat, random: random.choice(game.legal_moves(state, seat))


def _careless(game: AnyGame, level: Level, slip_rate: float = _SLIP_RATE) -> Player:
    """The computer, but for a random move now and then."""

    def move(state: Any, seat: int, random: Random) -> str:
        if game.computer is None or random.random() < slip_rate:
            return random.choice(game.legal_moves(state, seat))
        return game.computer(game.view(state, seat), level, random.getrandbits(32))

    return move


def _solitaire_player(state: klondike.State, seat: int, random: Random) -> str:
    if state.moves >= _SOLITAIRE_MOVES:
        return klondike.GIVE_UP
    taps = [tap.move for tap in klondike.GAME.view(state, seat).taps]
    may_draw = state.position.stock or state.position.waste
    return random.choice([*taps, str(klondike.DRAW) if may_draw else klondike.GIVE_UP])


def _largest_tables(number: int) -> Iterator[tuple[str, Transcript]]:
    for mode in highlow.Mode:
        yield (
            f"high-low, {mode}",
            played(highlow.GAME, highlow.Options(mode), 20, number, _at_random(highlow.GAME)),
        )
    options = niuniu.Options(niuniu.Mode.BANKER, niuniu.Rules.EXTENDED)
    yield "Niu-Niu", played(niuniu.GAME, options, 10, number, _at_random(niuniu.GAME))
    yield "Bluff", played(bluff.GAME, bluff.Options(), 10, number, _careless(bluff.GAME, Level.EASY))
    yield (
        "Dou Dizhu",
        played(doudizhu.GAME, doudizhu.Options(), 3, number, _careless(doudizhu.GAME, Level.EASY)),
    )
    for draw in (1, 3):
        deal = klondike.Options(draw, klondike.winnable_number(draw, number))
        yield f"Klondike, draw {draw}", played(klondike.GAME, deal, 1, number, _solitaire_player)


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@click.option("--games", default=8)
def speed(games: int) -> None:
    """Seconds of processor time for one review, at the largest table of each game."""
    seconds: dict[str, list[float]] = {}
    for number in range(games):
        for name, transcript in _largest_tables(number):
            started = process_time()
            review(transcript, 0)
            seconds.setdefault(name, []).append(process_time() - started)
    for name, times in seconds.items():
        click.echo(f"{name:24} median {median(times):.2f} s, slowest {max(times):.2f} s")


def _random_among_computers(game: AnyGame, seat: int) -> Player:
    players = _careless(game, Level.NORMAL, slip_rate=0), _at_random(game)
    return lambda state, mover, random: players[mover == seat](state, mover, random)


@main.command()
@click.argument("names", nargs=-1, type=click.Choice(_CLIMBING))
@click.option("--games", default=100)
def found(names: tuple[str, ...], games: int) -> None:
    """Review the lost games of someone who moves at random against `normal`."""
    for name in names or _CLIMBING:
        game = GAMES[name]
        options = game.options()
        seats = min(game.seats(options)[-1], 4)
        played_games = (played(game, options, seats, n, _random_among_computers(game, 0)) for n in count())
        lost = (each for each in played_games if _standing(game, verify(each), 0).verdict is Verdict.LOSS)
        marked = [review(each, 0).mistakes.values() for each in islice(lost, games)]
        explained = [mistake.reason is not None for mistakes in marked for mistake in mistakes]
        click.echo(
            f"{name}: {with_interval([bool(each) for each in marked])}% of {games} reviews mark a mistake, "
            f"and {with_interval(explained)}% of {len(explained)} marks have a reason"
        )


def _standing(game: AnyGame, state: Any, seat: int) -> Standing:
    outcome = game.outcome(state)
    assert outcome is not None
    return outcome.standings[seat]


def _marked_moves() -> Iterator[tuple[str, doudizhu.View, Mistake]]:
    """From games of three kinds of player by turns, each with the name of its kind."""
    game = doudizhu.GAME
    for number in count():
        seat = number // 3 % 3
        kind, player = (
            ("beginners", _careless(game, Level.EASY, slip_rate=0)),
            ("good players who slip", _careless(game, Level.NORMAL)),
            ("a random player", _random_among_computers(game, seat)),
        )[number % 3]
        transcript = played(game, doudizhu.Options(), 3, number, player)
        states = list(positions(transcript))
        for at, mistake in review(transcript, seat).mistakes.items():
            yield kind, game.view(states[at - 1], seat), mistake


def _wins(position: Position, dealt: list[Packed], move: Packed) -> bool:
    """Whether the mover's side goes out first, with `normal` in every seat from then on."""
    hands, scene, past = list(dealt), position.scene, position.past
    while move != hands[scene.turn]:
        hands[scene.turn] -= move
        scene, past = scene.after(move), (*past, (scene, move))
        move = decide(Position(scene.turn, hands[scene.turn], scene, past), Level.NORMAL, Random(0))
    return allied(scene.turn, position.role)


def _points(state: doudizhu.State, bid: str, entropy: int) -> int:
    """The bidder's, with `normal` in every seat from then on. A new deal is worth nothing."""
    game, bidder, deal = doudizhu.GAME, state.turn, state.deal
    state = game.play(state, bidder, bid)
    while game.waiting(state) and state.deal == deal:
        state = game.play(state, state.turn, computer(game.view(state, state.turn), Level.NORMAL, entropy))
    return _standing(game, state, bidder).points if state.deal == deal else 0


def _gain(seen: doudizhu.View, mistake: Mistake, deals: int, random: Random) -> float:
    """What the better move gains on average: in points for a bid, and in chance to win for a play."""
    position = position_of(seen)
    if position is None:
        states = enumerate(islice(auctions(seen, random), deals))
        return fmean(_points(s, mistake.better, n) - _points(s, mistake.move, n) for n, s in states)
    move, better = (
        NO_CARDS if text == doudizhu.PASS else read_packed(text) for text in (mistake.move, mistake.better)
    )
    guesses = islice(possible_hands(position, random), deals)
    return fmean(_wins(position, hands, better) - _wins(position, hands, move) for hands in guesses)


@main.command()
@click.option("--marks", default=150)
@click.option("--deals", default=80)
def marks(marks: int, deals: int) -> None:
    """Play each marked move, and the better one, to the last card on the same fresh deals of the unseen cards.

    For a play these deals are all equally likely, unlike the review's own, and only who goes out first counts.
    """
    gains: defaultdict[str, list[float]] = defaultdict(list)
    explained = []
    for number, (kind, seen, mistake) in enumerate(islice(_marked_moves(), marks), 1):
        gain = _gain(seen, mistake, deals, Random(f"check {number}"))
        for group in ("all", kind, "bids" if seen.landlord is None else "plays"):
            gains[group].append(gain)
        explained.append(mistake.reason is not None)
        if number % 10 == 0:
            click.echo(f"{number} marks, {sum(each > 0 for each in gains['all'])} really worse", err=True)
    for group, found in sorted(gains.items()):
        if len(found) > 1:
            click.echo(
                f"{group}: {with_interval([gain > 0 for gain in found])}% of {len(found)} are really worse"
            )
    click.echo(f"The better play gains {with_interval(gains['plays'])} points of chance")
    click.echo(f"{with_interval(explained)}% have a reason")


if __name__ == "__main__":
    main()
