"""Effects on actors."""

import numpy as np

from engine.core.angles import COSINE, ONE, SINE
from engine.core.data import Record, ticks
from engine.rules.script import NOBODY, Enter, Script, Step, Wait
from engine.rules.words import show
from engine.scenes.arcade import health
from engine.scenes.arcade.cast import Role
from engine.scenes.arcade.looks import CHOSEN, chosen_names
from engine.scenes.arcade.tints import Tint
from engine.scenes.arcade.units import (
    FACINGS,
    PIXEL,
    flight_ticks,
    launch_speed,
    per_tick,
)
from engine.scenes.arcade.words.base import FARTHEST, Call, for_each, words
from engine.scenes.arcade.words.directions import direction, facing_along, has_target, scaled
from engine.scenes.arcade.world import Event, World

_KNOCKBACK_SPEED = per_tick(180)
_HIGHEST_LOB = 4000 * PIXEL


@words.effect("remove")
def _remove(clause: Record, script: Script) -> Step:
    return lambda call: call.stage.remove(call.stage.rows(call, clause["who"]))


def _beget(world: World, name: str, parent: int, x: int, y: int, facing: int) -> int:
    actors = world.actors
    x, y = (max(-FARTHEST, min(FARTHEST, axis)) for axis in (x, y))
    row = world.spawn([Role(name)], [x], [y], [facing], [int(actors.layer[parent])]).start
    actors.parent[row] = actors.id[parent]
    return row


@words.effect("spawn")
def _spawn(clause: Record, script: Script) -> Step:
    dx, dy = script.number(clause["x"]), script.number(clause["y"])

    def act(call: Call, world: World, at: int) -> None:
        actors, limit = world.actors, clause["limit"]
        if (
            not limit
            or (actors.parent[world.crowd.living(f"actor:{clause['actor']}")] == actors.id[at]).sum() < limit
        ):
            x, y = int(actors.x[at]) + int(dx(call) * PIXEL), int(actors.y[at]) + int(dy(call) * PIXEL)
            _beget(world, clause["actor"], at, x, y, int(actors.facing[at]))

    return for_each(clause["at"], act)


def _lob(world: World, shot: int, height: int, speed: int, target: tuple[int, int] | None) -> None:
    """The height is counted from the higher of the two ends."""
    actors, gravity = world.actors, int(world.cast.gravity[world.actors.type[shot]])
    across, down = target or (0, 0)
    upward = launch_speed(min(height + max(-down, 0), _HIGHEST_LOB), gravity)
    actors.vy[shot] = -upward
    if target:
        actors.vx[shot] = max(-speed, min(speed, round(across / flight_ticks(upward, gravity, down))))


@words.effect("shoot")
def _shoot(clause: Record, script: Script) -> Step:
    turn = script.number(clause["turn"])

    def act(call: Call, world: World, source: int) -> None:
        (x, y), (dx, dy), angle = (
            world.crowd.middle(source),
            direction(call, source, clause["aim"]),
            round(turn(call)) % 360,
        )
        cosine, sine, actors = int(COSINE[angle]), int(SINE[angle]), world.actors
        dx, dy = dx * cosine - dy * sine, dx * sine + dy * cosine
        target = (dx // ONE, dy // ONE) if clause["arc"] and has_target(call, source, clause["aim"]) else None
        dx, dy = scaled(dx, dy, ONE)
        shot = _beget(world, clause["actor"], source, x, y, facing_along(dx, dy))
        middle_x, middle_y = world.crowd.middle(shot)
        world.put(shot, 2 * x - middle_x, 2 * y - middle_y)
        actors.vx[shot], actors.vy[shot] = scaled(dx, dy, per_tick(clause["speed"]))
        if clause["arc"] and world.cast.gravity[actors.type[shot]]:
            _lob(world, shot, clause["arc"] * PIXEL, per_tick(clause["speed"]), target)
        actors.shot[shot] = actors.launched[shot] = 1
        actors.mobilise(shot)

    return for_each(clause["who"], act)


@words.effect("state")
def _state(clause: Record, script: Script) -> Step:
    return for_each(clause["who"], lambda call, world, row: world.change_state(row, clause["state"]))


@words.effect("send")
def _send(clause: Record, script: Script) -> Step:
    def step(call: Call) -> None:
        world = call.stage
        rows = world.rows(call, "listener" if clause["who"] == "anyone" else clause["who"])
        world.events.extend(Event("message", row, call.me, clause["message"]) for row in (*rows, NOBODY))

    return step


def _glide(call: Call, row: int, way: str, distance: float, speed: int, knocked: bool) -> None:
    """One with gravity is pushed level, and a grid walker along its grid."""
    world, (dx, dy) = call.stage, direction(call, row, way)
    if world.cast.gravity[world.actors.type[row]] and way not in FACINGS:
        dx, dy = dx or 1, 0
    elif world.type_of(row)["parts"].get("top_down", {}).get("grid"):
        dx, dy = (dx, 0) if abs(dx) >= abs(dy) else (0, dy)
    if not knocked:
        world.turn(row, facing_along(dx, dy))
    world.glide(row, *scaled(dx, dy, distance * PIXEL), speed, knocked)


@words.effect("move")
@words.effect("push")
def _move(clause: Record, script: Script) -> Step:
    distance, speed = script.number(clause["distance"]), max(1, per_tick(clause["speed"]))

    def step(call: Call) -> Wait | None:
        far = distance(call)
        for row in call.stage.rows(call, clause["who"]):
            _glide(call, row, clause["way"], far, speed, knocked=clause["type"] == "push")
        return Wait(max(1, -int(-abs(far) * PIXEL // speed))) if clause.get("wait") else None

    return step


@words.effect("face")
def _face(clause: Record, script: Script) -> Step:
    def act(call: Call, world: World, row: int) -> None:
        world.turn(row, facing_along(*direction(call, row, clause["way"])))
        if world.type_of(row)["parts"].get("fly", {}).get("heading") == "facing":
            world.actors.launched[row] = 0

    return for_each(clause["who"], act)


@words.effect("hurt")
def _hurt(clause: Record, script: Script) -> Step:
    amount = script.number(clause["amount"])

    def act(call: Call, world: World, row: int) -> None:
        if (
            health.hurt(world, row, amount(call), call.other if row == call.me else call.me)
            and clause["knockback"]
        ):
            _glide(call, row, "away", clause["knockback"], _KNOCKBACK_SPEED, knocked=True)

    return for_each(clause["who"], act)


@words.effect("heal")
def _heal(clause: Record, script: Script) -> Step:
    amount = script.number(clause["amount"])
    return for_each(clause["who"], lambda call, world, row: health.heal(world, row, amount(call)))


@words.effect("shield")
def _shield(clause: Record, script: Script) -> Step:
    def act(call: Call, world: World, row: int) -> None:
        world.actors.safe[row] = max(world.actors.safe[row], world.ticks + ticks(clause["ms"]))

    return for_each(clause["who"], act)


@words.effect("bounce")
def _bounce(clause: Record, script: Script) -> Step:
    def act(call: Call, world: World, row: int) -> None:
        actors = world.actors
        if gravity := int(world.cast.gravity[actors.type[row]]):
            actors.vy[row] = -launch_speed(clause["height"] * PIXEL, gravity)
            actors.jumping[row] = actors.stood[row] = actors.stopped_y[row] = actors.climbing[row] = 0

    return for_each(clause["who"], act)


@words.effect("animate")
def _animate(clause: Record, script: Script) -> Step:
    def step(call: Call) -> Wait | None:
        world, actors, longest = call.stage, call.stage.actors, 1
        for row in world.rows(call, clause["who"]):
            names = chosen_names(world.cast.sprites[actors.type[row]])
            chosen = clause["animation"] in names
            pose = actors.facing[row] + (CHOSEN + 4 * names.index(clause["animation"]) if chosen else 0)
            clip = world.cast.looks.clips(actors.type[[row]], np.array([pose]))
            if actors.pose[row] != pose or (chosen and world.cast.looks.ends(clip)[0] and clause["wait"]):
                actors.pose[row], actors.posed[row], actors.step[row] = pose, world.ticks, 0
            world.turn(row, int(actors.facing[row]))
            actors.rooted[row], actors.single[row] = chosen and clause["still"], clause.get("single", False)
            world.crowd.loosen(row)
            longest = max(longest, int(world.cast.looks.ticks_of(clip)[0]))
        return Wait(longest) if clause["wait"] else None

    return step


@words.effect("tint")
def _tint(clause: Record, script: Script) -> Step:
    tint = Tint(clause["color"], clause["strength"])

    def act(call: Call, world: World, row: int) -> None:
        world.tints.set(world.id_of(row), tint, world.ticks + ticks(clause["ms"]) if clause["ms"] else 0)

    return for_each(clause["who"], act)


@words.effect("particles")
def _particles(clause: Record, script: Script) -> Step:
    def act(call: Call, world: World, row: int) -> None:
        x, y = world.crowd.middle(row)
        show(call, clause | {"x": x // PIXEL, "y": y // PIXEL})

    return for_each(clause["at"], act)


@words.effect("each")
def _each(clause: Record, script: Script) -> Step:
    def step(call: Call) -> Enter | None:
        others = [call.stage.id_of(row) for row in call.stage.rows(call, clause["who"])]
        return Enter(("do",), others=others) if others else None

    return step
