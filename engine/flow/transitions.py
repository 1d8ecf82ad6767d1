"""Transitions: one scene is covered while it stands still, and the next is uncovered as it starts to play."""

from dataclasses import dataclass, replace

import numpy as np

from engine.core.data import Record, ticks
from engine.graphics.frame import Draw, Fill, Frame, Images, Rect
from engine.scenes.timeline.colors import STEPS, mixed

_SLAT = 16


@dataclass
class Transition:
    style: str
    color: int
    half: int  # ticks
    to: str  # the node
    age: int = 0

    @classmethod
    def of(cls, link: Record) -> "Transition":
        return cls(link["transition"], link["color"], ticks(link["ms"] // 2), link["to"])

    @property
    def covering(self) -> bool:
        return self.age < self.half

    def over(self, frame: Frame) -> Frame:
        """It goes by whole ticks and integers, so every host shows the same."""
        cover = self.half - abs(self.age - self.half)
        if self.style == "fade":
            return _faded(frame, self.color, cover * STEPS // self.half)
        fills = [Fill(rect, self.color) for rect in self._covered(frame.width, frame.height, cover)]
        return replace(frame, draws=[*frame.draws, *(fill for fill in fills if min(fill.rect[2:]) > 0)])

    def _covered(self, width: int, height: int, cover: int) -> list[Rect]:
        """A wipe's edge keeps moving the same way while it uncovers."""
        across, down = width * cover // self.half, height * cover // self.half
        if self.style == "blinds":
            return [(0, y, width, _SLAT * cover // self.half) for y in range(0, height, _SLAT)]
        if self.style == "box":
            x, y = (across + 1) // 2, (down + 1) // 2
            return [(0, 0, x, height), (width - x, 0, x, height), (0, 0, width, y), (0, height - y, width, y)]
        far = self.covering != (self.style in ("wipe_right", "wipe_down"))
        if self.style in ("wipe_right", "wipe_left"):
            return [((width - across) * far, 0, across, height)]
        return [(0, (height - down) * far, width, down)]


def _faded(frame: Frame, color: int, step: int) -> Frame:
    """The colours themselves are mixed, since hosts round a see-through veil differently."""
    target = frame.palette[color]

    def fade(draw: Draw) -> Draw:
        if isinstance(draw, Fill) or draw.images.indexed:
            return draw
        used, which = np.unique(draw.which, return_inverse=True)
        images = (draw.images.pixels[number] for number in used.tolist())
        faded = [each if each.ndim == 2 else mixed(each, target, step) for each in images]
        return replace(draw, images=Images(faded), which=which.astype(np.int32))

    return replace(frame, palette=mixed(frame.palette, target, step), draws=list(map(fade, frame.draws)))
