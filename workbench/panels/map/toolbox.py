"""The map's tools. It keeps the tool and the layer fitting each other, and sends commands to the right tool."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from workbench.panels.map import cells, clipboard
from workbench.panels.map.battle_tools import PlaceBase, PlaceSlot
from workbench.panels.map.canvas import MapCanvas
from workbench.panels.map.link_tool import Link
from workbench.panels.map.object_select import SelectObjects
from workbench.panels.map.object_tools import DrawArea, PlaceActor, PlaceEntrance
from workbench.panels.map.path_tools import DrawPath, DrawWater
from workbench.panels.map.story_tools import CellTool, PlaceExit, PlaceFigure, PlaceSpot, PlayFrom
from workbench.panels.map.tile_tools import Collision, Stamp, TerrainSurface, TileSurface
from workbench.widgets.canvas import Tool
from workbench.widgets.grid_select import Select
from workbench.widgets.grid_tools import Eraser, Eyedropper, Fill, Line, Rectangle
from workbench.widgets.panel import EditCommand


class _SelectTiles(Select):
    title = "Select and move tiles"


class _NoTool(Tool):
    hint = "A picture layer is set in the inspector. Choose a tile, an actor or a tool to paint on another layer."
    cursor = Qt.CursorShape.ArrowCursor


class Toolbox(QObject):
    def __init__(self, canvas: MapCanvas, owner: QWidget) -> None:
        super().__init__(owner)
        self._canvas, self._editing = canvas, canvas.editing
        painted, plain = TerrainSurface(canvas.editing, self.paint_tiles), TileSurface(canvas.editing)
        self._stamp, self._select_tiles, self.collision = (
            Stamp(painted),
            _SelectTiles(plain),
            Collision(plain),
        )
        self._select_objects, self.place = SelectObjects(canvas), PlaceActor(canvas)
        path = DrawPath(canvas)
        self._for_battles = [PlaceSlot(canvas), PlaceBase(canvas), DrawWater(canvas)]
        self.figure, self.exit, play = PlaceFigure(canvas), PlaceExit(canvas), PlayFrom(canvas)
        self._for_stories: list[Tool] = [self.figure, PlaceSpot(canvas), self.exit, play]
        self._for_actors: list[Tool] = [
            self.place,
            PlaceEntrance(canvas),
            DrawArea(canvas),
            path,
            Link(canvas),
        ]
        self._painters: list[Tool] = [
            self._stamp,
            Line(painted),
            Rectangle(painted, solid=True),
            Fill(painted),
        ]
        self._tools: dict[str, list[Tool]] = {
            "tiles": [
                self._stamp,
                Eraser(painted),
                *self._painters[1:],
                Eyedropper(painted),
                self._select_tiles,
                self.collision,
            ],
            "objects": [
                self._select_objects,
                *self._for_actors,
                *self._for_stories,
                *self._for_battles,
            ],
        }
        self._last = {kind: tools[0] for kind, tools in self._tools.items()}
        self._none = _NoTool()
        self._worked_on: object = None  # the tiles that the selection is on
        every = [tool for tools in self._tools.values() for tool in tools]
        self._actions = canvas.tool_actions(owner, every)
        self.battle_actions = [self._actions[every.index(tool)] for tool in (path, *self._for_battles)]
        self._action_of = dict(zip(every, self._actions, strict=True))
        self.story_actions = [self._action_of[tool] for tool in self._for_stories]
        canvas.tool_changed.connect(self._fit_layer)
        canvas.pointer_moved.connect(lambda: self._select_tiles.aim(canvas.pointer))
        self._editing.layer_changed.connect(self._fit_tool)
        self._fit_tool()

    def actions(self) -> list[QAction | None]:
        """None parts the tile tools from the object tools."""
        count = len(self._tools["tiles"])
        return [*self._actions[:count], None, *self._actions[count : count + 1 + len(self._for_actors)]]

    def show_story(self, shown: bool) -> None:
        """A story's tools take the place of the actors' tools, and their keys."""
        for tool in (*self._for_actors, *self._for_battles, *self._for_stories):
            self._action_of[tool].setVisible(shown == (tool in self._for_stories))
        if not self._action_of[self._last["objects"]].isVisible():
            self._last["objects"] = self._select_objects
            self._fit_tool()

    def _fit_layer(self) -> None:
        tool = self._canvas.tool
        for kind, tools in self._tools.items():
            if tool in tools:
                self._last[kind] = tool
                self._editing.use_layer(kind)

    def _fit_tool(self) -> None:
        layer = self._editing.layer or {}
        if layer.get("tiles") is not self._worked_on:
            self._worked_on = layer.get("tiles")
            self._select_tiles.clear()
        self._canvas.set_tool(self._last.get(self._editing.kind, self._none))
        for each in self._actions if self._canvas.tool is self._none else ():
            each.setChecked(False)

    def _use(self, tool: Tool) -> None:
        self._canvas.set_tool(tool)
        self._canvas.setFocus()

    def paint_tiles(self) -> None:
        """A tile or a terrain was chosen. A tool that paints with it stays."""
        self._use(self._last["tiles"] if self._last["tiles"] in self._painters else self._stamp)

    def place_actors(self) -> None:
        self._use(self.place)

    def place_figures(self) -> None:
        self._use(self.figure)

    def flip(self, horizontally: bool) -> None:
        editing, tool = self._editing, self._canvas.tool
        if tool is self._select_tiles:
            if self._select_tiles.box:
                self._select_tiles.flip(horizontally)
        elif editing.kind == "tiles" and not editing.terrain:
            editing.choose_brush(cells.flipped(editing.stamp, horizontally, editing.projection.isometric))
        elif isinstance(tool, CellTool):
            tool.mirror()
        elif tool is self.place and horizontally:
            self.place.facing = "right" if self.place.facing == "left" else "left"
        elif horizontally:
            self._select_objects.mirror()
        self._canvas.update()

    def rotate(self, clockwise: bool) -> None:
        editing, isometric = self._editing, self._editing.projection.isometric
        if isinstance(self._canvas.tool, CellTool):
            self._canvas.tool.turn(clockwise)
        elif editing.kind != "tiles":
            self._select_objects.turn(clockwise)
        elif editing.cell[0] != editing.cell[1] and not isometric:
            editing.workspace.hinted.emit("Only square tiles can be turned.")
        elif self._canvas.tool is self._select_tiles:
            self._select_tiles.transform("Turn", lambda block: cells.rotated(block, clockwise, isometric))
        elif not editing.terrain:
            editing.choose_brush(cells.rotated(editing.stamp, clockwise, isometric))
        self._canvas.update()

    def perform(self, command: EditCommand) -> None:
        """A paste goes where the clipboard's content belongs, and the rest to the current layer."""
        kind = self._editing.kind
        if command == "paste":
            kind = "objects" if clipboard.objects() else "tiles" if clipboard.tiles() is not None else ""
        if tool := {"tiles": self._select_tiles, "objects": self._select_objects}.get(kind):
            if command in ("paste", "select_all"):
                self._use(tool)
            tool.perform(command)
            self._canvas.update()
