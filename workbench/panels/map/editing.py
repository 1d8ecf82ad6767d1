"""What the parts of the map panel share: the map, and what the designer has chosen in it and for it."""

from collections.abc import Iterable, Sequence
from itertools import product

from PySide6.QtCore import QMarginsF, QObject, QRectF, Signal

from engine.content.kinds.map import LAYER
from engine.core.data import Cells, Record
from engine.core.projection import Projection
from engine.core.tiles import place
from workbench.model.edits import Edit, Insert, Paint, Replace
from workbench.model.project import Change
from workbench.panels.map import cells, layer_edits, object_edits
from workbench.panels.map.object_index import ObjectIndex
from workbench.panels.map.object_kinds import KINDS, Lattice, Point, rect_of
from workbench.panels.map.terrain import Terrain, terrains_of
from workbench.widgets.map_art import Art
from workbench.widgets.story_art import extent_of, from_cells
from workbench.widgets.workspace import Workspace

_MOST_PATCHES = 24
_PLAYER_PARTS = ("top_down", "platformer")


class Editing(QObject):
    layer_changed = Signal()
    """Another layer is current, or the layers or their settings have changed."""
    selection_changed = Signal()
    brush_changed = Signal()
    damaged = Signal(object)
    """A QRectF of the map looks different now, or with None, any of it may."""

    def __init__(self, workspace: Workspace, path: str, parent: QObject) -> None:
        super().__init__(parent)
        self.workspace, self.project, self.path = workspace, workspace.project, path
        self.art = Art(workspace)
        self.data: Record = self.project.documents[path].data
        self._last: dict[str, int] = {}
        self.number = max(0, len(self.layers) - 1)
        """Of the current layer."""
        self.number = self.number if (tiles := self._fitting("tiles")) is None else tiles
        self.selected: frozenset[int] = frozenset()
        self.inspects_layer = False
        self.actor = ""
        self.traits: Record = {}
        """The overrides and rules that it is placed with."""
        self.figure: Record = {}
        """What a story's next figure takes after."""
        self.snaps = True
        self._brushes: dict[str, Cells | int] = {}  # for each tile set, a stamp or the place of a terrain
        self._objects: ObjectIndex | None = None
        self._terrains: tuple[Record | None, list[Terrain]] = None, []

    # The map

    @property
    def cell(self) -> Point:
        return self.data["tile_width"], self.data["tile_height"]

    @property
    def bounds(self) -> QRectF:
        return QRectF(0, 0, *self.projection.size)

    @property
    def extent(self) -> QRectF:
        return extent_of(self.data)

    @property
    def projection(self) -> Projection:
        return Projection.of(self.data)

    def seen_of(self, tileset: str, x: int, y: int, columns: int, rows: int) -> QRectF:
        """All that tiles on some cells may cover."""
        projection, tiles = self.projection, self.project.data("tileset", tileset)
        area = from_cells(projection).mapRect(QRectF(x, y, columns, rows))
        if tiles and (not projection.fills(tiles) or self.art.story.is_staged(self.data)):
            for column, row in product((x, x + columns - 1), (y, y + rows - 1)):
                area |= QRectF(
                    *projection.tile_corner(tiles, column, row), tiles["tile_width"], tiles["tile_height"]
                )
        if projection.stagger:
            area += QMarginsF(*self.cell, *self.cell)
        return area

    def follow(self, change: Change) -> None:
        restyled = self.art.follow(change)
        edits = [edit for edit in change.edits if edit.document == self.path]
        before, self.data = self.layer, self.project.documents[self.path].data
        if restyled:
            self._objects = None
        local, selection = all(map(_is_local, edits)), (self.number, self.selected)
        if self.selected and not all(isinstance(edit, Paint) for edit in edits):
            self.selected = frozenset(self.selected & self.objects.rows.keys())
        if not local:
            self._keep_layer(before, edits)
        if restyled or not local:
            self.damaged.emit(None)
            self.layer_changed.emit()
            self.brush_changed.emit()
        else:
            self._damage(edits)
        if selection != (self.number, self.selected) or (self.selected and any(map(_renumbers, edits))):
            self.selection_changed.emit()

    def _damage(self, edits: Sequence[Edit]) -> None:
        paints = [edit for edit in edits if isinstance(edit, Paint)]
        for paint in paints:
            layer = self.layers[int(paint.field[1])]
            seen = self.seen_of(layer["tileset"], paint.x, paint.y, *paint.block.shape[::-1])
            self.damaged.emit(seen.translated(layer["x"], layer["y"]))
        if len(paints) < len(edits):
            boxes = self.objects.changed if self._objects else None
            if boxes is None or len(boxes) > _MOST_PATCHES:
                self.damaged.emit(None)
            else:
                for box in boxes.tolist():
                    self.damaged.emit(rect_of(box))

    def _keep_layer(self, before: Record | None, edits: Sequence[Edit]) -> None:
        """The current layer stays current when it, or another, is moved."""
        places = [number for number, layer in enumerate(self.layers) if layer is before]
        places += [int(e.field[1]) for e in edits if isinstance(e, Insert) and e.field[:-1] == ("layers",)]
        self.number = max(0, min(len(self.layers) - 1, places[0] if places else self.number))

    # Layers

    @property
    def layers(self) -> list[Record]:
        return self.data["layers"]

    @property
    def layer(self) -> Record | None:
        return self.layers[self.number] if self.number < len(self.layers) else None

    @property
    def kind(self) -> str:
        return self.layer["type"] if self.layer else ""

    def choose_layer(self, number: int, inspect: bool = False) -> None:
        self._last[self.kind] = self.number
        self.number, self.selected = number, frozenset()
        self.layer_changed.emit()
        self.inspects_layer = inspect  # only now, since the tool that has just been put down deselects
        self.brush_changed.emit()
        self.selection_changed.emit()

    def _fitting(self, kind: str) -> int | None:
        """The layer of a kind that is current, or else was last, or else is at the front."""
        if self.kind == kind:
            return self.number
        fitting = [number for number, layer in enumerate(self.layers) if layer["type"] == kind]
        return max(
            fitting, key=lambda n: (self.layers[n]["visible"], n == self._last.get(kind), n), default=None
        )

    def use_layer(self, kind: str) -> bool:
        """Make a layer of this kind current, adding one if there is none, and give whether one is."""
        if self.kind != kind:
            if (number := self._fitting(kind)) is None:
                self.add_layer(kind)
            else:
                self.choose_layer(number)
        return self.kind == kind

    def add_layer(self, kind: str) -> None:
        """Over the current layer, except that a picture starts as the background."""
        at = 0 if kind == "image" else min(self.number + 1, len(self.layers))
        tileset = self.tileset_name or next(iter(self.project.builder.names("tileset")), "")
        label = f"Add {LAYER['x-variants'][kind]['title'].lower()}"
        if self.workspace.edit(label, [layer_edits.addition(self.path, self.data, kind, at, tileset)]):
            self.choose_layer(at, inspect=True)

    # Tiles

    @property
    def tileset_name(self) -> str:
        """The current layer's, or that of the tile layer which choosing a tile would switch to."""
        number = self._fitting("tiles")
        return "" if number is None else self.layers[number]["tileset"]

    @property
    def tileset(self) -> Record | None:
        return self.project.data("tileset", self.tileset_name)

    @property
    def terrains(self) -> list[Terrain]:
        if self._terrains[0] is not (tileset := self.tileset):
            self._terrains = tileset, terrains_of(tileset)
        return self._terrains[1]

    @property
    def terrain(self) -> Terrain | None:
        brush = self._brushes.get(self.tileset_name)
        return self.terrains[brush] if isinstance(brush, int) and brush < len(self.terrains) else None

    @property
    def stamp(self) -> Cells:
        if terrain := self.terrain:
            return cells.sheet_block(*place(terrain.lone_tile), 1, 1)
        brush = self._brushes.get(self.tileset_name, 0)
        return cells.sheet_block(0, 0, 1, 1) if isinstance(brush, int) else brush

    def choose_brush(self, brush: Cells | int) -> None:
        """A stamp, or a place in `terrains`."""
        self._brushes[self.tileset_name] = brush
        self.brush_changed.emit()

    # Objects

    @property
    def objects(self) -> ObjectIndex:
        if self._objects is None or self._objects.data is not self.data:
            self._objects = ObjectIndex(self.data, self.art, self._objects)
        return self._objects

    @property
    def chosen(self) -> list[Record]:
        """The selected objects, from the back to the front."""
        index = self.objects
        return [
            index.records[row]
            for row in sorted(index.rows[key] for key in self.selected if key in index.rows)
        ]

    def select(self, ids: Iterable[int]) -> None:
        """With nothing selected, the inspector shows the map."""
        selected = frozenset(ids)
        if selected != self.selected or self.inspects_layer:
            self.selected, self.inspects_layer = selected, False
            layers = {self.objects.layer_of(key) for key in selected}
            if layers and self.number not in layers:
                self._last[self.kind], self.number = self.number, max(layers)
                self.layer_changed.emit()
            self.selection_changed.emit()

    def choose_actor(self, name: str, like: Record | None = None) -> None:
        """`like` is a placed one to take after."""
        self.actor, self.traits = name, {key: like[key] for key in ("overrides", "rules")} if like else {}
        self.brush_changed.emit()

    def choose_figure(self, like: Record) -> None:
        self.figure = like
        self.brush_changed.emit()

    def has_part(self, actor: str, *parts: str) -> bool:
        return any(
            part["type"] in parts for part in (self.project.data("actor", actor) or {}).get("parts", ())
        )

    def players(self) -> list[str]:
        actors = [each.name for each in self.project.documents.values() if each.kind.name == "actor"]
        return sorted(name for name in actors if self.has_part(name, *_PLAYER_PARTS))

    def lattice(self, each: Record, flipped: bool) -> Lattice:
        """What an object snaps to. `flipped` is whether Ctrl is held."""
        if self.snaps == flipped:
            return Lattice()
        player = next(iter(self.players()), "") if each["type"] == "entrance" else ""
        return KINDS[each["type"]].lattice(each, self.art, self.cell, player)

    def inside(self, x: float, y: float) -> tuple[float, float]:
        bounds = self.bounds
        return max(0, min(bounds.width(), x)), max(0, min(bounds.height(), y))

    def nearest_cell(self, x: float, y: float, columns: int = 1, rows: int = 1) -> Point:
        """To a point, of those where a footprint fits on the map."""
        column, row = self.projection.cell_at(x, y)
        return max(0, min(self.data["width"] - columns, column)), max(0, min(self.data["height"] - rows, row))

    def step(self, columns: int, rows: int) -> Point:
        """So many cells, in pixels."""
        (x, y), (left, top) = self.projection.middle(columns, rows), self.projection.middle(0, 0)
        return x - left, y - top

    def position(self, each: Record) -> Point:
        if "column" in each:
            return self.projection.middle(each["column"], each["row"])
        return object_edits.position(each)

    def shifted(self, each: Record, dx: int, dy: int) -> Record:
        """By some pixels. What is on cells goes to the nearest, and stays on the map."""
        if "column" not in each:
            return object_edits.shifted(each, dx, dy)
        x, y = self.position(each)
        column, row = self.nearest_cell(x + dx, y + dy, each.get("columns", 1), each.get("rows", 1))
        return each | {"column": column, "row": row}

    def add_objects(self, label: str, group: Sequence[Record], same_map: bool = True) -> None:
        """Put new objects on an object layer, and select them."""
        if self.use_layer("objects"):
            made = object_edits.newcomers(self.data, group, same_map)
            if self.workspace.edit(label, object_edits.additions(self.path, self.data, self.number, made)):
                self.select(each["id"] for each in made)

    def changes(self, group: Iterable[Record]) -> list[Edit]:
        """The edits that give objects these new values."""
        return object_edits.changes(self.path, self.data, {each["id"]: each for each in group})


def _is_local(edit: Edit) -> bool:
    """Whether it changes only some tiles or objects, and leaves the layers as they were."""
    return isinstance(edit, Paint) or (
        not isinstance(edit, Replace) and edit.field[:3:2] == ("layers", "objects")
    )


def _renumbers(edit: Edit) -> bool:
    """Whether objects may have other places in their lists, or their layers in the map."""
    return isinstance(edit, Replace) or (not isinstance(edit, Paint) and len(edit.field) <= 4)
