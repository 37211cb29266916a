"""The built-in penalties. An entry's id is its place in its pack.

Each is fit for under-18s and can be done in two minutes. The catalogs give each language an entry of its own,
written for its players and not word for word. All of them are model-written.
"""

from typing import NamedTuple

from bot.base.i18n import N_
from bot.features.penalties.entries import Severity
from bot.features.penalties.packs import chat, in_person, voice


class Pack(NamedTuple):
    name: str
    entries: tuple[tuple[Severity, str], ...]


PACKS = {
    "chat": Pack(N_("Chat pack"), chat.ENTRIES),
    "voice": Pack(N_("Voice pack"), voice.ENTRIES),
    "room": Pack(N_("In-person pack"), in_person.ENTRIES),
}
