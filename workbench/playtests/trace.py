"""What a run did, tick by tick, in little room, and where two runs part.

It notes what a player would call the course of the game: variables, items, scenes, screens, lines and movement.
Looks and sounds are left out, and so is whatever only one of the two games has a name for.
"""

import zlib
from array import array
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby

import numpy as np

from engine.core import serial
from engine.core.data import Pixels, Record, Value
from engine.core.game import Game
from engine.core.pack import Pack
from engine.core.variables import shown
from engine.dialogue.program import program_of
from engine.flow import route
from engine.saves.renames import Rename
from engine.scenes.arcade.scene import ArcadeScene
from engine.scenes.battle.scene import BattleScene
from engine.scenes.story.scene import StoryScene

_MAGIC = b"playbench trace 1\n"
_MOST_BYTES = 512 * 1024 * 1024
_PLACES = "scene", "screen", "map", "timeline", "line"
Change = tuple[int, str, str, Value]
"""A tick, then `variable` or `item` and a name, or one of _PLACES and no name, and then the new value."""


@dataclass
class Trace:
    changes: list[Change] = field(default_factory=list)
    marks: "array[int]" = field(default_factory=lambda: array("H"))
    """For each tick from 0, a checksum of what moves."""
    renames: int = 0  # how long the game's record of them was
    pictures: dict[str, Pixels] = field(default_factory=dict)  # small, by their frame's hash

    def to_bytes(self) -> bytes:
        plain = vars(self) | {"marks": np.array(self.marks, np.uint16)}
        return _MAGIC + zlib.compress(serial.to_bytes(plain), 9)

    @classmethod
    def from_bytes(cls, content: bytes) -> "Trace | None":
        """None if there is none, or it is damaged. A playtest can do without."""
        try:
            plain = serial.from_bytes(zlib.decompressobj().decompress(content[len(_MAGIC) :], _MOST_BYTES))
            changes = [
                (int(tick), str(kind), str(name), value) for tick, kind, name, value in plain["changes"]
            ]
            trace = cls(
                changes, array("H", plain["marks"].tolist()), int(plain["renames"]), plain["pictures"]
            )
        except (zlib.error, ValueError, LookupError, TypeError, AttributeError, OverflowError):
            return None
        return trace if content.startswith(_MAGIC) else None


def places(game: Game) -> tuple[str, ...]:
    """One for each of _PLACES."""
    context, scene, prompt = game.context, game.scene, game.context.prompt
    lines = (*prompt.options, prompt.line) if prompt else ()
    return (
        context.scene,
        context.screens[-1]["name"] if context.screens else "",
        scene.play.site.name if isinstance(scene, StoryScene) else "",
        context.cutscenes[0].name if context.cutscenes else "",
        lines[0].key if lines and lines[0] else "",
    )


def _moving(game: Game) -> list[int]:
    """An actor that stands still is left out, so that scenery may come and go."""
    scene, prompt = game.scene, game.context.prompt
    found = [prompt.focus, len(prompt.options)] if prompt else []
    if isinstance(scene, ArcadeScene):
        actors, crowd = scene.world.actors, scene.world.crowd
        for row in crowd.living("player").tolist():
            found += actors.x.item(row), actors.y.item(row), actors.health.item(row)
        x, y = actors.x.take(rows := crowd.active()), actors.y.take(rows)
        moved = (x != actors.last_x.take(rows)) | (y != actors.last_y.take(rows))
        found += x[moved].tolist() + y[moved].tolist()
    elif isinstance(scene, BattleScene):
        battle, desk = scene.match.battle, scene.desk
        found += (
            battle.gold,
            battle.lives,
            battle.wave,
            len(battle.result),
            desk.slot,
            desk.speed,
            desk.paused,
        )
        found += [tower.spent for tower in battle.towers.values()]
        found += [int(battle.hero.x), int(battle.hero.y)] if battle.hero else []
        for enemy in battle.enemies.values():
            found += enemy.key, enemy.speed, enemy.health
    elif isinstance(scene, StoryScene):
        found += [each for _, pose in sorted(scene.play.acting.poses.items()) for each in pose.cell]
    return found


class Tracer:
    """Call `look` after each tick."""

    def __init__(self, game: Game) -> None:
        self.game, self.trace = game, Trace(renames=len(game.pack.game["renames"]))
        self._variables: dict[str, Value] = {}
        self._inventory = dict.fromkeys(game.context.items, -1)
        self._places = ("",) * len(_PLACES)
        self.look()

    def look(self) -> None:
        context, changes, tick = self.game.context, self.trace.changes, self.game.ticks
        if (now := context.variables) != (was := self._variables):
            changes += [(tick, "variable", name, now[name]) for name in now if now[name] != was.get(name)]
            self._variables = dict(now)
        if (has := context.inventory) != (had := self._inventory):
            counts = ((name, has.get(name, 0)) for name in had | has)
            changes += [(tick, "item", name, count) for name, count in counts if count != had.get(name, 0)]
            self._inventory = dict(has)
        if (here := places(self.game)) != self._places:
            parts = zip(_PLACES, self._places, here, strict=True)
            changes += [(tick, kind, "", new) for kind, old, new in parts if old != new]
            self._places = here
        self.trace.marks.append(zlib.crc32(array("q", _moving(self.game))) & 0xFFFF)


@dataclass(frozen=True)
class Departure:
    tick: int
    what: str


def _renamed(trace: Trace, pack: Pack) -> Iterator[Change]:
    """Its changes, in the names that the game has now."""
    renames = [Rename(each["kind"], each["in"], each["from"], each["to"]) for each in pack.game["renames"]]
    for tick, kind, name, value in trace.changes:
        for rename in renames[trace.renames :]:
            name = rename(kind, name)
            if isinstance(value, str):
                held = "item" if kind == "variable" else kind
                value = rename.scene(value) if kind == "scene" else rename(held, value)
        yield tick, kind, name, value


def _is_gone(pack: Pack, kind: str, value: Value) -> bool:
    if kind not in _PLACES or not value:
        return False
    if kind == "line":
        return not pack["dialogue"] or value not in program_of(pack).homes
    return not route.has_scene(pack, str(value) if kind == "scene" else f"{kind}:{value}")


def _worded(kind: str, name: str, was: Value, now: Value) -> str:
    if kind == "line":
        return "the dialogue box shows " + ("another line" if was and now else "a line" if now else "no line")
    subject = {"variable": f"“{name}”", "item": f"the count of “{name}”", "timeline": "the cut-scene"}
    old, new = (
        (f"“{each}”" if each else "none") if isinstance(each, str) else shown(each) for each in (was, now)
    )
    return f"{subject.get(kind, f'the {kind}')} is {new}, where it was {old}"


def _first_change(recorded: Trace, found: Trace, pack: Pack) -> Departure | None:
    sides = list(_renamed(recorded, pack)), found.changes
    known = [{(kind, name) for tick, kind, name, _ in side if not tick} for side in sides]
    shared = known[0] & known[1] | {(kind, "") for kind in _PLACES}
    both = [(each, number) for number, side in enumerate(sides) for each in side if each[1:3] in shared]
    values: list[Record] = [{}, {}]
    for tick, changes in groupby(sorted(both, key=lambda each: each[0][0]), lambda each: each[0][0]):
        touched = {}
        for (_, kind, name, value), number in changes:
            values[number][f"{kind}:{name}"], touched[f"{kind}:{name}"] = value, (kind, name)
        for key, (kind, name) in touched.items():
            was, now = (each.get(key, "") for each in values)
            if was != now and not _is_gone(pack, kind, was):
                return Departure(tick, _worded(kind, name, was, now))
    return None


def departure(recorded: Trace, found: Trace, pack: Pack) -> Departure | None:
    """The first, within the ticks that both have."""
    ticks = min(len(recorded.marks), len(found.marks))
    differing = np.flatnonzero(np.array(recorded.marks[:ticks]) != np.array(found.marks[:ticks]))
    moved = Departure(int(differing[0]), "something moves or behaves differently") if len(differing) else None
    firsts = [each for each in (_first_change(recorded, found, pack), moved) if each and each.tick < ticks]
    return min(firsts, key=lambda each: each.tick, default=None)
