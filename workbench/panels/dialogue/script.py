"""The file that all the panel's views share, and the line that the writer is at."""

from collections.abc import Collection, Hashable, Sequence
from functools import cached_property

from PySide6.QtCore import QObject, Signal

from engine.content.kinds import name_of
from engine.content.problems import Problem
from workbench.model.edits import Edit
from workbench.model.yarn.nodes import Layout, numbered
from workbench.model.yarn.splices import Lines, changes, followed
from workbench.model.yarn.vocabulary import Vocabulary
from workbench.widgets.workspace import Workspace


class Script(QObject):
    went = Signal(object)
    """The writer is at another line. It gives the view in which that happened, if any."""
    marked = Signal()
    """The problems or the line being previewed have changed."""
    play_wanted = Signal()

    def __init__(self, workspace: Workspace, path: str, parent: QObject) -> None:
        super().__init__(parent)
        self.workspace, self.project, self.path, self.name = workspace, workspace.project, path, name_of(path)
        self.lines: Lines = self.project.documents[path].data["lines"]
        self.row = 0
        self.playing: int | None = None
        workspace.problems_changed.connect(self._on_problems)

    @cached_property
    def layout(self) -> Layout:
        return Layout(self.lines)

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self.project, self.path)

    @cached_property
    def problems(self) -> dict[int, Problem]:
        """The gravest of each row."""
        return {each.line - 1: each for each in reversed(self.workspace.problems) if each.file == self.path}

    @property
    def node(self) -> int | None:
        return self.layout.at(self.row)

    def follow(self) -> None:
        """The project has changed."""
        vars(self).pop("vocabulary", None)
        if (lines := self.project.documents[self.path].data["lines"]) is not self.lines:
            self.row, self.lines = followed(self.row, self.lines, lines), lines
            vars(self).pop("layout", None)

    def _on_problems(self) -> None:
        vars(self).pop("problems", None)
        self.marked.emit()

    def set_playing(self, row: int | None) -> None:
        if row != self.playing:
            self.playing = row
            self.marked.emit()

    def go(self, row: int, source: object = None) -> None:
        self.row = max(0, min(row, len(self.lines) - 1))
        self.went.emit(source)

    def show(self, path: str, row: int) -> None:
        """A line of this file or of another."""
        if path == self.path:
            self.go(row)
        else:
            self.workspace.open(path, ("lines", row))

    def show_node(self, title: str) -> None:
        if title in self.vocabulary.titles:
            self.show(*self.vocabulary.row_of(title))

    def numbered(self, lines: Lines, rows: Collection[int]) -> Lines:
        return numbered(self.project, self.name, lines, rows)

    def edit(self, label: str, lines: Lines, merge: Hashable = None, first: Sequence[Edit] = ()) -> bool:
        """`first` makes what the lines name, in the same step."""
        return self.workspace.edit(label, [*first, *changes(self.path, self.lines, lines)], merge)
