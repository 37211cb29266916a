"""A first hand of Pao De Kuai."""

from bot.base.i18n import N_
from bot.features.games.climbing.lessons import prepared_hands
from bot.ui.lesson import Lesson, Step
from games.climbing import PASS, State
from games.paodekuai import RULES

_HANDS = prepared_hands(
    RULES.deck,
    RULES.in_order,
    "3S 4H 4C 4D 5S 5H 7D 8C 9H TS JD KS KH KC KD 2S",
    "33466788TTTJJQQA",
    "35566778999JQQAA",
)

LESSON = Lesson(
    options={"must_beat": True},
    seats=3,
    deal=State(_HANDS, turn=0, must_beat=True),
    steps=(
        Step(
            N_("The first empty hand wins. You hold the lowest card, so you start. Play your **3**."),
            "3",
            N_("Low cards are hard to get rid of later."),
            ("7", "A"),
        ),
        Step(
            N_("If you can beat the last play, you **must**. Ranks rise 3 … K A **2**, so beat the ace."),
            "2",
            N_("One 2 is enough to beat an ace. Keep your kings together."),
            (PASS, PASS),
        ),
        Step(
            N_("Both passed, so you play anything. Three alike carry any two cards: play **4 4 4 + 5 5**."),
            "44455",
            N_("Your five lowest cards can go in one play."),
            ("34TTT", PASS),
        ),
        Step(
            N_(
                "Three 10s beat your 4s. Four alike are a **bomb**, which beats any other kind of play. Use it."
            ),
            "KKKK",
            N_("A bomb that nobody beats earns points of its own."),
            (PASS, PASS),
        ),
        Step(
            N_("Five or more in a row are a **straight**. Play yours to win."),
            "789TJ",
            N_("One play can empty your hand."),
        ),
    ),
    closing=N_(
        "Pairs are plays too, alone or in a row. When the next player has one card, a single must be your highest. "
        "In a real game, **Hint** suggests a move."
    ),
)
