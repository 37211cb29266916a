"""A call's name and odds, and the picture of the card that it is made on."""

from fractions import Fraction

from bot.base.i18n import N_, Translator
from bot.base.markup import lines, percent
from bot.pictures.colours import BLACK, GOLD, MIST, PAPER, RED, SHADE
from bot.pictures.scene import Face, Item, Label, Line, Scene, around
from bot.pictures.sprites import BACK, Size
from bot.ui.cards import card_name
from bot.ui.parts import Picture
from bot.ui.presenter import Parts
from games.cards import Card
from games.highlow import BANK, KEEP_GOING, PASS, Call, Odds

CALL_NAMES = {
    Call.HIGHER: N_("Higher"),
    Call.LOWER: N_("Lower"),
    Call.RED: N_("Red"),
    Call.BLACK: N_("Black"),
}
_OTHER_MOVE_NAMES = {KEEP_GOING: N_("Keep going"), PASS: N_("Pass"), BANK: N_("Bank the pot")}
CALL_EMOJI = {Call.HIGHER: "⬆️", Call.LOWER: "⬇️", Call.RED: "🔴", Call.BLACK: "⚫"}
Shares = dict[Call | None, Fraction]
"""The parts of a bar of chances, from its top. None is the cards that decide nothing."""

_BAR_COLOURS = {Call.HIGHER: GOLD, Call.LOWER: PAPER, Call.RED: RED, Call.BLACK: BLACK, None: SHADE}
_WIDTH, _HEIGHT, _TOP = 600, 278, 20
_BAR_X = 486


def move_name(t: Translator, move: str) -> str:
    return t(_OTHER_MOVE_NAMES.get(move) or CALL_NAMES[Call(move)])


def shares_of(odds: Odds) -> Shares:
    first, second = odds.calls
    return {call: odds.of(call) for call in (first, None, second)}


def cards_picture(
    t: Translator,
    showing: Card,
    last: tuple[Card, Card] | None = None,
    *,
    was_wrong: bool = False,
    shares: Shares | None = None,
) -> Picture:
    """The card now showing, after the last card that was called on and the card that answered it.

    If a new starting card has been turned since, those two are small. With no such pair, the deck is shown.
    """
    large, small = Size.LARGE, Size.SMALL
    left = 20 if shares else 84
    right, colour = left + 262, RED if was_wrong else GOLD
    showing_text = t("{card} is showing.", card=card_name(t, showing))
    items: list[Item]
    if last and last[1] is not showing:
        items = [Face(last[0], left, 76), Face(last[1], left + 110, 76)]
        items.append(around(left + 110, 76, small.width, small.height, colour))
        colour, alt = GOLD, f"{card_name(t, last[0])} → {card_name(t, last[1])}. {showing_text}"
    else:
        items = [Face(last[0] if last else BACK, left, _TOP, large), *_arrow(right - 70)]
        alt = f"{card_name(t, last[0])} → {showing_text}" if last else showing_text
    items += [Face(showing, right, _TOP, large), around(right, _TOP, large.width, large.height, colour)]
    return Picture(Scene(_WIDTH, _HEIGHT, (*items, *_bar(shares or {}))), alt, f"🎴 {alt}")


def _arrow(x: int) -> list[Item]:
    return [
        Line(((x, 139), (x + 44, 139)), MIST, 7),
        Line(((x + 28, 121), (x + 47, 139), (x + 28, 157)), MIST, 7),
    ]


def _bar(shares: Shares) -> list[Item]:
    """It stands upright beside the card, so that higher is its top and lower its bottom."""
    items: list[Item] = []
    above = Fraction(0)
    for call, share in shares.items():
        top, bottom = (_TOP + round(part * Size.LARGE.height) for part in (above, above + share))
        if share:
            items.append(Line(((_BAR_X, top), (_BAR_X, bottom)), _BAR_COLOURS[call], 22))
        above += share
    called = [(call, share) for call, share in shares.items() if call]
    for (call, share), y in zip(called, (_TOP + 18, _HEIGHT - _TOP - 18), strict=False):
        items.append(Label(percent(float(share)), _BAR_X + 62, y, 32, GOLD if call is Call.HIGHER else PAPER))
    return items


def share_text(odds: Odds, call: Call | None) -> str:
    """Not reduced, so that it reads as cards out of those left."""
    share = odds.of(call)
    return f"{percent(float(share))} ({share * len(odds.deck)}/{len(odds.deck)})"


def odds_text(t: Translator, odds: Odds) -> str:
    return lines(
        *(f"{CALL_EMOJI[call]} {t(CALL_NAMES[call])}: **{share_text(odds, call)}**" for call in odds.calls),
        "" if odds.showing.is_joker else t("🔁 Call again: **{chance}**", chance=share_text(odds, None)),
    )


def odds_parts(t: Translator, odds: Odds, survive: Fraction) -> Parts:
    best = t(
        "With the best call each time, it ends right **{chance}** of the time.",
        chance=percent(float(survive), 2),
    )
    return cards_picture(t, odds.showing, shares=shares_of(odds)), lines(odds_text(t, odds), best)
