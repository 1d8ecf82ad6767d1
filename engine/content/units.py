"""What is worked out from each document, and kept until it or one that it looked at changes."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from engine.content import references
from engine.content.derived import Graph, Table, compared, derived
from engine.content.document import Document, own_arrays
from engine.content.kinds import GAME, KINDS, kind_of, name_of
from engine.content.problems import Finding
from engine.content.references import Index, Use
from engine.content.schema import may_hold
from engine.content.yarn.outline import YarnOutline
from engine.content.yarn.project import Dialogue
from engine.core.data import Record

_BULK = frozenset({"x-bulk"})


class Outline:
    """What follows from a document's fields alone."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self.yarn = YarnOutline(document) if document.kind.name == "dialogue" else None
        self.index: Index = self.yarn.index if self.yarn else references.index(document)

    @cached_property
    def uses(self) -> dict[str, list[Use]]:
        """By the kind that they name."""
        found: dict[str, list[Use]] = {}
        for use in self.index.uses:
            found.setdefault(use.symbol.kind, []).append(use)
        return found


@dataclass(frozen=True)
class _Listing:
    readable: list[str]
    by_kind: dict[str, list[str]]


class Units:
    """Follows a set of documents, which its owner changes by putting new `Document` objects in it.

    Only a rule may read `documents`. A rule that takes a path needs a readable document there, unless it says not.
    """

    def __init__(self, documents: Mapping[str, Document]) -> None:
        self._source, self._seen = documents, list[Document]()
        self.graph = Graph(self.refresh)
        self.documents = Table[str, Document](self.graph)
        self._broken = Table[str, bool](self.graph)
        self._dialogue = Dialogue()

    def refresh(self) -> None:
        """Documents are equal only to themselves, so this costs microseconds when nothing has changed."""
        if (now := list(self._source.values())) != self._seen:
            self._seen = now
            self._broken.follow({each.path: True for each in now if each.faults})
            for path in self.documents.follow(dict(self._source)):
                self.graph.forget(path)

    @derived
    def _listing(self) -> _Listing:
        listing, broken = _Listing([], {name: [] for name in KINDS}), set(self._broken)
        for path in self.documents:
            if path not in broken:
                listing.by_kind[(kind := kind_of(path)).name].append(path)
                if not kind.private:
                    listing.readable.append(path)
        return listing

    @compared
    def readable(self) -> list[str]:
        """The paths of all that a pack is made from."""
        return self._listing().readable

    @compared
    def of_kind(self, kind: str) -> list[str]:
        """The paths of those that are readable."""
        return self._listing().by_kind[kind]

    @compared
    def broken(self) -> list[str]:
        return list(self._broken)

    @compared
    def is_readable(self, path: str) -> bool:
        """Of any path."""
        return (document := self.documents.get(path)) is not None and not document.broken

    @derived
    def data(self, path: str) -> Record:
        """Of any path: empty if it is missing or broken. Painting pixels or tiles does not count as a change."""
        return document.data if (document := self.documents.get(path)) else {}

    def lookup(self, kind: str, name: str) -> Record | None:
        other = self.documents.get(KINDS[kind].path(name))
        return other.data if other and not other.broken else None

    @derived
    def outline(self, path: str) -> Outline:
        return Outline(Document(path, self.data(path)))

    @derived
    def findings(self, path: str) -> list[Finding]:
        """Those of its kind's own check."""
        return list(kind_of(path).check(self.documents[path].data, self.lookup))

    @derived
    def compiled(self, path: str) -> Record:
        kind, data = kind_of(path), self.documents[path].data
        own = kind.compile(own_arrays(data) if may_hold(kind.schema, _BULK) else data)
        return own | kind.named(name_of(path), data) | kind.link(data, self.lookup)

    @derived
    def all_compiled(self, kind: str) -> dict[str, Record]:
        """By name."""
        return {name_of(path): self.compiled(path) for path in self.of_kind(kind)}

    @compared
    def _game_holds(self) -> list[tuple[str, str]]:
        return [(each["name"], each["holds"]) for each in self.data(GAME).get("variables", ())]

    @derived
    def dialogue(self) -> Dialogue:
        outlines = {name_of(path): self.outline(path).yarn for path in self.of_kind("dialogue")}
        self._dialogue = self._dialogue.following(
            {name: each for name, each in outlines.items() if each}, dict(self._game_holds())
        )
        return self._dialogue

    @compared
    def yarn_holds(self) -> dict[str, str]:
        """What each variable holds that only Yarn has."""
        return {each["name"]: each["holds"] for each in self.dialogue().variables}
