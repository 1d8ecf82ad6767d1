"""The easing of the selected keys: presets, and a curve with two Bézier handles."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QGridLayout, QToolButton, QWidget

from engine.content.kinds.timeline import EASES
from engine.content.sentences import capitalized
from engine.core.data import Record
from engine.scenes.timeline.easing import CURVE_ONE, ONE, curve_text, eased, handles
from workbench.panels.timeline import plans
from workbench.panels.timeline.editing import Editing
from workbench.panels.timeline.plans import Key, Plan
from workbench.widgets import theme
from workbench.widgets.basics import column, label, tip

_AS_CURVES = {
    "linear": "333 333 667 667",
    "in": "333 0 667 333",
    "out": "333 667 667 1000",
    "in_out": "333 0 667 1000",
    "back": "333 1567 667 1000",
}
"""The presets that are cubics, so that dragging a handle starts from the same shape."""
_LOW, _HIGH = -400, 1600  # how far a handle can be dragged
_SAMPLES = 64


def _draw_curve(painter: QPainter, key: Record, box: QRectF, color: str) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(QColor(color), 2))
    parts = range(0, ONE + 1, ONE // _SAMPLES)
    painter.drawPolyline([_in(box, part / ONE, eased(key, part) / ONE) for part in parts])


def _in(box: QRectF, x: float, y: float) -> QPointF:
    return QPointF(box.left() + x * box.width(), box.bottom() - y * box.height())


def _icon(ease: str) -> QIcon:
    pixmap = QPixmap(48, 48)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.scale(1.5, 1.5)
        _draw_curve(painter, {"ease": ease, "curve": "100 1200 900 -200"}, QRectF(3, 6, 26, 22), theme.TEXT)
    return QIcon(pixmap)


def eased_keys(editing: Editing) -> set[Key]:
    """Of the selected keys, those whose easing counts."""
    found = ((key, key.of(editing.data)) for key in editing.keys)
    return {key for key, value in found if "ease" in value and value.get("reveal", "letters") == "letters"}


def _set(editing: Editing, fields: Record) -> Plan:
    keys = editing.keys
    return plans.changed(editing.stored, keys, lambda key: fields if "ease" in key else {})


class Curve(QWidget):
    def __init__(self, editing: Editing) -> None:
        super().__init__()
        self.setAccessibleName("Easing curve")
        self.editing = editing
        self.key: Record | None = None
        self._held: int | None = None
        self._plan: Plan | None = None
        self.setMinimumHeight(theme.em(4))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setToolTip(tip("Time runs across, and the value rises. Drag a handle to shape the curve."))

    def _box(self) -> QRectF:
        margin = theme.em(0.6)
        unit = (self.height() - 2 * margin) / (_HIGH - _LOW)
        return QRectF(
            margin, margin + (_HIGH - CURVE_ONE) * unit, self.width() - 2 * margin, CURVE_ONE * unit
        )

    def _numbers(self) -> list[int]:
        key = self.key or {"ease": ""}
        return list(handles(key["curve"] if key["ease"] == "curve" else _AS_CURVES.get(key["ease"], "")))

    def handles(self) -> list[QPointF]:
        numbers = self._numbers()
        pairs = zip(numbers[::2], numbers[1::2], strict=True)
        return [_in(self._box(), x / CURVE_ONE, max(_LOW, min(y, _HIGH)) / CURVE_ONE) for x, y in pairs]

    def paintEvent(self, event: QPaintEvent) -> None:
        box = self._box()
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.WELL))
            painter.setPen(QColor(theme.LINE))
            painter.drawRect(box)
            if self.key:
                _draw_curve(painter, self.key, box, theme.TEXT)
                painter.setPen(QColor(theme.ACCENT))
                painter.setBrush(QColor(theme.ACCENT))
                for end, handle in zip((box.bottomLeft(), box.topRight()), self.handles(), strict=False):
                    painter.drawLine(end, handle)
                    painter.drawEllipse(handle, theme.em(0.3), theme.em(0.3))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        far = [(handle - event.position()).manhattanLength() for handle in self.handles()]
        if event.button() == Qt.MouseButton.LeftButton and far and min(far) <= theme.em(1.2):
            self._held = far.index(min(far))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._held is not None and (numbers := self._numbers()):
            box, point = self._box(), event.position()
            x = round((point.x() - box.left()) / box.width() * CURVE_ONE)
            y = round((box.bottom() - point.y()) / box.height() * CURVE_ONE)
            numbers[2 * self._held : 2 * self._held + 2] = max(0, min(x, CURVE_ONE)), max(_LOW, min(y, _HIGH))
            self._plan = _set(self.editing, {"ease": "curve", "curve": curve_text(numbers)})
            self.editing.try_out(self._plan.applied(self.editing.stored))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        plan = self._plan
        self.abandon()
        if plan:
            self.editing.commit("Shape the curve", plan)

    def abandon(self) -> None:
        if self._held is not None:
            self._held = self._plan = None
            self.editing.try_out(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.abandon()
        else:
            super().keyPressEvent(event)


class CurveEditor(QWidget):
    def __init__(self, editing: Editing) -> None:
        super().__init__()
        self.editing, self.curve = editing, Curve(editing)
        self._about = label(role="dim", wrap=True)
        self._about.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._about.setFixedHeight(theme.em(2.1))
        self._presets: dict[str, QToolButton] = {}
        grid = QGridLayout()
        grid.setSpacing(0)
        for number, (ease, words) in enumerate(EASES.items()):
            button = self._presets[ease] = QToolButton()
            button.setIcon(_icon(ease))
            button.setIconSize(theme.icon_size(1.5))
            button.setCheckable(True)
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.setToolTip(tip(capitalized(words)))
            button.setAccessibleName(capitalized(words))
            button.clicked.connect(partial(self._choose, ease))
            grid.addWidget(button, *divmod(number, 4))
        self.setLayout(
            column(label("Easing", "heading"), grid, self.curve, self._about, margin=0.5, grow=self.curve)
        )
        self.setFixedWidth(theme.em(11))
        editing.changed.connect(self._follow)
        self._follow()

    def _choose(self, ease: str, checked: bool = True) -> None:
        self.editing.commit("Change the easing", _set(self.editing, {"ease": ease}))
        self._follow()

    def _follow(self) -> None:
        keys = eased_keys(self.editing)
        key = self.curve.key = min(keys).of(self.editing.data) if keys else None
        for ease, button in self._presets.items():
            button.setEnabled(bool(key))
            button.setChecked(bool(key and key["ease"] == ease))
        if key:
            where = "for each letter" if "text" in key else "to the next key"
            self._about.setText(f"{capitalized(EASES[key['ease']])}, {where}.")
        else:
            self._about.setText("Select a key that moves, wipes or fades.")
        self.curve.update()
