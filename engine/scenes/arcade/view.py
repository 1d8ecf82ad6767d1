"""Drawing a map being played. Nothing here changes the game."""

from functools import lru_cache

import numpy as np

from engine.core.data import TICKS_PER_SECOND, Ints
from engine.graphics.frame import Blits, Draw, Fill, Images, Rect, blit
from engine.graphics.layers import draw_layer
from engine.graphics.screens import draw_screen
from engine.scenes.arcade.units import PIXEL, SHIFT, Rows
from engine.scenes.arcade.walls import SOLID
from engine.scenes.arcade.world import World

_BLINK_TICKS = 4
_WALL, _LEDGE, _HITBOX, _AREA = (255, 80, 80), (255, 200, 60), (90, 255, 140), (90, 190, 255)


def _between(before: Ints, now: Ints, between: float) -> Ints:
    """In whole pixels. The camera and the actors round alike, so the one it follows never jitters."""
    if between >= 1:
        return (now + PIXEL // 2) >> SHIFT
    return (before + ((now - before) * round(between * 256) >> 8) + PIXEL // 2) >> SHIFT


def draw(world: World, focus: Ints, between: float, overlays: bool) -> list[Draw]:
    """`focus` holds the point that the camera follows: where it was a tick ago, and where it is."""
    pack, level = world.game.pack, world.level
    width, height = pack.game["width"], pack.game["height"]
    x, y = _between(focus[0], focus[1], between).tolist()
    left = _camera(x, width, level["width"] * level["tile_width"])
    top = _camera(y, height, level["height"] * level["tile_height"])
    view = left, top, width, height
    draws: list[Draw] = [Fill((0, 0, width, height), level["background"])]
    actors = _actors(world, view, between)
    for number, layer in enumerate(level["layers"]):
        on_layer = actors.pop(number, [])
        if layer["visible"]:
            draws += draw_layer(pack, level, layer, view, world.ticks * 1000 // TICKS_PER_SECOND) + on_layer
    draws += [each for on_layer in actors.values() for each in on_layer]
    if overlays:
        draws += _overlays(world, view, between)
    if hud := level["hud"] or pack.game["hud"]:
        draws += draw_screen(pack["screen"][hud], world.game)
    return draws


def _camera(focus: int, screen: int, size: int) -> int:
    return -((screen - size) // 2) if size <= screen else max(0, min(size - screen, focus - screen // 2))


def _actors(world: World, view: Rect, between: float) -> dict[int, list[Draw]]:
    actors, looks = world.actors, world.cast.looks
    left, top, width, height = view
    x, y = _between(actors.last_x, actors.x, between) - left, _between(actors.last_y, actors.y, between) - top
    reach = looks.reach
    shown = ((x + reach).view(np.uint32) < width + 2 * reach) & (
        (y + reach).view(np.uint32) < height + 2 * reach
    )
    if world.ticks // _BLINK_TICKS % 2:
        shown &= actors.safe <= world.ticks
    draws: dict[int, list[Draw]] = {}
    for layer, rows in world.kept("layers", lambda: _by_layer(world)).items():
        rows = rows[shown[rows]]
        which = looks.which(
            actors.type.take(rows),
            actors.pose.take(rows),
            world.ticks - actors.posed.take(rows),
            actors.leftward.take(rows),
        )
        corners = x.take(rows) + looks.left.take(which), y.take(rows) + looks.top.take(which)
        draws[layer] = [Blits(looks.images, which, *corners)]
    return draws


def _by_layer(world: World) -> dict[int, Rows]:
    """The visible actors of each layer in drawing order: the oldest first, and the player over them all."""
    actors, cast = world.actors, world.cast
    rows = np.argsort(cast.matches("player")[actors.type], kind="stable")
    rows = rows[cast.visible[actors.type[rows]]]
    return {layer: rows[actors.layer[rows] == layer] for layer in np.unique(actors.layer[rows]).tolist()}


@lru_cache(maxsize=256)
def _outline(width: int, height: int, color: tuple[int, int, int]) -> Images:
    pixels = np.full((max(height, 1), max(width, 1), 4), (*color, 230), np.uint8)
    pixels[1:-1, 1:-1, 3] = 50
    return Images([pixels])


def _overlays(world: World, view: Rect, between: float) -> list[Draw]:
    """Walls, areas and hit boxes."""
    actors, (left, top, width, height) = world.actors, view
    tile_width, tile_height = world.level["tile_width"], world.level["tile_height"]
    column, row = max(0, left // tile_width), max(0, top // tile_height)
    cells = world.walls.grid[1:-1, 1:-1][row:, column:][
        : height // tile_height + 2, : width // tile_width + 2
    ]
    draws: list[Draw] = []

    def mark(images: Images, x: Ints, y: Ints) -> None:
        near = (x < left + width) & (y < top + height)
        near &= (x + images.pixels[0].shape[1] > left) & (y + images.pixels[0].shape[0] > top)
        draws.append(Blits(images, np.zeros(near.sum(), np.int32), x[near] - left, y[near] - top))

    for found, size, color in ((cells & SOLID, tile_height, _WALL), (cells > SOLID, 3, _LEDGE)):
        rows, columns = np.array(np.nonzero(found), np.int32)
        mark(_outline(tile_width, size, color), (columns + column) * tile_width, (rows + row) * tile_height)
    for area in world.objects["area"]:
        x, y = area["x"] - left, area["y"] - top
        x, y, right, bottom = (
            max(x, -1),
            max(y, -1),
            min(x + area["width"], width + 1),
            min(y + area["height"], height + 1),
        )
        if x < right and y < bottom:
            draws.append(blit(_outline(right - x, bottom - y, _AREA), x, y))
    xs, ys = _between(actors.last_x, actors.x, between), _between(actors.last_y, actors.y, between)
    for number, (x, y, right, bottom) in enumerate((world.cast.box >> SHIFT).T.tolist()):
        mark(
            _outline(right - x, bottom - y, _HITBOX),
            xs[actors.type == number] + x,
            ys[actors.type == number] + y,
        )
    return draws
