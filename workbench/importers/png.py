"""PNG files of any colour type and depth, still or animated."""

import io

import numpy as np
from PIL.PngImagePlugin import PngImageFile

from engine.content.limits import MAX_IMAGE_PIXELS
from engine.content.png import to_rgba
from engine.content.problems import ReadError
from engine.core.data import Record
from workbench.importers.files import Outside, Watcher
from workbench.importers.importer import Draft, require_room
from workbench.model.sprites import sprite_fields

_LONGEST_MS = 3_600_000


def sprite_of(content: bytes, watcher: Watcher, most_pixels: int = MAX_IMAGE_PIXELS) -> Record:
    frames, durations = [], []
    try:
        image = PngImageFile(io.BytesIO(content))
        require_room(*image.size, image.n_frames, most_pixels)
        PngImageFile(io.BytesIO(content)).verify()  # decoding alone skips the checksums
        # An animated PNG may start with a still that is only for programs that cannot animate.
        for number in range(int(image.default_image), image.n_frames):
            watcher(number / image.n_frames)
            image.seek(number)
            frames.append(to_rgba(image))
            durations.append(min(round(image.info.get("duration", 0)) or 100, _LONGEST_MS))
            if image.mode.startswith("I;16") and "transparency" in image.info:
                frames[-1][np.array(image) == image.info["transparency"], 3] = 0
    except (OSError, SyntaxError, ValueError, EOFError, IndexError) as error:
        raise ReadError(f"It is not a whole PNG file ({error}).") from None
    return sprite_fields(frames, durations)


def read(file: Outside) -> list[Draft]:
    return [Draft("sprite", file.stem, sprite_of(file.content, file.progress))]
