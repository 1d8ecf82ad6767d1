"""Posing all that is on the field. Each function gives outfits, and the rows of `Figures` for them."""

import math
from collections.abc import Sequence
from itertools import chain

import numpy as np

from engine.land.noise import smooth
from engine.models.light import rgb_of
from engine.models.model import STRIKE, Floats
from engine.scenes.battle.sim.battle import Battle
from engine.scenes.battle.sim.records import Event, Missile, Unit
from engine.scenes.battle.sim.specs import Setup
from engine.scenes.battle.solid.wardrobe import Outfit, Wardrobe
from engine.scenes.battle.view import Moment, astray
from engine.stage.stage import NO_FIGURES, Figure, figures

Posed = tuple[Floats, Floats]
GUISE, STRIDE, TICKS, RADIUS, HEIGHT, ALOFT, HOPS, FLAT = range(len(Outfit._fields))
PLATFORM = 3.5  # how high a tower stands
_ANIMATIONS = {"walk": "walk", "flee": "walk", "fight": "fight", "stunned": "stun"}
_MUZZLE, _CHEST = 44, 15
_FLASH_TICKS, _DYING_TICKS, _RISING_TICKS, _MOST_DYING = 6, 60, 16, 40
_NOBODY: Posed = np.zeros((0, len(Outfit._fields))), NO_FIGURES.rows


def _table(outfits: Sequence[Outfit]) -> Floats:
    return np.fromiter(chain.from_iterable(outfits), float).reshape(-1, len(Outfit._fields))


def _facing(east: Floats, south: Floats) -> Floats:
    facing: Floats = np.degrees(np.arctan2(east, south))
    return facing


def latest(moment: Moment, ticks: float, *kinds: str) -> list[Event]:
    """The newest first."""
    found = []
    for event in reversed(moment.events):
        if moment.time - event.tick >= ticks:
            break
        if event.kind in kinds:
            found.append(event)
    return found


def units(wardrobe: Wardrobe, setup: Setup, moment: Moment) -> Posed:
    everyone: list[Unit] = moment.field.enemies + moment.field.guards
    if not everyone:
        return _NOBODY
    ids, kinds, names, *columns, doing, struck, statuses, hidden, underground = zip(*everyone, strict=True)
    x, y, heading, walked = (np.fromiter(column, float, len(ids)) for column in columns[:4])
    sorts: dict[
        tuple[str, str, str, bool, bool], int
    ] = {}  # a crowd has few, so the rest is done once for each
    which = np.array(
        [
            sorts.setdefault(sort, len(sorts))
            for sort in zip(kinds, names, doing, hidden, underground, strict=True)
        ]
    )
    outfits = _table(
        [
            wardrobe["mound", "", ""] if below else wardrobe[kind, name, _ANIMATIONS.get(action, "idle")]
            for kind, name, action, _, below in sorts
        ]
    )[which]
    is_enemy, fights, walks, spent, ghostly = np.array(
        [
            (kind == "enemy", act == "fight", act in ("walk", "flee"), act == "spent", hides)
            for kind, _, act, hides, _ in sorts
        ]
    )[which].T
    own, last_blow = np.array(ids) * 0.381 % 1, np.array(struck)
    stride, ticks = outfits[:, STRIDE], outfits[:, TICKS]
    phase = np.where(stride > 0, walked / np.maximum(stride, 0.01), moment.time / ticks) + own
    blow = np.minimum((moment.time - last_blow) / ticks + STRIKE, 1) * (last_blow >= 0)
    phase = np.where(fights, blow, phase) % 1
    hop = abs(np.sin(walked / 5)) * 3 * walks * outfits[:, HOPS]
    hover = np.sin(moment.time / 14 + own * 6) * 0.12 + 1
    opacity = np.where(ghostly | spent, 0.44, 1) * np.where(is_enemy, smooth(-2, 14, walked), 1)
    tint = np.outer(ghostly, (0.75, 0.85, 1, 0.45))
    colors = {name: (*rgb_of(each.data["color"]), 0.42) for name, each in setup.statuses.items()}
    struck_now = {each.who for each in latest(moment, _FLASH_TICKS, "hit", "wound")}
    for number, (who, under) in enumerate(zip(ids, statuses, strict=True)):
        if who in struck_now:
            tint[number] = 1, 1, 0.92, 0.4
        elif under:
            tint[number] = colors.get(under[-1], 0)
    east, south = astray(np.array(ids), heading)
    places = np.stack([x + east * is_enemy, outfits[:, ALOFT] * hover + hop, y + south * is_enemy], axis=1)
    rows = figures((), 0, places, 90 - np.degrees(heading), phase, opacity, tint=tint).rows
    rows[(outfits[:, FLAT] > 0) & (np.cos(heading) < -0.1), Figure.STRETCH] = -1
    return outfits, rows


def fallen(wardrobe: Wardrobe, setup: Setup, moment: Moment) -> Posed:
    deaths = latest(moment, _DYING_TICKS, "death")[:_MOST_DYING]
    if not deaths:
        return _NOBODY
    outfits = _table([wardrobe["enemy", each.name, "die"] for each in deaths])
    tick, x, y = np.array([each[1:4] for each in deaths], float).reshape(-1, 3).T
    age = (moment.time - tick).clip(0)
    posts = (setup.nearest(each.x // 8 * 8, each.y // 8 * 8) for each in deaths)
    heading = np.array([setup.roads[route].lines[pixel][4] for route, pixel in posts])
    phase = (age / np.minimum(outfits[:, TICKS], _DYING_TICKS * 0.6)).clip(0, 1)
    east, south = astray(np.array([each.who for each in deaths]), heading)
    places = np.stack([x + east, outfits[:, ALOFT] * (1 - phase**2), y + south], axis=1)
    opacity = smooth(_DYING_TICKS, _DYING_TICKS * 0.6, age * (1 + 2 * outfits[:, HOPS]))
    return outfits, figures((), 0, places, 90 - np.degrees(heading), phase, opacity).rows


def towers(wardrobe: Wardrobe, battle: Battle, moment: Moment) -> Posed:
    """Each faces its latest shot or else the road, and springs up as it is built. The castle is among them."""
    shots, built = (
        {each.who: each for each in reversed(latest(moment, ticks, *kinds))}
        for ticks, kinds in ((math.inf, ("shot", "blast")), (_RISING_TICKS, ("build", "upgrade")))
    )
    outfits, rows, ground = [], list[tuple[float, ...]](), battle.setup.ground
    for slot, tower in battle.towers.items():
        outfit, (x, y) = wardrobe["tower", tower.level.id, "fight"], tower.post
        phase = STRIKE + (moment.time - tower.fired) / outfit.ticks
        if tower.fired < 0 or phase >= 1:
            outfit = wardrobe["tower", tower.level.id, "idle"]
            phase = (moment.time / outfit.ticks + slot * 0.37) % 1
        if shot := shots.get(tower.id):
            x, y = (shot.to_x, shot.to_y) if shot.kind == "shot" else (shot.x, shot.y)
        facing = math.degrees(math.atan2(x - tower.x, y - tower.y))
        young = 1 - max(0, moment.time - built[tower.id].tick) / _RISING_TICKS if tower.id in built else 0
        spring = young * math.cos((1 - young) * 7) * 0.5
        if not (moment.ghost and moment.slot == slot):
            outfits.append(outfit)
            rows.append(
                (
                    tower.x,
                    PLATFORM,
                    tower.y,
                    facing,
                    phase,
                    1,
                    1 + spring / 2,
                    1 - spring,
                    1,
                    1,
                    1,
                    1,
                    young / 2,
                )
            )
    if moment.ghost and (at := ground.slots.get(moment.slot)):
        outfits.append(wardrobe["tower", moment.ghost.id, "idle"])
        rows.append((at[0], PLATFORM, at[1], 0, 0, 0.7, 1, 1, 1, 1, 1, 1, 0.22))
    if ground.base:
        outfits.append(wardrobe["castle", "", "idle"])
        hurt = 0.3 * bool(latest(moment, _FLASH_TICKS * 2, "leak"))
        rows.append(
            (ground.base[0], 0, ground.base[1], 0, moment.time / 80 % 1, 1, 1, 1, 1, 1, 0.2, 0.1, hurt)
        )
    return _table(outfits), np.array(rows, np.float32).reshape(-1, Figure.TINT + 4)


def flight(setup: Setup, shots: Sequence[Missile], behind: Sequence[float] = (0,)) -> Floats:
    """Where all the shots were so many pixels ago, for each of those. One that splashes is lobbed."""
    x, y, to_x, to_y, done = np.array([each[4:9] for each in shots], float).reshape(-1, 5).T
    done = (done - np.array(behind)[:, None] / np.maximum(np.hypot(to_x - x, to_y - y), 1)).clip(0, 1)
    lobbed = [each.name in setup.levels and setup.levels[each.name].attack.radius > 0 for each in shots]
    height = _MUZZLE + (_CHEST - _MUZZLE) * done + np.where(lobbed, 38, 9) * np.sin(np.pi * done)
    return np.stack([x + (to_x - x) * done, height, y + (to_y - y) * done], axis=-1).reshape(-1, 3)


def shots(wardrobe: Wardrobe, setup: Setup, moment: Moment) -> Posed:
    outfits = _table([wardrobe["shot", each.name, "idle"] for each in moment.field.shots])
    east, south = (
        np.array([(each.to_x - each.from_x, each.to_y - each.from_y) for each in moment.field.shots])
        .reshape(-1, 2)
        .T
    )
    outfits[:, RADIUS:ALOFT] = 2, 0
    return outfits, figures(
        (), 0, flight(setup, moment.field.shots), _facing(east, south), moment.time / outfits[:, TICKS] % 1
    ).rows
