"""A picture that is wanted, and all that decides how it looks."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from engine.content.kind import Lookup
from engine.content.models.compiling import compile_model
from engine.core.data import Pixels, Record
from engine.core.serial import digest
from engine.graphics.art import Memo
from engine.models.model import Model

EDITION = 2
"""Part of every key. Raise it when the same inputs should give another picture."""
_digests = Memo(4096)


@dataclass(frozen=True, eq=False)
class Order:
    key: str
    draw: Callable[[], Pixels]
    """Gives RGBA, with no GL in this process, or an empty picture if it cannot be had here.
    It can be pickled, so that another process may do it."""
    describe: Callable[[Pixels], Record] = field(default=lambda pixels: {})
    """What the pack holds beside the pixels."""


def key_of(*inputs: Any) -> str:
    """The inputs are documents' values, never results of floating-point work, which differ between machines."""
    return digest([EDITION, *inputs])[:20]


@dataclass(frozen=True)
class Subject:
    """A model's document, with those of all that it extends or places."""

    key: str
    data: Record = field(compare=False)
    needs: dict[str, Record] = field(compare=False)

    @classmethod
    def of(cls, data: Record, lookup: Lookup) -> "Subject":
        needs: dict[str, Record] = {}
        todo = [data]
        for each in todo:
            for name in filter(None, [each["extends"], *(part.get("model") for part in each["parts"])]):
                if name not in needs and (found := lookup("model", name)):
                    needs[name] = found
                    todo.append(found)
        return cls(key_of([_digest(each) for each in todo]), data, needs)

    def lookup(self, kind: str, name: str) -> Record | None:
        return self.needs.get(name)

    def model(self) -> Model:
        return _models.get(Subject, self.key, lambda: Model(compile_model(self.data, self.lookup)))


def _digest(data: Record) -> str:
    """The settings for an imported file count only where there is one."""
    unused = () if len(data.get("file", ())) else ("file", "imported")
    return _digests.get(data, None, lambda: digest({key: data[key] for key in data if key not in unused}))


_models = Memo(8)
