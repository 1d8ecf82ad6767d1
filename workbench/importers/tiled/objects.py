"""Tiled's objects as areas, entrances, paths and actors."""

from collections.abc import Callable
from math import cos, radians, sin

import numpy as np
from PIL import Image

from engine.core.data import Record
from workbench.importers.files import Outside
from workbench.importers.importer import Draft, require_room
from workbench.importers.levels import ID_STEP, MAX_ID, Names, pixel, symbol, well_formed, within
from workbench.importers.tiled.grids import ID_MASK
from workbench.importers.tiled.records import is_on, properties, record_of
from workbench.importers.tiled.sheets import Use
from workbench.importers.tiled.tilesets import TileSet
from workbench.model.sprites import sprite_fields

Point = tuple[float, float]
_MAX_SPRITE_PIXELS = 1 << 27
_ALIGNMENTS = {
    f"{down}{across}" or "center": (x / 2, y / 2)
    for y, down in enumerate(("top", "", "bottom"))
    for x, across in enumerate(("left", "", "right"))
}


class Objects:
    def __init__(
        self,
        file: Outside,
        known: dict[object, TileSet],
        use_of: Callable[[int], Use | None],
        to_picture: Callable[[float, float], Point],
        isometric: bool,
    ) -> None:
        self._file, self._known, self._use_of = file, known, use_of
        self._to_picture, self._isometric = to_picture, isometric
        self._templates: dict[str, Record] = {}
        self._actors: dict[tuple[object, ...], str] = {}
        self._ids: set[int] = set()
        self._names, self._actor_names = Names(), Names()
        self._pixels = self._spare = 0
        self.drafts: list[Draft] = []
        """The sprites and actors that tile objects need."""

    def _template(self, name: str) -> Record:
        if name not in self._templates:
            source = self._file.named(name, (".tx", ".tj", ".json", ".xml"))
            with source.blamed(), well_formed():
                record = record_of(source)
                each = dict(record["object"])
                if gid := int(each.pop("gid", 0)):
                    tileset = TileSet.named(source, record["tileset"], self._known)
                    each[":use"] = (
                        tileset,
                        (gid & ID_MASK) - int(record["tileset"]["firstgid"]),
                        gid & ~ID_MASK,
                    )
                self._templates[name] = each
        return self._templates[name]

    def _id(self, given: int) -> int:
        """Old files have no ids, and odd ones have the same one twice."""
        if not 0 < given <= MAX_ID or given in self._ids:
            self._spare += 1
            return self._spare + (self._spare - 1) // (ID_STEP - 1)
        self._ids.add(given)
        return given * ID_STEP

    def read(self, own: Record, offset: Point) -> Record:
        with well_formed(own):
            template = self._template(own["template"]) if own.get("template") else {}
            each = template | own
            facts = {
                "class": each.get("class") or each.get("type"),
                "text": (each.get("text") or {}).get("text"),
            }
            merged = {one["name"]: one for one in properties(template, **facts) + properties(own)}
            for one in merged.values():
                if one["holds"] == "object" and one["value"].isdecimal():
                    one["value"] = str(int(one["value"]) * ID_STEP)
            fields = self._shape(each, offset)
            if fields["type"] == "actor" and each.get("name"):
                merged |= {one["name"]: one for one in properties({}, name=each["name"])}
            return fields | {"id": self._id(int(own.get("id", 0))), "properties": list(merged.values())}

    def _shape(self, each: Record, offset: Point) -> Record:
        x, y, width, height, degrees = (
            float(each.get(key) or 0) for key in ("x", "y", "width", "height", "rotation")
        )
        origin, angle = self._to_picture(x, y), radians(degrees)

        def at(across: float, down: float) -> list[int]:
            dx, dy = (
                far - near for far, near in zip(self._to_picture(x + across, y + down), origin, strict=True)
            )
            turned = dx * cos(angle) - dy * sin(angle), dx * sin(angle) + dy * cos(angle)
            return [pixel(sum(parts)) for parts in zip(origin, turned, offset, strict=True)]

        name, (left, top) = each.get("name") or each.get("class") or each.get("type"), at(0, 0)
        use = self._use_of(int(each["gid"])) if each.get("gid") else each.get(":use")
        if use and use[1] in use[0].pieces:
            actor = self._actor(use, round(width), round(height), degrees, is_on(each, "visible", True))
            return {"type": "actor", "actor": actor, "x": left, "y": top}
        if points := each.get("polygon") or each.get("polyline"):
            line = [at(float(point["x"]), float(point["y"])) for point in points]
            return {
                "type": "path",
                "name": self._names.free(symbol(name, "path")),
                "points": line,
                "loop": "polygon" in each,
            }
        if each.get("point") or not (width or height):
            return {
                "type": "entrance",
                "name": self._names.free(symbol(name, "entrance")),
                "x": left,
                "y": top,
            }
        odd = {
            "ellipse": "Ellipses",
            "capsule": "Capsules",
            "text": "Texts",
            "gid": "Objects whose tile is missing",
        }
        for key, plural in odd.items():
            if each.get(key):
                self._file.note(f"{plural} become rectangular areas, which are not drawn.")
        if degrees % 90 or self._isometric:
            self._file.note("Slanted rectangles become the upright areas that enclose them.")
        xs, ys = zip(*(at(across, down) for across in (0, width) for down in (0, height)), strict=True)
        size = {"width": max(1, max(xs) - min(xs)), "height": max(1, max(ys) - min(ys))}
        return {"type": "area", "name": symbol(name, "area"), "x": min(xs), "y": min(ys)} | size

    def _actor(self, use: Use, width: int, height: int, degrees: float, visible: bool) -> str:
        """An actor whose sprite is a tile, flipped, stretched and turned as the object has it."""
        if (key := (*use, width, height, degrees, visible)) in self._actors:
            return self._actors[key]
        tileset, number, flags = use
        steps = tileset.frames(number) or [(number, 100)]
        pieces = [tileset.pieces[tile].flipped(flags) for tile, _ in steps]
        width, height = width or pieces[0].pixels.shape[1], height or pieces[0].pixels.shape[0]
        require_room(width, height, len(steps))
        self._pixels += (width + height) ** 2 * len(steps) if degrees else width * height * len(steps)
        within(self._pixels, 0, _MAX_SPRITE_PIXELS, "The number of pixels in tile objects")
        images = [
            Image.fromarray(each.pixels).resize((width, height), Image.Resampling.NEAREST) for each in pieces
        ]
        frames = [np.array(each.rotate(-degrees, expand=True)) for each in images]
        usual = _ALIGNMENTS["bottom" if self._isometric else "bottomleft"]
        across, down = _ALIGNMENTS.get(tileset.record.get("objectalignment", ""), usual)
        dx, dy, angle = (
            (across - 0.5) * width - pieces[0].x,
            (down - 0.5) * height - pieces[0].y,
            radians(degrees),
        )
        pivot = {
            "x": round(frames[0].shape[1] / 2 + dx * cos(angle) - dy * sin(angle)),
            "y": round(frames[0].shape[0] / 2 + dx * sin(angle) + dy * cos(angle)),
        }
        name = self._actors[key] = self._actor_names.free(f"{tileset.name[:36]} tile {number}")
        self.drafts += [
            Draft("sprite", name, sprite_fields(frames, [ms for _, ms in steps]) | {"pivot": pivot}),
            Draft("actor", name, {"sprite": name, "visible": visible}),
        ]
        if self._isometric:
            self._file.note(
                "Tile objects become actors, which a story leaves out. Place figures with their sprites."
            )
        return name
