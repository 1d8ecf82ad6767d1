"""Values and conditions about actors and tiles."""

from collections.abc import Callable
from math import isqrt

import numpy as np

from engine.core.data import TICKS_PER_SECOND, Record
from engine.core.tiles import EMPTY, FLIPS, parse_cell
from engine.core.variables import COMPARE, number
from engine.rules.script import NOBODY, Getter, Script, Test
from engine.scenes.arcade import health
from engine.scenes.arcade.units import (
    FACINGS,
    PIXEL,
)
from engine.scenes.arcade.words.base import Call, cell_ahead, for_all, words
from engine.scenes.arcade.words.directions import offset
from engine.scenes.arcade.world import World


@words.value("fact")
def _fact(clause: Record, script: Script) -> Getter:
    fact = clause["fact"]

    def get(call: Call) -> float:
        world = call.stage
        for row in world.rows(call, clause["who"]):
            if fact == "health":
                return health.current(world, row)
            if fact == "full":
                part = world.type_of(row)["parts"].get("health")
                return world.full_health(row, part) if part else 0
            if fact == "distance":
                return isqrt(sum(axis * axis for axis in offset(world, call.me, row))) // PIXEL
            now = int(getattr(world.actors, fact[-1])[row])
            if fact in ("vx", "vy"):
                now = (now - int(getattr(world.actors, f"last_{fact[-1]}")[row])) * TICKS_PER_SECOND
            return number(now / PIXEL)
        return 0

    return get


def _around(call: Call, who: str, gap: int) -> list[int]:
    """The others that match, with hit boxes at most `gap` from this actor's."""
    world = call.stage
    box = world.crowd.boxes(call.me) + np.array([-1, -1, 1, 1]) * (gap + 1)
    near = world.crowd.within(box, "anyone" if who == "linked" else who)
    return [row for row in near if row != call.me and (who != "linked" or row in world.rows(call, who))]


@words.value("count")
def _count(clause: Record, script: Script) -> Getter:
    def get(call: Call) -> int:
        if clause["within"] and call.me != NOBODY:
            return len(_around(call, clause["who"], clause["within"] * PIXEL))
        if clause["who"] == "linked":
            return len(set(call.stage.rows(call, "linked")) - {call.me})
        return int(np.count_nonzero(call.stage.crowd.living(clause["who"]) != call.me))

    return get


@words.condition("count")
def _count_is(clause: Record, script: Script) -> Test:
    count, compare, value = _count(clause, script), COMPARE[clause["op"]], script.number(clause["value"])
    return lambda call: compare(count(call), value(call))


@words.condition("touching")
def _touching(clause: Record, script: Script) -> Test:
    def holds(call: Call) -> bool:
        world = call.stage
        beside = _around(call, clause["who"], 0) if call.me != NOBODY else []
        solid = any(world.cast.solid[world.actors.type[row]] for row in [call.me, *beside] * bool(beside))
        return solid or bool(beside and _around(call, clause["who"], -1))

    return holds


@words.condition("state")
def _in_state(clause: Record, script: Script) -> Test:
    return for_all(clause["who"], lambda world, row: world.role_of(row).state == clause["state"])


@words.condition("is")
def _is(clause: Record, script: Script) -> Test:
    return for_all(
        clause["who"], lambda world, row: world.cast.matches(clause["kind"])[world.actors.type[row]]
    )


_DOING: dict[str, Callable[[World, int], object]] = {
    "grounded": lambda world, row: world.actors.stopped_y[row] > 0,
    "moving": lambda w, row: (
        w.actors.x[row] != w.actors.last_x[row] or w.actors.y[row] != w.actors.last_y[row]
    ),
    "climbing": lambda world, row: world.actors.climbing[row],
    "safe": lambda world, row: world.actors.safe[row] > world.ticks,
}


@words.condition("doing")
def _doing(clause: Record, script: Script) -> Test:
    doing = clause["doing"]
    return for_all(
        clause["who"], _DOING.get(doing, lambda world, row: FACINGS[world.actors.facing[row]] == doing)
    )


@words.condition("tile")
def _tile_is(clause: Record, script: Script) -> Test:
    wanted = parse_cell(clause["tile"]) & ~FLIPS

    def holds(world: World, row: int) -> bool:
        (x, y), level = cell_ahead(world, row, clause["ahead"]), world.level
        layers = (
            each["tiles"] for each in level["layers"] if "tiles" in each and each["name"] == clause["layer"]
        )
        inside = 0 <= x < level["width"] and 0 <= y < level["height"]
        return next((int(cells[y, x]) & ~FLIPS for cells in layers if inside), EMPTY) == wanted

    return for_all(clause["who"], holds)


@words.condition("landing")
def _landing(clause: Record, script: Script) -> Test:
    def lands(call: Call) -> bool:
        actors, crowd = call.stage.actors, call.stage.crowd
        fallen = int(actors.y[call.other] - actors.last_y[call.other])
        return fallen > 0 and bool(crowd.boxes(call.other)[3] - fallen <= crowd.middles(call.me)[1])

    return lambda call: (NOBODY not in (call.me, call.other) and lands(call)) == (clause["how"] == "lands")
