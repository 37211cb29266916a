"""What a feature keeps on a table or a seat. The engine stores it and never reads it."""

from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

import msgspec

Value = TypeVar("Value")


class HasNotes(Protocol):
    notes: dict[str, Any]


@dataclass(frozen=True)
class Note(Generic[Value]):
    name: str
    type: type[Value]
    default: Value

    def of(self, holder: HasNotes) -> Value:
        return (
            msgspec.convert(holder.notes[self.name], self.type) if self.name in holder.notes else self.default
        )

    def put(self, holder: HasNotes, value: Value) -> None:
        holder.notes[self.name] = msgspec.to_builtins(value)
        if value == self.default:
            del holder.notes[self.name]
