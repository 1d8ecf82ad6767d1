"""The compositor's work done by the browser. Where art is partly transparent it may be off by a level or two.

A frame crosses to the page as one list of integers. Each draw is its set of images (or -1 for a fill), the
left, top, right and bottom that it keeps within, and a count (or the fill's colour); then `which`, `x` and `y`.
An image crosses once, when it is first drawn.
"""

from array import array
from collections.abc import Callable
from itertools import count
from typing import Any
from weakref import WeakKeyDictionary, finalize

import numpy as np

from engine.core.data import Pixels
from engine.graphics.frame import Blits, Fill, Frame, Images, Rect, blit
from engine.stage.stage import Stage

_FILL = -1


class Painter:
    def __init__(self, canvas: Any) -> None:
        self._canvas, self._palette, self._numbers = canvas, b"", count()
        self._sent: WeakKeyDictionary[Images, tuple[int, set[int]]] = WeakKeyDictionary()
        self._gone: list[int] = []
        self._rendered: list[tuple[Pixels, Images]] = []
        self._last: object = None

    def paint(self, frame: Frame, render: Callable[[Stage], Pixels] | None, clear: bool = False) -> None:
        """With nothing to render them, stages are left out."""
        while self._gone:
            self._canvas.forget(self._gone.pop())
        if self._palette != (palette := frame.palette.tobytes()):
            self._palette = palette
            self._canvas.setPalette(palette)
        numbers, before, self._rendered = array("i"), self._rendered, []
        for draw in frame.draws:
            if isinstance(draw, Stage) and render:
                pixels = render(draw)
                images = next((each for old, each in before if old is pixels), None) or Images([pixels])
                self._rendered.append((pixels, images))
                draw = blit(images, *draw.rect[:2])
            if isinstance(draw, Fill):
                numbers.extend((_FILL, *_edges(draw.rect, frame), draw.color))
            elif isinstance(draw, Blits):
                which = draw.which.tolist()
                edges = _edges(draw.clip, frame) if draw.clip else (0, 0, frame.width, frame.height)
                numbers.extend((self._send(draw.images, which), *edges, len(which)))
                numbers.fromlist(which + draw.x.tolist() + draw.y.tolist())
        how = frame.width, frame.height, frame.indexed and not clear, clear
        if self._last != (now := (numbers, how, palette)):  # or the canvas shows it already
            self._last = now
            self._canvas.paint(numbers, *how)

    def invalidate(self) -> None:
        """The canvas may have lost its picture."""
        self._last = None

    def _send(self, images: Images, which: list[int]) -> int:
        if (sent := self._sent.get(images)) is None:
            sent = self._sent[images] = next(self._numbers), set()
            finalize(images, self._gone.append, sent[0])
        number, known = sent
        if not known.issuperset(which):
            for each in set(which) - known:
                known.add(each)
                if (pixels := np.ascontiguousarray(images.pixels[each])).size:
                    self._canvas.add(number, each, pixels, pixels.shape[1], pixels.shape[0], pixels.ndim == 2)
        return number


def _edges(rect: Rect, frame: Frame) -> Rect:
    x, y, width, height = rect
    left, top = min(max(x, 0), frame.width), min(max(y, 0), frame.height)
    return left, top, max(left, min(x + width, frame.width)), max(top, min(y + height, frame.height))
