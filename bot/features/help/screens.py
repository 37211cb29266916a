"""The bot explaining itself."""

import re

from bot.base.i18n import N_, Translator
from bot.base.markup import small
from bot.features.games.boards import NIGHT
from bot.features.games.registry import PRESENTERS
from bot.features.privacy.removal import KEPT_DAYS
from bot.ui.lesson import learn_button
from bot.ui.parts import Button, Menu, Option, Screen, Style, action, row, rows, screen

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
        else t("A problem? Tell this server's admins. Give them the table's code, which **Verify** shows.")
    )
    games = {name: presenter for name, presenter in PRESENTERS.items() if presenter.game.has_winners}
    rules = tuple(Option(f"{each.emoji} {t(each.title)}", name) for name, each in games.items())
    subjects = tuple(Option(t(title), topic) for topic, title in TOPICS.items() if topic not in games)
    return screen(
        "### 🌙 Cardnight",
        t(
            "**`/night`** runs a whole evening: mixed games, one score, and one forfeit for whoever comes last."
        ),
        row(_start_a_night(t), learn_button(t)),
        t(
            "**One game** {games} `/daily`\n**Keep score** `/leaderboard` `/stats` `/penalties`",
            games=" ".join(f"`/{t.command(presenter.command)}`" for presenter in games.values()),
        ),
        Menu(action("choose help", "games"), t("How to play a game"), rules),
        Menu(action("choose help", "subjects"), t("Other topics"), subjects),
        small(report),
    )


def _start_a_night(t: Translator) -> Button:
    return Button(t("Start a night"), action("night new"), Style.GO, "🌙")


def topic_screen(t: Translator, topic: str) -> Screen:
    back = Button(t("All help"), action("help", ""))
    if topic not in PRESENTERS:
        onward = _start_a_night(t) if topic == NIGHT else None
        return screen(f"### {t(TOPICS[topic])}", _lists_closed(_texts(t)[topic]), row(onward, back))
    presenter = PRESENTERS[topic]
    text, example = presenter.rules(t)
    play = Button(t("Start a game"), presenter.start_action or action("new", topic), Style.GO)
    return screen(
        f"### {presenter.emoji} {t(presenter.title)}",
        _lists_closed(text),
        example,
        *rows(_further_buttons(t, topic)),
        row(play, learn_button(t, topic) if presenter.lessons else None, back),
    )


def further_rules_screen(t: Translator, game: str, page: int) -> Screen:
    presenter = PRESENTERS[game]
    title, text = list(presenter.further_rules.items())[page]
    others = [button for number, button in enumerate(_further_buttons(t, game)) if number != page]
    return screen(
        f"### {presenter.emoji} {t(presenter.title)} · {t(title)}",
        _lists_closed(text(t)),
        *rows([Button(t("Back"), action("help", game)), *others]),
    )


def _further_buttons(t: Translator, game: str) -> list[Button]:
    titles = enumerate(PRESENTERS[game].further_rules)
    return [Button(t(title), action("further rules", game, page)) for page, title in titles]


def _lists_closed(text: str) -> str:
    """Without a blank line, what follows a list would join its last bullet."""
    return re.sub(r"(?m)^(- .*\n)(?!- )", r"\1\n", text)


def _texts(t: Translator) -> dict[str, str]:
    return {
        NIGHT: t(
            "`/night` opens one lobby for the whole evening. **Join** opens a private message, which is your table "
            "all night.\n"
            "- Each round is one game, at as many tables as it takes. The next begins by itself.\n"
            "- First at a table scores **+10**, last **−10**, and the rest lie between. A night of one game uses that "
            "game's own points.\n"
            "- Come late at no cost. A round that you sit out costs **3**, and so does being away.\n"
            "- The **final** counts double or more, and whoever skips it comes last in it.\n"
            "One player wins the night, and the last owes the forfeit."
        ),
        "tools": t(
            "- `/deal` deals hands for a game of your own.\n"
            "- `/odds` gives your exact chances with the cards that you name.\n"
            "- `/judge` reads a list of Niu-Niu hands, and counts who won.\n"
            "- `/table` brings back a table or a night that has scrolled away.\n"
            "- `/verify` checks that a finished table was dealt fairly.\n"
            "- `/replay` steps through a finished game with every card face up, and reviews your play."
        ),
        "penalties": t(
            "A penalty is a small dare for whoever loses to another person. A big loss, or several in a row, brings "
            "a harder one. You can:\n"
            "- Do it and press **Done**. Another player confirms it.\n"
            "- **Swap** it once, or **Decline** it with no questions asked.\n"
            "- Try **Double or nothing** once: guess a card's colour, and go free or get a second.\n"
            "A winner can also press **Let off**, and an old penalty expires.\n"
            "`/penalties` shows who owes what, and can turn yours off. Never do one that you are not comfortable with."
        ),
        "fairness": t(
            "Every shuffle comes from a secret number, the **seed**. Before a game, **Verify** shows the seed's "
            "fingerprint, or **hash**. Afterwards it shows the seed and replays the game, which proves that no card "
            "was changed. Whoever hosts the bot can read its database, and so could look at the cards.\n"
            "I store your id, your name here, your games and your penalties, for this server alone. I cannot "
            "read your messages. `/forgetme` erases it all, and a server's data goes {days} days after I leave.",
            days=KEPT_DAYS,
        ),
        "admin": t(
            "With Manage Server, or the manager role:\n"
            "- `/admin setup`: start here.\n"
            "- `/admin settings`: every setting.\n"
            "- `/admin schedule`: a night, once or weekly.\n"
            "- `/admin penalty`: add, import or edit penalties.\n"
            "- `/admin forgive`: cancel what a member owes.\n"
            "- `/admin stop`: end a table.\n"
            "- `/admin bar`: keep a member out of games.\n"
            "- `/admin void`: take a result off the leaderboards.\n"
            "- `/admin season`: name a champion, and start afresh.\n"
            "- `/admin export`: download the records."
        ),
    }
