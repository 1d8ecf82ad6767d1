"""Arrows, rings and knobs: where they are in the view, how they are drawn, and what dragging one means."""

from collections.abc import Callable
from math import atan2, degrees, pi, remainder

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from engine.models.model import Floats
from engine.models.pose import unit
from engine.models.render import Camera
from workbench.model.edits import Edit
from workbench.model.models import whole_numbers
from workbench.panels.model.handles import Handle
from workbench.widgets import marks, theme

MIDDLE = 3
"""The grip after the three axes."""
COLORS = theme.ERROR, theme.GOOD, theme.ACCENT, theme.TEXT
STEPS = {"move": 5, "turn": 15, "scale": 0.1}
_CIRCLE = np.linspace(0, 2 * pi, 73)[:, None]


def polygon(points: Floats) -> QPolygonF:
    return QPolygonF([QPointF(x, y) for x, y in points[np.isfinite(points[:, 0]), :2].tolist()])


class Gizmo:
    def __init__(self, handle: Handle, tool: str, camera: Camera, size: tuple[int, int]) -> None:
        self.handle, self.tool, self._camera = handle, tool if tool in handle.axes else "move", camera
        self._project: Callable[[Floats], Floats] = lambda points: camera.project(points, *size)[:, :2]
        self._axes, self._per_pixel = handle.axes[self.tool], camera.span / size[1]
        self.middle = self._project(handle.origin[None])[0]
        reach, ways = theme.em(4.6) * self._per_pixel, unit(self._axes.T)
        self.grips: list[Floats] = []
        """The points along each, in the view."""
        for axis in range(3):
            if self.tool == "turn":
                around = np.cos(_CIRCLE) * ways[axis - 2] + np.sin(_CIRCLE) * ways[axis - 1]
                self.grips.append(self._project(handle.origin + around * reach * 0.9))
            else:
                self.grips.append(
                    self._project(handle.origin + np.linspace(0.22, 1, 16)[:, None] * ways[axis] * reach)
                )
        self._last, self._swept = 0.0, 0.0

    @property
    def is_seen(self) -> bool:
        return all(np.isfinite(grip).all() for grip in self.grips)

    def grip_at(self, point: Floats) -> int | None:
        if self.tool != "turn" and np.hypot(*(point - self.middle)) < theme.em(0.6):
            return MIDDLE
        away = [np.hypot(*(grip - point).T).min() for grip in self.grips]
        return int(np.argmin(away)) if min(away) < theme.em(0.5) else None

    def paint(self, painter: QPainter, hot: int | None) -> None:
        for axis, grip in enumerate(self.grips):
            color, line = theme.WARNING if axis == hot else COLORS[axis], polygon(grip)
            for pen in (QPen(marks.tinted(theme.WELL, 150), 4.5), QPen(QColor(color), 2.5)):
                painter.setPen(pen)
                painter.drawPolyline(line)
            tip, way = QPointF(*grip[-1]), QPointF(*(grip[-1] - grip[0]))
            if self.tool == "move":
                marks.arrowhead(painter, tip + way * 0.08, way, color)
            elif self.tool == "scale":
                painter.fillRect(QRectF(tip.x() - 5, tip.y() - 5, 10, 10), QColor(color))
        marks.dot(painter, QPointF(*self.middle), theme.WARNING if hot == MIDDLE else COLORS[MIDDLE], 0.3)
        painter.setBrush(Qt.BrushStyle.NoBrush)

    def drag(self, grip: int, start: Floats, point: Floats, snaps: bool) -> tuple[list[Edit], str]:
        """The edits from where it began, and their amount in words."""
        step, moved = STEPS[self.tool] if snaps else 0, point - start

        def snapped(value: float) -> float:
            return round(value / step) * step if step else value

        if self.tool == "turn":
            (x0, y0), (x1, y1) = start - self.middle, point - self.middle
            angle = atan2(y0, x0) - atan2(y1, x1)
            self._swept += remainder(angle - self._last, 2 * pi)
            self._last = angle
            amount = round(snapped(degrees(self._swept))) * (
                1 if self._axes[:, grip] @ self._camera.axes[2] >= 0 else -1
            )
            return self.handle.turn(grip, amount), f"{amount}°"
        if self.tool == "scale":
            way = (
                np.array([1.0, -1]) * theme.em(3.3) if grip == MIDDLE else self.grips[grip][-1] - self.middle
            )
            factor = max(snapped(1 + float(moved @ way / max(way @ way, 25))), 0.05)
            return self.handle.scale(
                [factor if grip in (axis, MIDDLE) else 1 for axis in range(3)]
            ), f"{factor:.0%}"
        at = self.handle.at.copy()
        if grip == MIDDLE:
            shift = np.linalg.pinv(self._axes) @ ((moved * (1, -1) * self._per_pixel) @ self._camera.axes[:2])
            at = np.array([snapped(each) for each in at + shift])
        else:
            way = self._project((self.handle.origin + self._axes[:, grip])[None])[0] - self.middle
            at[grip] = snapped(at[grip] + float(moved @ way / max(way @ way, 1e-4)))
        return self.handle.move(place := whole_numbers(at)), "{}, {}, {} cm".format(*place)
