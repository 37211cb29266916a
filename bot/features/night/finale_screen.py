"""A night that has ended."""

from collections.abc import Sequence

from bot.base.clock import local_day
from bot.base.i18n import Translator
from bot.base.markup import lines, percent, signed
from bot.engine.table import Closing
from bot.features.night import pictures, wording
from bot.features.night.night import Night, Stage
from bot.features.night.programme import gives_title
from bot.features.night.standings import Award, Honour, awards, course, places, tied_at
from bot.features.tables.results import penalty_line, settle_row
from bot.features.tables.screens import link_to
from bot.ui.names import Player
from bot.ui.parts import Button, Colour, Link, Picture, Screen, Style, action, row, screen

_MOST_LINES = 10


def finale_screen(t: Translator, night: Night, players: Sequence[Player], anonymous: bool) -> Screen:
    if night.stage is not Stage.OVER:
        return _without_result(t, night, players)
    return screen(
        _headline(t, night, players),
        _picture(t, night, players),
        None
        if anonymous
        else lines(*(penalty_line(t, each, [player.name for player in players]) for each in night.owed)),
        settle_row(t, night.id, night.owed),
        None if anonymous else _best_predictors(t, night),
        row(_again(t, night), wording.button(night, t("More"), "standings")),
        wording.standings(t, night, players, most=_MOST_LINES),
        wording.notes(
            len({place.score for place in places(night)[:2]}) == 1
            and not night.lot_was_drawn
            and t("The top scores were level, so the final or a tie-break decided."),
            night.lot_was_drawn and t("A tie that could not be played out was settled by lot."),
            not night.is_ranked
            and t("No game tonight was played out among people alone, so the night is not ranked."),
            not gives_title(night) and t("This night ran less than half its length, so it gives no title."),
        ),
        colour=Colour.WON,
    )


def own_finale_screen(t: Translator, night: Night, players: Sequence[Player], viewer: int | None) -> Screen:
    """A player has been looking at their panel all night, so the finale comes to it too."""
    if night.stage is not Stage.OVER:
        return _without_result(t, night, players)
    own = next((place for place in places(night) if place.player == viewer), None)
    owed = [each for each in night.owed if each.seat == viewer]
    return screen(
        _headline(t, night, players),
        _picture(t, night, players),
        own
        and t(
            "Your place: **{rank}** of {count}, with **{score}**.",
            rank=own.rank,
            count=len(places(night)),
            score=signed(own.score),
        ),
        lines(*(penalty_line(t, each, [player.name for player in players]) for each in night.owed)),
        _best_predictors(t, night),
        settle_row(t, night.id, owed, for_loser=True),
        row(_again(t, night), Link(t("All places"), link_to(night))),
        colour=Colour.WON,
    )


def _best_predictors(t: Translator, night: Night) -> str:
    best = [Player(each.name) for each in night.best_predictors]
    return (
        t("🔮 Best at predicting: {names}", names=wording.listed(t, best, range(len(best)))) if best else ""
    )


def _again(t: Translator, night: Night) -> Button:
    return Button(t("Another night"), action("night again", night.id), Style.GO, "🌙")


def _without_result(t: Translator, night: Night, players: Sequence[Player]) -> Screen:
    if night.closing is Closing.EXPIRED and not night.has_host and len(night.ready) < night.fewest:
        why = t(
            "Too few came, so this night is off. It needed {needed} players, and had {count}.",
            needed=night.fewest,
            count=len(night.ready),
        )
    elif night.closing is Closing.EXPIRED:
        why = t("This night ended before any round had a result.")
    else:
        why = t("This night was stopped. Its rounds still count on their boards, and there is no forfeit.")
    standings = wording.standings(t, night, players)
    return screen(f"### 🌙 {t('Game night')}", why, standings, row(_again(t, night)), colour=Colour.OVER)


def _headline(t: Translator, night: Night, players: Sequence[Player]) -> str:
    return t("## 🏆 {name} wins the night!", name=wording.listed(t, players, tied_at(night, 0)))


def _picture(t: Translator, night: Night, players: Sequence[Player]) -> Picture:
    ranked, earned = places(night), [_award(t, each, players) for each in awards(night)]
    finishers = [
        pictures.Finisher(players[each.player], each.rank, course(night, each.player)[1:]) for each in ranked
    ]
    last = players[ranked[-1].player] if len(tied_at(night, -1)) == 1 else None
    steps = "; ".join(
        f"{each.rank}. {players[each.player].plain()} {signed(each.score)}" for each in ranked[:3]
    )
    title = f"{t('Game night')} · {local_day(night.opened_at, night.time_zone)}"
    in_words = [f"{each.title}: {each.player.plain()}, {each.detail}" for each in earned]
    return Picture(
        pictures.finale(title, finishers, last, earned),
        ". ".join([t("The podium: {steps}", steps=steps), *in_words]),
        lines(*(f"🏅 {each.title}: {each.player.text()}, {each.detail}" for each in earned)),
    )


def _award(t: Translator, award: Award, players: Sequence[Player]) -> pictures.Award:
    match award.honour:
        case Honour.COMEBACK:
            title, detail = t("Best comeback"), t("up from place {rank}", rank=award.figure)
        case Honour.MOST_WINS:
            title, detail = t("Most rounds won"), t("{count} rounds", count=award.figure)
        case Honour.BOLDEST:
            title, detail = t("Boldest call"), t("right at {chance}", chance=percent(award.figure))
    return pictures.Award(title, players[award.player], detail)
