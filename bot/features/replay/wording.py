"""A review in words, for Discord and for the terminal."""

from typing import Any

from bot.base.i18n import N_, Translator
from bot.base.markup import capitalised, lines, percent
from bot.features.games.climbing.reasons import reason_text
from bot.features.games.registry import PRESENTERS
from games.game import JOIN, LEAVE
from games.registry import GAMES, AnyGame
from games.review import Basis, Mistake, Review, Unit

_BASES = {
    Basis.EXACT: N_("Moves are judged by their exact odds, not by the card that came."),
    Basis.ODDS: N_("Moves are judged by the odds on the player's own cards, not by how they turned out."),
    Basis.ESTIMATE: N_(
        "Mistakes are estimates: I guess at the cards that the player could not see, and play the game out."
    ),
    Basis.SOLVER: N_(
        "I can see the face-down cards and you could not, so a losing move may have been bad luck."
    ),
    Basis.PROOF: N_("Every card is open, so each verdict is proved."),
}


def move_name(t: Translator, game: AnyGame, state: Any, seat: int, move: str) -> str:
    """A logged move in words, given the state that it was made in. Old logs hold moves as they were typed."""
    if move == JOIN:
        return t("Join")
    if move == LEAVE:
        return t("Give up") if game.private else t("Leave")
    adviser = move.partition(" ")[0]
    move = adviser if adviser in game.advisers else game.canonical(state, seat, move)
    return capitalised(PRESENTERS[game.name].move_name(t, game.view(state, seat), move))


def mistake_text(t: Translator, game_name: str, found: Review, number: int, state: object) -> str:
    """What was played, what was better, why, and by how much."""
    mistake, game = found.mistakes[number], GAMES[game_name]
    played, better = (move_name(t, game, state, found.seat, move) for move in (mistake.move, mistake.better))
    choice = t(
        "Move {number}: **{played}**. Better: **{better}**.", number=number, played=played, better=better
    )
    return lines(choice, reason_text(t, mistake.reason), _cost(t, found.basis, mistake))


def _cost(t: Translator, basis: Basis, mistake: Mistake) -> str:
    if basis in (Basis.SOLVER, Basis.PROOF):
        return t("The game could be won until then, and not after.")
    if mistake.unit is Unit.POINTS:
        return t("That gave up {points} points on average.", points=f"{mistake.cost:.1f}")
    chances = {"played": percent(mistake.worth), "better": percent(mistake.better_worth)}
    if mistake.unit is Unit.WIN:
        return t("Chance to win: about {played} instead of {better}.", **chances)
    return t("Chance of being right: {played} instead of {better}.", **chances)


def remarks(t: Translator, found: Review) -> list[str]:
    """What there is to say besides the mistakes."""
    said = []
    if not found.mistakes:
        said.append(t("✅ I found no clear mistake.") if found.judged else t("There was no choice to judge."))
    if luck := found.luck:
        said.append(
            t.plural(
                "🍀 Luck: **{won}** of {count} risk went well. Average luck would give **{expected}**.",
                "🍀 Luck: **{won}** of {count} risks went well. Average luck would give **{expected}**.",
                luck.risks,
                won=luck.won,
                expected=f"{luck.expected:.1f}",
            )
        )
    if found.excused:
        said.append(
            t(
                "Moves left unjudged, as the clock or a computer may have made them: {count}.",
                count=found.excused,
            )
        )
    return said


def basis_text(t: Translator, found: Review) -> str:
    return t(_BASES[found.basis])


def chart_basis_text(t: Translator, found: Review) -> str:
    """Which of the chances can be relied on. Only a game played alone is exact from the deal."""
    if found.basis is Basis.PROOF:
        return t("100% means that the game could still be won.")
    if found.basis is Basis.SOLVER:
        return t("100% means that the game could still be won. A gap means that I could not tell.")
    if found.exact_from is None:
        return t("The chance to win is an estimate.")
    if found.exact_from == 0:
        return t(
            "Playing alone, you win by stopping before a wrong guess. The chance is exact, given the best play."
        )
    return t(
        "The chance to win is an estimate before move {number}. From there it is exact, given the best play.",
        number=found.exact_from,
    )


def chances_text(t: Translator, found: Review) -> str:
    """The chart in words: the first chance known, those at the turning points, and the last."""
    known = {number: chance for number, chance in enumerate(found.chances) if chance is not None}
    told = sorted(known.keys() & {min(known, default=0), *found.turning_points, max(known, default=0)})
    chances = " → ".join(f"{percent(known[number])} ({number})" for number in told)
    return t("Chance to win, with the move's number in brackets: {chances}", chances=chances or "?")
