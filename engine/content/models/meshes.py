"""From a figure's pieces to meshes: choosing what each level of detail keeps, painting, and soft shadows."""

from functools import lru_cache

import numpy as np

from engine.content.models.figure import Piece
from engine.content.models.shapes import Surface, surface_of
from engine.content.models.space import applied, cross, length
from engine.models.light import rgb_of
from engine.models.model import HIGH, UNITS_PER_PIXEL, Floats, Mesh, whole
from engine.models.pose import unit

BUDGETS = 100_000, 4000, 600
"""The triangles of each level of detail, with half as many again for each rider. Small pieces are left out."""
_SMALLEST = 0, 12, 200
"""The square centimetres that a piece must show to be worth keeping."""
_SHADOWS = 32
"""How many of the largest shapes shade the others."""


@lru_cache(maxsize=4096)
def _mix(color: str) -> tuple[float, ...]:
    """Red, green and blue, and how much of the side's two colours. A name that means nothing is magenta."""
    if color in ("side", "trim"):
        return 0, 0, 0, color == "side", color == "trim"
    return *rgb_of(color if color.startswith("#") else "#ff00ff"), 0, 0


def _paint(piece: Piece) -> list[float]:
    part = piece.part
    first, last = (piece.colors.get(name, name) for name in (part["color"], part["fade"] or part["color"]))
    shares = (part[name] / 100 for name in ("shade", "vary", "metal", "glow", "sway"))
    return [*_mix(first or "#b0a898"), *_mix(last or "#b0a898"), *shares, piece.owner]


class _Copies:
    """A row for each copy of each piece."""

    def __init__(self, pieces: list[Piece]) -> None:
        self.pieces = pieces
        self.counts = [len(piece.bones) for piece in pieces]
        self.firsts = np.cumsum([0, *self.counts[:-1]])
        places = np.concatenate([piece.places for piece in pieces])
        self.linear, self.at = places[:, :3, :3], places[:, :3, 3]
        self.bones = np.concatenate([piece.bones for piece in pieces])
        self.paint = np.repeat([_paint(piece) for piece in pieces], self.counts, 0)
        nth = np.arange(len(places)) - np.repeat(self.firsts, self.counts)
        scatter = (nth * nth * 37 + nth * 61 + 50) % 101 / 50 - 1
        self.paint[:, :10] *= (self.paint[:, 10] * (1 + self.paint[:, 11] * scatter))[:, None]
        cofactors = cross(self.linear[:, [1, 2, 0]], self.linear[:, [2, 0, 1]])
        self.volume = (cofactors[:, 0] * self.linear[:, 0]).sum(1)
        self.for_normals = cofactors / self.volume[:, None, None]
        boxes = np.repeat([surface_of(piece.part, HIGH).box for piece in pieces], self.counts, 0)
        self.middles, self.halves = applied(self.linear, boxes[:, 0]) + self.at, boxes[:, 1]
        self.sizes = 2 * self.halves * length(self.linear.swapaxes(1, 2))

    def kept(self, detail: int, riders: int) -> list[tuple[int, Surface]]:
        """The largest piece on each bone, so that no limb goes missing, and then the others by size."""
        sizes = np.sort(self.sizes[self.firsts], 1)
        shown = whole(sizes[:, 1] * sizes[:, 2])
        order = np.argsort(-shown, kind="stable").tolist()
        largest = {self.pieces[index].bones[0]: index for index in reversed(order)}.values()
        kept: list[tuple[int, Surface]] = []
        left = BUDGETS[detail] * (2 + riders) // 2
        for index in sorted(order, key=lambda index: index not in largest):
            if shown[index] >= _SMALLEST[detail] or not kept:
                surface = surface_of(self.pieces[index].part, detail)
                if (cost := len(surface.triangles) * self.counts[index]) <= left or not kept:
                    kept.append((index, surface))
                    left -= cost
        return sorted(kept, key=lambda each: each[0])

    def openness(self, positions: Floats, normals: Floats, copy: np.ndarray, reach: float) -> Floats:
        """Each large shape counts as an egg with a soft edge, and darkens what faces it from nearby."""
        large = np.argsort(-whole(self.sizes.prod(1)), kind="stable")[:_SHADOWS]
        halves = self.halves[large]
        grown = halves + reach / length(self.linear[large].swapaxes(1, 2))
        inward = self.for_normals[large].swapaxes(1, 2) / grown[..., None]
        forms, middles = inward.swapaxes(1, 2) @ inward, self.middles[large]
        pulled = applied(forms, middles)
        weights = np.column_stack([forms.reshape(-1, 9), -2 * pulled, (pulled * middles).sum(1)])
        probes = positions + normals * reach + (0, reach * 0.4, 0)
        terms = np.column_stack([probes[:, [0, 0, 0, 1, 1, 1, 2, 2, 2]] * np.tile(probes, 3), probes])
        inside = terms @ -weights[:, :12].T
        inside += 1 - weights[:, 12]
        np.maximum(inside, 0, out=inside)
        for column, (first, last) in enumerate(np.searchsorted(copy, large[:, None] + (0, 1)).tolist()):
            inside[first:last, column] = 0
        covered = inside @ (halves / grown).prod(1).clip(0, 0.4) * 2.2
        return 1 - 0.55 * covered / (0.7 + covered)


def mesh_of(pieces: list[Piece], riders: int, detail: int) -> Mesh:
    if not pieces:
        rows, ids = np.zeros((0, 4)), np.zeros((0, 3), np.int64)
        three, one = rows[:, :3], rows[:, :1]
        return Mesh(ids, three, three, three, rows[:, :2], rows, ids[:, :1], one, ids[:, 0])
    copies = _Copies(pieces)
    return _mesh(copies, copies.kept(detail, riders))


def _mesh(copies: _Copies, kept: list[tuple[int, Surface]]) -> Mesh:
    drawn = [
        (copy, surface)
        for index, surface in kept
        for copy in range(copies.firsts[index], copies.firsts[index] + copies.counts[index])
    ]
    counts = [len(surface.positions) for _, surface in drawn]
    copy = np.repeat([each for each, _ in drawn], counts)
    positions, normals, along, triangles = (
        np.concatenate([getattr(surface, name) for _, surface in drawn])
        for name in ("positions", "normals", "along", "triangles")
    )
    triangles += np.repeat(np.cumsum([0, *counts[:-1]]), [len(each.triangles) for _, each in drawn])[:, None]
    mirrored = copies.volume[copy[triangles[:, 0]]] < 0
    triangles[mirrored] = triangles[mirrored, ::-1]
    used = np.bincount(triangles.ravel(), minlength=len(copy)) > 0
    triangles, copy, along = (np.cumsum(used) - 1)[triangles], copy[used], along[used, None]
    positions = np.einsum("nij,nj->ni", copies.linear[copy], positions[used]) + copies.at[copy]
    normals = unit(np.einsum("nij,nj->ni", copies.for_normals[copy], normals[used]))
    paint = copies.paint[copy]
    colors = paint[:, :5] + (paint[:, 5:10] - paint[:, :5]) * along
    reach = 4 + float(np.ptp(copies.middles, axis=0).max()) * 0.025
    openness = copies.openness(positions, normals, copy, reach)
    return Mesh(
        triangles=triangles,
        positions=positions / UNITS_PER_PIXEL,
        normals=normals,
        colors=colors[:, :3],
        tints=colors[:, 3:],
        surface=np.column_stack([paint[:, 12:14], paint[:, 14:15] * along * along, openness]),
        bones=copies.bones[copy, None],
        weights=np.ones((len(copy), 1)),
        parts=paint[:, 15].astype(np.int64),
    )
