"""What dragging does in the wave view. A drag is only drawn, and becomes an edit when it is let go."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QWidget

from engine.core.data import Record
from engine.scenes.battle.waves import Group
from workbench.panels.battle import commands
from workbench.panels.battle.plans import LONGEST, Bar, end_of
from workbench.panels.battle.sheet import Placed, Sheet
from workbench.widgets.time_axis import clock

_SPACING = 1000  # ms between the enemies of a group that is drawn


class Drag:
    """`flip` is Ctrl, which flips snapping."""

    hint = ""

    def __init__(self, sheet: Sheet, start: QPointF) -> None:
        self.sheet, self.editing, self.start = sheet, sheet.editing, start
        self.pressed_at, self.wave = sheet.time_at(start.x()), sheet.row_at(start.y())
        self.moved = False
        self.chosen = self.editing.bars  # what is drawn as selected
        self.lifted: frozenset[Bar] = frozenset()  # what is drawn faintly, since it is on its way
        self.ghosts: list[Placed] = []
        self.box: QRectF | None = None
        self.line: int | None = None  # the y at which a wave would be dropped
        self.pause: int | None = None
        self.says = ""

    def move(self, point: QPointF, flip: bool) -> None: ...

    def release(self, view: QWidget) -> None: ...


def span_of(group: Group) -> str:
    return f"{clock(group.at, exact=False)} to {clock(group.at + group.over, exact=False)}"


class Retime(Drag):
    """Moves the selected bars, or with a `side`, that end of each."""

    hint = (
        "Drag to move, to another wave too, or drag an end to stretch. Shift adds, and Ctrl flips snapping."
    )

    def __init__(self, sheet: Sheet, start: QPointF, held: Placed, side: int | None) -> None:
        super().__init__(sheet, start)
        self._held, self._side, self._marks = held, side, sheet.marks(self.chosen)
        self._placed = {each.bar: each for row in sheet.rows for each in row if each.bar in self.chosen}
        self._places: dict[Bar, tuple[int, Record]] = {}

    def move(self, point: QPointF, flip: bool) -> None:
        sheet, attack, group = self.sheet, self.editing.attack, self._held.group
        time, by = group.at + group.over * (self._side or 0), sheet.time_at(point.x()) - self.pressed_at
        still = abs(by) * sheet.scale < sheet.reach / 2  # a move straight to another wave keeps its time
        by = 0 if still else sheet.snapped(time + by, self._marks, flip) - time
        if self._side is None:
            self._places = attack.shifted(self.chosen, by, sheet.row_at(point.y()) - self.wave)
        else:
            self._places = attack.stretched(self.chosen, self._side, by)
        self.lifted, self.ghosts = self.chosen, []
        for bar, (wave, new) in self._places.items():
            old = self._placed[bar]
            lane = old.lane if wave == old.wave else sheet.lane_at(wave, point.y())
            self.ghosts.append(Placed(wave, lane, replace(old.group, at=new["at"], over=new["over"])))
            if old == self._held:
                self.says = f"Wave {wave + 1}, {span_of(self.ghosts[-1].group)}"

    def release(self, view: QWidget) -> None:
        if self.moved:
            label = "Move groups" if self._side is None else "Stretch groups"
            self.editing.commit(label, self.editing.attack.placing(self._places))
        elif self._held.bar:
            self.editing.select([self._held.bar])


class Sweep(Drag):
    """Along an empty stretch of one lane it draws a new group. Anywhere else it selects a box."""

    hint = "Double-click or drag along an empty lane to add a group. Drag across bars to select them."

    def __init__(self, sheet: Sheet, start: QPointF, adding: bool) -> None:
        super().__init__(sheet, start)
        self._adding, self._top, self._within = adding, sheet.top, sheet.wave_at(start.y())
        self._kept = self.chosen = self.chosen if adding else frozenset()
        self._marks = sheet.marks(frozenset())

    def move(self, point: QPointF, flip: bool) -> None:
        sheet = self.sheet
        corner = QPointF(sheet.x_of(self.pressed_at), self.start.y() + self._top - sheet.top)
        box = QRectF(corner, point).normalized().adjusted(0, 0, 0.1, 0.1)
        touched = list(sheet.placed_in(box))
        self.chosen = self._kept.union(each.bar for each in touched if each.bar)
        self.box, self.ghosts, self.says = box, [], ""
        flat = box.height() < sheet.lane * 0.7 and box.width() >= sheet.lane / 2
        if flat and not (touched or self._adding) and self._within is not None:
            times = (self.pressed_at, sheet.time_at(point.x()))
            start, end = sorted(min(sheet.snapped(time, self._marks, flip), LONGEST) for time in times)
            count = 1 + (end - start) // _SPACING
            group = Group(self.editing.enemy, count, start, end - start, "", 100, "", -1)
            self.box, self.says = None, f"A new group, {span_of(group)}"
            self.ghosts = [Placed(self.wave, sheet.lane_at(self.wave, corner.y()), group)]

    def release(self, view: QWidget) -> None:
        if self.ghosts:
            group = self.ghosts[0].group
            new = {"count": group.count, "at": group.at, "over": group.over}
            commands.add_group(self.editing, view, self.wave, new)
        else:
            self.editing.select(self.chosen, None if self.moved else self._within)


class Pause(Drag):
    hint = "Drag to change the pause before the next wave."

    def move(self, point: QPointF, flip: bool) -> None:
        sheet = self.sheet
        pause = sheet.time_at(point.x()) - end_of(self.editing.attack.waves[self.wave])
        self.pause = max(sheet.grid, min(sheet.snapped(pause, [self.editing.data["pause"]], flip), LONGEST))
        self.says = f"The next wave comes {self.pause / 1000:g} s after the last enemy sets out"

    def release(self, view: QWidget) -> None:
        if self.pause:
            plan = partial(self.editing.attack.setting, self.wave, "pause", self.pause)
            self.editing.change_waves("Change a pause", plan, self.wave)


class Reorder(Drag):
    hint = "Click for the wave's settings, and drag to reorder. Ctrl+D duplicates it."

    def move(self, point: QPointF, flip: bool) -> None:
        self._to = self.sheet.row_at(point.y())
        self.line = self.sheet.y_of(self._to + (self._to > self.wave))

    def release(self, view: QWidget) -> None:
        if self.moved:
            commands.move_wave(self.editing, self._to)
