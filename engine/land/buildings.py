"""What is built on a land: a platform at each slot, the castle, and bridges where roads cross water."""

import math
from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from engine.core.data import Record
from engine.graphics.art import Memo
from engine.land.land import Land
from engine.models.model import Model
from engine.stage.stage import Figures, Guise, figures

_BRIDGE = 40, 20  # the width and length of a span's model
_BANK = 9  # how far a bridge reaches on to the land
_models, _fixtures = Memo(512), Memo(16)


def model_of(record: Record) -> Model:
    """The same one for as long as an edit leaves it alone, so the renderer keeps what it has made of it."""
    return _models.get(record, None, lambda: Model(record))


def fitting(models: dict[str, Record], theme: Record, name: str) -> Model:
    """The designer's model for something, if a compiled land names one, or else the built-in one."""
    return model_of(models.get(theme.get(name, "")) or theme["fittings"][name])


def spans(land: Land) -> Iterator[tuple[float, float, float, float, float]]:
    """For each piece of a bridge: its middle, its facing, its width and its length."""
    stretches = {(a, b): road.width for road in land.site.roads for a, b in pairwise(road.points)}
    built: list[tuple[float, float]] = []
    for (a, b), width in stretches.items() if land.theme["bridges"] and land.site.waters else ():
        length = math.dist(a, b)
        way = np.subtract(b, a) / length
        points = a + np.linspace(0, length, math.ceil(length / 2) + 1)[:, None] * way
        wet = np.diff(land.plan.at(land.plan.water, *points.T) < _BANK, prepend=False, append=False)
        for first, last in np.flatnonzero(wet).reshape(-1, 2):
            start, end = points[first], points[last - 1]
            if (reach := math.dist(start, end)) and land.plan.at(
                land.plan.water, *points[first:last].T
            ).min() < 0:
                count = max(1, round(reach / _BRIDGE[1]))
                for x, y in (start + (end - start) * (step + 0.5) / count for step in range(count)):
                    if all(
                        math.dist((x, y), other) > _BRIDGE[1] * 0.55 for other in built
                    ):  # roads may overlap
                        built.append((x, y))
                        yield x, y, math.degrees(math.atan2(*way)), width + 4, reach / count


def fixtures_of(land: Land, models: dict[str, Record], theme: Record, side: tuple[str, str]) -> Figures:
    """The platforms and bridges. It is the same object for as long as they are the same."""
    guises = tuple(Guise(fitting(models, theme, name), side=side) for name in ("platform", "bridge", "posts"))

    def make() -> Figures:
        rows = [(0.0, x, 0.0, y, 0.0, 1.0, 1.0, 1.0) for x, y in np.array(land.site.slots, float).tolist()]
        for x, y, facing, width, length in spans(land):
            across, angle = width / _BRIDGE[0], math.radians(facing)
            rows.append((1, x, 0.4, y, facing, across, 1, length / _BRIDGE[1]))
            for end in (-length / 2, length / 2):
                rows.append(
                    (2, x + math.sin(angle) * end, 0, y + math.cos(angle) * end, facing, across, 1, 1)
                )
        table = np.reshape(rows, (-1, 8))
        return figures(guises, table[:, 0], table[:, 1:4], table[:, 4], stretch=table[:, 5:])

    return _fixtures.get(land, guises, make)
