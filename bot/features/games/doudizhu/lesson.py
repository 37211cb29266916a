"""A first hand of Dou Dizhu, as the landlord."""

from bot.base.i18n import N_
from bot.features.games.climbing.lessons import prepared_hands
from bot.ui.lesson import Lesson, Step
from games.cards import FULL_DECK
from games.doudizhu import PASS, Rules, State
from games.doudizhu.ranks import in_order

*_HANDS, _KITTY = prepared_hands(
    FULL_DECK, in_order, "3335678TJKKKAA224", "445566789TTJQQQ2B", "56778899TJJQKAA2R", "349"
)

LESSON = Lesson(
    options={"rules": Rules.CLASSIC},
    seats=3,
    deal=State("lesson", 1, tuple(_HANDS), _KITTY, turn=0),
    steps=(
        Step(
            N_("The top bidder is the **landlord**, alone against two. Your cards are strong: **Bid 3**."),
            "bid 3",
            N_("Only a bid of 3 makes you the landlord for sure."),
        ),
        Step(
            N_(
                "You took three more cards, and you start. The first empty hand wins. Play your **pair of 4s**."
            ),
            "44",
            N_("Low cards are hard to get rid of later."),
            (PASS, "AA"),
        ),
        Step(
            N_("Only a higher pair beats a pair. Ranks rise 3 … K A **2**, then the jokers. Beat the aces."),
            "22",
            N_("Your 2s are the highest pair, and win you the next start."),
            (PASS, PASS),
        ),
        Step(
            N_("Both passed, so you play anything. Five or more in a row are a **straight**: play 5 to J."),
            "56789TJ",
            N_("The whole straight rids you of seven cards at once."),
            (PASS, "789TJQK"),
        ),
        Step(
            N_("A higher straight, just as long, beat yours. You never have to answer, so **pass**."),
            PASS,
            N_("Keep your four 3s for one more turn."),
            (PASS, "56789"),
        ),
        Step(
            N_(
                "A rival is nearly out! Four alike are a **bomb**, which beats any other kind of play. Use it."
            ),
            "3333",
            N_("If you pass now, they may play their last cards."),
            (PASS, PASS),
        ),
        Step(
            N_("Three alike may carry one card or a pair. Play **all five** cards to win."),
            "KKKAA",
            N_("One play can empty your hand."),
        ),
    ),
    closing=N_(
        "The other two, the **peasants**, win together if either goes out first. Both jokers together beat even a "
        "bomb. In a real game, **Hint** suggests a move."
    ),
)
