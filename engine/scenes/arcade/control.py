"""The parts through which a player moves an actor."""

from math import isqrt

from engine.core.data import Record, ticks
from engine.core.variables import as_number
from engine.rules.script import NOBODY
from engine.scenes.arcade.cast import ALL_ROUND
from engine.scenes.arcade.units import DOWN, LEFT, PIXEL, RIGHT, UP, launch_speed, per_tick
from engine.scenes.arcade.walls import LADDER
from engine.scenes.arcade.world import Event, World

_FASTEST = 6000  # px/s, as for any speed
_PUSH_TICKS = 8  # leaning on a block this long moves it, so that brushing past does not


def held_way(world: World, row: int) -> tuple[int, int]:
    """Where an actor's player steers it."""
    role, player = world.game.role, world.type_of(row)["player"]
    if world.actors.rooted[row] or not world.game.input.held:
        return 0, 0
    left, right, up, down = (role(way, "hold", player) for way in ("left", "right", "up", "down"))
    return right - left, down - up


def control(world: World) -> None:
    for row in world.crowd.living("player").tolist():
        actor, (dx, dy) = world.type_of(row), held_way(world, row)
        if "platformer" in actor["parts"]:
            _run_and_jump(world, row, actor["parts"]["platformer"], dx, dy)
        elif "top_down" in actor["parts"]:
            _walk(world, row, actor["parts"]["top_down"], dx, dy)


def _speed(world: World, part: Record) -> int:
    extra = as_number(world.game.variables[part["boost"]]) if part["boost"] else 0
    return per_tick(round(min(max(part["speed"] + extra, 0), _FASTEST)))


def _eased(part: Record, now: tuple[int, int], wanted: tuple[int, int], full: int) -> tuple[int, int]:
    """A tick's change from one speed toward another. Steering against the motion also brakes as letting go does."""
    time = part["speeds_up"] if any(wanted) else part["stops"]
    if now[0] * wanted[0] + now[1] * wanted[1] < 0:
        now = _eased(part, now, (0, 0), full)
    if not time:
        return wanted
    dx, dy, most = (
        wanted[0] - now[0],
        wanted[1] - now[1],
        max(2, -(-max(full, per_tick(part["speed"])) // ticks(time))),
    )
    if (length := isqrt(dx * dx + dy * dy)) <= most:
        return wanted
    return now[0] + round(dx * most / length), now[1] + round(dy * most / length)


def _face(world: World, row: int, dx: int, dy: int) -> None:
    if (dx or dy) and not world.actors.glide_speed[row]:
        world.actors.facing[row] = (RIGHT if dx > 0 else LEFT) if dx else (DOWN if dy > 0 else UP)


def _solid_at(world: World, row: int, dx: int, dy: int) -> int:
    """The solid actor that a step would run into. One that it overlaps already does not count."""
    crowd = world.crowd
    if not world.cast.any_solid:
        return NOBODY
    left, top, right, bottom = crowd.box(row)
    for other in crowd.within([left + dx, top + dy, right + dx, bottom + dy], "part:solid"):
        its = crowd.box(other)
        apart = its[0] >= right or its[2] <= left or its[1] >= bottom or its[3] <= top
        if apart and world.cast.solid[world.actors.type[other]] == ALL_ROUND:
            return other
    return NOBODY


def _is_open(world: World, row: int, dx: int, dy: int) -> bool:
    """An actor that was placed in a wall may walk out of it."""
    left, top, right, bottom = world.crowd.box(row)
    walled = world.walls.blocks(left + dx, top + dy, right + dx, bottom + dy)
    return (not walled or world.walls.blocks(left, top, right, bottom)) and _solid_at(
        world, row, dx, dy
    ) == NOBODY


def _push(world: World, row: int, dx: int, dy: int) -> bool:
    """Lean on what is at (dx, dy), if that can be pushed and is squarely ahead. It slides to its next tile."""
    actors, crowd = world.actors, world.crowd
    block = _solid_at(world, row, dx, dy) if bool(dx) != bool(dy) else NOBODY
    across = 1 if dx else 0
    part = world.type_of(block)["parts"]["solid"] if block != NOBODY else {}
    if not (
        part.get("pushable")
        and crowd.box(block)[across] <= crowd.middle(row)[across] <= crowd.box(block)[across + 2]
    ):
        actors.pushing[row] = 0
        return False
    actors.pushing[row] += 1
    if actors.pushing[row] >= _PUSH_TICKS and not actors.glide_speed[block]:
        sign, tile = 1 if dx + dy > 0 else -1, world.walls.tile[1 - across]
        strayed = int(
            actors.x[block] - actors.home_x[block] if dx else actors.y[block] - actors.home_y[block]
        )
        way = sign * (tile - sign * strayed % tile)
        if _is_open(world, block, way * across, way * (1 - across)):
            world.glide(block, way * across, way * (1 - across), per_tick(part["speed"]), knocked=True)
    return True


def _walk(world: World, row: int, part: Record, dx: int, dy: int) -> None:
    actors, game, speed, player = world.actors, world.game, _speed(world, part), world.type_of(row)["player"]
    if game.role("up", "press", player) or game.role("down", "press", player):
        actors.way[row] = 1
    elif game.role("left", "press", player) or game.role("right", "press", player):
        actors.way[row] = 0
    # With two directions held and no diagonals, the later one wins wherever it is open.
    ways = [way for way in ((dx, 0), (0, dy))[:: -1 if actors.way[row] else 1] if way != (0, 0)]
    step, eases = (0, 0), not part["grid"]
    if part["grid"]:
        _grid_step(world, row, ways, speed)
    elif dx and dy and part["diagonal"]:
        step = dx * (speed * 181 // 256), dy * (speed * 181 // 256)  # 181/256 is one over the root of two
        if actors.facing[row] not in (RIGHT if dx > 0 else LEFT, DOWN if dy > 0 else UP):
            _face(world, row, dx, 0)
    else:
        for way in ways:
            _face(world, row, *way)
            if (step := _step(world, row, *way, speed)) != (0, 0):
                eases = step == (way[0] * speed, way[1] * speed)  # a step round a corner must be exact
                break
    if not ways:
        actors.pushing[row] = 0
    now = actors.vx.item(row), actors.vy.item(row)
    actors.vx[row], actors.vy[row] = _eased(part, now, step, speed) if eases else step


def _grid_step(world: World, row: int, ways: list[tuple[int, int]], speed: int) -> None:
    """To the next whole number of tiles from where the actor started."""
    actors, (width, height) = world.actors, world.walls.tile
    for dx, dy in () if actors.glide_speed[row] else ways:
        _face(world, row, dx, dy)
        x = dx * (width - dx * int(actors.x[row] - actors.home_x[row]) % width)
        y = dy * (height - dy * int(actors.y[row] - actors.home_y[row]) % height)
        if _is_open(world, row, x, y):
            world.glide(row, x, y, speed)
            actors.pushing[row] = 0
            return
        if _push(world, row, x, y):
            return


def _step(world: World, row: int, dx: int, dy: int, speed: int) -> tuple[int, int]:
    """A step straight on or, where only a corner is in the way, a step aside toward the opening."""
    if _push(world, row, dx, dy) or _is_open(world, row, dx, dy):
        return dx * speed, dy * speed
    left, top, right, bottom = world.crowd.box(row)
    near, far, tile = (top, bottom, world.walls.tile[1]) if dx else (left, right, world.walls.tile[0])
    for aside in sorted((-near % tile, -(far % tile)), key=abs):
        if 0 < abs(aside) <= min(tile, far - near) // 2 + PIXEL and _is_open(
            world, row, dx or aside, dy or aside
        ):
            move = max(-speed, min(speed, aside))
            return (0, move) if dx else (move, 0)
    return 0, 0


def _run_and_jump(world: World, row: int, part: Record, dx: int, dy: int) -> None:
    actors, game, now, player = world.actors, world.game, world.ticks + 1, world.type_of(row)["player"]
    grounded = bool(actors.stopped_y[row] > 0)
    speed, actors.dropping[row] = _speed(world, part), 0
    if not (part["walls"] and actors.glide_speed[row] and not actors.knocked[row]):  # kicking off a wall
        actors.vx[row] = _eased(part, (actors.vx.item(row), 0), (dx * speed, 0), speed)[0]
    _face(world, row, dx, 0)
    _push(world, row, dx * grounded, 0)
    _climb(world, row, part, dx, dy, grounded)
    if grounded or actors.climbing[row]:
        actors.stood[row], actors.jumping[row], actors.way[row] = now, 0, 0
    if game.is_down(part["action"], "press", player) and not actors.rooted[row]:
        actors.pressed[row] = now
    footing = _recent(now, actors.stood[row], part["grace"])
    wall = _wall_beside(world, row, part, dx, speed) if part["walls"] and not footing else 0
    if wall and wall == dx:
        _slide(world, row, per_tick(part["slide"]))
    if _recent(now, actors.pressed[row], part["buffer"]) and (
        footing or wall or actors.way[row] < part["air"]
    ):
        actors.way[row] += not (footing or wall)
        if wall:
            world.turn(row, LEFT if wall > 0 else RIGHT)
            world.glide(row, -wall * part["kick"] * PIXEL, 0, speed)
            actors.vx[row] = -wall * speed
        actors.pressed[row] = actors.stood[row] = actors.climbing[row] = 0
        if dy > 0 and grounded and not actors.sloped[row] and _is_open(world, row, 0, 1):
            actors.dropping[row] = 1
        else:
            actors.vy[row] = -launch_speed(part["jump"] * PIXEL, int(world.cast.gravity[actors.type[row]]))
            actors.jumping[row], actors.goal_y[row] = 1, actors.y[row]
            world.events.append(Event("jump", row))
    if actors.jumping[row] and actors.vy[row] < 0 and not game.is_down(part["action"], "hold", player):
        # Let go: keep only the speed that reaches the short jump's height, if that is still above.
        left = part["jump"] * PIXEL * part["hop"] // 100 - int(actors.goal_y[row] - actors.y[row])
        needed = launch_speed(left, int(world.cast.gravity[actors.type[row]]))
        actors.vy[row] = max(int(actors.vy[row]), -needed if left > 0 else int(actors.vy[row]) // 3)
        actors.jumping[row] = 0


def _wall_beside(world: World, row: int, part: Record, dx: int, speed: int) -> int:
    """1 for one on the right, -1 on the left, or 0. One just steered away from has the grace of a ledge."""
    left, _, right, _ = world.crowd.box(row)
    width = world.level["width"] * world.walls.tile[0]
    for side in (dx, -dx) if dx else (1, -1):
        grace = min(speed * ticks(part["grace"]), right - left) if side == -dx and part["grace"] else 0
        step = side * max(grace, 1)
        if left + step >= 0 and right + step <= width and not _is_open(world, row, step, 0):
            return side
    return 0


def _slide(world: World, row: int, fastest: int) -> None:
    actors = world.actors
    if actors.vy[row] > (before_pull := fastest - int(world.cast.gravity[actors.type[row]])):
        actors.vy[row], actors.jumping[row] = before_pull, 0


def _recent(now: int, then: int, milliseconds: int) -> bool:
    return bool(then and now - then <= (ticks(milliseconds) if milliseconds else 0))


def _climb(world: World, row: int, part: Record, dx: int, dy: int, grounded: bool) -> None:
    actors, speed, width = world.actors, per_tick(part["climb"]), world.walls.tile[0]
    left, top, right, bottom = world.crowd.box(row)
    x = (left + right) // 2
    on_ladder = world.walls.blocks(x, top, x + 1, bottom, LADDER)
    below = world.walls.blocks(x, bottom, x + 1, bottom + 1, LADDER)
    if actors.climbing[row]:
        actors.climbing[row] = (on_ladder or (dy > 0 and below)) and not (grounded and not below)
        actors.vy[row] = 0
    elif (on_ladder if dy < 0 else dy > 0 and below) and not (actors.jumping[row] and actors.vy[row] < 0):
        actors.climbing[row] = 1
    if actors.climbing[row]:
        if dy < 0 and not world.walls.blocks(x, top - speed, x + 1, bottom - speed, LADDER):
            speed = min(speed, (bottom - 1) % world.walls.tile[1] + 1)  # stop level with its top
        centring = max(-speed, min(speed, width // 2 - x % width)) if dy else 0
        actors.vx[row], actors.vy[row], actors.dropping[row] = dx * speed or centring, dy * speed, 1
