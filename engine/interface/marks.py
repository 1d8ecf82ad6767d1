"""Painting what is filled from outlines: icons and text."""

import math

import numpy as np

from engine.interface.canvas import BLACK, Canvas, Stamp, Style, greyed, lit, share
from engine.interface.icons import ICONS, edges_of
from engine.interface.raster import filled, grown, lowered
from engine.interface.typeface import BASELINE, LINE, Fit, Typeface
from engine.interface.widgets import Icon, Label, State

_ALONG = {"left": 0, "top": 0, "center": 0.5, "middle": 0.5, "right": 1, "bottom": 1}
_THICKEST = 5  # pixels of outline
_LARGEST = 8192  # pixels each way; what lies beyond is on no screen


def _thickness(pixels: float) -> float:
    """In quarters, so that few kinds of outline are made."""
    return round(max(0.75, min(pixels, _THICKEST)) * 4) / 4


def paint_icon(style: Style, icon: Icon, width: int, height: int) -> Stamp:
    side = min(width, height)
    line, bevel = _thickness(side * 0.05), max(1, round(side * 0.04))
    canvas, (own, layers) = Canvas(side, side, 1, line + bevel + 1), ICONS[icon.shape]
    times, size = side * 0.0094, canvas.shape[0]
    covers = [filled((edges_of(path) - 50) * times + size / 2, size, size) for _, path in layers]
    whole = np.maximum.reduce(covers)
    border, socket = grown(whole, line), icon.state & State.DISABLED and not icon.color
    if socket:
        canvas.put(
            style("dark"), share(border) * 0.55 - share(np.minimum(whole, lowered(whole, bevel))) * 0.25
        )
    else:
        canvas.put(BLACK, share(lowered(border, bevel)) * min(0.35 * style.shadows, 1))
        canvas.put(style("dark"), share(border))
        edge = (share(lowered(whole, -bevel)) - 1) * 0.3 + (1 - share(lowered(whole, bevel))) * 0.5
        light = edge * min(1, side / 32) - canvas.y / side * 0.4 - 0.02
        for (color, _), cover in zip(layers, covers, strict=True):
            paint = lit(style(icon.color or own), color) if isinstance(color, int | float) else style(color)
            paint = greyed(paint) if icon.state & State.DISABLED else paint
            canvas.put(paint if color == "dark" else lit(paint, light), share(cover))
    pixels, x, y = canvas.stamp()
    return Stamp(pixels, x + (width - side) // 2, y + (height - side) // 2)


def paint_label(
    style: Style, face: Typeface, label: Label, fit: Fit, width: int, height: int, scale: float
) -> Stamp:
    """The image is no larger than the text. Baselines are on whole pixels, which keeps small text sharp."""
    size, color = fit.size * scale, style.rgb(label.color)
    light = color[0] * 3 + color[1] * 6 + color[2] > 1200
    line = _thickness(size * 0.07) if (light if label.outline is None else label.outline) else 0
    widths, pad = [face.width(each) * size for each in fit.lines], math.ceil(size * 0.15 + 2 * line) + 1
    wide, tall, along = math.ceil(max(widths)), len(widths) * LINE * size, _ALONG[label.align]
    top = (height - tall) * _ALONG[label.valign]
    y = math.floor(top) - pad
    edges = [
        face.outline(
            text, size, pad + (wide - own) * along, round(top + (number * LINE + BASELINE) * size) - y
        )
        for number, (text, own) in enumerate(zip(fit.lines, widths, strict=True))
    ]
    ink = filled(
        np.concatenate(edges), min(wide + 2 * pad, _LARGEST), min(math.ceil(tall) + 2 * pad, _LARGEST)
    )
    pixels = np.empty((*ink.shape, 4), np.uint8)
    if line:
        border, ramp = grown(ink, line), np.arange(256, dtype=np.int32)[:, None]
        blend = (np.array([*color, 0]) * ramp + np.array([*style.rgb("dark"), 0]) * (255 - ramp)) // 255
        pixels[:] = blend.astype(np.uint8).view(np.uint32)[ink].view(np.uint8)
        pixels[..., 3] = np.maximum(border, lowered(border, round(line * 0.7)) // 3 * 2)
    else:
        pixels[..., :3], pixels[..., 3] = color, ink
    return Stamp(pixels, round((width - wide) * along) - pad, y)
