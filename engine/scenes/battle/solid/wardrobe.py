"""How each thing in a battle looks: its model, or else its sprite on a card, or else a stand-in."""

import colorsys
import zlib
from typing import NamedTuple

import numpy as np

from engine.core.data import Pixels, Record
from engine.core.pack import Pack
from engine.graphics.art import sprite_image, sprite_of
from engine.graphics.rendered import FOE
from engine.graphics.sheets import to_rgba
from engine.graphics.stills import palette_of
from engine.land.buildings import fitting, model_of
from engine.land.plan import Site
from engine.models.model import Mesh, Model, pack_mesh
from engine.scenes.battle.sim.specs import Setup
from engine.scenes.battle.view import FLIGHT
from engine.stage.camera import Camera
from engine.stage.stage import Guise

_STAND_INS = {"enemy": "creature", "soldier": "creature", "hero": "creature"}


class Outfit(NamedTuple):
    """Numbers, so that many make an array."""

    guise: int
    stride: float  # px for each cycle, or 0
    ticks: float  # for each cycle
    radius: float
    height: float
    aloft: float
    hops: bool  # it has no animation of its own
    flat: bool  # a sprite, which is mirrored to face left


def card_of(pixels: Pixels) -> Model:
    """A picture that stands on its bottom edge, facing a battle's camera whichever way the figure faces."""
    height, width = pixels.shape[:2]
    uvs = np.array([[0, 1], [1, 1], [1, 0], [0, 0]], np.float32)
    places = (uvs * (width, -height) + (-width / 2, height * 0.85)) @ Camera().axes[:2]
    ones, one_each = np.ones((4, 1)), np.zeros((4, 1), np.uint8)
    unlit = ones * (0, 1, 0, 1)
    triangles = np.array([[0, 1, 2], [0, 2, 3]])
    mesh = Mesh(
        triangles,
        places,
        ones * (0, 0, 1),
        ones * ([1 / 1.2] * 3),
        ones * (0, 0),
        unlit,
        one_each,
        ones,
        one_each[:, 0],
        uvs,
    )
    bounds = np.array([(-width / 2, 0, -width / 2), (width / 2, height, width / 2)])
    bare = {"bones": ["root"], "parts": [""], "joints": np.zeros((1, 3)), "aims": [-1], "animations": {}}
    return Model(
        bare | {"meshes": [pack_mesh(mesh)], "bounds": bounds, "texture": pixels.repeat(4, 0).repeat(4, 1)}
    )


def _color_of(name: str) -> str:
    hue = zlib.crc32(name.encode()) / 2**32
    return "#" + bytes(round(each * 255) for each in colorsys.hsv_to_rgb(hue, 0.62, 0.8)).hex()


class Wardrobe(dict[tuple[str, str, str], Outfit]):
    """By kind, name and animation. The kinds are a unit's, "tower", "shot", "castle" and "mound"."""

    def __init__(self, pack: Pack, setup: Setup) -> None:
        super().__init__()
        self._pack, self._setup, self._theme = pack, setup, pack["land"][setup.battle["land"]]
        self.side: tuple[str, str] = setup.side["color"], setup.side["trim"]
        self.guises: list[Guise] = []
        self._cards: dict[str, Model] = {}

    def _data(self, kind: str, name: str) -> Record:
        """It has `model` and `sprite`. What an edit has just taken away has neither."""
        setup = self._setup
        if kind == "enemy" and name in setup.breeds:
            return setup.breeds[name].data
        if kind == "castle":
            return {"model": setup.side["castle"], "sprite": ""}
        if kind == "hero" and setup.hero:
            return setup.hero.data
        if level := setup.levels.get(name):
            return (
                level.data
                if kind == "tower"
                else {"model": level.data["piece_model"], "sprite": level.data["piece"]}
            )
        return {"model": "", "sprite": ""}

    def _card(self, sprite: str) -> Model:
        if sprite not in self._cards:
            pixels = sprite_image(sprite_of(self._pack, sprite), 0).pixels[0]
            self._cards[sprite] = card_of(to_rgba(pixels, palette_of(self._pack)))
        return self._cards[sprite]

    def __missing__(self, key: tuple[str, str, str]) -> Outfit:
        kind, name, animation = key
        data, side, aims = self._data(kind, name), self.side, kind in ("tower", "castle")
        if record := self._pack["model"].get(data["model"]):
            model = model_of(record)
            side = (FOE["color"], FOE["trim"]) if kind == "enemy" else side
        elif data["sprite"]:
            model, aims = self._card(data["sprite"]), True
        else:
            model = fitting(self._pack["model"], self._theme, _STAND_INS.get(kind, kind))
            side = (_color_of(name), "#e8dcc0") if kind == "enemy" else side
        found = model.animations.get(animation)
        scale = data.get("size", 100) / 100
        if kind == "castle":
            scale = Site.of(self._pack["map"][self._setup.battle["map"]]).castle_scale
        guise = Guise(model, animation if found else "", side, scale, aims)
        if guise not in self.guises:
            self.guises.append(guise)
        width, height, depth = (np.ptp(model.bounds, axis=0) * scale).tolist()
        self[key] = Outfit(
            self.guises.index(guise),
            found.stride * scale if found else 0,
            found.length * 0.06 if found else 30,
            (width + depth) / 4 * 1.3 if aims else min(width + depth, height * 1.8) / 4,
            height,
            FLIGHT * data.get("flies", False),
            not found,
            model in self._cards.values(),
        )
        return self[key]
