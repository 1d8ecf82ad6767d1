"""The GL renderer of stages. It gives pixels, which a host composes with the rest of the frame."""

import math
from dataclasses import replace

import numpy as np

from engine.core.data import Pixels
from engine.graphics.device import Size, SolidDevice
from engine.land.land import Land
from engine.stage.cards import cards, of_marks
from engine.stage.gear import WHOLE, Gear
from engine.stage.impostors import Impostors
from engine.stage.meshes import Meshes
from engine.stage.scenery import Scenery
from engine.stage.stage import Stage

_LANDS_KEPT = 6
_HURRIED_PIXELS = 330_000  # without a GPU, a land under a moving camera is drawn with so many, and enlarged
_BANDS = 4  # without a GPU, the weather moves on in one band of the picture each frame
_LONGEST_FRAME = 0.25  # seconds. After a longer gap, or a step back, all of it does
_SETTLING = 3  # frames after a resize that are drawn roughly, since another is likely
_RESTING_TURNS = 4  # without a GPU, one resting stage in so many is drawn afresh
_RESTING_KEPT = 12
_RESTING_SECONDS = 2  # the oldest picture that is shown
_NEW_PICTURES = {True: 2, False: 12}  # of figures in a frame, by whether GL is software


class Renderer:
    def __init__(self, device: SolidDevice) -> None:
        self._device, self.gear = device, Gear(device)
        self._meshes = Meshes(self.gear)
        self._impostors: Impostors | None = None
        self._sceneries: dict[Land, Scenery] = {}
        self._large, self._still, self._stir, self._aired, self._picture = (
            device.texture() for _ in range(5)
        )
        self._calm = device.texture()
        device.upload(self._calm, np.zeros((1, 1, 4), np.uint8))
        self._still_of: object = None
        self._sized: tuple[Scenery | None, Size] = None, (0, 0)
        self._settling = 0
        self._band_times = [0.0] * _BANDS
        self._rested: dict[object, tuple[float, Pixels]] = {}  # the oldest first
        self._turn = 0

    def render(self, stage: Stage, exact: bool = False) -> Pixels:
        """Straight-alpha RGBA. With `exact`, it takes the time to owe nothing to the frames before."""
        if exact or not (stage.resting and self._device.software):
            return self._render(stage, exact)
        kept, key = self._rested, (stage.rect, *stage.figures.guises)
        self._turn = (self._turn + 1) % _RESTING_TURNS
        if kept and (not self._turn or len(kept) > _RESTING_KEPT):
            del kept[next(iter(kept))]
        if key not in kept or abs(stage.seconds - kept[key][0]) > _RESTING_SECONDS:
            kept[key] = stage.seconds, self._render(stage, exact)
        return kept[key][1]

    def _render(self, stage: Stage, exact: bool) -> Pixels:
        pixels = self._device.read(self.draw(stage, exact))
        return pixels if stage.land or stage.backdrop[3] == 1 else _straight(pixels)

    def draw(self, stage: Stage, exact: bool = False) -> int:
        """Gives a texture, premultiplied, which the next call draws over."""
        size = (
            min(max(stage.rect[2], 1), self._device.largest),
            min(max(stage.rect[3], 1), self._device.largest),
        )
        self._device.resize(self._picture, size)
        scenery = self._scenery(stage.land) if stage.land else None
        if scenery and stage.steady:
            self._draw_steadily(stage, scenery, size, exact)
        else:
            self._draw_afresh(stage, scenery, size, bool(scenery) and self._device.software and not exact)
        sparks = (
            np.concatenate([stage.sparks, stage.land.motes(stage.seconds)]) if stage.land else stage.sparks
        )
        self.gear.cards(of_marks(sparks, stage.camera), self.gear.brushes, stage.camera.matrix(size))
        if amount := stage.veil[3]:
            times = *(each * amount for each in stage.veil[:3]), amount
            self.gear.cards(cards((0, 0, 0), (1, 0, 0), (0, 1, 0), 0, times, 0), self.gear.white, WHOLE)
        return self._picture

    def _scenery(self, land: Land) -> Scenery:
        self._sceneries[land] = (
            self._sceneries.pop(land) if land in self._sceneries else Scenery(self.gear, land)
        )
        if len(self._sceneries) > _LANDS_KEPT:
            self._sceneries.pop(next(iter(self._sceneries))).close()
        return self._sceneries[land]

    def _draw_solids(
        self, stage: Stage, scenery: Scenery | None, size: Size, all_of_it: bool, hurried: bool = False
    ) -> None:
        """Into `_large`, with depth: the scenery, and perhaps what moves in it."""
        device, camera, view = self._device, stage.camera, stage.camera.matrix(size)
        times = 2.0 if stage.fine and 2 * max(size) <= device.largest else 1
        times = min(1, math.sqrt(_HURRIED_PIXELS / size[0] / size[1])) if hurried else times
        device.resize(self._large, (math.ceil(size[0] * times), math.ceil(size[1] * times)))
        red, green, blue, alpha = (*scenery.haze, 1) if scenery else stage.backdrop
        device.aim(self._large, (red * alpha, green * alpha, blue * alpha, alpha), depth=True)
        if scenery:
            scenery.ground(camera, size)
        self._meshes.draw_all(stage.fixtures(), view, camera.axes[2], stage.light, 0)
        if all_of_it:
            self._draw_on_ground(stage, size)
            self._meshes.draw_all(stage.figures, view, camera.axes[2], stage.light, stage.seconds)
        if scenery:
            scenery.plants(camera, size, stage.seconds if all_of_it else None)

    def _draw_on_ground(self, stage: Stage, size: Size) -> None:
        gear, view = self.gear, stage.camera.matrix(size)
        gear.cards(of_marks(stage.shadows, window=(-1, -1, 1, 1)), gear.white, view, shader="blob")
        if stage.rings:
            x, z, radius, *color = np.array([(*ring[:3], *ring.color) for ring in stage.rings]).T[:, :, None]
            reach = radius + 4
            corner = np.hstack([x - reach, x * 0, z - reach])
            sides = reach * (2, 0, 0), reach * (0, 0, 2)
            rows = cards(corner, *sides, reach * (-1, -1, 1, 1), np.hstack(color), radius)
            gear.cards(rows, gear.white, view, shader="ring")

    def _draw_afresh(self, stage: Stage, scenery: Scenery | None, size: Size, hurried: bool) -> None:
        self._draw_solids(stage, scenery, size, all_of_it=True, hurried=hurried)
        if scenery:
            self._device.aim(self._picture)
            scenery.weather(self._large, self._calm, stage.camera, size, stage.seconds, (0, 1))
        else:
            self._device.copy(self._large, self._picture)
            self._device.aim(self._picture)

    def _draw_steadily(self, stage: Stage, scenery: Scenery, size: Size, exact: bool) -> None:
        device, camera = self._device, stage.camera
        resized = self._sized[0] is scenery and self._sized[1] != size
        self._sized, self._settling = (scenery, size), _SETTLING if resized else max(0, self._settling - 1)
        if self._settling and device.software and not exact:
            stage = replace(stage, fine=False)
        key = scenery, camera, size, stage.fixtures(), stage.light, stage.fine
        if fresh := self._still_of != key:
            self._still_of = key
            self._draw_solids(stage, scenery, size, all_of_it=False)
            for texture in (self._still, self._aired):
                device.resize(texture, size)
            device.copy(self._large, self._still)
            device.resize(self._large, (1, 1))
            device.resize(self._stir, (size[0] // 4 + 1, size[1] // 4 + 1))
            device.aim(self._stir, (0, 0, 0, 1))
            scenery.stir(camera, size)
        self._impostors = self._impostors or Impostors(self.gear, self._meshes)
        most = None if exact else _NEW_PICTURES[device.software]
        figures = self._impostors.cards(
            stage.figures, camera, camera.focus(size) / camera.distance, stage.light, most
        )
        if most:
            self._impostors.rehearse(stage.coming, camera, most)
        self._air(stage, scenery, size, fresh or exact or not device.software)
        device.copy(self._aired, self._picture)
        device.aim(self._picture)
        self._draw_on_ground(stage, size)
        self.gear.cards(figures, self._impostors.sheet, camera.matrix(size))

    def _air(self, stage: Stage, scenery: Scenery, size: Size, whole: bool) -> None:
        times, now = self._band_times, stage.seconds
        first, count = times.index(min(times)), 1
        if whole or not 0 <= now - max(times) <= _LONGEST_FRAME:
            first, count = 0, _BANDS
        elif times[first] == now:
            return
        times[first : first + count] = [now] * count
        self._device.aim(self._aired)
        scenery.weather(
            self._still, self._stir, stage.camera, size, now, (first / _BANDS, (first + count) / _BANDS)
        )


def _straight(pixels: Pixels) -> Pixels:
    """Added light has no cover of its own, so it is given as much as it is bright."""
    alpha = np.maximum(np.maximum(pixels[..., 0], pixels[..., 1]), np.maximum(pixels[..., 2], pixels[..., 3]))
    partly = (alpha != 0) & (pixels[..., 3] != 255)
    some = pixels[partly].astype(np.uint16) * 255 // alpha[partly][:, None]
    some[:, 3] = alpha[partly]
    pixels[partly] = some
    return pixels
