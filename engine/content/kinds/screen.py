"""Screens: the HUD, menus, shops and messages."""

from collections.abc import Iterator

from engine.content.kind import Kind, Lookup, document_schema
from engine.content.problems import Finding
from engine.content.schema import (
    Schema,
    choice,
    color,
    coordinate,
    flag,
    hidden,
    integer,
    listing,
    record,
    reference,
    shown_if,
    variants,
)
from engine.content.vocabulary.fields import (
    CONDITIONS,
    EFFECTS,
    action,
    amount,
    font,
    game_variable,
    item,
    template,
)
from engine.core.data import Record
from engine.screens.layout import ANCHORS

_ANCHOR = choice(
    "Anchor",
    {name: name.replace("_", " ") for name in ANCHORS},
    "X and Y count from this point of the screen, so the element keeps to it when the screen's size changes.",
)
_ENABLED = CONDITIONS | {"title": "Enabled if", "description": "Otherwise it is dimmed, and does nothing."}
_ROLES = {
    "card": "a card",
    "bar": "a plank",
    "tooltip": "a dark plate",
    "banner": "a banner",
    "inset": "a hollow",
}


def _size(width: int, height: int, of: str = "") -> dict[str, Schema]:
    sides = {"width": width, "height": height}
    return {
        side: integer(f"{of} {side}".strip().capitalize(), size, 1, 4096, "px")
        for side, size in sides.items()
    }


def _element(title: str, hint: str, summary: str, /, **fields: Schema) -> Schema:
    """Its first field, then its place, then the rest."""
    first, *rest = fields.items()
    place = {"anchor": hidden(_ANCHOR), "x": coordinate("X"), "y": coordinate("Y")}
    return record(
        title, hint, summary, **dict([first]), **place, **dict(rest), if_=CONDITIONS | {"title": "Shown if"}
    )


ELEMENT = variants(
    "Element",
    {
        "text": _element(
            "Text",
            "Words, and the values of variables.",
            "{text}",
            text=template("Text", "Text"),
            align=choice("Align", {"left": "left", "center": "centre", "right": "right"}),
            wrap=integer("Wrap at", 0, 0, 4096, "px", "0 keeps each line whole."),
            clip=integer("Cut off below", 0, 0, 4096, "px", "The height of its box. 0 shows every line."),
            font=font(),
            scale=integer("Size", 1, 1, 8, "×"),
            color=color("Colour", 1),
            shadow=flag("Shadow"),
            shadow_color=shown_if(color("Shadow colour"), "shadow"),
        ),
        "icon": _element(
            "Image",
            "A sprite or an item's icon, or a row of them such as hearts.",
            "image[ {sprite}][ of {item}]",
            sprite=reference("Sprite", "sprite", empty="a placeholder, or an item's icon"),
            item=shown_if(item("Or the icon of") | {"x-needed": False}, "sprite", ""),
            count=amount("How many", 1),
            gap=integer("Gap", 1, -4096, 4096, "px"),
        ),
        "bar": _element(
            "Bar",
            "Fills as a value rises.",
            "bar of {value}",
            value=amount("Value", 5),
            full=amount("Full at", 10),
            **_size(48, 6),
            color=color("Colour", 1),
            back=color("Empty colour"),
        ),
        "box": _element(
            "Box",
            "A rectangle, to stand behind other elements.",
            "box",
            color=color("Colour"),
            **_size(48, 16),
            rounded=flag("Round corners"),
            border=flag("Border"),
            border_color=shown_if(color("Border colour", 1), "border"),
            role=choice("When themed", _ROLES, "What it is in a screen that is painted in the theme."),
        ),
        "button": _element(
            "Button",
            "Runs effects when it is clicked, or chosen with the keys.",
            "button {text}",
            text=template("Text", "OK"),
            font=font(),
            **_size(64, 16),
            do=EFFECTS,
            enabled=_ENABLED,
        ),
        "grid": _element(
            "Grid",
            "A button for each item of a table. The one with the focus is “the item at hand” for the whole screen.",
            "grid of {table}",
            table=reference("Table", "table"),
            owned=flag("Only owned items"),
            text=template("Text", "{item:name}"),
            note=template("At the right"),
            font=font(),
            columns=integer("Columns", 1, 1, 64),
            rows=integer("Rows", 4, 1, 64, hint="With more items than fit, it scrolls."),
            **_size(120, 20, "cell"),
            gap=integer("Gap", 2, 0, 64, "px"),
            do=EFFECTS,
            enabled=_ENABLED,
            only=CONDITIONS | {"title": "Lists an item if"},
        ),
        "entry": _element(
            "Text entry",
            "The player types into a text variable.",
            "entry for {variable}",
            variable=game_variable(holds="text"),
            length=integer("At most", 12, 1, 200, "letters"),
            font=font(),
            **_size(96, 16),
        ),
    },
)
SCHEMA = document_schema(
    "Screen",
    "The game or a map names one as its HUD. The effect “Open a screen” shows one as a menu, shop or message.",
    pauses=flag("Pauses the game", True, "While it is open. One that does not leaves the keys to the game."),
    silences=flag("Pauses the music", hint="While it is open, as a pause screen should."),
    closable=flag("Back closes it", True),
    closes=action("Also closes on", "", empty="nothing else"),
    themed=flag(
        "Painted in the theme", hint="With smooth text, wooden buttons and cards, at any size of window."
    ),
    music=reference(
        "Music", "music", hint="It starts when the screen is a whole scene.", empty="whatever is playing"
    ),
    backdrop=reference(
        "Backdrop",
        "timeline",
        "Its picture loops behind the screen, when that is a whole scene.",
        empty="none",
    ),
    style=record(
        "Buttons",
        "The colours of buttons, grids and text entries.",
        face=color("Face", 4),
        text=color("Text", 1),
        focus=color("Focus", 8),
        dim=color("Disabled text", 3),
        shade=color("Shadow", 5),
    ),
    elements=hidden(listing("Elements", ELEMENT, "From the back to the front.")),
)


def _check(data: Record, lookup: Lookup) -> Iterator[Finding]:
    for index, element in enumerate(data["elements"]):
        if element["type"] == "entry" and not data["pauses"]:
            message = "Nothing can be typed here: a screen has the keys only while the game is paused."
            yield Finding(("elements", index, "variable"), message, "warning")


KIND = Kind(
    "screen", "screens", SCHEMA, dict, check=_check, facts=lambda data: {"elements": len(data["elements"])}
)
