"""What checks report."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Literal, TypeAlias

Severity: TypeAlias = Literal["error", "warning"]
Field: TypeAlias = tuple[str | int, ...]
"""The keys and list positions that lead from a document's top to one value."""


@dataclass(frozen=True)
class Finding:
    """Something wrong with a field of the document being checked."""

    field: Field
    message: str
    severity: Severity = "error"


@dataclass(frozen=True)
class Problem:
    file: str
    line: int
    severity: Severity
    message: str
    field: Field = ()

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.severity}: {self.message}"


class ReadError(Exception):
    """A file cannot be read as a document."""

    def __init__(self, message: str, line: int = 1) -> None:
        super().__init__(message)
        self.line = line


class ContentError(Exception):
    """A project has errors, so it cannot be built."""

    def __init__(self, problems: list[Problem]) -> None:
        super().__init__("\n".join(map(str, problems)))
        self.problems = problems


def suggest(word: str, valid: Iterable[str], cutoff: float = 0.5) -> str:
    """A sentence that names the nearest valid word, to append to a message. Empty if none is near."""
    by_folded = {name.casefold(): name for name in valid}
    if exact := by_folded.get(word.casefold()):
        return f" Did you mean “{exact}”? Upper and lower case must match."
    near = get_close_matches(word[:200].casefold(), by_folded, 1, cutoff)
    return f" Did you mean “{by_folded[near[0]]}”?" if near else ""
