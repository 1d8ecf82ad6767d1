"""The stage: the frame at the playhead, on which sprites, models, words and the camera are dragged."""

from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from engine.core.data import Record
from engine.graphics.compositor import compose
from engine.graphics.windowed import window_size
from engine.scenes.timeline.filming import Film
from engine.scenes.timeline.keys import AT, index_at
from engine.scenes.timeline.picture import Moment
from workbench.panels.timeline import commands, plans
from workbench.panels.timeline.editing import Editing
from workbench.panels.timeline.plans import PLACES, Key, Plan
from workbench.panels.timeline.preview import UNFIT, Preview
from workbench.panels.timeline.set_tools import facing_to, ground_between, on_screen, view_key, viewed
from workbench.widgets import theme
from workbench.widgets.canvas import FINE_ZOOMS, Canvas, Pointer, Tool, line_pen
from workbench.widgets.easel import Easel
from workbench.widgets.pictures import image_of

_PATH_KEYS = 12  # each side of the playhead
_GRIP = 4
_LARGE = 640  # a screen wider than this is not pixel art, and may be shown at any size


class StageView(Canvas):
    def __init__(self, editing: Editing, preview: Preview) -> None:
        super().__init__()
        self.setAccessibleName("Stage")
        self.editing, self._previewed = editing, preview
        self._shown: tuple[Moment | None, QImage] | None = None
        if editing.size[0] > _LARGE:
            self.zooms = FINE_ZOOMS
        self.easel = Easel(self)
        self.easel.drawn.connect(self.update)
        editing.changed.connect(self._forget)
        editing.time_changed.connect(self._forget)

    def _forget(self) -> None:
        self._shown = None
        self.update()

    def shown(self) -> tuple[Moment | None, QImage]:
        """Worked out only when it is looked at. There is no moment while errors keep it from being drawn."""
        if self._shown is None:
            try:
                moment = self._previewed.moment(lambda: self.easel.available)
                if window_size(frame := moment.frame):
                    self.easel.draw(lambda: frame)
                    self._shown = moment, QImage()
                else:
                    self._shown = moment, image_of(compose(frame), frame.palette)
            except UNFIT:
                self._shown = None, QImage()
        known, image = self._shown
        return known, self.easel.image if known and image.isNull() else image

    @property
    def film(self) -> Film | None:
        moment = self.shown()[0]
        return moment.film if moment else None

    def content_size(self) -> QSize:
        return QSize(*self.editing.size)

    def paint_content(self, painter: QPainter, visible: QRectF) -> None:
        moment, image = self.shown()
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, bool(self.film))
        painter.drawImage(0, 0, image)
        painter.setPen(line_pen(theme.LINE))
        painter.drawRect(self.content_rect())
        if moment is None:
            painter.resetTransform()
            painter.setPen(QColor(theme.WARNING))
            text = "Mend the errors under Problems to see this moment."
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, text)
            return
        painter.setPen(line_pen(theme.DISABLED, dashed=True))
        for box in moment.boxes.values():
            if not self.content_rect().intersects(QRectF(*box)):
                painter.drawRect(*box)

    def path(self) -> list[tuple[Key, QPointF]]:
        """Where the selected track's keys near the playhead are. A camera's are the middle of what it sees."""
        editing, moment = self.editing, self.shown()[0]
        if editing.track is None or not moment:
            return []
        track = editing.data["tracks"][editing.track]
        if not (lane := PLACES.get(track["type"])):
            return []
        shift = QPointF() if track.get("fixed") else -QPointF(*moment.camera)
        shift += self.content_rect().center() if track["type"] == "camera" else QPointF()
        order = sorted(enumerate(track[lane]), key=lambda pair: AT(pair[1]))
        now = max(0, index_at([key for _, key in order], editing.time))
        near = order[max(0, now - _PATH_KEYS) : now + _PATH_KEYS]
        if track["type"] == "model":
            film = moment.film
            points = [on_screen(film, key["x"], key["y"]) if film else None for _, key in near]
        else:
            points = [QPointF(key["x"], key["y"]) + shift for _, key in near]
        keys = [Key(editing.track, lane, place) for place, _ in near]
        return [(key, point) for key, point in zip(keys, points, strict=True) if point is not None]


class MoveTool(Tool):
    title, icon, key, cursor = (
        "Move sprites, models and words",
        "cursor-move",
        "V",
        Qt.CursorShape.ArrowCursor,
    )
    hint = (
        "Drag a sprite, model or words to set a key at the playhead, or drag a dot of the path. "
        "Shift keeps it straight. Right-drag turns a model."
    )

    def __init__(self, stage: StageView) -> None:
        self.stage, self.editing = stage, stage.editing
        self._start: Pointer | None = None
        self._dot: Key | None = None
        self._plan: Plan | None = None

    def _track_at(self, pointer: Pointer) -> int | None:
        """The selected track if it is there, or else the one in front."""
        moment = self.stage.shown()[0]
        boxes = moment.boxes.items() if moment else ()
        under = [track for track, box in boxes if QRectF(*box).contains(pointer.x, pointer.y)]
        return self.editing.track if self.editing.track in under else max(under, default=None)

    def press(self, pointer: Pointer) -> None:
        """A track is grabbed before a dot that lies under it, so that one key never hides the next."""
        editing, reach = self.editing, 2 * _GRIP / self.stage.scale
        track, mouse = self._track_at(pointer), QPointF(pointer.x, pointer.y)
        if pointer.right and (track is None or editing.data["tracks"][track]["type"] != "model"):
            return
        dots = [key for key, point in self.stage.path() if (point - mouse).manhattanLength() <= reach]
        self._start, self._dot = pointer, None
        if dots and track != editing.track and not pointer.right and not self._is_camera():
            self._dot = dots[-1]
            editing.select({dots[-1]}, dots[-1][:2])
        elif track is not None:
            editing.select(set(), (track, PLACES[editing.data["tracks"][track]["type"]]))
        elif not self._is_camera():
            self._start = None
            editing.select(set(), None)
        editing.seek(editing.time)

    def double_click(self, pointer: Pointer) -> None:
        """On words, it selects the key that says them."""
        editing, track = self.editing, self._track_at(pointer)
        if track is not None and (found := editing.data["tracks"][track])["type"] == "text" and found["keys"]:
            order = sorted(enumerate(found["keys"]), key=lambda pair: AT(pair[1]))
            place = order[max(0, index_at([key for _, key in order], editing.time))][0]
            editing.select({Key(track, "keys", place)}, (track, "keys"))
        else:
            self.press(pointer)

    def _is(self, kind: str) -> bool:
        track = self.editing.track
        return track is not None and self.editing.stored["tracks"][track]["type"] == kind

    def _is_camera(self) -> bool:
        return self._is("camera")

    def _on_set(self, film: Film, start: Pointer, pointer: Pointer) -> Plan | None:
        """A model's foot moves across the stage as the pointer does, or it turns to face the pointer."""
        editing, number = self.editing, self.editing.track or 0
        track = editing.stored["tracks"][number]
        key = self._dot.of(editing.stored) if self._dot else plans.fresh_key(track, "keys", editing.time)
        if (foot := on_screen(film, key["x"], key["y"])) is None:
            return None
        if start.right:
            key = plans.fresh_key(track, "facing", editing.time)
            turn = plans.limited("model", "facing", {"facing": facing_to(film, foot, pointer, key["facing"])})
            return Plan().put(editing.stored, number, "facing", [key | turn])
        dx, dy = ground_between(film, foot, foot + QPointF(pointer.x - start.x, pointer.y - start.y))
        if pointer.shift:
            dx, dy = (dx, 0) if abs(dx) > abs(dy) else (0, dy)
        return self._moved(dx, dy) if dx or dy else None

    def _moved(self, dx: int, dy: int) -> Plan | None:
        editing, data = self.editing, self.editing.stored
        if editing.track is None or not (lane := PLACES.get(data["tracks"][editing.track]["type"])):
            return None

        def move(key: Record) -> Record:
            return {"x": key["x"] + dx, "y": key["y"] + dy}

        if self._dot:
            return plans.changed(data, [self._dot], move)
        key = plans.fresh_key(data["tracks"][editing.track], lane, editing.time)
        return Plan().put(data, editing.track, lane, [key | move(key)])

    def drag(self, pointer: Pointer) -> None:
        if self._start and self._is("model") and (film := self.stage.film):
            self._try(self._on_set(film, self._start, pointer))
        elif start := self._start:
            sign = (
                -1 if self._is_camera() else 1
            )  # the scene follows the mouse, so the camera goes the other way
            dx, dy = round(pointer.x - start.x) * sign, round(pointer.y - start.y) * sign
            if pointer.shift:
                dx, dy = (dx, 0) if abs(dx) > abs(dy) else (0, dy)
            self._try(self._moved(dx, dy) if dx or dy else None)

    def _try(self, plan: Plan | None) -> None:
        self._plan = plan
        self.editing.try_out(plan.applied(self.editing.stored) if plan else None)

    def release(self, pointer: Pointer) -> None:
        plan = self._plan
        self.cancel()
        if plan:
            of_camera = self._is_camera() or self._is("camera3d")
            self.editing.commit("Move the camera" if of_camera else "Move on the stage", plan)

    def cancel(self) -> None:
        if self._start:
            self._start = self._dot = self._plan = None
            self.editing.try_out(None)

    def nudge(self, dx: int, dy: int, far: bool) -> None:
        step = 8 if far else 1
        if not self._start and (plan := self._moved(dx * step, dy * step)):
            self.editing.commit("Move on the stage", plan, ("nudge", self.editing.lane, self.editing.time))

    def paint(self, painter: QPainter, canvas: Canvas) -> None:
        moment, path = self.stage.shown()[0], self.stage.path()
        hovered = self._track_at(canvas.pointer) if canvas.pointer else None
        for track, color in ((hovered, theme.DIM), (self.editing.track, theme.ACCENT)):
            if moment and track is not None and track in moment.boxes:
                painter.setPen(line_pen(color))
                painter.drawRect(*moment.boxes[track])
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for pen in (line_pen(theme.WELL, 3), line_pen(theme.ACCENT, 1.5)):
            painter.setPen(pen)
            painter.drawLines([QLineF(start[1], end[1]) for start, end in pairwise(path)])
        painter.setPen(line_pen(theme.WELL))
        for key, point in path:
            painter.setBrush(QColor(theme.TEXT if key in self.editing.keys else theme.ACCENT))
            painter.drawEllipse(point, _GRIP / canvas.scale, _GRIP / canvas.scale)


class CameraTool(MoveTool):
    title, icon, key, cursor = "Move the camera", "video-outline", "C", Qt.CursorShape.OpenHandCursor
    hint = (
        "Drag the scene to set a camera key at the playhead. On a 3D set a drag orbits, "
        "a right drag slides, and Ctrl comes nearer."
    )
    _film: Film | None = None  # as the drag began

    def _track_at(self, pointer: Pointer) -> int | None:
        return None

    def press(self, pointer: Pointer) -> None:
        """It adds a camera track if there is none: a 3D one on a set, unless a flat one is selected."""
        editing = self.editing
        self._film = None if self._is_camera() else self.stage.film
        kind = "camera3d" if self._film else "camera"
        if not self._is(kind) and (self._film or not pointer.right):
            places = [number for number, each in enumerate(editing.stored["tracks"]) if each["type"] == kind]
            if places:
                editing.select(set(), (places[-1 if self._film else 0], "keys"))
            else:
                commands.add_track(editing, kind)
        if not self._film:
            super().press(pointer)
        elif self._is(kind):
            self._start = pointer
            editing.seek(editing.time)

    def drag(self, pointer: Pointer) -> None:
        editing, film = self.editing, self._film
        if not film:
            super().drag(pointer)
        elif (start := self._start) and (number := editing.track) is not None:
            track = editing.stored["tracks"][number]
            key = plans.fresh_key(track, "keys", editing.time) | ({} if track["keys"] else view_key(film))
            change = plans.limited("camera3d", "keys", viewed(key, film, start, pointer, editing.size))
            self._try(Plan().put(editing.stored, number, "keys", [key | change]))
