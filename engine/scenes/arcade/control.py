"""The parts through which the player moves an actor."""

from engine.core.data import Record
from engine.scenes.arcade.units import DOWN, LEFT, PIXEL, RIGHT, UP, launch_speed, per_tick
from engine.scenes.arcade.world import World


def control(world: World) -> None:
    held = world.game.held
    dx, dy = ("right" in held) - ("left" in held), ("down" in held) - ("up" in held)
    for row in world.rows("player").tolist():
        parts = world.type_of(row)["parts"]
        if "platformer" in parts:
            _run_and_jump(world, row, parts["platformer"], dx)
        else:
            _walk(world, row, parts["top_down"], dx, dy)


def _run_and_jump(world: World, row: int, part: Record, dx: int) -> None:
    actors = world.actors
    actors.vx[row] = dx * per_tick(part["speed"])
    if dx:
        actors.facing[row] = RIGHT if dx > 0 else LEFT
    if actors.stopped_y[row] > 0 and (world.game.pressed("jump") or world.game.pressed("up")):
        actors.vy[row] = -launch_speed(part["jump"], int(world.cast.gravity[actors.type[row]]))


def _walk(world: World, row: int, part: Record, dx: int, dy: int) -> None:
    actors, game, speed = world.actors, world.game, per_tick(part["speed"])
    if game.pressed("up") or game.pressed("down"):
        actors.way[row] = 1
    elif game.pressed("left") or game.pressed("right"):
        actors.way[row] = 0
    if dx and dy and part["diagonal"]:
        step = dx * (speed * 181 // 256), dy * (speed * 181 // 256)  # 181/256 is one over the root of two
        dy = 0
    else:
        # With two directions held, the later one wins wherever it is open.
        ways = [way for way in ((dx, 0), (0, dy))[:: -1 if actors.way[row] else 1] if way != (0, 0)]
        step = 0, 0
        for dx, dy in ways:
            step = _step(world, row, dx, dy, speed)
            if step != (0, 0):
                break
    actors.vx[row], actors.vy[row] = step
    if dx or dy:
        actors.facing[row] = (RIGHT if dx > 0 else LEFT) if dx else (DOWN if dy > 0 else UP)


def _step(world: World, row: int, dx: int, dy: int, speed: int) -> tuple[int, int]:
    """A step straight on or, where only a corner is in the way, a step aside toward the opening."""
    left, top, right, bottom = world.boxes(row).tolist()

    def is_open(x: int, y: int) -> bool:
        return not world.walls.blocks(left + x, top + y, right + x, bottom + y)

    if is_open(dx, dy) or not is_open(0, 0):  # an actor placed in a wall may walk out of it
        return dx * speed, dy * speed
    near, far, tile = (top, bottom, world.walls.tile[1]) if dx else (left, right, world.walls.tile[0])
    for aside in sorted((-near % tile, -(far % tile)), key=abs):
        if 0 < abs(aside) <= min(tile, far - near) // 2 + PIXEL and is_open(dx or aside, dy or aside):
            move = max(-speed, min(speed, aside))
            return (0, move) if dx else (move, 0)
    return 0, 0
