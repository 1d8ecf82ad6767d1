"""The surface of each kind of part, about its own origin, at each level of detail."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from typing import Any

import numpy as np

from engine.content.models import outlines
from engine.content.models.fields import SHAPE_FIELDS
from engine.content.models.space import cross, length
from engine.core.data import Record
from engine.models.model import LOW, Floats, Indexes
from engine.models.pose import unit

_SEGMENTS = (3.7, 8, 32), (1.9, 5, 16), (1.15, 4, 10)
"""By detail: segments round a circle for each root of its radius, and the fewest and most."""
_CURVE_STEPS = 3, 2, 1


@dataclass(frozen=True, eq=False)
class Surface:
    positions: Floats
    normals: Floats
    triangles: Indexes
    along: Floats
    """From 0 at the bottom or near end to 1 at the other, for gradients and sway."""

    @cached_property
    def box(self) -> tuple[Floats, Floats]:
        """Its middle, and half its size."""
        low, high = self.positions.min(0), self.positions.max(0)
        return (low + high) / 2, (high - low) / 2


def surface_of(part: Record, detail: int) -> Surface:
    return _surface(part["type"], tuple(_frozen(part[name]) for name in SHAPE_FIELDS[part["type"]]), detail)


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if type(value) is list else value


@lru_cache(maxsize=8192)
def _surface(kind: str, values: tuple[Any, ...], detail: int) -> Surface:
    part = dict(zip(SHAPE_FIELDS[kind], values, strict=True))
    made = _SHAPES[kind](part, detail)
    corners = made.positions[made.triangles]
    faces = cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    kept = length(faces) > 1e-6
    triangles = made.triangles[kept]
    if part.get("sides", 0) >= 3 and len(triangles):
        flat, each = np.repeat(unit(faces[kept]), 3, 0), triangles.ravel()
        return Surface(made.positions[each], flat, np.arange(len(each)).reshape(-1, 3), made.along[each])
    return replace(made, triangles=triangles)


def _segments(radius: float, detail: int) -> int:
    rate, fewest, most = _SEGMENTS[detail]
    return min(max(int(rate * math.sqrt(radius) + 0.51), fewest), most)


@cache
def _circle(segments: int) -> tuple[Floats, Floats]:
    angles = (np.arange(segments) + 0.5) * (2 * math.pi / segments)
    return np.sin(angles), np.cos(angles)


@lru_cache(maxsize=1024)
def _quads(rows: int, columns: int, closed: bool = True) -> Indexes:
    """The triangles of a grid whose rows go up, and whose columns go right as seen from outside."""
    row, column = np.meshgrid(np.arange(rows - 1) * columns, np.arange(columns - (not closed)), indexing="ij")
    a, b = row + column, row + (column + 1) % columns
    return np.stack([a, b, b + columns, a, b + columns, a + columns], -1).reshape(-1, 3)


def _upright(positions: Floats, normals: Floats, triangles: Indexes) -> Surface:
    heights = positions[:, 1] - positions[:, 1].min()
    return Surface(positions, unit(normals), triangles, heights / max(heights.max(), 1e-6))


def _turned(profile: Floats, normals: Floats, segments: int, depth: float) -> Surface:
    sine, cosine = _circle(segments)
    ring = np.stack([sine, np.ones(segments), cosine], 1)
    stretch = np.array([1, 1, depth])
    return _upright(
        (profile[:, None, [0, 1, 0]] * (ring * stretch)).reshape(-1, 3),
        (normals[:, None, [0, 1, 0]] * (ring / stretch)).reshape(-1, 3),
        _quads(len(profile), segments),
    )


def _tapered(made: Surface, part: Record) -> Surface:
    if part["taper"] == 100:
        return made
    change = part["taper"] / 100 - 1
    width = 1 + change * made.along
    positions, normals = made.positions.copy(), made.normals.copy()
    outward = (normals[:, ::2] * positions[:, ::2]).sum(1)
    normals[:, 1] = normals[:, 1] * np.maximum(width, 0.01) - change / part["size"][1] * outward
    positions[:, ::2] *= width[:, None]
    return replace(made, positions=positions, normals=unit(normals))


def _arc(first: float, last: float, steps: int) -> Floats:
    """Points of a circle, as outward and up, between two angles above the level in right angles."""
    angles = (first + (last - first) * np.arange(steps + 1) / steps) * (math.pi / 2)
    return np.stack([np.cos(angles), np.sin(angles)], 1)


def _rounding(radius: float, detail: int) -> tuple[Floats, Floats]:
    """The directions round a lower and an upper edge."""
    steps = max(1, _segments(radius, detail) // 4) if radius > 2 else 1
    return _arc(-1, 0, steps), _arc(0, 1, steps)


def _box(part: Record, detail: int) -> Surface:
    half = np.array(part["size"]) / 2
    radius = min(part["round"], half.min())
    if detail == LOW and radius > 3:  # eight corners, shaded as though round
        signs = np.array([(x, y, z) for y in (-1, 1) for x, z in ((1, 1), (1, -1), (-1, -1), (-1, 1))], float)
        triangles = np.concatenate([_quads(2, 4), [(0, 2, 1), (0, 3, 2), (4, 5, 6), (4, 6, 7)]])
        return _tapered(_upright(signs * (half - radius * 0.2), signs, triangles), part)
    radius *= radius > 1.5 * detail
    lower, upper = _rounding(radius, detail)
    steps = len(upper)
    ring = np.concatenate([_arc(quarter, quarter + 1, steps - 1) for quarter in range(4)])
    ring = np.stack([ring[:, 1], np.ones(4 * steps), ring[:, 0]], 1)
    normals = np.concatenate([lower, upper])[:, None, [0, 1, 0]] * ring
    signs = np.tile(np.repeat([(1, 1, 1), (1, 1, -1), (-1, 1, -1), (-1, 1, 1)], steps, 0), (2 * steps, 1, 1))
    signs[:steps, :, 1] = -1
    ends = np.array([(0, 1, 2), (0, 2, 3)]) * steps
    triangles = np.concatenate(
        [_quads(2 * steps, 4 * steps), ends[:, ::-1], ends + (2 * steps - 1) * 4 * steps]
    )
    positions = signs * (half - radius) + normals * radius
    return _tapered(_upright(positions.reshape(-1, 3), normals.reshape(-1, 3), triangles), part)


def _ball(part: Record, detail: int) -> Surface:
    width, height, depth = part["size"]
    segments = _segments(max(part["size"]) / 2, detail)
    arc, half = _arc(-1, 1, max(3, (segments + 1) // 2)), np.array([width, height]) / 2
    return _tapered(_turned(arc * half, arc / half, segments, depth / width), part)


def _cylinder(part: Record, detail: int) -> Surface:
    width, height, depth = part["size"]
    radius = min(part["round"], width / 2, height / 2) * (part["round"] > 3 * detail)
    lower, upper = _rounding(radius, detail)
    corner = np.array([width, height]) / 2 - radius
    profile = [
        [(0, -height / 2)],
        corner * (1, -1) + lower * radius,
        corner + upper * radius,
        [(0, height / 2)],
    ]
    normals = np.concatenate([lower[:1], lower, upper, upper[-1:]])
    return _tapered(
        _turned(np.concatenate(profile), normals, _sides(part, width / 2, detail), depth / width), part
    )


def _sides(part: Record, radius: float, detail: int) -> int:
    return part["sides"] if part["sides"] >= 3 else _segments(radius, detail)


def _lathe(part: Record, detail: int) -> Surface:
    points = outlines.distinct(np.array(part["profile"], float), False)
    widest = np.abs(points[:, 0]).max()
    if outlines.area(np.concatenate([points[:1] * (0, 1), points, points[-1:] * (0, 1)])) < 0:
        points = points[::-1]
    if part["smooth"] and len(points) > 2:
        points = outlines.smoothed(points, _CURVE_STEPS[detail], False)
    points[:, 0] = points[:, 0].clip(0)
    order, normals = outlines.creased(points, part["smooth"], False)
    return _turned(points[order], normals, _sides(part, widest, detail), part["depth"] / 100)


def _limb(part: Record, detail: int) -> Surface:
    end, bend, radii = (np.array(part[name], float) for name in ("to", "bend", "radii"))
    end[1] += 0.01 * (not end.any())
    segments = _segments(radii.max(), detail)
    steps = max(len(radii) - 1, 2 if bend.any() else 1)
    finer = _CURVE_STEPS[detail] if steps > 1 else 1
    radii = np.interp(np.arange(steps + 1) / steps * (len(radii) - 1), np.arange(len(radii)), radii)
    radii = outlines.smoothed(radii[:, None], finer, False)[:, 0].clip(0)
    t = np.arange(len(radii)) / (len(radii) - 1)
    slope = -np.gradient(radii) * (len(radii) - 1) / length(end)
    cap = _arc(0, 1, 3 - detail)[1:]
    below = cap[::-1] * (1, -1)
    rows = np.concatenate([below * radii[0], np.stack([radii, t * 0], 1), cap * radii[-1]])
    facing = np.concatenate([below, np.stack([t * 0 + 1, slope], 1), cap])
    t = np.concatenate([np.zeros(len(cap)), t, np.ones(len(cap))])[:, None]
    middles, ahead = end * t + bend * (4 * t * (1 - t)), unit(end + bend * (4 - 8 * t))
    side = cross(end, bend)
    side = unit(side if side.any() else cross(end, np.eye(3)[np.abs(end).argmin()]))
    sine, cosine = _circle(segments)
    outward = side * sine[:, None] + cross(side, ahead)[:, None] * cosine[:, None]
    positions = (middles + ahead * rows[:, 1:])[:, None] + outward * rows[:, :1, None]
    normals = outward * facing[:, :1, None] + (ahead * facing[:, 1:])[:, None]
    return Surface(
        positions.reshape(-1, 3),
        unit(normals.reshape(-1, 3)),
        _quads(len(t), segments),
        np.repeat(t, segments),
    )


def _plate(part: Record, detail: int) -> Surface:
    points = outlines.distinct(np.array(part["outline"], float), True)
    if len(points) < 3:
        return _upright(np.zeros((1, 3)), np.ones((1, 3)), np.zeros((0, 3), np.int64))
    points = points[:: 1 if outlines.area(points) > 0 else -1]
    if part["smooth"]:
        points = outlines.smoothed(points, _CURVE_STEPS[detail], True)
    half, bevel = part["thickness"] / 2, part["bevel"] * (part["bevel"] > 2 * detail and detail < LOW)
    before, after = outlines.edge_normals(points, True)
    inner = points - (before + after) * (bevel / np.maximum(1 + (before * after).sum(1), 0.45))[:, None]
    order, out = outlines.creased(points, part["smooth"], True)
    wall, lean = max(half - bevel, 0), min(half, bevel) / max(bevel, 1)
    # From the front to the back: each ring's points and depth, and its normals' outward and forward parts.
    front = [(inner, half, lean * 0.5, 1), (points, wall, lean * 1.5, 1)] * (bevel > 0)
    front += [(points, wall, 1, 0)] * (wall > 0)
    rings = [*front, *((ring, -z, outward, -forward) for ring, z, outward, forward in reversed(front))]
    rows = [(ring[order], z, out * outward, forward) for ring, z, outward, forward in rings]
    rows += [(inner, half * way, inner * 0, way) for way in (1, -1)]
    positions = np.concatenate([np.column_stack([xy, np.full(len(xy), z)]) for xy, z, _, _ in rows])
    normals = np.concatenate([np.column_stack([xy, np.full(len(xy), z)]) for _, _, xy, z in rows])
    face = outlines.filled(points) + len(rings) * len(order)
    triangles = [_quads(len(rings), len(order))[:, ::-1], face, face[:, ::-1] + len(points)]
    return _upright(positions, normals, np.concatenate(triangles))


def _sheet(part: Record, detail: int) -> Surface:
    (width, drop), folds = part["size"], part["folds"]
    columns = (max(8, folds * 6), max(4, folds * 2), 2)[detail] + 1
    rows = (6, 3, 2)[detail]
    across, down = np.meshgrid(np.linspace(-1, 1, columns), np.linspace(0, 1, rows))
    turns = (across + 1) * (math.pi / 2 * (max(folds, 1) if detail < LOW else 1))
    ripple = np.cos(turns * 2) * width / folds * 0.16 if folds and detail < LOW else 0
    x = across * width / 2 * (1 + (part["flare"] / 100 - 1) * down * (1.5 - down / 2))
    y = -down * (drop - part["notch"] * np.abs(np.sin(turns)))
    grid = np.stack([x, y, part["curl"] * across * across + ripple * down], -1)
    normals = unit(cross(np.gradient(grid, axis=0), np.gradient(grid, axis=1))).reshape(-1, 3)
    positions, back = grid.reshape(-1, 3), _quads(rows, columns, False)
    return Surface(
        np.concatenate([positions, positions]),
        np.concatenate([normals, -normals]),
        np.concatenate([back[:, ::-1], back + len(positions)]),
        np.tile(down.ravel(), 2),
    )


_SHAPES: dict[str, Callable[[Record, int], Surface]] = {
    "box": _box,
    "ball": _ball,
    "cylinder": _cylinder,
    "lathe": _lathe,
    "limb": _limb,
    "plate": _plate,
    "sheet": _sheet,
}
