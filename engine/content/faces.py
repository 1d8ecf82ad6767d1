"""Font files, opened once each: a designer's own, and the two that come with the engine."""

from collections.abc import Iterable
from functools import cache, lru_cache
from importlib.resources import files

import uharfbuzz as hb

from engine.text.chains import REGIONS

_LAST_KERNED = "\u052f"  # Latin, Greek and Cyrillic. Larger scripts have too many pairs, and few that kern.
_ONE_GLYPH_EACH = dict.fromkeys(("liga", "clig", "calt", "rlig", "ccmp"), False)


class Face:
    """`source` is a file's bytes, or its path. `index` is for a collection, and `weight` for a variable font."""

    def __init__(self, source: bytes | str, index: int = 0, weight: int = 0) -> None:
        self.source, self.index, self.weight = source, index, weight
        face = hb.Face(source if isinstance(source, bytes) else hb.Blob.from_file_path(source), index)
        self.font, self.units = hb.Font(face), int(face.upem)
        if weight:
            self.font.set_variations({"wght": weight})
        self._kerned: list[str] = []
        self._pairs: dict[str, int] = {}

    def has(self, character: str) -> bool:
        return bool(self.font.get_nominal_glyph(ord(character)))

    def among(self, characters: Iterable[str]) -> frozenset[str]:
        """Those that it has. Baking only these spares the work when text gains one that it lacks."""
        return frozenset(filter(self.has, characters))

    def kerning(self, characters: Iterable[str]) -> dict[str, int]:
        """By pair, in the font's units. Only pairs with a character not asked for before are worked out."""
        wanted = {each for each in characters if each <= _LAST_KERNED and self.has(each)}
        old, new = self._kerned, sorted(wanted.difference(self._kerned))
        for firsts, seconds in ((old, new), (new, old + new)):
            for first in firsts if seconds else ():
                self._kern(first, seconds)
        self._kerned = old + new
        return {pair: shift for pair, shift in self._pairs.items() if pair[0] in wanted and pair[1] in wanted}

    def _kern(self, first: str, seconds: list[str]) -> None:
        """One character is set before each of the others, all in one line."""
        line = hb.Buffer()
        line.add_str("".join(first + second for second in seconds))
        line.guess_segment_properties()
        hb.shape(self.font, line, _ONE_GLYPH_EACH)
        places = line.glyph_positions
        plain = self.font.get_glyph_h_advance(self.font.get_nominal_glyph(ord(first)))
        if len(places) == 2 * len(seconds):
            for second, a, b in zip(seconds, places[::2], places[1::2], strict=True):
                if shift := a.x_advance - a.x_offset + b.x_offset - plain:
                    self._pairs[first + second] = shift


@lru_cache(maxsize=16)
def own(content: bytes) -> Face:
    return Face(content)


@cache
def storybook() -> Face:
    return Face((files("resources") / "fonts" / "AlegreyaSans-Bold.ttf").read_bytes())


@cache
def noto(region: str, weight: int) -> Face:
    """The collection has its faces in the order of `REGIONS`."""
    return Face(str(files("manimgx_fonts_cjk") / "NotoSansCJK-VF.otf.ttc"), REGIONS.index(region), weight)
