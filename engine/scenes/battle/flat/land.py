"""The ground of the flat view: where the map lies on the screen, its tiles, and its roads."""

from itertools import pairwise
from math import ceil, floor
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.core.data import Pixels, Record
from engine.core.pack import Pack
from engine.graphics.art import Memo
from engine.graphics.compositor import paste
from engine.graphics.frame import Blits, Draw, Fill, Images, blit
from engine.graphics.layers import draw_layer
from engine.graphics.sheets import to_rgba
from engine.graphics.stills import palette_of
from engine.scenes.battle.flat.figures import crisply, cut_of
from engine.scenes.battle.flat.stand_ins import StandIn, color_of
from engine.scenes.battle.ground import Ground, ground_of, objects_of

_ABOVE, _AROUND = 30, 18  # of the map's pixels, kept in view round each slot
_CROPPED = 1.08  # a map this much larger than the screen keeps its pixels, and loses its edges
_GRASS = np.array([[92, 150, 62], [124, 176, 72]])
_scaled, _covers, _grounds = Memo(1024), Memo(24), Memo(24)


class Fit(NamedTuple):
    """A point of the map is at `left + x * scale`, `top + y * scale`."""

    scale: float
    left: int
    top: int


def fit_of(ground: Ground, size: tuple[int, int], bar: int) -> Fit:
    """The whole map, or nearly, moved and if need be shrunk so that every slot is below the bar."""
    xs, ys = zip(*(ground.slots.values() or [(ground.width // 2, ground.height // 2)]), strict=True)
    left, right, top, bottom = min(xs) - _AROUND, max(xs) + _AROUND, min(ys) - _ABOVE, max(ys) + _AROUND
    scale = min(size[0] / ground.width, size[1] / ground.height)
    scale = ceil(scale) if ceil(scale) <= scale * _CROPPED else scale
    scale = min(scale, size[0] / (right - left), max(1, size[1] - bar) / (bottom - top))
    x = (size[0] - ground.width * scale) / 2
    y = min((size[1] + bar - ground.height * scale) / 2, max(bar, size[1] - ground.height * scale))
    y = min(y, max(0, size[1] - ground.height * scale)) if size[1] - bar < ground.height * scale else y
    x = min(max(x, -left * scale), size[0] - right * scale)
    return Fit(scale, round(x), round(min(max(y, bar - top * scale), size[1] - bottom * scale)))


def _noise(size: tuple[int, int], cell: float) -> NDArray[np.float32]:
    """From 0 to 1, changing smoothly over `cell` pixels."""
    places = [np.arange(side, dtype=np.float32) / np.float32(max(cell, 1)) for side in size]
    across, down = (np.arange(int(each[-1]) + 2, dtype=np.uint32) for each in places)
    mixed = across * np.uint32(374761393) + down[:, None] * np.uint32(668265263)
    grid = ((mixed ^ mixed >> 13) * np.uint32(1274126177) >> 24).astype(np.float32) / 255
    for each in places:
        whole = each.astype(np.intp)
        grid = (grid[:, whole] + (grid[:, whole + 1] - grid[:, whole]) * (each - np.floor(each))).T
    return grid


def _meadow(size: tuple[int, int], scale: float) -> Pixels:
    share = 0.65 * _noise(size, 70 * scale) + 0.35 * _noise(size, 3 * scale)
    shades = _GRASS[0] + (_GRASS[1] - _GRASS[0]) * np.arange(33)[:, None] // 32
    colors: Pixels = np.insert(shades, 3, 255, axis=1).astype(np.uint8)
    return colors[(share * 32).astype(np.intp)]


def _roads(battle: Record, ground: Ground, size: tuple[int, int], fit: Fit) -> Pixels:
    inside = np.full((size[1], size[0]), -99, np.float32)  # how far, in the screen's pixels
    stretches = {(*ends, route.width) for route in ground.routes for ends in pairwise(route.points)}
    for start, end, width in stretches:
        (x, y), (x2, y2) = ((fit.left + px * fit.scale, fit.top + py * fit.scale) for px, py in (start, end))
        reach = (width / 2 + 6) * fit.scale + 2
        columns, rows = (
            slice(max(0, int(min(a, b) - reach)), max(0, int(max(a, b) + reach)))
            for a, b in ((x, x2), (y, y2))
        )
        dx, dy = np.arange(size[0])[columns] - x, (np.arange(size[1])[rows] - y)[:, None]
        run, rise = x2 - x, y2 - y
        along = ((dx * run + dy * rise) / (run * run + rise * rise)).clip(0, 1)
        aside, below = dx - along * run, dy - along * rise
        here = width / 2 * fit.scale - np.sqrt(aside * aside + below * below)
        inside[rows, columns] = np.maximum(inside[rows, columns], here)
    near = inside > -6 * fit.scale
    depth = inside[near] / fit.scale + (_noise(size, 7 * fit.scale)[near] - 0.5) * 3
    light = 0.9 + 0.07 * (depth / 9).clip(0, 1) + 0.09 * _noise(size, 2.5 * fit.scale)[near]
    road, verge = (np.array(color_of(battle[key])) for key in ("road", "verge"))
    pixels = np.zeros((size[1], size[0], 4), np.uint8)
    pixels[near, :3] = (
        (verge + (road - verge) * ((depth - 0.5) / 2).clip(0, 1)[:, None]) * light[:, None]
    ).clip(0, 255)
    pixels[near, 3] = ((depth + 2) * fit.scale).clip(0, 1) * 255
    return pixels


def _has_art(level: Record) -> bool:
    shown = (layer for layer in level["layers"] if layer["visible"])
    return any(layer.get("sprite") or (layer.get("tileset") and layer["tiles"].any()) for layer in shown)


class Land:
    def __init__(self, pack: Pack, battle: Record, size: tuple[int, int], bar: int = 0) -> None:
        self._pack, self._battle, self._size = pack, battle, size
        self.level: Record = pack["map"][battle["map"]]
        self.ground = _grounds.get(self.level, None, lambda: ground_of(self.level))
        self.fit = fit_of(self.ground, size, bar)

    def scenery(self) -> list[tuple[str, int, int]]:
        """The sprites and places of the map's actors, which in a battle only stand there."""
        placed = ((self._pack["actor"].get(each["actor"]), each) for each in objects_of(self.level, "actor"))
        return [(actor["sprite"], at["x"], at["y"]) for actor, at in placed if actor and actor["sprite"]]

    def _cover(self) -> Images:
        """Roads, on a meadow if the map has no art."""
        roads = (
            _roads(self._battle, self.ground, self._size, self.fit) if self._battle["draws_roads"] else None
        )
        if _has_art(self.level):
            return Images([np.zeros((1, 1, 4), np.uint8) if roads is None else roads])
        meadow = _meadow(self._size, self.fit.scale)
        if roads is not None:
            paste(meadow, roads, 0, 0)
        return Images([meadow])

    def _placed(self, draw: Blits) -> Blits:
        scale, left, top = self.fit
        images, palette = draw.images, palette_of(self._pack)

        def enlarged() -> Images:
            each = to_rgba(images.pixels[0], palette)
            return Images([crisply(each, ceil(each.shape[1] * scale), ceil(each.shape[0] * scale))])

        shown = images if scale == 1 else _scaled.get(images, (scale, palette.tobytes()), enlarged)
        x, y = (np.floor(each * scale).astype(np.int32) for each in (draw.x, draw.y))
        clip = left, top, floor(self.ground.width * scale), floor(self.ground.height * scale)
        return Blits(shown, draw.which, x + left, y + top, clip)

    def draw(self, milliseconds: int) -> list[Draw]:
        level, whole = self.level, (0, 0, self.ground.width, self.ground.height)
        layers = (
            draw_layer(self._pack, level, layer, whole, milliseconds)
            for layer in level["layers"]
            if layer["visible"]
        )
        look = self._size, self.fit, *(self._battle[key] for key in ("draws_roads", "road", "verge"))
        return [
            Fill((0, 0, *self._size), level["background"]),
            *(self._placed(draw) for layer in layers for draw in layer if isinstance(draw, Blits)),
            blit(_covers.get(level, look, self._cover), 0, 0),
        ]

    def stand(self, canvas: Pixels, sprite: str, stand_in: StandIn, places: list[tuple[int, int]]) -> None:
        """Draw a thing at rest on a picture of this land."""
        scale, left, top = self.fit
        cut = cut_of(self._pack, sprite, stand_in, scale)
        for x, y in places:
            paste(canvas, cut.pixels, left + round(x * scale) + cut.left, top + round(y * scale) + cut.top)
