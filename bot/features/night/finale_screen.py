"""A night that has ended."""

from collections.abc import Sequence

from bot.base.i18n import Translator
from bot.base.markup import bold, clip, fit, lines, percent, signed, small
from bot.engine.table import Closing
from bot.features.night import pictures, wording
from bot.features.night.night import Night, Stage
from bot.features.night.standings import Award, Honour, Place, awards, places
from bot.features.tables.results import penalty_line, settle_row
from bot.ui.paging import rank_mark
from bot.ui.parts import Button, Colour, Picture, Screen, Style, action, row, screen

_ROOM_FOR_PLACES = 1600


def finale_screen(t: Translator, night: Night, anonymous: bool) -> Screen:
    names, ranked = wording.player_names(t, night, anonymous=anonymous), places(night)
    again = Button(t("Another night"), action("night again", night.id), Style.GO, "🌙")
    if night.stage is not Stage.OVER:
        if night.closing is not Closing.EXPIRED:
            why = t(
                "This night was stopped. Its rounds still count on their boards, and there is no forfeit."
            )
        else:
            why = t("This night ended before any round had a result.")
        return screen(
            f"### 🌙 {t('Game night')}",
            why,
            wording.score_line(ranked, names),
            row(again),
            colour=Colour.OVER,
        )
    caption = t.plural("The score over {count} round.", "The score over {count} rounds.", len(night.rounds))
    return screen(
        _headline(t, ranked, names),
        Picture(pictures.podium(ranked, names), _podium_in_words(t, ranked, names)),
        _forfeit(t, night, names) if not anonymous else None,
        settle_row(t, night.id, night.owed),
        place_rows(t, night, names),
        Picture(pictures.chart(night, ranked, names), caption) if len(night.rounds) > 1 else None,
        small(caption) if len(night.rounds) > 1 else None,
        lines(*(_award(t, night, award, names) for award in awards(night))),
        None if night.is_ranked else small(t("This night is not ranked, because no round was ranked.")),
        row(again, Button(t("Verify"), action("night proof", night.id))),
        colour=Colour.WON,
    )


def place_rows(t: Translator, night: Night, names: Sequence[str]) -> str:
    ranked = places(night)
    rows = [
        f"{'💀' if place.player == night.last else rank_mark(place.rank, is_earned=place.rank < ranked[-1].rank)} "
        f"{wording.short(names[place.player])} · **{signed(place.score)}**"
        for place in ranked
    ]
    return fit(rows, _ROOM_FOR_PLACES, lambda count: t("…and {count} more.", count=count))


def _headline(t: Translator, ranked: Sequence[Place], names: Sequence[str]) -> str:
    winners = [place.player for place in ranked if place.rank == 1]
    if len(winners) == len(ranked):
        return t("## 🌙 The night ends in a draw")
    who = wording.listed(t, names, winners) if len(winners) <= 3 else t("{count} players", count=len(winners))
    return t.plural(
        "## 🌙 {names} wins the night!", "## 🌙 {names} share the night!", len(winners), names=who
    )


def _podium_in_words(t: Translator, ranked: Sequence[Place], names: Sequence[str]) -> str:
    steps = "; ".join(f"{place.rank}. {names[place.player]} {signed(place.score)}" for place in ranked[:3])
    return t("The podium: {steps}", steps=steps)


def _forfeit(t: Translator, night: Night, names: Sequence[str]) -> str:
    owed = (penalty_line(t, each, names) for each in night.owed)
    return lines(*owed, small(t("The tie for last was settled by lot.")) if night.last_by_lot else "")


def _award(t: Translator, night: Night, award: Award, names: Sequence[str]) -> str:
    name = bold(clip(names[award.player], 20))
    match award.honour:
        case Honour.LUCKIEST:
            return t(
                "🍀 Luckiest: {name}, with {count} more chances won than the odds said",
                name=name,
                count=f"{award.figure:.1f}",
            )
        case Honour.BOLDEST:
            call = night.players[award.player].boldest
            return t(
                "🎲 Boldest call: {name}, at {chance} in round {number}",
                name=name,
                chance=percent(award.figure),
                number=call and call.round,
            )
        case Honour.COMEBACK:
            return t(
                "📈 Best comeback: {name}, up {count} from their lowest", name=name, count=round(award.figure)
            )
        case Honour.STREAK:
            return t(
                "🔥 Hottest streak: {name}, with {count} wins in a row", name=name, count=round(award.figure)
            )
