"""Painting what is oblong: panels, the faces of buttons, and bars."""

from collections.abc import Callable

import numpy as np

from engine.interface.canvas import BLACK, WHITE, Canvas, Field, Stamp, Style, fade, greyed, lit, mix
from engine.interface.textures import Grain, engrain, grain
from engine.interface.widgets import Bar, Button, Panel, State

MARGIN = 12
"""Units round a widget's box, for its shadow and glow."""
FRAME = 8
"""The width of a card's frame."""
_PAINTED = 112  # units each way. In anything larger the middle row or column is repeated.


def _stretched(paint: Callable[[Canvas], None], width: int, height: int, scale: float) -> Stamp:
    most = max(4, round(_PAINTED * scale))
    canvas = Canvas(min(width, most), min(height, most), scale, MARGIN)
    paint(canvas)
    stamp = canvas.stamp()
    whole = stamp.pixels.view(np.uint32)
    for axis, side in ((1, width), (0, height)):
        counts = np.ones(whole.shape[axis], np.intp)
        counts[len(counts) // 2] += max(0, side - most)
        whole = whole.repeat(counts, axis)
    return stamp._replace(pixels=whole.view(np.uint8))


def halo(canvas: Canvas, style: Style, distance: Field, state: State) -> None:
    """The glow round what is chosen, has the focus or is pointed at."""
    if state & (State.FOCUS | State.CHOSEN):
        color = style("focus" if state & State.FOCUS else "gold")
        canvas.put(color, fade(distance - 1, 9) * 0.65)
        canvas.fill(distance - 2.5, color)
    elif state & State.HOVER and not state & State.DISABLED:
        canvas.put(style("focus"), fade(distance, 6) * 0.55)


def rim(canvas: Canvas, distance: Field, width: float, metal: Field) -> None:
    """A rounded band of metal, from an edge inwards."""
    across = (-distance / width).clip(0, 1)
    slope = canvas.facing(distance) * (0.62 - across * 1.15) - canvas.y / canvas.height * 0.4
    canvas.fill(distance, lit(metal, slope + (0.25 - np.abs(across - 0.45)) * 0.35))


def _raised(canvas: Canvas, distance: Field, color: Field, bevel: float, sheen: float) -> None:
    edge = fade(-distance, bevel) * canvas.facing(distance) * 0.5
    canvas.fill(distance, lit(color, edge - (canvas.y / canvas.height + 0.12) * sheen))


def _rivet(canvas: Canvas, metal: Field, x: float, y: float, radius: float) -> None:
    """At all four corners."""
    across, down = np.abs(canvas.x) - x, canvas.y - np.copysign(np.float32(y), canvas.y)
    distance = np.sqrt(across * across + down * down) - radius
    canvas.put(lit(metal, -0.85), canvas.inside(distance - 0.9) * 0.85)
    canvas.fill(distance, lit(metal, (-down / radius * 0.55).clip(-1, 1)))


def _card(canvas: Canvas, style: Style, panel: Panel) -> None:
    radius = 14 * style.roundness
    edge, paper = canvas.box(radius), canvas.box(radius / 2, FRAME)
    canvas.shadow(canvas.box(radius, down=4), 7, 0.6 * style.shadows)
    halo(canvas, style, edge, panel.state)
    canvas.fill(edge, style("dark"))
    _raised(canvas, edge + 1.2, style(panel.tint or "wood"), 3.5, 0.3)
    canvas.put(style("dark"), canvas.inside(paper - 2.4) * 0.7)
    canvas.fill(paper - 1.6, lit(style("brass"), canvas.facing(paper) * -0.35))
    aged = fade(-paper, 26) * 0.2 + fade(-paper, 4) * (0.2 + canvas.facing(paper) * 0.15)
    canvas.fill(paper, mix(style("parchment"), mix(style("wood"), style("brass"), 0.35), aged))
    corner = 4.6 + min(radius, canvas.width / 2, canvas.height / 2) * 0.2
    _rivet(canvas, style("brass"), canvas.width / 2 - corner, canvas.height / 2 - corner, 2.8)


def _plank(canvas: Canvas, style: Style, panel: Panel) -> None:
    radius = 12 * style.roundness
    edge = canvas.box(radius)
    canvas.shadow(canvas.box(radius, down=3), 6, 0.55 * style.shadows)
    halo(canvas, style, edge, panel.state)
    canvas.fill(edge, style("dark"))
    rim(canvas, edge + 1, 2.4, style("brass"))
    canvas.fill(edge + 3.2, lit(style("wood"), -0.75))
    _raised(canvas, edge + 4, lit(style(panel.tint or "wood"), -0.22), 2.5, 0.4)


def _tooltip(canvas: Canvas, style: Style, panel: Panel) -> None:
    radius = 9 * style.roundness
    edge, body = canvas.box(radius), style(panel.tint or "dark")
    canvas.shadow(canvas.box(radius, down=2), 5, 0.5 * style.shadows)
    halo(canvas, style, edge, panel.state)
    canvas.fill(edge, style("dark"))
    canvas.fill(edge + 0.8, lit(style("brass"), canvas.facing(edge) * 0.25 - 0.15))
    canvas.fill(edge + 2.2, lit(body, 0.06 - canvas.y / canvas.height * 0.1 - fade(-edge, 7) * 0.1))


def _inset(canvas: Canvas, style: Style, panel: Panel) -> None:
    radius = 8 * style.roundness
    edge = canvas.box(radius)
    halo(canvas, style, edge, panel.state)
    canvas.put(WHITE, canvas.inside(canvas.box(radius, down=1)) * (1 - canvas.inside(edge)) * 0.5)
    depth = 0.2 + fade(-edge, 3.5) * (0.22 + canvas.facing(edge) * 0.2)
    canvas.put(style(panel.tint or "wood"), canvas.inside(edge) * depth)


def _banner(canvas: Canvas, style: Style, panel: Panel) -> None:
    """A band of cloth, whose forked tails hang behind it."""
    cloth, half, drop = style(panel.tint or "banner"), canvas.height / 2, min(canvas.height * 0.16, 8)
    tail = min(canvas.height * 0.55, canvas.width * 0.22)
    out, y = np.abs(canvas.x) - canvas.width / 2, canvas.y
    fork = (out + (half - drop / 2 - np.abs(y - drop / 2)) * tail / canvas.height) * 0.87
    tails = np.maximum(np.maximum(np.abs(y - drop / 2) - half + drop / 2, fork), -out - tail * 1.6)
    band = np.maximum(np.abs(y + drop / 2) - half + drop / 2, out + tail)
    canvas.shadow(np.roll(np.minimum(band, tails), round(3 * canvas.scale), 0), 5, 0.5 * style.shadows)
    canvas.fill(tails, style("dark"))
    canvas.fill(tails + 1.2, lit(cloth, -0.2 - fade(band, 8) * 0.4))
    canvas.fill(band, style("dark"))
    _raised(canvas, band + 1.2, lit(cloth, fade(-out - tail, 14) * -0.16), 2.5, 0.42)
    seam = np.maximum(np.abs(np.abs(y + drop / 2) - half + drop / 2 + 4.2) - 0.6, band + 1.2)
    canvas.fill(seam, style("brass"))


_ROLES = {"card": _card, "bar": _plank, "tooltip": _tooltip, "inset": _inset, "banner": _banner}


def paint_panel(style: Style, panel: Panel, width: int, height: int, scale: float) -> Stamp:
    stamp = _stretched(lambda canvas: _ROLES[panel.role](canvas, style, panel), width, height, scale)
    shape, inset = stamp.pixels.shape, round(FRAME * scale) - stamp.x
    if panel.role in ("card", "bar"):
        texture = grain(True, shape, scale, style.grain)
        if panel.role == "card":
            texture[inset:-inset, inset:-inset] = grain(False, shape, scale, style.grain)[
                inset:-inset, inset:-inset
            ]
        _engrain_box(stamp, texture)
    return stamp


def _engrain_box(stamp: Stamp, texture: Grain) -> None:
    within = slice(-stamp.x, stamp.x), slice(-stamp.x, stamp.x)
    engrain(stamp.pixels[within], texture[within])


def paint_button(style: Style, button: Button, width: int, height: int, scale: float) -> Stamp:
    state, pressed = button.state, bool(button.state & State.PRESSED)
    wood, metal = style(button.tint) if button.tint else lit(style("wood"), 0.06) * 1.12, style("brass")
    if state & State.DISABLED:
        wood, metal = greyed(wood), greyed(metal)
    elif state & (State.HOVER | State.FOCUS) and not pressed:
        wood, metal = wood * 1.16, lit(metal, 0.2)

    def paint(canvas: Canvas) -> None:
        radius = min(11, canvas.height * 0.3) * style.roundness
        edge = canvas.box(radius)
        canvas.shadow(canvas.box(radius, down=1 if pressed else 3), 4, 0.55 * style.shadows)
        halo(canvas, style, edge, state)
        canvas.fill(edge, style("dark"))
        rim(canvas, edge + 1, 2, metal)
        canvas.fill(edge + 2.8, lit(wood, -0.6))
        if pressed:
            canvas.fill(edge + 3.4, lit(wood, -0.15 - fade(-canvas.box(radius, down=3) - 3, 5) * 0.4))
        else:
            _raised(canvas, np.maximum(edge + 3.4, canvas.box(radius, down=-2) + 3.4), wood, 2.6, 0.42)

    stamp = _stretched(paint, width, height, scale)
    _engrain_box(stamp, grain(True, stamp.pixels.shape, scale, style.grain * (1 if button.tint else 2) // 2))
    return stamp


def paint_bar(style: Style, bar: Bar, width: int, height: int, scale: float) -> Stamp:
    canvas = Canvas(width, height, scale)
    edge, border = canvas.box(canvas.height / 2 * style.roundness), min(1.5, canvas.height / 5)
    color = greyed(style(bar.color)) if bar.state & State.DISABLED else style(bar.color)
    canvas.fill(edge, style("dark"))
    canvas.fill(edge + border, mix(BLACK, lit(style("dark"), 0.2), canvas.y / canvas.height + 0.7))
    end = canvas.x + (0.5 - bar.value) * (canvas.width - 2 * border)
    gloss = fade(np.abs(canvas.y / canvas.height + 0.18), 0.2) * 0.3
    canvas.fill(np.maximum(edge + border, end), lit(color, gloss - canvas.y / canvas.height * 0.7))
    return canvas.stamp()
