"""A list to pick from by mouse or by typing. Every picker, the command palette and go-to-anything are one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import (
    QAbstractListModel,
    QEvent,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QPoint,
    QSize,
    Qt,
)
from PySide6.QtGui import QColor, QIcon, QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QApplication,
    QFrame,
    QLineEdit,
    QListView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from workbench.widgets import theme
from workbench.widgets.basics import column, tip

Index = QModelIndex | QPersistentModelIndex
_MOST_ROWS = 14
_LIST_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


@dataclass(frozen=True)
class Choice:
    title: str
    run: Callable[[], object]
    detail: str = ""
    icon: Callable[[], QIcon] | None = None  # asked for only if the row is seen
    current: bool = False


def _rank(choice: Choice, query: str) -> int | None:
    """Lower is better, and None is no match."""
    title, letters = choice.title.casefold(), iter(choice.title.casefold())
    tests = (
        title == query,
        title.startswith(query),
        query in title,
        all(word in f"{title} {choice.detail.casefold()}" for word in query.split()),
        all(letter in letters for letter in query),
    )
    return tests.index(True) if any(tests) else None


class _Rows(QAbstractListModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.choices: Sequence[Choice] = ()
        self.title_width = 0  # where the details line up

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.choices)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        choice = self.choices[index.row()]
        if role == Qt.ItemDataRole.DecorationRole:
            return choice.icon() if choice.icon else None
        return {
            Qt.ItemDataRole.DisplayRole: choice.title,
            Qt.ItemDataRole.ToolTipRole: tip(choice.detail),
        }.get(Qt.ItemDataRole(role))


class _Details(QStyledItemDelegate):
    def __init__(self, rows: _Rows) -> None:
        super().__init__(rows)
        self._rows = rows

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(theme.em(4), theme.em(1.75))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        choice, metrics = self._rows.choices[index.row()], painter.fontMetrics()
        taken = metrics.horizontalAdvance(choice.title) + theme.em(3 if choice.icon else 1.5)
        taken = max(taken, self._rows.title_width)
        room = option.rect.adjusted(taken, 0, -theme.em(0.5), 0)  # type: ignore[attr-defined]
        painter.setPen(QColor(theme.DIM))
        text = metrics.elidedText(choice.detail, Qt.TextElideMode.ElideRight, room.width())
        painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, text)


class Chooser(QFrame):
    def __init__(
        self,
        anchor: QWidget,
        choices: Sequence[Choice],
        extra: Callable[[str], Sequence[Choice]] = lambda typed: (),
        prompt: str = "Type to search",
        centered: bool = False,
        most_rows: int = _MOST_ROWS,
    ) -> None:
        """It opens under `anchor`, or in the middle of it. `extra` adds rows such as "New …" for what is typed."""
        super().__init__(anchor.window(), Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMouseReplay)
        self.setProperty("role", "popup")
        self._choices, self._extra, self._rows = choices, extra, _Rows(self)
        self.search = QLineEdit()
        self.search.setPlaceholderText(prompt)
        self.list = QListView()
        self.list.setUniformItemSizes(True)
        self.list.setIconSize(theme.icon_size())
        self.list.setModel(self._rows)
        self.list.setItemDelegate(_Details(self._rows))
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setLayout(column(self.search, self.list, gap=0.3, margin=0.3))
        self.search.installEventFilter(self)
        self.search.textChanged.connect(self._filter)
        self.list.clicked.connect(self._pick)
        self._filter("")
        self._open(anchor, centered, min(most_rows, anchor.window().height() // theme.em(2.2)))

    def _open(self, anchor: QWidget, centered: bool, most_rows: int) -> None:
        rows = most_rows if centered else min(max(len(self._rows.choices), 2), most_rows)
        sample, measure = self._rows.choices[:99], self.fontMetrics().horizontalAdvance
        titles = max((measure(choice.title) for choice in sample), default=0) + theme.em(3.5)
        details = max((measure(choice.detail) for choice in sample), default=0) + theme.em(1.5)
        self._rows.title_width = min(titles, theme.em(20))
        width = (
            theme.em(38)
            if centered
            else max(anchor.width(), theme.em(14), min(titles + details, theme.em(46)))
        )
        self.resize(width, rows * theme.em(1.75) + self.search.sizeHint().height() + theme.em(1.2))
        place = anchor.mapToGlobal(
            QPoint((anchor.width() - width) // 2, theme.em(5)) if centered else anchor.rect().bottomLeft()
        )
        screen = anchor.screen().availableGeometry()
        if (within := screen & anchor.window().geometry()).contains(self.rect().translated(within.topLeft())):
            screen = within
        self.move(
            max(screen.left(), min(place.x(), screen.right() - width)),
            min(place.y(), screen.bottom() - self.height()),
        )
        self.show()
        self.search.setFocus()

    def _filter(self, typed: str) -> None:
        query = typed.strip().casefold()
        ranked = [
            (rank, choice)
            for choice in self._choices
            if (rank := _rank(choice, query) if query else 0) is not None
        ]
        ranked.sort(key=lambda pair: pair[0])
        # Loose matches go under "New …", so that typing a new name and Enter makes it.
        near, loose = (
            [choice for rank, choice in ranked if (rank < 3) == is_near] for is_near in (True, False)
        )
        self._rows.beginResetModel()
        self._rows.choices = rows = [*near, *self._extra(typed.strip()), *loose]
        self._rows.endResetModel()
        self.list.setCurrentIndex(
            self._rows.index(next((n for n, c in enumerate(rows) if c.current and not query), 0))
        )

    def _pick(self, index: QModelIndex) -> None:
        if index.isValid():
            choice = self._rows.choices[index.row()]
            # The choice may open a dialog, and this must outlast it: its list is still handling the click.
            self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)
            self.close()
            choice.run()
            self.deleteLater()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            if event.key() in _LIST_KEYS:
                return QApplication.sendEvent(self.list, event) or True
            if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
                self._pick(self.list.currentIndex())
                return True
        return False
