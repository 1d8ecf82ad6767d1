"""The conditions and effects that only make sense among actors on a map."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from engine.core import rules
from engine.core.context import Destination
from engine.core.data import Record
from engine.scenes.arcade import health
from engine.scenes.arcade.looks import CHOSEN
from engine.scenes.arcade.units import (
    FACINGS,
    LEFT,
    PIXEL,
    RIGHT,
    STEP_X,
    STEP_Y,
    launch_speed,
    per_tick,
    toward,
)
from engine.scenes.arcade.world import NOBODY, World

_FARTHEST = 2**30


@dataclass(slots=True)
class Call(rules.Call):
    world: World
    me: int = NOBODY
    other: int = NOBODY

    def rows(self, who: str) -> list[int]:
        """`self` and `other` are found even if they were just removed, so a rule may remove, then spawn."""
        if who in ("self", "other"):
            row = self.me if who == "self" else self.other
            return [] if row == NOBODY else [row]
        found: list[int] = self.world.living(who).tolist()
        return found


def _count(clause: Record, call: Call) -> bool:
    world = call.world
    rows = world.living(clause["who"])
    rows = rows[rows != call.me]
    if clause["within"] and call.me != NOBODY:
        mine, theirs = world.boxes(call.me)[:, None], world.boxes(rows)
        gaps = np.maximum(theirs[:2] - mine[2:], mine[:2] - theirs[2:]).max(axis=0)
        rows = rows[gaps <= clause["within"] * PIXEL]
    return rules.COMPARE[clause["op"]](len(rows), call.game.amount(clause["value"]))


def _landing(clause: Record, call: Call) -> bool:
    lands = False
    if call.other != NOBODY:
        actors = call.world.actors
        fallen = int(actors.y[call.other] - actors.last_y[call.other])
        feet_before = call.world.boxes(call.other)[3] - fallen
        lands = fallen > 0 and bool(feet_before <= call.world.middles(call.me)[1])
    return lands == (clause["how"] == "lands")


def _remove(clause: Record, call: Call) -> None:
    call.world.actors.alive[call.rows(clause["who"])] = 0


def _beget(world: World, name: str, parent: int, x: int, y: int, facing: int) -> int:
    actors = world.actors
    x, y = (max(-_FARTHEST, min(_FARTHEST, axis)) for axis in (x, y))
    row = world.spawn([name], [x], [y], [facing], [int(actors.layer[parent])]).start
    actors.parent[row] = actors.id[parent]
    return int(row)


def _spawn(clause: Record, call: Call) -> None:
    world, actors = call.world, call.world.actors
    for at in call.rows(clause["at"]):
        if clause["limit"]:
            siblings = actors.parent[world.living(f"actor:{clause['actor']}")] == actors.id[at]
            if siblings.sum() >= clause["limit"]:
                continue
        x, y = int(actors.x[at]) + clause["x"] * PIXEL, int(actors.y[at]) + clause["y"] * PIXEL
        _beget(world, clause["actor"], at, x, y, int(actors.facing[at]))


def _shoot(clause: Record, call: Call) -> None:
    world, actors = call.world, call.world.actors
    for source in call.rows(clause["who"]):
        x, y = world.middles(source)
        if clause["aim"] == "player":
            if not len(players := world.living("player")):
                continue
            player_x, player_y = world.middles(players[:1])
            dx, dy = player_x - x, player_y - y
            facing = LEFT if dx[0] < 0 else RIGHT
            dx[0] |= not (dx[0] or dy[0])
        else:
            facing = int(actors.facing[source]) if clause["aim"] == "facing" else FACINGS.index(clause["aim"])
            dx, dy = STEP_X[[facing]], STEP_Y[[facing]]
        shot = _beget(world, clause["actor"], source, int(x), int(y), facing)
        middle_x, middle_y = world.middles(shot)
        actors.put(shot, int(2 * x - middle_x), int(2 * y - middle_y))
        actors.vx[[shot]], actors.vy[[shot]] = toward(dx, dy, per_tick(clause["speed"]), arrive=False)
        actors.shot[shot] = actors.way[shot] = 1  # `way` keeps a Fly part from aiming it anew


def _hurt(clause: Record, call: Call) -> None:
    for row in call.rows(clause["who"]):
        health.hurt(
            call.world, row, call.game.amount(clause["amount"]), call.other if row == call.me else call.me
        )


def _heal(clause: Record, call: Call) -> None:
    for row in call.rows(clause["who"]):
        health.heal(call.world, row, call.game.amount(clause["amount"]))


def _bounce(clause: Record, call: Call) -> None:
    actors = call.world.actors
    for row in call.rows(clause["who"]):
        if gravity := int(call.world.cast.gravity[actors.type[row]]):
            actors.vy[row] = -launch_speed(clause["height"], gravity)


def _animate(clause: Record, call: Call) -> None:
    world, actors = call.world, call.world.actors
    names = [animation["name"] for animation in world.cast.sprites[actors.type[call.me]]["animations"]]
    pose = (
        CHOSEN + names.index(clause["animation"]) if clause["animation"] in names else actors.facing[call.me]
    )
    if actors.pose[call.me] != pose:
        actors.pose[call.me], actors.posed[call.me] = pose, world.ticks


def _teleport(clause: Record, call: Call) -> None:
    actors, entrance = call.world.actors, call.world.entrance(clause["entrance"])
    if entrance or not clause["entrance"]:  # a rule shared by many maps does nothing on one without it
        for row in call.rows(clause["who"]):
            actors.put(row, *(entrance or (int(actors.home_x[row]), int(actors.home_y[row]))))
            if call.world.cast.gravity[actors.type[row]]:
                actors.vy[row] = 0


def _go(clause: Record, call: Call) -> None:
    world = call.world
    players = [world.cast.names[number] for number in world.actors.type[world.rows("player")][:1]]
    call.game.leaving = Destination(
        clause["map"], {"entrance": clause["entrance"], "player": "".join(players)}
    )


def _restart_map(clause: Record, call: Call) -> None:
    call.game.leaving = Destination(call.world.name, call.world.arrival)


CONDITIONS: dict[str, Callable[[Record, Call], bool]] = {
    **rules.CONDITIONS,
    "count": _count,
    "landing": _landing,
}
EFFECTS: dict[str, Callable[[Record, Call], None]] = {
    **rules.EFFECTS,
    "remove": _remove,
    "spawn": _spawn,
    "shoot": _shoot,
    "hurt": _hurt,
    "heal": _heal,
    "bounce": _bounce,
    "animate": _animate,
    "teleport": _teleport,
    "go": _go,
    "restart_map": _restart_map,
}
