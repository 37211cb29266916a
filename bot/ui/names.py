"""Members' last known names."""

from collections.abc import Mapping

from bot.base.i18n import Translator

Names = Mapping[int, str]


def name_of(t: Translator, names: Names, user_id: int | None) -> str:
    return names.get(user_id or 0) or t("Someone")
