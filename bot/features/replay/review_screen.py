"""One seat's review: the chart, and the moments worth a second look."""

from collections.abc import Mapping

from bot.base.i18n import Translator
from bot.base.markup import lines, small
from bot.engine.table import AnyTable
from bot.features.replay.chart import chance_chart
from bot.features.replay.replay_screen import Bookmark, Way
from bot.features.replay.second_try import has_second_tries
from bot.features.replay.wording import basis_text, chances_text, chart_basis_text, mistake_text, remarks
from bot.features.tables.context import screen_context, seat_names
from bot.features.tables.frame import heading
from bot.ui.parts import Button, Menu, Option, Part, Picture, Screen, Style, action, row, screen
from games.review import Review


def review_screen(t: Translator, table: AnyTable, found: Review, made_in: Mapping[int, object]) -> Screen:
    """A moment's button opens the replay just before its move, where the choice can still be seen."""
    start, chances = Bookmark(table.id, found.seat, 0, found.turning_points), chances_text(t, found)
    name = screen_context(table, None, t).brief(found.seat)
    seats = tuple(
        Option(f"{seat + 1} · {each}", str(seat))
        for seat, each in enumerate(seat_names(t, table))
        if seat != found.seat
    )
    return screen(
        lines(heading(t, table), small(t("{name}'s chance to win", name=name))),
        Picture(chance_chart(found), chances, chances),
        row(
            *(
                Button(t("Move {number}", number=number), start._replace(number=number).action(Way.BACK))
                for number in found.mistakes
            ),
            Button(t("Replay"), start.action(Way.START), Style.MAIN),
        ),
        *(part for moment in made_in.items() for part in _mistake(t, table, found, *moment)),
        lines(*remarks(t, found), small(chart_basis_text(t, found)), small(basis_text(t, found))),
        Menu(action("review seat", table.id), t("Review another player"), seats) if seats else None,
    )


def _mistake(
    t: Translator, table: AnyTable, found: Review, number: int, state: object
) -> tuple[str, Part | None]:
    again = Button(t("Try again from here"), action("second try", table.id, number), emoji="🔁")
    text = f"🔻 {mistake_text(t, table.game_name, found, number, state)}"
    return text, row(again) if has_second_tries(table.game) else None
