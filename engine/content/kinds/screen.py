"""Screens: what is drawn over a map, such as the HUD."""

from collections.abc import Iterator

from engine.content.font import default_font
from engine.content.kind import Kind, Lookup, document_schema
from engine.content.problems import Finding
from engine.content.schema import (
    choice,
    color,
    coordinate,
    flag,
    hidden,
    integer,
    listing,
    record,
    reference,
    text,
    variants,
)
from engine.content.vocabulary import CONDITION, amount, variable
from engine.core.data import Record
from engine.core.variables import PLACEHOLDER

_X, _Y = coordinate("X"), coordinate("Y")
_WIDTH, _HEIGHT = integer("Width", 48, 1, 4096, "px"), integer("Height", 6, 1, 4096, "px")
# Drawing must not change the game, so a screen cannot roll dice.
_SHOWN = listing(
    "Shown if",
    variants("Condition", {"compare": CONDITION["x-variants"]["compare"]}),
    "All of these must hold.",
)

ELEMENT = variants(
    "Element",
    {
        "text": record(
            "Text",
            "Words, and the values of variables.",
            "{text}",
            text=text(
                "Text", "Text", "Write {coins} for the value of the variable coins, and {{ for a brace."
            )
            | {"x-ref": "template"},
            x=_X,
            y=_Y,
            align=choice("Align", {"left": "left", "center": "centre", "right": "right"}),
            scale=integer("Size", 1, 1, 8, "×"),
            color=color("Colour", 1),
            shadow=flag("Shadow"),
            shadow_color=color("Shadow colour"),
            if_=_SHOWN,
        ),
        "icon": record(
            "Icon",
            "A sprite, or a row of them such as hearts.",
            "icon {sprite}",
            sprite=reference("Sprite", "sprite", empty="a placeholder"),
            x=_X,
            y=_Y,
            count=amount("How many", 1),
            gap=integer("Gap", 1, -4096, 4096, "px"),
            if_=_SHOWN,
        ),
        "bar": record(
            "Bar",
            "Fills as a variable rises.",
            "bar of {variable}",
            variable=variable(holds="number"),
            full=amount("Full at", 10),
            x=_X,
            y=_Y,
            width=_WIDTH,
            height=_HEIGHT,
            color=color("Colour", 1),
            back=color("Empty colour"),
            if_=_SHOWN,
        ),
        "box": record(
            "Box",
            "A plain rectangle, to stand behind other elements.",
            "box",
            x=_X,
            y=_Y,
            width=_WIDTH,
            height=_HEIGHT | {"default": 16},
            color=color("Colour"),
            if_=_SHOWN,
        ),
    },
)
SCHEMA = document_schema(
    "Screen",
    "Text, icons and bars drawn over a map. The game or a map names one as its HUD.",
    elements=hidden(listing("Elements", ELEMENT, "From the back to the front.")),
)


def _check(data: Record, lookup: Lookup) -> Iterator[Finding]:
    drawable = default_font()["characters"] + "\n"
    for index, element in enumerate(data["elements"]):
        shown = PLACEHOLDER.sub("", element.get("text", ""))
        if missing := [character for character in dict.fromkeys(shown) if character not in drawable]:
            yield Finding(
                ("elements", index, "text"), f"The font has no {' '.join(missing[:12])}.", "warning"
            )


KIND = Kind(
    "screen", "screens", SCHEMA, dict, check=_check, facts=lambda data: {"elements": len(data["elements"])}
)
