"""The map, with where enemies die."""

from typing import Literal

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPixmap, QRadialGradient
from PySide6.QtWidgets import QWidget

from engine.core.data import Record
from engine.scenes.battle.ground import ground_of
from workbench.balance.runs import SPOT
from workbench.model.project import Change
from workbench.panels.battle.columns import STALE
from workbench.panels.battle.outlook import Outlook
from workbench.widgets import theme
from workbench.widgets.map_art import Art
from workbench.widgets.map_painter import MapPainter

Showing = Literal["Now", "Before", "Change"]


def _fire(share: float) -> QColor:
    """From deep red to pale yellow, so that it grows lighter as well."""
    return QColor.fromHsvF(0.15 * share, 1 - 0.6 * share**2, 0.85 + 0.15 * share, 0.45 + 0.55 * share)


class HeatMap(QWidget):
    def __init__(self, outlook: Outlook) -> None:
        super().__init__()
        self._outlook, self._editing = outlook, outlook.editing
        self._art, self._ground = Art(self._editing.workspace), QPixmap()
        self._painted: object = None
        self.showing: Showing = "Now"
        self.setMinimumSize(theme.em(8), theme.em(4))
        self._editing.workspace.changed.connect(self._on_change)
        for signal in (outlook.changed, self._editing.selected):
            signal.connect(self.update)

    def _on_change(self, change: Change) -> None:
        if self._art.follow(change) or any(path.startswith("maps/") for path in change.documents):
            self._painted = None
            self.update()

    def spots(self) -> dict[tuple[int, int], float]:
        """Kills in the selected wave, or else in all. As a change, fewer are negative."""
        now, before = (each.deaths(self._editing.wave) if each else None for each in self._outlook.pair())
        if self.showing == "Change" and now is not None and before is not None:
            return {spot: now.get(spot, 0) - before.get(spot, 0) for spot in now | before}
        return (before if self.showing == "Before" else now) or {}

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (level := self._editing.project.data("map", self._editing.data["map"])):
            return
        whole = QRectF(0, 0, level["width"] * level["tile_width"], level["height"] * level["tile_height"])
        zoom = min(self.width() / whole.width(), self.height() / whole.height())
        if self._painted != (wanted := (self._editing.data["map"], zoom, self.devicePixelRatioF())):
            self._painted, self._ground = wanted, self._picture(level, whole, zoom)
        spots = self.spots()
        most = max(map(abs, spots.values()), default=0)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._ground)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(STALE if self._outlook.is_stale() else 1)
            painter.scale(zoom, zoom)
            painter.setClipRect(whole)
            painter.setPen(Qt.PenStyle.NoPen)
            for (x, y), kills in sorted(spots.items(), key=lambda pair: abs(pair[1])):
                if kills:
                    share = (abs(kills) / most) ** 0.5
                    color = _fire(share) if kills > 0 else theme.tint(theme.ACCENT, round(90 + 165 * share))
                    radius = max(SPOT * (1 + share), 4 / zoom)
                    glow = QRadialGradient(QPointF(x, y), radius)
                    glow.setStops([(0.3, color), (1, theme.tint(color.name(), 0))])
                    painter.setBrush(glow)
                    painter.drawEllipse(QPointF(x, y), radius, radius)

    def _picture(self, level: Record, whole: QRectF, zoom: float) -> QPixmap:
        """The tiles, dimmed, under the roads, slots and base."""
        ratio, ground = self.devicePixelRatioF(), ground_of(level)
        pixmap = QPixmap((whole.size() * zoom * ratio).toSize().expandedTo(theme.icon_size(0.1)))
        with QPainter(pixmap) as painter:
            painter.scale(zoom * ratio, zoom * ratio)
            MapPainter(painter, self._art, level, whole).layers(lambda number: None)
            painter.fillRect(whole.adjusted(0, 0, 1 / zoom, 1 / zoom), theme.tint(theme.WELL, 190))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for route in ground.routes:
                pen = QPen(QColor(theme.LINE).lighter(130), max(route.width, 2 / zoom))
                pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
                painter.setPen(pen)
                painter.drawPolyline([QPointF(*point) for point in route.points])
            painter.setPen(QPen(QColor(theme.DIM), 1 / zoom))
            for slot in ground.slots.values():
                painter.drawEllipse(QPointF(*slot), 3.5 / zoom, 3.5 / zoom)
            if ground.base:
                painter.translate(*ground.base)
                painter.scale(1 / zoom, 1 / zoom)
                side = theme.em()
                theme.icon("castle").paint(painter, -side // 2, -side // 2, side, side)
        pixmap.setDevicePixelRatio(ratio)
        return pixmap
