"""A node's cards, painted as a list. Only the open one has widgets, so a long node costs little."""

from bisect import bisect_right

from PySide6.QtCore import QEvent, QPoint, QRect, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
    QTextDocument,
)
from PySide6.QtWidgets import QApplication, QWidget

from workbench.model.yarn.cards import BRANCHES, SLOTS, SPOKEN, Card, can_move
from workbench.panels.dialogue.faces import ICONS, face_of
from workbench.panels.dialogue.script import Script
from workbench.widgets import theme

_MOST_STEPS = 8  # of indent, past which there would be no room left
_GAP = 3


class CardView(QWidget):
    stepped = Signal(int)
    clicked = Signal(Card)
    dropped = Signal(Card, Card)
    """A card, and the one that it goes before."""
    dragged_to = Signal(QPoint)

    def __init__(self, script: Script) -> None:
        super().__init__()
        self.setAccessibleName("Cards")
        self.script = script
        self.cards: list[Card] = []
        self.boxes: list[QRect] = []
        self._open: tuple[int, QWidget] | None = None
        self._faces: list[QTextDocument] = []
        self._typeset: dict[str, QTextDocument] = {}
        self._pressed: tuple[Card, QPoint] | None = None
        self._dragging = False
        self._over: int | None = None
        self._target: int | None = None
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        script.marked.connect(self.update)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Up and Down go from card to card, where the scroll area would keep them."""
        if self.hasFocus() and event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.stepped.emit(1 if event.key() == Qt.Key.Key_Down else -1)
        else:
            super().keyPressEvent(event)

    def show_cards(self, cards: list[Card], opened: tuple[int, QWidget] | None) -> None:
        lines, old = self.script.lines, self._typeset
        if cards is not self.cards:
            self.cards, self._typeset, self._faces = cards, {}, []
            self.end_drag()
            for card in cards:
                face = face_of(card, lines[min(card.row, len(lines) - 1)], self.script.vocabulary)
                key = f"{card.depth} {face}"
                self._faces.append(self._typeset.setdefault(key, old.get(key) or self._document(face)))
        self._open = opened
        self._lay_out()

    def _document(self, face: str) -> QTextDocument:
        made = QTextDocument()
        made.setDefaultFont(self.font())
        made.setDocumentMargin(0)
        made.setHtml(face)
        return made

    def _left(self, depth: int) -> int:
        return theme.em(0.5) + min(depth, _MOST_STEPS) * theme.em(1.1)

    def _lay_out(self) -> None:
        top, right, pad, icon = theme.em(0.4), self.width() - theme.em(0.5), theme.em(0.3), theme.em(2.2)
        lefts, self.boxes = [self._left(depth) for depth in range(_MOST_STEPS + 1)], []
        for number, (card, face) in enumerate(zip(self.cards, self._faces, strict=True)):
            left = lefts[min(card.depth, _MOST_STEPS)]
            if face.textWidth() != right - left - icon:
                face.setTextWidth(right - left - icon)
            height = round(face.size().height()) + (0 if card.kind in SLOTS else 2 * pad)
            if self._open and self._open[0] == number:
                form = self._open[1]
                height = (
                    form.heightForWidth(right - left)
                    if form.hasHeightForWidth()
                    else form.sizeHint().height()
                )
                form.setGeometry(left, top, right - left, height)
            self.boxes.append(QRect(left, top, right - left, height))
            top += height + _GAP
        self.setMinimumHeight(top + theme.em(2))
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self._lay_out()
        return super().event(event)

    def _number_at(self, y: int) -> int:
        return max(0, bisect_right(self.boxes, y, key=QRect.top) - 1)

    def paintEvent(self, event: QPaintEvent) -> None:
        first, last = (self._number_at(y) for y in (event.rect().top(), event.rect().bottom()))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for number in range(first, min(last + 1, len(self.cards))):
                self._paint_card(painter, number)
            if self._target is not None:
                box = self.boxes[self._target]
                painter.fillRect(box.x(), box.y() - _GAP, box.width(), _GAP, QColor(theme.ACCENT))

    def _paint_card(self, painter: QPainter, number: int) -> None:
        card, box, side, pad = self.cards[number], self.boxes[number], theme.em(1), theme.em(0.3)
        for depth in range(min(card.depth, _MOST_STEPS)):
            painter.fillRect(
                self._left(depth) + side // 2, box.y(), 2, box.height() + _GAP, QColor(theme.LINE)
            )
        is_slot, problem = card.kind in SLOTS, self.script.problems.get(card.row)
        is_playing = card.row == self.script.playing and card.kind in ("line", "item", "options")
        problem = None if is_slot or card.kind in ("options", "group") else problem
        line = theme.GOOD if is_playing else problem and theme.SEVERITY[problem.severity][1]
        fill = theme.HOVER if number == self._over else theme.RAISED if card.kind in SPOKEN else theme.PANEL
        painter.setPen(QPen(QColor(line), 1.5) if line else Qt.PenStyle.NoPen)
        painter.setBrush(QColor(fill))
        painter.drawRoundedRect(QRectF(box), 5, 5)
        if not is_slot:
            icon = (
                theme.SEVERITY[problem.severity] if problem else ("play", theme.GOOD) if is_playing else None
            )
            theme.icon(*icon or ICONS[card.kind]).paint(painter, box.x() + pad, box.y() + pad, side, side)
        painter.save()
        painter.translate(box.x() + (pad if is_slot else theme.em(1.8)), box.y() + (0 if is_slot else pad))
        self._faces[number].drawContents(painter)
        painter.restore()

    def end_drag(self) -> None:
        self._pressed, self._dragging, self._target = None, False, None
        self.update()

    def _under(self, point: QPoint) -> int | None:
        number = self._number_at(point.y())
        return number if self.boxes and point.y() <= self.boxes[number].bottom() + _GAP else None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        if event.button() == Qt.MouseButton.LeftButton and (number := self._under(point)) is not None:
            self._pressed = self.cards[number], point

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        if not self._pressed:
            if (over := self._under(point)) != self._over:
                self._over = over
                self.update()
            return
        card, start = self._pressed
        self._dragging |= (point - start).manhattanLength() > QApplication.startDragDistance()
        if self._dragging and card.kind not in BRANCHES:
            nearest = min(range(len(self.boxes)), key=lambda each: abs(self.boxes[each].top() - point.y()))
            self._target = nearest if can_move(card, self.cards[nearest]) else None
            self.dragged_to.emit(point)
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, dragged, target = self._pressed, self._dragging, self._target
        self.end_drag()
        if pressed and target is not None:
            self.dropped.emit(pressed[0], self.cards[target])
        elif pressed and not dragged:
            self.clicked.emit(pressed[0])

    def leaveEvent(self, event: QEvent) -> None:
        self._over = None
        self.update()
