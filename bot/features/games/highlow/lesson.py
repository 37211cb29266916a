"""First games of high-low: one in turns, and one with everyone at once, as a night plays it."""

from dataclasses import replace

from bot.base.i18n import N_
from bot.ui.lesson import Lesson, Step
from games.cards import FULL_DECK, parse_cards
from games.highlow import BANK, GAME, KEEP_GOING, PASS, Call, Mode, Options
from games.highlow.state import State


def _stacked(options: Options, seats: int, cards: str) -> State:
    """The learner goes first, and these cards come in this order."""
    top = parse_cards(cards)
    deck = (*top[1:], *(card for card in FULL_DECK if card not in top))
    state = replace(GAME.start(options, seats, "lesson"), showing=top[0], deck=deck)
    return replace(state, order=tuple(range(seats)), actor=0, turn=None if state.run else 0)


_FIRST_GUESS = Step(
    N_("Will the next card be **higher** or **lower** than this 4? The 2 is lowest, and the ace highest."),
    Call.HIGHER,
    N_("Far more cards are higher than a 4."),
)

IN_TURNS = Lesson(
    options={"mode": Mode.ROUND},
    seats=2,
    deal=_stacked(Options(Mode.ROUND), 2, "4H QH RJ 9S TC AS"),
    steps=(
        _FIRST_GUESS,
        Step(
            N_(
                "Right guesses make a **streak**, and the longest wins. One is easy to beat, so **Keep going**."
            ),
            KEEP_GOING,
            N_("A queen is a good card to guess on."),
        ),
        Step(
            N_("Each button shows its chance of being right. Choose the **likelier** one."),
            Call.LOWER,
            N_("Only a few cards are higher than a queen."),
        ),
        Step(
            N_(
                "A 7, an 8 or a joker does not count: guess again. On a joker, guess the colour. Try **Black**."
            ),
            Call.BLACK,
            N_("Two red cards have gone, so black is a little likelier."),
        ),
        Step(
            N_("One wrong guess loses the game, and a 9 is hard to guess on. **Pass** to keep your streak."),
            PASS,
            N_("A guess on a 9 is little better than a coin toss."),
            (Call.LOWER,),
        ),
    ),
    closing=N_(
        "The computer had its turn, and guessed wrong. If nobody does, the shortest streak loses. At a game night "
        "everyone guesses at once: **Another lesson** shows how."
    ),
)

TOGETHER = Lesson(
    options={"mode": Mode.TOGETHER},
    seats=3,
    deal=_stacked(Options(Mode.TOGETHER, breaks_ties=False), 3, "4H 9S 3D KD 3C JS QD AC"),
    steps=(
        _FIRST_GUESS._replace(replies=(Call.HIGHER, Call.LOWER)),
        Step(
            N_(
                "Everyone guesses at once. A right guess grows your **pot**, which scores only if you **Bank** it."
            ),
            BANK,
            N_("A guess on a 9 is little better than a coin toss."),
            (Call.HIGHER,),
        ),
        Step(
            N_(
                "Once all have banked or gone wrong, a new **run** starts. Long shots pay more, but guess **Lower**."
            ),
            Call.LOWER,
            N_("Hardly any card is higher than a king."),
            (Call.LOWER, Call.LOWER),
        ),
        Step(
            N_("Those who bank on the same card **split** the pot. The others may bank now, so guess again."),
            Call.HIGHER,
            N_("Almost every card is higher than a 3."),
            (BANK, BANK),
        ),
        Step(
            N_("They got half each. You are the last one in, so **Bank** the whole pot."),
            BANK,
            N_("A wrong guess would lose the whole pot."),
        ),
        Step(
            N_(
                "This is the last run. A wrong guess loses only your pot, never what you banked. Guess **Lower**."
            ),
            Call.LOWER,
            N_("Only a few cards are higher than a queen."),
            (Call.LOWER, Call.LOWER),
        ),
    ),
    closing=N_(
        "Unlucky, but you had banked the most. A run lasts five cards at most. After a 7, an 8 or a joker, everyone "
        "guesses again."
    ),
)
