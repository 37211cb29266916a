"""Everything needed to redo a table, and the redoing."""

from dataclasses import dataclass, replace
from typing import Any

import msgspec

from games.errors import Explained, Impossible, Unreadable
from games.game import JOIN
from games.registry import GAMES
from games.shuffle import seed_hash, table_key

__all__ = ["FORMAT", "Transcript", "read_transcript", "verify", "write_transcript"]

FORMAT = 1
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
    format: int = FORMAT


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
    game = GAMES.get(transcript.game)
    if game is None or transcript.rules_version > game.version or transcript.format > FORMAT:
        raise Impossible("That table was played under rules that this version does not have.")
    if seed_hash(transcript.seed) != transcript.seed_hash:
        raise Impossible("The seed does not match the hash that was shown before play.")
    try:
        options = msgspec.convert(transcript.options, game.options)
        msgspec.convert(transcript.final_state, game.state)
        salt = int(transcript.salt)
        if transcript.seats not in game.seats(options):
            raise ValueError(f"seats = {transcript.seats}")
    except ValueError as error:
        raise Unreadable("This is not a table's transcript: {cause}.", cause=error) from error

    state = game.start(options, transcript.seats, table_key(transcript.seed, transcript.seats, salt))
    seats = transcript.seats
    if game.journal:
        state = replace(state, **{game.journal: list(getattr(state, game.journal))})
    for number, (seat, move) in enumerate(transcript.moves, 1):
        seats += move == JOIN and game.admits is not None
        illegal = Impossible("Move {number} ({move}) is against the rules.", number=number, move=move[:40])
        if seat not in range(seats) or not game.waiting(state) or len(move) > _LONGEST_MOVE:
            raise illegal
        try:
            state = game.play(state, seat, move)
        except Explained as error:
            raise illegal from error
    replayed = msgspec.to_builtins(state)
    if not _agrees(transcript.final_state, replayed):
        raise Impossible("The seed and the moves lead to a different game from the one recorded.")
    return msgspec.convert(replayed, game.state)


def _agrees(recorded: Any, replayed: Any) -> bool:
    """A field that states have gained since the recording is no difference."""
    if isinstance(recorded, dict) and isinstance(replayed, dict):
        return all(name in replayed and _agrees(value, replayed[name]) for name, value in recorded.items())
    if isinstance(recorded, list | tuple) and isinstance(replayed, list | tuple):
        return len(recorded) == len(replayed) and all(map(_agrees, recorded, replayed))
    return bool(recorded == replayed)
