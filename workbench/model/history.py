"""The steps that undo and redo walk through. One history serves the whole project."""

from collections.abc import Hashable
from dataclasses import dataclass, field

from workbench.model.edits import Edit, Put


@dataclass(eq=False)
class Step:
    label: str
    merge: Hashable = None
    edits: list[Edit] = field(default_factory=list)
    """Applied from the last to the first, these undo the step if it is done, and redo it if not."""
    versions: dict[str, int] = field(default_factory=dict)
    """The version that each document has after that."""
    _only_puts: bool = True
    _put: set[Hashable] = field(default_factory=set)

    def absorb(self, inverses: list[Edit]) -> None:
        """However long a drag is, only the value that each field had before it is kept."""
        for inverse in inverses:
            if self._only_puts and isinstance(inverse, Put) and not isinstance(inverse.value, dict | list):
                if (inverse.document, inverse.field) in self._put:
                    continue
                self._put.add((inverse.document, inverse.field))
            else:
                self._only_puts = False
            self.edits.append(inverse)


@dataclass
class History:
    steps: list[Step] = field(default_factory=list)
    position: int = 0
    """How many of the steps are done."""

    @property
    def last_done(self) -> Step | None:
        return self.steps[self.position - 1] if self.position else None

    @property
    def next_undone(self) -> Step | None:
        return self.steps[self.position] if self.position < len(self.steps) else None

    def push(self, step: Step) -> None:
        self.steps[self.position :] = [step]
        self.position += 1

    def pop(self) -> Step:
        self.position -= 1
        return self.steps.pop()
