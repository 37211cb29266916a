"""Everything needed to redo a table, and the redoing."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

import msgspec

from games.errors import Explained, Impossible, Unreadable
from games.game import JOIN
from games.registry import GAMES, AnyGame
from games.shuffle import seed_hash, table_key

FORMAT = 1
PERSON, UNKNOWN = "person", "unknown"
_LONGEST_MOVE = 10_000
"""In characters. The longest real ones are solitaire hints, which spell out a whole win."""


@dataclass(frozen=True, slots=True)
class Transcript:
    """It names seats, never people, so it stays whole when someone's data is erased."""

    table: str
    game: str
    rules_version: int
    options: dict[str, Any]
    seats: int
    seed_hash: str
    seed: str
    salt: str
    """In decimal, as text: many JSON readers would round so large a number."""
    moves: list[tuple[int, str]]
    final_state: dict[str, Any]
    """The cards as they lay at the end, for a person to read. Its fields may differ between versions."""
    format: int = FORMAT
    choosers: list[str] = field(default_factory=list)
    """Who chose each move, such as `person`, `clock` or `computer`. Old files have none. The seed proves none."""
    outcome: list[dict[str, Any]] | None = None
    """Each seat's `Standing` by the cards. An unfinished game has none, and nor have old files."""

    def chooser_of(self, index: int) -> str:
        return self.choosers[index] if len(self.choosers) == len(self.moves) else UNKNOWN


def write_transcript(transcript: Transcript) -> bytes:
    return msgspec.json.format(msgspec.json.encode(transcript), indent=1) + b"\n"


def read_transcript(text: str) -> Transcript:
    try:
        return msgspec.json.decode(text, type=Transcript)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise Unreadable("This is not a table's transcript: {cause}.", cause=error) from error


def verify(transcript: Transcript) -> Any:
    """Deal again from the seed, play the moves and return the last state.

    Raises `Impossible`, saying where, if anything differs from what the transcript claims.
    """
    game, state = _deal(transcript)
    if game.replay.journal_field:
        state = replace(state, **{game.replay.journal_field: list(getattr(state, game.replay.journal_field))})
    [last] = deque(_play_through(game, state, transcript), maxlen=1)
    return msgspec.convert(msgspec.to_builtins(last), game.state)


def positions(transcript: Transcript) -> Iterator[Any]:
    """The game's state at the deal, and then after each move. Each is frozen, so any may be kept.

    Raises as `verify` does, on reaching the fault.
    """
    yield from _play_through(*_deal(transcript), transcript)


def _deal(transcript: Transcript) -> tuple[AnyGame, Any]:
    game = GAMES.get(transcript.game)
    if game is None or transcript.rules_version > game.version or transcript.format > FORMAT:
        raise Impossible("That table was played under rules that this version does not have.")
    if seed_hash(transcript.seed) != transcript.seed_hash:
        raise Impossible("The seed does not match the hash that was shown before play.")
    try:
        options = msgspec.convert({**game.replay.unrecorded_options, **transcript.options}, game.options)
        salt = int(transcript.salt)
        if transcript.seats not in game.seats(options):
            raise ValueError(f"seats = {transcript.seats}")
    except ValueError as error:
        raise Unreadable("This is not a table's transcript: {cause}.", cause=error) from error
    return game, game.start(options, transcript.seats, table_key(transcript.seed, transcript.seats, salt))


def _play_through(game: AnyGame, state: Any, transcript: Transcript) -> Iterator[Any]:
    yield state
    seats = transcript.seats
    for number, (seat, move) in enumerate(transcript.moves, 1):
        seats += move == JOIN and game.admits is not None
        illegal = Impossible("Move {number} ({move}) is against the rules.", number=number, move=move[:40])
        if seat not in range(seats) or not game.waiting(state) or len(move) > _LONGEST_MOVE:
            raise illegal
        try:
            state = game.play(state, seat, move)
        except Explained as error:
            raise illegal from error
        yield state
    if not _ends_as_recorded(game, state, transcript):
        raise Impossible("The seed and the moves lead to a different game from the one recorded.")


def _ends_as_recorded(game: AnyGame, state: Any, transcript: Transcript) -> bool:
    """The outcome must match, and the recorded state must not contradict the moves. One of them must be there."""
    replayed, outcome = msgspec.to_builtins(state), game.outcome(state)
    if transcript.outcome is None:
        is_confirmed = bool(transcript.final_state.keys() & replayed.keys())
    else:
        is_confirmed = _agrees(transcript.outcome, msgspec.to_builtins(outcome and outcome.standings))
    return is_confirmed and _agrees(transcript.final_state, replayed)


def _agrees(recorded: Any, replayed: Any) -> bool:
    """A field that was added, dropped or renamed since the recording is no difference."""
    if isinstance(recorded, dict) and isinstance(replayed, dict):
        return all(_agrees(recorded[name], replayed[name]) for name in recorded.keys() & replayed.keys())
    if isinstance(recorded, list | tuple) and isinstance(replayed, list | tuple):
        return len(recorded) == len(replayed) and all(map(_agrees, recorded, replayed))
    return bool(recorded == replayed)
