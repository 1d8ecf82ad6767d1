"""The roads of a map, and the stretches of them that towers reach. All is in the map's pixels."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import dist, sqrt

from engine.core.data import Record
from engine.scenes.battle.ground import Point, nearest_on, objects_of

Place = tuple[float, float]
Stretch = tuple[Place, Place]


@dataclass(frozen=True)
class Road:
    """A path's own points, and then the point where it meets the path that it joins, or else the base."""

    points: tuple[Point, ...]
    width: int
    name: str = ""


def line_of(path: Record) -> tuple[Point, ...]:
    return tuple((x, y) for x, y in path["points"])


def roads_of(level: Record) -> list[Road]:
    """What several routes share is in it once."""
    paths = {each["id"]: each for each in objects_of(level, "path")}
    base = [(each["x"], each["y"]) for each in objects_of(level, "base")][:1]
    roads = []
    for path in paths.values():
        line, joined = line_of(path), paths.get(path["joins"])
        end = [nearest_on(line_of(joined), line[-1])[1]] if joined else base
        roads.append(Road((*line, *end), path["width"], path["name"]))
    return roads


def legs(roads: Iterable[Road]) -> Iterator[tuple[Point, Point]]:
    return (leg for road in roads for leg in pairwise(road.points) if leg[0] != leg[1])


def length(stretches: Iterable[Stretch]) -> float:
    return sum(dist(*each) for each in stretches)


def covered(roads: Iterable[Road], slots: Sequence[Point], reach: int) -> list[Stretch]:
    """What is within reach of any of the slots. The stretches do not overlap."""
    found: list[Stretch] = []
    for start, end in legs(roads):
        spans: list[list[float]] = []
        for low, high in sorted(span for slot in slots if (span := _span(start, end, slot, reach))):
            if spans and low <= spans[-1][1]:
                spans[-1][1] = max(spans[-1][1], high)
            else:
                spans.append([low, high])
        found += [(along(start, end, low), along(start, end, high)) for low, high in spans]
    return found


def along(start: Place, end: Place, share: float) -> Place:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _span(start: Point, end: Point, slot: Point, reach: int) -> tuple[float, float] | None:
    """From which share of a leg to which it is inside a circle."""
    dx, dy, x, y = end[0] - start[0], end[1] - start[1], start[0] - slot[0], start[1] - slot[1]
    a, b, c = dx * dx + dy * dy, x * dx + y * dy, x * x + y * y - reach * reach
    if (square := b * b - a * c) <= 0:
        return None
    low, high = max(0.0, (-b - sqrt(square)) / a), min(1.0, (-b + sqrt(square)) / a)
    return (low, high) if low < high else None


def junction(level: Record, path: Record, at: Point, reach: float) -> tuple[int, Point] | None:
    """The road that a path would join if it ended at a point, and where. It never leads back into the path."""
    paths = {each["id"]: each for each in objects_of(level, "path")}
    found = []
    for key, other in paths.items():
        onward, walked = key, {path["id"]}
        while onward in paths and onward not in walked:
            walked.add(onward)
            onward = paths[onward]["joins"]
        meeting = nearest_on(line_of(other), at)[1]
        if onward != path["id"] and dist(meeting, at) <= max(reach, other["width"] / 2):
            found.append((dist(meeting, at), key, meeting))
    return min(found)[1:] if found else None
