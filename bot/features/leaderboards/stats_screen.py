"""One member's record."""

from collections.abc import Mapping, Sequence
from math import sqrt
from typing import NamedTuple

from bot.base.i18n import Translator
from bot.base.markup import bold, escape, lines, signed, small
from bot.features.games.registry import game_title
from bot.features.leaderboards.charts import luck_chart, results_chart
from bot.ui.parts import Part, Picture, Screen, screen
from db.results import ALL_GAMES, Career, Luck, Played
from db.totals import Totals

RECENT_GAMES = 200
"""The charts and the nemesis cover this many of a member's latest games."""


class Record(NamedTuple):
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
    heading = f"### 📊 {escape(record.name)}"
    if not record.totals:
        return screen(heading, t("No games yet. `/highlow` takes a minute, and works alone too."))
    games = [totals for totals in record.totals if totals.game != ALL_GAMES]
    ranked = [_game(t, record, totals) for totals in games if totals.ranked]
    apart = [_game(t, record, totals) for totals in games if not totals.ranked]
    best = sum(totals.streak for totals in record.totals if totals.ranked and totals.game == ALL_GAMES)
    run = record.careers.get((ALL_GAMES, True), Career()).run
    nemesis = record.nemesis and t(
        "⚔️ Nemesis: {name} (defeats: {count})", name=bold(record.nemesis[0]), count=record.nemesis[1]
    )
    return screen(
        heading,
        *_recent_results(t, record.history),
        *_recent_luck(t, record.history),
        lines(*ranked),
        lines(small(t("Solo and computer games")), *apart) if apart else None,
        lines(
            t("🔥 Wins in a row: **{now}** now, **{best}** at best", now=max(run, 0), best=best),
            nemesis,
            t("😈 Penalties: **{done}** done, **{owed}** owed", done=record.done, owed=record.owed),
            *(_luck(t, luck) for luck in record.luck),
        ),
    )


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
    verdict = t("lucky") if surprise > 1 else t("unlucky") if surprise < -1 else t("about par")
    return t(
        "🍀 {game} luck: **{verdict}** ({won} came off, {expected} expected)",
        game=game_title(t, luck.game),
        verdict=verdict,
        won=luck.won,
        expected=f"{luck.expected:.1f}",
    )


def _recent_results(t: Translator, history: Sequence[Played]) -> Sequence[Part]:
    if len(history) < 2:
        return ()
    net = signed(sum(game.net for game in history))
    caption = t("Last {count} games: {net} (wins − losses)", count=len(history), net=net)
    return small(caption), Picture(results_chart(history), caption)


def _recent_luck(t: Translator, history: Sequence[Played]) -> Sequence[Part]:
    lucks = [game.luck for game in history if game.luck is not None]
    if len(lucks) < 2:
        return ()
    caption = t(
        "Luck against the odds: {net}. Anything between the two thin lines is ordinary.",
        net=f"{round(sum(lucks), 1) + 0:+.1f}".replace("-", "−"),
    )
    return small(caption), Picture(luck_chart(history), caption)
