"""Themes: the colours and lettering of the smooth interface."""

from collections.abc import Iterator

from engine.content.kind import Kind, Lookup, document_schema
from engine.content.problems import Finding
from engine.content.schema import integer, record, reference, rgb
from engine.core.data import Record
from engine.interface.theme import COLORS

_COLORS = {
    "wood": ("Wood", "Buttons, bars and the frames of cards."),
    "brass": ("Metal", "Rims and rivets."),
    "parchment": ("Parchment", "The inside of cards."),
    "dark": ("Dark", "Tooltips, outlines and the veil behind menus."),
    "banner": ("Banner", "The ribbons that titles are on."),
    "text": ("Text", "On wood, banners and tooltips."),
    "ink": ("Ink", "Text on parchment."),
    "muted": ("Quiet text", "Hints, and what cannot be chosen."),
    "gold": ("Gold", "Coins, prices and stars."),
    "good": ("Good", "Health, ticks and what is switched on."),
    "bad": ("Bad", "Lives, warnings and prices that are too high."),
    "magic": ("Magic", "Powers and shields."),
    "focus": ("Focus", "The glow round what keys or a pad would choose."),
}
SCHEMA = document_schema(
    "Theme",
    "The look of battles' panels and buttons, of the options menu and of themed screens.",
    font=reference("Font", "font", "The storybook face stands in for what it lacks.", empty="storybook"),
    roundness=integer("Corners", 100, 0, 200, "%"),
    grain=integer("Grain", 100, 0, 200, "%", "How much wood and parchment show their texture."),
    shadows=integer("Shadows", 100, 0, 200, "%"),
    colors=record(
        "Colours", **{name: rgb(title, COLORS[name], hint) for name, (title, hint) in _COLORS.items()}
    ),
)


def _check(data: Record, lookup: Lookup) -> Iterator[Finding]:
    if (font := lookup("font", data["font"])) and font["source"] == "bitmap":
        message = "A glyph sheet cannot be drawn smoothly at any size. Choose a font made from a file."
        yield Finding(("font",), message, "warning")


KIND = Kind("theme", "themes", SCHEMA, dict, check=_check)
