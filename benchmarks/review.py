"""How long a review takes in each game, and how often a play that it marks in Dou Dizhu is really worse.

python -m benchmarks.review speed [--games 8]
python -m benchmarks.review marks [--marks 100] [--deals 80]
"""

from collections.abc import Callable, Iterator
from itertools import count, islice
from random import Random
from statistics import median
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
from games.doudizhu.players import position_of
from games.doudizhu.ranks import NO_CARDS, Packed
from games.game import Level
from games.registry import AnyGame
from games.review import review
from games.shuffle import seed_hash, table_key
from games.transcript import PERSON, Transcript, positions

Player = Callable[[Any, int, Random], str]

_SLIP_RATE = 0.15
_SOLITAIRE_MOVES = 150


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


def _marked_plays() -> Iterator[tuple[int, Position, Packed, Packed]]:
    """From games between beginners, and games between good players who slip now and then, by turns.

    Each comes with the number of games reviewed so far.
    """
    game = doudizhu.GAME
    for number in count():
        player = _careless(game, Level.NORMAL) if number % 2 else _careless(game, Level.EASY, slip_rate=0)
        transcript, seat = played(game, doudizhu.Options(), 3, number, player), number % 3
        states = list(positions(transcript))
        for at, mistake in review(transcript, seat).mistakes.items():
            position = position_of(game.view(states[at - 1], seat))
            assert position is not None
            move, better = (
                NO_CARDS if text == doudizhu.PASS else read_packed(text)
                for text in (mistake.move, mistake.better)
            )
            yield number + 1, position, move, better


def _wins(position: Position, dealt: list[Packed], move: Packed) -> bool:
    """Whether the mover's side goes out first, with `normal` in every seat from then on."""
    hands, scene, past = list(dealt), position.scene, position.past
    while move != hands[scene.turn]:
        hands[scene.turn] -= move
        scene, past = scene.after(move), (*past, (scene, move))
        move = decide(Position(scene.turn, hands[scene.turn], scene, past), Level.NORMAL, Random(0))
    return allied(scene.turn, position.role)


@main.command()
@click.option("--marks", default=100)
@click.option("--deals", default=80)
def marks(marks: int, deals: int) -> None:
    """Play each marked move, and the better one, to the last card on the same deals of the unseen cards.

    Unlike the review's own, these deals are all equally likely, and only who goes out first counts.
    """
    gains: list[float] = []
    for number, (games, position, move, better) in enumerate(islice(_marked_plays(), marks), 1):
        guesses = islice(possible_hands(position, Random(f"check {number}")), deals)
        gains.append(
            sum(_wins(position, hands, better) - _wins(position, hands, move) for hands in guesses) / deals
        )
        if number % 10 == 0 or number == marks:
            click.echo(
                f"{number} marks in {games} games: really worse {with_interval([gain > 0 for gain in gains])}%, "
                f"level {gains.count(0)}, the better move gains {with_interval(gains)} points of chance"
            )


if __name__ == "__main__":
    main()
