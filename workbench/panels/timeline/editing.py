"""What the parts of the panel share: the playhead, the selection and the drag that is being tried out."""

from PySide6.QtCore import QObject, Signal

from engine.content.kinds.timeline import LANES
from engine.content.problems import Field
from engine.core.data import Record
from workbench.model.edits import Edit
from workbench.model.project import Change
from workbench.panels.timeline.plans import Key, Lane, Plan
from workbench.widgets.workspace import Workspace


class Editing(QObject):
    changed = Signal()
    """Anything but the time."""
    selected = Signal()
    time_changed = Signal()
    sought = Signal()
    """The designer moved the playhead, rather than playing did."""

    def __init__(self, parent: QObject, workspace: Workspace, path: str) -> None:
        super().__init__(parent)
        self.workspace, self.project, self.path = workspace, workspace.project, path
        self.name = self.project.documents[path].name
        self.stored = self.data = self.project.documents[path].data
        """`data` is what shows. During a drag it runs ahead of the document, which is `stored`."""
        self.time = 0
        self.keys: set[Key] = set()
        self.lane: Lane | None = None
        self.loop: tuple[int, int] | None = None
        self.snapping, self.grid = True, 100
        self.variant = 1
        workspace.language_changed.connect(self.changed)

    @property
    def track(self) -> int | None:
        return self.lane[0] if self.lane else None

    @property
    def size(self) -> tuple[int, int]:
        return self.project.game.get("width", 320), self.project.game.get("height", 200)

    def follow(self, change: Change) -> None:
        """Keys are known by their places, so those of a lane that has gained or lost some are let go."""
        if change.touches(self.path):
            old, self.stored = self.stored["tracks"], self.project.documents[self.path].data
            self.data, new = self.stored, self.stored["tracks"]
            if [each["type"] for each in old] != [each["type"] for each in new]:
                self.select(set(), None)
            else:
                kept = {k for k in self.keys if len(old[k.track][k.lane]) == len(new[k.track][k.lane])}
                self.select(kept, self.lane)
            self.variant = min(self.variant, self.data["variants"])
            self.set_loop(self.loop)
            self.set_time(self.time)
        self.changed.emit()

    def set_time(self, time: int) -> None:
        if (time := max(0, min(time, self.data["length"]))) != self.time:
            self.time = time
            self.time_changed.emit()

    def seek(self, time: int) -> None:
        self.set_time(time)
        self.sought.emit()

    def set_loop(self, ends: tuple[int, int] | None) -> None:
        first, last = sorted(max(0, min(end, self.data["length"])) for end in ends or (0, 0))
        self.loop = (first, last) if first < last else None
        self.changed.emit()

    def select(self, keys: set[Key], lane: Lane | None) -> None:
        if (keys, lane) != (self.keys, self.lane):
            self.keys, self.lane = keys, lane
            self.changed.emit()
            self.selected.emit()

    def fields(self) -> list[Field]:
        if self.keys:
            return [key.field for key in sorted(self.keys)]
        return [("tracks", self.lane[0])] if self.lane else []

    def reveal(self, field: Field) -> None:
        match field:
            case ("tracks", int(track), *rest) if track < len(self.data["tracks"]):
                found = self.data["tracks"][track]
                match rest:
                    case [str(lane), int(place), *_] if lane in LANES[found["type"]] and place < len(
                        found[lane]
                    ):
                        if (key := Key(track, lane, place)) not in self.keys:
                            self.select({key}, (track, lane))
                    case [str(lane), *_] if lane in LANES[found["type"]]:
                        self.select(
                            self.keys if any(k.track == track for k in self.keys) else set(), (track, lane)
                        )
                    case _:
                        self.select(set(), (track, "keys"))
            case (_, *_):
                self.select(set(), None)

    def try_out(self, data: Record | None) -> None:
        """Show a drag without making an edit. None goes back to the document."""
        self.data = data or self.stored
        self.changed.emit()

    def edit(self, label: str, edits: list[Edit], merge: object = None) -> bool:
        self.try_out(None)
        return self.workspace.edit(label, edits, merge)

    def commit(self, label: str, plan: Plan, merge: object = None) -> None:
        plan = plan.in_order()
        if self.edit(label, plan.edits(self.path, self.stored), merge):
            lanes = {(key.track, key.lane) for key in plan.chosen}
            self.select(plan.chosen, self.lane if self.lane in lanes or not lanes else min(lanes))
