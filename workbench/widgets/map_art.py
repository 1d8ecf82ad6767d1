"""The project's tiles and actors as images, at the detail that a zoom needs."""

from dataclasses import dataclass
from functools import cache
from math import ceil

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor
from PySide6.QtGui import QImage

from engine.content.kinds import KINDS
from engine.content.kinds.actor import compile_actor, overridden
from engine.content.schema import default_of
from engine.core.data import Cells, Pixels, Record
from engine.core.tiles import AXIS_BITS, AXIS_MASK, EMPTY, cell
from engine.graphics.sheets import hitbox, sheet_size, tile_pixels, to_rgba
from engine.scenes.arcade.looks import IDLE, Looks
from engine.scenes.arcade.overlay import collision_picture
from engine.scenes.arcade.units import FACINGS
from engine.scenes.arcade.walls import COLLISIONS
from workbench.model.project import Change
from workbench.widgets import theme
from workbench.widgets.pictures import image_of
from workbench.widgets.story_art import StoryArt
from workbench.widgets.workspace import Workspace

_FOLDERS = tuple(f"{KINDS[kind].folder}/" for kind in ("sprite", "actor", "tileset"))
_FAINT = 0.4
_SEEN = ("sprite", "visible", "mirror", "state", "states")  # the overrides that change a look
_WALL_CELLS = np.zeros(256, np.uint32)  # by what `layer_collision` gives
_SHAPES = [shape for shape in COLLISIONS.values() if shape]
_WALL_CELLS[_SHAPES] = [cell(number, 0) for number in range(len(_SHAPES))]
_NO_ACTOR = default_of(KINDS["actor"].schema)


@dataclass(frozen=True)
class Look:
    image: QImage
    left: int  # of the image, from the actor's position
    top: int
    foot: int  # the bottom of its hit box
    is_player: bool

    def depth(self, layer: Record, placement: Record) -> int:
        """On one layer, the game draws actors in this order."""
        return placement["y"] + self.foot if layer["sorted"] else self.is_player


class Art:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self.project = workspace.project
        self._sheets: dict[tuple[int, int, int], tuple[Record, Record]] = {}
        self._looks: dict[tuple[str, str, str], Look] = {}
        self._pictures: dict[str, QImage] = {}
        self.story = StoryArt(workspace)

    def follow(self, change: Change) -> bool:
        """Forget what a change may have made wrong, and give whether there was any such."""
        stale = self._workspace.recolors(change) or any(p.startswith(_FOLDERS) for p in change.documents)
        if stale:
            self._sheets, self._looks, self._pictures = {}, {}, {}
            self.story = StoryArt(self._workspace)
        return stale

    def tiles(self, tileset: Record, cells: Cells, zoom: float = 1) -> QImage:
        """Zoomed out, the image has no more pixels than will be seen, down to one for each cell."""
        if zoom < 1:
            tileset = self._shrunk(
                tileset, ceil(tileset["tile_width"] * zoom), ceil(tileset["tile_height"] * zoom)
            )
        if tileset["tile_width"] == tileset["tile_height"] == 1:
            return image_of(_dots(tileset["pixels"], cells), self.project.palette)
        return image_of(tile_pixels(tileset, cells), self.project.palette)

    def dots(self, tileset: Record, cells: Cells) -> QImage:
        """One pixel for each cell, in its tile's colour, however little of its picture the tile fills."""
        sheet = self._shrunk(tileset, 1, 1)["pixels"].copy()
        sheet[..., 3] = (sheet[..., 3] > 0) * 255
        return image_of(_dots(sheet, cells), self.project.palette)

    def walls(self, collision: NDArray[np.uint8], zoom: float) -> QImage:
        """`zoom` is for cells of 16 pixels."""
        return self.tiles(_wall_marks(), _WALL_CELLS[collision], zoom)

    def _shrunk(self, tileset: Record, width: int, height: int) -> Record:
        key = id(tileset), width, height
        if key not in self._sheets:
            across, down = tileset["tile_width"], tileset["tile_height"]
            columns, rows = sheet_size(tileset["pixels"], across, down)
            pixels = np.zeros((0, 0, 4), np.uint8)
            if columns and rows:
                whole = to_rgba(tileset["pixels"][: rows * down, : columns * across], self.project.palette)
                size = columns * width, rows * height
                pixels = np.asarray(Image.fromarray(whole).resize(size, Image.Resampling.BOX))
            # Holding the tile set keeps its id from being used again.
            self._sheets[key] = tileset, {"pixels": pixels, "tile_width": width, "tile_height": height}
        return self._sheets[key][1]

    def picture(self, sprite: str) -> QImage:
        if sprite not in self._pictures:
            data = self.project.data("sprite", sprite)
            self._pictures[sprite] = self._workspace.still(data) if data else QImage()
        return self._pictures[sprite]

    def placed(self, each: Record) -> Look:
        return self.look(each["actor"], each["facing"], each.get("overrides"))

    def look(self, name: str, facing: str = "right", overrides: Record | None = None) -> Look:
        """An actor as the game first shows it, or faint if the game does not."""
        key = name, facing, repr([overrides.get(field) for field in _SEEN]) if overrides else ""
        if key not in self._looks:
            placement = {"overrides": overrides or {}, "rules": []}
            actor = compile_actor(overridden(self.project.data("actor", name) or _NO_ACTOR, placement))
            self._looks[key] = self._look(actor | actor["states"].get(actor["state"], {}), facing)
        return self._looks[key]

    def _look(self, actor: Record, facing: str) -> Look:
        sprite = self._workspace.sprite_of("sprite", actor["sprite"])
        looks, zero = Looks([(actor, sprite)]), np.zeros(1, np.int32)
        clip = looks.clips(zero, zero + IDLE + FACINGS.index(facing))
        which = int(looks.images_at(clip, looks.steps(clip, zero), zero + (facing == "left"))[0])
        pixels = to_rgba(looks.images.pixels[which], self.project.palette).copy()
        if not pixels[..., 3].any():  # nothing is drawn yet, but it must be there to see and to click
            pixels[:] = ImageColor.getcolor(theme.DIM, "RGBA")
            pixels[1:-1, 1:-1, 3] = 60
        if not actor["visible"]:
            pixels[..., 3] = pixels[..., 3] * _FAINT
        left, top, (_, y, _, height) = int(looks.left[which]), int(looks.top[which]), hitbox(sprite)
        return Look(
            image_of(pixels, self.project.palette), left, top, top + y + height, bool(actor["player"])
        )


def _dots(sheet: Pixels, cells: Cells) -> Pixels:
    """`tile_pixels` for tiles of one pixel, where a view may hold a million cells."""
    rows, columns = sheet.shape[:2]
    table = np.pad(sheet, ((0, 1), (0, 1), (0, 0))).view(np.uint32).ravel()
    place = np.minimum(cells >> AXIS_BITS & AXIS_MASK, rows) * (columns + 1) + np.minimum(
        cells & AXIS_MASK, columns
    )
    return (table.take(place) * (cells != EMPTY)).view(np.uint8).reshape(*cells.shape, 4)


@cache
def _wall_marks() -> Record:
    """A tile set with each shape of collision, as the game's own overlay has it."""
    pixels = np.hstack([collision_picture(shape, 16, 16) for shape in _SHAPES])
    return {"pixels": pixels, "tile_width": 16, "tile_height": 16}
