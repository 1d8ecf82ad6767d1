"""What dragging does in the track view. A drag is tried out, and becomes an edit only when it is let go."""

from PySide6.QtCore import QPointF, QRectF

from workbench.model.edits import Put
from workbench.panels.timeline import commands, plans
from workbench.panels.timeline.plans import Key, Plan
from workbench.panels.timeline.sheet import Sheet


class Drag:
    """It moves once the mouse has gone a few pixels. `flip` is Ctrl, which flips snapping."""

    hint = ""

    def __init__(self, sheet: Sheet, start: QPointF) -> None:
        self.sheet, self.editing, self.start = sheet, sheet.editing, start
        self.pressed_at = sheet.time_at(start.x())
        self.moved = False
        self.box: QRectF | None = None
        self.boxed: set[Key] = set()
        self.line: int | None = None  # the y at which a track would be dropped

    def move(self, point: QPointF, flip: bool) -> None: ...

    def release(self) -> None: ...

    def cancel(self) -> None:
        self.editing.try_out(None)


class Scrub(Drag):
    hint = "Drag to scrub. Shift-drag marks a range to loop. Ctrl flips snapping."

    def __init__(self, sheet: Sheet, start: QPointF) -> None:
        super().__init__(sheet, start)
        self._marks = sheet.marks(set(), playhead=False)

    def move(self, point: QPointF, flip: bool) -> None:
        """A click snaps, and a drag shows every moment on the way."""
        time = self.sheet.time_at(point.x())
        self.editing.seek(
            time
            if self.moved and not flip
            else self.sheet.snapped(time, self._marks, flip and not self.moved)
        )


class Loop(Drag):
    hint = "Drag to mark a range to loop, or move one of its ends. A click clears it."

    def __init__(self, sheet: Sheet, start: QPointF) -> None:
        super().__init__(sheet, start)
        self._before, self._marks = self.editing.loop, sheet.marks(set())
        ends = self._before or ()
        held = [n for n, end in enumerate(ends) if abs(sheet.x_of(end) - start.x()) <= sheet.reach]
        self._fixed = ends[1 - held[0]] if held else sheet.snapped(self.pressed_at, self._marks, False)

    def move(self, point: QPointF, flip: bool) -> None:
        self.editing.set_loop(
            (self._fixed, self.sheet.snapped(self.sheet.time_at(point.x()), self._marks, flip))
        )

    def release(self) -> None:
        if not self.moved:
            self.editing.set_loop(None)

    def cancel(self) -> None:
        self.editing.set_loop(self._before)


class Length(Drag):
    hint = "Drag to change how long the timeline is."

    def __init__(self, sheet: Sheet, start: QPointF) -> None:
        super().__init__(sheet, start)
        self._marks = sheet.marks(set())

    def move(self, point: QPointF, flip: bool) -> None:
        stored = self.editing.stored
        time = stored["length"] + self.sheet.time_at(point.x()) - self.pressed_at
        length = max(1, min(self.sheet.snapped(time, self._marks, flip), plans.LONGEST))
        self.editing.try_out(stored | {"length": length})

    def release(self) -> None:
        self.editing.edit(
            "Change the length", [Put(self.editing.path, ("length",), self.editing.data["length"])]
        )


class _Retime(Drag):
    label = ""

    def __init__(self, sheet: Sheet, start: QPointF, held: int) -> None:
        """`held` is the time of the key or the end that follows the mouse."""
        super().__init__(sheet, start)
        self.held, self._marks = held, sheet.marks(self.editing.keys)
        self._plan: Plan | None = None

    def plan(self, to: int) -> Plan:
        raise NotImplementedError

    def move(self, point: QPointF, flip: bool) -> None:
        time = self.held + self.sheet.time_at(point.x()) - self.pressed_at
        self._plan = self.plan(self.sheet.snapped(time, self._marks, flip))
        self.editing.try_out(self._plan.applied(self.editing.stored))

    def release(self) -> None:
        if self._plan:
            self.editing.commit(self.label, self._plan)


class Move(_Retime):
    label = "Move keys"
    hint = (
        "Drag to move. Shift-click adds to the selection, and Ctrl flips snapping. Double-click goes there."
    )

    def __init__(self, sheet: Sheet, start: QPointF, key: Key) -> None:
        super().__init__(sheet, start, key.of(sheet.editing.stored)["at"])
        self._key = key

    def plan(self, to: int) -> Plan:
        return plans.shifted(self.editing.stored, self.editing.keys, to - self.held)

    def release(self) -> None:
        super().release()
        if not self.moved:
            self.editing.select({self._key}, self._key[:2])


class Stretch(_Retime):
    label = "Stretch keys"
    hint = "Drag to stretch the selected keys in time."

    def __init__(self, sheet: Sheet, start: QPointF, side: int) -> None:
        span = plans.span_of(sheet.editing.stored, sheet.editing.keys)
        super().__init__(sheet, start, span[side])
        self._fixed = span[1 - side]

    def plan(self, to: int) -> Plan:
        return plans.stretched(self.editing.stored, self.editing.keys, self._fixed, self.held, to)


class Box(Drag):
    hint = "Double-click to add a key. Drag to select a box of keys. Ctrl+wheel zooms, and Space plays."

    def __init__(self, sheet: Sheet, start: QPointF, adding: bool) -> None:
        super().__init__(sheet, start)
        self._kept = self.editing.keys if adding else set()
        self._lane, self._top = sheet.lane_at(start.y()), sheet.top

    def move(self, point: QPointF, flip: bool) -> None:
        corner = QPointF(self.sheet.x_of(self.pressed_at), self.start.y() + self._top - self.sheet.top)
        self.box = QRectF(corner, point).normalized()
        self.boxed = self._kept | self.sheet.keys_in(self.box)

    def release(self) -> None:
        keys = self.boxed or self._kept
        self.editing.select(keys, min(keys)[:2] if keys else self._lane)


class Reorder(Drag):
    hint = "Drag to reorder: lower tracks are drawn in front. Double-click renames."

    def move(self, point: QPointF, flip: bool) -> None:
        sheet = self.sheet
        self._to = sheet.rows[max(0, min(sheet.row_at(point.y()), len(sheet.rows) - 1))][0]
        before = self._to + (self._to > (self.editing.track or 0))
        self.line = sheet.y_of(sheet.row_of.get((before, "keys"), len(sheet.rows)))

    def release(self) -> None:
        if self.moved:
            commands.move_track(self.editing, self._to)
