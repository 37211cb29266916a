"""Offering a game's lesson to those who have never played it in this server. Nobody waits for them."""

from collections.abc import Mapping

from bot.base.i18n import Translator
from bot.engine.table import AnyTable, Seat
from bot.engine.transaction import Transaction
from bot.features.games.registry import PRESENTERS
from bot.features.tables.notes import IS_NEWCOMER
from bot.ui.lesson import learn_button
from bot.ui.parts import Beside, Style
from db import results

_TAUGHT = [name for name, presenter in PRESENTERS.items() if presenter.lessons]


def games_new_to(tx: Transaction, user_id: int) -> list[str]:
    return [game for game in _TAUGHT if not results.has_played(tx.connection, tx.guild_id, user_id, game)]


def note_newcomer(tx: Transaction, table: AnyTable, seat: Seat) -> None:
    """An event's tables have no lobby to make the offer in."""
    if table.game_name in _TAUGHT and table.event_id is None:
        IS_NEWCOMER.put(
            seat, not results.has_played(tx.connection, tx.guild_id, seat.user_id or 0, table.game_name)
        )


def lesson_offer(t: Translator, game: str, options: Mapping[str, object]) -> Beside:
    """The lesson that teaches these options, or failing that the game's first."""
    lessons = enumerate(PRESENTERS[game].lessons)
    suited = (
        number
        for number, lesson in lessons
        if all(options.get(name, value) == value for name, value in lesson.options.items())
    )
    question = t("New to {game}? Try a practice hand.", game=t(PRESENTERS[game].title))
    return Beside(question, learn_button(t, game, next(suited, 0), Style.MAIN))
