"""A land in a GL context: its ground, the sheet of its plants, and the weather over them."""

import numpy as np

from engine.graphics.device import Size, Uniforms
from engine.land.land import Land
from engine.land.noise import grain, hashed
from engine.models.light import rgb_of
from engine.models.model import Floats, Indexes
from engine.stage.camera import Camera
from engine.stage.cards import cards, of_marks, upright
from engine.stage.gear import WHOLE, Gear
from engine.stage.stage import Brush, marks

_COLUMNS, _ROWS = 7, 4
_CELLS = {True: 192, False: 384}  # the side of a painting, by whether GL is software
_WEATHER_GRID = 41, 25
_LIFT = np.array([0, 0.6, 0])  # of what lies on the ground


class Scenery:
    def __init__(self, gear: Gear, land: Land) -> None:
        self._gear, self._land, device = gear, land, gear.device
        self._textures = self._distances, self._grain, self._sheet = [device.texture() for _ in range(3)]
        self._geometries = self._terrain, self._sky = device.geometry(), device.geometry()
        self._sky_of: tuple[Camera, Size] | None = None
        device.upload(self._distances, land.distances)
        device.upload(self._grain, grain())
        device.repeat(self._grain)
        device.fill(self._terrain, land.terrain[0], (3, 3), land.terrain[1])
        self._boxes, self._windows = self._paint_plants()
        theme, plan = land.theme, land.plan
        self.haze = rgb_of(theme["light"]["haze"])
        self._uniforms: Uniforms = {
            **{name: rgb_of(color) for name, color in theme["colors"].items()},
            **{name: rgb_of(theme["light"][name]) for name in ("sun", "shade", "haze")},
            **{name: theme["weather"][name] / 100 for name in ("glow", "wind", "clouds")},
            "vignette": theme["light"]["vignette"] / 100,
            "fords": not theme["bridges"],
            "extent": (-plan.margin, -plan.margin, 1 / plan.span[0], 1 / plan.span[1]),
        }

    def close(self) -> None:
        self._gear.device.free(self._textures, self._geometries)

    def _paint_plants(self) -> tuple[Floats, Floats]:
        gear, paintings, grid = self._gear, self._land.paintings, np.array([_COLUMNS, _ROWS])
        corners = np.stack(np.divmod(np.arange(len(paintings)), _COLUMNS)[::-1], axis=1)
        strokes = np.concatenate([each.strokes for each in paintings])
        strokes[:, :2] += corners.repeat([len(each.strokes) for each in paintings], axis=0)
        for column in (0, 3, 6):
            strokes[:, column : column + 2] /= grid
        cell = _CELLS[gear.device.software]
        gear.device.resize(self._sheet, (cell * _COLUMNS, cell * _ROWS))
        gear.device.aim(self._sheet, (0, 0, 0, 0))
        gear.cards(strokes, gear.brushes, WHOLE)
        gear.device.mipmap(self._sheet)
        boxes = np.array([each.box for each in paintings])
        windows = np.hstack([corners / grid, (corners + 1) / grid])
        if self._land.light.towards_sun[0] > 0:
            return boxes[:, [2, 1, 0, 3]] * (-1, 1, -1, 1), windows[:, [2, 1, 0, 3]]
        return boxes, windows

    def _in_sight(self, camera: Camera, size: Size) -> Indexes:
        """The plants that may show, the furthest first."""
        growth = self._land.growth
        depth, (x, y) = camera.depth(growth.places), camera.project(growth.places, size)
        reach = growth.sizes * 4 * camera.focus(size) / np.maximum(depth, 1)
        within = (abs(x - size[0] / 2) < size[0] / 2 + reach) & (abs(y - size[1] / 2) < size[1] / 2 + reach)
        seen = np.flatnonzero(within & (depth > growth.sizes * 3))
        return seen[np.argsort(-depth[seen], kind="stable")]

    def ground(self, camera: Camera, size: Size) -> None:
        """With the shadows of what grows on it: each one's own shape, blurred, and a pool at its foot."""
        gear, land, view = self._gear, self._land, camera.matrix(size)
        uniforms = {**self._uniforms, "view": view}
        gear.draw("ground", self._terrain, (self._distances, self._grain), uniforms, "write", blend=False)
        seen = self._in_sight(camera, size)
        seen = seen[land.growth.shadow[seen] > 0]
        places, sorts, sizes, _, shadow = land.growth.only(seen)
        strength = shadow * (1 - land.haze(places[:, 0], places[:, 2])) ** 2
        left, top, right, bottom = (self._boxes[sorts] * sizes[:, None]).T[:, :, None]
        way = np.array(land.light.towards_sun) * (-1.2, 0, -0.45)
        aside = np.array([-way[2], 0, way[0]]) / np.hypot(way[0], way[2]) * 0.95
        dark = np.column_stack([np.zeros((len(seen), 3)), strength * 0.46])
        sides = places + aside * left + way * top, aside * (right - left), way * (bottom - top)
        gear.cards(
            cards(*sides, self._windows[sorts], dark, land.shadow * dark[:, 3:]), self._sheet, view, blur=1.6
        )
        pools = marks(places + _LIFT, Brush.GLOW, sizes * 2.9, sizes * 2.5, land.shadow, strength * 0.45)
        gear.cards(of_marks(pools), gear.brushes, view)

    def plants(self, camera: Camera, size: Size, seconds: float | None = None) -> None:
        """They bend in the wind, if they are given a time."""
        land, seen = self._land, self._in_sight(camera, size)
        places, sorts, sizes, sway, _ = land.growth.only(seen)
        gusts = np.sin((seconds or 0) * 1.3 - places[:, 0] * 0.011 + places[:, 2] * 0.004)
        lean = gusts * sway * land.theme["weather"]["wind"] * 0.0006 * (seconds is not None)
        haze = land.haze(places[:, 0], places[:, 2])[:, None]
        times = np.ones((len(seen), 4))
        times[:, :3] = (0.93 + hashed(seen)[:, None] * (0.14, 0.12, 0.06)) * (1 - haze)
        sides = upright(camera, places, self._boxes[sorts] * sizes[:, None], lean)
        rows = cards(*sides, self._windows[sorts], times, haze * self.haze)
        self._gear.cards(rows, self._sheet, camera.matrix(size), "test", blur=-0.3)

    def stir(self, camera: Camera, size: Size) -> None:
        """Draw what sways in red, and what ripples in green."""
        gear, view, seen = self._gear, camera.matrix(size), self._in_sight(camera, size)
        gear.draw("flow", self._terrain, (self._distances,), {**self._uniforms, "view": view}, blend=False)
        places, sorts, sizes, sway, _ = self._land.growth.only(seen)
        sides = upright(camera, places, self._boxes[sorts] * sizes[:, None] * (1.1, 1.04, 1.1, 1))
        rows = cards(*sides, self._windows[sorts], (0, 0, 0, 1), sway[:, None] * (1, 0, 0))
        gear.cards(rows, self._sheet, view)

    def weather(
        self, still: int, stir: int, camera: Camera, size: Size, seconds: float, part: tuple[float, float]
    ) -> None:
        """Draw some rows of a picture of the land, with the wind and the clouds of a moment."""
        if self._sky_of != (camera, size):
            self._sky_of, (across, down) = (camera, size), _WEATHER_GRID
            x, y = (each.ravel() for each in np.meshgrid(np.linspace(0, 1, across), np.linspace(0, 1, down)))
            rows = np.column_stack([x, y, camera.grounds_at(x * size[0], y * size[1], size)])
            corners = np.arange(across * down).reshape(down, across)[:-1, :-1].reshape(-1, 1)
            triangles = corners + np.array([0, across, 1, 1, across, across + 1])
            self._gear.device.fill(self._sky, rows, (2, 2), triangles.reshape(-1, 3))
        scale = camera.focus(size) / camera.distance
        uniforms = {**self._uniforms, "seconds": seconds, "reach": (scale / size[0], scale / size[1])}
        self._gear.draw("weather", self._sky, (still, stir, self._grain), uniforms, blend=False, part=part)
