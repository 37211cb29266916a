"""A first hand of Big Two."""

from bot.base.i18n import N_
from bot.features.games.climbing.lessons import prepared_hands
from bot.ui.lesson import Lesson, Step
from games.bigtwo import HAND_SIZE, RULES
from games.cards import Card
from games.climbing import PASS, State

_HANDS = prepared_hands(
    RULES.deck,
    RULES.in_order,
    "3D 4C 5H 6S 7D 8C 9D 9C 9S JH JS KS 2S",
    "6C AC",
    "TH 4D 6D 8D TD QD",
    "KH",
    size=HAND_SIZE,
)

LESSON = Lesson(
    seats=4,
    deal=State(_HANDS, turn=0, must_include=Card.THREE_OF_DIAMONDS),
    steps=(
        Step(
            N_("The first empty hand wins. You hold the lowest card, so you start. Play your **3**."),
            "3D",
            N_("Start with one card. The longer plays come later."),
            ("6C", "TH", "KH"),
        ),
        Step(
            N_(
                "Play as many cards but higher, or pass. Suits rise ♦︎ ♣︎ ♥︎ ♠︎, so **your king** beats this one."
            ),
            "KS",
            N_("Your king is enough, and saves your best card."),
            ("AC", PASS, PASS),
        ),
        Step(
            N_("Ranks rise 3 … K A **2**. Beat the ace with the highest card in the game."),
            "2S",
            N_("Nobody can beat it, so it wins you the next start."),
            (PASS, PASS, PASS),
        ),
        Step(
            N_("All passed, so you play anything. Five in a row are a **straight**: play 4 to 8."),
            "4C 5H 6S 7D 8C",
            N_("Keep your 9s and jacks together for your last play."),
            (PASS, "4D 6D 8D TD QD", PASS),
        ),
        Step(
            N_(
                "Five of a suit beat a straight. A **full house**, three alike and a pair, beats both. Play yours."
            ),
            "9D 9C 9S JH JS",
            N_("One play can empty your hand."),
        ),
    ),
    closing=N_(
        "A pair and three alike are plays too. Four alike with any card beat a full house. In a real game, **Hint** "
        "suggests a move."
    ),
)
