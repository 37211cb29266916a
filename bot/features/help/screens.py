"""The bot explaining itself."""

import re

from bot.base.i18n import N_, Translator
from bot.base.markup import small
from bot.features.games.boards import NIGHT
from bot.features.games.registry import PRESENTERS
from bot.features.privacy.removal import KEPT_DAYS
from bot.ui.parts import Button, Screen, Style, action, row, rows, screen

TOPICS = {
    NIGHT: N_("Game night"),
    **{name: presenter.title for name, presenter in PRESENTERS.items()},
    "tools": N_("Tools"),
    "penalties": N_("Penalties"),
    "fairness": N_("Fairness and privacy"),
    "admin": N_("For admins"),
}


def overview_screen(t: Translator, contact: str) -> Screen:
    report = (
        t("A problem? Tell whoever hosts this bot: {contact}", contact=contact)
        if contact
        else t("A problem? Tell this server's admins, who can reach whoever hosts this bot. Name the table.")
    )
    games = {name: presenter for name, presenter in PRESENTERS.items() if presenter.game.has_winners}
    buttons = [
        Button(t(title), action("help", topic), emoji=games[topic].emoji if topic in games else None)
        for topic, title in TOPICS.items()
        if topic in games or topic not in PRESENTERS
    ]
    return screen(
        "### 🌙 Cardnight",
        t(
            "**`/night`** runs a whole evening: mixed games, one score, and one forfeit for whoever comes last."
        ),
        row(_start_a_night(t)),
        t(
            "**One game** {games} `/daily`\n**Keep score** `/leaderboard` `/stats` `/penalties`",
            games=" ".join(f"`/{t.command(presenter.command)}`" for presenter in games.values()),
        ),
        *rows(buttons, 2),
        small(report),
    )


def _start_a_night(t: Translator) -> Button:
    return Button(t("Start a night"), action("night new"), Style.GO, "🌙")


def topic_screen(t: Translator, topic: str) -> Screen:
    back = Button(t("All help"), action("help", ""))
    if topic not in PRESENTERS:
        pastimes = [presenter for presenter in PRESENTERS.values() if not presenter.game.has_winners]
        onward = {
            NIGHT: [_start_a_night(t)],
            "tools": [
                Button(t(each.title), action("help", each.game.name), emoji=each.emoji) for each in pastimes
            ],
        }
        buttons = row(*onward.get(topic, ()), back)
        return screen(f"### {t(TOPICS[topic])}", _lists_closed(_texts(t)[topic]), buttons)
    presenter = PRESENTERS[topic]
    text, example = presenter.rules(t)
    play = Button(t("Start a game"), presenter.start_action or action("new", topic), Style.GO)
    return screen(
        f"### {presenter.emoji} {t(presenter.title)}", _lists_closed(text), example, row(play, back)
    )


def _lists_closed(text: str) -> str:
    """Without a blank line, what follows a list would join its last bullet."""
    return re.sub(r"(?m)^(- .*\n)(?!- )", r"\1\n", text)


def _texts(t: Translator) -> dict[str, str]:
    return {
        NIGHT: t(
            "`/night` opens one lobby for the whole evening. Every round is played in that same message.\n"
            "- A win is **+1** and a loss is **−1**, so coming late or sitting out costs nothing.\n"
            "- Any player presses **Next round**. **Deal me in** and **Sit out** work at any time.\n"
            "- Miss two decisions in a row, and you sit out until you come back. Your score stays.\n"
            "- The host chooses the games, the length and the forfeit, and can skip or remove a player.\n"
            "At the end come the podium and the awards, and whoever is last owes the forfeit. "
            "A tie for last is settled by high-low calls in turn."
        ),
        "tools": t(
            "- `/deal` deals hands for a game of your own.\n"
            "- `/odds` gives the true odds of any position.\n"
            "- `/judge` counts who won a written record of Niu-Niu games.\n"
            "- `/table` brings back a table or a night that has scrolled away.\n"
            "- `/verify` checks that a finished table was dealt fairly."
        )
        + "\n"
        + t("- `/replay` steps through a finished game with every card face up, and reviews your play."),
        "penalties": t(
            "Lose a game with at least two people at the table, and you draw a penalty. Losing streaks and high "
            "stakes draw heavier ones. These are the ways out:\n"
            "- Do it, press **Done**, and another player of that game confirms.\n"
            "- **Swap** it, once, for another as heavy; or **Decline** it, with no questions asked.\n"
            "- A winner presses **Let off**.\n"
            "- **Double or nothing**, once: call red or black, and go free or draw a second.\n"
            "- An admin forgives it, or it expires.\n"
            "`/penalties` shows who owes what, and can turn yours off. Never do one that you are not comfortable with."
        ),
        "fairness": t(
            "In a lobby, **Verify** shows the hash of a secret seed. After the game it shows the seed, deals "
            "again from it and replays every move, so the cards cannot have been changed. Whoever hosts the bot "
            "can read its database, and so could look at them.\n"
            "I store your id, your name here, your games and your penalties, for this server alone. I cannot "
            "read your messages. `/forgetme` erases it all, and a server's data goes {days} days after I leave.",
            days=KEPT_DAYS,
        ),
        "admin": t(
            "With Manage Server, or the manager role:\n"
            "- `/admin setup`: the first choices on one card, and a panel of games to pin.\n"
            "- `/admin settings`: every setting, with a weekly night, a recap, monthly seasons and a crown role.\n"
            "- `/admin penalty import`: bring in your own penalties from a spreadsheet or a plain list.\n"
            "- `/admin penalty add`, `list`, `pack`: add one, edit them, choose the built-in packs.\n"
            "- `/admin stop` ends a table, and `/admin forgive` wipes someone's penalties.\n"
            "- `/admin bar` keeps a member out of games, and `/admin void` takes a result off the boards.\n"
            "- `/admin season` crowns a champion, and `/admin export` gives the records as files."
        ),
    }
