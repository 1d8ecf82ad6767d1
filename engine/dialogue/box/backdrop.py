"""Drawing the background and those who stand before it."""

import numpy as np

from engine.core.context import Context
from engine.core.data import TICKS_PER_SECOND, Pixels, Record
from engine.dialogue import characters, scenery
from engine.graphics.art import Memo
from engine.graphics.frame import Draw, Images, blit
from engine.interface.pictures import resized
from engine.scenes.timeline import wipes

_STEPS = 12  # of a fade
_IN_SHADE = 150  # of 255, for those who listen
_STANDING_HEIGHT = 90  # hundredths of the game's, at most
_sized, _shaded = Memo(24), Memo(32)


def sized(pixels: Pixels, width: int, height: int, cover: bool = False) -> Images:
    """A whole number of times larger, pixels keep their hard edges."""

    def make() -> Images:
        times = width // pixels.shape[1]
        whole = (pixels.shape[0] * times, pixels.shape[1] * times) == (height, width)
        return Images(
            [pixels.repeat(times, 0).repeat(times, 1) if whole else resized(pixels, width, height, cover)]
        )

    return _sized.get(pixels, (width, height, cover), make)


def _shade(images: Images, step: int, light: int = 255) -> Images:
    factors = np.array([light, light, light, 255 * step // _STEPS], np.uint16)
    if factors.min() == 255:
        return images
    return _shaded.get(
        images, (step, light), lambda: Images([(images.pixels[0] * factors // 255).astype(np.uint8)])
    )


class _Backdrop:
    def __init__(self, game: Context, size: tuple[int, int]) -> None:
        self._game, self._pack, self._size = game, game.pack, size
        self._time = game.ticks * 1000 // TICKS_PER_SECOND
        self._now = scenery.standing(game)
        change = game.scenery.get("change", {"tick": 0, "ticks": 0, "how": "cut"})
        self._age, self._length, self._how = game.ticks - change["tick"], change["ticks"], change["how"]
        going = self._age < self._length
        self._before: Record = change if going else self._now
        self._step: int = self._age * _STEPS // self._length if going else _STEPS

    def _background(self, name: str) -> Images | None:
        pixels = characters.picture_of(self._pack, name, "", self._time)
        return None if pixels is None else sized(pixels, *self._size, cover=True)

    def backgrounds(self) -> list[Draw]:
        old, new = (self._background(each["background"]) for each in (self._before, self._now))
        under: list[Draw] = [blit(old, 0, 0)] if old else []
        if old is new:
            return under
        if not (top := new or old):
            return []
        under, share = (under, self._age) if new else ([], self._length - self._age)
        if self._how == "fade":
            return [*under, blit(_shade(top, share * _STEPS // self._length), 0, 0)]
        rects = wipes.covered(
            self._how.removeprefix("wipe_"), share * wipes.FULL // self._length, *self._size
        )
        return under + [blit(top, 0, 0, rect) for rect in rects]

    def cast(self, speaker: str) -> list[Draw]:
        """The speaker is lit, and in front. With none of them speaking, all are lit."""
        old, new = ({each["character"]: each for each in at["cast"]} for at in (self._before, self._now))
        names = sorted(old | new, key=lambda name: name == speaker)
        return [
            draw
            for name in names
            for draw in self._figure(old.get(name), new.get(name), speaker == name or speaker not in new)
        ]

    def _figure(self, old: Record | None, new: Record | None, lit: bool) -> list[Draw]:
        one, (width, height), game = new or old or {}, self._size, self._pack.game
        character = self._pack["character"].get(one["character"], {"standing": "", "portrait": ""})
        picture = character["standing"] or character["portrait"]
        if (pixels := characters.picture_of(self._pack, picture, one["expression"], self._time)) is None:
            return []
        tall, most = len(pixels), game["height"] * _STANDING_HEIGHT // 100
        tall = (tall * (most // tall) or most) * height // game["height"]
        wide = max(1, pixels.shape[1] * tall // len(pixels))
        middle = width * scenery.PLACES.get(one["place"], 50) // 100
        outside = (
            (-wide // 2 if 2 * middle < width else width + wide // 2) if self._how == "slide" else middle
        )
        start, end = (
            width * scenery.PLACES.get(each["place"], 50) // 100 if each else outside for each in (old, new)
        )
        age, length = (self._age, self._length) if self._step < _STEPS else (1, 1)
        step = _STEPS if (old and new) or self._how == "slide" else self._step if new else _STEPS - self._step
        images = _shade(sized(pixels, wide, max(1, tall)), step, 255 if lit else _IN_SHADE)
        return [
            blit(images, end + (start - end) * (length - age) ** 2 // length**2 - wide // 2, height - tall)
        ]


def draw_backdrop(game: Context, size: tuple[int, int], speaker: str) -> list[Draw]:
    backdrop = _Backdrop(game, size)
    return backdrop.backgrounds() + backdrop.cast(speaker)
