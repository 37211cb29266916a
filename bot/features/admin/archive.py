"""Packing files of any length into zips that each fit one message."""

import io
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile

from bot.ui.downloads import LARGEST_UPLOAD, MOST_FILES
from bot.ui.parts import Download

PART_BYTES = 8 << 20
"""A part is full at this size. The last batch, and what the compressor still holds, come on top of it."""


class Archive:
    """It holds one part in memory. A file that spans parts has its name, and its header, in each."""

    def __init__(self) -> None:
        self.parts_taken = 0
        self._name = ""
        self._file: IO[bytes] | None = None
        self._begin_part()

    @property
    def is_full(self) -> bool:
        return self._buffer.tell() >= PART_BYTES

    def write(self, name: str, header: bytes, data: bytes = b"") -> None:
        """Add to the file that was written last, or else begin a new one with `header`."""
        if self._file is None or name != self._name:
            self._end_file()
            self._name, self._file = name, self._zip.open(name, "w")
            self._file.write(header)
        self._file.write(data)

    def take_part(self) -> Download:
        self.parts_taken += 1
        return Download(f"records-{self.parts_taken}.zip", self._end_part())

    def take_rest(self) -> list[Download]:
        """The last part. If it is the only one, it is `records.zip`, or the bare files if they fit a message."""
        if self.parts_taken:
            return [self.take_part()]
        data = self._end_part()
        with ZipFile(io.BytesIO(data)) as whole:
            files = whole.infolist()
            if len(files) > MOST_FILES or sum(file.file_size for file in files) > LARGEST_UPLOAD:
                return [Download("records.zip", data)]
            return [Download(file.filename, whole.read(file)) for file in files]

    def _begin_part(self) -> None:
        self._buffer = io.BytesIO()
        self._zip = ZipFile(self._buffer, "w", ZIP_DEFLATED)

    def _end_file(self) -> None:
        if self._file is not None:
            self._file.close()
            self._file = None

    def _end_part(self) -> bytes:
        self._end_file()
        self._zip.close()
        data = self._buffer.getvalue()
        self._begin_part()
        return data
