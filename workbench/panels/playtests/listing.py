"""All of the project's playtests and how they went, and the monkeys."""

from functools import partial

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QColor, QShowEvent
from PySide6.QtWidgets import (
    QFormLayout,
    QProgressBar,
    QStackedWidget,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from engine.content.kinds import name_of
from engine.core.data import TICKS_PER_SECOND
from workbench.panels.playtests.findings import ACCEPT, lines_of, show_words
from workbench.playtests import hunt
from workbench.widgets import theme
from workbench.widgets.basics import (
    SpinBox,
    action,
    column,
    delayed,
    holder,
    label,
    push_button,
    row,
    tip,
    toolbar,
)
from workbench.widgets.dialogs import Dialog
from workbench.widgets.panel_parts import Aside, widen_first_column
from workbench.widgets.panel_parts import show_words as with_words
from workbench.widgets.playtesting import Playtesting

_WHERE = Qt.ItemDataRole.UserRole
_COLORS = {"error": theme.ERROR, "warning": theme.WARNING, "dim": theme.DIM}
_EMPTY = "A playtest is a run that must keep working. Play the game, then choose “Save as playtest…” in the Play menu."
_MONKEYS = (
    "Monkeys play at random, from the beginning and from every scene. "
    "Each error or stuck state that they find becomes a playtest, which fails until you mend it."
)


class _Wrapping(QStyledItemDelegate):
    """The lines under a playtest wrap, since the list is narrow while the game is out."""

    def __init__(self, tree: QTreeWidget) -> None:
        super().__init__(tree)
        self._tree = tree
        tree.setWordWrap(True)
        tree.setVerticalScrollMode(QTreeWidget.ScrollMode.ScrollPerPixel)
        tree.header().sectionResized.connect(lambda *_: tree.scheduleDelayedItemsLayout())

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        if not index.parent().isValid():
            return super().sizeHint(option, index)
        tree = self._tree
        room = QRect(0, 0, tree.viewport().width() - 2 * tree.indentation() - theme.em(1), 0)
        words = tree.fontMetrics().boundingRect(room, Qt.TextFlag.TextWordWrap, index.data() or "")
        return QSize(0, words.height() + theme.em(0.4))


class PlaytestList(QWidget):
    def __init__(self, playtesting: Playtesting, window: QWidget) -> None:
        """Its commands belong to `window`, so that their keys work wherever the focus is."""
        super().__init__()
        self._testing, self._seed = playtesting, 0
        self.run_all = action(window, "Run playtests", self._run_all, "play-speed", "Ctrl+T")
        self.monkeys = action(window, "Let monkeys play…", self._ask_for_monkeys, "dice-multiple-outline")
        self._cancel, self._bar, self.status = (
            push_button("Cancel", playtesting.cancel),
            QProgressBar(),
            Aside(),
        )
        self._bar.setTextVisible(False)
        self._bar.setFixedWidth(theme.em(6))
        self.list, self._pages = QTreeWidget(), QStackedWidget()
        self.list.setAccessibleName("Playtests")
        self.list.setColumnCount(3)
        self.list.setHeaderHidden(True)
        widen_first_column(self.list)
        self.list.setItemDelegate(_Wrapping(self.list))
        self.list.itemClicked.connect(self._go)
        self.list.itemActivated.connect(self._go)
        empty = label(_EMPTY, "dim", wrap=True)
        empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        empty.setMinimumHeight(1)
        self.list.setMinimumHeight(1)
        for page in (empty, self.list):
            self._pages.addWidget(page)
        self.run_all.setIconText("Run all")
        self.monkeys.setIconText("Monkeys…")
        with_words(bar := toolbar(self.run_all, self.monkeys), self.run_all, self.monkeys)
        top = row(bar, self.status, self._bar, self._cancel, grow=self.status)
        self.setLayout(column(top, self._pages, gap=0, grow=self._pages))
        self._rows: object = None
        self._soon = delayed(self, 0, self._refresh)  # a row's own button may be what changed it
        playtesting.changed.connect(self._on_change)
        self._on_change()

    def _on_change(self) -> None:
        self.run_all.setEnabled(bool(self._testing.paths))
        if self.isVisible():
            self._soon.start()

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _run_all(self) -> None:
        self._testing.attention.emit()
        self._testing.run(self._testing.paths)

    def _ask_for_monkeys(self) -> None:
        testing, form = self._testing, QFormLayout()
        if not (pack := testing.pack()):
            return
        seed, monkeys = SpinBox(0, 2**31 - 1, self._seed), SpinBox(1, 10_000, len(hunt.starts(pack, 0)))
        seconds = SpinBox(1, 10_000, hunt.TICKS // TICKS_PER_SECOND, "s")
        seed.setToolTip("The same seed finds the same, here and in “playbench monkey”.")
        for title, field in (("Monkeys", monkeys), ("Each plays for", seconds), ("Seed", seed)):
            field.setAccessibleName(title)
            form.addRow(title, field)
        if Dialog(
            self.window(),
            "Let monkeys play",
            column(label(_MONKEYS, "dim", wrap=True), form, gap=0.8),
            "Start",
        ).accepts():
            self._seed = seed.value() + 1
            testing.attention.emit()
            testing.loose_monkeys(seed.value(), monkeys.value(), seconds.value() * TICKS_PER_SECOND)

    def _tally(self) -> str:
        testing = self._testing
        if testing.left:
            return f"{testing.total - testing.left} of {testing.total} done…"
        verdicts = [
            each for path in testing.paths if (each := testing.verdict(path)) and not testing.is_stale(path)
        ]
        failed = sum(not each.passed for each in verdicts)
        return testing.note or (f"{len(verdicts) - failed} passed, {failed} failed." if verdicts else "")

    def _refresh(self) -> None:
        testing, busy = self._testing, bool(self._testing.left)
        self.status.setText(self._tally())
        self.status.setToolTip(tip(self._tally()))
        self._bar.setRange(0, testing.total * (testing.left < testing.total))
        self._bar.setValue(testing.total - testing.left)
        for each in (self._bar, self._cancel):
            each.setVisible(busy)
        self._pages.setCurrentIndex(int(bool(paths := testing.paths)))
        rows = [(path, testing.standing(path), lines_of(testing.verdict(path))) for path in paths]
        if rows == self._rows:
            return
        self._rows, scrolled = rows, self.list.verticalScrollBar().value()
        self.list.clear()
        for path in sorted(paths, key=lambda path: not lines_of(testing.verdict(path))):
            self._add(path)
        self.list.expandAll()
        self.list.verticalScrollBar().setValue(scrolled)

    def _add(self, path: str) -> None:
        testing, verdict = self._testing, self._testing.verdict(path)
        words, sign = testing.standing(path)
        item = QTreeWidgetItem(self.list, [name_of(path), words])
        item.setIcon(0, theme.icon(*sign))
        item.setToolTip(0, tip(testing.project.documents[path].data.get("about", "")))
        item.setForeground(1, self.palette().placeholderText())
        item.setData(0, _WHERE, [path, -1])
        for line in lines_of(verdict):
            child = QTreeWidgetItem(item, [line.text])
            child.setFirstColumnSpanned(True)
            child.setForeground(0, QColor(_COLORS[line.role]))
            child.setToolTip(0, tip(f"{line.text}\nClick to open it in play mode, at that tick."))
            child.setData(0, _WHERE, [path, line.tick])
        title, about = show_words(verdict)
        show = push_button(title, partial(testing.show, path, verdict.first_tick if verdict else 0), "play")
        show.setToolTip(tip(about))
        accept = push_button("Accept", partial(testing.accept, path), "check")
        accept.setToolTip(tip(ACCEPT))
        buttons = [accept, show] if testing.can_accept(path) else [show]
        self.list.setItemWidget(item, 2, holder(row(None, *buttons)))

    def _go(self, item: QTreeWidgetItem) -> None:
        path, tick = item.data(0, _WHERE)
        if path in self._testing.project.documents:
            self._testing.workspace.open(path) if tick < 0 else self._testing.show(path, tick)
