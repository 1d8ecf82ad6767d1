"""What the pack says about the actor types that a scene has met, as tables by type number."""

import numpy as np
from numpy.typing import NDArray

from engine.core.data import Ints, Record
from engine.core.pack import Pack
from engine.graphics.art import sprite_of
from engine.graphics.sheets import hitbox
from engine.scenes.arcade.looks import Looks
from engine.scenes.arcade.units import PIXEL, per_tick, per_tick_squared

_MOVING_PARTS = {"top_down", "platformer", "patrol", "chase", "flee", "fly", "gravity"}


def is_player(actor: Record) -> bool:
    return "top_down" in actor["parts"] or "platformer" in actor["parts"]


def _gravity(parts: Record) -> int:
    part = parts.get("platformer") or parts.get("gravity")
    return per_tick_squared(part["gravity"]) if part else 0


def _box(sprite: Record) -> tuple[int, int, int, int]:
    x, y, width, height = hitbox(sprite)
    x, y = x - sprite["pivot"]["x"], y - sprite["pivot"]["y"]
    return x, y, x + width, y + height


class Cast:
    def __init__(self, pack: Pack, names: list[str]) -> None:
        self.names = names
        self.types: list[Record] = [pack["actor"][name] for name in names]
        self.sprites = [sprite_of(pack, actor["sprite"]) for actor in self.types]
        self.looks = Looks(list(zip(self.types, self.sprites, strict=True)))
        self.box: Ints = np.array([_box(each) for each in self.sprites], np.int32).reshape(-1, 4).T * PIXEL
        """The left, top, right and bottom of each type's hit box, from its position."""
        self.gravity = np.array([_gravity(actor["parts"]) for actor in self.types], np.int32)
        self.moves = np.array([not _MOVING_PARTS.isdisjoint(actor["parts"]) for actor in self.types], bool)
        self.visible = np.array([actor["visible"] for actor in self.types], bool)
        self._tables: dict[tuple[str, ...], NDArray[np.generic]] = {}

    def matches(self, who: str) -> NDArray[np.bool_]:
        """Which types are `player`, `anyone`, `actor:NAME`, `tag:NAME` or `part:NAME`."""
        kind, _, wanted = who.partition(":")
        found = [
            kind == "anyone"
            or (kind == "player" and is_player(actor))
            or (kind == "actor" and name == wanted)
            or (kind in ("tag", "part") and wanted in actor[kind + "s"])
            for name, actor in zip(self.names, self.types, strict=True)
        ]
        return np.array(found, bool)

    def setting(self, part: str, name: str) -> NDArray[np.generic]:
        """One setting of a part, for each type. Speeds come in steps per tick."""
        if (part, name) not in self._tables:
            given = [actor["parts"].get(part) for actor in self.types]
            some = next(each for each in given if each)[name]
            values = [each[name] if each else some for each in given]
            table = np.array([per_tick(each) for each in values] if name == "speed" else values)
            self._tables[part, name] = table.astype(np.int32) if table.dtype.kind == "i" else table
        return self._tables[part, name]
