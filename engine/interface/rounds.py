"""Painting what is round: medallions, their cooldown sweeps, and rings."""

import numpy as np

from engine.core.angles import COSINE, ONE, SINE
from engine.core.data import Pixels
from engine.interface.canvas import WHITE, Canvas, Stamp, Style, fade, greyed, lit, mix, share
from engine.interface.pictures import resized
from engine.interface.plates import MARGIN, halo, rim
from engine.interface.widgets import Medallion, Ring, State


def _rim_width(radius: float) -> float:
    return min(1.6 + radius * 0.1, 7)


def paint_medallion(
    style: Style, widget: Medallion, picture: Pixels | None, side: int, scale: float
) -> Stamp:
    canvas, state = Canvas(side, side, scale, MARGIN), widget.state
    radius, dull = canvas.width / 2, widget.locked or state & State.DISABLED
    edge, metal = canvas.disc(radius), style("brass")
    well = edge + 1 + _rim_width(radius)
    body = style(widget.tint) if widget.tint else mix(style("wood"), style("dark"), 0.25)
    if picture is not None and not widget.tint:
        body = mix(style("parchment"), style("brass"), 0.35) * 0.92
    face = lit(body, 0.2 - fade(-canvas.disc(radius, 0, -radius * 0.2), radius * 1.1) * 0.5)
    if picture is not None:
        inner = max(1, side - 2 * round((1 + _rim_width(radius)) * scale))
        shown = resized(picture, inner, inner, cover=True)
        planes = share(
            np.pad(shown.transpose(2, 0, 1), [(0, 0), *[((canvas.shape[0] - inner) // 2,) * 2] * 2])
        )
        face = mix(face, planes[:3], planes[3]) if planes.shape[1:] == canvas.shape else face
    if dull:
        face, metal = greyed(face) * (0.55 if widget.locked else 0.9), greyed(metal)
    elif state & State.PRESSED:
        face, metal = face * 0.8, lit(metal, -0.15)
    elif state & (State.HOVER | State.FOCUS):
        face, metal = lit(face, 0.1), lit(metal, 0.25)
    canvas.shadow(canvas.disc(radius, 0, 1 if state & State.PRESSED else 3), 5, 0.6 * style.shadows)
    halo(canvas, style, edge, state)
    canvas.fill(edge, style("dark"))
    rim(canvas, edge + 1, _rim_width(radius), metal)
    canvas.fill(well, style("dark"))
    canvas.fill(well + 0.8, lit(face, fade(-well, 4) * (-0.22 - canvas.facing(well) * 0.2)))
    gleam = np.maximum(well + 2.2, -canvas.disc(radius * 1.05, radius * 0.1, radius * 0.52))
    canvas.put(WHITE, canvas.inside(gleam) * 0.1)
    return canvas.stamp()


def paint_sweep(style: Style, left: float, side: int, scale: float) -> Stamp:
    """Shade over a medallion's face, which a hand wipes away clockwise from the top."""
    canvas, turn = Canvas(side, side, scale), round((1 - left) * 360) % 360
    radius, sine, cosine = canvas.width / 2, int(SINE[turn]) / ONE, int(COSINE[turn]) / ONE
    past = -(canvas.x * cosine + canvas.y * sine)
    wedge = np.minimum(past, canvas.x) if turn < 180 else np.maximum(past, canvas.x)
    well = canvas.inside(canvas.disc(radius - 1 - _rim_width(radius)))
    canvas.put(style("dark") * 0.6, (canvas.inside(wedge) if turn else 1) * well * 0.7)
    hand = np.maximum(np.abs(past) - 0.6, canvas.y * cosine - canvas.x * sine)
    canvas.put(style("focus"), canvas.inside(hand) * well * 0.8)
    return canvas.stamp()


def paint_ring(style: Style, ring: Ring, width: int, height: int, scale: float) -> Stamp:
    """A quarter is worked out, and mirrored."""
    across = (np.arange((width + 1) // 2, dtype=np.float32) + (1 - width) / 2) / (width / 2)
    down = (np.arange((height + 1) // 2, dtype=np.float32)[:, None] + (1 - height) / 2) / (height / 2)
    reach, x, y = np.sqrt(across * across + down * down), across / (width / 2), down / (height / 2)
    depth = (
        (1 - reach) * np.maximum(reach, 1e-3) / np.maximum(np.sqrt(x * x + y * y), 2e-3 / max(width, height))
    )
    line = (max(ring.width * scale, 1) + 0.5 - depth).clip(0, 1) * (ring.width > 0)
    glow = ring.fill * (1 + fade(depth, 14 * scale) * 0.8 * (ring.width > 0))
    alpha = ((depth + 0.5).clip(0, 1) * np.maximum(line, glow).clip(0, 1) * 255 + 0.5).astype(np.uint8)
    half = np.hstack([alpha, alpha[:, : width // 2][:, ::-1]])
    pixels = flat(style.rgb(ring.color), 0, width, height)
    pixels[..., 3] = np.vstack([half, half[: height // 2][::-1]])
    return Stamp(pixels, 0, 0)


def flat(color: tuple[int, ...], alpha: int, width: int, height: int) -> Pixels:
    one = np.array([*color, alpha], np.uint8).view(np.uint32)[0]
    return np.full((height, width, 1), one, np.uint32).view(np.uint8)
