"""GIF files.

Pillow decompresses each image, but they are put together here: its own reader makes a frame of every
image, also of those that are only part of one, and fills cleared areas with an opaque colour.
"""

import io
import struct
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from PIL import Image

from engine.content.limits import MAX_IMAGE_PIXELS
from engine.content.problems import ReadError
from engine.core.data import Pixels
from engine.graphics.sheets import look_up
from workbench.importers.files import Outside, Watcher
from workbench.importers.importer import Draft, require_room
from workbench.model.sprites import MAX_FRAMES, sprite_fields

_CLEAR, _RESTORE = 2, 3
_USUAL_MS = 100
_MAX_IMAGES = 4 * MAX_FRAMES


@dataclass(frozen=True)
class _Control:
    """How the next image is shown."""

    ms: int = 0
    disposal: int = 0
    transparent: int | None = None


@dataclass(frozen=True)
class _Picture:
    box: tuple[int, int, int, int]
    control: _Control
    colors: bytes
    interlaced: bool
    code_size: int
    packed: bytes

    def pixels(self) -> Pixels:
        table = np.zeros((256, 4), np.uint8)
        table[: len(self.colors) // 3, :3] = np.frombuffer(self.colors, np.uint8).reshape(-1, 3)
        table[:, 3] = 255
        if self.control.transparent is not None:
            table[self.control.transparent] = 0
        try:
            image = Image.frombytes(
                "P", self.box[2:], self.packed, "gif", self.code_size, self.interlaced, -1
            )
        except ValueError as error:
            raise ReadError(f"It is not a whole GIF file ({error}).") from None
        return look_up(np.array(image), table)


class _Gif:
    """A file's blocks, none of them decompressed yet."""

    def __init__(self, content: bytes) -> None:
        if content[:6] not in (b"GIF87a", b"GIF89a"):
            raise ReadError("It is not a GIF file.")
        self._stream = io.BytesIO(content)
        self.width, self.height, flags = struct.unpack("<6xHHB2x", self._take(13))
        self.loops = False
        self.pictures: list[_Picture] = []
        colors, control = self._colors(flags), _Control()
        while (mark := self._take(1)) != b";":
            if mark == b",":
                self._add_picture(colors, control)
                control = _Control()
            elif mark == b"!":
                label, body = self._take(1), self._blocks()
                self.loops |= label == b"\xff" and body[1:12] in (b"NETSCAPE2.0", b"ANIMEXTS1.0")
                if label == b"\xf9" and len(body) >= 5:
                    flags, delay, index = struct.unpack("<BHB", body[1:5])
                    control = _Control(delay * 10, flags >> 2 & 7, index if flags & 1 else None)
            else:
                raise ReadError("It is not a whole GIF file (it has a block of no known kind).")

    def _take(self, count: int) -> bytes:
        if len(taken := self._stream.read(count)) < count:
            raise ReadError("It is not a whole GIF file (it ends too soon).")
        return taken

    def _colors(self, flags: int) -> bytes:
        return self._take(6 << (flags & 7)) if flags & 0x80 else b""

    def _blocks(self) -> bytes:
        """Sub-blocks with their lengths, as the decompressor takes them."""
        parts = []
        while (length := self._take(1)) != b"\0":
            parts += [length, self._take(length[0])]
        return b"".join(parts) + length

    def _add_picture(self, shared_colors: bytes, control: _Control) -> None:
        if len(self.pictures) == _MAX_IMAGES:
            raise ReadError(f"It has more than the limit of {_MAX_IMAGES:,} images.")
        x, y, width, height, flags = struct.unpack("<4HB", self._take(9))
        colors, code_size = self._colors(flags) or shared_colors, self._take(1)[0]
        picture = _Picture(
            (x, y, width, height), control, colors, bool(flags & 0x40), code_size, self._blocks()
        )
        if width and height:
            self.pictures.append(picture)

    def durations(self) -> dict[int, int]:
        """The pictures that end a frame, and how long that frame lasts.

        One with no delay is part of the next, except in a looping file that has no delays at all.
        """
        delays = {number: each.control.ms for number, each in enumerate(self.pictures) if each.control.ms}
        if self.loops and not delays:
            return dict.fromkeys(range(len(self.pictures)), _USUAL_MS)
        delays.setdefault(len(self.pictures) - 1, _USUAL_MS)
        return delays

    def frames(self, watcher: Watcher) -> Iterator[Pixels]:
        screen, ends = np.zeros((self.height, self.width, 4), np.uint8), self.durations()
        for number, picture in enumerate(self.pictures):
            watcher(number / len(self.pictures))
            x, y, width, height = picture.box
            area = screen[y : y + height, x : x + width]
            before, pixels = area.copy(), picture.pixels()[: area.shape[0], : area.shape[1]]
            np.copyto(area, pixels, where=pixels[..., 3:] != 0)
            if number in ends:
                yield screen.copy()
            if picture.control.disposal in (_CLEAR, _RESTORE):
                area[:] = before if picture.control.disposal == _RESTORE else 0


def read(file: Outside) -> list[Draft]:
    gif = _Gif(file.content)
    if not (gif.pictures and gif.width and gif.height):
        raise ReadError("It has no picture in it.")
    durations = list(gif.durations().values())
    require_room(gif.width, gif.height, len(durations))
    if sum(each.box[2] * each.box[3] for each in gif.pictures) > MAX_IMAGE_PIXELS:
        raise ReadError(f"Its images have more than the limit of {MAX_IMAGE_PIXELS:,} pixels in all.")
    return [Draft("sprite", file.stem, sprite_fields(list(gif.frames(file.progress)), durations))]
