"""Fitting full-colour art to a palette by mixing its colours."""

from collections.abc import Callable

import numpy as np
from PIL import Image

from engine.core.data import Pixels
from engine.graphics.indexing import to_indexed

_BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]], np.uint8)


def patterned(pixels: Pixels, palette: Pixels) -> Pixels:
    """Each colour becomes the 16 whose average is nearest, in a 4×4 pattern from dark to light."""
    words, which = np.unique(np.ascontiguousarray(pixels).view(np.uint32), return_inverse=True)
    colors = words.view(np.uint8).reshape(1, -1, 4)
    owed, mixes = np.zeros(colors.shape, np.int32), []
    for _ in range(_BAYER.size):
        mixes.append(to_indexed((colors + owed).clip(0, 255).astype(np.uint8), palette))
        owed[..., :3] += colors[..., :3].astype(np.int32) - palette[mixes[-1], :3]
    mix, (height, width) = np.concatenate(mixes), pixels.shape[:2]
    mix = np.take_along_axis(
        mix, (palette[:, :3] @ np.array([3, 6, 1], np.int32))[mix].argsort(0, kind="stable"), 0
    )
    return mix[_BAYER[np.arange(height) % 4][:, np.arange(width) % 4], which.reshape(height, width)]


def scattered(pixels: Pixels, palette: Pixels) -> Pixels:
    """Floyd and Steinberg's diffusion. What is transparent, or already in the palette, stays as it is."""
    nearest, choices = to_indexed(pixels, palette), Image.new("P", (1, 1))
    kept = (nearest == 0) | (palette[nearest, :3] == pixels[..., :3]).all(-1)
    choices.putpalette(palette[1:, :3].tobytes())
    source = np.where(kept[..., None], palette[np.maximum(nearest, 1), :3], pixels[..., :3])
    return np.where(kept, nearest, np.array(Image.fromarray(source).quantize(palette=choices)) + 1)


WAYS: dict[str, Callable[[Pixels, Pixels], Pixels]] = {
    "Nearest colours": to_indexed,
    "Dither in a pattern": patterned,
    "Dither by scattering": scattered,
}
