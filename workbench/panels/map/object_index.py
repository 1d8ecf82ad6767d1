"""Finding objects by id or by place, quickly even among thousands."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QLineF, QPointF, QRectF

from engine.content.problems import Field
from engine.core.data import Record
from engine.core.projection import Projection
from workbench.panels.map.object_kinds import KINDS, Box, rect_of
from workbench.panels.map.story_kinds import story_kinds
from workbench.widgets.map_art import Art
from workbench.widgets.story_art import back_to_front


class ObjectIndex:
    """The objects of one version of a map, from the back to the front."""

    def __init__(self, data: Record, art: Art, earlier: "ObjectIndex | None" = None) -> None:
        """What is known of objects that `earlier` shares with this version is not worked out again."""
        self.data, self._art = data, art
        self.projection: Projection = Projection.of(data)
        self.kinds = KINDS | story_kinds(self.projection, art)
        earlier = earlier if earlier and earlier.projection == self.projection else None
        lists = [layer.get("objects", ()) for layer in data["layers"]]
        self.records: list[Record] = [each for listed in lists for each in listed]
        self.rows = {each["id"]: row for row, each in enumerate(self.records)}
        self.layers = np.repeat(np.arange(len(lists)), [len(listed) for listed in lists])
        self.shown = np.array([layer["visible"] for layer in data["layers"]], bool)[self.layers]
        known = {id(each): row for row, each in enumerate(earlier.records)} if earlier else {}
        was = np.array([known.get(id(each), -1) for each in self.records], np.intp)
        self.boxes = np.zeros((len(was), 4), np.int32)
        self.is_actor = np.zeros(len(was), bool)
        if new := [self.records[row] for row in np.flatnonzero(was < 0).tolist()]:
            self.boxes[was < 0] = [self.kinds[each["type"]].box(each, art) for each in new]
            self.is_actor[was < 0] = [each["type"] == "actor" for each in new]
        self.changed: NDArray[np.int32] = self.boxes[was < 0]
        """The boxes, old and new, of all that differs from `earlier`."""
        if earlier:
            kept = was[was >= 0]
            self.boxes[was >= 0], self.is_actor[was >= 0] = earlier.boxes[kept], earlier.is_actor[kept]
            self.changed = np.concatenate([self.changed, np.delete(earlier.boxes, kept, axis=0)])

    def get(self, key: int) -> Record | None:
        return self.records[self.rows[key]] if key in self.rows else None

    def layer_of(self, key: int) -> int:
        return int(self.layers[self.rows[key]])

    def field(self, key: int) -> Field:
        layer = self.layer_of(key)
        return "layers", layer, "objects", self.rows[key] - int(np.searchsorted(self.layers, layer))

    def box(self, key: int) -> Box:
        left, top, right, bottom = self.boxes[self.rows[key]].tolist()
        return left, top, right, bottom

    def around(self, keys: Iterable[int]) -> QRectF:
        boxes = self.boxes[[self.rows[key] for key in keys]]
        return rect_of((*boxes[:, :2].min(axis=0).tolist(), *boxes[:, 2:].max(axis=0).tolist()))

    def between(self, key: int, other: int) -> tuple[QPointF, QPointF]:
        """From the middle of one object to the rim of another."""
        start, box = rect_of(self.box(key)).center(), rect_of(self.box(other))
        way = QLineF(box.center(), start)
        return start, way.pointAt(min(0.4, min(box.width(), box.height()) / 2 / (way.length() or 1)))

    @cached_property
    def players(self) -> list[Record]:
        return [each for each in self.where(self.is_actor) if self._art.placed(each).is_player]

    @cached_property
    def places(self) -> list[Record]:
        """Entrances, areas and paths."""
        return self.where(~self.is_actor)

    @cached_property
    def followers(self) -> list[Record]:
        return [each for each in self.records if each.get("path")]

    @cached_property
    def links(self) -> list[tuple[Record, int]]:
        """Each actor on a visible layer with each object that it is linked to."""
        shown = self.where(self.shown & self.is_actor)
        return [(each, other) for each in shown for other in each["links"] if other in self.rows]

    @cached_property
    def is_special(self) -> NDArray[np.bool_]:
        """For each object, whether it has overrides or rules of its own."""
        return np.array([bool(each.get("overrides") or each.get("rules")) for each in self.records], bool)

    @cached_property
    def is_prop(self) -> NDArray[np.bool_]:
        """For each object, whether it is a figure that is only scenery, and so needs no mark."""
        plain = (each.get("sprite") and not (each["interactions"] or each["if"]) for each in self.records)
        return np.array(list(map(bool, plain)), bool)

    def within(self, area: QRectF) -> NDArray[np.bool_]:
        """For each object, whether it is on a visible layer and its box touches an area."""
        left, top, right, bottom = self.boxes.T
        across = (left <= area.right()) & (right >= area.left())
        return self.shown & across & (top <= area.bottom()) & (bottom >= area.top())

    def where(self, mask: NDArray[np.bool_]) -> list[Record]:
        return [self.records[row] for row in np.flatnonzero(mask).tolist()]

    def at(self, point: QPointF, reach: float, wanted: Callable[[Record], Any] = bool) -> Record | None:
        """What a click takes."""
        near = self.where(self.within(QRectF(point, point).adjusted(-reach, -reach, reach, reach)))
        hits = [
            e for e in near if wanted(e) and self.kinds[e["type"]].hit(e, point, reach, self.box(e["id"]))
        ]
        figures = [each for each in hits if each["type"] == "figure"]
        pieces = [self._art.story.figure(self.projection, each) for each in figures]
        depths = {
            figures[n]["id"]: depth
            for depth, n in enumerate(back_to_front(pieces, self.projection.isometric))
        }

        def height(each: Record) -> tuple[int, int, int]:
            rank, number = self.kinds[each["type"]].rank_at(each, point, reach), self.layer_of(each["id"])
            if "actor" in each:
                return rank, number, self._art.placed(each).depth(self.data["layers"][number], each)
            return (rank, 0, depths[each["id"]]) if each["id"] in depths else (rank, number, 0)

        return max(reversed(hits), key=height, default=None)
