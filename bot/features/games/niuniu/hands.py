"""One Niu-Niu hand in words and in a picture, with its odds. Tables, `/odds` and `/judge` share these."""

from collections.abc import Mapping
from fractions import Fraction

from msgspec.structs import replace

from bot.base.i18n import N_, Translator
from bot.base.markup import lines, percent, small
from bot.pictures.colours import GOLD, MIST, PAPER
from bot.pictures.scene import MARGIN, Face, Item, Label, Line, Scene
from bot.pictures.sprites import BACK, Size
from bot.ui.cards import card_names
from bot.ui.parts import Picture
from bot.ui.presenter import Parts
from games import niuniu
from games.cards import Card
from games.niuniu import Chances, Grade, Hand, Rules
from games.niuniu.rule_sets import RULE_SETS

RULES_NAMES = {
    Rules.CLASSIC: N_("classic"),
    Rules.SPECIAL: N_("special"),
    Rules.EXTENDED: N_("extended"),
    Rules.GNAU: N_("gnau"),
}
RULES_CHOICE = N_("Special and extended add rare top hands; gnau is Malaysia's game")

_GRADE_NAMES = {
    Grade.NO_BULL: N_("no bull"),
    Grade.BULL_1: N_("bull 1"),
    Grade.BULL_2: N_("bull 2"),
    Grade.BULL_3: N_("bull 3"),
    Grade.BULL_4: N_("bull 4"),
    Grade.BULL_5: N_("bull 5"),
    Grade.BULL_6: N_("bull 6"),
    Grade.BULL_7: N_("bull 7"),
    Grade.BULL_8: N_("bull 8"),
    Grade.BULL_9: N_("bull 9"),
    Grade.NIU_NIU: N_("Niu-Niu|the hand"),
    Grade.FIVE_FACES: N_("five faces"),
    Grade.BOMB: N_("bomb"),
    Grade.FIVE_SMALL: N_("five small"),
    Grade.STRAIGHT: N_("straight|a Niu-Niu hand"),
    Grade.FLUSH: N_("flush|a Niu-Niu hand"),
    Grade.FULL_HOUSE: N_("full house|a Niu-Niu hand"),
    Grade.STRAIGHT_FLUSH: N_("straight flush|a Niu-Niu hand"),
    Grade.PAIR: N_("pair|a Niu-Niu hand"),
    Grade.NGAU_TONKU: N_("Ngau Tonku"),
}
_WIDTH = 640
_EDGE = 12
_CARD_STEP = 80
_BAR_ROOM = 80
_CHART_HEIGHT = _BAR_ROOM + 90
_WIDEST_BAR_STEP = 110

Shares = Mapping[Grade, Fraction]
"""The chance of each grade that a fifth card can bring, best first."""


def grade_name(t: Translator, grade: Grade) -> str:
    return t(_GRADE_NAMES[grade])


def graded(t: Translator, grade: Grade, rules: Rules) -> str:
    multiplier = RULE_SETS[rules].multipliers[grade]
    return f"**{grade_name(t, grade)}**" + (f"\N{NO-BREAK SPACE}×{multiplier}" if multiplier > 1 else "")


def spelled(t: Translator, hand: Hand) -> str:
    return " + ".join(card_names(t, group) for group in (hand.bull, hand.rest) if group)


def whole_hand(t: Translator, hand: Hand) -> Picture:
    """Five cards, with the bull set apart."""
    return Picture(_scene((hand.bull, hand.rest)), spelled(t, hand), spelled(t, hand))


def four_cards(t: Translator, cards: tuple[Card, ...], rules: Rules, shares: Shares | None) -> Picture:
    """Four cards and the back of the fifth, over a bar for each grade that it may bring.

    The bars change as other hands are turned over, and the cards do not, so they are images of their own.
    """
    names = card_names(t, cards)
    hand = Picture(_scene((cards, (None,))), names, names)
    if not shares:
        return hand
    table = share_table(t, shares)
    return Picture(_bars(shares, rules), table.replace("**", ""), lines(names, table), strip=hand)


def _scene(groups: tuple[tuple[Card | None, ...], ...]) -> Scene:
    """One group of cards is spread across the picture. Of two, each lies at its own side."""
    left, *right = filter(None, groups)
    last_place = _WIDTH - MARGIN - Size.LARGE.width
    step = _CARD_STEP if right else (last_place - MARGIN) // (len(left) - 1)
    places = [(card, MARGIN + place * step) for place, card in enumerate(left)]
    for group in right:
        places += [(card, last_place + place * step) for place, card in enumerate(group, 1 - len(group))]
    faces = tuple(Face(card or BACK, x, _EDGE, Size.LARGE) for card, x in places)
    return Scene(_WIDTH, Size.LARGE.height + 2 * _EDGE, faces)


def _bars(shares: Shares, rules: Rules) -> Scene:
    """Worst first. A bar is too narrow for a name, so it is marked with its score, or else its multiplier."""
    step = min((_WIDTH - MARGIN) // len(shares), _WIDEST_BAR_STEP)
    floor, tallest = _BAR_ROOM + 40, max(shares.values())
    items: list[Item] = []
    for place, (grade, share) in enumerate(reversed([*shares.items()])):
        x = (_WIDTH - step * (len(shares) - 1)) // 2 + place * step
        top, multiplier = (
            floor - max(round(_BAR_ROOM * share / tallest), 4),
            RULE_SETS[rules].multipliers[grade],
        )
        colour = GOLD if multiplier > 1 else MIST
        items += [
            Label(percent(float(share)), x, top - 18, 24 if step < 70 else 28, colour),
            Line(((x, floor), (x, top)), colour, step * 2 // 3),
            Label(str(int(grade)) if grade <= Grade.NIU_NIU else f"×{multiplier}", x, floor + 26, 32, PAPER),
        ]
    return Scene(_WIDTH, _CHART_HEIGHT, tuple(items))


def bars_legend(t: Translator, shares: Shares, rules: Rules) -> str:
    named = [graded(t, grade, rules).replace("**", "") for grade in shares if grade > Grade.NIU_NIU]
    return small(" · ".join([t("Bars: your chance of each score"), *reversed(named)]))


def share_table(t: Translator, shares: Shares) -> str:
    ends = [f"{grade_name(t, grade)} **{percent(float(chance), 1)}**" for grade, chance in shares.items()]
    return lines(
        t("The fifth card brings:"), *(" · ".join(ends[at : at + 2]) for at in range(0, len(ends), 2))
    )


def against_one(t: Translator, chances: Chances) -> str:
    return t(
        "🎯 Beats one opponent **{chance}** of the time (exact).",
        chance=percent(float(chances.against_one), 1),
    )


def against_all(t: Translator, chances: Chances, opponents: int) -> str:
    if opponents == 1:
        return against_one(t, chances)
    several = t(
        "Against {count}, it comes first **{best}** of the time and last **{worst}** (estimate, ±{error} points).",
        count=opponents,
        best=percent(chances.best, 1),
        worst=percent(chances.worst, 1),
        error=f"{chances.error * 100:.1f}",
    )
    return lines(against_one(t, chances), several)


def odds_parts(
    t: Translator, cards: tuple[Card, ...], rules: Rules, opponents: int, chances: Chances
) -> Parts:
    """Four or five cards, with all their odds."""
    if len(cards) == 5:
        hand = niuniu.rate(cards, rules)
        return whole_hand(t, hand), lines(graded(t, hand.grade, rules), against_all(t, chances, opponents))
    shares = niuniu.fifth_card(cards, rules)
    picture = replace(four_cards(t, cards, rules, shares), text=card_names(t, cards))
    return picture, lines(share_table(t, shares), against_all(t, chances, opponents))
