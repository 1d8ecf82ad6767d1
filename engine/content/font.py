"""The built-in font, ready for a pack."""

import json
from functools import cache
from importlib.resources import files

import numpy as np

from engine.content import png
from engine.core.data import Record


@cache
def default_font() -> Record:
    """`pixels` is a strip of every glyph in the order of `characters`, each as wide as `widths` says."""
    folder = files("resources") / "fonts"
    facts = json.loads((folder / "default.json").read_text(encoding="utf-8"))
    return {
        "characters": facts["characters"],
        "widths": np.frombuffer(facts["widths"].encode(), np.uint8) - ord("0"),
        "pixels": png.decode((folder / "default.png").read_bytes(), indexed=True),
    }
