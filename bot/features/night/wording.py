"""The pieces of text, and the controls, that a night's screens share."""

from collections.abc import Iterator, Mapping, Sequence

from bot.base.i18n import N_, Translator, out_of_date
from bot.base.markup import lines, relative_time, signed, small
from bot.features.games.registry import PRESENTERS, game_title
from bot.features.night.night import Forfeits, Night, Plan, Round
from bot.features.night.planning import MIX
from bot.features.night.programme import given_options
from bot.features.night.standings import places
from bot.features.penalties.debt_screens import penalty_text
from bot.features.penalties.packs import PACKS
from bot.features.tables.newcomers import lesson_offer
from bot.transport.request import Request
from bot.ui.names import BRIEF, Player, roster
from bot.ui.paging import rank_mark
from bot.ui.parts import MENU_OPTIONS, Beside, Button, Menu, Option, action

FORFEIT_NAMES = {
    Forfeits.FINAL: N_("last place"),
    Forfeits.STRIKES: N_("every third loss"),
    Forfeits.EACH: N_("every loss"),
    Forfeits.NONE: N_("nobody"),
}
_MOST_NAMED = 5
_MOST_LINES = 8


def players_of(t: Translator, night: Night, *, anonymous: bool = False) -> list[Player]:
    """Each one's mark is their number, so it stays the same all night."""
    return roster(
        [
            player.name if player.name and not anonymous else t("Player {number}", number=number)
            for number, player in enumerate(night.players, 1)
        ]
    )


def listed(t: Translator, players: Sequence[Player], numbers: Sequence[int], most: int = _MOST_NAMED) -> str:
    names = [players[number].text(BRIEF) for number in numbers]
    if len(names) > most:
        return t.join([*names[: most - 1], t("{count} others", count=len(names) - most + 1)])
    return t.join(names)


def standings(
    t: Translator, night: Night, players: Sequence[Player], viewer: int | None = None, most: int = _MOST_LINES
) -> str:
    """One player to a line. A long list keeps the leaders, the viewer and the last.

    Between rounds, each line also has what the last round added.
    """
    ranked, shown = places(night), list[str]()
    gains = (
        night.rounds[-1].scores if night.is_open and night.playing is None and len(night.rounds) > 1 else {}
    )
    for position, (rank, number, score) in enumerate(ranked):
        is_last = rank == ranked[-1].rank
        if len(ranked) > most + 2 and not (
            position < most or number == viewer or position == len(ranked) - 1
        ):
            shown += [] if shown[-1] == "⋯" else ["⋯"]
            continue
        name, gain = players[number].text(BRIEF), gains.get(number)
        badge = rank_mark(rank, is_earned=not is_last) if not night.is_open else f"`{rank}`"
        parts = (
            "💀" if is_last and rank > 1 and not night.is_open else badge,
            f"**{name}**" if number == viewer else name,
            f"· **{signed(score)}**",
            gain and f"({signed(gain)})",
            night.is_open and not night.players[number].is_in and "💤",
        )
        shown.append(" ".join(part for part in parts if isinstance(part, str)))
    return lines(*shown)


def title(t: Translator, game: str) -> str:
    return f"{PRESENTERS[game].emoji} {game_title(t, game)}"


def round_name(t: Translator, night: Night, played: Round) -> str:
    """For the round that is on, or the one that has just ended."""
    number = len(night.rounds) + (played is night.playing)
    if played.is_tie_break:
        return t("Tie-break")
    if played.is_final:
        return t("The final ×{weight}", weight=played.weight)
    if night.plan.rounds is None:
        return t("Round {number}", number=number)
    return t("Round {number} of {rounds}", number=number, rounds=night.plan.rounds)


def stakes(t: Translator, night: Night, *, anonymous: bool = False) -> str:
    """What a player agrees to by joining."""
    if night.forfeits is Forfeits.NONE:
        return t("😇 No forfeits tonight.")
    if night.typed_forfeit is not None:
        typed = penalty_text(t, night.typed_forfeit, t("the loser"), t("the winner"), None, 0)
        forfeit = t("the host's own") if anonymous else f"**{typed}**"
    elif night.pack is not None:
        forfeit = t("drawn from {pack}", pack=t(PACKS[night.pack].name))
    else:
        forfeit = t("drawn from this server's list")
    return t("😈 Forfeit for {who}: {forfeit}", who=t(FORFEIT_NAMES[night.forfeits]), forfeit=forfeit)


def scoring(t: Translator, night: Night) -> str:
    if night.counts_points or (not night.tables_opened and len(night.plan.games) == 1):
        return t("The game's own points are the score. The last round is the final, and counts for more.")
    return t(
        "At each table, first scores **+10** and last **−10**. The last round is the final, and counts for more."
    )


def self_start(t: Translator, night: Night) -> str:
    """When a scheduled night starts. It is empty for any other."""
    if night.starts_at is None:
        return ""
    when = relative_time(night.starts_at)
    if len(night.ready) >= night.fewest:
        return t("⏰ It starts by itself {when}.", when=when)
    return t(
        "⏰ Due {when}. From then on, it starts by itself once {count} have joined.",
        when=when,
        count=night.fewest,
    )


def length(t: Translator, plan: Plan) -> str:
    if plan.rounds is not None:
        return t.plural("{count} round", "{count} rounds", plan.rounds)
    return t("about {minutes} minutes", minutes=plan.minutes) if plan.minutes else t("until the host ends it")


def choices(t: Translator, night: Night) -> str:
    """The games and the length, in a line."""
    games = t.join(game_title(t, game) for game in night.plan.games) or t("a mix of games")
    return f"🃏 {games} · {length(t, night.plan)}"


def notes(*facts: object) -> str:
    """Small print. Whatever is not a text is left out."""
    return lines(*(small(fact) for fact in facts if fact and isinstance(fact, str)))


def button(night: Night, label: str, verb: str, *arguments: object) -> Button:
    return Button(label, action(f"night {verb}", night.id, *arguments))


def first_timers_offer(t: Translator, night: Night, player: int | None, game: str | None) -> Beside | None:
    if player is None or game is None or game not in night.players[player].new_to:
        return None
    has_played = any(each.game == game and each.group_of(player) for each in night.rounds)
    return None if has_played else lesson_offer(t, game, given_options(night, game))


def how_to_play(t: Translator, game: str) -> Button:
    return Button(t("How to play"), action("how to play", game))


def predict_button(t: Translator, night: Night) -> Button:
    return Button(t("Predict"), action("night predict", night.id), emoji="🔮")


def player_menus(prompt: str, players: Sequence[Option], verb: str, *arguments: object) -> Iterator[Menu]:
    """A large night needs several, so each id ends in a number of its own."""
    for start in range(0, len(players), MENU_OPTIONS):
        some = tuple(players[start : start + MENU_OPTIONS])
        label = f"{prompt} ({some[0].label} …)" if len(players) > MENU_OPTIONS else prompt
        yield Menu(action(verb, *arguments, start), label, some)


def chosen_player(request: Request) -> int:
    """From one of those menus."""
    if not request.value.isdecimal():
        raise out_of_date()
    return int(request.value)


def game_menu(t: Translator, night: Night) -> Menu:
    chosen = [game for game in night.plan.games if game in night.offer.games] or [MIX]
    titles = {MIX: t("{label}: {value}", label=t("Games"), value=t("a mix of games"))} | {
        game: game_title(t, game) for game in night.offer.games
    }
    options = tuple(Option(label, value, chosen=value in chosen) for value, label in titles.items())
    return Menu(action("night choose", night.id, "game"), t("Games"), options, most=len(options))


def choice_menu(
    t: Translator, night: Night, name: str, label: str, values: Mapping[str, str], now: str
) -> Menu:
    """Each option repeats the label, because a closed menu shows nothing but the chosen option."""
    options = (
        Option(t("{label}: {value}", label=label, value=text), value, chosen=value == now)
        for value, text in values.items()
    )
    return Menu(action("night choose", night.id, name), label, tuple(options))
