"""One member's record."""

from collections.abc import Mapping, Sequence
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from bot.base.i18n import Translator
from bot.base.markup import lines, signed, small
from bot.features.games.registry import game_title
from bot.features.leaderboards.charts import luck_chart, results_chart
from bot.ui.names import BRIEF, Player
from bot.ui.parts import Button, Part, Picture, Screen, action, row, screen
from db.results import ALL_GAMES, Career, Luck, Played
from db.totals import Totals

RECENT_GAMES = 200
"""The charts and the nemesis cover this many of a member's latest games."""
_MOST_GAMES = 4
_COUNTS_SHOWN = 12
_FEWEST_FOR_A_TREND = 4


class Record(NamedTuple):
    user_id: int
    name: str
    totals: Sequence[Totals]
    careers: Mapping[tuple[str, bool], Career]
    """By game, and whether it is ranked."""
    nemesis: tuple[str, int] | None
    done: int
    owed: int
    history: Sequence[Played]
    luck: Sequence[Luck]


def stats_screen(t: Translator, record: Record) -> Screen:
    """It fits a phone however much was played. The rest is under More."""
    if not record.totals:
        return screen(_heading(record), t("No games yet. `/highlow` takes a minute, and works alone too."))
    is_ranked = any(totals.ranked for totals in record.totals)
    games = [each for each in record.totals if each.game != ALL_GAMES and each.ranked == is_ranked]
    favourites = [
        f"**{game_title(t, each.game)}** · {t('won {won} of {played}', won=each.won, played=each.played)}"
        for each in sorted(games, key=lambda each: -each.played)[:_MOST_GAMES]
    ]
    best = sum(totals.streak for totals in record.totals if totals.ranked and totals.game == ALL_GAMES)
    run = record.careers.get((ALL_GAMES, True), Career()).run
    nemesis = record.nemesis and t.plural(
        "⚔️ Toughest rival: {name}, who won {count} time",
        "⚔️ Toughest rival: {name}, who won {count} times",
        record.nemesis[1],
        name=f"**{Player(record.nemesis[0]).text(BRIEF)}**",
    )
    return screen(
        _heading(record),
        _recent_results(t, record),
        lines("" if is_ranked else small(t("Solo and computer games")), *favourites),
        lines(
            t("🔥 Wins in a row: **{now}** now, **{best}** at best", now=max(run, 0), best=best),
            nemesis,
            t("😈 Penalties: **{done}** done, **{owed}** owed", done=record.done, owed=record.owed),
        ),
        row(
            Button(t("Every game"), action("stats", record.user_id, "games")),
            Button(t("Luck"), action("stats", record.user_id, "luck"), emoji="🍀") if record.luck else None,
            Button(t("Mistakes"), action("mistakes", record.user_id)),
        ),
    )


def games_screen(t: Translator, record: Record) -> Screen:
    games = [totals for totals in record.totals if totals.game != ALL_GAMES]
    ranked = [_game(t, record, totals) for totals in games if totals.ranked]
    apart = [_game(t, record, totals) for totals in games if not totals.ranked]
    return screen(
        _heading(record),
        lines(*ranked),
        lines(small(t("Solo and computer games")), *apart) if apart else None,
    )


def luck_screen(t: Translator, record: Record) -> Screen:
    return screen(
        _heading(record), *_recent_luck(t, record.history), lines(*(_luck(t, luck) for luck in record.luck))
    )


def mistakes_screen(t: Translator, name: str, by_game: Mapping[str, Sequence[int]]) -> Screen:
    """`by_game` has the count of each reviewed game, oldest first."""
    return screen(
        f"### 📊 {Player(name).text()}",
        t("Mistakes in each reviewed game, oldest first") if by_game else t("No game has been reviewed yet."),
        lines(*(_mistakes(t, game, counts) for game, counts in by_game.items())),
        small(
            t("To add a game, press **Replay** on its table, then **Review**. A review marks three at most.")
        ),
    )


def _mistakes(t: Translator, game: str, counts: Sequence[int]) -> str:
    """The trend compares the older half of the games with the newer half."""
    shown = "… " * (len(counts) > _COUNTS_SHOWN) + " ".join(map(str, counts[-_COUNTS_SHOWN:]))
    line, half = f"**{game_title(t, game)}** `{shown}`", len(counts) // 2
    if len(counts) < _FEWEST_FOR_A_TREND:
        return line
    before, now = (round(fmean(part), 1) for part in (counts[:half], counts[half:]))
    arrow = "📉" if now < before else "📈" if now > before else "➡️"
    return lines(
        line, small(f"{arrow} " + t("{before} a game at first, {now} lately", before=before, now=now))
    )


def _heading(record: Record) -> str:
    return f"### 📊 {Player(record.name).text()}"


def _game(t: Translator, record: Record, totals: Totals) -> str:
    rating = record.careers[totals.game, totals.ranked].rating
    figures = (
        t("{played} played, {won} won, {lost} lost", played=totals.played, won=totals.won, lost=totals.lost),
        t("points {points}", points=signed(totals.points)),
        totals.streak and t("best streak {count}", count=totals.streak),
        rating and t("rating {rating}", rating=round(rating)),
    )
    return f"**{game_title(t, totals.game)}** · " + " · ".join(figure for figure in figures if figure)


def _luck(t: Translator, luck: Luck) -> str:
    """Luck is named only beyond one standard deviation."""
    surprise = (luck.won - luck.expected) / sqrt(luck.variance) if luck.variance else 0
    verdict = t("lucky") if surprise > 1 else t("unlucky") if surprise < -1 else t("average")
    return t(
        "🍀 {game}: **{verdict}**. Risks that paid off: {won}. With average luck: {expected}.",
        game=game_title(t, luck.game),
        verdict=verdict,
        won=luck.won,
        expected=f"{luck.expected:.1f}",
    )


def _recent_results(t: Translator, record: Record) -> Picture | None:
    if len(history := record.history) < 2:
        return None
    caption = t(
        "Last {count} games: {won} won, {lost} lost",
        count=len(history),
        won=sum(game.net > 0 for game in history),
        lost=sum(game.net < 0 for game in history),
    )
    return Picture(results_chart(Player(record.name), caption, history), caption, small(caption))


def _recent_luck(t: Translator, history: Sequence[Played]) -> Sequence[Part]:
    if sum(game.luck is not None for game in history) < 2:
        return ()
    caption = t("The line rises with good luck. Between the two thin lines, luck is ordinary.")
    return small(caption), Picture(luck_chart(history), caption)
