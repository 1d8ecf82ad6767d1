"""Actors with a colour mixed in. That is only seen, and no part of the state.

A tinted picture is one more image, so every host draws it as it does any other.
"""

from typing import NamedTuple

import numpy as np

from engine.core.data import Ints, Pixels
from engine.graphics.frame import Images
from engine.graphics.indexing import to_indexed
from engine.graphics.text import solid_index


class Tint(NamedTuple):
    color: int
    strength: int  # %


class Tints:
    """By actor id. A flash covers a lasting tint until it is over."""

    def __init__(self) -> None:
        self.lasting: dict[int, Tint] = {}
        self.flashes: dict[int, tuple[Tint, int]] = {}  # each with the tick on which it is over

    def set(self, actor: int, tint: Tint, until: int = 0) -> None:
        if until:
            self.flashes[actor] = tint, until
        elif tint.strength:
            self.lasting[actor] = tint
        else:
            self.lasting.pop(actor, None)

    def flashing(self, now: int) -> dict[int, Tint]:
        return {actor: tint for actor, (tint, until) in self.flashes.items() if now < until}

    def tidy(self, removed: list[int], now: int) -> None:
        self.flashes = {actor: flash for actor, flash in self.flashes.items() if now < flash[1]}
        for actor in removed:
            self.lasting.pop(actor, None)


def _mixed(colors: Pixels, target: Pixels, strength: int) -> Pixels:
    mixed = colors.copy()
    total = colors[..., :3].astype(np.int32) * (100 - strength) + target[:3].astype(np.int32) * strength
    mixed[..., :3] = (total + 50) // 100
    return mixed


def _swaps(palette: Pixels, tint: Tint) -> Pixels:
    """The palette colour that stands for each, once tinted. Colour 0 stays clear, and no other becomes it."""
    swaps = to_indexed(_mixed(palette, palette[tint.color], tint.strength), palette)
    if tint.strength == 100:  # that very colour, which may be one that cycles
        swaps[:] = solid_index(tint.color, palette)
    swaps[0] = 0
    return swaps


class TintedImages:
    """A cast's images, and after them a type's again for each tint that it has been seen in."""

    def __init__(self, plain: Images, firsts: list[int]) -> None:
        """`firsts` is where each type's images start, and where the last one's end."""
        self.images, self._firsts = plain, firsts
        self._offsets: dict[tuple[int, Tint | None], int] = {}

    def offsets(self, types: list[int], tints: list[Tint | None], palette: Pixels) -> Ints:
        """How far on from its own image each actor's tinted one is."""
        wanted = list(zip(types, tints, strict=True))
        for number, tint in set(wanted) - self._offsets.keys():
            self._offsets[number, tint] = self._add(number, tint, palette) if tint and tint.strength else 0
        return np.array([self._offsets[each] for each in wanted], np.int32)

    def _add(self, number: int, tint: Tint, palette: Pixels) -> int:
        pixels, first, swaps = self.images.pixels, self._firsts[number], _swaps(palette, tint)
        tinted = [
            swaps[each] if each.ndim == 2 else _mixed(each, palette[tint.color], tint.strength)
            for each in pixels[first : self._firsts[number + 1]]
        ]
        self.images = Images([*pixels, *tinted])
        return len(pixels) - first
