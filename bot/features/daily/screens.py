"""The daily race's standings. They show no card."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.base.i18n import Translator
from bot.base.markup import fit, lines, relative_time, small
from bot.features.daily.race import Race
from bot.features.penalties.debt_screens import debt_line, settle_buttons
from bot.ui.names import Names, listed_names
from bot.ui.paging import rank_mark
from bot.ui.parts import Button, Colour, Screen, Style, action, row, screen
from db.attempts import Attempt
from db.debts import Debt

SHOWN = 15


class Standings(NamedTuple):
    race: Race
    places: Sequence[tuple[int, Attempt]]
    playing: int
    names: Names
    debts: Sequence[Debt]


def race_screen(
    t: Translator, standings: Standings, viewer: int, attempt: Attempt | None, earlier: str | None
) -> Screen:
    """What `/daily` shows first, so that everyone knows the stakes before they see the deal."""
    race, play = standings.race, None
    if attempt is None or not attempt.is_over:
        play = Button(t("Continue") if attempt else t("Play"), action("race", race.day), Style.GO)
    return screen(
        _heading(t, race),
        lines(
            t(
                "One solitaire deal for the whole server, one attempt each. The fewest moves wins, "
                "and a move still counts when it is undone."
            ),
            t("😈 Last place draws a penalty: by playing, you agree to that.") if race.has_penalty else "",
        ),
        _places(t, standings, viewer) or t("Nobody has finished yet. Set the pace!"),
        row(play, Button(t("Previous race"), action("raced", earlier)) if earlier else None),
        lines(
            small(t("Still playing: {count}.", count=standings.playing)) if standings.playing else "",
            small(t("The race closes {when}.", when=relative_time(race.closes_at))),
        ),
    )


def result_screen(t: Translator, standings: Standings, viewer: int = 0) -> Screen:
    owed = [f"😈 {debt_line(t, debt, standings.names)}" for debt in standings.debts]
    return screen(
        _heading(t, standings.race),
        _places(t, standings, viewer) or t("Nobody played."),
        fit(owed, 1500, lambda count: t("…and {count} more in `/penalties`.", count=count)),
        settle_buttons(t, standings.race.id) if owed else None,
        row(Button(t("Play today's race"), action("daily"), Style.MAIN, "🏁")),
        colour=Colour.WON,
    )


def _heading(t: Translator, race: Race) -> str:
    return f"### 🏁 {t('Daily race')} · {race.day}"


def _places(t: Translator, standings: Standings, viewer: int) -> str:
    places = [
        (rank, attempt)
        for position, (rank, attempt) in enumerate(standings.places)
        if position < SHOWN or attempt.user_id == viewer
    ]
    names = listed_names(t, standings.names, [attempt.user_id for _, attempt in places], viewer)
    rows = (
        f"{rank_mark(rank, is_earned=attempt.solved)} {name} · {_figures(t, attempt)}"
        for (rank, attempt), name in zip(places, names, strict=True)
    )
    return lines(*rows)


def _figures(t: Translator, attempt: Attempt) -> str:
    if not attempt.solved:
        return t("not solved · score {score}", score=attempt.score)
    minutes, seconds = divmod(round(attempt.seconds), 60)
    return t("{moves} moves · {time}", moves=attempt.moves, time=f"{minutes}:{seconds:02}")
