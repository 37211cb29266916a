"""The court and the jokers: busts, each filling a layer of its own."""

from bot.pictures.art.pen import Pen, arc, curve, symmetric
from bot.pictures.art.suits import draw_suit
from bot.pictures.colours import BLACK, BLUE, GOLD, PAPER, RED, SKIN


def courtier(rank: str, suit: str, is_red: bool) -> Pen:
    pen = Pen()
    robe, trim = (RED, BLUE) if is_red else (BLUE, RED)
    length = {"K": 84, "Q": 100, "J": 76}[rank]
    hair = symmetric([*curve((50, 34), (80, 32), (74, 60), (80, length)), (50, length)], 50)
    pen.shape(hair, {"K": PAPER, "Q": GOLD, "J": BLACK}[rank], BLACK)
    _shoulders(pen, robe)
    pen.shape(symmetric([(50, 88), (66, 90), (72, 94), (62, 140), (50, 140)], 50), GOLD, BLACK)
    pen.shape(symmetric([(50, 80), (58, 80), (59, 91), (50, 102)], 50), SKIN, BLACK)
    pen.dot(50, 121, 13, PAPER, BLACK)
    draw_suit(pen, suit, 50, 121, 8.5, RED if is_red else BLACK)
    _face(pen, lips=rank == "Q")
    if rank == "K":
        beard = [
            *curve((50, 81), (60, 83), (64, 76), (68, 66)),
            *curve((68, 66), (71, 88), (58, 98), (50, 104)),
        ]
        pen.shape(symmetric(beard, 50), PAPER, BLACK)
        pen.shape(
            symmetric(curve((50, 70), (56, 68), (64, 77)) + curve((64, 77), (55, 77), (50, 73)), 50),
            PAPER,
            BLACK,
        )
        _crown(pen, [(50, 12), (57, 29), (64, 16), (68, 30), (78, 18), (71, 47), (50, 45)], trim)
    elif rank == "Q":
        _crown(pen, [(50, 16), (59, 33), (72, 25), (68, 47), (50, 43)], trim)
    else:
        pen.shape(curve((58, 34), (60, 12), (88, 10)) + curve((88, 10), (86, 32), (58, 34)), GOLD, BLACK)
        pen.shape([*curve((28, 46), (8, 26), (70, 12), (74, 46))], trim, BLACK)
        pen.panel((27, 41, 73, 49), 3, GOLD, BLACK, 0.9)
    return pen


def joker(is_big: bool) -> Pen:
    """The big joker is in full colour, the small one in black and white."""
    pen = Pen()
    one, other, bell = (RED, BLUE, GOLD) if is_big else (BLACK, PAPER, PAPER)
    _shoulders(pen, one)
    for x, y in ((18, 106), (82, 106), (33, 120), (67, 120), (50, 126)):
        pen.shape([(50 + (x - 50) / 3 - 11, 88), (50 + (x - 50) / 3 + 11, 88), (x, y)], bell, BLACK)
        pen.dot(x, y, 3.4, other, BLACK)
    _face(pen, lips=False)
    pen.shape(arc(50, 73, 9, 7, 0, 0.5), PAPER, BLACK)
    pen.dot(50, 67, 3.2, one)
    pen.shape(curve((38, 46), (40, 24), (50, 10)) + curve((50, 10), (60, 24), (62, 46)), other, BLACK)
    for side in (-1, 1):
        horn = curve((0, 46), (8, 14), (38, 14), (42, 44)) + curve((42, 44), (32, 30), (22, 36), (19, 50))
        pen.shape(((50 + side * x, y) for x, y in horn), one, BLACK)
        pen.dot(50 + side * 42, 47, 4.4, bell, BLACK)
    pen.dot(50, 9, 4.4, bell, BLACK)
    pen.panel((29, 44, 71, 51), 3, bell, BLACK, 0.9)
    return pen


def _shoulders(pen: Pen, colour: str) -> None:
    pen.shape(
        symmetric([(50, 88), *curve((62, 89), (94, 94), (96, 112), (97, 140)), (50, 140)], 50), colour, BLACK
    )


def _face(pen: Pen, lips: bool) -> None:
    pen.shape(arc(50, 62, 19, 24), SKIN, BLACK)
    for x in (42, 58):
        pen.dot(x, 60, 2.1, BLACK)
        pen.line(arc(x, 58, 4.6, 3.6, 0.56, 0.94), BLACK, 1.1)
    pen.line([(50, 61), (48, 68), (51, 68.5)], BLACK, 0.9)
    if lips:
        pen.shape(arc(50, 75, 5, 3.6, 0, 0.5), RED)
    else:
        pen.line(arc(50, 73, 6, 4, 0.08, 0.42), BLACK, 1.1)


def _crown(pen: Pen, half: list[tuple[float, float]], jewel: str) -> None:
    pen.shape(symmetric(half, 50), GOLD, BLACK)
    for x, y in symmetric(half[:-2:2], 50):
        pen.dot(x, y, 3, jewel, BLACK)
    pen.dot(50, 37, 3.4, jewel, BLACK)
