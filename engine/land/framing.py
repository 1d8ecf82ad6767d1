"""The camera that shows a whole battleground, and a land as it is before a battle."""

from functools import cache, lru_cache

import numpy as np

from engine.core.data import Record
from engine.land.buildings import fitting, fixtures_of
from engine.land.land import Land, land_of
from engine.land.plan import CASTLE_RADIUS, SLOT_RADIUS, Site
from engine.models.model import Floats
from engine.stage.camera import Camera, Size
from engine.stage.stage import Brush, Guise, Stage, figures, marks

_TOWER_HEIGHT, _CASTLE_HEIGHT = 62, 95
_LEAST_REACH = 200  # to either side, however small the map


@lru_cache(maxsize=16)
def camera_for(site: Site, size: Size, top: int = 0) -> Camera:
    """Every slot with its tower, the castle and the roads show, below `top` pixels."""
    standing = [(slot, SLOT_RADIUS + 6.0, _TOWER_HEIGHT) for slot in site.slots]
    standing += [(site.base, CASTLE_RADIUS * site.castle_scale, _CASTLE_HEIGHT)] if site.base else []
    points: list[tuple[float, ...]] = [
        point
        for (x, z), reach, height in standing
        for point in ((x - reach, 0, z + reach), (x + reach, 0, z + reach), (x, height, z))
    ]
    inside = [(site.width * x, site.height * z) for x in (0.1, 0.9) for z in (0.02, 0.9)]
    inside += [point for road in site.roads for point in road.points]
    points += [(min(max(x, 0), site.width), 0, min(max(z, 0), site.height)) for x, z in inside]
    points += [(site.width / 2 + aside, 0, site.height / 2) for aside in (-_LEAST_REACH, _LEAST_REACH)]
    edge = min(size) * 0.012
    room = edge, min(top, size[1] / 2) + edge, size[0] - edge, size[1] - edge * 3
    return Camera().fitted(np.array(points, float), size, room)


def shadows_of(
    land: Land, places: Floats, radius: Floats, height: Floats, strength: Floats | float = 1
) -> Floats:
    """A soft blob for each thing, drawn out away from the sun."""
    x, _, z = land.light.towards_sun
    centres = places * (1, 0, 1) - np.outer(height * 0.3 + places[:, 1] * 0.4, (x, 0, z * 0.4))
    return marks(
        centres, Brush.GLOW, radius * 2.2 + height * 0.4, radius * 2.1, land.shadow * 0.9, strength * 0.45
    )


def bare_stage(
    level: Record,
    theme: Record,
    models: dict[str, Record],
    size: Size,
    side: tuple[str, str] = ("#3f6fd1", "#f0c850"),
    top: int = 0,
) -> Stage:
    """A map in a compiled land, with its castle and empty platforms. Use `replace` to add to it or to move in it."""
    land = land_of(level, theme)
    places = np.array([(x, 0, y) for x, y in filter(None, [land.site.base])], float).reshape(-1, 3)
    castle = Guise(fitting(models, theme, "castle"), side=side, scale=land.site.castle_scale)
    width, height, _ = np.ptp(castle.model.bounds, axis=0)[:, None].repeat(len(places), axis=1) * castle.scale
    return Stage(
        (0, 0, *size),
        camera_for(land.site, size, top),
        land.light,
        land,
        fixtures=cache(lambda: fixtures_of(land, models, theme, side)),
        figures=figures([castle], 0, places),
        shadows=shadows_of(land, places, width * 0.68, height * 0.8),
    )
