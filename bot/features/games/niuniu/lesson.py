"""A first hand of Niu-Niu. It has a banker, since a showdown is only the last step of that."""

from dataclasses import replace

from bot.base.i18n import N_
from bot.ui.lesson import Lesson, Step
from games.cards import parse_cards
from games.niuniu import GAME, REVEAL, Mode, Options, Rules

_HANDS = ("KS 7H 3C 9D 9S", "QD JC TH 2S 3D", "AH AC 2C 4S QH")

LESSON = Lesson(
    options={"mode": Mode.BANKER, "rules": Rules.CLASSIC},
    seats=3,
    deal=replace(GAME.start(Options(Mode.BANKER), 3, "lesson"), hands=tuple(map(parse_cards, _HANDS))),
    steps=(
        Step(
            N_(
                "Three cards that add up to 10, 20 or 30 make a **bull**. A counts 1, and J, Q and K count 10. "
                "You have one: K + 7 + 3."
            )
        ),
        Step(
            N_(
                "With a bull, add your other two cards: the **last digit** is your score. A 0 is best, and is called "
                "**Niu-Niu**. No bull is worst."
            )
        ),
        Step(
            N_("The **banker** can win or lose against everyone at once. Play safe for now: **No bid**."),
            "bid 0",
            N_("A bid may make you the banker, with the most to lose."),
            ("bid 2", "bid 0"),
        ),
        Step(
            N_(
                "Your **bet** multiplies what you win or lose against the banker. You are sure of a bull: **Bet 3**."
            ),
            "bet 3",
            N_("Your fifth card may still score low, so this hand suits a middling bet."),
            ("bet 1",),
        ),
        Step(
            N_("Your 9 and your fifth card will make your score. I do the sums: press **Reveal**."),
            REVEAL,
            N_("Reveal turns your fifth card."),
            (REVEAL, REVEAL),
        ),
    ),
    closing=N_(
        "9 + 9 = 18 scores 8, which beats the banker's 5. A **showdown** has no bids or bets: everyone reveals, and "
        "the best hand wins."
    ),
)
