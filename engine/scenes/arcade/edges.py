"""Walking off the edge of one map into the next one of a world."""

from engine.core.context import Destination
from engine.scenes.arcade.control import held_way
from engine.scenes.arcade.memory import remembered_tiles
from engine.scenes.arcade.travel import party_of
from engine.scenes.arcade.units import PIXEL
from engine.scenes.arcade.walls import Walls
from engine.scenes.arcade.world import World


def cross_edges(world: World) -> None:
    """A player who presses against the map's edge goes into the map beyond, if there is room there."""
    actors, level, tile = world.actors, world.level, world.walls.tile
    size = level["width"] * tile[0], level["height"] * tile[1]
    for row in world.crowd.living("player").tolist():
        box, walks = world.crowd.box(row), world.type_of(row)["parts"].get("top_down")
        vy = int(actors.vy[row] or actors.stopped_y[row])
        if walks and actors.glide_speed[row]:
            continue
        ways = held_way(world, row) if walks else (int(actors.vx[row] or actors.stopped_x[row]), vy)
        for axis, way in enumerate(ways):
            gap = size[axis] - box[axis + 2] if way > 0 else box[axis]
            if walks and walks["grid"]:
                step = (tile[axis] if way > 0 else -tile[axis]) * (gap < tile[axis])
            else:
                step = (size[axis] - box[axis] if way > 0 else -box[axis + 2]) * (gap <= 0)
            if way and step and _cross(world, row, box, step * (1 - axis), step * axis, vy):
                return


def _cross(world: World, row: int, box: tuple[int, ...], dx: int, dy: int, vy: int) -> bool:
    pack = world.game.pack
    for rooms in (each["rooms"] for _, each in sorted(pack["world"].items())):
        for here, there in ((a, b) for a in rooms if a["map"] == world.name for b in rooms if b is not a):
            level = pack["map"][there["map"]]
            x, y = dx + (here["x"] - there["x"]) * PIXEL, dy + (here["y"] - there["y"]) * PIXEL
            left, top, right, bottom = box[0] + x, box[1] + y, box[2] + x, box[3] + y
            width, height = (
                level["width"] * level["tile_width"] * PIXEL,
                level["height"] * level["tile_height"] * PIXEL,
            )
            inside = min(left, top) >= 0 and right <= width and bottom <= height
            if inside and not _walls_of(world, there["map"]).blocks(left, top, right, bottom):
                at = [int(world.actors.x[row]) + x, int(world.actors.y[row]) + y]
                details = {"at": at, "vy": vy, "party": party_of(world)}
                if any(part.get("speeds_up") for part in world.type_of(row)["parts"].values()):
                    details["speed"] = [int(world.actors.vx[row] or world.actors.stopped_x[row]), vy]
                world.game.leaving = Destination(there["map"], details)
                return True
    return False


def _walls_of(world: World, name: str) -> Walls:
    """Another map's walls, with the tiles that it remembers."""

    def make() -> Walls:
        other = World(world.game, name, {})
        other.change_tiles(remembered_tiles(other))
        return other.walls

    return world.kept(("walls", name), make)
