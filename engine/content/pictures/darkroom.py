"""A folder of PNG files named by key, and the pictures that are not in it yet."""

import io
import re
import uuid
import zlib
from collections.abc import Collection
from pathlib import Path

import numpy as np
from PIL import Image, PngImagePlugin

from engine.content import png
from engine.content.limits import MAX_FILE_BYTES
from engine.content.pictures.order import Order
from engine.content.problems import ReadError
from engine.core.data import Pixels

_NAME, _MARK = re.compile(r"[0-9a-f]{20}\.png"), "Playbench"
_SPARE = 256
"""How many pictures that are no longer wanted stay in memory, for undo."""


def _mark(key: str, pixels: Pixels) -> str:
    return f"{key} {zlib.crc32(pixels.tobytes()):08x}"


def _encode(key: str, pixels: Pixels) -> bytes:
    """With a palette if 256 colours are enough, which is several times smaller."""
    colors, indexes = np.unique(np.ascontiguousarray(pixels).view("<u4"), return_inverse=True)
    image, file, notes = Image.fromarray(pixels), io.BytesIO(), PngImagePlugin.PngInfo()
    if len(colors) <= 256:
        image = Image.fromarray(indexes.reshape(pixels.shape[:2]).astype(np.uint8))
        image.putpalette(colors.tobytes(), "RGBA")
    notes.add_text(_MARK, _mark(key, pixels))
    image.save(file, "PNG", pnginfo=notes)
    return file.getvalue()


def _read(file: Path) -> tuple[Pixels, bool] | None:
    """Its pixels, and whether it is just as it was written here. None if it is no readable picture."""
    try:
        if file.is_symlink() or not file.is_file() or file.stat().st_size > MAX_FILE_BYTES:
            return None
        pixels = png.decode(content := file.read_bytes(), indexed=False)
    except (OSError, ReadError):
        return None
    return pixels, f"{_MARK}\0{_mark(file.stem, pixels)}".encode() in content


class Darkroom:
    def __init__(self, folder: Path | None) -> None:
        self._folder = folder
        self._held: dict[str, Pixels] = {}
        self._absent: set[str] = set()
        self._encoded: dict[str, bytes] = {}

    def find(self, key: str) -> Pixels | None:
        """The picture, if it is in memory or stored. A stored one that has been altered does not count."""
        if key not in self._held and key not in self._absent and self._folder:
            if (found := _read(self._folder / f"{key}.png")) and found[1]:
                self._held[key] = found[0]
            else:
                self._absent.add(key)
        return self._held.get(key)

    def put(self, key: str, pixels: Pixels) -> None:
        """Take a picture that was drawn elsewhere: by another process, or with GL."""
        self._held[key] = pixels

    def prepare(self, key: str, pixels: Pixels) -> None:
        """Make its file's bytes now, so that a save need not make hundreds at once."""
        if pixels.size:
            self._encoded[key] = _encode(key, pixels)

    def get(self, order: Order) -> Pixels:
        if (pixels := self.find(order.key)) is None:
            self.put(order.key, pixels := order.draw())
        return pixels

    def forget(self, wanted: Collection[str]) -> None:
        self._absent.clear()
        for key in [key for key in self._held if key not in wanted][:-_SPARE]:
            del self._held[key]
            self._encoded.pop(key, None)

    def write(self, keys: Collection[str]) -> None:
        """Store those that are in memory and have no whole file yet. Raises OSError."""
        for key in keys:
            if not self._folder or key not in self._held or (file := self._folder / f"{key}.png").is_dir():
                continue
            if self._held[key].size and (not file.exists() or (key in self._absent and not _read(file))):
                self._folder.mkdir(parents=True, exist_ok=True)
                draft = file.with_name(f".{uuid.uuid4().hex}.tmp")
                try:
                    draft.write_bytes(self._encoded.pop(key, b"") or _encode(key, self._held[key]))
                    draft.replace(file)
                finally:
                    draft.unlink(missing_ok=True)

    def prune(self, wanted: Collection[str]) -> None:
        """Delete the files that were written here, are unaltered, and are no longer wanted. Raises OSError."""
        for file in sorted(self._folder.iterdir()) if self._folder and self._folder.is_dir() else ():
            if _NAME.fullmatch(file.name) and file.stem not in wanted and (found := _read(file)) and found[1]:
                file.unlink()
