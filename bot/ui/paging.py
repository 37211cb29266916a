"""Long lists, a page at a time."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from bot.ui.parts import Button

Item = TypeVar("Item")


class Page(NamedTuple):
    number: int
    """From 0."""
    pages: int
    size: int

    @classmethod
    def nearest(cls, wanted: int, items: int, size: int) -> "Page":
        """The wanted page, or the nearest that exists: a list can shrink after its buttons are drawn."""
        pages = max(1, -(-items // size))
        return cls(max(0, min(wanted, pages - 1)), pages, size)

    @property
    def start(self) -> int:
        return self.number * self.size

    def of(self, items: Sequence[Item]) -> Sequence[Item]:
        return items[self.start : self.start + self.size]


def page_buttons(page: Page, going_to: Callable[[int], str]) -> list[Button]:
    if page.pages == 1:
        return []
    return [
        Button("‹", going_to(page.number - 1), disabled=page.number == 0),
        Button(f"{page.number + 1}/{page.pages}", going_to(page.number), disabled=True),
        Button("›", going_to(page.number + 1), disabled=page.number == page.pages - 1),
    ]


def rank_mark(rank: int, *, is_earned: bool) -> str:
    return "🥇🥈🥉"[rank - 1] if is_earned and rank <= 3 else f"`{rank}`"
