"""The Play panel: one message to pin, from which everything starts without a command."""

from bot.base.i18n import Translator
from bot.base.markup import lines
from bot.engine.house_rules import HouseRules
from bot.features.club.house_rules import ClubRules
from bot.features.club.signing_up import sign_up_button
from bot.features.games.boards import DAILY, NIGHT
from bot.features.games.registry import PRESENTERS, game_title
from bot.features.leaderboards.board_screens import Choice
from bot.features.leaderboards.commands import draw_board
from bot.transport.request import Request
from bot.transport.router import Controls
from bot.ui.lesson import learn_button
from bot.ui.parts import Button, Colour, Screen, Style, action, row, rows, screen

controls = Controls()


def play_screen(t: Translator, rules: HouseRules) -> Screen:
    games = [
        Button(t(presenter.title), presenter.start_action or action("new", name), emoji=presenter.emoji)
        for name, presenter in PRESENTERS.items()
        if presenter.game.has_winners and name not in rules.games_off
    ]
    if DAILY not in rules.games_off:
        games.append(Button(game_title(t, DAILY), action("daily"), emoji="🏁"))
    night = row(
        Button(t("Start a night"), action("night new"), Style.GO, "🌙"),
        sign_up_button(t("Sign up")) if ClubRules.of(rules).scheduled_night else None,
    )
    return screen(
        lines(f"### 🃏 {t('Play|the heading of the panel of games')}", t("Tap a game to open a table here.")),
        None if NIGHT in rules.games_off else night,
        *rows(games, 2),
        row(
            Button(t("Leaderboard"), action("my board"), emoji="🏆"),
            Button(t("Penalties"), action("debts", 0, "", 0, 0)),
            learn_button(t),
            Button(t("Help"), action("help", "")),
        ),
        colour=Colour.PLAYING,
    )


@controls.handle("my board")
async def show_board(request: Request) -> None:
    choice = Choice(request.person.id)
    await request.tell(await request.read_in_turn(lambda tx: draw_board(tx, request.t, choice)))
