"""The PNG file beside a sprite or tile set."""

import io
import os
import struct
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from isal import isal_zlib as zlib
from PIL import Image, PngImagePlugin

from engine.content.limits import MAX_IMAGE_PIXELS, MAX_IMAGE_SIDE
from engine.content.problems import ReadError
from engine.core.data import Bands, Pixels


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


def encode_bands(picture: Bands) -> bytes:
    """For a huge picture. Rows are not filtered, which suits repeated tiles, and each core draws and packs a share."""
    width, height, rows, draw = picture

    def packed(top: int) -> tuple[bytes, int, int]:
        band = np.zeros((min(rows, height - top), 1 + width * 4), np.uint8)
        draw(top, band[:, 1:].reshape(-1, width, 4))
        packer = zlib.compressobj(1, wbits=-zlib.MAX_WBITS)
        end = zlib.Z_FINISH if top + rows >= height else zlib.Z_SYNC_FLUSH
        return packer.compress(band.data) + packer.flush(end), zlib.adler32(band.data), band.nbytes

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        bands = list(pool.map(packed, range(0, height, rows)))
    low, high = 1, 0  # the two halves of the whole's Adler-32, from those of its bands
    for _, checksum, size in bands:
        low, high = (
            (low + (checksum & 0xFFFF) - 1) % 65521,
            (high + (checksum >> 16) + size * (low - 1)) % 65521,
        )
    file = io.BytesIO()
    file.write(b"\x89PNG\r\n\x1a\n")
    PngImagePlugin.putchunk(file, b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0))
    for part in (b"\x78\x01", *(band[0] for band in bands), struct.pack(">HH", high, low)):
        PngImagePlugin.putchunk(file, b"IDAT", part)
    PngImagePlugin.putchunk(file, b"IEND")
    return file.getvalue()
