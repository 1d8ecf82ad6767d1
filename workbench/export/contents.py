"""What an exporter makes of a pack. `export_game` turns it into a folder and a zip."""

from __future__ import annotations

import io
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image

    from engine.core.pack import Pack


@dataclass(frozen=True)
class Contents:
    """Paths are inside the exported folder, with forward slashes."""

    start: str  # the file that starts the game
    files: dict[str, bytes]
    parts: list[Path] = field(
        default_factory=list
    )  # zips from `zip_files`, whose entries are added as they are
    parts_folder: str = ""  # where those go: nothing, or a path that ends in a slash
    zip_folder: str = ""  # what the zip holds everything in: nothing, or a name and a slash


def icon_of(pack: Pack) -> Image:
    from PIL import Image

    from engine.graphics.stills import game_icon

    return Image.fromarray(game_icon(pack))


def encoded(image: Image, format: str, **options: object) -> bytes:
    file = io.BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def resized(icon: Image, size: int) -> Image:
    """In the middle of a square. It is enlarged by whole pixels, unsmoothed, and only then brought down."""
    from PIL.Image import Resampling

    side = max(icon.size)
    left, top = (icon.width - side) // 2, (icon.height - side) // 2
    square, larger = icon.crop((left, top, left + side, top + side)), side * -(-size // side)
    return square.resize((larger, larger), Resampling.NEAREST).resize((size, size), Resampling.BOX)
