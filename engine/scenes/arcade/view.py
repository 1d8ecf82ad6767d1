"""Drawing a map being played. Nothing here changes the game."""

from itertools import accumulate, pairwise

import numpy as np

from engine.core.data import TICKS_PER_SECOND, Ints
from engine.graphics import sights
from engine.graphics.frame import Blits, Draw, Fill, Rect
from engine.graphics.layers import draw_layer
from engine.graphics.stills import palette_of
from engine.scenes.arcade import overlay
from engine.scenes.arcade.pointing import pointed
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
    flashing = world.tints.flashing(world.ticks)
    if world.ticks // _BLINK_TICKS % 2:
        shown = actors.safe.take(rows) <= world.ticks
        rows = rows[shown | np.isin(actors.id.take(rows), list(flashing)) if flashing else shown]
    on_layer = actors.layer.take(rows)
    counts, keys = np.bincount(on_layer).tolist(), cast.player.take(actors.type.take(rows)) != 0
    by_depth = [bool(layer.get("sorted")) for layer in layers]
    if any(by_depth):
        keys = np.where(np.array([*by_depth, False]).take(on_layer), world.crowd.boxes(rows)[3], keys)
    if any(counts[:-1]) or keys.any():
        rows = rows[np.lexsort((keys, on_layer))]
    which, (x, y) = _images(world, rows), _positions(world, rows, between)
    if cast.looks.any_turns:
        which = pointed(world, rows, which)
    if world.walls.has_slopes:
        feet = (
            actors.last_y.take(rows) + actors.last_sink.take(rows),
            actors.y.take(rows) + actors.sink.take(rows),
        )
        y = _between(*feet, between)
    x, y = x + (cast.looks.left - view[0]).take(which), y + (cast.looks.top - view[1]).take(which)
    images = cast.looks.images
    if tints := world.tints.lasting | flashing:
        own_tints, tinted = list(map(tints.get, actors.id.take(rows).tolist())), cast.looks.tinted
        which = which + tinted.offsets(
            actors.type.take(rows).tolist(), own_tints, palette_of(world.game.pack)
        )
        images = tinted.images
    spans = enumerate(slice(*ends) for ends in pairwise(accumulate(counts, initial=0)))
    return {layer: [Blits(images, which[own], x[own], y[own])] for layer, own in spans if counts[layer]}
