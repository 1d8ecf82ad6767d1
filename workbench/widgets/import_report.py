"""What an import made, and what it could not keep as it was."""

from itertools import groupby

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QLabel, QListWidget, QListWidgetItem, QWidget

from engine.content.kinds import kind_of, name_of
from workbench.importers.landing import Report
from workbench.widgets import theme
from workbench.widgets.basics import column, holder, label, push_button, row, scrolling, tip

_MOST_NOTES = 200


def _note(text: str) -> QLabel:
    made = label(text, wrap=True)
    made.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return made


class ImportReport(QDialog):
    def __init__(self, parent: QWidget, title: str, report: Report) -> None:
        super().__init__(parent)
        self.setWindowTitle("Import report")
        self._paths, self.documents = report.documents, QListWidget()
        self.chosen = ""
        """The document that the designer asked to see."""
        self.documents.setAccessibleName("Documents")
        self.documents.setIconSize(theme.icon_size(1))
        self.documents.setFixedWidth(theme.em(15))
        self.documents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.documents.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        for path in report.documents:
            icon = theme.icon(theme.KIND_ICONS[kind_of(path).name], theme.DIM)
            QListWidgetItem(icon, name_of(path), self.documents).setToolTip(tip(path))
        self.documents.itemActivated.connect(self._choose)
        notes = column(gap=0.5)
        about = (each.partition(": ") for each in report.notes[:_MOST_NOTES])
        for file, group in groupby(about, lambda parts: parts[0]):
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
        self.resize(theme.em(46), theme.em(min(26, 12 + max(len(report.documents), 2 * len(report.notes)))))
        ok.setFocus()

    def _choose(self, item: QListWidgetItem) -> None:
        self.chosen = self._paths[self.documents.row(item)]
        self.accept()
