"""An open project. All edits go through it, so undo, the journal, checks and views cannot disagree."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from engine.content.build import Builder
from engine.content.document import Document, Source, decode, encode, misshapen
from engine.content.folder import list_folder, require_project
from engine.content.kinds import GAME, KINDS, palette
from engine.content.kinds.playtest import is_playtest
from engine.content.problems import Field, Problem
from engine.content.schema import value_at
from engine.content.yaml_write import same
from engine.core.data import Pixels, Record
from engine.core.pack import Pack
from workbench.model.edits import Edit, EditError, Paint, Put, Replace, apply, detached
from workbench.model.history import History, Step
from workbench.model.journal import Journal, Recovery
from workbench.model.renaming import Recorder
from workbench.model.store import SaveError, Store
from workbench.model.upkeep import Upkeep

_NO_PALETTE = KINDS["palette"].compile(palette.KIND.new() | {"cycles": []})


@dataclass(frozen=True)
class Change:
    """What listeners are told. With no edits, only the history or the saved state has changed."""

    edits: list[Edit] = field(default_factory=list)
    travelled: bool = False  # by undo or redo

    @property
    def documents(self) -> set[str]:
        return {edit.document for edit in self.edits}

    @property
    def touches_game(self) -> bool:
        """Whether anything but a playtest has changed."""
        return not all(is_playtest(edit.document) for edit in self.edits)

    @property
    def only_paint(self) -> bool:
        return all(isinstance(edit, Paint) for edit in self.edits)

    def touches(self, document: str, where: Field = ()) -> bool:
        """Whether a field, or anything in it or around it, may have changed."""
        return any(
            edit.document == document
            and (isinstance(edit, Replace) or edit.field[: len(where)] == where[: len(edit.field)])
            for edit in self.edits
        )


class Gesture:
    """A drag: its edits show at once, and make one undo step.

    Undo, save or any other edit ends it where it stands. From then on it does nothing, so a tool need
    not care.
    """

    def __init__(self, project: "Project", step: Step) -> None:
        self._project = project
        self.step = step

    @property
    def open(self) -> bool:
        return self._project.gesture is self

    def apply(self, edits: Iterable[Edit]) -> None:
        if self.open:
            self._project.extend(self.step, list(edits))

    def reset(self) -> None:
        """Take back all that it has done so far, as a shape does before it is drawn at another size."""
        if self.open:
            self._project.flip(self.step, travelled=False)
            self.step = Step(self.step.label)

    def commit(self) -> None:
        if self.open:
            self._project.settle()

    def cancel(self) -> None:
        self.reset()
        self.commit()


class Project:
    def __init__(self, root: Path, read: Mapping[str, Document] | None = None) -> None:
        """Those of the documents in `read` that match their files are not decoded again."""
        require_project(root)
        self.root = root.resolve()
        self.store = Store(self.root, list_folder(self.root))
        self.documents: dict[str, Document] = {}
        for path in self.store.files:
            source, known = self.store.read(path), (read or {}).get(path)
            self.documents[path] = known if known and known.source == source else decode(path, source)
        for path, document in self.documents.items():
            self.store.accept(path, document.source, document.broken)
        self.builder = Builder(self.documents, self.root)
        self.upkeep = Upkeep(self.documents, self.builder)
        self._renames = Recorder(self.documents)
        self.history = History()
        self.journal = Journal(self.root)
        self.gesture: Gesture | None = None
        self.listeners: list[Callable[[Change], None]] = []
        self._versions: dict[str, int] = {}  # a document that is missing here is at version 0
        self._saved: dict[str, int] = {}
        self._counter = count(1)
        self._reloading = False

    # Reading

    def data(self, kind: str, name: str) -> Record | None:
        """A document's data, if it is there and readable. Never change it: make edits."""
        document = self.documents.get(KINDS[kind].path(name))
        return document.data if document and not document.broken else None

    @property
    def game(self) -> Record:
        return self.data("game", "game") or {}

    @property
    def name(self) -> str:
        return self.game.get("name") or self.root.name

    @property
    def palette_path(self) -> str:
        return KINDS["palette"].path(self.game.get("palette", ""))

    @property
    def palette(self) -> Pixels:
        """The colours of all indexed art, or greys while the game has no palette."""
        return (self.builder.compiled("palette", self.game.get("palette", "")) or _NO_PALETTE)["colors"]

    @property
    def dirty(self) -> set[str]:
        return {path for path, version in self._versions.items() if version != self._saved.get(path, 0)}

    def problems(self) -> list[Problem]:
        return self.builder.problems() + self.store.strays

    def place_of(self, problem: Problem) -> str:
        """Its file, and its line in that file as it is now. Unsaved YAML has no lines yet."""
        document, line = self.documents.get(problem.file), problem.line
        if document and not document.broken and document.kind.suffix == ".yaml":
            saved = self.store.known.get(problem.file)
            if not saved or self._versions.get(problem.file, 0) != self._saved.get(problem.file, 0):
                return problem.file
            if problem.field and saved != document.source:
                line = saved.tree.line_of(problem.field)
        return f"{problem.file}:{line}"

    def pack(self, hurried: bool = False) -> Pack:
        return self.builder.pack(self.store.strays, hurried)

    # Editing

    def edit(self, label: str, edits: Iterable[Edit], merge: Hashable = None) -> None:
        """One undo step, all or nothing. Steps in a row with the same `merge` key become one."""
        self.settle()
        last = self.history.last_done
        merging = merge is not None and last and last.merge == merge and not self.history.next_undone
        self.gesture = gesture = Gesture(self, self.history.pop() if merging else Step(label, merge))
        try:
            gesture.apply(edits)
        finally:
            gesture.commit()

    def begin(self, label: str) -> Gesture:
        self.settle()
        self.gesture = Gesture(self, Step(label))
        return self.gesture

    def settle(self) -> None:
        """End the open gesture, if there is one. A step that ends where it began is dropped."""
        if gesture := self.gesture:
            self.gesture, step = None, gesture.step
            if all(isinstance(edit, Put) and self._holds(edit) for edit in step.edits):
                self._versions |= step.versions
            else:
                self.history.push(step)
            self._announce(Change())

    def _holds(self, edit: Put) -> bool:
        try:
            return same(value_at(self.documents[edit.document].data, edit.field), edit.value)
        except LookupError:
            return False

    def extend(self, step: Step, edits: list[Edit]) -> None:
        before = self.upkeep.dialogues()
        edited = {
            each.document: self.documents[each.document] for each in edits if each.document in self.documents
        }
        made, inverses = self._apply(self._keeping_saves(edits))
        if made and not self._reloading:
            more, more_inverses = self._apply(
                self.upkeep.following(before) + self._renames.following(edited, made, step)
            )
            made, inverses = made + more, inverses + more_inverses
        for path in {edit.document for edit in made}:
            step.versions.setdefault(path, self._versions.get(path, 0))
            self._versions[path] = next(self._counter)
        step.absorb(inverses)
        if made:
            self._announce(Change(made))

    def _keeping_saves(self, edits: list[Edit]) -> list[Edit]:
        """Players' files go by a game's name until it has an id, so the name that it gives up becomes its id."""
        renames = (
            isinstance(each, Put) and (each.document, each.field) == (GAME, ("name",)) for each in edits
        )
        if self.game.get("id") == "" and any(renames):
            return [Put(GAME, ("id",), self.game["name"]), *edits]
        return edits

    def _apply(self, edits: list[Edit], verify: bool = True) -> tuple[list[Edit], list[Edit]]:
        """The edits that changed something, and their inverses."""
        made: list[Edit] = []
        inverses: list[Edit] = []
        try:
            for edit in map(detached, edits):
                if inverse := apply(self.documents, edit):
                    made.append(edit)
                    inverses.append(inverse)
            for path in {edit.document for edit in made if verify and not isinstance(edit, Paint)}:
                document = self.documents.get(path)
                for fault in misshapen(document) if document and not document.broken else ():
                    raise EditError(fault)
        except Exception:
            for inverse in reversed(inverses):
                apply(self.documents, inverse)
            raise
        return made, inverses

    def flip(self, step: Step, travelled: bool = True) -> None:
        """Undo a step that is done, or redo one that is not."""
        made, step.edits = self._apply(step.edits[::-1], verify=False)
        step.merge = None
        for path, version in step.versions.items():
            step.versions[path], self._versions[path] = self._versions[path], version
        self._announce(Change(made, travelled))

    def undo(self) -> None:
        self.settle()
        if step := self.history.last_done:
            self.history.position -= 1
            self.end_merging()
            self.flip(step)

    def redo(self) -> None:
        self.settle()
        if step := self.history.next_undone:
            self.history.position += 1
            self.flip(step)

    def end_merging(self) -> None:
        if step := self.history.last_done:
            step.merge = None

    def _announce(self, change: Change) -> None:
        self.journal.record(change.edits, self.dirty, self.documents, self.store.known)
        for listener in list(self.listeners):
            listener(change)

    # Files

    def save(self, pictures: bool = True) -> None:
        """Raises SaveError, with the old files whole and every edit still here."""
        self.settle()
        self.end_merging()
        dirty = sorted(self.dirty)
        if clashes := list(self.store.scan(dirty)):
            raise SaveError(
                f"{', '.join(clashes)} changed outside Playbench. Choose which version to keep first."
            )
        self._add_line_ids(dirty)
        self.journal.flush()  # it has the rest, if the power goes between two files
        self.store.write({path: self._files_of(path) for path in dirty})
        self._saved = dict(self._versions)
        self._announce(Change())
        if pictures:
            self.store_pictures()

    def store_pictures(self, hurried: bool = False) -> None:
        try:
            self.builder.gallery.store(hurried)
        except OSError as error:
            raise SaveError(f"The rendered pictures cannot be stored: {error.strerror}.") from None

    def _add_line_ids(self, paths: list[str]) -> None:
        """As a part of the last step, so that one undo still takes back the last thing that the designer did."""
        if edits := self.upkeep.missing_ids(paths):
            joins = self.history.last_done and not self.history.next_undone
            self.gesture = Gesture(self, self.history.pop() if joins else Step("Add line ids"))
            try:
                self.gesture.apply(edits)
            finally:
                self.settle()

    def _files_of(self, path: str) -> Source | None:
        return encode(self.documents[path], self.palette) if path in self.documents else None

    def follow_disk(self) -> dict[str, Source | None]:
        """Reload what changed outside. Gives the clashes: the changed files of documents with unsaved edits."""
        strays, changes, dirty = self.store.strays, self.store.scan(), self.dirty
        self.take_theirs({path: source for path, source in changes.items() if path not in dirty})
        if strays != self.store.strays:
            self._announce(Change())
        clashes = {path: source for path, source in changes.items() if path in dirty}
        if agreed := [path for path, source in clashes.items() if source == self._files_of(path)]:
            for path in agreed:
                self.store.accept(path, clashes.pop(path))
                self._saved[path] = self._versions[path]
            self._announce(Change())
        return clashes

    def take_theirs(self, changes: dict[str, Source | None]) -> None:
        """Reloading is a step like any other, so undo brings back what was here before."""
        if not changes:
            return
        loaded = {path: decode(path, source) if source else None for path, source in changes.items()}
        label = f"Reload {next(iter(changes))}" if len(changes) == 1 else f"Reload {len(changes)} files"
        self._reloading = True  # so that the documents are just what their files say
        try:
            self.edit(label, [Replace(path, document) for path, document in loaded.items()])
        finally:
            self._reloading = False
        for path, document in loaded.items():
            self.store.accept(path, changes[path], bool(document and document.broken))
            self._saved[path] = self._versions.get(path, 0)
        self._announce(Change())

    def keep_mine(self, changes: dict[str, Source | None]) -> None:
        """The next save writes over these outside changes."""
        for path, source in changes.items():
            self.store.accept(path, source, bool(source and decode(path, source).broken))
            self._saved[path] = -1
        self._announce(Change())

    def recover(self, recovery: Recovery) -> None:
        self.edit("Recover unsaved work", [Replace(path, each) for path, each in recovery.documents.items()])
        if self.journal.flush():
            recovery.discard()

    def close(self) -> None:
        """Give up whatever is unsaved."""
        self.gesture = None
        self.listeners.clear()
        self.journal.clear()
