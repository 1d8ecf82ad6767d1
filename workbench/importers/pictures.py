"""Opening a still picture of any usual format, within the limits."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from PIL import Image, UnidentifiedImageError

from engine.content.problems import ReadError
from workbench.importers.files import Outside
from workbench.importers.importer import require_room

_FORMATS = {".png": "PNG", ".tga": "TGA", ".dds": "DDS", ".bmp": "BMP", ".gif": "GIF", ".jpg": "JPEG"}
SUFFIXES = (*_FORMATS, ".jpeg")


@contextmanager
def opened(file: Outside | bytes) -> Iterator[Image.Image]:
    """Whatever goes wrong in decoding it becomes a ReadError."""
    content = file if isinstance(file, bytes) else file.content
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            image = Image.open(io.BytesIO(content), formats=list(_FORMATS.values()))
        require_room(*image.size, 1)
        image.load()
        yield image
    except UnidentifiedImageError:
        raise ReadError("It is not a picture.") from None
    except (OSError, SyntaxError, ValueError, NotImplementedError, Image.DecompressionBombError) as error:
        raise ReadError(f"It is not a whole picture ({error}).") from None
