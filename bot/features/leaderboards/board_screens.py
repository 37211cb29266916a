"""Leaderboards."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.base.clock import Period
from bot.base.i18n import N_, Translator
from bot.base.markup import bold, capitalised, lines, percent, signed, small
from bot.features.games.boards import BOARDS, DAILY, NIGHT, PREDICTIONS, RACES
from bot.features.games.registry import PRESENTERS, game_title
from bot.ui.names import Names, listed_names, name_of
from bot.ui.paging import Page, page_buttons, rank_mark
from bot.ui.parts import Button, Colour, Menu, Option, Screen, action, row, screen
from db.boards import Measure, Place
from games.registry import GAMES

ROWS_A_PAGE = 10
ALL = "all"
PERIOD_NAMES = {
    Period.ALL: N_("all time"),
    Period.TODAY: N_("today"),
    Period.WEEK: N_("this week"),
    Period.MONTH: N_("this month"),
    Period.SEASON: N_("this season"),
}
MEASURE_NAMES = {
    Measure.WINS: N_("wins"),
    Measure.WIN_RATE: N_("win rate"),
    Measure.POINTS: N_("points"),
    Measure.STREAK: N_("best streak"),
    Measure.PENALTIES: N_("penalties"),
    Measure.RATING: N_("rating"),
}
HEADINGS = {
    Measure.WINS: N_("🏆 Most wins"),
    Measure.WIN_RATE: N_("🏆 Best win rate"),
    Measure.POINTS: N_("🏆 Most points"),
    Measure.STREAK: N_("🏆 Longest streak"),
    Measure.PENALTIES: N_("😈 Hall of shame: most penalties"),
    Measure.RATING: N_("🏆 Highest rating"),
}


class Choice(NamedTuple):
    """Which board is shown, and for whom. The controls' ids carry all of it."""

    viewer: int
    game: str = ALL
    period: Period = Period.ALL
    by: Measure = Measure.WINS
    ranked: int = 1
    page: int = 0

    @property
    def measures(self) -> list[Measure]:
        """What this board can be ranked by. Points do not add up across games, and only some have a rating."""
        lacks = {
            Measure.POINTS: self.game == ALL,
            Measure.RATING: not (self.game in GAMES and GAMES[self.game].rated),
        }
        return [measure for measure in Measure if not lacks.get(measure)]

    @property
    def sides(self) -> tuple[int, ...]:
        """The values of `ranked` that this game can have results under, the usual one first."""
        if self.game in RACES:
            return (1,)
        return (0,) if self.game in GAMES and GAMES[self.game].private else (1, 0)


def board_screen(
    t: Translator, choice: Choice, shown: Sequence[Place], mine: Place | None, page: Page, names: Names
) -> Screen:
    """`mine` is the viewer's place, which is added below the page if it is not on it."""
    places = [*shown, mine] if mine and mine not in shown else shown
    listed = listed_names(t, names, [place.user_id for place in places], choice.viewer)
    rows = [_row(t, choice, place, name) for place, name in zip(places, listed, strict=True)]
    if len(places) > len(shown):
        rows.insert(-1, "⋯")
    games = {ALL: t("all games")} | {game: game_title(t, game) for game in BOARDS}

    def menu(field: str, prompt: str, labels: Mapping[str, str]) -> Menu:
        now = getattr(choice, field)
        options = (Option(capitalised(label), value, chosen=value == now) for value, label in labels.items())
        return Menu(action("board", *choice._replace(page=0), field), prompt, tuple(options))

    def going_to(**changes: int) -> str:
        return action("board", *choice._replace(**changes), "")  # type: ignore[arg-type]

    switch = t("Solo and computer games") if choice.ranked else t("Games between people")
    return screen(
        lines(
            f"### {t(HEADINGS[choice.by])}", small(f"{games[choice.game]} · {t(PERIOD_NAMES[choice.period])}")
        ),
        lines(*rows) or _invitation(t, choice),
        lines(
            _method(t, choice),
            ""
            if choice.ranked
            else small(t("Games played alone or with computers have this board of their own.")),
        ),
        menu("game", t("Game"), games),
        menu("period", t("Period"), {period: t(name) for period, name in PERIOD_NAMES.items()}),
        menu("by", t("Ranked by"), {measure: t(MEASURE_NAMES[measure]) for measure in choice.measures}),
        row(
            *page_buttons(page, lambda number: going_to(page=number)),
            Button(switch, going_to(ranked=1 - choice.ranked, page=0)) if len(choice.sides) > 1 else None,
        ),
        colour=Colour.WON,
    )


def _invitation(t: Translator, choice: Choice) -> str:
    name = {ALL: next(iter(PRESENTERS)), PREDICTIONS: NIGHT}.get(choice.game, choice.game)
    command = t.command(PRESENTERS[name].command if name in PRESENTERS else name)
    if choice.ranked and name not in RACES:
        return t(
            "Nobody is on this board yet. Start a game with `/{command}`, and bring a friend.",
            command=command,
        )
    return t("Nobody is on this board yet. Start a game with `/{command}`.", command=command)


def _row(t: Translator, choice: Choice, place: Place, name: str) -> str:
    match choice.by:
        case Measure.WINS:
            figure = t.plural("**{count}** win", "**{count}** wins", place.value)
        case Measure.PENALTIES:
            figure = t.plural("**{count}** penalty", "**{count}** penalties", place.value)
        case Measure.WIN_RATE:
            figure = f"**{percent(place.value / place.played)}**"
        case Measure.POINTS:
            figure = f"**{signed(place.value)}**"
        case _:
            figure = f"**{place.value}**"
    mark = rank_mark(place.rank, is_earned=place.value > 0)
    return f"{mark} {name} · {figure} · {t.plural('{count} game', '{count} games', place.played)}"


def _method(t: Translator, choice: Choice) -> str:
    if choice.by is Measure.WIN_RATE:
        return small(t("A rate from few games proves little, so it ranks lower."))
    if choice.by is Measure.STREAK:
        streaks = {game: presenter.streak for game, presenter in PRESENTERS.items()} | {
            DAILY: N_("Days solved in a row.")
        }
        return small(t(streaks.get(choice.game, N_("Wins in a row."))))
    if choice.by is Measure.RATING and choice.period is not Period.ALL:
        return small(t("Ratings carry over. These members played in this period."))
    if choice.game == NIGHT:
        return small(t("A night's rounds count under all games too, and so does its forfeit."))
    return ""


def season_screen(t: Translator, number: int, champions: Sequence[Place], names: Names) -> Screen:
    crowned = t.join(bold(name_of(t, names, place.user_id)) for place in champions[:ROWS_A_PAGE])
    if champions:
        wins = t.plural("**{count}** win", "**{count}** wins", champions[0].value)
        news = t(
            "## 👑 {names}\nChampion of season {number}, with {wins}!",
            names=crowned,
            number=number,
            wins=wins,
        )
    else:
        news = t("Season {number} ends with no champion.", number=number)
    return screen(
        news, t("Season {number} starts now. All-time records stay.", number=number + 1), colour=Colour.WON
    )
