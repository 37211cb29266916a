"""Errors that are meant to be shown to the person who caused them."""


class Explained(ValueError):
    """An error whose `reason` is an English template, so that a caller can translate it.

    `str(error)` is the template filled with `details`.
    """

    def __init__(self, reason: str, /, **details: object) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details

    def __str__(self) -> str:
        return self.reason.format(**self.details)


class Unreadable(Explained):
    """The text is not the notation that was asked for."""


class Impossible(Explained):
    """The text was read, but one deck cannot produce such a position."""


class IllegalMove(Explained):
    """The rules do not allow this move now."""
