"""A land, ready to draw. It is built when first asked for, and kept by its inputs."""

import json
import math
from functools import cached_property, lru_cache

import numpy as np

from engine.core.data import Pixels, Record
from engine.land.easel import Easel, Painting
from engine.land.noise import hashed, smooth, swell
from engine.land.plan import Plan, Site
from engine.land.plants import SMALL, TREES
from engine.land.scatter import SMALL_SORTS, Growth, scatter, tree_sorts
from engine.models.light import Light, rgb_of
from engine.models.model import Floats, Indexes
from engine.models.pose import unit
from engine.stage.stage import Brush, marks

_LOOKS = "seed", "hills", "bridges", "shares", "trees", "colors", "light", "weather"
_GRID = 110
_MOST_MOTES = 140


class Land:
    def __init__(self, site: Site, theme: Record) -> None:
        self.site, self.theme = site, theme
        angle = math.radians(theme["light"]["angle"])
        sun, shade, earth = (
            np.array(rgb_of(each))
            for each in (theme["light"]["sun"], theme["light"]["shade"], theme["colors"]["road"])
        )
        self.light = Light(
            towards_sun=(math.sin(angle) * 0.68, 0.73, math.cos(angle) * 0.68),
            sun=tuple((sun * (0.72, 0.64, 0.52)).tolist()),
            sky=tuple((shade * 0.85 + 0.09).tolist()),
            ground=tuple((shade * 0.35 + earth * 0.2 + 0.06).tolist()),
        )
        self.shadow: Floats = shade * (np.array(rgb_of(theme["colors"]["ground"])) * 0.42 + 0.03)
        """The colour that shadows darken the ground towards."""

    @cached_property
    def plan(self) -> Plan:
        return Plan(self.site, self.theme["seed"], self.theme["hills"] / 100)

    @cached_property
    def distances(self) -> Pixels:
        return self.plan.texture()

    @cached_property
    def growth(self) -> Growth:
        return scatter(self.plan, self.theme)

    @property
    def paintings(self) -> list[Painting]:
        """One for each of the growth's sorts."""
        return _paintings(json.dumps(self.theme))

    def haze(self, x: Floats, z: Floats) -> Floats:
        """It gathers behind the map, and hides where the land ends."""
        plan = self.plan
        behind = smooth(self.site.height * 0.45, -420, z) ** 1.5 * self.theme["light"]["haze_amount"] / 100
        return 1 - (1 - behind) * smooth(plan.margin * 0.95, plan.margin * 0.45, plan.outside(x, z))

    @cached_property
    def terrain(self) -> tuple[Floats, Indexes]:
        """Vertices, each a place, its sunlight, haze and fall towards the south, and triangles."""
        plan = self.plan
        steps = np.linspace(-1, 1, _GRID)
        steps = (steps * 0.62 + steps**5 * 0.38 + 1) / 2  # closer together where they are seen most
        x, z = np.meshgrid(*(steps * side - plan.margin for side in plan.span))
        y = plan.height(x, z)
        hummocks = swell(x / 120, z / 95, self.theme["seed"] + 7) * 22  # seen only by their shading
        south, east = np.gradient(y + hummocks, z[:, 0], x[0])
        sunlight = unit(np.dstack([-east, np.ones_like(y), -south])) @ self.light.towards_sun
        corners = np.arange(_GRID * _GRID).reshape(_GRID, _GRID)[:-1, :-1].reshape(-1, 1)
        triangles = corners + np.array([0, _GRID, 1, 1, _GRID, _GRID + 1])
        return np.dstack([x, y, z, sunlight, self.haze(x, z), -south]).reshape(-1, 6), triangles.reshape(
            -1, 3
        )

    def motes(self, seconds: float) -> Floats:
        weather, site = self.theme["weather"], self.site
        count = _MOST_MOTES * weather["motes"] // 100
        x, y, z, own = hashed(np.arange(count * 4) + 17).reshape(4, count).astype(float)
        beat = seconds * (0.6 + own) + own * 40
        x = (x + seconds * weather["wind"] * (0.2 + own * 0.3) / site.width / 1.2) % 1
        y = (y - seconds * weather["fall"] * (0.6 + own * 0.8) / 120) % 1
        places = np.stack(
            [
                (x * 1.2 - 0.1) * site.width + np.sin(beat) * 9,
                y * 120 + np.cos(beat) * 4,
                z * 1.2 * site.height,
            ],
            axis=1,
        )
        opacity = (
            smooth(0.5, 0.35, abs(y - 0.5)) * smooth(0.5, 0.45, abs(x - 0.5)) * (0.7 + 0.3 * np.sin(beat * 2))
        )
        size, glow = 3.5 + own * 3.5, 0.6 * (weather["fall"] <= 0)
        return marks(places, Brush.GLOW, size, size, rgb_of(weather["mote"]), opacity, glow)


def land_of(level: Record, theme: Record) -> Land:
    """For a map and a land, as documents or as a pack holds them. Tiles, actors and models play no part."""
    return _built(Site.of(level), json.dumps({name: theme[name] for name in _LOOKS}))


@lru_cache(maxsize=8)
def _built(site: Site, theme: str) -> Land:
    return Land(site, json.loads(theme))


@lru_cache(maxsize=8)
def _paintings(described: str) -> list[Painting]:
    theme = json.loads(described)
    trees = tree_sorts(theme)
    wanted = [
        (TREES[kind], (trees[:number].count(kind) + 0.5) / trees.count(kind))
        for number, kind in enumerate(trees)
    ]
    wanted += [(paint, step / (SMALL_SORTS - 1)) for paint in SMALL.values() for step in range(SMALL_SORTS)]
    paintings = []
    for number, (paint, vary) in enumerate(wanted):
        paint(easel := Easel(theme, number + 1), vary)
        paintings.append(easel.finished())
    return paintings
