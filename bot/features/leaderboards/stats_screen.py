"""One member's record."""

from collections.abc import Sequence
from itertools import accumulate
from math import sqrt
from typing import NamedTuple

from bot.base.i18n import Translator
from bot.base.markup import bold, escape, lines, signed, small
from bot.features.games.registry import game_title
from bot.pictures.colours import GOLD, MIST, PAPER
from bot.pictures.scene import Item, Label, Line, Scene
from bot.ui.parts import Picture, Screen, screen
from db.results import Luck, Totals

CHARTED_GAMES = 200


class Record(NamedTuple):
    name: str
    totals: Sequence[Totals]
    run: int
    ratings: dict[tuple[str, bool], float]
    nemesis: tuple[str, int] | None
    done: int
    owed: int
    course: Sequence[int]
    luck: Sequence[Luck]


def stats_screen(t: Translator, record: Record) -> Screen:
    heading = f"### 📊 {escape(record.name)}"
    if not record.totals:
        return screen(heading, t("No games yet. `/highlow` takes a minute, and works alone too."))
    ranked = [_game(t, record, totals) for totals in record.totals if totals.ranked]
    apart = [_game(t, record, totals) for totals in record.totals if not totals.ranked]
    best = max((totals.best_win_streak for totals in record.totals if totals.ranked), default=0)
    nemesis = record.nemesis and t(
        "⚔️ Nemesis: {name} (defeats: {count})", name=bold(record.nemesis[0]), count=record.nemesis[1]
    )
    return screen(
        heading,
        lines(*ranked),
        lines(small(t("Solo and computer games")), *apart) if apart else None,
        lines(
            t("🔥 Wins in a row: **{now}** now, **{best}** at best", now=max(record.run, 0), best=best),
            nemesis,
            t("😈 Penalties: **{done}** done, **{owed}** owed", done=record.done, owed=record.owed),
            *(_luck(t, luck) for luck in record.luck),
        ),
        *(_chart(t, record.course) if len(record.course) > 1 else ()),
    )


def _game(t: Translator, record: Record, totals: Totals) -> str:
    rating = record.ratings.get((totals.game, totals.ranked))
    figures = (
        t("{played} played, {won} won, {lost} lost", played=totals.played, won=totals.won, lost=totals.lost),
        t("points {points}", points=signed(totals.points)),
        totals.best_streak and t("best streak {count}", count=totals.best_streak),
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


def _chart(t: Translator, course: Sequence[int]) -> tuple[Picture, str]:
    balance = list(accumulate(course, initial=0))
    top, bottom = max(*balance, 1), min(*balance, -1)

    def height(value: int) -> int:
        return 30 + 180 * (top - value) // (top - bottom)

    points = tuple((84 + 490 * game // len(course), height(value)) for game, value in enumerate(balance))
    items: tuple[Item, ...] = (
        Line(((84, height(0)), (574, height(0))), MIST, 2),
        Line(points, GOLD, 5),
        *(Label(f"{value:+}", 42, height(value), 26, PAPER) for value in (top, bottom)),
    )
    caption = t(
        "Wins less losses over the last {count} games: {net}.", count=len(course), net=signed(balance[-1])
    )
    return Picture(Scene(600, 240, items), caption), small(caption)
