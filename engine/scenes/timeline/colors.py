"""Palette fades and cycling, and what a fade does to full-colour art."""

from dataclasses import replace

import numpy as np

from engine.core.data import Pixels, Record
from engine.core.pack import Pack
from engine.graphics.art import Memo
from engine.graphics.frame import Blits, Draw, Images, Windowed
from engine.graphics.stills import palette_of
from engine.scenes.timeline.keys import key_at
from engine.stage.stage import Stage

_STEP_BITS = 5
STEPS = 1 << _STEP_BITS
_BLACK = np.array([[0, 0, 0, 255]] * 256, np.uint8)
_CHUNK = 4096
_nearest = Memo(512)
_faded = Memo(512)


def cycle_at(track: Record, time: int) -> list[Record]:
    """The range that a cycling track turns, if any, with how far it has turned."""
    key = key_at(track["keys"], time)
    if not key or not key["on"]:
        return []
    return [key | {"steps": (time - key["at"]) // key["ms"] * (-1 if key["reverse"] else 1)}]


def turned(colors: Pixels, cycles: list[Record]) -> Pixels:
    colors = colors.copy() if cycles else colors
    for cycle in cycles:
        span = slice(cycle["first"], cycle["last"] + 1)
        colors[span] = np.roll(colors[span], cycle["steps"], axis=0)
    return colors


def target_of(pack: Pack, palette: str) -> Pixels:
    colors: Pixels = pack["palette"][palette]["colors"] if palette in pack["palette"] else _BLACK
    return colors


def mixed(colors: Pixels, target: Pixels, step: int) -> Pixels:
    """Alpha stays. A pixel is worked on as one number, red and blue together, which is several times faster."""
    old, new = (np.ascontiguousarray(each).view("<u4") for each in (colors, target))
    result = old & np.uint32(0xFF000000)
    for channels, ones in ((0xFF00FF, 0x10001), (0xFF00, 0x100)):
        total = (old & channels) * (STEPS - step)
        total += (new & channels) * step + ones * STEPS // 2
        total >>= _STEP_BITS
        total &= channels
        result |= total
    return result.view(np.uint8)


def _indexes(pixels: Pixels, palette: Pixels) -> Pixels:
    """The palette colour that is nearest to each pixel."""
    colors, which = np.unique(np.ascontiguousarray(pixels).view(np.uint32), return_inverse=True)
    rgb, table = colors.view(np.uint8).reshape(-1, 1, 4)[..., :3], palette[:, :3].astype(np.int16)
    found = [
        np.abs(rgb[n : n + _CHUNK] - table).sum(axis=2).argmin(axis=1) for n in range(0, len(rgb), _CHUNK)
    ]
    return np.concatenate(found).astype(np.uint8)[which.reshape(pixels.shape[:2])]


def faded(pack: Pack, draws: list[Draw], fades: list[tuple[str, int]]) -> list[Draw]:
    """Each full-colour pixel heads for where the game's colour nearest to it is heading."""
    base = palette_of(pack)
    targets = [(target_of(pack, palette), step) for palette, step in fades]
    own, detail = base.tobytes(), tuple((target.tobytes(), step) for target, step in targets)

    def fade(pixels: Pixels) -> Pixels:
        result = pixels
        for target, step in targets if pixels.ndim == 3 else ():
            index = 0 if target is _BLACK else _nearest.get(pixels, own, lambda: _indexes(pixels, base))
            result = mixed(result, target[index], step)
        return result

    def images(source: Images) -> Images:
        return _faded.get(source, (own, detail), lambda: Images([fade(each) for each in source.pixels]))

    def over(draw: Draw) -> Draw:
        if isinstance(draw, Windowed):
            return replace(draw, draws=list(map(over, draw.draws)))
        if isinstance(draw, Stage):  # it has no palette, so it heads for the average colour
            target, step = max(targets, key=lambda each: each[1])
            red, green, blue = (target[:, :3].mean(axis=0) / 255).tolist()
            return replace(draw, veil=(red, green, blue, step / STEPS))
        if isinstance(draw, Blits) and not draw.images.indexed:
            return replace(draw, images=images(draw.images))
        return draw

    return list(map(over, draws))
