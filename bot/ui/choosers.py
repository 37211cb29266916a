"""Saying that a move was not its player's own."""

from bot.base.i18n import N_, Translator
from bot.base.markup import unbroken
from bot.engine.table import Chooser

_NOTES = {
    Chooser.CLOCK: N_("⏰ time ran out"),
    Chooser.ABSENCE: N_("💤 not here"),
    Chooser.HOST: N_("⏭️ skipped by the host"),
}


def chooser_note(t: Translator, chooser: Chooser | None) -> str:
    """A few words to put beside the move. Empty for a move that its player or a computer chose."""
    return unbroken(t(_NOTES[chooser])) if chooser in _NOTES else ""
