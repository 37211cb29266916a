"""Advice on any game, written down as rank text."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from typing import Literal

from games.climbing.notation import PASS, is_pass
from games.doudizhu.computer.chances import win_chance
from games.doudizhu.computer.levels import decide
from games.doudizhu.computer.position import DEALT, LANDLORD, Position
from games.doudizhu.notation import read_packed, require_one_deck
from games.doudizhu.plays import Play, play_of, require_beats
from games.doudizhu.ranks import NO_CARDS, Packed, holds, size, spell
from games.doudizhu.state import KITTY_SIZE, SEATS
from games.errors import IllegalMove, Impossible, Unreadable
from games.game import Level


@dataclass(frozen=True, slots=True)
class Advice:
    play: Play | Literal["pass"]
    win_chance: float | None
    """An estimate for the player's side. `easy` makes none."""


def advise(hand: str, kitty: str, history: Iterable[str], level: Level | str = "hard") -> Advice:
    """What the player on turn should do. The same question always gets the same answer.

    `hand` is the cards that player still holds, and `kitty` all three cards that the landlord took.
    `history` is every turn since the landlord's first lead, as rank text or `pass`; its length tells
    whose turn it is. Raises `Unreadable`, `IllegalMove` or `Impossible` if no game could have gone so.
    """
    if level not in tuple(Level):
        raise Unreadable("There is no level “{level}”. Choose easy, normal or hard.", level=level)
    position = _read_position(read_packed(hand), read_packed(kitty), _read_history(history))
    cards = decide(position, Level(level), Random(0))
    chance = None if level == Level.EASY else win_chance(position)
    return Advice(play_of(cards) if cards else PASS, chance)


def _read_history(history: Iterable[str]) -> list[Packed]:
    if isinstance(history, str):
        history = history.split()
    turns: list[Packed] = []
    left = list(DEALT)
    for text in map(str, history):
        cards = NO_CARDS if is_pass(text) else read_packed(text)
        standing = [earlier for earlier in turns[-2:] if earlier]
        if not cards and not standing:
            raise IllegalMove("Turn {turn} is a lead, so it cannot be a pass.", turn=len(turns) + 1)
        if cards:
            play = play_of(cards)
            if standing:
                require_beats(play, play_of(standing[-1]))
        left[len(turns) % SEATS] -= size(cards)
        turns.append(cards)
        if min(left) <= 0:
            raise Impossible("A player has no cards left after turn {turn}.", turn=len(turns))
    return turns


def _read_position(hand: Packed, kitty: Packed, turns: list[Packed]) -> Position:
    if size(kitty) != KITTY_SIZE:
        raise Impossible("The kitty has three cards, not {count}.", count=size(kitty))
    require_one_deck("".join(map(spell, [hand, *turns])))
    position = Position.of(len(turns) % SEATS, hand, kitty, turns)
    if size(hand) != position.scene.left[position.role]:
        raise Impossible(
            "After those turns the player to move holds {expected} cards, not {count}.",
            expected=position.scene.left[position.role],
            count=size(hand),
        )
    landlord_may_hold = hand if position.role == LANDLORD else position.unseen
    if (
        not holds(landlord_may_hold, position.scene.kitty)
        or size(position.scene.kitty) > position.scene.left[LANDLORD]
    ):
        raise Impossible("The landlord cannot have taken the kitty {kitty}.", kitty=spell(kitty))
    return position
