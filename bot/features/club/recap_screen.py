"""The weekly recap: a picture of the leaders, and the week's news in words."""

from collections.abc import Iterator, Sequence
from datetime import timedelta

from bot.base.i18n import Translator
from bot.base.markup import lines, small
from bot.features.club.recap import PLACES_SHOWN, Recap
from bot.features.club.signing_up import sign_up_button
from bot.pictures.colours import CREAM, GOLD, MIST, PAPER, SKIN
from bot.pictures.scene import MARGIN, Align, Item, Label, Line, Scene
from bot.ui.names import BRIEF, Player, name_of, roster
from bot.ui.parts import Button, Colour, Picture, Screen, Style, action, row, screen

_WIDTH, _ROW_HEIGHT, _TOP = 600, 52, 84
_BAR_LEFT, _BAR_RIGHT = 260, 460
_CHAMPIONS_NAMED = 3


def recap_screen(t: Translator, recap: Recap, *, offers_night: bool, has_next_night: bool) -> Screen:
    shown = recap.places[:PLACES_SHOWN]
    leaders = roster([name_of(t, recap.names, place.user_id) for place in shown])
    players = {place.user_id: player for place, player in zip(shown, leaders, strict=True)}

    def name(user_id: int) -> str:
        return f"**{players.get(user_id, Player(name_of(t, recap.names, user_id))).text(BRIEF)}**"

    facts = []
    if champions := recap.champions:
        names = [name(place.user_id) for place in champions[:_CHAMPIONS_NAMED]]
        names += ["…"] * (len(champions) > _CHAMPIONS_NAMED)
        wins = t.plural("**{count}** win", "**{count}** wins", champions[0].value)
        facts.append(t("👑 Champion: {names}, with {wins}", names=t.join(names), wins=wins))
    if climber := recap.climber:
        facts.append(
            t.plural(
                "📈 {name} climbed {count} place",
                "📈 {name} climbed {count} places",
                recap.climbs[climber],
                name=name(climber),
            )
        )
    if streak := recap.streak:
        facts.append(t("🔥 {name} won {count} in a row", name=name(streak.user_id), count=streak.value))
    if recap.luckiest:
        facts.append(t("🍀 {name} had the best luck", name=name(recap.luckiest[0])))
    if recap.owed:
        facts.append(
            t.plural("🃏 {count} penalty is still owed", "🃏 {count} penalties are still owed", recap.owed)
        )
    table = [
        (players[place.user_id], t.plural("{count} win", "{count} wins", place.value)) for place in shown
    ]
    alt = "; ".join(f"{player.plain(BRIEF)}: {won}" for player, won in table)
    text = lines(*(f"{player.text(BRIEF, marked=True)} · {won}" for player, won in table))
    key = [small(player.text(marked=True)) for player in leaders if player.needs_mark]
    return screen(
        lines(
            f"### {t('The week at the tables')}",
            small(f"{recap.first_day} – {recap.first_day + timedelta(days=6)}"),
        ),
        Picture(_scene(t, recap, leaders), alt, text),
        lines(*key, *facts),
        row(
            Button(t("Start a night"), action("night new"), Style.GO, "🌙") if offers_night else None,
            sign_up_button(t("Sign up")) if has_next_night else None,
            Button(t("Penalties"), action("debts", 0, "", 0, 0)) if recap.owed else None,
        ),
        colour=Colour.WON,
    )


def _scene(t: Translator, recap: Recap, leaders: Sequence[Player]) -> Scene:
    """A bar of wins for each leader, with the places gained or lost since the week before."""
    items: list[Item] = [Label(t("Most wins"), MARGIN, 32, 26, MIST, Align.LEFT)]
    for position, (place, player) in enumerate(zip(recap.places, leaders, strict=False)):
        y, colour = _TOP + position * _ROW_HEIGHT, GOLD if place in recap.champions else CREAM
        end = _BAR_LEFT + max(4, (_BAR_RIGHT - _BAR_LEFT) * place.value // max(recap.places[0].value, 1))
        items += (
            player.tag(MARGIN, y, _BAR_LEFT - 2 * MARGIN),
            Line(((_BAR_LEFT, y), (end, y)), colour, 34),
            Label(str(place.value), end + 10, y, 28, colour, Align.LEFT),
            *_arrow(recap.climbs.get(place.user_id, 0), y),
        )
    return Scene(_WIDTH, _TOP + len(leaders) * _ROW_HEIGHT - MARGIN, tuple(items))


def _arrow(climb: int, y: int) -> Iterator[Item]:
    if climb:
        tip, colour = (-7, PAPER) if climb > 0 else (7, SKIN)
        yield Line(((530, y - tip), (542, y + tip), (554, y - tip)), colour, 6)
        yield Label(str(abs(climb)), 578, y, 24, colour)
