"""Searching and replacing in all the project's dialogue."""

from itertools import islice

from PySide6.QtGui import QColor, QShowEvent
from PySide6.QtWidgets import QLineEdit, QTreeWidget, QTreeWidgetItem, QWidget

from engine.content.kinds import name_of
from workbench.model.yarn import search
from workbench.model.yarn.nodes import dialogues
from workbench.model.yarn.typing_aids import before_id
from workbench.panels.dialogue.script import Script
from workbench.widgets import theme
from workbench.widgets.basics import action, column, delayed, label, push_button, row, toolbar

_MOST_LISTED = 500
_WAIT_MS = 150


class Finder(QWidget):
    def __init__(self, script: Script) -> None:
        super().__init__()
        self._script, self._hits = script, list[search.Hit]()
        self._soon = delayed(self, _WAIT_MS, self._search)
        self.words, self.replacement = QLineEdit(), QLineEdit()
        for field, words in ((self.words, "Find in all dialogue"), (self.replacement, "Replace with")):
            field.setPlaceholderText(words)
            field.setAccessibleName(words)
            field.setToolTip(words)
        self._options = [
            action(self, title, self._search, icon, checkable=True)
            for title, icon in (
                ("Match case", "format-letter-case"),
                ("Whole words", "format-letter-matches"),
                ("In commands, tags and headers too", "code-tags"),
            )
        ]
        bar = toolbar(*self._options)
        bar.setIconSize(theme.icon_size(1))
        bar.setFixedWidth(bar.sizeHint().width())
        self.results, self._count = QTreeWidget(), label(role="dim")
        self.results.setColumnCount(2)
        self.results.setAccessibleName("Matches")
        self.results.setHeaderHidden(True)
        self.results.setRootIsDecorated(False)
        self.results.setColumnWidth(0, theme.em(7))
        self._one = push_button("Replace", self._replace_one)
        self._all = push_button("All", lambda: self._replace(list(search.hits(self._files(), self._query()))))
        self._all.setAccessibleName("Replace all")
        finding = row(self.words, bar, gap=0, grow=self.words)
        replacing = row(self.replacement, self._one, self._all, gap=0.2, grow=self.replacement)
        self.setLayout(
            column(finding, replacing, self.results, self._count, gap=0.2, margin=0.3, grow=self.results)
        )
        self.setFocusProxy(self.words)
        self.words.textChanged.connect(self.outdate)
        self.words.returnPressed.connect(self._next)
        self.results.itemClicked.connect(self._show)
        self.results.itemActivated.connect(self._show)

    def _files(self) -> dict[str, list[str]]:
        files = dialogues(self._script.project)
        return dict(sorted(files.items(), key=lambda each: each[0] != self._script.path))

    def _query(self) -> search.Query:
        case, whole, everything = (each.isChecked() for each in self._options)
        return search.Query(self.words.text(), case, whole, not everything)

    def outdate(self) -> None:
        if self.isVisible():
            self._soon.start()

    def showEvent(self, event: QShowEvent) -> None:
        self._search()

    def _search(self) -> None:
        self._soon.stop()
        at = self.results.currentIndex().row()
        self._hits = list(islice(search.hits(self._files(), self._query()), _MOST_LISTED))
        self.results.clear()
        for hit in self._hits:
            place = hit.node if hit.path == self._script.path else f"{name_of(hit.path)} › {hit.node}"
            item = QTreeWidgetItem(self.results, [place, before_id(hit.line).strip()[:300]])
            item.setForeground(0, QColor(theme.DIM))
        self.results.setCurrentIndex(self.results.model().index(min(at, len(self._hits) - 1), 0))
        count = len(self._hits)
        found = f"The first {count} lines" if count == _MOST_LISTED else f"{count} line{'s' * (count != 1)}"
        self._count.setText(found if self.words.text() else "")
        for button in (self._one, self._all):
            button.setEnabled(bool(count))

    def _show(self) -> None:
        if 0 <= (at := self.results.currentIndex().row()) < len(self._hits):
            self._script.show(self._hits[at].path, self._hits[at].row)

    def _next(self) -> None:
        self._search()
        if self._hits:
            at = (self.results.currentIndex().row() + 1) % len(self._hits)
            self.results.setCurrentIndex(self.results.model().index(at, 0))
            self._show()

    def _replace_one(self) -> None:
        self._search()
        self._replace(self._hits[max(0, self.results.currentIndex().row()) :][:1])

    def _replace(self, found: list[search.Hit]) -> None:
        edits = search.replacing(self._files(), found, self._query(), self.replacement.text())
        self._script.workspace.edit(f"Replace “{self.words.text()}”", edits)
        self._search()
