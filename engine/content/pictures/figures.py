"""Sheets of small pictures of a model, seen from above at an angle, which the flat view plays as a sprite."""

import math
from functools import partial
from typing import NamedTuple

import numpy as np
from PIL import Image

from engine.content.pictures.order import Order, Subject, key_of
from engine.core.data import Pixels, Record
from engine.models.light import Light, side_colors
from engine.models.model import MIDDLE
from engine.models.pose import pose, skin
from engine.models.render import Camera, render

_PITCH, _FOOT, _LARGEST = 32, 0.7, 400
"""The camera's, how far down a frame the model stands, and the most pixels to a frame's side."""
_SUN = np.array([-0.55, 0.55, 0.63])  # as the camera sees it


class _Clip(NamedTuple):
    name: str
    animation: str
    phases: tuple[float, ...]
    ms: int
    yaw: int


_DENSITY = {"creature": 1, "building": 1.5, "shot": 1.5}
"""Pixels for each of the map's."""
_CLIPS = {
    "creature": [
        clip
        for facing, yaw in (("right", -65), ("down", -15), ("up", -165))
        for clip in (
            _Clip(f"idle_{facing}", "idle", (0,), 300, yaw),
            _Clip(f"walk_{facing}", "walk", (0, 0.25, 0.5, 0.75), 160, yaw),
            _Clip(f"attack_{facing}", "fight", (0.48, 0.75), 150, yaw),
        )
    ],
    "building": [_Clip("idle", "idle", (0,), 300, -20)],
    "shot": [_Clip("idle", "idle", (0,), 300, -90)],
}


def order_of(role: str, subject: Subject, side: Record) -> Order:
    colors = side["color"], side["trim"]
    return Order(
        key_of(role, subject.key, colors), partial(_draw, role, subject, colors), partial(_sprite, role)
    )


def _draw(role: str, subject: Subject, colors: tuple[str, str]) -> Pixels:
    model = subject.model()
    views = [
        (Camera(clip.yaw, _PITCH, perspective=0), pose(model, clip.animation, phase))
        for clip in _CLIPS[role]
        for phase in clip.phases
    ]
    seen = [skin(model.meshes[MIDDLE], matrices)[0] @ camera.axes[:2].T for camera, matrices in views]
    x, y = np.concatenate([*seen, np.zeros((1, 2))]).T * _DENSITY[role]
    width = min(2 * math.ceil(np.abs(x).max()) + 2, _LARGEST)
    height = min(10 * math.ceil(max(y.max() / _FOOT, -y.min() / (1 - _FOOT)) / 10 + 0.2), _LARGEST)
    frames, span = [], height / _DENSITY[role]
    for camera, matrices in views:
        target, sun = camera.axes[1] * span * (_FOOT - 0.5), _SUN @ camera.axes
        aimed = Camera(camera.yaw, _PITCH, tuple(target.tolist()), span, 0)
        light, side = Light(tuple(sun.tolist())), side_colors(*colors)
        frames.append(render(model, width, height, matrices, aimed, light, side=side, detail=MIDDLE).pixels)
    sheet = Image.fromarray(np.hstack(frames)).quantize(256, Image.Quantize.FASTOCTREE)
    return np.array(sheet.convert("RGBA"))


def _sprite(role: str, pixels: Pixels) -> Record:
    frames: list[Record] = []
    animations = []
    for clip in _CLIPS[role]:
        numbers = list(range(len(frames), len(frames) + len(clip.phases)))
        animations.append({"name": clip.name, "frames": numbers, "loop": True})
        frames += [{"ms": clip.ms}] * len(numbers)
    height, width = len(pixels), pixels.shape[1] // len(frames)
    return {
        "width": width,
        "height": height,
        "pivot": {"x": width // 2, "y": round(height * _FOOT)},
        "density": _DENSITY[role],
        "frames": frames,
        "animations": animations,
    }
