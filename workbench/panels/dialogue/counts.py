"""How many words there are: by speaker, by node and by file."""

from collections import Counter

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem

from engine.content.kinds import name_of
from workbench.model.yarn.search import word_count, words_by_speaker
from workbench.panels.dialogue.script import Script
from workbench.widgets.basics import delayed
from workbench.widgets.focus import on_pick
from workbench.widgets.panel_parts import widen_first_column

_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class Counts(QTreeWidget):
    def __init__(self, script: Script) -> None:
        super().__init__()
        self.setAccessibleName("Word counts")
        self._script, self._soon = script, delayed(self, 400, self._count)
        self.setHeaderLabels(["Words", "This file", "Project"])
        widen_first_column(self)
        self._groups = [QTreeWidgetItem(self, [title]) for title in ("By speaker", "By node", "By file")]
        self._groups[0].setExpanded(True)
        on_pick(self, self._on_click)

    def _on_click(self, item: QTreeWidgetItem) -> None:
        if item.parent() is self._groups[1]:
            self._script.show_node(item.text(0))

    def outdate(self) -> None:
        if self.isVisible():
            self._soon.start()

    def showEvent(self, event: QShowEvent) -> None:
        self._count()

    def _count(self) -> None:
        script, files = self._script, dict[str, Counter[str]]()
        for path, layout in script.vocabulary.layouts.items():
            files[path] = Counter()
            for node in layout.nodes:
                files[path].update(words_by_speaker(node))
        own, whole = files.get(script.path, Counter()), sum(files.values(), Counter[str]())
        speakers, nodes, by_file = self._groups
        for group in self._groups:
            group.takeChildren()
            _fill(group, own.total(), None if group is nodes else whole.total())
        for name, count in whole.most_common():
            _fill(QTreeWidgetItem(speakers, [name or "(nobody)"]), own[name], count)
        for node in script.layout.nodes:
            _fill(QTreeWidgetItem(nodes, [node.title]), word_count(node), None)
        for path, counts in files.items():
            _fill(QTreeWidgetItem(by_file, [name_of(path)]), None, counts.total())


def _fill(item: QTreeWidgetItem, *counts: int | None) -> None:
    for column, count in enumerate(counts, 1):
        item.setText(column, "" if count is None else f"{count:,}")
        item.setTextAlignment(column, _RIGHT)
