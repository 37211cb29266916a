"""The weekly recap: one picture, and the names and words that its font cannot draw."""

from collections.abc import Iterator
from datetime import timedelta

from bot.base.i18n import Translator
from bot.base.markup import bold, clip, escape, lines, small, unbroken
from bot.features.club.recap import PLACES_SHOWN, Recap
from bot.features.club.weekly_night import remind_button
from bot.pictures.colours import CREAM, GOLD, MIST, PAPER, SHADE, SKIN
from bot.pictures.scene import Item, Label, Line, Scene, drawable, fan, fan_width
from bot.ui.names import name_of
from bot.ui.parts import Button, Colour, Picture, Screen, Style, action, row, screen

_WIDTH, _ROW_HEIGHT, _TOP = 600, 54, 42
_BAR_LEFT, _BAR_RIGHT = 240, 450
_TILE_HEIGHT = 200
_CHAMPIONS_NAMED = 3


def recap_screen(t: Translator, recap: Recap, *, offers_night: bool, has_weekly_night: bool) -> Screen:
    def name(user_id: int) -> str:
        return clip(name_of(t, recap.names, user_id), 16)

    table = " · ".join(
        unbroken(f"#{place.rank} {escape(name(place.user_id))} ({place.value})")
        for place in recap.places[:PLACES_SHOWN]
    )
    facts = []
    if champions := recap.champions:
        names = [str(bold(name(place.user_id))) for place in champions[:_CHAMPIONS_NAMED]]
        names += ["…"] * (len(champions) > _CHAMPIONS_NAMED)
        wins = t.plural("**{count}** win", "**{count}** wins", champions[0].value)
        facts.append(t("👑 Champion: {names}, with {wins}", names=t.join(names), wins=wins))
    if climber := recap.climber:
        facts.append(
            t.plural(
                "📈 {name} climbed {count} place",
                "📈 {name} climbed {count} places",
                recap.climbs[climber],
                name=bold(name(climber)),
            )
        )
    if streak := recap.streak:
        facts.append(t("🔥 {name} won {count} in a row", name=bold(name(streak.user_id)), count=streak.value))
    if recap.luckiest:
        lucky, luck = recap.luckiest
        facts.append(
            t("🍀 Luckiest: {name}, {luck} against the odds", name=bold(name(lucky)), luck=f"{luck:+.1f}")
        )
    if recap.owed:
        facts.append(
            t.plural("🃏 {count} penalty is still owed", "🃏 {count} penalties are still owed", recap.owed)
        )
    standings = t("Wins: {table}", table=table)
    return screen(
        lines(
            f"### {t('The week at the tables')}",
            small(f"{recap.first_day} – {recap.first_day + timedelta(days=6)}"),
        ),
        Picture(_scene(recap), standings),
        lines(*facts, small(standings)),
        row(
            Button(t("Start a night"), action("night new"), Style.GO, "🌙") if offers_night else None,
            remind_button(t("Remind me")) if has_weekly_night else None,
            Button(t("Penalties"), action("debts", 0, "", 0, 0)) if recap.owed else None,
        ),
        colour=Colour.WON,
    )


def _scene(recap: Recap) -> Scene:
    """A bar of wins for each leader, with places gained or lost. Below are the streak, the luck and the debts."""
    shown = recap.places[:PLACES_SHOWN]
    items: list[Item] = []
    for position, place in enumerate(shown):
        y, colour = _TOP + position * _ROW_HEIGHT, GOLD if place in recap.champions else CREAM
        end = _BAR_LEFT + max(4, (_BAR_RIGHT - _BAR_LEFT) * place.value // max(shown[0].value, 1))
        items += (
            Label(f"#{place.rank}", 36, y, 26, MIST),
            Line(((_BAR_LEFT, y), (end, y)), colour, 34),
            Label(str(place.value), end + 32, y, 28, colour),
            *_arrow(recap.climbs.get(place.user_id, 0), y),
        )
        name = recap.names.get(place.user_id, "")
        if name := drawable(name, 6 if name.isupper() else 9):  # capitals are wider
            items.append(Label(name, 150, y, 28))
    tiles = [
        *([(("AS", "AH", "AD"), f"x{recap.streak.value}")] if recap.streak else ()),
        *([(("7C",), f"{recap.luckiest[1]:+.1f}")] if recap.luckiest else ()),
        *([(("RJ",), str(recap.owed))] if recap.owed else ()),
    ]
    top = _TOP + len(shown) * _ROW_HEIGHT - 10
    if tiles:
        items.append(Line(((16, top), (_WIDTH - 16, top)), SHADE, 4))
    for number, (cards, figure) in enumerate(tiles):
        x = _WIDTH * (2 * number + 1) // (2 * len(tiles))
        items += (
            *fan(cards, x - fan_width(len(cards)) // 2, top + 18),
            Label(figure, x, top + 170, 32, GOLD),
        )
    return Scene(_WIDTH, top + _TILE_HEIGHT * bool(tiles), tuple(items))


def _arrow(climb: int, y: int) -> Iterator[Item]:
    if climb:
        tip, colour = (-7, PAPER) if climb > 0 else (7, SKIN)
        yield Line(((522, y - tip), (534, y + tip), (546, y - tip)), colour, 6)
        yield Label(str(abs(climb)), 574, y, 24, colour)
