"""What follows by itself from an edit to dialogue: ids for copied lines, and references to a retitled node."""

import re
from collections.abc import Iterable, Mapping

from engine.content.build import Builder
from engine.content.document import Document
from engine.content.kinds.dialogue import KIND, nodes_of
from engine.content.vocabulary.talking import NODE
from engine.graphics.art import Memo
from workbench.model import line_ids
from workbench.model.edits import Edit, Put

_IDS = re.compile(r"(?m)^(?![ \t]*//).*?(#line:[^\s#]*)")
_MOST_PUTS = 20  # each copies the list of lines


def _putting(document: Document, changes: line_ids.Changes) -> list[Edit]:
    if len(changes) <= _MOST_PUTS:
        return [Put(document.path, ("lines", row), text) for row, text in changes.items()]
    lines = [changes.get(row, text) for row, text in enumerate(document.data["lines"])]
    return [Put(document.path, ("lines",), lines)]


class Upkeep:
    def __init__(self, documents: Mapping[str, Document], builder: Builder) -> None:
        self._documents, self._builder = documents, builder
        self._ids = Memo(1024)
        self._untitled: dict[tuple[str, int], str] = {}
        """What a node was called before it had no title of its own, as when one is erased and typed anew."""

    def dialogues(self) -> dict[str, Document]:
        paths = [path for path in self._documents if path.endswith(KIND.suffix)]
        return {path: each for path in paths if not (each := self._documents[path]).broken}

    def _ids_in(self, lines: list[str]) -> set[str]:
        return self._ids.get(lines, None, lambda: {own for _, own in line_ids.ids_of(lines)})

    def missing_ids(self, paths: Iterable[str]) -> list[Edit]:
        """For the lines of those of some documents that are dialogue."""
        files, edits = self.dialogues(), list[Edit]()
        lacking = [
            files[path]
            for path in sorted(files.keys() & paths)
            if "" in self._ids_in(files[path].data["lines"])
        ]
        taken = (
            set().union(*(self._ids_in(each.data["lines"]) for each in files.values())) if lacking else set()
        )
        for document in lacking:
            edits += _putting(document, line_ids.adding(document.data["lines"], taken, document.name))
        return edits

    def following(self, before: Mapping[str, Document]) -> list[Edit]:
        """`before` is what `dialogues` gave before the edit."""
        files, edits = self.dialogues(), list[Edit]()
        for path, document in files.items():
            old, new = before[path].data["lines"] if path in before else [], document.data["lines"]
            if old is new:
                continue
            touched = line_ids.edited(old, new)
            words = "\n".join(new[touched.start : touched.stop])
            replaced = "\n".join(old[touched.start : touched.stop + len(old) - len(new)])
            if (ids := _IDS.findall(words)) and ids != _IDS.findall(
                replaced
            ):  # so typing never reads the file
                others = (self._ids_in(each.data["lines"]) for each in files.values() if each is not document)
                edits += _putting(
                    document, line_ids.telling_apart(old, new, set().union(*others), document.name)
                )
            if "title" in words and path in before:
                edits += self._retitling(before[path], document)
        return edits

    def _retitling(self, before: Document, after: Document) -> list[Edit]:
        old, new = ([node.title for node, _ in nodes_of(each.data)] for each in (before, after))
        changed = [
            number for number, title in enumerate(new) if len(old) == len(new) and title != old[number]
        ]
        if len(changed) != 1:
            return []
        number = changed[0]
        held = self._untitled.pop((after.path, number), "")
        was = old[number] if old[number] and old[number] not in new else held
        if not new[number] or new[number] in old:
            self._untitled[after.path, number] = was
            return []
        uses = self._builder.uses(NODE, was) if was and was not in new else []
        return [Put(path, use.field, new[number]) for path, use in uses if use.symbol.owner == after.path]
