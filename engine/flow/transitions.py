"""Transitions: one scene is covered while it stands still, and the next is uncovered as it starts to play."""

from dataclasses import dataclass, replace

from engine.core.context import Place
from engine.core.data import Record, ticks
from engine.graphics.frame import Fill, Frame
from engine.graphics.sights import tiled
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

    def over(self, frame: Frame) -> Frame:
        """It goes by whole ticks and integers, so frame hashes agree on every host."""
        cover = self.half - abs(self.age - self.half)
        if self.style == "fade":
            return _faded(frame, self.color, cover * STEPS // self.half)
        way = self.style.removeprefix("wipe_")
        way = way if self.age < self.half else _OPPOSITE.get(way, way)  # so that its edge keeps going
        rects = wipes.covered(way, cover * wipes.FULL // self.half, frame.width, frame.height)
        return replace(frame, draws=[*frame.draws, *(Fill(rect, self.color) for rect in rects)])


def _faded(frame: Frame, color: int, step: int) -> Frame:
    """An indexed frame stays one. Any other goes under a veil, which is far quicker than mixing each image."""
    target = frame.palette[color]
    if frame.indexed:
        return replace(frame, palette=mixed(frame.palette, target, step))
    veil = tiled((*target[:3].tolist(), 255 * step // STEPS), (0, 0, frame.width, frame.height))
    return replace(frame, draws=[*frame.draws, veil])
