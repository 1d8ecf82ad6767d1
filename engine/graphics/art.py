"""A pack's sprites, tiles and font, cut into images when they are first drawn."""

from bisect import bisect
from collections import OrderedDict
from collections.abc import Callable, Hashable
from itertools import accumulate
from typing import Any, TypeVar

from engine.core.data import Cells, Record
from engine.core.pack import Pack
from engine.graphics.frame import Images
from engine.graphics.sheets import PLACEHOLDER_SPRITE, frame_pixels, tile_pixels
from engine.graphics.text import Font
from engine.text.chains import chain
from engine.text.messages import default_language

T = TypeVar("T")


class Memo:
    """Remembers what was made from a piece of a pack, by that piece's identity, forgetting the least used.

    `lru_cache` needs hashable arguments, which records and arrays are not.
    """

    def __init__(self, size: int) -> None:
        self.size = size
        self._made: OrderedDict[tuple[int, Hashable], tuple[object, Any]] = OrderedDict()

    def get(self, source: object, detail: Hashable, make: Callable[[], T]) -> T:
        key = id(source), detail
        if key in self._made:
            self._made.move_to_end(key)
        else:
            self._made[key] = source, make()  # holding the source keeps its id from being used again
            if len(self._made) > self.size:
                self._made.popitem(last=False)
        made: T = self._made[key][1]
        return made


_blocks = Memo(512)
_frames = Memo(256)
_fonts = Memo(32)


def sprite_of(pack: Pack, name: str) -> Record:
    return pack["sprite"].get(name, PLACEHOLDER_SPRITE)


def font_of(pack: Pack, name: str = "", language: str = "") -> Font:
    """A font by name, or else the game's, or else the built-in one, with its fallbacks for a language."""
    fonts, game = pack["font"], pack.game
    name = name or game["font"]
    font = fonts.get(name, fonts[""])
    chained = font["fallbacks"] or font["regional"]
    faces = chain(fonts, [name], language or default_language(pack)) if chained else [font]
    palette = pack["palette"].get(game["palette"]) if any(each["smooth"] for each in faces) else None
    colors = palette["colors"] if palette else None
    detail = None if colors is None else colors.tobytes(), *map(id, faces)
    return _fonts.get(font, detail, lambda: Font(font, fonts[""], colors, faces))


def tile_block(tileset: Record, cells: Cells) -> Images:
    """Keyed by what the cells say, so after an edit only the blocks that changed are drawn again."""
    return _blocks.get(tileset, (cells.shape, cells.tobytes()), lambda: Images([tile_pixels(tileset, cells)]))


def clip_frames(sprite: Record, name: str = "idle") -> tuple[list[int], bool]:
    """An animation's frames, and whether it loops. Failing that the first animation, or else every frame."""
    for animation in [
        *(each for each in sprite["animations"] if each["name"] == name),
        *sprite["animations"],
    ]:
        last = len(sprite["frames"]) - 1
        return [min(number, last) for number in animation["frames"]], animation["loop"]
    return list(range(len(sprite["frames"]))), True


def frame_at(sprite: Record, milliseconds: int, name: str = "idle") -> int:
    """The frame that an animation shows after playing so long."""
    frames, loops = clip_frames(sprite, name)
    ends = list(accumulate(sprite["frames"][number]["ms"] for number in frames))
    moment = milliseconds % ends[-1] if loops else min(milliseconds, ends[-1] - 1)
    return frames[bisect(ends, moment)]


def sprite_image(sprite: Record, milliseconds: int) -> Images:
    number = frame_at(sprite, milliseconds) if len(sprite["frames"]) > 1 else 0
    return _frames.get(sprite, number, lambda: Images([frame_pixels(sprite, number)]))
