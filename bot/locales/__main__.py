"""`python -m bot.locales [LANGUAGE]`"""

import click
import discord

from bot.base.i18n import ENGLISH, LANGUAGES
from bot.locales import catalog_file, extract, update

TRANSLATABLE = sorted(locale.value for locale in discord.Locale if not locale.value.startswith(ENGLISH))


@click.command()
@click.argument("language", required=False, type=click.Choice(TRANSLATABLE), metavar="[LANGUAGE]")
def main(language: str | None) -> None:
    """Bring every catalog up to date with the code, or start or update that of one Discord locale."""
    messages = extract()
    for each in [language] if language else [known for known in LANGUAGES if known != ENGLISH]:
        file = catalog_file(each)
        entries = [entry for entry in update(file, messages) if entry.id]
        left = sum(entry.fuzzy or not any(entry.string or ()) for entry in entries)
        click.echo(f"{file}: {len(entries)} messages, {left} to translate")


if __name__ == "__main__":
    main()
