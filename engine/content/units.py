"""What is worked out from one version of one document, and kept until it changes."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cached_property
from typing import Generic, TypeVar

from engine.content import references, value_checks
from engine.content.document import Document, own_arrays
from engine.content.kind import Lookup
from engine.content.kinds import KINDS
from engine.content.outcomes import Leads
from engine.content.problems import Finding
from engine.content.references import Symbol, Use
from engine.content.rule_checks import check_words
from engine.content.schema import may_hold, value_at, walk
from engine.content.value_checks import Holds, check_value, wanted_type
from engine.content.yarn.outline import YarnOutline
from engine.core.data import Record

T = TypeVar("T")
_BULK = frozenset({"x-bulk"})


class Outline:
    """What follows from a document's fields alone. Painting pixels or tiles leaves it as it was."""

    def __init__(self, document: Document) -> None:
        self.document, self.data = document, document.data
        self.yarn = YarnOutline(document) if document.kind.name == "dialogue" else None
        self.index = self.yarn.index if self.yarn else references.index(document)
        self.symbols = {use.symbol for use in self.index.uses if use.symbol.kind != "color"}
        self._findings: tuple[object, list[Finding]] = None, []
        self.held_items: list[Use] = []
        """Items given as values, as `findings` last saw them. Only what a variable holds says that one is."""

    @cached_property
    def leads(self) -> Leads:
        return Leads.of(self.document, self.index.uses)

    def findings(self, holds: Holds, own_variables: set[str]) -> list[Finding]:
        if self._findings[0] != (holds, own_variables):
            document = self.yarn.as_group if self.yarn else self.document
            found = list(check_words(document, own_variables))
            self.held_items = []
            for field, schema, value in walk(document.kind.schema, document.data, value_checks.KEYWORDS):
                parent = value_at(document.data, field[:-1])
                found += check_value(field, schema, parent, holds)
                if (
                    "x-value" in schema
                    and value
                    and not self.yarn
                    and not isinstance(value, dict)
                    and wanted_type(schema, parent, holds) == "item"
                ):
                    self.held_items.append(Use(Symbol("item", str(value)), field, {"x-ref": "item"}, value))
            if yarn := self.yarn:
                found = yarn.findings + [replace(each, field=yarn.field_of(each.field)) for each in found]
            self._findings = (holds, own_variables), found
        return self._findings[1]


class _Tracked(Generic[T]):
    """Something worked out from a document and others, and kept until one of those others changes."""

    def __init__(self, make: Callable[[Lookup], T]) -> None:
        self._make = make
        self._made: list[T] = []
        self._looked_at: dict[str, Document | None] = {}

    def get(self, documents: Mapping[str, Document]) -> T:
        def lookup(kind: str, name: str) -> Record | None:
            path = KINDS[kind].path(name)
            other = self._looked_at[path] = documents.get(path)
            return other.data if other and not other.broken else None

        if not self._made or any(documents.get(path) is not seen for path, seen in self._looked_at.items()):
            self._looked_at = {}
            self._made = [self._make(lookup)]
        return self._made[0]


class Unit:
    """One version of one document."""

    def __init__(self, document: Document, earlier: "Unit | None") -> None:
        kind, data = document.kind, document.data
        self.document = document
        self._outline: Outline | None = (
            earlier._outline if earlier and earlier.document.data is data else None
        )
        self.baked: tuple[object, Record] = None, {}  # a font, and for which characters
        self.findings = _Tracked(lambda lookup: list(kind.check(data, lookup)))
        self.compiled = _Tracked(
            lambda lookup: (
                kind.compile(own_arrays(data) if may_hold(kind.schema, _BULK) else data)
                | kind.named(document.name, data)
                | kind.link(data, lookup)
            )
        )

    @cached_property
    def characters(self) -> set[str]:
        """Those beyond ASCII in any of its text, or in the name that its language has for itself."""
        document = self.document
        return _characters([document.data, document.kind.named(document.name, document.data)])

    @property
    def outline(self) -> Outline:
        self._outline = self._outline or Outline(self.document)
        return self._outline


def _characters(value: object) -> set[str]:
    if isinstance(value, str):
        return set() if value.isascii() else {each for each in value if each.isprintable()}
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return set().union(*(_characters(each) for each in inner if type(each) is not int))
