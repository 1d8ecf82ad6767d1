"""How each thing that is scattered is painted. A unit is about the radius of a tree's crown.

Each function is given a number from 0 to 1, by which one of its kind differs from the next.
"""

from collections.abc import Callable

import numpy as np

from engine.land.easel import AXES, SUN, Easel
from engine.land.noise import mix, smooth
from engine.models.model import Floats
from engine.models.pose import unit
from engine.stage.stage import Brush

_UP = np.array([0.0, 1.0, 0.0])


def _limb(
    easel: Easel, start: Floats, end: Floats, width: float, color: str = "wood", sun: float = 0.7
) -> None:
    spare = (end - start) * 0.14
    dark, light = (easel.lit(easel.colors[color], each) for each in (0.1, sun))
    easel.stroke(Brush.BAR, start - spare, end + spare, width, dark, light)


def _trunk(easel: Easel, height: float, width: float) -> None:
    for way in easel.round_about(4):
        _limb(easel, way * width * 0.8, _UP * width * 1.1, width * 0.55, sun=0.5)
    _limb(easel, _UP * 0.05, _UP * height, width, sun=0.5)


def _dome(easel: Easel, count: int, lowest: float) -> Floats:
    """Directions from straight up to a height of `lowest`."""
    up = np.linspace(0.97, lowest, count)
    angle = np.arange(count) * 2.4 + easel.dice.between(0, 0.8, count) + easel.dice.one(0, 7)
    level = np.sqrt(1 - up**2)
    return np.stack([level * np.cos(angle), up, level * np.sin(angle)], axis=1)


def _crown(easel: Easel, middle: Floats, radius: float, color: Floats, lobes: int, leaf: float) -> None:
    """Round clumps of leaves, each lit partly as itself and partly as a piece of the whole."""
    dice, deep = easel.dice, easel.lit(color, 0.02)
    easel.dab(Brush.DISC, middle, radius * 1.5, deep, deep)
    for way in _dome(easel, lobes, -0.35):
        if way @ AXES[2] < -0.45:
            continue
        size = radius * dice.one(0.36, 0.5)
        centre = middle + way * radius * (0.66, 0.6, 0.66) * dice.one(0.9, 1.1)
        under = easel.lit(color, 0.12 + 0.25 * max(way @ SUN, 0))
        easel.dab(Brush.DISC, centre, size * 2.05, deep, under)
        normals = _dome(easel, round(9 * (size / leaf * 2) ** 2), -0.95)
        normals = normals[normals @ AXES[2] > -0.15]
        places = centre + normals * size * dice.between(0.86, 1, len(normals))[:, None]
        outwards = (places - middle) / radius
        facing = unit(normals * 0.75 + outwards * 0.6)
        light = smooth(-0.55, 1.15, facing @ SUN) * smooth(0.3, 1.02, np.linalg.norm(outwards, axis=1))
        light += dice.between(-0.05, 0.05, len(light))
        colors = easel.snowy(color, facing[:, 1])
        stray = dice.between(-0.45, 0.45, normals.size).reshape(-1, 3)
        hang = unit(((normals - _UP * 0.55 + stray) @ AXES.T * (1, 1, 0)) @ AXES) * leaf
        dark, bright = easel.lit(colors, light - 0.1), easel.lit(colors, light + 0.04)
        easel.stroke(Brush.LEAF, places - hang * 0.6, places + hang * 0.4, leaf * 0.72, dark, bright)


def _leaves(easel: Easel, vary: float) -> Floats:
    return mix(easel.colors["leaves"], easel.colors["other_leaves"], vary)


def round_tree(easel: Easel, vary: float) -> None:
    _trunk(easel, 1.2, 0.27)
    _crown(easel, _UP * 1.62, 1, _leaves(easel, vary), 17, 0.24)


def willow(easel: Easel, vary: float) -> None:
    color, dice = _leaves(easel, vary), easel.dice
    _trunk(easel, 1.4, 0.3)
    _crown(easel, _UP * 1.75, 0.82, color, 11, 0.22)
    for reach, height, count in ((0.9, 1.55, 30), (0.72, 1.95, 22)):
        ways = easel.round_about(count)
        drop = dice.between(0.11, 0.2, count)[:, None]
        for step in range(5):
            start = ways * (reach + step**0.5 * 0.07) + _UP * (height - drop * step)
            light = (
                0.42
                + ways @ SUN * 0.45
                - step * 0.045
                + (height - 1.55) * 0.4
                + dice.between(-0.1, 0.1, count)
            )
            dark, bright = easel.lit(color, light - 0.1), easel.lit(color, light + 0.05)
            easel.stroke(Brush.LEAF, start, start - _UP * 0.42 + ways * 0.04, 0.15, dark, bright, 0.2)


def pine(easel: Easel, vary: float) -> None:
    """Skirts of boughs, each over its own shadow."""
    color, dice = mix(easel.colors["needles"], easel.colors["leaves"], vary * 0.45), easel.dice
    deep = easel.lit(color, 0)
    _trunk(easel, 1, 0.22)
    for tier, share in enumerate(np.linspace(0, 1, 5)):
        reach, height = 0.98 - 0.68 * share, 0.62 + 2.15 * share
        for inner, count in ((1, 20 - tier * 2), (0.72, 13 - tier)):
            ways, lift = easel.round_about(count), 0.6 * (1 - inner)
            ends = ways * reach * inner * dice.between(0.9, 1.1, count)[:, None] + _UP * (height + lift)
            starts = ways * reach * 0.12 + _UP * (height + 0.62)
            light = 0.52 + ways @ SUN * 0.55 + share * 0.14 + dice.between(-0.07, 0.07, count)
            colors = easel.snowy(color, 2.45 - 2.1 * inner + dice.between(-0.12, 0.12, count))
            white, width = colors[:, 0] - color[0], 0.3 - share * 0.12
            dark, bright = easel.lit(colors, light * 0.4 + white * 0.4), easel.lit(colors, light + 0.12)
            if inner == 1:
                easel.stroke(
                    Brush.LEAF, starts, ends * (0.94, 1, 0.94) - _UP * 0.2, width * 1.3, deep, deep, tier * 4
                )
            easel.stroke(Brush.LEAF, starts, ends, width, dark, bright, tier * 4 + 1.2 + lift * 8)


def palm(easel: Easel, vary: float) -> None:
    color, lean = _leaves(easel, vary), easel.dice.one(-0.6, 0.6)
    spine = [np.array([lean * share**2, share * 2.3, 0]) for share in np.linspace(0, 1, 9)]
    for number in range(8):
        _limb(easel, spine[number], spine[number + 1], 0.21 - number * 0.009, sun=0.75 + 0.1 * (number % 2))
    along = np.linspace(0.05, 1, 12)[:, None]
    for lift, count in ((0.45, 7), (1.15, 5)):
        for way in easel.round_about(count):
            rib = spine[-1] + way * along * (1.3 - lift * 0.3) + _UP * (along * lift - along**2 * 0.8)
            for side in (np.cross(way, _UP), np.cross(_UP, way)):
                tips = rib + (side + way * 0.7 - _UP * 0.45) * (0.3 - 0.5 * (along - 0.42) ** 2)
                light = 0.42 + lift * 0.2 + (way * 0.2 + side * 0.35) @ SUN
                dark, bright = easel.lit(color, [light - 0.15, light + 0.1])
                easel.stroke(Brush.LEAF, rib, tips, 0.14, dark, bright, 0.3)


def cactus(easel: Easel, vary: float) -> None:
    height = 1.5 + vary * 0.5
    for side in (-1, 1):
        joint = _UP * easel.dice.one(0.5, 0.95)
        elbow = np.add(joint, (side * 0.42, 0.06, 0))
        _limb(easel, joint, elbow, 0.22, "needles", 0.6)
        _limb(easel, elbow + _UP * 0.02, elbow + _UP * 0.55, 0.25, "needles", 0.9)
    _limb(easel, _UP * 0.15 + (0, 0, 0.1), _UP * height + (0, 0, 0.1), 0.38, "needles", 0.9)
    bloom = easel.colors["other_flowers"]
    easel.dab(Brush.PUFF, _UP * height * 1.11, 0.2, bloom * 0.6, bloom, 1)


def bare(easel: Easel, vary: float) -> None:
    def grow(start: Floats, way: Floats, length: float, width: float, forks: int) -> None:
        end = start + way * length
        _limb(easel, start, end, width, sun=0.85)
        for aside in easel.round_about(2 + (forks > 2)) if forks else ():
            grow(
                end,
                unit(way + aside * 0.75 + _UP * 0.15),
                length * easel.dice.one(0.6, 0.8),
                width * 0.62,
                forks - 1,
            )

    _trunk(easel, 0.5, 0.26)
    grow(_UP * 0.2, unit(np.array([vary * 0.4 - 0.2, 1, 0])), 0.85, 0.25, 4)


def bush(easel: Easel, vary: float) -> None:
    color = _leaves(easel, vary)
    _crown(easel, np.array([0.55, 0.25, -0.1]), 0.6, color, 6, 0.3)
    _crown(easel, np.array([-0.15, 0.4, 0]), 0.82, color, 8, 0.32)
    if 0.2 < vary < 0.5:
        berry = easel.colors["other_flowers"]
        easel.dab(Brush.DISC, _dome(easel, 13, 0.1) * 0.75 + (-0.1, 0.4, 0), 0.17, berry * 0.3, berry, 0.5)


def grass(easel: Easel, vary: float) -> None:
    color, count = mix(easel.colors["grass"], easel.colors["ground"], vary * 0.6), 11
    ways = easel.round_about(count) * easel.dice.between(0.3, 1, count)[:, None]
    tips = ways * (1.1, 0, 0.4) + _UP * easel.dice.between(0.9, 1.7, count)[:, None]
    light = 0.82 + ways @ SUN * 0.35
    easel.stroke(Brush.BLADE, ways * 0.4, tips, 0.36, easel.lit(color, 0.3), easel.lit(color, light))


def flowers(easel: Easel, vary: float) -> None:
    color, green = easel.colors["flowers" if vary < 0.5 else "other_flowers"], easel.colors["grass"]
    ways = easel.round_about(4) * easel.dice.between(0.4, 1.2, 4)[:, None]
    heads = ways + _UP * easel.dice.between(0.6, 1.1, 4)[:, None]
    easel.stroke(Brush.BLADE, ways * 0.6, heads, 0.3, *easel.lit(green, [0.2, 0.5]))
    for petal in easel.round_about(5):
        easel.dab(Brush.DISC, heads + petal * 0.17, 0.28, color * easel.shade * 0.6, color, 0.3)
    easel.dab(Brush.DISC, heads, 0.17, (0.7, 0.4, 0), (1, 0.8, 0.2), 0.6)


def rock(easel: Easel, vary: float) -> None:
    color = easel.colors["rock"]
    top = easel.snowy(mix(color, easel.colors["patches"], 0.55), 1)
    for number, (at, size) in enumerate(
        (((0, 0.25, 0), 2.3), ((0.8, 0.1, 0.5), 1.05), ((-0.75, 0.05, 0.55), 0.7))
    ):
        which = round(vary * 3 + number) % 4
        if number <= 1 + which % 2:
            easel.dab(Brush.ROCK + which, at, size, easel.lit(color, 0.08), easel.lit(color, 0.85), number)
            easel.dab(Brush.CAP + which, at, size, easel.lit(top, 0.15), easel.lit(top, 0.75), number + 0.1)


Painter = Callable[[Easel, float], None]
TREES: dict[str, Painter] = {
    "round": round_tree,
    "pine": pine,
    "willow": willow,
    "palm": palm,
    "cactus": cactus,
    "bare": bare,
}
SMALL: dict[str, Painter] = {"bushes": bush, "grass": grass, "flowers": flowers, "rocks": rock}
