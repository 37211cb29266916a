"""What a player makes of the bot's messages. All that depends on their wording is here."""

from collections.abc import Sequence
from enum import StrEnum

from benchmarks.loopback.records import Content, Interaction, Member

_NOTICE = "⚠️"
_PROMPT = "👉"
_FREED = "## 🎉"


class Ending(StrEnum):
    PLAYED = "played"
    REFUSED = "refused"
    BUSY = "busy"
    UNFINISHED = "unfinished"
    """Deferred, and nothing followed."""
    UNANSWERED = "unanswered"


def ending_of(interaction: Interaction) -> Ending:
    if interaction.answered_at is None:
        return Ending.UNANSWERED
    if interaction.shown is None:
        return Ending.UNFINISHED
    if (complaint := complaint_of(interaction)) is None:
        return Ending.PLAYED
    return Ending.BUSY if "busy" in complaint else Ending.REFUSED


def is_in_doubt(interaction: Interaction) -> bool:
    """The member was never told whether it took effect, or one process refused it while another had it too."""
    ending = ending_of(interaction)
    was_shared = ending is not Ending.PLAYED and interaction.listeners > 1
    return was_shared or ending in (Ending.UNANSWERED, Ending.UNFINISHED)


def walks_free(content: Content) -> bool:
    """Whether this answer to a double or nothing says that it was won."""
    return _FREED in content.text


def complaint_of(interaction: Interaction) -> str | None:
    """A refusal is a bare message, where tables and panels have a box, or else a notice on a panel."""
    for content in filter(None, (interaction.shown, interaction.told)):
        if not content.is_boxed:
            return content.text
        if _NOTICE in content.text:
            return content.text.partition(_NOTICE)[2].strip().partition("\n")[0]
    return None


def controls(content: Content, verb: str) -> list[str]:
    return [control for control in content.controls if control.startswith(f"{verb}|")]


def on_turn(content: Content, members: Sequence[Member]) -> Member | None:
    """Whoever is named in the prompt."""
    lines = [line for line in content.text.splitlines() if _PROMPT in line]
    return next((member for member in members for line in lines if member.name in line), None)
