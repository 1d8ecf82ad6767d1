"""The PNG file beside a sprite or tile set."""

import io

import numpy as np
from PIL import Image, PngImagePlugin

from engine.content.limits import MAX_IMAGE_PIXELS, MAX_IMAGE_SIDE
from engine.content.problems import ReadError
from engine.core.data import Pixels


def size_fault(width: int, height: int) -> str | None:
    if max(width, height) > MAX_IMAGE_SIDE or width * height > MAX_IMAGE_PIXELS:
        return (
            f"The picture is {width}×{height}. The limit is {MAX_IMAGE_SIDE} pixels a side "
            f"and {MAX_IMAGE_PIXELS:,} in all."
        )
    return None


def decode(content: bytes, indexed: bool) -> Pixels:
    try:
        image = PngImagePlugin.PngImageFile(io.BytesIO(content))
        if fault := size_fault(*image.size):
            raise ReadError(fault)
        if not indexed:
            return to_rgba(image)
        if image.mode != "P":
            raise ReadError("It has no palette. Save it as an indexed PNG, or write “colors: full”.")
        return np.array(image)
    except (OSError, SyntaxError, ValueError) as error:
        raise ReadError(f"It is not a whole PNG file ({error}).") from None


def to_rgba(image: Image.Image) -> Pixels:
    if image.mode.startswith("I;16"):  # Pillow's conversion would clip 16-bit greys, not scale them
        image = Image.fromarray((np.array(image) >> 8).astype(np.uint8))
    return np.array(image.convert("RGBA"))


def encode(pixels: Pixels, palette: Pixels) -> bytes:
    """Indexed pixels carry the palette, so that other programs show them as the game does."""
    image, file = Image.fromarray(pixels), io.BytesIO()
    if pixels.ndim == 2:
        image.putpalette(palette[:, :3].tobytes())
        image.info["transparency"] = 0
    image.save(file, "PNG")
    return file.getvalue()
