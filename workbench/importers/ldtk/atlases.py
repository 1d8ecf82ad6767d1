"""LDtk's tile sets, whose pictures are read when they are first needed."""

from functools import cached_property

import numpy as np

from engine.content.document import new_document
from engine.content.kinds import KINDS
from engine.content.sprite_layers import shown_frame
from engine.core.data import Pixels, Record
from workbench.importers import ASEPRITE
from workbench.importers.files import Outside
from workbench.importers.importer import Draft
from workbench.importers.levels import picture, property_of, within
from workbench.importers.pictures import SUFFIXES as PICTURES


def image_of(file: Outside, name: str) -> Pixels:
    source = file.named(name, (*PICTURES, *ASEPRITE.suffixes))
    with source.blamed():
        if source.suffix in PICTURES:
            return picture(source.content)
        drafts = ASEPRITE.read(source)
        sprite = [each for each in drafts if isinstance(each, Draft) and each.kind == "sprite"][-1]
        return shown_frame(new_document(KINDS["sprite"], "atlas", sprite.fields).data, 0)


class Atlas:
    def __init__(self, file: Outside, definition: Record) -> None:
        self._file, self._definition = file, definition
        self.size = within(definition["tileGridSize"], 1, 4096, "A tile set's grid")
        self.padding, self.spacing = (
            within(definition.get(gap, 0), 0, 4096, f"A tile set's {gap}") for gap in ("padding", "spacing")
        )

    @cached_property
    def pixels(self) -> Pixels:
        if name := self._definition.get("relPath"):
            return image_of(self._file, name)
        self._file.note(
            f"“{self._definition['identifier']}” has no picture outside LDtk, so its tiles are left out."
        )
        return np.zeros((0, 0, 4), np.uint8)

    def part(self, x: int, y: int, width: int, height: int) -> Pixels:
        return self.pixels[max(y, 0) : max(y + height, 0), max(x, 0) : max(x + width, 0)]

    def tiles(self) -> list[list[Pixels]]:
        """By row and column."""
        size, step = self.size, self.size + self.spacing
        tops, lefts = (range(self.padding, side - size + 1, step) for side in self.pixels.shape[:2])
        within(len(tops) * len(lefts), 0, 1 << 17, "The number of tiles in a tile set")
        return [[self.part(x, y, size, size) for x in lefts] for y in tops if lefts]

    def properties(self) -> dict[tuple[int, int], list[Record]]:
        """Tiles' custom data and tags, by column and row."""
        definition, found = self._definition, dict[tuple[int, int], list[Record]]()
        said = [
            (each["tileId"], property_of("data", "string", each["data"]))
            for each in definition.get("customData", ())
        ]
        for tag in definition.get("enumTags", ()):
            said += [(tile, property_of(tag["enumValueId"], "bool", True)) for tile in tag["tileIds"]]
        for tile, each in said:
            row, column = divmod(tile, max(1, definition["__cWid"]))
            found.setdefault((column, row), []).append(each)
        return found
