"""The pieces of text that a night's screens share."""

from collections.abc import Sequence

from bot.base.i18n import N_, Translator
from bot.base.markup import clip, escape, signed, unbroken
from bot.features.games.registry import game_title
from bot.features.night.night import MIX, Forfeits, Night
from bot.features.night.standings import Place
from bot.features.penalties.debt_screens import penalty_text
from bot.features.penalties.packs import PACKS
from bot.ui.parts import Menu, Option, action

FORFEIT_NAMES = {
    Forfeits.FINAL: N_("last place"),
    Forfeits.STRIKES: N_("every third loss"),
    Forfeits.EACH: N_("every loss"),
    Forfeits.NONE: N_("nobody"),
}
_SHORT_NAME = 14


def player_names(t: Translator, night: Night, *, anonymous: bool = False) -> list[str]:
    """As plain text that has not been escaped."""
    return [
        player.name if player.name and not anonymous else t("Player {number}", number=number)
        for number, player in enumerate(night.players, 1)
    ]


def short(name: str) -> str:
    return escape(clip(name, _SHORT_NAME))


def listed(t: Translator, names: Sequence[str], players: Sequence[int]) -> str:
    return t.join(short(names[player]) for player in players)


def score_line(places: Sequence[Place], names: Sequence[str]) -> str:
    """Everyone on as few lines as will do. A line never breaks between a name and its score."""
    return " · ".join(unbroken(f"{short(names[place.player])} **{signed(place.score)}**") for place in places)


def progress(t: Translator, night: Night, number: int) -> str:
    if night.plan.rounds is None:
        return t("Round {number}", number=number)
    return t("Round {number} of {rounds}", number=number, rounds=night.plan.rounds)


def stakes(t: Translator, night: Night, *, anonymous: bool = False) -> str:
    """What a player agrees to by joining."""
    if night.forfeits is Forfeits.NONE:
        return t("😇 No forfeits tonight.")
    if night.typed_forfeit is not None:
        forfeit = (
            t("the host's own")
            if anonymous
            else f"**{penalty_text(t, night.typed_forfeit, t('the loser'), t('the winner'), None, 0)}**"
        )
    elif night.pack is not None:
        forfeit = t("drawn from {pack}", pack=t(PACKS[night.pack].name))
    else:
        forfeit = t("drawn from this server's list")
    return t("😈 Forfeit for {who}: {forfeit}", who=t(FORFEIT_NAMES[night.forfeits]), forfeit=forfeit)


def game_menu(t: Translator, night: Night) -> Menu:
    titles = {MIX: t("a mix of games")} | {game: game_title(t, game) for game in night.offer.games}
    return choice_menu(t, night, "game", t("Game"), titles, night.plan.game)


def choice_menu(t: Translator, night: Night, name: str, label: str, values: dict[str, str], now: str) -> Menu:
    """Each option repeats the label, because a closed menu shows nothing but the chosen option."""
    options = (
        Option(t("{label}: {value}", label=label, value=text), value, chosen=value == now)
        for value, text in values.items()
    )
    return Menu(action("night choose", night.id, name), label, tuple(options))
