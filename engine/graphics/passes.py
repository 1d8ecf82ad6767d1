"""The shader passes that lie between a game's picture and the window."""

from dataclasses import asdict
from importlib.resources import files

from engine.graphics.device import Device, Size, Uniforms
from engine.graphics.looks import PATTERNS, Look

_ACROSS, _DOWN = {"along": (1.0, 0.0)}, {"along": (0.0, 1.0)}
_SIGNAL_SAMPLES = 3  # for each of the game's pixels
_ROWS_PER_STRIPE = 800  # phosphors grow with the window, or a fine screen would hide them


def _source(name: str) -> str:
    return (files("resources") / "shaders" / name).read_text(encoding="utf-8")


class Passes:
    """Programs and textures are made when they are first needed, so an unshaded game pays for none."""

    def __init__(self, device: Device) -> None:
        self._device = device
        self._programs: dict[str, int] = {}
        self._targets: dict[str, int] = {}

    def run(self, shader: str, size: Size, uniforms: Uniforms, target: str = "", **sources: int) -> int:
        """Gives a texture, which the next run of the same shader and `target` draws over."""
        device, key = self._device, shader + target
        if shader not in self._programs:
            fragment = _source("tube.glsl") + _source(f"{shader}.frag")
            self._programs[shader] = device.program(_source("cover.vert"), fragment, tuple(sources))
        if key not in self._targets:
            self._targets[key] = device.texture()
        texture = self._targets[key]
        device.resize(texture, size)
        device.run(self._programs[shader], tuple(sources.values()), texture, {**uniforms, "targetSize": size})
        return texture

    def shade(self, picture: int, game: Size, size: Size, look: Look, times: int, seconds: float = 0) -> int:
        """The picture through a preset, at `size`. `times` is the supersampling."""
        times = self._affordable(game, times)
        large = (game[0] * times, game[1] * times) if times > 1 else size
        stripe = max(1, times // 3 if times > 1 else round(size[1] / _ROWS_PER_STRIPE))
        uniforms: Uniforms = {
            **{name: value / 100 for name, value in asdict(look).items() if isinstance(value, int)},
            "pattern": list(PATTERNS).index(look.pattern),
            "bulge": look.bulge,
            "gameSize": game,
            "aspect": size[0] / size[1],
            "stripe": stripe,
            "seconds": seconds,
        }
        if look.family == "light":
            shaded = self.run("light", large, uniforms, picture=picture)
        else:
            wide = min(game[0] * _SIGNAL_SAMPLES, self._device.largest), game[1]
            signal = self.run("signal", wide, uniforms, picture=picture)
            halo = self.run("blur", game, {**uniforms, **_ACROSS}, "across", picture=picture)
            halo = self.run("blur", game, {**uniforms, **_DOWN}, "down", picture=halo)
            shaded = self.run("full", large, uniforms, picture=signal, halo=halo)
        return self._fitted(shaded, large, size)

    def supersample(self, picture: int, game: Size, size: Size, times: int, smooth: bool) -> int:
        """The unshaded picture at `size`, with pixels that look equally wide at any scale."""
        times = self._affordable(game, times)
        large = game[0] * times, game[1] * times
        enlarged = self.run("enlarge", large, {"gameSize": game, "softness": smooth}, picture=picture)
        return self._fitted(enlarged, large, size)

    def _affordable(self, game: Size, times: int) -> int:
        """A large game is supersampled as far as a texture can hold it."""
        return max(1, min(times, self._device.largest // max(game) // 3 * 3))

    def _fitted(self, picture: int, old: Size, new: Size) -> int:
        if old[0] != new[0]:
            picture = self.run("lanczos", (new[0], old[1]), _ACROSS, "across", picture=picture)
        if old[1] != new[1]:
            picture = self.run("lanczos", new, _DOWN, "down", picture=picture)
        return picture
