"""Between full colour and the palette."""

import numpy as np

from engine.content.document import Document
from engine.core.data import Pixels
from engine.graphics.indexing import as_words
from engine.graphics.sheets import to_rgba
from workbench.model.edits import Edit, Put


def fits(pixels: Pixels, palette: Pixels) -> bool:
    """Whether every pixel is either transparent or exactly a colour that indexed art can have."""
    return bool((np.isin(as_words(pixels), as_words(palette[1:])) | (pixels[..., 3] == 0)).all())


def changed_by(pixels: Pixels, indexes: Pixels, palette: Pixels) -> int:
    """How many full-colour pixels would look different as these indexes."""
    return int(((as_words(to_rgba(indexes, palette)) != as_words(pixels)) & (pixels[..., 3] != 0)).sum())


def converting(document: Document, pixels: Pixels) -> list[Edit]:
    """Give a sprite or tile set these pixels, which are of the other sort."""
    colors = "indexed" if pixels.ndim == 2 else "full"
    return [Put(document.path, ("colors",), colors), Put(document.path, ("pixels",), pixels)]
