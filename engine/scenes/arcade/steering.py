"""The parts through which an actor moves itself. Each sets speeds; `motion` then does the moving.

A later part overrules an earlier one: an actor patrols unless it chases, and chases unless it flees.
"""

from collections.abc import Callable, Iterator

import numpy as np

from engine.core.data import Ints
from engine.scenes.arcade import slopes
from engine.scenes.arcade.spacing import in_the_open, make_room
from engine.scenes.arcade.units import DOWN, LEFT, PIXEL, RIGHT, STEP_X, STEP_Y, UP, Rows, toward
from engine.scenes.arcade.walls import LADDER, NO_ROUTE, SOLID
from engine.scenes.arcade.world import World

_PAIRS_AT_ONCE = 1 << 18


def steer(world: World) -> None:
    for part, rows in world.crowd.kept("steering", lambda: _plan(world)):
        part(world, rows)


def _plan(world: World) -> list[tuple[Callable[[World, Rows], None], Rows]]:
    """What is to be done on each tick, and for whom."""
    active, types = world.crowd.active, world.actors.type
    steps = [
        (_halt, rows[~world.cast.matches("part:patrol")[types[rows]]])
        for rows in (active("part:chase"), active("part:flee"))
        if len(rows)
    ]
    parts = {"fly": _fly, "patrol": _patrol, "chase": _chase, "flee": _flee}
    steps += [(act, active(f"part:{part}")) for part, act in parts.items()]
    return [(act, rows) for act, rows in steps if len(rows)]


def _halt(world: World, rows: Rows) -> None:
    _set(world, rows, 0, 0)


def _falls(world: World, rows: Rows) -> Ints:
    return world.cast.gravity[world.actors.type[rows]]


def _set(world: World, rows: Rows, vx: Ints | int, vy: Ints | int) -> None:
    """Gravity has the last word on up and down."""
    actors = world.actors
    actors.vx[rows] = vx
    actors.vy[rows] = np.where(_falls(world, rows), actors.vy[rows], vy) if world.cast.any_falls else vy


def _fly(world: World, rows: Rows) -> None:
    actors = world.actors
    if not len(new := (actors.launched.take(rows) == 0).nonzero()[0]):
        return
    speed, rows = world.crowd.setting("fly", "speed")[new], rows[new]
    dx, dy = STEP_X[actors.facing[rows]], STEP_Y[actors.facing[rows]]
    random = world.crowd.setting("fly", "heading")[new] == "random"
    dx[random], dy[random] = world.game.roll(2 * int(random.sum()), 1024).reshape(2, -1) * 2 - 1023
    actors.vx[rows], actors.vy[rows] = toward(dx, dy, speed, arrive=False)
    actors.launched[rows] = 1


def _patrol(world: World, rows: Rows) -> None:
    for act, some, settings in world.crowd.kept("patrols", lambda: _patrols(world, rows)):
        act(world, some, *settings)


def _patrols(world: World, rows: Rows) -> list[tuple[Callable[..., None], Rows, list[Ints]]]:
    speed, way, careful = (world.crowd.setting("patrol", name) for name in ("speed", "way", "careful"))
    follows = world.actors.path[rows] != 0
    wanders = ~follows & (way == "wander") & (_falls(world, rows) == 0)
    kinds: list[tuple[Callable[..., None], Ints, list[Ints]]] = [
        (_pace, ~follows & ~wanders, [speed, way == "down", careful]),
        (_wander, wanders, [speed]),
        (_follow, follows, [speed]),
    ]
    return [
        (act, rows[some], [each[some] for each in settings]) for act, some, settings in kinds if some.any()
    ]


def _pace(world: World, rows: Rows, speed: Ints, upright: Ints, careful: Ints) -> None:
    actors = world.actors
    falls = _falls(world, rows) != 0
    upright = upright & ~falls
    facing = actors.facing[rows]
    facing = np.where(upright, np.where(facing == UP, UP, DOWN), np.where(facing == LEFT, LEFT, RIGHT))
    turns = np.where(upright, actors.stopped_y[rows], actors.stopped_x[rows]) != 0
    if (watching := falls & careful & (actors.stopped_y[rows] > 0)).any():
        turns[watching] |= _at_ledge(world, rows[watching], facing[watching] == LEFT)
    actors.facing[rows] = facing = facing ^ turns
    _set(world, rows, STEP_X[facing] * speed, STEP_Y[facing] * speed)


def _at_ledge(world: World, rows: Rows, leftward: Ints) -> Ints:
    """Whether neither a tile nor a solid actor is just ahead of the feet."""
    (width, height), (left, _, right, bottom) = world.walls.tile, world.crowd.boxes(rows)
    x = np.where(leftward, left - 1, right)
    ledge = world.walls.at(x // width, bottom // height) & ~np.uint8(LADDER) == 0
    if world.walls.has_slopes:
        sloped = world.actors.sloped[rows] != 0
        reach = right - left + PIXEL
        ground = slopes.surface(world.walls, x, x + 1, bottom - PIXEL, bottom + reach, np.ones_like(x))[0]
        ledge = np.where(sloped | (world.actors.sink[rows] != 0), ground == slopes.NONE, ledge)
    if world.cast.any_solid:
        ledge[world.crowd.near(np.array([x, bottom, x + 1, bottom + 1]), "part:solid")[0]] = False
    return ledge


def _wander(world: World, rows: Rows, speed: Ints) -> None:
    """From the middle of one tile to the next, turning back only at a dead end."""
    actors, (width, height) = world.actors, world.walls.tile
    x, y = world.crowd.middles(rows)
    goal_x, goal_y = actors.goal_x[rows], actors.goal_y[rows]
    lost = (goal_x | goal_y) == 0
    if lost.any():
        goal_x[lost] = x[lost] // width * width + width // 2
        goal_y[lost] = y[lost] // height * height + height // 2
    stuck = (actors.stopped_x[rows] | actors.stopped_y[rows]) != 0
    if len(choosing := np.flatnonzero(((x == goal_x) & (y == goal_y)) | stuck)):
        column, row = x[choosing] // width + STEP_X[:, None], y[choosing] // height + STEP_Y[:, None]
        liking = world.game.roll(column.size, 1000).reshape(column.shape) + 2
        liking[actors.facing[rows[choosing]] ^ 1, np.arange(len(choosing))] = 1
        liking[(world.walls.at(column, row) & SOLID) != 0] = 0
        best = liking.argmax(axis=0), np.arange(len(choosing))
        goal_x[choosing], goal_y[choosing] = (
            column[best] * width + width // 2,
            row[best] * height + height // 2,
        )
    actors.goal_x[rows], actors.goal_y[rows] = goal_x, goal_y
    _set(world, rows, *toward(goal_x - x, goal_y - y, speed))


def _tours(world: World) -> tuple[Ints, Ints, Ints, Ints]:
    """Each path's id, and the start and length of its round trip in one list of points."""
    paths = sorted(world.objects["path"], key=lambda path: path["id"])
    tours = [path["points"] + ([] if path["loop"] else path["points"][-2:0:-1]) for path in paths]
    lengths = np.array([len(tour) for tour in tours], np.int32)
    points = np.array([point for tour in tours for point in tour], np.int32) * PIXEL
    return (
        np.array([path["id"] for path in paths], np.int32),
        lengths.cumsum(dtype=np.int32) - lengths,
        lengths,
        points,
    )


def _follow(world: World, rows: Rows, speed: Ints) -> None:
    actors = world.actors
    ids, starts, lengths, points = world.kept("tours", lambda: _tours(world))
    tour = np.searchsorted(ids, actors.path[rows])
    level = _falls(world, rows) == 0

    def offset() -> tuple[Ints, Ints]:
        goal = points[starts[tour] + actors.way[rows] % lengths[tour]]
        return goal[:, 0] - actors.x[rows], (goal[:, 1] - actors.y[rows]) * level

    dx, dy = offset()
    unmoved = (actors.x[rows] == actors.last_x[rows]) & (actors.y[rows] == actors.last_y[rows])
    stuck = unmoved & ((actors.stopped_x[rows] | actors.stopped_y[rows] * level) != 0)
    actors.way[rows] = (actors.way[rows] + (((dx | dy) == 0) | stuck)) % lengths[tour]
    _set(world, rows, *toward(*offset(), speed))


def _sighted(world: World, part: str, rows: Rows) -> Iterator[tuple[Rows, Rows, Ints, Ints]]:
    """For each kind of target: who of `rows` has one in range, all of those targets, and the nearest's offset."""
    wanted = world.crowd.setting(part, "target")
    for who in dict.fromkeys(wanted.tolist()):
        if not len(targets := world.crowd.living(who)):
            continue
        places = np.flatnonzero(wanted == who)
        target_x, target_y = world.crowd.middles(targets)
        at_once = 1 + _PAIRS_AT_ONCE // len(targets)
        for batch in (places[start : start + at_once] for start in range(0, len(places), at_once)):
            x, y = world.crowd.middles(rows[batch])
            dx, dy = target_x - x[:, None], target_y - y[:, None]
            squared = dx.astype(np.int64) ** 2 + dy.astype(np.int64) ** 2
            squared[rows[batch, None] == targets] = never = np.int64(2**62)
            nearest = np.arange(len(batch)), squared.argmin(axis=1)
            sight = world.crowd.setting(part, "range")[batch].astype(np.int64) * PIXEL
            sees = squared[nearest] < np.where(sight, sight**2 + 1, never)
            world.actors.goal_x[rows[batch[sees]]] = world.actors.goal_y[rows[batch[sees]]] = 0
            yield batch[sees], targets, dx[nearest][sees], dy[nearest][sees]


def _chase(world: World, rows: Rows) -> None:
    apart, speed = (world.crowd.setting("chase", name) for name in ("apart", "speed"))
    is_spaced = world.crowd.kept("spaced", apart.any)
    spaced = []
    for places, targets, dx, dy in _sighted(world, "chase", rows):
        level = _falls(world, rows[places]) == 0
        routed = world.crowd.setting("chase", "routes")[places] & level
        if is_spaced:
            own = np.flatnonzero(apart[places])
            if len(some := own[routed[own]]):
                routed[some] = ~in_the_open(world, rows[places[some]], dx[some], dy[some])
            spaced.append(
                (places[own], (dx.astype(np.int64) ** 2 + dy.astype(np.int64) ** 2)[own], routed[own])
            )
        if routed.any():
            dx[routed], dy[routed] = _route(world, rows[places][routed], targets, dx[routed], dy[routed])
        _set(world, rows[places], *toward(dx, dy * level, speed[places]))
    if spaced:
        places, left, routed = map(np.concatenate, zip(*spaced, strict=True))
        if len(order := np.argsort(left, kind="stable")) > 1:
            places = places[order]
            room = make_room(
                world, rows[places], apart[places] * PIXEL, speed[places], left[order], routed[order]
            )
            _set(world, rows[places], *room)


def _route(world: World, rows: Rows, targets: Rows, dx: Ints, dy: Ints) -> tuple[Ints, Ints]:
    """Offsets that lead round walls, where a route is known."""
    width, height = world.walls.tile
    x, y = world.crowd.middles(targets)
    routes = world.walls.routes(tuple(zip((x // width).tolist(), (y // height).tolist(), strict=True)))
    left, top, right, bottom = world.crowd.boxes(rows)
    x, y = (left + right) >> 1, (top + bottom) >> 1
    way = world.walls.at(x // width, y // height, routes)
    step_x, step_y = STEP_X[way & 3], STEP_Y[way & 3]
    aside_x, aside_y = width // 2 - x % width, height // 2 - y % height
    # Get into the lane first, or the hit box would catch on the corner.
    astray_x = (step_y != 0) & (2 * np.abs(aside_x) > np.maximum(width - (right - left), 0))
    astray_y = (step_x != 0) & (2 * np.abs(aside_y) > np.maximum(height - (bottom - top), 0))
    step_x = np.where(astray_x, aside_x, step_x * width * ~astray_y)
    step_y = np.where(astray_y, aside_y, step_y * height * ~astray_x)
    return np.where(way == NO_ROUTE, dx, step_x), np.where(way == NO_ROUTE, dy, step_y)


def _flee(world: World, rows: Rows) -> None:
    for places, _, dx, dy in _sighted(world, "flee", rows):
        dy = dy * (_falls(world, rows[places]) == 0)
        _set(
            world, rows[places], *toward(-dx, -dy, world.crowd.setting("flee", "speed")[places], arrive=False)
        )
