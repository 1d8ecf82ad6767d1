"""One of Tiled's tile sets: a sheet, or a collection of pictures."""

import base64
from cmath import rect
from collections.abc import Iterator
from math import ceil, gcd, hypot, radians
from typing import NamedTuple

import numpy as np

from engine.content.kinds.tileset import SIDES
from engine.content.problems import ReadError
from engine.core.data import Pixels, Record
from workbench.importers.files import Outside
from workbench.importers.levels import picture, well_formed, within
from workbench.importers.pictures import SUFFIXES as PICTURES
from workbench.importers.tiled.grids import FLIP_D, FLIP_H, FLIP_V, TURN_120
from workbench.importers.tiled.records import record_of

MAX_TILES = 1 << 17
_MAX_COLLECTION_BYTES = 1 << 29
_COLLISIONS = {name: name for name in ("solid", "one_way", "ladder", "rise", "fall")} | {
    "platform": "one_way"
}
_MOST_STEPS = 256


class Piece(NamedTuple):
    """A tile's picture, and how far its bottom left is from its cell's."""

    pixels: Pixels
    x: int
    y: int

    def flipped(self, flags: int, hexagonal: bool = False) -> "Piece":
        pixels = self.pixels.swapaxes(0, 1) if flags & FLIP_D and not hexagonal else self.pixels
        pixels = pixels[:: -1 if flags & FLIP_V else 1, :: -1 if flags & FLIP_H else 1]
        if not (hexagonal and (degrees := 60 * bool(flags & FLIP_D) + 120 * bool(flags & TURN_120))):
            return Piece(pixels, self.x, self.y)
        turned = _turned(pixels, degrees)
        down, across = ((turned.shape[axis] - pixels.shape[axis]) // 2 for axis in (0, 1))
        return Piece(turned, self.x - across, self.y + down)


def _turned(pixels: Pixels, degrees: int) -> Pixels:
    """Clockwise about its middle, with room all round. As in Tiled, its corners fall on 64ths of a pixel."""
    height, width = pixels.shape[:2]
    across, down = (ceil((hypot(width, height) - side) / 2) for side in (width, height))
    y, x = np.ogrid[-down : height + down, -across : width + across]
    points, middle, turn = x + 0.5 + 1j * (y + 0.5), complex(width, height) / 2, rect(1, radians(degrees))
    corners = (np.array([0, width, 2 * middle, 1j * height]) - middle) * turn + middle
    corners = (np.floor(corners.real * 64) + 1j * np.floor(corners.imag * 64)) / 64
    sides = zip(corners, np.roll(corners, -1), strict=True)
    inside = np.all([((points - start) / (end - start)).imag >= 0 for start, end in sides], axis=0)
    source = (points - middle) / turn + middle + (1 + 1j) / 65536
    rows, columns = source.imag.astype(int).clip(0, height - 1), source.real.astype(int).clip(0, width - 1)
    turned: Pixels = pixels[rows, columns] * inside[..., None]
    return turned


def image_of(file: Outside, record: Record) -> Pixels:
    transparent = record.get("transparentcolor") or ""
    with well_formed(record):
        if not record["image"] and record.get("embedded"):
            return picture(base64.b64decode(record["embedded"]), transparent)
        source = file.named(record["image"], PICTURES)
        with source.blamed():
            return picture(source.content, transparent)


class TileSet:
    def __init__(self, file: Outside, record: Record, external: bool = False) -> None:
        self.file, self.record, self.external = file, record, external
        self.name = str(record.get("name") or file.stem)
        self.about: dict[int, Record] = {}
        """What is said of some tiles, by id."""
        tiles = record.get("tiles") or []
        for each in [tile | {"id": key} for key, tile in tiles.items()] if isinstance(tiles, dict) else tiles:
            self.about[within(each["id"], 0, MAX_TILES, "A tile's id")] = each
        offset = [
            within(record.get("tileoffset", {}).get(axis, 0), -512, 512, "The tile offset") for axis in "xy"
        ]
        self.columns = 8
        pictures = self._cut() if record.get("image") or record.get("embedded") else self._collected()
        self.pieces = {number: Piece(pixels, offset[0], offset[1]) for number, pixels in pictures}
        if record.get("tilerendersize") == "grid":
            file.note(f"The tiles of “{self.name}” are drawn at their own size, not stretched to the grid.")

    @classmethod
    def named(cls, file: Outside, entry: Record, known: dict[object, "TileSet"]) -> "TileSet":
        """From a map's or a template's entry. One that is in a file of its own is read once."""
        with well_formed(entry):
            if "source" not in entry:
                known[len(known)] = own = cls(file, entry)
                return own
            source = file.named(entry["source"], (".tsx", ".tsj", ".json", ".xml"))
            if source.path not in known:
                with source.blamed(), well_formed():
                    known[source.path] = cls(source, record_of(source), external=True)
            return known[source.path]

    def _cut(self) -> Iterator[tuple[int, Pixels]]:
        width, height = (
            within(self.record[f"tile{side}"], 1, 16384, f"The tile {side}") for side in ("width", "height")
        )
        margin, spacing = (
            within(self.record.get(gap, 0), 0, 16384, f"The {gap}") for gap in ("margin", "spacing")
        )
        sheet = image_of(self.file, self.record)
        lefts = range(margin, sheet.shape[1] - width + 1, width + spacing)
        tops = range(margin, sheet.shape[0] - height + 1, height + spacing)
        self.columns = len(lefts)
        within(len(lefts) * len(tops), 1, MAX_TILES, f"The number of tiles in “{self.name}”")
        return enumerate(sheet[y : y + height, x : x + width] for y in tops for x in lefts)

    def _collected(self) -> Iterator[tuple[int, Pixels]]:
        images: dict[str, Pixels] = {}
        for number, tile in self.about.items():
            if key := tile.get("image") or tile.get("embedded"):
                self.file.progress(0)
                if key not in images:
                    images[key] = image_of(self.file, tile)
                    if sum(each.nbytes for each in images.values()) > _MAX_COLLECTION_BYTES:
                        raise ReadError(f"The pictures of “{self.name}” are too large in all.")
                part = images[key][int(tile.get("y", 0)) :, int(tile.get("x", 0)) :]
                part = part[: int(tile.get("height") or len(part)), : int(tile.get("width") or part.shape[1])]
                if part.size:
                    yield number, part

    def frames(self, number: int) -> list[tuple[int, int]]:
        """A tile's animation, as ids and milliseconds."""
        frames = self.about.get(number, {}).get("animation") or ()
        pairs = [(int(each["tileid"]), max(1, int(each["duration"]))) for each in frames]
        return [pair for pair in pairs if pair[0] in self.pieces]

    def steps(self, number: int) -> tuple[list[int], int]:
        """The same in steps of one length, so a long frame is there several times."""
        frames = self.frames(number)
        step, total = gcd(*(ms for _, ms in frames)), sum(ms for _, ms in frames)
        if total > step * _MOST_STEPS:
            step = -(-total // (_MOST_STEPS // 2))
            self.file.note(f"An animation of “{self.name}” has its times rounded to {step} ms.")
        return [tile for tile, ms in frames for _ in range(max(1, round(ms / step)))][:_MOST_STEPS], step

    def collision(self, number: int) -> str:
        """What its class names, or else solid if it has a collision shape."""
        about = self.about[number]
        if named := _COLLISIONS.get(str(about.get("class") or about.get("type")).lower()):
            return named
        if not (shapes := (about.get("objectgroup") or {}).get("objects")):
            return ""
        height, width = self.pieces[number].pixels.shape[:2]
        if not any(
            float(each.get("width", 0)) >= width and float(each.get("height", 0)) >= height for each in shapes
        ):
            self.file.note(f"Tiles of “{self.name}” that have a collision shape are solid all over.")
        return "solid"

    def terrains(self) -> Iterator[tuple[str, dict[int, list[str]]]]:
        """Each colour of each terrain set, with the sides and corners where each of its tiles goes on."""
        older = {  # before Tiled 1.5, each tile listed the terrains at its corners
            "colors": self.record.get("terrains") or [],
            "wangtiles": [
                _corners(number, tile["terrain"]) for number, tile in self.about.items() if "terrain" in tile
            ],
        }
        for wangset in [older, *(self.record.get("wangsets") or ())]:
            if "colors" not in wangset:
                self.file.note(f"A terrain set of “{self.name}” has no colours or is from before Tiled 1.5.")
                continue
            joins: list[dict[int, list[str]]] = [{} for _ in wangset["colors"]]
            for tile in wangset.get("wangtiles") or ():
                given = tile["wangid"]
                colors = [int(each) for each in (given.split(",") if isinstance(given, str) else given)]
                for color in {each for each in colors if 0 < each <= len(joins)}:
                    joins[color - 1][int(tile["tileid"])] = _joins(colors, color)
            for each, tiles in zip(wangset["colors"], joins, strict=True):
                yield str(each.get("name") or wangset.get("name", "Terrain")), tiles


def _corners(number: int, terrain: str | list[int]) -> Record:
    parts = [int(each or -1) for each in terrain.split(",")] if isinstance(terrain, str) else terrain
    nw, ne, sw, se = (each + 1 for each in parts)
    return {"tileid": number, "wangid": [0, ne, 0, se, 0, sw, 0, nw]}


def _joins(colors: list[int], color: int) -> list[str]:
    """A set that marks only corners, or only sides, goes on between two that it marks."""
    marked = [each == color for each in colors]
    only_corners, only_sides = not any(colors[::2]), not any(colors[1::2])
    between = [
        marked[n - 1] and marked[(n + 1) % 8] and (only_sides if n % 2 else only_corners) for n in range(8)
    ]
    return [side for n, side in enumerate(SIDES) if marked[n] or between[n]]
