"""An Aseprite file as a sprite. It keeps its layers wherever that changes no pixel."""

import numpy as np

from engine.content.kinds.sprite import SCHEMA
from engine.content.limits import MAX_IMAGE_PIXELS, MAX_IMAGE_SIDE
from engine.content.sprite_layers import is_flat, merged, visible
from engine.core.data import Pixels, Record
from workbench.importers.aseprite.blending import NORMAL
from workbench.importers.aseprite.drawing import Painter
from workbench.importers.aseprite.marks import draft_of
from workbench.importers.aseprite.reading import AsepriteFile
from workbench.importers.files import Outside
from workbench.importers.importer import Draft
from workbench.model.sprites import packed, sprite_fields

_MOST_LAYERS = SCHEMA["properties"]["layers"]["maxItems"]


def _layered(outside: Outside, file: AsepriteFile, painter: Painter, flat: Pixels) -> Record:
    """The layers and their picture, or nothing if they have to stay flattened."""
    layers = [each for each in file.layers if each.children is None]
    fields = {"layers": [{"name": each.name, "visible": each.shown} for each in layers], "pixels": flat}
    if not layers or is_flat(fields):
        return fields if layers else {}
    height, width = flat.shape[:2]
    cause = "There is too much of them to keep apart."
    if len(layers) <= min(_MOST_LAYERS, MAX_IMAGE_PIXELS // 4 // (width * height), MAX_IMAGE_SIDE // height):
        bands: list[Pixels] = []
        for layer in layers:
            outside.progress(0.5 + len(bands) / len(layers) / 2)
            bands.append(packed([[painter.alone(frame, layer) for frame in file.frames]]))
        if np.array_equal(merged(visible(fields, bands)), flat):
            if len(layers) < len(file.layers):
                outside.note("Its groups are left out, and their layers are kept.")
            if any(each.mode != NORMAL for each in layers):
                outside.note("Its blend modes change nothing that shows, and are left out.")
            if any(each.opacity < 255 for each in layers):
                outside.note("The opacity of its layers is now part of their pixels.")
            return fields | {"pixels": np.concatenate(bands)}
        cause = "Their blending or order would look different here."
    hidden = ", ".join(f"“{each.name}”" for each in layers if not each.shown)
    outside.note(f"Its layers are flattened. {cause}" + f" Left out as hidden: {hidden}." * bool(hidden))
    return {}


def read(outside: Outside) -> list[Draft]:
    file = AsepriteFile(outside.content)
    painter, frames = Painter(file), list[Pixels]()
    for frame in file.frames:
        outside.progress(len(frames) / len(file.frames) / 2)
        frames.append(painter.whole(frame))
    fields = sprite_fields(frames, [frame.ms for frame in file.frames])
    fields |= {"layers": [{"name": "Layer 1", "visible": True}]}
    fields |= _layered(outside, file, painter, fields["pixels"])
    for note in file.notes + ["Its tile maps are now pixels."] * bool(file.tilesets):
        outside.note(note)
    return [draft_of(outside, fields, file.tags, file.slices)]
