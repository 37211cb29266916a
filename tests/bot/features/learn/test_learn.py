"""Every game's lessons, played through the real bot."""

import pytest

from bot.base.i18n import translator
from bot.engine.table import Seat
from bot.features.games.registry import PRESENTERS
from bot.features.learn.screens import lesson_screen
from bot.features.learn.script import LEARNER, Bookmark, state_at, table_at
from games.game import Level
from tests.browser import CHROMIUM
from tests.messages import alt_text, buttons, labels, menus, text
from tests.night_play import play_round, start_night
from tests.phone import Shot, measure

LESSONS = [(game, number) for game, each in PRESENTERS.items() for number in range(len(each.lessons))]


def moves_on(message):
    """Each move that has a button, with that button's id."""
    ids = (button["custom_id"] for button in buttons(message))
    return {each.rpartition("|")[2]: each for each in ids if "|move|" in each}


def test_every_game_that_is_played_against_others_has_a_lesson():
    assert {game for game, _ in LESSONS} == {
        name for name, each in PRESENTERS.items() if each.game.has_rivals
    }


@pytest.mark.parametrize(("name", "number"), LESSONS)
def test_a_lesson_is_short_and_its_moves_are_real_choices(name, number):
    game, lesson = PRESENTERS[name].game, PRESENTERS[name].lessons[number]
    words = sum(len(step.rule.split()) for step in lesson.steps) + len(lesson.closing.split())
    assert words / 3 + 6 * len(lesson.steps) < 120, (
        "seconds, at 180 words a minute and 6 s to find each button"
    )
    for done, step in enumerate(lesson.steps):
        legal = game.legal_moves(state_at(Bookmark(name, number, done)), LEARNER)
        assert bool(step.move) == bool(step.why)
        assert not step.move or step.move in legal
        assert len(legal) > 1 or not game.automation.plays_forced_moves, "a real table would make this move"


@pytest.mark.parametrize(("game", "number"), LESSONS)
async def test_a_newcomer_taps_wrongly_and_then_rightly_wins_and_starts_a_real_game(club, game, number):
    alice, lesson = club.alice, PRESENTERS[game].lessons[number]
    shown = (await club.slash(alice, "learn", game=game)).response
    await club.press_id(alice, shown, f"learn step|{game}|{number}|0")
    for count, step in enumerate(lesson.steps, 1):
        progress, moves = f"{count}/{len(lesson.steps)}", moves_on(club.now(shown))
        assert progress in club.read(shown)
        assert step.rule in club.read(shown)
        if not step.move:
            assert labels(club.now(shown)) == ["Next"]
            await club.press(alice, shown, "Next")
            continue
        if wrong := next((control for move, control in moves.items() if move != step.move), None):
            await club.press_id(alice, shown, wrong)
            assert progress in club.read(shown)
            assert step.why in club.read(shown)
        await club.press_id(alice, shown, moves[step.move])
    assert "You win!" in club.read(shown)
    assert [each.id for each in club.private_messages(alice)] == [shown.id]
    assert not club.posts()
    assert club.sql("SELECT count(*) FROM tables") == club.sql("SELECT count(*) FROM results") == [(0,)]

    table = club.table(await club.press(alice, shown, "Play for real"))
    assert (table.game_name, table.level) == (game, Level.NORMAL)
    assert all(getattr(table.options, name) == value for name, value in lesson.options.items())


async def test_picked_cards_are_judged_by_the_rules_and_a_restart_or_a_second_tap_loses_nothing(club):
    alice = club.alice
    shown = await club.press(alice, await club.slash(alice, "learn"), "President")
    assert "must all be of one rank" in text(await club.pick(alice, shown, "Or pick", "3C", "4S"))
    assert "Try **Pair of 3s**" in text(await club.press(alice, shown, "Hint"))
    await club.restart()
    [menu] = menus(club.now(shown))
    for _ in range(2):
        assert "2/6" in text(await club.press_id(alice, shown, menu["custom_id"], ["3H", "3C"]))
    for stale in ("learn step|president|0|7", "learn step|president|1|0", "learn tap|president|0|6|move|44"):
        assert "out of date" in text(await club.press_id(alice, shown, stale))


async def test_a_lobby_offers_the_lesson_for_its_rules_only_while_a_first_timer_sits_there(club):
    first = await club.start("niuniu", club.alice, club.bob)
    for member in (club.alice, club.bob):
        await club.press(member, first, "Reveal")
    lobby = await club.lobby("niuniu", club.alice, club.bob)
    assert "Learn" not in labels(club.now(lobby))
    await club.press(club.carol, lobby, "Join")
    lesson = await club.press(club.carol, lobby, "Learn")
    await club.press(club.alice, lobby, "Start")
    assert club.table(lobby).state is not None
    assert "2/5" in text(await club.press(club.carol, lesson, "Next"))

    together = await club.lobby("highlow", club.alice, mode="together")
    lesson = await club.press(club.alice, together, "Learn")
    assert "Everyone guesses at once" in text(await club.press(club.alice, lesson, "Higher"))


async def test_a_night_offers_a_first_timer_the_lesson_beside_their_panel(club):
    night = (await club.slash(club.alice, "night")).response
    await club.press(club.carol, night, "Join")
    panel = await club.press(club.bob, night, "Join")
    lesson = await club.press(club.bob, panel, "Learn")
    assert lesson.response.id != panel.response.id
    assert "it will be your table" in club.read(panel)
    await club.press(club.alice, night, "Start")
    assert alt_text(club.now(panel))
    assert "Learn" not in labels(club.now(panel))
    assert "🎓" in club.read(lesson)


@pytest.mark.parametrize(("games", "is_new"), [(("niuniu", "bluff"), True), (("niuniu",), False)])
async def test_a_break_offers_the_lesson_only_before_a_game_that_is_still_new(club, games, is_new):
    night = await start_night(club, club.alice, club.bob, games=games, rounds=3)
    await play_round(club, night)
    panel = labels(club.now(club.panels[club.bob.id]))
    assert "How to play" in panel
    assert ("Learn" in panel) == is_new
    assert "Learn" not in labels(club.now(night))


async def test_help_leads_to_the_lessons(club):
    assert "Big Two" in labels(await club.press(club.alice, await club.slash(club.alice, "help"), "Learn"))
    rules = await club.slash(club.alice, "help", topic="bluff")
    assert "Bluff · 1/4" in text(await club.press(club.alice, rules, "Learn"))


@pytest.mark.skipif(CHROMIUM is None, reason="needs Chromium on the PATH")
async def test_the_picture_the_rule_and_the_buttons_fit_on_a_phones_screen():
    def tallest(t, game, number):
        """A step with more words than any really has, and the ending."""
        steps = PRESENTERS[game].lessons[number].steps
        at = Bookmark(game, number, max(range(len(steps)), key=lambda done: len(steps[done].why)))
        end, alice = at._replace(steps_done=len(steps)), Seat(1, "Alice")
        yield lesson_screen(t, at, table_at(at, alice), objection=f"{t(at.step.rule)} {t(at.step.why)}")
        yield lesson_screen(t, end, table_at(end, alice))

    shots = [
        Shot(f"{language} {game}", shown, r"learn (step|play|tap.*\|(move|choose))\|")
        for language in ("en", "zh-CN")
        for game, number in LESSONS
        for shown in tallest(translator(language), game, number)
    ]
    assert [str(each) for each in await measure(shots) if not each.fits] == []
