"""The directions that effects aim, move and turn in."""

from math import isqrt

from engine.core.angles import COSINE, SINE
from engine.rules.script import NOBODY
from engine.scenes.arcade.units import (
    DOWN,
    FACINGS,
    LEFT,
    PIXEL,
    RIGHT,
    STEP_X,
    STEP_Y,
    UP,
)
from engine.scenes.arcade.words.base import FARTHEST, Call
from engine.scenes.arcade.world import World

_STICK_REST = 32


def offset(world: World, row: int, to: int) -> tuple[int, int]:
    if NOBODY in (row, to):
        return 0, 0
    (x, y), (to_x, to_y) = world.crowd.middle(row), world.crowd.middle(to)
    return to_x - x, to_y - y


def to_player(world: World, row: int) -> tuple[int, int]:
    offsets = [offset(world, row, player) for player in world.crowd.living("player").tolist()]
    return min(offsets, key=lambda each: each[0] ** 2 + each[1] ** 2, default=(0, 0))


def aim(world: World, row: int) -> tuple[int, int]:
    """By the stick if it is pushed, or for the first player by the mouse."""
    now, second = world.game.input, world.type_of(row)["player"] == 2
    dx, dy = now.sticks[2:] if second else now.sticks[:2]
    if max(abs(dx), abs(dy)) >= _STICK_REST:
        return dx, dy
    if second or not now.pointer:
        return 0, 0
    (left, top), (x, y) = world.camera.corner[1].tolist(), world.crowd.middle(row)
    return left + now.pointer[0] * PIXEL - x, top + now.pointer[1] * PIXEL - y


def direction(call: Call, row: int, way: str) -> tuple[int, int]:
    """A line along one of the vocabulary's directions. Where that gives none, the way the actor faces."""
    world, cause = call.stage, call.other if row == call.me else call.me
    if way == "player":
        dx, dy = to_player(world, row)
    elif way == "random":
        angle = int(call.game.roll(1, 360)[0])
        dx, dy = int(COSINE[angle]), int(SINE[angle])
    elif way == "away" and cause not in (NOBODY, row) and world.actors.shot[cause]:  # it may be past already
        dx, dy = (
            int(now[cause] - before[cause] or speed[cause])
            for now, before, speed in (
                (world.actors.x, world.actors.last_x, world.actors.vx),
                (world.actors.y, world.actors.last_y, world.actors.vy),
            )
        )
    elif way in ("other", "away"):
        dx, dy = offset(world, row, call.other) if way == "other" else offset(world, cause, row)
    else:
        dx, dy = aim(world, row) if way == "aim" else (0, 0)
    facing = FACINGS.index(way) if way in FACINGS else int(world.actors.facing[row]) ^ (way == "away")
    return (dx, dy) if dx or dy else (int(STEP_X[facing]), int(STEP_Y[facing]))


def has_target(call: Call, row: int, way: str) -> bool:
    """Whether a direction is the whole way to somewhere: an actor, or the mouse."""
    world = call.stage
    if way == "aim":
        return max(map(abs, aim(world, row))) >= PIXEL  # which no stick reaches
    return any(
        to_player(world, row) if way == "player" else offset(world, row, call.other) * (way == "other")
    )


def scaled(dx: int, dy: int, length: float) -> tuple[int, int]:
    size, length = isqrt((dx * dx + dy * dy) << 32), int(max(-FARTHEST / 4, min(FARTHEST / 4, length)))
    x, y = ((2 * (axis * length << 16) + size) // (2 * size) for axis in (dx, dy))
    return x, y


def facing_along(dx: int, dy: int) -> int:
    return (RIGHT if dx >= 0 else LEFT) if abs(dx) >= abs(dy) else DOWN if dy > 0 else UP
