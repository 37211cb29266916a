"""Whole cards. A large one is laid out like a real card; a small one has a big index and a single pip."""

from itertools import product
from math import cos, pi, sin

from bot.pictures.art.figures import courtier, joker
from bot.pictures.art.pen import HEIGHT, WIDTH, Box, Pen
from bot.pictures.art.suits import PIPS, draw_pips, draw_suit
from bot.pictures.colours import BLACK, BLUE, CREAM, EDGE, GOLD, MIST, PAPER, RED, SHADE
from games.cards import Card

OUTLINE: Box = (0, 0, WIDTH - 0.1, HEIGHT - 0.1)
CORNER = 8


def large_face(card: Card) -> Pen:
    pen, index, ink = _blank(), Pen(), _ink(card)
    if card.is_joker:
        _joker_index(index, card, 10, 12)
    else:
        index.letters(_rank(card), 12.5, 15, 23, ink, 17)
        draw_suit(index, card.suit, 12.5, 34, 7, ink)
    index.mirror()
    pen.add(index)
    if card.rank in PIPS:
        draw_pips(pen, card.rank, card.suit, (33.5, 27, 66.5, 113), 9.6, ink)
    else:
        _portrait(pen, card, (23, 27, 77, 113))
    return pen


def small_face(card: Card) -> Pen:
    """Rank and suit both show in the top strip and in the left strip, whichever way cards overlap."""
    pen, ink = _blank(), _ink(card)
    if card.is_joker:
        _joker_index(pen, card, 17, 23)
    else:
        pen.letters(_rank(card), 19, 20, 38, ink, 28)
        draw_suit(pen, card.suit, 19, 53, 12.5, ink)
        draw_suit(pen, card.suit, 79, 20, 13, ink)
    if card.rank in PIPS or card.rank == "A":
        draw_suit(pen, card.suit, 73, 111, 19, ink)  # far enough right that a fan hides all of it
    else:
        _portrait(pen, card, (38, 44, 93, 132))
    return pen


def back() -> Pen:
    pen = _blank()
    pen.panel((5, 5, 95, 135), 4, BLUE, BLUE, 1)
    pen.panel((9, 9, 91, 131), 2, None, GOLD, 1.2)
    for x, y in product((20, 80), (22, 118)):
        draw_suit(pen, "D", x, y, 5, GOLD)
    pen.dot(50, 70, 23, GOLD)
    pen.dot(50, 70, 21.5, BLUE)
    pen.dot(49, 70, 14, PAPER)
    pen.dot(56, 66, 12, BLUE)
    draw_suit(pen, "S", 57, 66, 6, GOLD)
    return pen


def slot(suit: str = "") -> Pen:
    """An empty place on the felt."""
    pen = Pen()
    pen.panel(OUTLINE, CORNER, SHADE, MIST, 1.5)
    if suit:
        draw_suit(pen, suit, 50, 70, 22, MIST)
    return pen


def _blank() -> Pen:
    pen = Pen()
    pen.panel(OUTLINE, CORNER, PAPER, EDGE, 1.2)
    return pen


def _ink(card: Card) -> str:
    return RED if card.is_red else BLACK


def _rank(card: Card) -> str:
    return "10" if card.rank == "T" else card.rank


def _portrait(pen: Pen, card: Card, box: Box) -> None:
    left, top, right, bottom = box
    if card.rank == "A":
        draw_suit(pen, card.suit, (left + right) / 2, (top + bottom) / 2, 24, _ink(card))
        return
    pen.panel(box, 3, CREAM, CREAM, 1)
    figure = joker(card.is_red) if card.is_joker else courtier(card.rank, card.suit, card.is_red)
    pen.add(figure, (left, bottom - (right - left) * HEIGHT / WIDTH, right, bottom))
    pen.panel(box, 3, None, _ink(card), 1)


def _joker_index(pen: Pen, card: Card, x: float, step: float) -> None:
    """The jokers differ in shape as well as colour: the big one has a star, the small one a moon."""
    if card.is_red:
        _star(pen, x + 1, step * 0.85, step * 0.62, RED)
    else:
        pen.dot(x + 1, step * 0.85, step * 0.52, BLACK)
        pen.dot(x + 1 + step * 0.3, step * 0.72, step * 0.42, PAPER)
    for place, letter in enumerate("JOKER"):
        pen.letters(letter, x + 1, step * (2 + place * 0.85), step * 0.95, _ink(card), step)


def _star(pen: Pen, x: float, y: float, size: float, colour: str) -> None:
    radii = [size, size * 0.45] * 5
    pen.shape(((x + r * sin(pi * n / 5), y - r * cos(pi * n / 5)) for n, r in enumerate(radii)), colour)
