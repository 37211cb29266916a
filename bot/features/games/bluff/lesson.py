"""A first game of Bluff, cut short by a cap of two cards."""

from bot.base.i18n import N_
from bot.ui.lesson import Lesson, Step
from games.bluff.state import CALL, Options, State
from games.cards import parse_cards

_KEY = "lesson 114"
"""It deals each player a queen after the first call."""

LESSON = Lesson(
    seats=2,
    deal=State(_KEY, (parse_cards("KH"), parse_cards("9C")), turn=0, options=Options(cap=2)),
    steps=(
        Step(
            N_(
                "Take turns to claim what **everyone's cards together** contain. Claim **a king**: you hold one."
            ),
            "K",
            N_("Start with a claim that you know is true."),
            ("AA",),
        ),
        Step(
            N_("Two aces, when one of the two cards is your king? If you doubt a claim, **Call bluff**."),
            CALL,
            N_("That claim cannot be true, so a call is sure to win."),
        ),
        Step(
            N_(
                "A call turns every card over: no aces! Whoever was wrong holds **one more card** from now on."
            ),
            replies=("Q",),
        ),
        Step(
            N_(
                "A new deal. Claims must rise, and a pair beats any one card. You both seem to hold a queen: "
                "claim **a pair of queens**."
            ),
            "QQ",
            N_("The % counts only your card. Their queen and yours would make a pair."),
            (CALL,),
        ),
    ),
    closing=N_(
        "Whoever is wrong while holding too many cards loses: two here, and up to five in a real game. You may lie "
        "too! **Rules** lists the claims in order."
    ),
)
