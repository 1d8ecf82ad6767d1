"""The chunks of an Aseprite file. No picture is decompressed here."""

import struct
import zlib
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from engine.content.limits import MAX_IMAGE_PIXELS
from engine.content.problems import ReadError
from engine.core.data import Pixels
from workbench.importers.aseprite.blending import MODES, NORMAL, OF_COLOR
from workbench.importers.aseprite.marks import DIRECTIONS, Key, Slice, Tag
from workbench.importers.importer import require_room

RGBA, GREY, INDEXED = 4, 2, 1  # bytes to a pixel
_BLACK = np.array([0, 0, 0, 255], np.uint8)
_MAX_LAYERS, _MAX_DEPTH = 4096, 32


def damaged(cause: str) -> ReadError:
    return ReadError(f"It is not a whole Aseprite file ({cause}).")


class _Stream:
    def __init__(self, content: bytes) -> None:
        self._content, self._at = content, 0

    def take(self, count: int) -> bytes:
        if not 0 <= count <= len(self._content) - self._at:
            raise damaged("it ends too soon")
        self._at += count
        return self._content[self._at - count : self._at]

    def rest(self) -> bytes:
        return self.take(len(self._content) - self._at)

    def read(self, layout: str) -> tuple[Any, ...]:
        return struct.unpack(f"<{layout}", self.take(struct.calcsize(f"<{layout}")))

    def text(self) -> str:
        return self.take(self.read("H")[0]).decode(errors="replace")[:200]


@dataclass(frozen=True, eq=False)
class Block:
    """Rows of pixels or of tiles."""

    width: int
    height: int
    depth: int
    content: bytes
    compressed: bool = True
    masks: tuple[int, ...] = ()
    """For tiles, the bits of the number, and of the flips across, down and on the diagonal."""

    def unpacked(self) -> Pixels:
        if self.width * self.height > MAX_IMAGE_PIXELS:
            size = f"{self.width:,}×{self.height:,}"
            raise ReadError(f"It has a picture of {size}. The limit is {MAX_IMAGE_PIXELS:,} pixels.")
        count, content = self.width * self.height * self.depth, self.content
        try:
            content = zlib.decompressobj().decompress(content, count + 1) if self.compressed else content
        except zlib.error:
            raise damaged("a picture cannot be decompressed") from None
        if len(content) < count:
            raise damaged("a picture has fewer pixels than it says")
        return np.frombuffer(content, np.uint8, count).reshape(self.height, self.width, self.depth)


@dataclass(eq=False)
class Layer:
    number: int
    name: str
    shown: bool  # as are all the groups that it is in
    background: bool
    mode: int
    opacity: int
    tileset: int | None
    children: "list[Layer] | None"  # for a group


@dataclass(frozen=True)
class Cel:
    x: int
    y: int
    opacity: int
    z: int
    block: Block


@dataclass(frozen=True)
class Tileset:
    tile_height: int
    block: Block  # the tiles in a column
    zero_is_empty: bool


@dataclass
class Frame:
    ms: int
    palette: Pixels
    cels: dict[int, Cel] = field(default_factory=dict)  # by layer


class AsepriteFile:
    def __init__(self, content: bytes) -> None:
        if content[4:6] != b"\xe0\xa5":
            raise ReadError("It is not an Aseprite file.")
        stream = _Stream(content)
        count, width, height, bits, self._flags, speed, clear, wide, tall = stream.read("6x4HIH8xB5xBB92x")
        if bits not in (8, 16, 32) or not (count and width and height):
            raise damaged("its header makes no sense")
        require_room(width, height, count)
        self.width: int = width
        self.height: int = height
        self.depth: int = bits // 8
        self.transparent: int = clear
        self.composes_groups = bool(self._flags & 2)
        self.frames: list[Frame] = []
        self.layers: list[Layer] = []
        self.top: list[Layer] = []
        self.tilesets: dict[int, Tileset] = {}
        self.tags: list[Tag] = []
        self.slices: list[Slice] = []
        self.notes: list[str] = []
        self._groups: list[Layer] = []
        self._has_new_palette = False
        if wide and tall and wide != tall:
            self.notes.append(f"Its pixels are {wide}:{tall}, and here they are square.")
        for _ in range(count):
            self._frame(_Stream(stream.take(stream.read("I")[0] - 4)), speed)

    def _frame(self, stream: _Stream, speed: int) -> None:
        magic, few, ms, many = stream.read("3H2xI")
        if magic != 0xF1FA:
            raise damaged(f"frame {len(self.frames) + 1} is not where it should be")
        palette = self.frames[-1].palette if self.frames else np.tile(_BLACK, (256, 1))
        self.frames.append(Frame(ms or speed or 100, palette))
        readers = {
            0x0004: lambda chunk: self._old_palette(chunk, 8),
            0x0011: lambda chunk: self._old_palette(chunk, 6),
            0x2004: self._layer,
            0x2005: self._cel,
            0x2007: self._profile,
            0x2018: self._tags,
            0x2019: self._palette,
            0x2020: self._user_data,
            0x2022: self._slice,
            0x2023: self._tileset,
        }
        for _ in range(many or few):
            size, kind = stream.read("IH")
            chunk = _Stream(stream.take(size - 6))
            if kind in readers:
                readers[kind](chunk)

    def _layer(self, chunk: _Stream) -> None:
        flags, kind, level, mode, opacity = chunk.read("3H4xHB3x")
        name = chunk.text()
        if len(self.layers) == _MAX_LAYERS or level > _MAX_DEPTH:
            raise ReadError(f"It has more than the limit of {_MAX_LAYERS:,} layers, {_MAX_DEPTH} deep.")
        if kind > 2 or mode >= len(MODES):
            raise ReadError(f"Its layer “{name}” is of a kind, or has a blend mode, that is not known.")
        plain = flags & 8 or (kind == 1 and not self.composes_groups)
        del self._groups[level:]
        layer = Layer(
            len(self.layers),
            name,
            shown=flags & 65 == 1 and all(group.shown for group in self._groups),  # 64 is a reference
            background=bool(flags & 8),
            mode=NORMAL if plain or (self.depth == GREY and mode in OF_COLOR) else mode,
            opacity=opacity if self._flags & 1 and not plain else 255,
            tileset=chunk.read("I")[0] if kind == 2 else None,
            children=[] if kind == 1 else None,
        )
        siblings = self._groups[-1].children if self._groups else None
        (self.top if siblings is None else siblings).append(layer)
        self.layers.append(layer)
        self._groups += [layer] * (kind == 1)

    def _cel(self, chunk: _Stream) -> None:
        layer, x, y, opacity, kind, z = chunk.read("HhhBHh5x")
        if layer >= len(self.layers) or kind > 3:
            raise damaged(f"frame {len(self.frames)} has a cel on no layer, or of no known kind")
        if kind == 1:
            (other,) = chunk.read("H")
            if other >= len(self.frames) or layer not in self.frames[other].cels:
                return  # Aseprite leaves it empty too
            block = self.frames[other].cels[layer].block
        elif kind == 3:
            width, height, bits, *masks = chunk.read("3H4I10x")
            if bits not in (8, 16, 32):
                raise damaged(f"a tile has {bits} bits")
            block = Block(width, height, bits // 8, chunk.rest(), masks=tuple(masks))
        else:
            width, height = chunk.read("HH")
            block = Block(width, height, self.depth, chunk.rest(), compressed=kind == 2)
        self.frames[-1].cels[layer] = Cel(x, y, opacity, z, block)

    def _own_palette(self) -> Pixels:
        self.frames[-1].palette = self.frames[-1].palette.copy()
        return self.frames[-1].palette

    def _old_palette(self, chunk: _Stream, bits: int) -> None:
        if self._has_new_palette:
            return
        palette, at = self._own_palette(), 0
        for _ in range(chunk.read("H")[0]):
            skip, count = chunk.read("BB")
            colors: Pixels = np.frombuffer(chunk.take(3 * (count or 256)), np.uint8).reshape(-1, 3)
            colors = colors if bits == 8 else (colors << 2 | colors >> 4).astype(np.uint8)
            room = palette[at + skip :][: len(colors)]
            room[:, :3], room[:, 3] = colors[: len(room)], 255
            at += skip + len(colors)

    def _palette(self, chunk: _Stream) -> None:
        palette, self._has_new_palette = self._own_palette(), True
        first, last = chunk.read("4xII8x")
        for index in range(first, min(last, 255) + 1):
            named, *palette[index] = chunk.read("H4B")
            if named & 1:
                chunk.text()

    def _profile(self, chunk: _Stream) -> None:
        if chunk.read("H")[0] == 2:
            self.notes.append("Its colour profile is left out. Colours keep their numbers.")

    def _user_data(self, chunk: _Stream) -> None:
        if chunk.read("I")[0] & 5:  # text or properties, and not just a colour in the timeline
            self.notes.append("Its user data is left out.")

    def _tags(self, chunk: _Stream) -> None:
        for _ in range(chunk.read("H8x")[0]):
            first, last, direction, repeat = chunk.read("HHBH10x")
            self.tags.append(Tag(chunk.text(), first, last, DIRECTIONS[direction * (direction < 4)], repeat))

    def _slice(self, chunk: _Stream) -> None:
        count, flags = chunk.read("II4x")
        name, keys = chunk.text(), []
        for _ in range(count):
            frame, x, y, width, height = chunk.read("IiiII" + "16x" * (flags & 1))
            keys.append(Key(frame, (x, y, width, height), chunk.read("ii") if flags & 2 else None))
        self.slices.append(Slice(name, keys, bool(flags & 1)))

    def _tileset(self, chunk: _Stream) -> None:
        number, flags, count, width, height = chunk.read("3I2H16x")
        name = chunk.text()
        if not flags & 2:
            raise ReadError(f"Its tile set “{name}” is in another file. Embed it in Aseprite.")
        if not (width and height):
            raise damaged("a tile has no size")
        content = chunk.take(chunk.read("8x" * (flags & 1) + "I")[0])
        block = Block(width, height * count, self.depth, content)
        self.tilesets[number] = Tileset(height, block, bool(flags & 4))
