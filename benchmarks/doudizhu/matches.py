"""Games without bidding between any two players, as in the DouZero paper."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random

from games.cards import FULL_DECK
from games.doudizhu.computer.levels import decide
from games.doudizhu.computer.position import LANDLORD, Position
from games.doudizhu.ranks import Packed, ranks_of
from games.game import Level

Player = Callable[[Position, Random], Packed]


def computer(level: Level) -> Player:
    return lambda position, random: decide(position, level, random)


@dataclass
class Timed:
    """A player whose every decision is timed, forced passes too."""

    player: Player
    prepare: Callable[[Position], Position] = lambda position: position
    """Puts the position as the player needs it, before the clock starts."""
    seconds: list[float] = field(default_factory=list)

    def __call__(self, position: Position, random: Random) -> Packed:
        position = self.prepare(position)
        started = time.process_time()
        move = self.player(position, random)
        self.seconds.append(time.process_time() - started)
        return move


def random_deal(random: Random) -> tuple[list[Packed], Packed]:
    """The hands by role, and the kitty, which is already in the landlord's."""
    deck = random.sample(FULL_DECK, len(FULL_DECK))
    return [ranks_of(deck[:20]), ranks_of(deck[20:37]), ranks_of(deck[37:])], ranks_of(deck[:3])


def landlord_wins(
    dealt: list[Packed], kitty: Packed, landlord: Player, peasants: Player, random: Random
) -> bool:
    hands = list(dealt)
    history: list[Packed] = []
    while True:
        role = len(history) % len(hands)
        player = landlord if role == LANDLORD else peasants
        history.append(player(Position.of(role, hands[role], kitty, history), random))
        hands[role] -= history[-1]
        if not hands[role]:
            return role == LANDLORD


def match(player: Player, opponent: Player, decks: int, seed: str) -> list[float]:
    """For each deck, the player's share of two games: one as the landlord, one as both peasants."""
    shares = []
    for deck in range(decks):
        random = Random(f"{seed}:{deck}")
        hands, kitty = random_deal(random)
        as_landlord = landlord_wins(hands, kitty, player, opponent, random)
        as_peasants = not landlord_wins(hands, kitty, opponent, player, random)
        shares.append((as_landlord + as_peasants) / 2)
    return shares
