"""What one climbing game decides for itself: its cards, its plays and its score."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import ClassVar

from games.cards import (
    CARD_PATTERNS,
    STANDARD_DECK,
    SUIT_SYMBOLS,
    Card,
    format_cards,
    normalise,
    parse_cards,
    require_distinct,
)
from games.climbing.notation import as_printed, is_pass, named_cards, read_ranks
from games.climbing.plays import ONE, RANKS, Packed, Play
from games.climbing.state import Hand, State
from games.errors import IllegalMove, Impossible, Unreadable
from games.game import Standing, Verdict, places
from games.shuffle import Stream


def ranked(cards: Iterable[Card], suits: str) -> Hand:
    return tuple(sorted(cards, key=lambda card: (RANKS.index(card.rank), suits.index(card.suit))))


@dataclass(frozen=True)
class Rules(ABC):
    deck: ClassVar[Hand] = ranked(STANDARD_DECK, "SHCD")
    """From the lowest card to the highest."""
    suits_count: ClassVar[bool] = False
    guards_last_card: ClassVar[bool] = False
    """When the next player has one card, a single must be the highest in the hand."""
    plays_on: ClassVar[bool] = False
    """The game goes on until one player is left, and does not end at the first empty hand."""

    @abstractmethod
    def plays(self, hand: Packed, to_beat: Play | None) -> list[Play]:
        """Every play that the hand may lead, or that beats `to_beat`, by shape and strength alone."""

    def natural_plays(self, hand: Packed, to_beat: Play | None) -> list[Play]:
        """`plays`, less any that nobody would consider. It is empty only if `plays` is."""
        return self.plays(hand, to_beat)

    def combinations(self, hand: Packed) -> list[Play]:
        """The natural leads that hold more than one rank. Planning asks for little else, so it has to be quick."""
        return []

    @abstractmethod
    def why_no_play(self, cards: Hand) -> IllegalMove:
        """What is wrong with cards that make no play."""

    @abstractmethod
    def standings(self, state: State) -> tuple[Standing, ...]:
        """Of a finished game."""

    @cached_property
    def _packed(self) -> dict[Card, Packed]:
        if self.suits_count:
            return {card: 1 << place for place, card in enumerate(self.deck)}
        return {card: ONE[card.rank] for card in self.deck}

    def pack(self, cards: Iterable[Card]) -> Packed:
        return sum(map(self._packed.__getitem__, cards))

    def in_order(self, cards: Iterable[Card]) -> Hand:
        return tuple(sorted(cards, key=self.deck.index))

    def write(self, cards: Hand) -> str:
        """As a move: the cards, or where suits do not count, their ranks."""
        return format_cards(cards) if self.suits_count else "".join(card.rank for card in cards)

    def show(self, cards: Iterable[Card]) -> str:
        """For an error's message."""
        return " ".join(as_printed(card.rank) + SUIT_SYMBOLS[card.suit] * self.suits_count for card in cards)

    def deal(self, key: str, sizes: Sequence[int]) -> tuple[tuple[Hand, ...], Hand]:
        """The hands, each taken in turn off the top of the shuffled deck, and the cards left over."""
        deck = iter(Stream(key, "deck:0").shuffled(card for card in STANDARD_DECK if card in self.deck))
        return tuple(self.in_order(islice(deck, size)) for size in sizes), tuple(deck)

    def lowest_dealt(self, hands: Sequence[Hand]) -> tuple[int, Card]:
        """The seat that holds the lowest card, and that card."""
        return min(enumerate(hand[0] for hand in hands), key=lambda held: self.deck.index(held[1]))

    def identify(self, cards: Hand) -> Play:
        """The play that the cards make, if they are all of a hand. Raises `IllegalMove` if they make none."""
        packed = self.pack(cards)
        for play in self.plays(packed, None):
            if play.packed == packed:
                return play
        raise self.why_no_play(cards)

    def read(self, cards: str | Iterable[str]) -> Hand:
        """Any cards of this game's deck. Where suits do not count, ranks will do."""
        text = cards if isinstance(cards, str) else " ".join(cards)
        if self.suits_count or not text.strip() or named_cards(text):
            named = parse_cards(text)
            require_distinct(named)
            if self.suits_count and self._packed.keys() >= set(named):
                return named
            text = "".join(card.rank for card in named)
        else:
            text = typed_ranks(text)
        found: list[Card] = []
        for rank in dict.fromkeys(text):
            count, held = text.count(rank), self._by_rank.get(rank, ())
            if count > len(held):
                raise Impossible(
                    "That makes {count} cards of rank {rank}, and a deck has {copies}.",
                    count=count,
                    rank=as_printed(rank),
                    copies=len(held),
                )
            found += held[:count]
        return tuple(found)

    @cached_property
    def _by_rank(self) -> dict[str, Hand]:
        return {rank: tuple(card for card in self.deck if card.rank == rank) for rank in RANKS}

    def legal_plays(self, hand: str | Iterable[str], to_beat: str | Play | None = None) -> list[Play]:
        """The plays that a hand may lead, or that beat `to_beat`, by shape and strength alone."""
        if isinstance(to_beat, str):
            is_lead = not to_beat or is_pass(to_beat)
            to_beat = None if is_lead else self.identify(self.in_order(self.read(to_beat)))
        return self.plays(self.pack(self.read(hand)), to_beat)


def typed_ranks(text: str) -> str:
    """`read_ranks` for a game without jokers. Text that starts with a card is faulted as cards."""
    try:
        return read_ranks(text)
    except Unreadable as error:
        if "piece" not in error.details:
            raise
        if any(re.match(pattern, normalise(text)) for pattern in CARD_PATTERNS):
            parse_cards(text)
        raise Unreadable(
            "Cannot read “{piece}”. Write ranks like 77 or 10JQKA, or cards like 9H 9S.", **error.details
        ) from None


def paying_the_winner(state: State, debts: Sequence[int], extras: Sequence[int] = ()) -> tuple[Standing, ...]:
    """Each loser pays their debt to the first seat out, and places go by fewest cards."""
    standings = []
    for seat, place in enumerate(places([-left for left in state.cards_left])):
        verdict, points = (Verdict.WIN, sum(debts)) if place == 1 else (Verdict.LOSS, -debts[seat])
        standings.append(Standing(verdict, points + (extras[seat] if extras else 0), place=place))
    return tuple(standings)
