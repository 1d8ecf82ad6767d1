"""Drawing a map being played. Nothing here changes the game."""

import numpy as np

from engine.core.data import TICKS_PER_SECOND, Ints
from engine.graphics import sights
from engine.graphics.frame import Blits, Draw, Fill, Rect
from engine.graphics.layers import draw_layer
from engine.scenes.arcade import overlay
from engine.scenes.arcade.units import PIXEL, SHIFT, Rows
from engine.scenes.arcade.world import World

_BLINK_TICKS = 4
_MARGIN = 16


def _between(before: Ints, now: Ints, between: float) -> Ints:
    """In whole pixels. The camera and the actors round alike, so the one it follows never jitters."""
    if between >= 1:
        return (now + PIXEL // 2) >> SHIFT
    return (before + ((now - before) * round(between * 256) >> 8) + PIXEL // 2) >> SHIFT


def draw(world: World, between: float, overlays: bool) -> list[Draw]:
    game, level = world.game, world.level
    width, height = game.pack.game["width"], game.pack.game["height"]
    left, top = (
        _between(world.camera.corner[0], world.camera.corner[1], between) + sights.shake(game, between)
    ).tolist()
    view = left, top, width, height
    draws: list[Draw] = [Fill((0, 0, width, height), level["background"])]
    rows = _in_view(world, view)
    actors = _actors(world, rows, view, between)
    for number, layer in enumerate(level["layers"]):
        on_layer = actors.pop(number, [])
        if layer["visible"]:
            draws += (
                draw_layer(game.pack, level, layer, view, world.ticks * 1000 // TICKS_PER_SECOND) + on_layer
            )
    draws += [each for on_layer in actors.values() for each in on_layer]
    draws += sights.particles(game, between, left, top)
    if overlays:
        draws += overlay.draw(world, view, rows, _positions(world, rows, between), _images(world, rows))
    return draws


def _in_view(world: World, view: Rect) -> Rows:
    """The actors that may be on the screen, and a few more."""
    actors, loose, margin = world.actors, world.crowd.loose, 2 * world.cast.looks.reach + _MARGIN
    left, top, width, height = ((np.array(view) + np.array([-1, -1, 2, 2]) * margin) * PIXEL).tolist()
    across, down = (actors.x.take(loose) - left).view(np.uint32), (actors.y.take(loose) - top).view(np.uint32)
    rows = loose[(across < width) & (down < height)]
    resting = world.crowd.resting_near(np.array([[left], [top], [left + width], [top + height]], np.int32))[1]
    return np.sort(np.concatenate([rows, resting])) if len(resting) else rows


def _images(world: World, rows: Rows) -> Ints:
    actors, looks = world.actors, world.cast.looks
    clips = looks.clips(actors.type.take(rows), actors.pose.take(rows))
    return looks.images_at(
        clips, looks.steps(clips, world.ticks - actors.posed.take(rows)), actors.leftward.take(rows)
    )


def _positions(world: World, rows: Rows, between: float) -> tuple[Ints, Ints]:
    actors = world.actors
    x, y = actors.x.take(rows), actors.y.take(rows)
    return _between(actors.last_x.take(rows), x, between), _between(actors.last_y.take(rows), y, between)


def _actors(world: World, rows: Rows, view: Rect, between: float) -> dict[int, list[Draw]]:
    """By layer. The oldest are drawn first and players last, unless the layer sorts by depth."""
    actors, cast, layers = world.actors, world.cast, world.level["layers"]
    if not cast.visible.all():
        rows = rows[cast.visible.take(actors.type.take(rows)) != 0]
    if world.ticks // _BLINK_TICKS % 2:
        rows = rows[actors.safe.take(rows) <= world.ticks]
    on_layer, draws = actors.layer.take(rows), dict[int, list[Draw]]()
    for layer in np.flatnonzero(np.bincount(on_layer)).tolist():
        own = rows[on_layer == layer]
        if layer < len(layers) and layers[layer].get("sorted"):
            own = own[np.argsort(world.crowd.boxes(own)[3], kind="stable")]
        elif cast.player.any():
            own = own[np.argsort(cast.player.take(actors.type.take(own)) != 0, kind="stable")]
        which, (x, y) = _images(world, own), _positions(world, own, between)
        if world.walls.has_slopes:
            feet = (
                actors.last_y.take(own) + actors.last_sink.take(own),
                actors.y.take(own) + actors.sink.take(own),
            )
            y = _between(*feet, between)
        corners = x + (cast.looks.left - view[0]).take(which), y + (cast.looks.top - view[1]).take(which)
        draws[layer] = [Blits(cast.looks.images, which, *corners)]
    return draws
