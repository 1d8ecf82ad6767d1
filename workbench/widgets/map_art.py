"""The project's tiles and actors as images, at the detail that a zoom needs."""

from dataclasses import dataclass
from functools import cache
from math import ceil

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor
from PySide6.QtGui import QImage

from engine.content.kinds import KINDS
from engine.core.data import Cells, Pixels, Record
from engine.core.tiles import AXIS_BITS, AXIS_MASK, EMPTY, cell
from engine.graphics.sheets import sheet_size, tile_pixels, to_rgba
from engine.scenes.arcade.looks import IDLE, Looks
from engine.scenes.arcade.units import FACINGS
from workbench.model.project import Change
from workbench.widgets import theme
from workbench.widgets.pictures import image_of
from workbench.widgets.workspace import Workspace

_FOLDERS = tuple(f"{KINDS[kind].folder}/" for kind in ("sprite", "actor", "tileset"))
_FAINT = 0.4
_WALL_CELLS = np.array([EMPTY, cell(0, 0), cell(1, 0)], np.uint32)  # by what `layer_collision` gives


@dataclass(frozen=True)
class Look:
    image: QImage
    left: int  # of the image, from the actor's position
    top: int


class Art:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._project = workspace.project
        self._sheets: dict[tuple[int, int, int], tuple[Record, Record]] = {}
        self._looks: dict[tuple[str, str], Look] = {}
        self._pictures: dict[str, QImage] = {}

    def follow(self, change: Change) -> bool:
        """Forget what a change may have made wrong, and give whether there was any such."""
        stale = self._workspace.recolors(change) or any(p.startswith(_FOLDERS) for p in change.documents)
        if stale:
            self._sheets, self._looks, self._pictures = {}, {}, {}
        return stale

    def tiles(self, tileset: Record, cells: Cells, zoom: float = 1) -> QImage:
        """Zoomed out, the image has no more pixels than will be seen, down to one for each cell."""
        if zoom < 1:
            tileset = self._shrunk(
                tileset, ceil(tileset["tile_width"] * zoom), ceil(tileset["tile_height"] * zoom)
            )
        if tileset["tile_width"] == tileset["tile_height"] == 1:
            return image_of(_dots(tileset["pixels"], cells), self._project.palette)
        return image_of(tile_pixels(tileset, cells), self._project.palette)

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
                whole = to_rgba(tileset["pixels"][: rows * down, : columns * across], self._project.palette)
                size = columns * width, rows * height
                pixels = np.asarray(Image.fromarray(whole).resize(size, Image.Resampling.BOX))
            # Holding the tile set keeps its id from being used again.
            self._sheets[key] = tileset, {"pixels": pixels, "tile_width": width, "tile_height": height}
        return self._sheets[key][1]

    def picture(self, sprite: str) -> QImage:
        if sprite not in self._pictures:
            data = self._project.data("sprite", sprite)
            self._pictures[sprite] = self._workspace.still(data) if data else QImage()
        return self._pictures[sprite]

    def look(self, name: str, facing: str = "right") -> Look:
        """An actor as the game first shows it, or faint if the game does not."""
        if (name, facing) not in self._looks:
            actor = self._project.data("actor", name) or {"mirror": True, "visible": True}
            looks = Looks([(actor | {"animation": ""}, self._workspace.sprite_of("actor", name))])
            zero = np.zeros(1, np.int32)
            clip = looks.clips(zero, zero + IDLE + FACINGS.index(facing))
            which = int(looks.images_at(clip, looks.steps(clip, zero), zero + (facing == "left"))[0])
            pixels = to_rgba(looks.images.pixels[which], self._project.palette).copy()
            if not pixels[..., 3].any():  # nothing is drawn yet, but it must be there to see and to click
                pixels[:] = ImageColor.getcolor(theme.DIM, "RGBA")
                pixels[1:-1, 1:-1, 3] = 60
            if not actor["visible"]:
                pixels[..., 3] = pixels[..., 3] * _FAINT
            image = image_of(pixels, self._project.palette)
            self._looks[name, facing] = Look(image, int(looks.left[which]), int(looks.top[which]))
        return self._looks[name, facing]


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
    """A tile set of two: a box for a solid tile, and a bar for one that is solid from above."""
    pixels = np.zeros((16, 32, 4), np.uint8)
    pixels[:, :16] = ImageColor.getcolor(theme.ERROR, "RGBA")
    pixels[:, :16, 3] = 190
    pixels[1:-1, 1:15, 3] = 90
    pixels[:4, 16:] = ImageColor.getcolor(theme.WARNING, "RGBA")
    return {"pixels": pixels, "tile_width": 16, "tile_height": 16}
