"""What the overview knows of each map. Nothing is worked out again until that map, or its art, changes."""

from collections.abc import Callable, Hashable
from itertools import chain
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QImage

from engine.content.kinds import KINDS
from engine.content.kinds.map import objects
from engine.core.data import Record
from workbench.model.project import Change
from workbench.panels.world import ways
from workbench.widgets.map_art import Art
from workbench.widgets.map_painter import map_picture
from workbench.widgets.workspace import Workspace

T = TypeVar("T")
_LARGEST_SIDE = 1024
_MISSING_SIZE = 320, 208


class Atlas:
    def __init__(self, workspace: Workspace) -> None:
        self.project, self.art = workspace.project, Art(workspace)
        self._known: dict[str, dict[Hashable, Any]] = {}

    def follow(self, change: Change) -> None:
        if self.art.follow(change) or any(
            path.startswith(f"{KINDS['group'].folder}/") for path in change.documents
        ):
            self._known = {}
        for path in change.documents:
            self._known.pop(path, None)

    def level(self, name: str) -> Record | None:
        return self.project.data("map", name)

    def _kept(self, name: str, what: Hashable, make: Callable[[Record], T]) -> T:
        """Only for a map that is there."""
        known = self._known.setdefault(KINDS["map"].path(name), {})
        if what not in known:
            known[what] = make(self.level(name) or {})
        made: T = known[what]
        return made

    def box(self, room: Record) -> QRect:
        level = self.level(room["map"])
        return QRect(room["x"], room["y"], *(ways.size_of(level) if level else _MISSING_SIZE))

    def doors(self, name: str) -> list[ways.Door]:
        return self._kept(name, "doors", lambda level: ways.doors(self.project, level))

    def entrance(self, name: str, entrance: str) -> tuple[int, int] | None:
        """Where the player arrives: at that entrance, or else in its own place, or else at any entrance."""

        def find(level: Record) -> tuple[int, int] | None:
            placed = [each for _, each in objects(level)]
            entrances = [each for each in placed if each["type"] == "entrance"]
            players = (each for each in placed if each["type"] == "actor" and self.art.placed(each).is_player)
            named = (each for each in entrances if each["name"] == entrance)
            return next(((each["x"], each["y"]) for each in chain(named, players, entrances)), None)

        return self._kept(name, ("entrance", entrance), find)

    def open_edge(self, name: str, axis: int, far: bool) -> NDArray[np.bool_]:
        return self._kept(
            name, ("edge", axis, far), lambda level: ways.open_edge(self.project, level, axis, far)
        )

    def picture(self, name: str, zoom: float) -> QImage:
        zoom = min(zoom, 1)
        while max(ways.size_of(self.level(name) or {})) * zoom > _LARGEST_SIDE:
            zoom /= 2
        return self._kept(
            name,
            ("picture", zoom),
            lambda level: map_picture(self.art, level, QRectF(0, 0, *ways.size_of(level)), zoom),
        )
