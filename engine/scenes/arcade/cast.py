"""What the pack says about the actors that a scene has met, as tables by type number.

Each state of each actor is a type of its own, and so is each way that placements override an actor.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.core.context import Place
from engine.core.data import Ints, Record
from engine.core.pack import Pack
from engine.core.variables import convert
from engine.graphics.art import sprite_of
from engine.graphics.sheets import hitbox
from engine.rules.script import data_at
from engine.scenes.arcade.looks import Looks
from engine.scenes.arcade.units import PIXEL, per_tick, per_tick_squared

ALL_ROUND, FROM_ABOVE = 1, 2
_MOVING_PARTS = {"top_down", "platformer", "patrol", "chase", "flee", "fly", "gravity"}


class Role(NamedTuple):
    actor: str
    variant: str = ""  # among the map's, if the placement overrides the actor
    state: str = ""
    player: int = 0  # who moves it, if that is not who the actor says

    def place(self, level: str) -> Place:
        return ("map", level, "variants", self.variant) if self.variant else ("actor", self.actor)


def _gravity(parts: Record) -> int:
    part = parts.get("platformer") or parts.get("gravity")
    return per_tick_squared(part["gravity"]) if part else 0


def _box(sprite: Record) -> tuple[int, int, int, int]:
    x, y, width, height = hitbox(sprite)
    x, y = x - sprite["pivot"]["x"], y - sprite["pivot"]["y"]
    return x, y, x + width, y + height


def _listens(actor: Record) -> bool:
    return any(
        holder["groups"] or any(rule["when"]["type"] == "message" for rule in holder["rules"])
        for holder in (actor, *actor["states"].values())
    )


def moves_alike(a: Record, b: Record) -> bool:
    """Whether two types have the same parts for moving."""
    return all(a["parts"].get(name) == b["parts"].get(name) for name in _MOVING_PARTS)


class Cast:
    def __init__(self, pack: Pack, level: str, roles: list[Role]) -> None:
        self.roles = roles
        self.numbers = {role: number for number, role in enumerate(roles)}
        actors = [data_at(pack, role.place(level)) for role in roles]
        self.types: list[Record] = [
            actor | actor["states"].get(role.state, {}) | {"player": role.player or actor["player"]}
            for actor, role in zip(actors, roles, strict=True)
        ]
        self.sprites = [sprite_of(pack, actor["sprite"]) for actor in self.types]
        self.variables = [
            {v["name"]: convert(v["start"], v["holds"]) for v in actor["variables"]} for actor in actors
        ]
        self.looks = Looks(list(zip(self.types, self.sprites, strict=True)))
        self.box: Ints = np.array([_box(each) for each in self.sprites], np.int32).reshape(-1, 4).T * PIXEL
        """The left, top, right and bottom of each type's hit box, from its position."""
        self.boxes: list[list[int]] = self.box.T.tolist()
        self.middle: Ints = (self.box[:2] + self.box[2:]) >> 1
        parts = [actor["parts"] for actor in self.types]
        self.gravity = np.array([_gravity(each) for each in parts], np.int32)
        self.moves = np.array([not _MOVING_PARTS.isdisjoint(each) for each in parts], bool)
        sides = {"all": ALL_ROUND, "top": FROM_ABOVE, None: 0}
        self.solid = np.array([sides[each.get("solid", {}).get("sides")] for each in parts], np.int32)
        self.animated = np.array([bool(actor["animation"]) for actor in self.types], bool)
        self.watches = np.array([actor["points"] in ("aim", "player") for actor in self.types], bool)
        ways = [each.get("fly", {}).get("walls", "") for each in parts]
        self.at_walls = np.array(
            [[each == way for each in ways] for way in ("bounce", "stop", "vanish", "")], bool
        )
        self.player, self.visible, self.sleeps, self.returns = (
            np.array([actor[key] for actor in self.types], np.int32)
            for key in ("player", "visible", "sleeps", "returns")
        )
        self.any_solid, self.any_sleeps = bool(self.solid.any()), bool(self.sleeps.any())
        self.any_falls = bool(self.gravity.any())
        self._tables: dict[tuple[str, ...], NDArray[np.generic]] = {}
        self._matches: dict[str, NDArray[np.bool_]] = {
            "sleeper": (self.sleeps != 0) & (self.player == 0),
            "obstacle": (self.solid != 0) | (self.player != 0),
            "listener": np.array([_listens(actor) for actor in actors], bool),
        }

    def matches(self, who: str) -> NDArray[np.bool_]:
        """Which types are `anyone`, `player`, `player1`, `player2`, `actor:NAME`, `tag:NAME` or `part:NAME`.

        The scene itself also asks for `sleeper`, `obstacle` (to a solid actor) and `listener` (for messages).
        """
        if who not in self._matches:
            kind, _, wanted = who.partition(":")
            found = [
                kind == "anyone"
                or (actor["player"] and kind in ("player", f"player{actor['player']}"))
                or (kind == "actor" and role.actor == wanted)
                or (kind in ("tag", "part") and wanted in actor[kind + "s"])
                for role, actor in zip(self.roles, self.types, strict=True)
            ]
            self._matches[who] = np.array(found, bool)
        return self._matches[who]

    def setting(self, part: str, name: str) -> NDArray[np.generic]:
        """One setting of a part, for each type. Speeds come in steps per tick."""
        if (part, name) not in self._tables:
            given = [actor["parts"].get(part) for actor in self.types]
            some = next(each for each in given if each)[name]
            values = [each[name] if each else some for each in given]
            table = np.array([per_tick(each) for each in values] if name == "speed" else values)
            self._tables[part, name] = table.astype(np.int32) if table.dtype.kind == "i" else table
        return self._tables[part, name]
