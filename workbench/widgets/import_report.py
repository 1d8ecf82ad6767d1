"""What an import made, and what it could not keep as it was."""

from itertools import groupby

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QLabel, QTreeWidget, QTreeWidgetItem, QWidget

from engine.content.kinds import kind_of, name_of
from engine.content.names import natural
from workbench.importers.landing import Report
from workbench.widgets import theme
from workbench.widgets.basics import column, holder, label, push_button, row, scrolling, tip
from workbench.widgets.workspace import Workspace

_MOST_NOTES = 200
_MOST_UNFOLDED = 8  # documents of one kind, where there are others
_MOST_PICTURES = 100
_PATH = Qt.ItemDataRole.UserRole


def _note(text: str) -> QLabel:
    made = label(text, wrap=True)
    made.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return made


def _listing(workspace: Workspace, paths: list[str]) -> QTreeWidget:
    """By kind, with the main document's first."""
    tree, kinds = QTreeWidget(), dict[str, list[str]]()
    tree.setAccessibleName("Documents")
    tree.setHeaderHidden(True)
    tree.setIconSize(theme.icon_size())
    tree.setIndentation(theme.em(0.8))
    tree.setFixedWidth(theme.em(16))
    tree.setTextElideMode(Qt.TextElideMode.ElideMiddle)
    for path in paths:
        kinds.setdefault(kind_of(path).name, []).append(path)
    for kind, these in kinds.items():
        group = QTreeWidgetItem(tree, [f"{kind_of(these[0]).plural} ({len(these):,})"])
        group.setForeground(0, tree.palette().placeholderText())
        group.setFlags(Qt.ItemFlag.ItemIsEnabled)
        group.setSizeHint(0, QSize(0, theme.em(1.5)))
        for number, path in enumerate(sorted(these, key=lambda each: natural(name_of(each)))):
            item = QTreeWidgetItem(group, [name := name_of(path)])
            plain = theme.icon(theme.KIND_ICONS[kind], theme.DIM)
            item.setIcon(0, workspace.icon(kind, name) if number < _MOST_PICTURES else plain)
            item.setToolTip(0, tip(path))
            item.setData(0, _PATH, path)
        group.setExpanded(len(kinds) == 1 or len(these) <= _MOST_UNFOLDED)
    return tree


class ImportReport(QDialog):
    def __init__(self, parent: QWidget, workspace: Workspace, title: str, report: Report) -> None:
        super().__init__(parent)
        self.setWindowTitle("Import report")
        self.documents = _listing(workspace, report.documents)
        self.chosen = ""
        """The document that the designer asked to see."""
        self.documents.itemActivated.connect(self._choose)
        notes = column(gap=0.5)
        about = (each.partition(": ") for each in report.notes[:_MOST_NOTES])
        for file, group in groupby(about, lambda parts: parts[0]):
            notes.addSpacing(theme.em(0.4) * bool(notes.count()))
            notes.addWidget(label(file, "dim", wrap=True))
            for *_, text in group:
                words = _note(text)
                notes.addLayout(row(column(label("•", "dim"), None), words, grow=words))
        if (rest := len(report.notes) - _MOST_NOTES) > 0:
            notes.addWidget(label(f"And {rest:,} more. “playbench import” prints them all.", "dim", True))
        notes.addStretch(1)
        area, ok = scrolling(holder(notes)), push_button("OK", self.accept)
        ok.setDefault(True)
        made = column(
            label("Documents", "heading"), self.documents, label("Double-click to open one.", "dim")
        )
        changed = column(label("Left out or changed", "heading"), area, grow=area)
        body = row(made, changed, gap=1, grow=changed)
        heading = label(title, "title", wrap=True)
        self.setLayout(column(heading, body, row(None, ok), gap=0.7, margin=1, grow=body))
        self.resize(theme.em(52), theme.em(min(34, 12 + 3 * max(len(report.documents), len(report.notes)))))
        ok.setFocus()

    def _choose(self, item: QTreeWidgetItem) -> None:
        if path := item.data(0, _PATH):
            self.chosen = path
            self.accept()
