"""Checking a project and compiling it into a pack. Work on a document is done again only if it changed."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from pathlib import Path

from engine.content import references
from engine.content.document import Document, own_arrays
from engine.content.folder import read_folder
from engine.content.font import default_font
from engine.content.kinds import GAME, KINDS
from engine.content.names import fold, name_fault, natural
from engine.content.problems import ContentError, Field, Finding, Problem, suggest
from engine.content.references import SHARED_NAMES, Symbol, Use
from engine.content.schema import Schema
from engine.content.value_checks import check_value, typed_fields
from engine.core.data import Record
from engine.core.pack import Pack


class _Outline:
    """What follows from a document's fields alone. Painting pixels or tiles leaves it as it was."""

    def __init__(self, document: Document) -> None:
        self.data = document.data
        self.index = references.index(document)
        self.symbols = {use.symbol for use in self.index.uses if use.symbol.kind != "color"}
        self.typed: list[tuple[Field, Schema, Record]] = list(
            typed_fields(document.kind.schema, document.data)
        )


class _Unit:
    """One version of one document."""

    def __init__(self, document: Document, earlier: "_Unit | None") -> None:
        self.document = document
        self.outline: _Outline = (
            earlier.outline if earlier and earlier.outline.data is document.data else _Outline(document)
        )
        self._findings: list[Finding] | None = None
        self._looked_at: dict[str, Document | None] = {}

    @cached_property
    def compiled(self) -> Record:
        return self.document.kind.compile(own_arrays(self.document.data))

    def findings(self, documents: Mapping[str, Document]) -> list[Finding]:
        def lookup(kind: str, name: str) -> Record | None:
            path = KINDS[kind].path(name)
            other = self._looked_at[path] = documents.get(path)
            return other.data if other and not other.broken else None

        if self._findings is None or any(documents.get(p) is not d for p, d in self._looked_at.items()):
            self._looked_at = {}
            self._findings = list(self.document.kind.check(self.document.data, lookup))
        return self._findings


class Builder:
    """Follows a set of documents, which its owner changes by putting new `Document` objects in it."""

    def __init__(self, documents: Mapping[str, Document]) -> None:
        self._documents = documents
        self._cache: dict[str, _Unit] = {}

    def _units(self) -> list[_Unit]:
        cache = {}
        for path, document in self._documents.items():
            unit = self._cache.get(path)
            cache[path] = unit if unit and unit.document is document else _Unit(document, unit)
        self._cache = cache
        return [unit for unit in cache.values() if not unit.document.broken]

    def definitions(self) -> list[tuple[Symbol, Field]]:
        """Each name defined inside a document, and where."""
        return [each for unit in self._units() for each in unit.outline.index.defines]

    def symbols(self, kind: str = "") -> set[Symbol]:
        """All that is defined, or all of one kind."""
        found = {Symbol(document.kind.name, document.name) for document in self._documents.values()}
        found.update(symbol for symbol, _ in self.definitions())
        return {symbol for symbol in found if kind in ("", symbol.kind)}

    def names(self, kind: str, owner: str = "") -> list[str]:
        """What a reference of this kind may name, in order."""
        return sorted({s.name for s in self.symbols(kind) if owner in ("", s.owner)}, key=natural)

    def uses(self, kind: str, name: str | None = None) -> list[tuple[str, Use]]:
        """The document and field of each reference to a name, or to anything of a kind."""
        return [
            (unit.document.path, use)
            for unit in self._units()
            for use in unit.outline.index.uses
            if use.symbol.kind == kind and name in (None, use.symbol.name)
        ]

    def holds(self) -> dict[str, str]:
        """What each variable holds."""
        game = self._documents.get(GAME)
        return {each["name"]: each["holds"] for each in (game.data.get("variables", ()) if game else ())}

    def problems(self) -> list[Problem]:
        problems = [fault for document in self._documents.values() for fault in document.faults]
        problems += _name_problems(self._documents.values())
        if GAME not in self._documents:
            problems.append(Problem(GAME, 1, "error", "The file is missing."))
        known = self.symbols()
        known |= {Symbol(symbol.kind, symbol.name) for symbol in known}
        holds = self.holds()
        for unit in self._units():
            findings = [*unit.findings(self._documents), *self._reference_findings(unit.outline, known)]
            findings += [
                each for f, s, parent in unit.outline.typed for each in check_value(f, s, parent, holds)
            ]
            problems += map(unit.document.problem, findings)
        return sorted(problems, key=lambda p: (p.severity != "error", p.file, p.line))

    def _reference_findings(self, outline: _Outline, known: set[Symbol]) -> Iterator[Finding]:
        for field, schema in outline.index.unchosen:
            yield Finding(field, f"“{schema['title']}” is not chosen yet.")
        seen = set()
        for symbol, field in outline.index.defines:
            if symbol in seen and symbol.kind not in SHARED_NAMES:
                yield Finding(field, f"Another {symbol.kind} here is named “{symbol.name}” too.")
            seen.add(symbol)
        messages = {symbol: self._missing(symbol) for symbol in outline.symbols - known}
        for use in outline.index.uses if messages else ():
            if message := messages.get(use.symbol):
                yield Finding(use.field, message)

    def _missing(self, symbol: Symbol) -> str:
        """Empty if the symbol may well be in a document that is itself reported as missing or broken."""
        owner = GAME if symbol.kind == "variable" else symbol.owner
        if owner and (owner not in self._documents or self._documents[owner].broken):
            return ""
        noun = KINDS[symbol.kind].title.lower() if symbol.kind in KINDS else symbol.kind
        place = f" in {symbol.owner}" if symbol.owner else ""
        return f"There is no {noun} “{symbol.name}”{place}." + suggest(
            symbol.name, self.names(symbol.kind, symbol.owner)
        )

    def compiled(self, kind: str, name: str) -> Record | None:
        """One document as a pack would hold it, whatever problems the project has."""
        path = KINDS[kind].path(name)
        document, unit = self._documents.get(path), self._cache.get(path)
        if document is None or document.broken:
            return None
        if unit is None or unit.document is not document:
            unit = self._cache[path] = _Unit(document, unit)
        return unit.compiled

    def draft(self) -> Pack:
        """A pack of all that can be read, unchecked. It serves previews, and may not be fit to play."""
        content: dict[str, dict[str, Record]] = {name: {} for name in KINDS}
        for unit in self._units():
            content[unit.document.kind.name][unit.document.name] = unit.compiled
        return Pack(content | {"font": {"default": default_font()}})

    def pack(self, more: Iterable[Problem] = ()) -> Pack:
        if errors := [problem for problem in (*self.problems(), *more) if problem.severity == "error"]:
            raise ContentError(errors)
        return self.draft()


def _name_problems(documents: Iterable[Document]) -> Iterator[Problem]:
    seen: dict[str, str] = {}
    for document in documents:
        if fault := name_fault(document.name):
            yield Problem(document.path, 1, "error", fault)
        if (twin := seen.setdefault(fold(document.path), document.path)) != document.path:
            message = f"Its name differs from {twin} only by case, so on Windows and macOS they are one file."
            yield Problem(document.path, 1, "error", message)


def check_folder(root: Path) -> list[Problem]:
    documents, listing = read_folder(root)
    return Builder(documents).problems() + listing.strays


def build_folder(root: Path) -> Pack:
    documents, listing = read_folder(root)
    return Builder(documents).pack(listing.strays)
