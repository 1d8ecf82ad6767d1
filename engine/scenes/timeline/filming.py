"""A shot as something to draw: a stage in 3D, or else its map from above with small pictures of its models."""

import math
from dataclasses import replace
from itertools import product
from typing import NamedTuple

import numpy as np

from engine.core.data import Record
from engine.core.pack import Pack
from engine.graphics.art import Memo
from engine.graphics.frame import Draw, Rect
from engine.graphics.rendered import figure_of
from engine.land.buildings import model_of
from engine.land.framing import bare_stage, shadows_of
from engine.models.model import LOW, MIDDLE, Floats
from engine.models.pose import phase_of
from engine.scenes.battle.flat import stand_ins
from engine.scenes.battle.flat.figures import Figures
from engine.scenes.battle.flat.land import Land
from engine.scenes.battle.flat.terrain import Fit
from engine.scenes.timeline.staging import Player, Shot
from engine.stage.camera import Camera, Size
from engine.stage.stage import Guise, Stage, figures

_OPEN = Camera((0, 15, 0), 260, 20)  # for models with no set and no camera
_SMALL = 0.06  # of the picture's height: a model below this is drawn with fewer triangles
_STAGGER = 377  # ms between the animations of neighbouring tracks, so that a crowd does not move as one
_GRIP = 12  # px: the least box, so that a distant model can be taken hold of
_FACINGS = "down", "right", "up", "left"
_POSES = {"walk": "walk", "fly": "walk", "fight": "attack"}
_CORNERS = np.array(list(product((-0.5, 0.5), (0, 1), (-0.5, 0.5))))
_bare, _figures = Memo(8), Memo(4)


class Film(NamedTuple):
    draws: list[Draw]
    boxes: dict[int, Rect]
    ground: Floats
    """3 by 3: it takes a point of the map to one of the picture, in homogeneous coordinates."""
    camera: Camera


def _empty(pack: Pack, key: Record | None, size: Size) -> Stage:
    if not key:
        return Stage((0, 0, *size), _OPEN)
    theme = pack["land"][key["land"]]
    theme = theme | {"castle": key["castle"] or theme["castle"]}
    side = key["color"], key["trim"]
    return _bare.get(
        key, (pack, size), lambda: bare_stage(pack["map"][key["map"]], theme, pack["model"], size, side)
    )


def _camera(shot: Shot, usual: Camera) -> Camera:
    """An easing may overshoot, so what must stay in range is kept there."""
    if not shot.lens:
        return usual
    x, y, height, distance, pitch, yaw, lens = shot.lens
    return Camera((x, height, y), max(distance, 10), min(max(pitch, 1), 89), yaw, min(max(lens, 5), 120))


def _showing_all(camera: Camera, own: Size, size: Size) -> Camera:
    """A window of another shape shows all that the game's screen would, and more."""
    if own == size:
        return camera
    focus = camera.focus(own) * min(size[0] / own[0], size[1] / own[1])
    return replace(camera, lens=2 * math.degrees(math.atan(math.hypot(*size) / 2 / focus)))


def _phase(guise: Guise, player: Player, number: int) -> float:
    if not (animation := guise.model.animations.get(guise.animation)):
        return 0
    aside = number * _STAGGER * (guise.animation in ("idle", "walk", "fly"))
    return phase_of(animation, player.age + aside, player.walked / player.scale + aside)


def in_3d(pack: Pack, shot: Shot, size: Size) -> Film:
    empty = _empty(pack, shot.set, size)
    camera, land = _camera(shot, empty.camera), empty.land
    if shot.lens:
        camera = _showing_all(camera, (pack.game["width"], pack.game["height"]), size)
    guises, rows, boxes = list(empty.figures.guises), [empty.figures.rows], {}
    shadows = [empty.shadows]
    for number, player in enumerate(shot.players):
        if not (record := pack["model"].get(player.track["model"])) or player.scale < 0.01:
            continue
        model, x, z = model_of(record), np.array([player.x]), np.array([player.y])
        floor = float(land.plan.height(x, z)[0]) if land else 0
        place, extent = np.array([player.x, floor + player.height, player.y]), np.ptp(model.bounds, axis=0)
        width, height = (extent[0] + extent[2]) / 2 * player.scale, extent[1] * player.scale
        across, down = camera.project(place + _CORNERS * (width, height, width), size)
        left, top, wide, tall = (
            round(each) for each in (across.min(), down.min(), np.ptp(across), np.ptp(down))
        )
        beside = not (-2 * wide < left < size[0] + wide and -2 * tall < top < size[1] + tall)
        if beside or camera.depth(place) < 0:
            continue
        if player.number is not None:
            more = [max(0, _GRIP - each) // 2 for each in (wide, tall)]
            boxes[player.number] = left - more[0], top - more[1], wide + 2 * more[0], tall + 2 * more[1]
        side, detail = (
            (player.track["color"], player.track["trim"]),
            LOW if tall < _SMALL * size[1] else MIDDLE,
        )
        guises.append(Guise(model, player.animation, side, player.scale, detail=detail))
        rows.append(figures((), 0, place, player.facing, _phase(guises[-1], player, number)).rows)
        if land:
            radius = np.array([min(width / 2, height * 0.45)])
            shadows.append(shadows_of(land, (place - (0, floor, 0))[None], radius, np.array([height * 0.8])))
            shadows[-1][:, 1] += floor + 0.6
    which = np.concatenate([empty.figures.which, np.arange(len(empty.figures.guises), len(guises))])
    stage = replace(
        empty,
        camera=camera,
        figures=replace(empty.figures, guises=guises, which=which, rows=np.concatenate(rows)),
        shadows=np.concatenate(shadows),
        seconds=shot.time / 1000,
        steady=bool(shot.set and shot.set["still"]),
    )
    return Film([stage], boxes, camera.ground_matrix(size), camera)


def flat(pack: Pack, shot: Shot, size: Size) -> Film:
    """The camera plays no part: the whole map shows."""
    draws: list[Draw] = []
    fit, placed, boxes = Fit(1, size[0] // 2, size[1] // 2), [], {}
    if key := shot.set:
        land = Land.of_set(pack, key["map"], key["land"], size)
        draws, fit = land.draw(shot.time), land.fit
    kept = _figures.get(pack, fit.scale, lambda: Figures(pack, fit.scale))
    if shot.set:
        placed = [
            (y - 1000, x, y, kept.clip("", stand_ins.SLOT).at(0)) for x, y in land.ground.slots.values()
        ]
        for x, y in filter(None, [land.ground.base]):
            placed.append((y, x, y, kept.clip("", stand_ins.base(shot.set)).at(0)))
    for player in shot.players:
        track, percent = player.track, round(player.scale * 10) * 10
        names = (figure_of(pack, role, "", track["model"], track) for role in ("creature", "building"))
        if (name := next(filter(None, names), "")) and percent:
            pose, facing = (
                _POSES.get(player.animation, "idle"),
                _FACINGS[int((round(player.facing) + 45) // 90) % 4],
            )
            clip = kept.clip(name, stand_ins.SHADOW, pose, facing, percent)
            x, y = round(player.x), round(player.y - player.height)
            placed.append((round(player.y), x, y, clip.at(player.age)))
            if player.number is not None:
                side = round(32 * fit.scale * player.scale)
                left, top = round(x * fit.scale) + fit.left, round(y * fit.scale) + fit.top
                boxes[player.number] = left - side // 2, top - side, side, side
    if placed:
        _, xs, ys, which = np.array(sorted(placed)).T
        draws.append(kept.blits(which, xs * fit.scale + fit.left, ys * fit.scale + fit.top))
    ground = np.array([[fit.scale, 0, fit.left], [0, fit.scale, fit.top], [0, 0, 1]], float)
    return Film(draws, boxes, ground, _camera(shot, _OPEN))
