"""Members' last known names."""

from collections.abc import Mapping

from bot.words import Words

Names = Mapping[int, str]


def name_of(t: Words, names: Names, user_id: int | None) -> str:
    return names.get(user_id or 0) or t("Someone")
