"""The values, conditions and effects that only make sense among actors on a map."""

from collections.abc import Callable
from math import isqrt
from typing import TypeAlias

import numpy as np

from engine.core.angles import COSINE, ONE, SINE
from engine.core.data import TICKS_PER_SECOND, Record, ticks
from engine.core.tiles import EMPTY, FLIPS, parse_cell
from engine.core.variables import number
from engine.rules import script as base
from engine.rules.script import NOBODY, Enter, Getter, Script, Step, Test, Wait, Words
from engine.rules.words import COMPARE, SHARED, show
from engine.scenes.arcade import health, travel
from engine.scenes.arcade.cast import Role
from engine.scenes.arcade.looks import CHOSEN, chosen_names
from engine.scenes.arcade.units import (
    DOWN,
    FACINGS,
    LEFT,
    PIXEL,
    RIGHT,
    STEP_X,
    STEP_Y,
    UP,
    launch_speed,
    per_tick,
)
from engine.scenes.arcade.world import Event, World

Call: TypeAlias = base.Call[World]
ARCADE = words = Words(SHARED)
_FARTHEST = 2**30
_KNOCKBACK_SPEED = per_tick(180)
_STICK_REST = 32


def _for_each(who: str, act: Callable[[Call, World, int], object]) -> Step:
    def step(call: Call) -> None:
        for row in call.stage.rows(call, who):
            act(call, call.stage, row)

    return step


def _for_all(who: str, holds: Callable[[World, int], object]) -> Test:
    return lambda call: (
        bool(rows := call.stage.rows(call, who)) and all(holds(call.stage, row) for row in rows)
    )


def _middle(world: World, row: int) -> tuple[int, int]:
    x, y = world.crowd.middles(row)
    return int(x), int(y)


def _offset(world: World, row: int, to: int) -> tuple[int, int]:
    if NOBODY in (row, to):
        return 0, 0
    (x, y), (to_x, to_y) = _middle(world, row), _middle(world, to)
    return to_x - x, to_y - y


def _aim(world: World, row: int) -> tuple[int, int]:
    """By the stick if it is pushed, or for the first player by the mouse."""
    now, second = world.game.input, world.type_of(row)["player"] == 2
    dx, dy = now.sticks[2:] if second else now.sticks[:2]
    if max(abs(dx), abs(dy)) >= _STICK_REST:
        return dx, dy
    if second or not now.pointer:
        return 0, 0
    (left, top), (x, y) = world.camera.corner[1].tolist(), _middle(world, row)
    return left + now.pointer[0] * PIXEL - x, top + now.pointer[1] * PIXEL - y


def _direction(call: Call, row: int, way: str) -> tuple[int, int]:
    """A line along one of the vocabulary's directions. Where that gives none, the way the actor faces."""
    world, cause = call.stage, call.other if row == call.me else call.me
    if way == "player":
        offsets = [_offset(world, row, player) for player in world.crowd.living("player").tolist()]
        dx, dy = min(offsets, key=lambda each: each[0] ** 2 + each[1] ** 2, default=(0, 0))
    elif way == "random":
        angle = int(call.game.roll(1, 360)[0])
        dx, dy = int(COSINE[angle]), int(SINE[angle])
    elif way in ("other", "away"):
        dx, dy = _offset(world, row, call.other) if way == "other" else _offset(world, cause, row)
    else:
        dx, dy = _aim(world, row) if way == "aim" else (0, 0)
    facing = FACINGS.index(way) if way in FACINGS else int(world.actors.facing[row]) ^ (way == "away")
    return (dx, dy) if dx or dy else (int(STEP_X[facing]), int(STEP_Y[facing]))


def _scaled(dx: int, dy: int, length: float) -> tuple[int, int]:
    size, length = isqrt((dx * dx + dy * dy) << 32), int(max(-_FARTHEST / 4, min(_FARTHEST / 4, length)))
    x, y = ((2 * (axis * length << 16) + size) // (2 * size) for axis in (dx, dy))
    return x, y


def _facing(dx: int, dy: int) -> int:
    return (RIGHT if dx >= 0 else LEFT) if abs(dx) >= abs(dy) else DOWN if dy > 0 else UP


def _cell(world: World, row: int, ahead: int) -> tuple[int, int]:
    (x, y), (width, height), facing = _middle(world, row), world.walls.tile, world.actors.facing[row]
    return x // width + ahead * int(STEP_X[facing]), y // height + ahead * int(STEP_Y[facing])


# Values


@words.value("fact")
def _fact(clause: Record, script: Script) -> Getter:
    fact = clause["fact"]

    def get(call: Call) -> float:
        world = call.stage
        for row in world.rows(call, clause["who"]):
            if fact == "health":
                return health.current(world, row)
            if fact == "distance":
                return isqrt(sum(axis * axis for axis in _offset(world, call.me, row))) // PIXEL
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
    near = world.crowd.within(box, "anyone" if who == "linked" else who).tolist()
    return [row for row in near if row != call.me and (who != "linked" or row in world.rows(call, who))]


@words.value("count")
def _count(clause: Record, script: Script) -> Getter:
    def get(call: Call) -> int:
        if clause["within"] and call.me != NOBODY:
            return len(_around(call, clause["who"], clause["within"] * PIXEL))
        rows = call.stage.rows(call, clause["who"])
        return len(rows) - (call.me in rows)

    return get


# Conditions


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
    return _for_all(clause["who"], lambda world, row: world.role_of(row).state == clause["state"])


@words.condition("is")
def _is(clause: Record, script: Script) -> Test:
    return _for_all(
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
    return _for_all(
        clause["who"], _DOING.get(doing, lambda world, row: FACINGS[world.actors.facing[row]] == doing)
    )


@words.condition("tile")
def _tile_is(clause: Record, script: Script) -> Test:
    wanted = parse_cell(clause["tile"]) & ~FLIPS

    def holds(world: World, row: int) -> bool:
        (x, y), level = _cell(world, row, clause["ahead"]), world.level
        layers = (
            each["tiles"] for each in level["layers"] if "tiles" in each and each["name"] == clause["layer"]
        )
        inside = 0 <= x < level["width"] and 0 <= y < level["height"]
        return next((int(cells[y, x]) & ~FLIPS for cells in layers if inside), EMPTY) == wanted

    return _for_all(clause["who"], holds)


@words.condition("landing")
def _landing(clause: Record, script: Script) -> Test:
    def lands(call: Call) -> bool:
        actors, crowd = call.stage.actors, call.stage.crowd
        fallen = int(actors.y[call.other] - actors.last_y[call.other])
        return fallen > 0 and bool(crowd.boxes(call.other)[3] - fallen <= crowd.middles(call.me)[1])

    return lambda call: (NOBODY not in (call.me, call.other) and lands(call)) == (clause["how"] == "lands")


# Effects


@words.effect("remove")
def _remove(clause: Record, script: Script) -> Step:
    return lambda call: call.stage.remove(call.stage.rows(call, clause["who"]))


def _beget(world: World, name: str, parent: int, x: int, y: int, facing: int) -> int:
    actors = world.actors
    x, y = (max(-_FARTHEST, min(_FARTHEST, axis)) for axis in (x, y))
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

    return _for_each(clause["at"], act)


@words.effect("shoot")
def _shoot(clause: Record, script: Script) -> Step:
    turn = script.number(clause["turn"])

    def act(call: Call, world: World, source: int) -> None:
        (x, y), (dx, dy), angle = (
            _middle(world, source),
            _direction(call, source, clause["aim"]),
            round(turn(call)) % 360,
        )
        cosine, sine, actors = int(COSINE[angle]), int(SINE[angle]), world.actors
        dx, dy = _scaled(dx * cosine - dy * sine, dx * sine + dy * cosine, ONE)
        shot = _beget(world, clause["actor"], source, x, y, _facing(dx, dy))
        middle_x, middle_y = _middle(world, shot)
        world.put(shot, 2 * x - middle_x, 2 * y - middle_y)
        actors.vx[shot], actors.vy[shot] = _scaled(dx, dy, per_tick(clause["speed"]))
        actors.shot[shot] = actors.way[shot] = 1  # `way` keeps a Fly part from aiming it anew
        actors.raise_flag(actors.mobile, shot)

    return _for_each(clause["who"], act)


@words.effect("state")
def _state(clause: Record, script: Script) -> Step:
    return _for_each(clause["who"], lambda call, world, row: world.change_state(row, clause["state"]))


@words.effect("send")
def _send(clause: Record, script: Script) -> Step:
    def step(call: Call) -> None:
        rows = [*call.stage.rows(call, clause["who"]), NOBODY]
        call.stage.events.extend(Event("message", row, call.me, clause["message"]) for row in rows)

    return step


def _glide(call: Call, row: int, way: str, distance: float, speed: int, knocked: bool) -> None:
    """One with gravity is pushed level, and a grid walker along its grid."""
    world, (dx, dy) = call.stage, _direction(call, row, way)
    if world.cast.gravity[world.actors.type[row]] and way not in FACINGS:
        dx, dy = dx or 1, 0
    elif world.type_of(row)["parts"].get("top_down", {}).get("grid"):
        dx, dy = (dx, 0) if abs(dx) >= abs(dy) else (0, dy)
    if not knocked:
        world.turn(row, _facing(dx, dy))
    world.glide(row, *_scaled(dx, dy, distance * PIXEL), speed, knocked)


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
    return _for_each(
        clause["who"],
        lambda call, world, row: world.turn(row, _facing(*_direction(call, row, clause["way"]))),
    )


@words.effect("hurt")
def _hurt(clause: Record, script: Script) -> Step:
    amount = script.number(clause["amount"])

    def act(call: Call, world: World, row: int) -> None:
        if (
            health.hurt(world, row, amount(call), call.other if row == call.me else call.me)
            and clause["knockback"]
        ):
            _glide(call, row, "away", clause["knockback"], _KNOCKBACK_SPEED, knocked=True)

    return _for_each(clause["who"], act)


@words.effect("heal")
def _heal(clause: Record, script: Script) -> Step:
    amount = script.number(clause["amount"])
    return _for_each(clause["who"], lambda call, world, row: health.heal(world, row, amount(call)))


@words.effect("shield")
def _shield(clause: Record, script: Script) -> Step:
    def act(call: Call, world: World, row: int) -> None:
        world.actors.safe[row] = max(world.actors.safe[row], world.ticks + ticks(clause["ms"]))

    return _for_each(clause["who"], act)


@words.effect("bounce")
def _bounce(clause: Record, script: Script) -> Step:
    def act(call: Call, world: World, row: int) -> None:
        actors = world.actors
        if gravity := int(world.cast.gravity[actors.type[row]]):
            actors.vy[row] = -launch_speed(clause["height"], gravity)
            actors.jumping[row] = actors.stood[row] = actors.stopped_y[row] = actors.climbing[row] = 0

    return _for_each(clause["who"], act)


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
            actors.rooted[row] = chosen and clause["still"]
            actors.raise_flag(actors.loose, row)
            longest = max(longest, int(world.cast.looks.ticks_of(clip)[0]))
        return Wait(longest) if clause["wait"] else None

    return step


@words.effect("tile")
def _tile(clause: Record, script: Script) -> Step:
    def step(call: Call) -> None:
        world, level = call.stage, call.stage.level
        cells = (
            []
            if clause["area"]
            else [_cell(world, row, clause["ahead"]) for row in world.rows(call, clause["who"])]
        )
        for area in (each for each in world.objects["area"] if each["name"] == clause["area"]):
            columns, rows = (
                range(
                    max(area[axis], 0) // level[tile],
                    min(-(-(area[axis] + area[side]) // level[tile]), level[side]),
                )
                for axis, side, tile in (("x", "width", "tile_width"), ("y", "height", "tile_height"))
            )
            cells += [(x, y) for x in columns for y in rows]
        world.change_tiles({(clause["layer"], x, y): parse_cell(clause["tile"]) for x, y in cells})

    return step


@words.effect("teleport")
def _teleport(clause: Record, script: Script) -> Step:
    def act(call: Call, world: World, row: int) -> None:
        actors, entrance = world.actors, world.entrance(clause["entrance"])
        if entrance or not clause["entrance"]:  # a rule shared by many maps does nothing on one without it
            world.put(row, *(entrance or (int(actors.home_x[row]), int(actors.home_y[row]))))
            actors.vy[row] *= not world.cast.gravity[actors.type[row]]

    return _for_each(clause["who"], act)


@words.effect("particles")
def _particles(clause: Record, script: Script) -> Step:
    def act(call: Call, world: World, row: int) -> None:
        x, y = _middle(world, row)
        show(call, clause | {"x": x // PIXEL, "y": y // PIXEL})

    return _for_each(clause["at"], act)


@words.effect("each")
def _each(clause: Record, script: Script) -> Step:
    def step(call: Call) -> Enter | None:
        others = [call.stage.id_of(row) for row in call.stage.rows(call, clause["who"])]
        return Enter(("do",), others=others) if others else None

    return step


@words.effect("go")
def _go(clause: Record, script: Script) -> Step:
    return lambda call: travel.go(call.stage, clause["map"], clause["entrance"])


@words.effect("checkpoint")
def _checkpoint(clause: Record, script: Script) -> Step:
    return lambda call: travel.set_checkpoint(call.stage)


@words.effect("respawn")
@words.effect("restart_map")
def _again(clause: Record, script: Script) -> Step:
    return lambda call: (travel.respawn if clause["type"] == "respawn" else travel.restart)(
        call.stage, clause["rewind"]
    )
