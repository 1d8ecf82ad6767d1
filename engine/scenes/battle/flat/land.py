"""The ground of the flat view: where the map lies on the screen, its tiles, and its roads."""

from math import ceil, floor

import numpy as np

from engine.core.data import Pixels, Record
from engine.core.pack import Pack
from engine.graphics.art import Memo
from engine.graphics.colors import rgb_of
from engine.graphics.compositor import paste
from engine.graphics.frame import Blits, Draw, Fill, Images, blit
from engine.graphics.layers import draw_layer
from engine.graphics.sheets import to_rgba
from engine.graphics.stills import palette_of
from engine.land.plan import Site, rounded
from engine.scenes.battle.flat.figures import crisply, cut_of
from engine.scenes.battle.flat.stand_ins import StandIn
from engine.scenes.battle.flat.terrain import Fit, meadow, strips
from engine.scenes.battle.ground import Ground, ground_of, objects_of

_ABOVE, _AROUND = 30, 18  # of the map's pixels, kept in view round each slot
_CROPPED = 1.08  # a map this much larger than the screen keeps its pixels, and loses its edges
_COLORS = {"ground": "#69a640", "patches": "#9cc452", "water": "#3aa3c4"}  # for a battle with no land
_scaled, _covers, _grounds = Memo(1024), Memo(24), Memo(24)


def fit_of(ground: Ground, size: tuple[int, int], bar: int) -> Fit:
    """The whole map, or nearly, moved and if need be shrunk so that every slot is below the bar."""
    xs, ys = zip(*(ground.slots.values() or [(ground.width // 2, ground.height // 2)]), strict=True)
    left, right, top, bottom = min(xs) - _AROUND, max(xs) + _AROUND, min(ys) - _ABOVE, max(ys) + _AROUND
    scale = min(size[0] / ground.width, size[1] / ground.height)
    scale = ceil(scale) if ceil(scale) <= scale * _CROPPED else scale
    scale = min(scale, size[0] / (right - left), max(1, size[1] - bar) / (bottom - top))
    x = (size[0] - ground.width * scale) / 2
    y = min((size[1] + bar - ground.height * scale) / 2, max(bar, size[1] - ground.height * scale))
    y = min(y, max(0, size[1] - ground.height * scale)) if size[1] - bar < ground.height * scale else y
    x = min(max(x, -left * scale), size[0] - right * scale)
    return Fit(scale, round(x), round(min(max(y, bar - top * scale), size[1] - bottom * scale)))


def _darker(color: str) -> str:
    return "#" + bytes(each * 3 // 4 for each in rgb_of(color)).hex()


def _has_art(level: Record) -> bool:
    shown = (layer for layer in level["layers"] if layer["visible"])
    return any(layer.get("sprite") or (layer.get("tileset") and layer["tiles"].any()) for layer in shown)


class Land:
    def __init__(self, pack: Pack, battle: Record, size: tuple[int, int], bar: int = 0) -> None:
        self._pack, self._battle, self._size = pack, battle, size
        self.level: Record = pack["map"][battle["map"]]
        self.ground = _grounds.get(self.level, None, lambda: ground_of(self.level))
        self.fit = fit_of(self.ground, size, bar)

    @classmethod
    def of_set(cls, pack: Pack, level: str, land: str, size: tuple[int, int]) -> "Land":
        """A map that no battle is fought on, with roads in the land's colour."""
        road = pack["land"][land]["colors"]["road"]
        return cls(
            pack,
            {"map": level, "land": land, "draws_roads": True, "road": road, "verge": _darker(road)},
            size,
        )

    def scenery(self) -> list[tuple[str, int, int]]:
        """The sprites and places of the map's actors, which in a battle only stand there."""
        placed = ((self._pack["actor"].get(each["actor"]), each) for each in objects_of(self.level, "actor"))
        return [(actor["sprite"], at["x"], at["y"]) for actor, at in placed if actor and actor["sprite"]]

    def _cover(self, ground: str, patches: str, water: str) -> Images:
        """Water and roads, on a meadow if the map has no art."""
        battle, size, fit, site = self._battle, self._size, self.fit, Site.of(self.level)
        layers = [] if _has_art(self.level) else [meadow(size, fit.scale, ground, patches)]
        if site.waters:
            layers.append(strips([rounded(each) for each in site.waters], size, fit, water, _darker(patches)))
        if battle["draws_roads"]:
            layers.append(strips(site.roads, size, fit, battle["road"], battle["verge"]))
        for layer in layers[1:]:
            paste(layers[0], layer, 0, 0)
        return Images(layers[:1] or [np.zeros((1, 1, 4), np.uint8)])

    def _placed(self, draw: Blits) -> Blits:
        scale, left, top = self.fit
        images, palette = draw.images, palette_of(self._pack)

        def enlarged() -> Images:
            each = to_rgba(images.pixels[0], palette)
            return Images([crisply(each, ceil(each.shape[1] * scale), ceil(each.shape[0] * scale))])

        shown = images if scale == 1 else _scaled.get(images, (scale, palette.tobytes()), enlarged)
        x, y = (np.floor(each * scale).astype(np.int32) for each in (draw.x, draw.y))
        clip = left, top, floor(self.ground.width * scale), floor(self.ground.height * scale)
        return Blits(shown, draw.which, x + left, y + top, clip)

    def draw(self, milliseconds: int) -> list[Draw]:
        level, whole = self.level, (0, 0, self.ground.width, self.ground.height)
        layers = (
            draw_layer(self._pack, level, layer, whole, milliseconds)
            for layer in level["layers"]
            if layer["visible"]
        )
        land = self._pack["land"].get(self._battle["land"], {"colors": _COLORS})
        colors = [land["colors"][key] for key in _COLORS]
        look = self._size, self.fit, *colors, *(self._battle[key] for key in ("draws_roads", "road", "verge"))
        return [
            Fill((0, 0, *self._size), level["background"]),
            *(self._placed(draw) for layer in layers for draw in layer if isinstance(draw, Blits)),
            blit(_covers.get(level, look, lambda: self._cover(*colors)), 0, 0),
        ]

    def stand(self, canvas: Pixels, sprite: str, stand_in: StandIn, places: list[tuple[int, int]]) -> None:
        """Draw a thing at rest on a picture of this land."""
        scale, left, top = self.fit
        cut = cut_of(self._pack, sprite, stand_in, scale)
        for x, y in places:
            paste(canvas, cut.pixels, left + round(x * scale) + cut.left, top + round(y * scale) + cut.top)
