"""Edits to a sprite's frames. Its sheet is laid out again, and its animations follow their frames."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from engine.content.document import Document
from engine.content.limits import MAX_IMAGE_SIDE
from engine.content.png import size_fault
from engine.content.sprite_layers import bands, layer_frames
from engine.core.data import Pixels, Record
from engine.graphics.sheets import frame_origin
from workbench.model.edits import Delete, Edit, EditError, Paint, Put
from workbench.model.shapes import Mask

MAX_FRAMES = 4096
"""The most that slicing or importing makes."""
_SHEET_WIDTH = 2048


@dataclass(frozen=True)
class Grid:
    """Where the cells of a sheet are: `margin` from its top and left, and `spacing` apart."""

    width: int
    height: int
    margin: int = 0
    spacing: int = 0

    def cut(self, pixels: Pixels) -> Pixels:
        """A view of the whole cells, by row and column."""
        inside = pixels[self.margin :, self.margin :]
        if inside.shape[0] < self.height or inside.shape[1] < self.width:
            return np.zeros((0, 0, self.height, self.width, *pixels.shape[2:]), np.uint8)
        windows = sliding_window_view(inside, (self.height, self.width), axis=(0, 1))
        cells = windows[:: self.height + self.spacing, :: self.width + self.spacing]
        return np.moveaxis(cells, (-2, -1), (2, 3))


def drawn_on(cells: Pixels) -> Mask:
    """Which of the cells that a grid has cut are not wholly transparent."""
    return np.asarray((cells if cells.ndim == 4 else cells[..., 3]).any(axis=(2, 3)))


def joined(cells: Pixels) -> Pixels:
    """Rows and columns of cells as one picture."""
    rows, columns, height, width = cells.shape[:4]
    return cells.swapaxes(1, 2).reshape(rows * height, columns * width, *cells.shape[4:]).copy()


def _layout(count: int, width: int, height: int, layers: int) -> tuple[int, int]:
    most_rows = max(1, MAX_IMAGE_SIDE // (height * layers))
    columns = min(count, max(_SHEET_WIDTH // width, -(-count // most_rows)))
    rows = -(-count // columns)
    if fault := size_fault(columns * width, rows * height * layers):
        raise EditError(f"{count} frames of {width}×{height} do not fit on one sheet. {fault}")
    return rows, columns


def packed(layers: Sequence[Sequence[Pixels]]) -> Pixels:
    """A picture that holds the frames of each layer."""
    count, shape = len(layers[0]), layers[0][0].shape
    rows, columns = _layout(count, shape[1], shape[0], len(layers))
    cells = np.zeros((len(layers), rows * columns, *shape), np.uint8)
    for band, frames in zip(cells, layers, strict=True):
        np.stack(frames, out=band[:count])
    return joined(cells.reshape(-1, columns, *shape))


def sprite_fields(frames: Sequence[Pixels], durations: Sequence[int] = ()) -> Record:
    """The fields of a sprite that is made of these frames, with its pivot in the middle."""
    height, width = frames[0].shape[:2]
    return {
        "colors": "indexed" if frames[0].ndim == 2 else "full",
        "width": width,
        "height": height,
        "pivot": {"x": width // 2, "y": height // 2},
        "frames": [{"ms": durations[n]} if n < len(durations) else {} for n in range(len(frames))],
        "pixels": packed([frames]),
    }


def feet_of(frames: Sequence[Pixels]) -> int:
    """The lowest row that is opaque in any frame. A soft shadow reaches below the feet, and does not count."""
    stack = np.stack(frames)
    opaque = stack > 0 if stack.ndim == 3 else stack[..., 3] > 127
    return int(max(np.flatnonzero(opaque.any(axis=(0, 2))), default=stack.shape[1] - 1))


def _cells(sprite: Record) -> list[list[Pixels]]:
    """Each layer's frames, then the cells after them that another program has drawn on, which must not be lost."""
    grids = [Grid(sprite["width"], sprite["height"]).cut(band) for band in bands(sprite)]
    kept = np.any([drawn_on(grid) for grid in grids], axis=0)
    kept.flat[: len(sprite["frames"])] = True
    return [[grid[row, column] for row, column in np.argwhere(kept)] for grid in grids]


def attack_box(frame: Record) -> tuple[int, int, int, int] | None:
    box = frame["attack"]
    return (box["x"], box["y"], box["width"], box["height"]) if box["width"] and box["height"] else None


def _renumbering(document: Document, numbers: dict[int, int]) -> list[Edit]:
    """An animation loses the frames that are gone, and goes with the last of them."""
    edits: list[Edit] = []
    for index, animation in reversed(list(enumerate(document.data["animations"]))):
        frames = [numbers[number] for number in animation["frames"] if number in numbers]
        field = ("animations", index)
        edits.append(
            Put(document.path, (*field, "frames"), frames) if frames else Delete(document.path, field)
        )
    return edits


def _rearranging(
    document: Document, order: Sequence[int], added: range = range(0), blank: bool = False
) -> list[Edit]:
    """`order` has the old number of each new frame. Those at the positions `added` are copies, or blank."""
    if not order:
        raise EditError("A sprite needs at least one frame.")
    frames, fresh = document.data["frames"], added if blank else range(0)
    art = [
        [np.zeros_like(cells[0]) if new in fresh else cells[old] for new, old in enumerate(order)]
        + cells[len(frames) :]
        for cells in _cells(document.data)
    ]
    records = [{"ms": frames[old]["ms"]} if new in fresh else frames[old] for new, old in enumerate(order)]
    return [
        Put(document.path, ("pixels",), packed(art)),
        *_renumbering(document, {old: new for new, old in enumerate(order) if new not in added}),
        Put(document.path, ("frames",), records),
    ]


def adding(document: Document, like: Sequence[int], blank: bool) -> list[Edit]:
    """New frames after the last of `like`, one for each of them."""
    order, at = list(range(len(document.data["frames"]))), max(like) + 1
    order[at:at] = like
    return _rearranging(document, order, range(at, at + len(like)), blank)


def deleting(document: Document, numbers: Sequence[int]) -> list[Edit]:
    return _rearranging(document, sorted(set(range(len(document.data["frames"]))) - set(numbers)))


def moving(document: Document, numbers: Sequence[int], to: int) -> list[Edit]:
    """Put frames side by side, the first of them at position `to`."""
    order = sorted(set(range(len(document.data["frames"]))) - set(numbers))
    order[to:to] = numbers
    return [] if order == sorted(order) else _rearranging(document, order)


def flipping(document: Document, numbers: Sequence[int], horizontally: bool) -> list[Edit]:
    """Every layer of some frames, and their attack boxes."""
    sprite, edits = document.data, list[Edit]()
    axis, side = ("x", "width") if horizontally else ("y", "height")
    for number in numbers:
        if attack_box(frame := sprite["frames"][number]):
            start = sprite[side] - frame["attack"][axis] - frame["attack"][side]
            edits.append(Put(document.path, ("frames", number, "attack", axis), start))
        for layer, pixels in enumerate(layer_frames(sprite, number)):
            flipped = np.flip(pixels, int(horizontally))
            edits.append(Paint(document.path, ("pixels",), *origin(sprite, number, layer), flipped))
    return edits


def origin(sprite: Record, number: int, layer: int) -> tuple[int, int]:
    """Where a layer's frame starts in the picture."""
    x, y = frame_origin(sprite, number)
    return x, y + layer * len(bands(sprite)[0])


def resizing(
    document: Document, width: int, height: int, anchor: tuple[int, int], stretch: bool
) -> list[Edit]:
    """`anchor` is 0, 1 or 2 on each axis, for the start, middle or end. Pivot and boxes stay on the art."""
    sprite, layers = document.data, _cells(document.data)
    _layout(len(layers[0]), width, height, len(layers))
    frames = [frame | {"attack": dict(frame["attack"])} for frame in sprite["frames"]]
    fields: Record = {"width": width, "height": height, "pivot": {}, "hitbox": dict(sprite["hitbox"])}
    boxes = [
        box for box in (fields["hitbox"], *(f["attack"] for f in frames)) if box["width"] and box["height"]
    ]
    sources = []
    for axis, side, share in zip("xy", ("width", "height"), anchor, strict=True):
        old, new = sprite[side], fields[side]
        scale, shift = (new / old, 0) if stretch else (1, int((new - old) * share / 2))
        source = np.arange(new) * old // new if stretch else np.arange(new) - shift
        sources.append(np.where((source >= 0) & (source < old), source, old))  # `old` is an empty edge
        fields["pivot"][axis] = round(sprite["pivot"][axis] * scale) + shift
        for box in boxes:
            box[axis], box[side] = round(box[axis] * scale) + shift, max(1, round(box[side] * scale))
    edge = [(0, 1), (0, 1), (0, 0)][: sprite["pixels"].ndim]
    pixels = packed(
        [[np.pad(each, edge)[sources[1][:, None], sources[0]] for each in cells] for cells in layers]
    )
    fields |= {"frames": frames, "pixels": pixels}
    return [Put(document.path, (key,), value) for key, value in fields.items()]


def slicing(document: Document, grid: Grid, taken: Mask) -> list[Edit]:
    """Make some cells of the sheet the frames. If they are of another size, pivot and boxes start afresh."""
    sprite, count = document.data, int(taken.sum())
    frames: list[Record] = [*sprite["frames"], *[{}] * count][:count]
    fields: Record = {
        "pixels": packed([list(grid.cut(band)[taken]) for band in bands(sprite)]),
        "frames": frames,
    }
    if (grid.width, grid.height) != (sprite["width"], sprite["height"]):
        fields |= {
            "width": grid.width,
            "height": grid.height,
            "pivot": {"x": grid.width // 2, "y": grid.height // 2},
            "hitbox": {},
            "frames": [frame | {"attack": {}} for frame in frames],
        }
    edits: list[Edit] = [Put(document.path, (key,), value) for key, value in fields.items()]
    return edits + _renumbering(document, {number: number for number in range(count)})
