"""A race's standings. They show no card until the race has closed."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.base.i18n import N_, Translator
from bot.base.markup import bold, capitalised, fit, lines, relative_time, small
from bot.features.daily.race import PuzzleRace, Race
from bot.features.games.climbing.plays import play_name
from bot.features.games.puzzle.pictures import opening_picture
from bot.features.games.puzzle.presenter import level_name
from bot.features.games.registry import game_title
from bot.features.penalties.debt_screens import debt_line, settle_buttons
from bot.ui.names import Names, listed_names
from bot.ui.paging import rank_mark
from bot.ui.parts import Button, Colour, Row, Screen, Style, action, row, screen
from bot.ui.presenter import Parts
from db.attempts import Attempt
from db.debts import Debt
from games.doudizhu.plays import play_of
from games.doudizhu.ranks import pack

SHOWN = 15


class Standings(NamedTuple):
    race: Race
    places: Sequence[tuple[int, Attempt]]
    playing: int
    names: Names
    debts: Sequence[Debt]


class _Words(NamedTuple):
    emoji: str
    pitch: str
    previous: str
    invitation: str
    closing: str


_WORDS = {
    Race.kind: _Words(
        "🏁",
        N_(
            "One solitaire deal for the whole server, one attempt each. The fewest moves wins, "
            "and a move still counts when it is undone."
        ),
        N_("Previous race"),
        N_("Play today's race"),
        N_("The race closes {when}."),
    ),
    PuzzleRace.kind: _Words(
        "🧩",
        N_(
            "One Dou Dizhu ending for the whole server, with both hands open. You get one attempt, "
            "timed from **Play**, and the quickest to solve it wins."
        ),
        N_("Last answer"),
        N_("Play today's puzzle"),
        N_("The puzzle closes {when}."),
    ),
}


def race_screen(
    t: Translator,
    standings: Standings,
    viewer: int,
    attempt: Attempt | None,
    earlier: str | None,
    streak: int,
) -> Screen:
    """What the command shows first, so that everyone knows the stakes before they see the deal."""
    race, words, play = standings.race, _WORDS[standings.race.kind], None
    if attempt is None or not attempt.is_over:
        play = Button(t("Continue") if attempt else t("Play"), action("race", race.id), Style.GO)
    return screen(
        _heading(t, race),
        lines(
            t(words.pitch),
            t("😈 Last place draws a penalty: by playing, you agree to that.") if race.has_penalty else "",
            _streak(t, streak),
        ),
        _places(t, standings, viewer) or t("Nobody has finished yet. Set the pace!"),
        row(
            play,
            Button(t("Practise"), action("practise", race.ending.grade))
            if isinstance(race, PuzzleRace)
            else None,
            Button(t(words.previous), action("raced", earlier)) if earlier else None,
        ),
        lines(
            small(t("Still playing: {count}.", count=standings.playing)) if standings.playing else "",
            small(t(words.closing, when=relative_time(race.closes_at))),
        ),
    )


def result_screen(t: Translator, standings: Standings, viewer: int = 0) -> Screen:
    owed = [f"😈 {debt_line(t, debt, standings.names)}" for debt in standings.debts]
    return screen(
        _heading(t, standings.race),
        *_answer(t, standings.race),
        _places(t, standings, viewer) or t("Nobody played."),
        fit(owed, 1500, lambda count: t("…and {count} more in `/penalties`.", count=count)),
        settle_buttons(t, standings.race.id) if owed else None,
        _invitation(t, standings.race),
        colour=Colour.WON,
    )


def shared_screen(t: Translator, race: Race, name: str, attempt: Attempt, streak: int) -> Screen:
    solved = t("🎉 {name} solved it in **{time}**!", name=bold(name), time=_time(attempt))
    return screen(
        _heading(t, race), lines(solved, _streak(t, streak)), _invitation(t, race), colour=Colour.WON
    )


def _heading(t: Translator, race: Race) -> str:
    level = f" · {level_name(t, race.ending.grade)}" if isinstance(race, PuzzleRace) else ""
    return f"### {_WORDS[race.kind].emoji} {game_title(t, race.kind)}{level} · {race.day}"


def _invitation(t: Translator, race: Race) -> Row | None:
    words = _WORDS[race.kind]
    return row(Button(t(words.invitation), action(race.kind), Style.MAIN, words.emoji))


def _streak(t: Translator, days: int) -> str:
    return t("🔥 Days solved in a row: **{count}**", count=days) if days else ""


def _answer(t: Translator, race: Race) -> Parts:
    if race.is_open or not isinstance(race, PuzzleRace):
        return ()
    play = play_name(t, play_of(pack(race.answer)))
    return opening_picture(t, race.ending), t("The winning first play: **{play}**", play=capitalised(play))


def _places(t: Translator, standings: Standings, viewer: int) -> str:
    places = [
        (rank, attempt)
        for position, (rank, attempt) in enumerate(standings.places)
        if position < SHOWN or attempt.user_id == viewer
    ]
    names = listed_names(t, standings.names, [attempt.user_id for _, attempt in places], viewer)
    rows = (
        f"{rank_mark(rank, is_earned=attempt.solved)} {name} · {_figures(t, standings.race, attempt)}"
        for (rank, attempt), name in zip(places, names, strict=True)
    )
    return lines(*rows)


def _figures(t: Translator, race: Race, attempt: Attempt) -> str:
    if isinstance(race, PuzzleRace):  # how many moves it takes would be a clue
        return _time(attempt) if attempt.solved else t("not solved")
    if not attempt.solved:
        return t("not solved · score {score}", score=attempt.score)
    return t("{moves} moves · {time}", moves=attempt.moves, time=_time(attempt))


def _time(attempt: Attempt) -> str:
    minutes, seconds = divmod(round(attempt.seconds), 60)
    return f"{minutes}:{seconds:02}"
