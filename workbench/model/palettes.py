"""Edits to a palette, and where its colours are used."""

from collections.abc import Mapping
from dataclasses import dataclass
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from engine.content.document import Document
from engine.content.kinds.palette import KIND, rgba
from engine.content.problems import Field
from engine.content.sprite_layers import layer_frames
from engine.core.data import Pixels
from workbench.model.edits import Edit, EditError, Insert, Put
from workbench.model.project import Project

SIZE = 256
_counts: WeakKeyDictionary[Document, NDArray[np.intp]] = WeakKeyDictionary()


def recoloring(document: Document, colors: Mapping[int, Pixels]) -> list[Edit]:
    """Only the colours that differ are written, and a short list grows as far as it must."""
    old, listed = rgba(document.data), len(document.data["colors"])
    new = {n: color[:3].tobytes().hex() for n, color in colors.items() if (color[:3] != old[n, :3]).any()}
    padding = [Insert(document.path, ("colors", n), "000000") for n in range(listed, max(new, default=0) + 1)]
    return [*padding, *(Put(document.path, ("colors", n), text) for n, text in new.items())]


def ramping(document: Document, span: range) -> list[Edit]:
    """Even steps from the first colour of a span to the last."""
    colors = rgba(document.data)
    steps = np.linspace(colors[span[0]], colors[span[-1]], len(span)).round().astype(np.uint8)
    return recoloring(document, dict(zip(span, steps, strict=True)))


def order_after(span: range, to: int) -> list[int]:
    """The old index of each colour, once a span has moved to start at `to`."""
    order = [index for index in range(SIZE) if index not in span]
    order[to:to] = span
    return order


def reordering(project: Project, path: str, order: list[int]) -> list[Edit]:
    """Put colours in another order. If the palette is the game's, all that uses them follows."""
    document, new_index = project.documents[path], np.argsort(order).astype(np.uint8)
    if order[0] != 0:
        raise EditError("Colour 0 is the transparent one, so it stays first.")
    edits = recoloring(document, dict(enumerate(rgba(document.data)[order])))
    for number, cycle in enumerate(document.data["cycles"]):
        if (np.diff(new_index[cycle["first"] : cycle["last"] + 1].astype(int)) != 1).any():
            span = f"{cycle['first']} to {cycle['last']}"
            raise EditError(
                f"That would break up the cycling range {span}. Move it whole, or delete it first."
            )
        if cycle["first"] <= cycle["last"]:
            edits += [
                Put(path, ("cycles", number, end), int(new_index[cycle[end]])) for end in ("first", "last")
            ]
    if path != project.palette_path and project.game:
        return edits
    if broken := [each.path for each in project.documents.values() if each.broken and each.kind is not KIND]:
        raise EditError(f"{broken[0]} cannot be read, so its colours could not follow. Mend it first.")
    moved = new_index != np.arange(SIZE)
    edits += [
        Put(art.path, ("pixels",), new_index[art.data["pixels"]])
        for art in _indexed_art(project)
        if _pixel_counts(art)[moved].any()
    ]
    return edits + [
        Put(user, use.field, int(new_index[use.value])) for user, use in project.builder.uses("color")
    ]


def _indexed_art(project: Project) -> list[Document]:
    return [
        each
        for each in project.documents.values()
        if each.kind.has_picture and each.data.get("colors") == "indexed"
    ]


def _pixel_counts(art: Document) -> NDArray[np.intp]:
    """How many pixels show each colour. Index 0 shows none."""
    if art not in _counts:
        _counts[art] = np.bincount(art.data["pixels"].ravel(), minlength=SIZE)
        _counts[art][0] = 0
    return _counts[art]


@dataclass(frozen=True)
class ColorUse:
    document: Document
    field: Field
    what: str


def uses(project: Project, span: range) -> list[ColorUse]:
    """The art and the fields that show any of these colours of the game's palette."""
    found = [
        ColorUse(art, _first_place(art, span), f"{count:,} px")
        for art in _indexed_art(project)
        if (count := _pixel_counts(art)[span.start : span.stop].sum())
    ]
    return found + [
        ColorUse(project.documents[user], use.field, use.schema["title"].lower())
        for user, use in project.builder.uses("color")
        if use.value in span
    ]


def _first_place(art: Document, span: range) -> Field:
    for number in range(len(art.data.get("frames", ()))):
        frame = np.stack(layer_frames(art.data, number))
        if ((frame >= max(span[0], 1)) & (frame <= span[-1])).any():
            return "frames", number
    return ("pixels",)


def in_use(project: Project) -> set[int]:
    drawn = {index for art in _indexed_art(project) for index in np.flatnonzero(_pixel_counts(art)).tolist()}
    return drawn | {use.value for _, use in project.builder.uses("color")}
