"""Translation. English is written in the code; every other language is one catalog in `locales/`."""

import gettext
import re
from collections.abc import Iterable
from functools import cache
from io import BytesIO
from pathlib import Path

import polib

from bot.base.markup import escape
from games.errors import Explained

CATALOGS = Path(__file__).parents[1] / "locales"
ENGLISH = "en"
LANGUAGES = (ENGLISH, *sorted(path.stem.replace("_", "-") for path in CATALOGS.glob("*.po")))
"""The languages that the bot speaks, by Discord's locale codes."""
COMMAND_HINT = "|the name of a command"
"""Follows each word of a command's name in the catalogs."""
_SUIT = re.compile("([♠♥♣♦])[\ufe0e\ufe0f]?")
_COMMAND = re.compile(r"(?<![A-Za-z0-9/])/([a-z]+(?: [a-z]+)*)")


class Refusal(Explained):
    """A request that the bot understood and declines. The reason says what to do next."""


def out_of_date() -> Refusal:
    return Refusal("That button or menu is out of date. Run the command again.")


def N_(message: str) -> str:  # noqa: N802  (gettext's customary name)
    """Mark text for the catalog where it is defined. It is translated where it is shown."""
    return message


class Translator:
    """One language. By custom an instance is named `t`, which is how its messages are found."""

    def __init__(self, language: str, catalog: gettext.NullTranslations) -> None:
        self.language = language
        self._catalog = catalog
        self._wording = cache(lambda message: self.template(message).partition("|")[0])

    @property
    def name(self) -> str:
        """The language's name in itself."""
        return self("English")

    def template(self, message: str) -> str:
        return self._with_commands(self._catalog.gettext(message))

    def command(self, name: str) -> str:
        """A command such as `admin settings`, as a player types it in this language."""
        return " ".join(self._catalog.gettext(word + COMMAND_HINT).partition("|")[0] for word in name.split())

    def _with_commands(self, wording: str) -> str:
        """The catalogs mention commands by their English names, so that each is translated in one place."""
        return _COMMAND.sub(lambda found: f"/{self.command(found[1])}", wording)

    def __call__(self, message: str, /, **details: object) -> str:
        """A message may end in `|` and a hint, where one English word has several senses."""
        return self._wording(message).format_map(details)

    def plural(self, one: str, many: str, count: int, /, **details: object) -> str:
        return self._with_commands(self._catalog.ngettext(one, many, count)).format(count=count, **details)

    def explain(self, error: Explained) -> str:
        """An error's details may be a user's text, so they are escaped unless they are `Markup`."""
        details = {name: _as_detail(value) for name, value in error.details.items()}
        return self(error.reason, **details)

    def join(self, items: Iterable[str]) -> str:
        *others, last = list(items) or [""]
        if not others:
            return last
        return self(
            "{others} and {last}", others=self(", |between the items of a list").join(others), last=last
        )


def _as_detail(value: object) -> object:
    """Suits are asked for as text, since the emoji for ♠ and ♣ vanish on a dark background."""
    return _SUIT.sub("\\1\N{VARIATION SELECTOR-15}", escape(value)) if isinstance(value, str) else value


def language_for(locale: str | None) -> str:
    return locale if locale in LANGUAGES else ENGLISH


@cache
def translator(language: str) -> Translator:
    if language_for(language) == ENGLISH:
        return Translator(ENGLISH, gettext.NullTranslations())
    catalog = polib.pofile(str(CATALOGS / f"{language.replace('-', '_')}.po"))
    return Translator(language, gettext.GNUTranslations(BytesIO(catalog.to_binary())))
