"""Making a glyph sheet to paint over."""

import numpy as np

from engine.content.document import new_document
from engine.content.font import default_font
from engine.content.kinds import KINDS
from engine.graphics.text import Font
from workbench.model.edits import Edit, Put, Replace
from workbench.model.operations import unused_name
from workbench.model.project import Project
from workbench.model.sprites import sprite_fields

_COLUMNS = 16


def new_sheet(project: Project, path: str) -> list[Edit]:
    """A sprite with a cell for each of a font's characters, drawn in the built-in font. The first edit makes it."""
    document, built_in = project.documents[path], Font(default_font(), default_font())
    width, height = document.data["cell_width"], document.data["cell_height"]
    characters = document.data["characters"].replace("\n", "") or " "
    pixels = np.zeros((-(-len(characters) // _COLUMNS) * height, _COLUMNS * width), np.uint8)
    scale = max(1, min(width // 6, height // built_in.line_height))
    for number, character in enumerate(characters):
        row, column = divmod(number, _COLUMNS)
        ink = built_in.image(character, 1, None, scale, "left", 0).pixels[0][:height, :width]
        pixels[row * height :, column * width :][: ink.shape[0], : ink.shape[1]] = ink
    name = unused_name(project, KINDS["sprite"], f"{document.name} glyphs")
    sprite = new_document(KINDS["sprite"], name, sprite_fields([pixels], []))
    return [Replace(sprite.path, sprite), Put(path, ("sheet",), name), Put(path, ("source",), "bitmap")]
