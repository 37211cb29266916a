"""Keeping a message's files within Discord's limits."""

import io
import zipfile
from collections.abc import Sequence

from bot.base.i18n import Refusal
from bot.ui.parts import Download

MOST_FILES = 10
LARGEST_UPLOAD = 9 << 20


def packed(files: Sequence[Download], zip_name: str) -> Sequence[Download]:
    """The files themselves, or one zip if they are too many or too large."""
    if len(files) <= MOST_FILES and sum(len(file.data) for file in files) <= LARGEST_UPLOAD:
        return files
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as writer:
        for file in files:
            writer.writestr(file.name, file.data)
    if archive.tell() > LARGEST_UPLOAD:
        raise Refusal("The files are too large for Discord, even zipped. Ask whoever hosts the bot for them.")
    return [Download(zip_name, archive.getvalue())]
