"""Shakes, flashes and particles. Each is a pure function of its age, and takes no part in the game."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

import numpy as np

from engine.core import chance
from engine.core.angles import COSINE, ONE, SINE
from engine.core.context import Context
from engine.core.data import TICKS_PER_SECOND, Record
from engine.core.pack import Pack
from engine.graphics.art import sprite_image, sprite_of
from engine.graphics.frame import Blits, Draw, Images, Rect
from engine.graphics.stills import palette_of
from engine.graphics.text import solid_index

_HEADINGS = {"right": 0, "down": 90, "left": 180, "up": 270}
_CONE = 70
_VEIL = 64  # the side of the square that a flash is tiled from
_VEIL_STEPS = 12


def _going(game: Context, kind: str, between: float) -> Iterator[tuple[Record, int]]:
    """Each sight of a kind that is not over, and how many milliseconds it has run."""
    for sight in game.sights:
        age = max(0, int((game.ticks - sight["tick"] - 1 + between) * 1000)) // TICKS_PER_SECOND
        if sight["type"] == kind and age < sight["ms"]:
            yield sight, age


def shake(game: Context, between: float) -> tuple[int, int]:
    return thrown(_going(game, "shake", between), game.ticks)


def thrown(shakes: Iterable[tuple[Record, int]], tick: int) -> tuple[int, int]:
    """How far some shakes, each with its age, throw the camera."""
    reach = max((-(-each["strength"] * (each["ms"] - age) // each["ms"]) for each, age in shakes), default=0)
    x, y = (chance.rolls(tick // 2 * 7, 2, 2 * reach + 1)[1] - reach).tolist() if reach else (0, 0)
    return x, y


@lru_cache(maxsize=64)
def _square(side: int, color: int | tuple[int, ...]) -> Images:
    return Images([np.full((side, side) if isinstance(color, int) else (side, side, 4), color, np.uint8)])


def flashes(game: Context, between: float) -> list[Draw]:
    return [veil(game.pack, sight, age) for sight, age in list(_going(game, "flash", between))[-1:]]


def veil(pack: Pack, flash: Record, age: int) -> Draw:
    strength = 1 + (_VEIL_STEPS - 1) * (flash["ms"] - age) // flash["ms"]
    color = (*palette_of(pack)[flash["color"], :3].tolist(), 216 * strength // _VEIL_STEPS)
    return tiled(color, (0, 0, pack.game["width"], pack.game["height"]))


def tiled(color: tuple[int, ...], rect: Rect) -> Draw:
    """A rectangle in an RGBA colour."""
    left, top, width, height = rect
    y, x = np.mgrid[top : top + height : _VEIL, left : left + width : _VEIL].astype(np.int32)
    return Blits(_square(_VEIL, color), x.ravel() * 0, x.ravel(), y.ravel(), rect)


def particles(game: Context, between: float, left: int, top: int) -> list[Draw]:
    """`left` and `top` are the camera's."""
    draws: list[Draw] = []
    for burst, age in _going(game, "particles", between):
        seed = (burst["tick"] * 7919 + burst["x"] * 31 + burst["y"]) & chance.MASK
        turn, pace, life = chance.rolls(seed, 3 * burst["count"], 360)[1].reshape(3, -1).astype(np.int64)
        angle = turn if burst["way"] == "all" else (_HEADINGS[burst["way"]] + turn % _CONE - _CONE // 2) % 360
        alive = age * 720 < burst["ms"] * (360 + life)
        flown = (burst["speed"] * age * (120 + pace * 2 // 3))[alive] // 360
        if burst["sprite"]:
            image = sprite_image(sprite_of(game.pack, burst["sprite"]), age)
        else:
            image = _square(burst["size"], solid_index(burst["color"], palette_of(game.pack)))
        height, width = image.pixels[0].shape[:2]
        fall = burst["gravity"] * age * age // 2_000_000
        x = flown * COSINE[angle[alive]] // (1000 * ONE) + burst["x"] - left - width // 2
        y = flown * SINE[angle[alive]] // (1000 * ONE) + burst["y"] - top - height // 2 + fall
        draws.append(Blits(image, np.zeros(len(x), np.int32), x.astype(np.int32), y.astype(np.int32)))
    return draws
