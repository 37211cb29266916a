"""A transcript is a file from anywhere. It checks out, or is refused with the cause."""

import json
from contextlib import suppress
from dataclasses import replace
from random import Random

import msgspec
import pytest

from benchmarks.files.samples import solitaire
from games import klondike
from games.errors import Explained, Impossible, Unreadable
from games.registry import GAMES
from games.shuffle import seed_hash, table_key
from games.transcript import Transcript, read_transcript, verify, write_transcript
from tests.samples import SAMPLES

ODD_VALUES = [None, True, -1, 0, 3, 10**30, 1.5, "", "x", "9" * 5000, "\ud800", "leave", "undo", [], [[]], {}]


def played_at_random(game, random):
    options = SAMPLES[game.name].OPTIONS[0]
    seats = game.seats(options)[-1]
    state, moves = game.start(options, seats, table_key("seed", seats, 1)), []
    while game.waiting(state) and len(moves) < 80:
        seat = random.choice(sorted(game.waiting(state)))
        moves.append(
            (seat, random.choice([m for m in game.legal_moves(state, seat) if m != klondike.GIVE_UP]))
        )
        state = game.play(state, *moves[-1])
    chosen, last = msgspec.to_builtins(options), msgspec.to_builtins(state)
    return Transcript(
        "TABLE", game.name, game.version, chosen, seats, seed_hash("seed"), "seed", "1", moves, last
    ), state


@pytest.mark.parametrize("name", GAMES)
def test_a_transcript_gives_its_last_state_and_a_damaged_one_a_clear_refusal(name):
    random = Random(name)
    record, state = played_at_random(GAMES[name], random)
    text = write_transcript(record).decode()
    assert verify(read_transcript(text)) == state

    for _ in range(100):
        document = place = json.loads(text)
        while True:
            key = random.choice(list(place) if isinstance(place, dict) else range(len(place)))
            if not (place[key] and isinstance(place[key], dict | list)) or random.random() < 0.2:
                break
            place = place[key]
        place[key] = random.choice(ODD_VALUES)
        with suppress(Explained):
            assert isinstance(verify(read_transcript(json.dumps(document))), GAMES[name].state)


@pytest.mark.parametrize(
    "text", ["[" * 200_000, '{"final_state":{"a":' + "[" * 200_000, "\ud800"], ids=range(3)
)
def test_what_is_no_transcript_is_refused(text):
    with pytest.raises(Unreadable, match="not a table's transcript"):
        read_transcript(text)


def test_a_replay_never_copies_the_history(monkeypatch):
    histories = []

    def watched(state, seat, move):
        histories.append(state.history)
        return klondike.GAME.apply(state, seat, move)

    monkeypatch.setitem(GAMES, "klondike", replace(klondike.GAME, apply=watched))
    assert verify(solitaire(60)).moves == 60
    assert [history is histories[0] for history in histories] == [True] * 60


def test_a_move_of_absurd_length_is_not_played():
    hint = "hint 0/0 unknown" + " 8H:2>5" * 2000
    with pytest.raises(Impossible, match="Move 1"):
        verify(replace(solitaire(0), moves=[(0, hint)]))


def renamed(state):
    return {f"old_{name}": value for name, value in state.items()}


def test_a_transcript_is_verified_by_its_outcome_whatever_its_states_fields_are_called():
    old, state = played_at_random(GAMES["niuniu"], Random(1))
    outcome = json.loads(msgspec.json.encode(GAMES["niuniu"].outcome(state).standings))
    record = replace(old, outcome=outcome, final_state=renamed(old.final_state))
    assert verify(read_transcript(write_transcript(record).decode())) == state
    with pytest.raises(Impossible, match="a different game"):
        verify(replace(record, outcome=outcome[::-1]))


def test_a_transcript_with_no_outcome_survives_a_renamed_field_but_not_tampering():
    record, state = played_at_random(GAMES["niuniu"], Random(1))
    end = dict(record.final_state)
    end["wagers"] = end.pop("bets")
    assert verify(replace(record, final_state=end)) == state
    for forged in (end | {"hands": end["hands"][::-1]}, renamed(end), {}):
        with pytest.raises(Impossible, match="a different game"):
            verify(replace(record, final_state=forged))
