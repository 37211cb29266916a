"""Positions and games for the tests to start from."""

import random

from games.cards import STANDARD_DECK, parse_cards
from games.game import Level
from games.klondike import GAME, Column, Move, Options, Position, State, deal, legal_moves, play
from games.klondike.position import KING, RANK, SUIT
from games.klondike.rules import next_on, replay

TRAP_RUNS = ("KS QH JS TH 9S 8H 7S", "KH QS JH TS 9H 8S 7H", "KC QD JC TD 9C 8D 7C", "KD QC JD TC 9D 8C 7D")
TRAP_STOCK = "AC 4C 2C AD 4D 2D AH 4H 2H AS 4S 2S 5C 6C 3C 5D 6D 3D 5H 6H 3H 5S 6S 3S"
"""With `TRAP_RUNS`: no card is face down, yet draw 3 is lost."""


def layout(*columns, home="", stock="", waste="", draw=1):
    """Columns are written "face down | face up", and `home` names the foundations' top cards.

    Cards that are not named are simply missing, which the rules do not mind.
    """
    piles = [Column(*map(parse_cards, text.rpartition("|")[::2])) for text in columns]
    heights = [0] * 4
    for card in parse_cards(home):
        heights[SUIT[card]] = RANK[card]
    gaps = [Column()] * (7 - len(piles))
    return Position((*piles, *gaps), tuple(heights), parse_cards(stock), parse_cards(waste), draw)


def after(position, line):
    return replay(position, map(Move.parse, line.split()))


def game_at(position, **changes):
    return State(Options(position.draw, 1), position, **changes)


def new_game(number=1, draw=1, **options):
    return GAME.start(Options(draw, number, **options), 1, "unused")


def send(state, *moves):
    for move in moves:
        state = GAME.play(state, 0, move)
    return state


def ask(state, adviser):
    return send(state, GAME.advisers[adviser](state, 0, Level.NORMAL))


def seen(state):
    return GAME.view(state, 0)


def wandered(number, draw, moves):
    """A deal after so many random moves."""
    position, chance = deal(Options(draw, number)), random.Random(number)
    for _ in range(moves):
        if choices := legal_moves(position):
            position = play(position, chance.choice(choices))
    return position


def endgame(seed, draw, lowest=7):
    """A whole deck with the low cards home and the rest piled up awkwardly."""
    chance = random.Random(seed)
    heights = tuple(min(KING, lowest + chance.randrange(4)) for _ in range(4))
    cards = [card for card in STANDARD_DECK if RANK[card] > heights[SUIT[card]]]
    chance.shuffle(cards)
    undrawn = tuple(cards.pop() for _ in range(chance.randrange(len(cards) * 2 // 3)))
    columns, used = [Column()] * 7, chance.choice((2, 3, 7))
    for card in cards:
        column = columns[place := chance.randrange(used)]
        if column.up and card in next_on(column):
            columns[place] = Column(column.down, (*column.up, card))
        else:
            columns[place] = Column(column.down + column.up, (card,))
    drawn = chance.randint(0, len(undrawn))
    return Position(tuple(columns), heights, undrawn[drawn:], undrawn[:drawn], draw)


def all_cards(position):
    home = [card for card in STANDARD_DECK if RANK[card] <= position.foundations[SUIT[card]]]
    in_columns = [card for column in position.columns for card in column.down + column.up]
    return [*home, *in_columns, *position.stock, *position.waste]
