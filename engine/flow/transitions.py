"""Transitions: one scene is covered while it stands still, and the next is uncovered as it starts to play."""

from dataclasses import dataclass, replace

import numpy as np

from engine.core.context import Place
from engine.core.data import Record, ticks
from engine.graphics.frame import Blits, Draw, Fill, Frame, Images
from engine.graphics.windowed import veiled
from engine.scenes.timeline import wipes
from engine.scenes.timeline.colors import STEPS, mixed

_OPPOSITE = {"right": "left", "left": "right", "up": "down", "down": "up"}


@dataclass
class Transition:
    style: str
    color: int
    half: int  # ticks
    to: str  # the node
    age: int = 0
    effects: Place = ()  # the link's, which run when the old scene is covered

    @classmethod
    def of(cls, link: Record, effects: Place) -> "Transition":
        return cls(link["transition"], link["color"], ticks(link["ms"] // 2), link["to"], effects=effects)

    def state(self) -> Record:
        return {name: each for name, each in vars(self).items() if each != ()}

    def over(self, frame: Frame) -> Frame:
        """It goes by whole ticks and integers, so every host shows the same."""
        cover = self.half - abs(self.age - self.half)
        if self.style == "fade":
            return _faded(frame, self.color, cover * STEPS // self.half)
        way = self.style.removeprefix("wipe_")
        way = way if self.age < self.half else _OPPOSITE.get(way, way)  # so that its edge keeps going
        rects = wipes.covered(way, cover * wipes.FULL // self.half, frame.width, frame.height)
        return replace(frame, draws=[*frame.draws, *(Fill(rect, self.color) for rect in rects)])


def _faded(frame: Frame, color: int, step: int) -> Frame:
    """The colours themselves are mixed, since hosts round a see-through veil differently."""
    target = frame.palette[color]
    if frame.windowed:  # which is never hashed
        return veiled(frame, (*target[:3].tolist(), 255 * step // STEPS))

    def fade(draw: Draw) -> Draw:
        if not isinstance(draw, Blits) or draw.images.indexed:
            return draw
        used, which = np.unique(draw.which, return_inverse=True)
        images = (draw.images.pixels[number] for number in used.tolist())
        faded = [each if each.ndim == 2 else mixed(each, target, step) for each in images]
        return replace(draw, images=Images(faded), which=which.astype(np.int32))

    return replace(frame, palette=mixed(frame.palette, target, step), draws=list(map(fade, frame.draws)))
