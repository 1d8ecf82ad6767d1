"""The orbit view of a model, with its grid, its selection and the gizmo."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from math import sqrt

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QImage,
    QKeyEvent,
    QLinearGradient,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from engine.content.models.figure import MAX_BONES
from engine.models.light import Light, side_colors
from engine.models.model import HIGH, Floats, Indexes
from engine.models.pose import posed_joints, skin
from engine.models.render import Camera, render
from workbench.model.edits import EditError
from workbench.model.project import Gesture
from workbench.panels.model.editing import Editing, continue_with
from workbench.panels.model.gizmo import COLORS, Gizmo, polygon
from workbench.panels.model.handles import handle_of
from workbench.widgets import marks, theme
from workbench.widgets.pictures import image_of
from workbench.widgets.refiner import Refiner

_ROUGH_PIXELS, _FINE_PIXELS, _GRID, _CLICK = 110_000, 1_200_000, 10, 4
_SUN = np.array([-0.45, 0.6, 0.66])  # as the camera sees it
_LEFT, _KEYS = Qt.MouseButton.LeftButton, Qt.KeyboardModifier


@dataclass
class _Drag:
    start: Floats
    camera: Camera
    pans: bool
    is_click: bool
    gizmo: Gizmo | None = None
    grip: int = 0
    gesture: Gesture | None = None
    amount: str = ""


def _point(event: QMouseEvent) -> Floats:
    return np.array([event.position().x(), event.position().y()])


def _outlined(pixels: np.ndarray, chosen: np.ndarray, width: int) -> None:
    grown = chosen.copy()
    for _ in range(width):
        was = grown.copy()
        grown[1:] |= was[:-1]
        grown[:-1] |= was[1:]
        grown[:, 1:] |= was[:, :-1]
        grown[:, :-1] |= was[:, 1:]
    pixels[grown & ~chosen] = (*bytes.fromhex(theme.WARNING[1:]), 255)


class OrbitView(QWidget):
    def __init__(self, editing: Editing) -> None:
        super().__init__()
        self.setAccessibleName("Model")
        self.editing, self.tool, self.snaps = editing, "move", False
        self.aimed: Camera | None = None
        self._drag: _Drag | None = None
        self._hot: int | None = None
        self._space = False
        self.refiner = Refiner(self, self._plan)
        editing.changed.connect(self.refiner.outdate)
        editing.moved.connect(self.refiner.outdate)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumSize(theme.em(10), theme.em(10))

    @property
    def camera(self) -> Camera:
        """At first it fits the model."""
        self.aimed = self.aimed or self._fitted(Camera(), None)
        return self.aimed

    def set_camera(self, camera: Camera) -> None:
        self.aimed = camera
        self.refiner.outdate()

    def _fitted(self, camera: Camera, part: int | None) -> Camera:
        mesh = self.editing.model.meshes[HIGH]
        points = skin(mesh, self.editing.matrices)[0]
        fitted = camera.fitted(
            points if part is None else points[mesh.parts == part], self.width() / self.height(), 0.14
        )
        return replace(fitted, span=max(fitted.span, 30 if part is None else 8))

    def frame(self) -> None:
        self.set_camera(self._fitted(self.camera, self.editing.part))

    def gizmo(self) -> Gizmo | None:
        handle = handle_of(self.editing)
        gizmo = handle and Gizmo(handle, self.tool, self.camera, (self.width(), self.height()))
        return gizmo if gizmo and gizmo.is_seen else None

    # Drawing

    def _plan(self, fine: bool) -> Callable[[], tuple[QImage, Indexes]]:
        editing, camera = self.editing, self.camera
        scale = min(
            self.devicePixelRatio(),
            sqrt((_FINE_PIXELS if fine else _ROUGH_PIXELS) / self.width() / self.height()),
        )
        size = max(1, round(self.width() * scale)), max(1, round(self.height() * scale))
        model, matrices, side = editing.model, editing.matrices, side_colors(*editing.side.values())
        part, bone = editing.part, editing.skeleton.index(editing.bone) if editing.bone else None
        mesh = model.meshes[HIGH]
        labels = mesh.parts.astype(np.int32) * MAX_BONES + mesh.bones[:, 0] % MAX_BONES
        light = Light(tuple((_SUN @ camera.axes).tolist()))

        def draw() -> tuple[QImage, Indexes]:
            picture = render(
                model, *size, matrices, camera, light, side=side, samples=1 + fine, labels=labels
            )
            if part is not None or bone is not None:
                parts, bones = np.divmod(picture.parts, MAX_BONES)
                chosen = parts == part if bone is None else (bones == bone) & (parts >= 0)
                _outlined(picture.pixels, chosen, max(1, round(2.4 * scale)))
            return image_of(picture.pixels, picture.pixels), picture.parts

        return draw

    def _project(self, points: Floats) -> Floats:
        return self.camera.project(points, self.width(), self.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        image, sky = self.refiner.picture()[0], QLinearGradient(0, 0, 0, self.height())
        sky.setColorAt(0, QColor(theme.HOVER))
        sky.setColorAt(1, QColor(theme.WELL))
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), sky)
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            self._paint_grid(painter)
            painter.drawImage(QRectF(self.rect()), image)
            if self.editing.keying or self.editing.bone:
                self._paint_bones(painter)
            if gizmo := self.gizmo():
                gizmo.paint(painter, self._drag.grip if self._drag and self._drag.gizmo else self._hot)
                if self._drag and self._drag.amount:
                    marks.tag(
                        painter, QPointF(*gizmo.middle) + QPointF(12, -8), self._drag.amount, theme.TEXT
                    )
            triangles = len(self.editing.model.meshes[HIGH].triangles)
            painter.setPen(QColor(theme.DIM))
            words = (
                f"{triangles:,} triangles · a square is 50 cm" if triangles else "Add a part with + to begin."
            )
            painter.drawText(theme.em(0.6), self.height() - theme.em(0.6), words)

    def _paint_grid(self, painter: QPainter) -> None:
        along = np.linspace(-4, 4, 9) * _GRID
        for axis in (0, 2):
            for offset in along:
                points = np.zeros((len(along), 3))
                points[:, axis], points[:, 2 - axis] = along, offset
                painter.setPen(marks.tinted(theme.DIM if offset else COLORS[axis], 45 if offset else 110))
                painter.drawPolyline(polygon(self._project(points)))

    def _joints(self) -> Floats:
        joints = posed_joints(self.editing.model, self.editing.matrices)
        return self._project(joints[: len(self.editing.skeleton.names)])

    def _paint_bones(self, painter: QPainter) -> None:
        joints = self._joints()
        painter.setPen(QPen(marks.tinted(theme.TEXT, 150), 1.5))
        for bone, parent in enumerate(self.editing.skeleton.parents):
            painter.drawPolyline(polygon(joints[[bone, max(parent, 0)]]))
        for point in polygon(joints).toList():
            marks.dot(painter, point, theme.TEXT, 0.2)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refiner.outdate()

    # The mouse and keys

    def _pick(self, point: Floats) -> None:
        editing, parts = self.editing, self.refiner.picture()[1]
        away = np.nan_to_num(np.hypot(*(self._joints()[:, :2] - point).T), nan=np.inf)
        if (editing.keying or editing.bone) and away.min() < theme.em(0.45):
            editing.select(bone=editing.skeleton.names[int(away.argmin())])
            return
        row, column = (
            (point[::-1] / (self.height(), self.width()) * parts.shape)
            .astype(int)
            .clip(0, np.array(parts.shape) - 1)
        )
        part, bone = divmod(int(parts[row, column]), MAX_BONES)
        if editing.keying and part >= 0 and bone < len(editing.skeleton.names):
            editing.select(bone=editing.skeleton.names[bone])
        else:
            editing.select(part if 0 <= part < len(editing.modeller.plan.parts) else None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._drag:
            return
        point, is_left = _point(event), event.button() == _LEFT
        pans = (
            event.button() == Qt.MouseButton.MiddleButton
            or self._space
            or _KEYS.ShiftModifier in event.modifiers()
        )
        self._drag = _Drag(point, self.camera, pans, is_left)
        if is_left and not pans and (gizmo := self.gizmo()) and (grip := gizmo.grip_at(point)) is not None:
            self._drag.gizmo, self._drag.grip = gizmo, grip
            self._drag.gesture = self.editing.project.begin(f"{gizmo.tool.title()} “{gizmo.handle.noun}”")

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point, drag = _point(event), self._drag
        if not drag:
            gizmo = self.gizmo()
            if (hot := gizmo.grip_at(point) if gizmo else None) != self._hot:
                self._hot = hot
                self.update()
            return
        x, y = (point - drag.start).tolist()
        drag.is_click &= abs(x) + abs(y) < _CLICK
        if drag.is_click:
            return
        if drag.gizmo and drag.gesture:
            snaps = self.snaps != (_KEYS.ControlModifier in event.modifiers())
            try:
                edits, drag.amount = drag.gizmo.drag(drag.grip, drag.start, point, snaps)
                continue_with(drag.gesture, edits)
            except EditError as error:
                self.editing.workspace.refused.emit(str(error))
            self.update()
        elif drag.pans:
            shift = np.array([-x, y]) @ drag.camera.axes[:2] * drag.camera.span / self.height()
            self.set_camera(replace(drag.camera, target=tuple((drag.camera.target + shift).tolist())))
        else:
            pitch = min(max(drag.camera.pitch + y * 0.4, -89), 89)
            self.set_camera(replace(drag.camera, yaw=drag.camera.yaw - x * 0.5, pitch=pitch))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        drag, self._drag = self._drag, None
        if drag and drag.gesture:
            drag.gesture.commit()
        elif drag and drag.is_click:
            self._pick(drag.start)
        self.update()

    def wheelEvent(self, event: QWheelEvent) -> None:
        """About the pointer."""
        camera, at = self.camera, event.position() - QRectF(self.rect()).center()
        span = min(max(camera.span * 0.88 ** (event.angleDelta().y() / 120), 1), 5000)
        shift = np.array([at.x(), -at.y()]) @ camera.axes[:2] * (camera.span - span) / self.height()
        self.set_camera(replace(camera, span=span, target=tuple((camera.target + shift).tolist())))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self._space = True
        elif event.key() != Qt.Key.Key_Escape:
            super().keyPressEvent(event)
        elif drag := self._drag:
            self._drag = None
            if drag.gesture:
                drag.gesture.cancel()
            self.set_camera(drag.camera)
        else:
            self.editing.select()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        self._space &= event.key() != Qt.Key.Key_Space or event.isAutoRepeat()
