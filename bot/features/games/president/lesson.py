"""A first hand of President."""

from bot.base.i18n import N_
from bot.features.games.climbing.lessons import prepared_hands
from bot.ui.lesson import Lesson, Step
from games.climbing import PASS, State
from games.president import RULES

_HANDS = prepared_hands(
    RULES.deck, RULES.in_order, "3C 3H 4S 4D JS JD KS KH KC KD 2S 2H 2C", "55", "99", "666AA", size=13
)

LESSON = Lesson(
    seats=4,
    deal=State(_HANDS, turn=0),
    steps=(
        Step(
            N_("The first empty hand wins. ♣︎3 starts, with one to four cards of a rank. Play **both 3s**."),
            "33",
            N_("Low cards are hard to get rid of later."),
            ("55", "99", PASS),
        ),
        Step(
            N_("Answer with as many cards, of a higher rank. Beat the 9s with your **jacks**."),
            "JJ",
            N_("The jacks are enough, and save your higher cards."),
            (PASS, PASS, "AA"),
        ),
        Step(
            N_("You never have to answer, and can still play later. Keep your best cards, and **pass**."),
            PASS,
            N_("It would break up your three 2s."),
            (PASS, PASS, "666"),
        ),
        Step(
            N_("Ranks rise 3 … K A **2**. Beat the three 6s with your highest cards."),
            "222",
            N_("Nobody can beat it, so it wins you the next start."),
            (PASS, PASS, PASS),
        ),
        Step(
            N_("All passed, so you play anything. Only four cards can beat four: play your **kings**."),
            "KKKK",
            N_("Nobody can beat it, so it wins you the next start."),
            (PASS, PASS, PASS),
        ),
        Step(N_("Play your **last two** cards to come first."), "44", N_("One play can empty your hand.")),
    ),
    closing=N_(
        "The others played on, because every place scores. In a rematch, the loser gives their two best cards to the "
        "winner, who gives any two back."
    ),
)
