"""What a battle finds on its map: routes to the base, and slots. It reads documents and packs alike."""

from dataclasses import dataclass
from itertools import pairwise

from engine.core.data import Record

Point = tuple[int, int]


@dataclass(frozen=True)
class Route:
    """A path, then the rest of each path that it joins, then the base."""

    name: str
    points: tuple[Point, ...]
    width: int


@dataclass(frozen=True)
class Ground:
    width: int  # px
    height: int
    routes: tuple[Route, ...]
    slots: dict[int, Point]  # by the object's id
    base: Point | None


def objects_of(level: Record, kind: str) -> list[Record]:
    return [each for layer in level["layers"] for each in layer.get("objects", ()) if each["type"] == kind]


def nearest_on(points: tuple[Point, ...], to: Point) -> tuple[int, Point]:
    """The point of a line that is nearest to another, after how many of the line's points it comes."""
    found = [(0, points[0])]
    for number, ((x, y), (x2, y2)) in enumerate(pairwise(points)):
        dx, dy = x2 - x, y2 - y
        length = max(1, dx * dx + dy * dy)
        along = min(length, max(0, (to[0] - x) * dx + (to[1] - y) * dy))
        found.append(
            (
                number,
                (
                    x + (2 * dx * along + length) // (2 * length),
                    y + (2 * dy * along + length) // (2 * length),
                ),
            )
        )
    number, point = min(found, key=lambda each: (each[1][0] - to[0]) ** 2 + (each[1][1] - to[1]) ** 2)
    return number + 1, point


def ground_of(level: Record) -> Ground:
    """A path that joins one that is missing, or that leads back into itself, goes straight to the base."""
    paths = {each["id"]: each for each in objects_of(level, "path")}
    base = next(((each["x"], each["y"]) for each in objects_of(level, "base")), None)
    routes = []
    for first in paths.values():
        points, path, walked = [(x, y) for x, y in first["points"]], first, {first["id"]}
        while path["joins"] in paths and path["joins"] not in walked:
            path = paths[path["joins"]]
            walked.add(path["id"])
            line = tuple((x, y) for x, y in path["points"])
            passed, meeting = nearest_on(line, points[-1])
            points += [meeting, *line[passed:]]
        points += [base] if base else []
        distinct = (points[0], *(after for before, after in pairwise(points) if after != before))
        routes.append(Route(first["name"], distinct, first["width"]))
    slots = {each["id"]: (each["x"], each["y"]) for each in objects_of(level, "slot")}
    size = level["width"] * level["tile_width"], level["height"] * level["tile_height"]
    return Ground(*size, tuple(routes), slots, base)
