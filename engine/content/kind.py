"""What declares a kind of document."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, TypeAlias

from engine.content.limits import FORMAT
from engine.content.problems import Finding
from engine.content.schema import Schema, record
from engine.core.data import Record

Lookup: TypeAlias = Callable[[str, str], Record | None]
"""The data of another document, by kind and name, if it is there and readable."""


def _nothing(*_: Any) -> Iterable[Finding]:
    return ()


@dataclass(frozen=True)
class Attachment:
    """A file that a document may have beside it, under the same name, and that is kept byte for byte.

    The schema needs `file=attached(...)`. That field holds the bytes as an array, which is empty when
    there is no file, and a `Put` of `as_array(content)` replaces them.
    """

    suffixes: tuple[str, ...]
    suffix_of: Callable[[bytes], str]
    """Which of them suits some new content."""


@dataclass(frozen=True)
class Kind:
    name: str
    folder: str  # empty for the one document at the project's top
    schema: Schema
    new: Callable[[], Record]
    verify: Callable[[Record], Iterable[Finding]] = _nothing
    """Faults of shape that the schema cannot state. With one, the document cannot be opened."""
    check: Callable[[Record, Lookup], Iterable[Finding]] = _nothing
    """Faults that a designer can make and mend in the workbench."""
    compile: Callable[[Record], Record] = dict
    link: Callable[[Record, Lookup], Record] = lambda data, lookup: {}
    """More to compile, which depends on other documents."""
    facts: Callable[[Record], Record] = lambda data: {}
    attachment: Attachment | None = None
    named: Callable[[str, Record], Record] = lambda name, data: {}
    """More to compile, which depends on the document's name."""
    suffix: str = ".yaml"
    """With any other, the file is plain text, and the schema's one field is its `lines`."""
    private: bool = False
    """It is for the designer alone: no part of a pack, and never uploaded."""

    @property
    def title(self) -> str:
        return str(self.schema["title"])

    @property
    def plural(self) -> str:
        return self.schema.get("x-plural", f"{self.title}s")

    @property
    def has_picture(self) -> bool:
        return "pixels" in self.schema["properties"]

    @property
    def suffixes(self) -> tuple[str, ...]:
        """Those that the file beside a document may have, be it a picture or an attachment."""
        return self.attachment.suffixes if self.attachment else (".png",) * self.has_picture

    def path(self, name: str) -> str:
        return f"{self.folder}/{name}{self.suffix}" if self.folder else f"{self.name}.yaml"


def document_schema(title: str, hint: str, /, **fields: Schema) -> Schema:
    version = {
        "type": "integer",
        "minimum": 1,
        "maximum": FORMAT,
        "description": "The version of the file format.",
        "x-hidden": True,
    }
    return record(title, hint, format=version, **fields) | {"required": ["format"]}
