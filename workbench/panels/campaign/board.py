"""The grid of stages and sides. Each cell has a line for normal mode and one for hard."""

from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QHelpEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QToolTip, QWidget

from engine.content.kinds.campaign import STAGE
from engine.content.sentences import phrase
from engine.core.data import Record
from workbench.balance.grid import Cell, Grid
from workbench.widgets import theme
from workbench.widgets.basics import tip
from workbench.widgets.figures import amount, draw_text

MODES = ("Normal", "Hard")
VERDICTS = {"unwinnable": theme.ERROR, "trivial": theme.WARNING, "faulty": theme.ERROR}
_RIGHT, _CENTER = Qt.AlignmentFlag.AlignRight, Qt.AlignmentFlag.AlignHCenter


class Place(NamedTuple):
    battle: str
    side: str
    hard: bool


def opening(stages: list[Record], number: int) -> str:
    """What opens a stage, in words."""
    stage = stages[number]
    after = stage["after"] or (stages[number - 1]["battle"] if number else "")
    parts = [f"after {after}"] * bool(after) + [f"with {stage['stars']} stars"] * bool(stage["stars"])
    parts += [f"if {phrase(STAGE['properties']['if'], stage['if'])}"] if stage["if"] else []
    return f"Opens {', '.join(parts)}" if parts else "Open from the start"


class Board(QWidget):
    chosen = Signal(object)
    """A stage's index, or None."""
    moved = Signal(int)
    """Where the chosen stage is to go."""
    opened = Signal(Place)
    hinted = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Stages")
        self.stages: list[Record] = []
        self.sides: list[str] = []
        self.grids = [Grid(), Grid()]  # normal and hard
        self.stale: set[Place] = set()
        self.current: int | None = None
        self._head, self._line, self._title = theme.em(1.9), theme.em(1.8), theme.em(15)
        self._row = 2 * self._line + theme.em(0.4)
        self._hovered: Place | None = None
        self._pressed: QPointF | None = None
        self._drop: int | None = None
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def show_stages(self, stages: list[Record], sides: list[str]) -> None:
        self.stages, self.sides, self._pressed, self._drop = stages, sides, None, None
        self.setMinimumSize(self._title + theme.em(7) * len(sides), self._head + self._row * len(stages) + 2)
        self.update()

    @property
    def _column(self) -> float:
        return min(theme.em(14), (self.width() - self._title) / max(1, len(self.sides)))

    def title_rect(self, stage: int) -> QRectF:
        return QRectF(0, self._head + stage * self._row, self._title, self._row)

    def cell_rect(self, stage: int, side: int, hard: bool) -> QRectF:
        top = self.title_rect(stage).top() + theme.em(0.2) + hard * self._line
        return QRectF(self._title + side * self._column, top, self._column, self._line).adjusted(0, 1, -4, -1)

    def _stage_at(self, y: float) -> int | None:
        stage = int((y - self._head) // self._row)
        return stage if 0 <= stage < len(self.stages) else None

    def _place_at(self, point: QPointF) -> Place | None:
        stage, side = self._stage_at(point.y()), int((point.x() - self._title) // self._column)
        if stage is None or not 0 <= side < len(self.sides):
            return None
        return Place(
            self.stages[stage]["battle"], self.sides[side], point.y() > self.title_rect(stage).center().y()
        )

    def cell(self, place: Place) -> Cell | None:
        return self.grids[place.hard].cells.get(place[:2])

    def paintEvent(self, event: QPaintEvent) -> None:
        em = theme.em()
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.WELL))
            painter.fillRect(0, 0, self.width(), self._head, QColor(theme.RAISED))
            draw_text(painter, QRectF(em / 2, 0, self._title, self._head), "Stage", theme.DIM)
            for column, side in enumerate(self.sides):
                area = QRectF(self._title + column * self._column, 0, self._column - 4, self._head)
                draw_text(painter, area, side, theme.TEXT, _CENTER, bold=True)
            for number, stage in enumerate(self.stages):
                if (
                    area := self.title_rect(number)
                ).top() <= event.rect().bottom() and area.bottom() >= event.rect().top():
                    self._paint_title(painter, area, number)
                    for column, side in enumerate(self.sides):
                        for hard in (False, True):
                            self._paint_cell(
                                painter,
                                self.cell_rect(number, column, hard),
                                Place(stage["battle"], side, hard),
                            )
            if self._drop is not None and self.current is not None:
                y = self.title_rect(self._drop + (self._drop > self.current)).top()
                painter.fillRect(QRectF(0, y - 1, self.width(), 3), QColor(theme.ACCENT))

    def _paint_title(self, painter: QPainter, area: QRectF, number: int) -> None:
        em, whole = theme.em(), QRectF(0, area.top(), self.width(), area.height())
        painter.fillRect(whole, QColor(theme.PANEL))
        if number == self.current:
            painter.fillRect(area.adjusted(0, 0, -4, 0), QColor(theme.SELECTED))
        painter.fillRect(QRectF(0, area.bottom() - 1, self.width(), 1), QColor(theme.LINE))
        line = QRectF(em / 2, area.top() + em * 0.2, self._title - em, self._line)
        name = f"{number + 1}. {self.stages[number]['battle'] or '?'}"
        draw_text(painter, line.adjusted(0, 0, -em * 3.4, 0), name, theme.TEXT, bold=True)
        draw_text(painter, line, MODES[0].lower(), theme.DIM, _RIGHT)
        line.translate(0, self._line)
        draw_text(painter, line.adjusted(0, 0, -em * 2.5, 0), opening(self.stages, number), theme.DIM)
        draw_text(painter, line, MODES[1].lower(), theme.DIM, _RIGHT)

    def _paint_cell(self, painter: QPainter, area: QRectF, place: Place) -> None:
        """It is filled as far as the lives that are kept."""
        cell, em = self.cell(place), theme.em()
        painter.fillRect(area, QColor(theme.HOVER if place == self._hovered else theme.WELL))
        if not cell or not (cell.good.runs or cell.verdict):
            draw_text(
                painter,
                area,
                "…" if cell or not self.grids[place.hard].cells else "no waves",
                theme.DISABLED,
                _CENTER,
            )
            return
        good, inner = cell.good, area.adjusted(em * 0.35, 0, -em * 0.35, 0)
        painter.setOpacity(0.4 if place in self.stale else 1)
        if verdict := cell.verdict:
            painter.fillRect(area, theme.tint(VERDICTS[verdict], 55))
            draw_text(painter, area, verdict, VERDICTS[verdict], _CENTER, bold=True)
        else:
            share = min(1, good.lives / max(1, good.starting_lives))
            color = theme.GOOD if good.win_rate == 1 else theme.WARNING
            painter.fillRect(area.adjusted(0, 0, -area.width() * (1 - share), 0), theme.tint(color, 42))
            draw_text(painter, inner, f"{good.win_rate:.0%}", theme.TEXT if good.win_rate == 1 else color)
            draw_text(painter, inner, f"{amount(good.lives)} ♥", theme.TEXT, _RIGHT)
        painter.setOpacity(1)

    def describe(self, point: QPointF) -> str:
        if (place := self._place_at(point)) and (cell := self.cell(place)):
            lines = [f"{place.side} at {place.battle}, {MODES[place.hard].lower()}"]
            for who, each in (
                ("The good bot", cell.good),
                ("The poor bot", cell.poor),
                ("Building nothing", cell.nobody),
            ):
                lines += [f"{who} wins {each.win_rate:.0%}, with {amount(each.lives)} lives"] * bool(
                    each.runs
                )
            return "\n".join([*lines, *(problem.message for problem in cell.good.problems[:1])])
        stage = self._stage_at(point.y())
        return opening(self.stages, stage) if stage is not None and not place else ""

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            QToolTip.showText(event.globalPos(), tip(self.describe(QPointF(event.pos()))), self)
            return True
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            if not self._place_at(event.position()):
                self.chosen.emit(self._stage_at(event.position().y()))
            self._pressed = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position()
        if self._pressed and not self._place_at(self._pressed) and self.current is not None:
            if (point - self._pressed).manhattanLength() >= QApplication.startDragDistance():
                self._drop = max(0, min(int((point.y() - self._head) // self._row), len(self.stages) - 1))
                self.update()
        elif (place := self._place_at(point)) != self._hovered:
            self._hovered = place
            self.setCursor(Qt.CursorShape.PointingHandCursor if place else Qt.CursorShape.ArrowCursor)
            self.hinted.emit(
                "Click to open this battle, with this side's forecast."
                if place
                else "Click a stage for what opens it, drag it to reorder, and double-click to edit its waves."
            )
            self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self._hovered = None
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, drop, self._pressed, self._drop = self._pressed, self._drop, None, None
        self.update()
        if drop is not None:
            self.moved.emit(drop)
        elif pressed and (place := self._place_at(pressed)) and place == self._place_at(event.position()):
            self.opened.emit(place)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if (stage := self._stage_at(event.position().y())) is not None and not self._place_at(
            event.position()
        ):
            self.opened.emit(Place(self.stages[stage]["battle"], "", False))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key == Qt.Key.Key_Escape and self._pressed:
            self._pressed = self._drop = None
            self.update()
        elif key == Qt.Key.Key_Escape:
            self.chosen.emit(None)
        elif key in (Qt.Key.Key_Up, Qt.Key.Key_Down) and self.stages:
            stage = 0 if self.current is None else self.current + (1 if key == Qt.Key.Key_Down else -1)
            self.chosen.emit(max(0, min(stage, len(self.stages) - 1)))
        elif key == Qt.Key.Key_Return and self.current is not None:
            self.opened.emit(Place(self.stages[self.current]["battle"], "", False))
        else:
            super().keyPressEvent(event)
