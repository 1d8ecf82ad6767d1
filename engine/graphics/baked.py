"""The light family without a GPU.

Software GL cannot run even one shader over a whole window in a frame's time. But where each fragment looks,
and how much it dims what it sees, do not depend on the picture. So the shaders work those out once, and each
frame is only a gather and a product.
"""

import numpy as np

from engine.core.data import Pixels
from engine.graphics.device import Device, Size, Uniforms
from engine.graphics.looks import Look
from engine.graphics.passes import Passes

_ONE_BITS = 7  # a gain of 128 leaves a colour as it is
_MOST_PHASES = 6
_BAND = 1 << 14  # pixels at a time, which stay in the cache


class Baked:
    def __init__(
        self, device: Device, passes: Passes, grey: int, game: Size, size: Size, look: Look, times: int
    ) -> None:
        """`grey` is a texture to draw over."""
        phases = min(-(-size[0] // game[0]), _MOST_PHASES)  # samples across each of the game's pixels
        device.upload(grey, np.full((1, 1, 4), 1 << _ONE_BITS, np.uint8))
        gain = device.read(passes.shade(grey, game, size, look, times))
        self._gain = gain[..., [2, 1, 0, 3]].astype(np.uint16, order="C").reshape(-1, 4)
        grid: Uniforms = {"grid": (game[0] * phases, game[1]), "bulge": look.bulge}
        cells = device.read(passes.run("places", size, grid)).view("<u2").astype(np.intp).reshape(-1, 2)
        column, phase = np.divmod(cells[:, 0], phases)
        self._places = (phase * game[1] + cells[:, 1]) * game[0] + column
        offsets = (np.arange(phases) + 0.5) / phases - 0.5
        shares = np.clip(0.5 - (0.5 - abs(offsets)) / max(look.softness / 100, 0.01), 0, 0.5)
        self._blends = list(zip(offsets > 0, np.rint(shares * 256).astype(np.uint16), strict=True))
        self._phases = np.empty((phases, game[1], game[0], 4), np.uint8)
        self._shaded = np.empty((size[1], size[0], 4), np.uint8)
        self._brightest = np.full((_BAND, 4), 255, np.uint16)  # numpy is slower against a scalar

    def shade(self, bgra: Pixels) -> Pixels:
        """The next call draws over the same array."""
        self._soften(bgra)
        samples, shaded = self._phases.view(np.uint32).ravel(), self._shaded.reshape(-1, 4)
        for start in range(0, len(shaded), _BAND):
            band = slice(start, start + _BAND)
            lit = (
                samples.take(self._places[band], mode="wrap").view(np.uint8).reshape(-1, 4).astype(np.uint16)
            )
            lit *= self._gain[band]
            lit >>= _ONE_BITS
            shaded[band] = np.minimum(lit, self._brightest[: len(lit)], out=lit)
        return self._shaded

    def _soften(self, bgra: Pixels) -> None:
        """Each phase of a pixel is blended with the neighbour on its side."""
        padded = np.concatenate([bgra[:, :1], bgra, bgra[:, -1:]], axis=1, dtype=np.uint16)
        for phase, (rightwards, share) in zip(self._phases, self._blends, strict=True):
            neighbour = padded[:, 2:] if rightwards else padded[:, :-2]
            phase[:] = (padded[:, 1:-1] * (256 - share) + neighbour * share) >> 8 if share else bgra
