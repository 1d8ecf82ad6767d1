"""Sprites and stand-ins at a view's scale, kept together so that a whole field is one draw."""

from bisect import bisect
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from engine.core.data import Pixels, Record
from engine.core.pack import Pack
from engine.graphics.art import clip_frames
from engine.graphics.colors import rgb_of
from engine.graphics.compositor import paste
from engine.graphics.frame import Blits, Images
from engine.graphics.sheets import frame_pixels, to_rgba
from engine.graphics.stills import palette_of
from engine.interface.painter import painter_of
from engine.interface.pictures import resized
from engine.scenes.battle.flat.stand_ins import StandIn

FAINT = "faint"
_ROOM = 64  # of the map's pixels, round a stand-in's foot


class Cut(NamedTuple):
    """RGBA, and where its corner is from the foot."""

    pixels: Pixels
    left: int
    top: int


def crisply(pixels: Pixels, width: int, height: int) -> Pixels:
    """At another size. Pixel art that is enlarged keeps its edges."""
    times = -(-width // pixels.shape[1])
    return resized(pixels.repeat(times, 0).repeat(times, 1), width, height)


def _trimmed(pixels: Pixels, left: int, top: int) -> Cut:
    rows, columns = (np.flatnonzero(pixels[..., 3].any(axis=axis)) for axis in (1, 0))
    if not len(rows):
        return Cut(pixels[:1, :1].copy(), 0, 0)
    kept = pixels[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1].copy()
    return Cut(kept, left + int(columns[0]), top + int(rows[0]))


def painted(pack: Pack, stand_in: StandIn, scale: float) -> Cut:
    room = int(_ROOM * scale) + 2
    canvas = np.zeros((2 * room, 2 * room, 4), np.uint8)
    for draw in painter_of(pack).paint(stand_in.widgets, scale):
        if isinstance(draw, Blits):
            for which, x, y in zip(draw.which.tolist(), draw.x.tolist(), draw.y.tolist(), strict=True):
                paste(canvas, draw.images.pixels[which], x + room, y + room)
    return _trimmed(canvas, -room, -room)


def cut_frame(pack: Pack, sprite: Record, number: int, scale: float, mirrored: bool = False) -> Cut:
    scale /= sprite.get("density", 1)
    pixels, (x, y) = (
        to_rgba(frame_pixels(sprite, number), palette_of(pack)),
        (sprite["pivot"][axis] for axis in "xy"),
    )
    if mirrored:
        pixels, x = pixels[:, ::-1], sprite["width"] - x
    size = (max(1, round(sprite[side] * scale)) for side in ("width", "height"))
    return _trimmed(
        (resized if "density" in sprite else crisply)(pixels, *size), -round(x * scale), -round(y * scale)
    )


def _sprite(pack: Pack, name: str) -> Record | None:
    """A designer's, or the pictures of a model."""
    return pack["sprite"].get(name) or pack["rendered"].get(name)


def cut_of(pack: Pack, sprite: str, stand_in: StandIn, scale: float) -> Cut:
    """A thing at rest."""
    if data := _sprite(pack, sprite):
        return cut_frame(pack, data, clip_frames(data)[0][0], scale)
    return painted(pack, stand_in, scale)


def _animation(sprite: Record, pose: str, facing: str) -> tuple[str, bool]:
    """The nearest that the sprite has, and whether to mirror it. One with no facing faces right."""
    names = {each["name"] for each in sprite["animations"]}
    for each in (pose, "idle", "walk"):
        if f"{each}_{facing}" in names:
            return f"{each}_{facing}", False
        for name in (each, f"{each}_right", f"{each}_left", f"{each}_down"):
            if name in names:
                return name, facing in ("left", "right") and (facing == "left") != name.endswith("_left")
    return pose, facing == "left"


class Clip(NamedTuple):
    images: list[int]
    ends: list[int]  # ms

    def at(self, milliseconds: float) -> int:
        return self.images[bisect(self.ends, milliseconds % self.ends[-1])]


class Figures:
    def __init__(self, pack: Pack, scale: float) -> None:
        self._pack, self._scale = pack, scale
        self._cuts: list[Cut] = []
        self._numbers: dict[object, int] = {}
        self._sheet = Images([]), np.zeros((2, 0), np.int32)
        self.clips: dict[object, Clip] = {}
        """For a view to keep those that it has asked for."""

    def clip(
        self,
        sprite: str,
        stand_in: StandIn,
        pose: str = "idle",
        facing: str = "right",
        size: int = 100,
        tint: str = "",
    ) -> Clip:
        """`tint` is FAINT, a colour, or empty."""
        scale = self._scale * size / 100
        if not (data := _sprite(self._pack, sprite)):
            if (key := (stand_in, size, tint)) not in self._numbers:
                self._add(key, painted(self._pack, stand_in, scale), tint)
            return Clip([self._numbers[key]], [300])
        name, mirrored = _animation(data, pose, facing)
        frames, images = clip_frames(data, name)[0], []
        for frame in frames:
            if (which := (sprite, frame, mirrored, size, tint)) not in self._numbers:
                self._add(which, cut_frame(self._pack, data, frame, scale, mirrored), tint)
            images.append(self._numbers[which])
        return Clip(images, list(accumulate(data["frames"][frame]["ms"] for frame in frames)))

    def _add(self, key: object, cut: Cut, tint: str) -> None:
        if tint == FAINT:
            cut.pixels[..., 3] //= 2
        elif tint:
            cut.pixels[..., :3] = (cut.pixels[..., :3].astype(np.int32) * 3 + np.array(rgb_of(tint)) * 2) // 5
        self._numbers[key] = len(self._cuts)
        self._cuts.append(cut)

    def blits(self, which: np.ndarray, x: np.ndarray, y: np.ndarray) -> Blits:
        """Some images, with their feet at screen points."""
        if len(self._sheet[0].pixels) != len(self._cuts):
            self._sheet = (
                Images([cut.pixels for cut in self._cuts]),
                np.array([cut[1:] for cut in self._cuts], np.int32).T,
            )
        (images, (left, top)), which = self._sheet, which.astype(np.int32)
        return Blits(
            images, which, np.rint(x).astype(np.int32) + left[which], np.rint(y).astype(np.int32) + top[which]
        )
