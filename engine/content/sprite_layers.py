"""A sprite's layers. Each is a band of its one picture, and the backmost is at the top.

A pack has them flattened, so only what reads a document's own data needs this.
"""

from collections.abc import Sequence

import numpy as np

from engine.core.data import Pixels, Record
from engine.graphics.compositor import paste
from engine.graphics.sheets import frame_pixels


def bands(sprite: Record) -> list[Pixels]:
    """Each layer's sheet, as a view. A compiled sprite has one."""
    count = len(sprite.get("layers", ())) or 1
    height = len(sprite["pixels"]) // count
    return [sprite["pixels"][number * height : (number + 1) * height] for number in range(count)]


def layer_frames(sprite: Record, number: int) -> list[Pixels]:
    """One frame of each layer, as views."""
    return [frame_pixels(sprite | {"pixels": band}, number) for band in bands(sprite)]


def visible(sprite: Record, layers: Sequence[Pixels]) -> list[Pixels]:
    """Of a picture for each layer, those that show, or else an empty one."""
    flags = [layer["visible"] for layer in sprite.get("layers", ())] or [True]
    shown = [pixels for pixels, flag in zip(layers, flags, strict=True) if flag]
    return shown or [np.zeros_like(layers[0])]


def merged(layers: Sequence[Pixels]) -> Pixels:
    """Pictures laid over each other, the last in front. One alone is given back, and not copied."""
    picture = layers[0].copy() if len(layers) > 1 else layers[0]
    for pixels in layers[1:]:
        paste(picture, pixels, 0, 0)
    return picture


def shown_frame(sprite: Record, number: int) -> Pixels:
    """A frame as the game shows it."""
    return merged(visible(sprite, layer_frames(sprite, number)))


def is_flat(sprite: Record) -> bool:
    """Whether its picture is what the game shows."""
    return [layer["visible"] for layer in sprite["layers"]] == [True]


def flattened(sprite: Record) -> Record:
    fields = {key: value for key, value in sprite.items() if key != "layers"}
    return fields | {"pixels": merged(visible(sprite, bands(sprite)))}
