"""A game's theme, and the one that serves when it has none."""

from engine.core.data import Record
from engine.core.pack import Pack

COLORS = {
    "wood": "#8a5630",
    "brass": "#e0ac4a",
    "parchment": "#f4e3ba",
    "dark": "#2a1a14",
    "banner": "#b5372f",
    "text": "#fff6e0",
    "ink": "#4a2c18",
    "muted": "#b9a488",
    "gold": "#ffd24d",
    "good": "#74c447",
    "bad": "#ea5140",
    "magic": "#5fb0f0",
    "focus": "#fff0a8",
}
DEFAULT: Record = {"colors": COLORS, "font": "", "roundness": 100, "grain": 100, "shadows": 100}
STORYBOOK, CJK = "", "/cjk"
"""The names, among a pack's outlines, of the faces that end every chain."""


def theme_of(pack: Pack) -> Record:
    return pack["theme"].get(pack.game["theme"], DEFAULT)


def is_themed(pack: Pack) -> bool:
    """Whether the pack has glyphs for smooth text, as it does with a theme or a battle."""
    return bool(pack["outlines"])
