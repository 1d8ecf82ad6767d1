"""Edits to a sprite's frames. Its sheet is laid out again, and its animations follow their frames."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from engine.content.document import Document
from engine.content.limits import MAX_IMAGE_SIDE
from engine.content.png import size_fault
from engine.core.data import Pixels, Record
from workbench.model.edits import Delete, Edit, EditError, Put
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


def _layout(count: int, width: int, height: int) -> tuple[int, int]:
    columns = min(count, max(_SHEET_WIDTH // width, -(-count // (MAX_IMAGE_SIDE // height))))
    rows = -(-count // columns)
    if fault := size_fault(columns * width, rows * height):
        raise EditError(f"{count} frames of {width}×{height} do not fit on one sheet. {fault}")
    return rows, columns


def packed(frames: Sequence[Pixels]) -> Pixels:
    """A sheet that holds these frames."""
    shape = frames[0].shape
    rows, columns = _layout(len(frames), shape[1], shape[0])
    cells = np.zeros((rows * columns, *shape), np.uint8)
    np.stack(frames, out=cells[: len(frames)])
    return joined(cells.reshape(rows, columns, *shape))


def sprite_fields(frames: Sequence[Pixels], durations: Sequence[int] = ()) -> Record:
    """The fields of a sprite that is made of these frames, with its pivot in the middle."""
    height, width = frames[0].shape[:2]
    return {
        "colors": "indexed" if frames[0].ndim == 2 else "full",
        "width": width,
        "height": height,
        "pivot": {"x": width // 2, "y": height // 2},
        "frames": [{"ms": durations[n]} if n < len(durations) else {} for n in range(len(frames))],
        "pixels": packed(frames),
    }


def _cells(sprite: Record) -> tuple[list[Pixels], list[Pixels]]:
    """The frames, and the cells after them that another program has drawn on, which must not be lost."""
    grid, count = Grid(sprite["width"], sprite["height"]).cut(sprite["pixels"]), len(sprite["frames"])
    spare = (number for number in np.flatnonzero(drawn_on(grid)).tolist() if number >= count)
    frames, rest = ([grid[divmod(n, grid.shape[1])] for n in numbers] for numbers in (range(count), spare))
    return frames, rest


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
    frames, spare = _cells(document.data)
    art = [
        np.zeros_like(frames[0]) if blank and new in added else frames[old] for new, old in enumerate(order)
    ]
    return [
        Put(document.path, ("pixels",), packed(art + spare)),
        *_renumbering(document, {old: new for new, old in enumerate(order) if new not in added}),
        Put(document.path, ("frames",), [document.data["frames"][old] for old in order]),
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


def resizing(
    document: Document, width: int, height: int, anchor: tuple[int, int], stretch: bool
) -> list[Edit]:
    """`anchor` is 0, 1 or 2 on each axis, for the start, middle or end. Pivot and hit box stay on the art."""
    sprite, (frames, spare) = document.data, _cells(document.data)
    _layout(len(frames + spare), width, height)
    fields: Record = {"width": width, "height": height, "pivot": {}, "hitbox": dict(sprite["hitbox"])}
    sources = []
    for axis, side, share in zip("xy", ("width", "height"), anchor, strict=True):
        old, new = sprite[side], fields[side]
        scale, shift = (new / old, 0) if stretch else (1, int((new - old) * share / 2))
        source = np.arange(new) * old // new if stretch else np.arange(new) - shift
        sources.append(np.where((source >= 0) & (source < old), source, old))  # `old` is an empty edge
        fields["pivot"][axis] = round(sprite["pivot"][axis] * scale) + shift
        if sprite["hitbox"]["width"] and sprite["hitbox"]["height"]:
            fields["hitbox"][axis] = round(sprite["hitbox"][axis] * scale) + shift
            fields["hitbox"][side] = max(1, round(sprite["hitbox"][side] * scale))
    edge = [(0, 1), (0, 1), (0, 0)][: frames[0].ndim]
    fields["pixels"] = packed(
        [np.pad(each, edge)[sources[1][:, None], sources[0]] for each in frames + spare]
    )
    return [Put(document.path, (key,), value) for key, value in fields.items()]


def slicing(document: Document, frames: Sequence[Pixels]) -> list[Edit]:
    """Make these the sprite's frames. If they are of another size, its pivot and hit box start afresh."""
    sprite = document.data
    fields: Record = sprite_fields(frames, [frame["ms"] for frame in sprite["frames"]]) | {"hitbox": {}}
    if (fields["width"], fields["height"]) == (sprite["width"], sprite["height"]):
        del fields["pivot"], fields["hitbox"]
    edits: list[Edit] = [Put(document.path, (key,), value) for key, value in fields.items()]
    return edits + _renumbering(document, {number: number for number in range(len(frames))})
