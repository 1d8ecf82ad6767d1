"""Taking a still picture whole, as frames or as tiles."""

import json
from dataclasses import asdict, dataclass, replace
from typing import Literal, TypeAlias

import numpy as np

from engine.content.kinds.tileset import TILE_WIDTH
from engine.core.data import Pixels
from engine.graphics.indexing import to_indexed
from engine.graphics.sheets import frame_pixels
from workbench.importers.importer import Amendment, Draft
from workbench.model import colors, sprites, tilesets
from workbench.model.edits import EditError
from workbench.model.shapes import Mask
from workbench.model.sprites import MAX_FRAMES, Grid

Use: TypeAlias = Literal["whole", "frames", "tiles"]


@dataclass(frozen=True)
class Cut:
    """What the designer wants made of a picture."""

    use: Use
    grid: Grid
    skip_empty: bool = True
    indexed: bool = False
    standing: bool = False

    def cells(self, pixels: Pixels) -> tuple[Pixels, Mask]:
        """The cells by row and column, and which are taken. Raises EditError if they cannot be used."""
        cells = pixels[None, None] if self.use == "whole" else self.grid.cut(pixels)
        rows, columns, height, width = cells.shape[:4]
        if not rows:
            raise EditError(f"No cell of that size fits in {pixels.shape[1]}×{pixels.shape[0]} pixels.")
        if self.use == "tiles":
            low, high = TILE_WIDTH["minimum"], TILE_WIDTH["maximum"]
            if not low <= min(width, height) <= max(width, height) <= high:
                raise EditError(f"A tile is from {low} to {high} pixels a side.")
            if fault := tilesets.sheet_fault(columns, rows):
                raise EditError(fault)
        elif rows * columns > MAX_FRAMES:
            raise EditError(f"That makes {rows * columns:,} frames. The limit is {MAX_FRAMES:,}.")
        skipping = self.use == "frames" and self.skip_empty
        taken = sprites.drawn_on(cells) if skipping else np.ones((rows, columns), bool)
        if not taken.any():
            raise EditError("Every frame is empty.")
        return cells, taken

    @property
    def how(self) -> str:
        """As the record of sources keeps it. Empty for a picture that is taken as it is."""
        return "" if self.use == "whole" and not (self.indexed or self.standing) else json.dumps(asdict(self))

    @classmethod
    def of(cls, how: str) -> "Cut":
        try:
            fields = json.loads(how)
            grid = Grid(**fields["grid"])
            if (
                all(type(each) is int and each >= 0 for each in asdict(grid).values())
                and grid.width * grid.height
            ):
                return cls(**fields | {"grid": grid})
        except (ValueError, TypeError, KeyError):
            pass
        raise EditError("The record of how it was cut is damaged. Import it anew.")

    def frames(self, pixels: Pixels) -> list[Pixels]:
        cells, taken = self.cells(pixels)
        return list(cells[taken])

    def draft(self, name: str, pixels: Pixels, palette: Pixels) -> Draft:
        """It is indexed only if that changes no pixel."""
        if self.indexed and colors.fits(pixels, palette):
            pixels = to_indexed(pixels, palette)
        if self.use != "tiles":
            sprite = sprites.sprite_fields(frames := self.frames(pixels))
            if self.standing:
                sprite["pivot"]["y"] = sprites.feet_of(frames)
            return Draft("sprite", name, sprite)
        fields = {
            "colors": "indexed" if pixels.ndim == 2 else "full",
            "tile_width": self.grid.width,
            "tile_height": self.grid.height,
            "pixels": sprites.joined(self.cells(pixels)[0]),
        }
        return Draft("tileset", name, fields)

    def animation(self, draft: Draft) -> Draft:
        """An animated sprite keeps its frames and colours, so only its pivot may move."""
        if not self.standing:
            return draft
        sprite = draft.fields
        feet = sprites.feet_of([frame_pixels(sprite, number) for number in range(len(sprite["frames"]))])
        return replace(draft, fields=sprite | {"pivot": sprite["pivot"] | {"y": feet}})


def is_still(draft: Draft | Amendment) -> bool:
    """Whether it is one picture, which might be a sheet."""
    return isinstance(draft, Draft) and draft.kind == "sprite" and len(draft.fields["frames"]) == 1
