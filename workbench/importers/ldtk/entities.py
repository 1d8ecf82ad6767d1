"""LDtk's entities as actors, or as areas where they mark a region."""

import zlib

import numpy as np
from PIL import Image, ImageColor

from engine.core.data import Pixels, Record
from workbench.importers.importer import Draft, require_room
from workbench.importers.ldtk.atlases import Atlas
from workbench.importers.levels import ID_STEP, MAX_ID, Names, pixel, property_of, symbol
from workbench.model.sprites import sprite_fields

_TYPES = {"Int": "int", "Float": "float", "Bool": "bool", "Color": "color", "FilePath": "file"}


def fields_of(owner: Record) -> list[Record]:
    """Those that are set. Lists, points, tiles and references are kept as JSON."""
    return [
        property_of(each["__identifier"], _TYPES.get(each["__type"], "string"), each["__value"])
        for each in owner.get("fieldInstances") or ()
        if each["__value"] is not None
    ]


class Entities:
    def __init__(self, definitions: list[Record], atlases: dict[int, Atlas]) -> None:
        self._definitions, self._atlases = {each["uid"]: each for each in definitions}, atlases
        self._actors: dict[str, str] = {}
        self._names = Names()
        self.drafts: list[Draft] = []

    def read(self, entity: Record, offset: tuple[int, int], taken: set[int]) -> Record:
        """Its id comes from LDtk's, so it is the same in the next import. `taken` are the level's so far."""
        definition, iid = self._definitions[entity["defUid"]], str(entity.get("iid", ""))
        number = zlib.crc32(iid.encode()) % MAX_ID if iid else len(taken)
        while number in taken:
            number += 1
        taken.add(number)
        x, y = (pixel(at + by) for at, by in zip(entity["px"], offset, strict=True))
        shared = {
            "id": number * ID_STEP + 1,
            "properties": fields_of(entity) + [property_of("iid", "string", iid)] * bool(iid),
        }
        resizable = definition.get("resizableX") or definition.get("resizableY")
        resized = any(entity.get(side, definition[side]) != definition[side] for side in ("width", "height"))
        if not (
            resized or (resizable and not entity.get("__tile") and not definition.get("keepAspectRatio"))
        ):
            return {
                "type": "actor",
                "actor": self._actor(definition, entity.get("__tile")),
                "x": x,
                "y": y,
            } | shared
        width, height = entity["width"], entity["height"]
        place = {"x": pixel(x - definition["pivotX"] * width), "y": pixel(y - definition["pivotY"] * height)}
        name = symbol(definition["identifier"], "area")
        return (
            {"type": "area", "name": name, "width": max(1, width), "height": max(1, height)} | place | shared
        )

    def _picture(self, definition: Record, tile: Record | None) -> Pixels:
        """Its tile, or else a box in its colour."""
        width, height = int(definition["width"]), int(definition["height"])
        require_room(width, height, 1)
        if tile and tile["tilesetUid"] in self._atlases:
            pixels = self._atlases[tile["tilesetUid"]].part(
                *(tile.get("srcRect") or [tile[key] for key in "xywh"])
            )
            if pixels.size and str(definition.get("tileRenderMode")).startswith("FullSize"):
                return pixels
            if pixels.size:
                scale = min(width / pixels.shape[1], height / pixels.shape[0])
                fitted = max(1, round(pixels.shape[1] * scale)), max(1, round(pixels.shape[0] * scale))
                size = fitted if definition.get("tileRenderMode") == "FitInside" else (width, height)
                return np.array(Image.fromarray(pixels).resize(size, Image.Resampling.NEAREST))
        box = np.full(
            (max(1, height), max(1, width), 4), (*ImageColor.getrgb(definition["color"])[:3], 255), np.uint8
        )
        box[1:-1, 1:-1, 3] = 128
        return box

    def _actor(self, definition: Record, tile: Record | None) -> str:
        if (key := repr((definition["uid"], tile))) not in self._actors:
            name = self._actors[key] = self._names.free(str(definition["identifier"]))
            pixels = self._picture(definition, tile)
            pivot = {
                "x": round(definition["pivotX"] * pixels.shape[1]),
                "y": round(definition["pivotY"] * pixels.shape[0]),
            }
            tags = [symbol(each, "tag") for each in definition.get("tags", ())]
            self.drafts += [
                Draft("sprite", name, sprite_fields([pixels]) | {"pivot": pivot}),
                Draft("actor", name, {"sprite": name}, first={"tags": tags}),
            ]
        return self._actors[key]
