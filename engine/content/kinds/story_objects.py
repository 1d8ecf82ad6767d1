"""What a story puts on the cells of a map: figures, exits and entrances."""

from collections.abc import Iterator

from engine.content.limits import MAX_MAP_SIDE
from engine.content.problems import Field, Finding
from engine.content.schema import (
    Schema,
    choice,
    flag,
    integer,
    listing,
    record,
    reference,
    shown_if,
    symbol,
    text,
)
from engine.content.vocabulary.fields import CONDITIONS, EFFECTS, template
from engine.content.vocabulary.stories import FACINGS
from engine.content.vocabulary.talking import NODE
from engine.core.data import Record

_COLUMN = integer("Column", 0, -MAX_MAP_SIDE, 2 * MAX_MAP_SIDE, hint="From 0. Isometric ones go down right.")
_ROW = integer("Row", 0, -MAX_MAP_SIDE, 2 * MAX_MAP_SIDE, hint="From 0. Isometric ones go down left.")
_COLUMNS, _ROWS = (
    integer(title, 1, 1, 64, "cells", "Of its footprint, from its own cell on.")
    for title in ("Columns", "Rows")
)
_FACING = choice("Facing", FACINGS)

INTERACTION = record(
    "Interaction",
    "What comes of walking up to the figure. The first whose conditions hold is the one.",
    "[if {if}: ][talk through {dialogue}][ at {node}][ {do}][; when first finished, {done}][, once{once}]",
    verb=template("Verb") | {"x-empty": "Talk, or Use"},
    if_=CONDITIONS,
    do=EFFECTS | {"description": "Each time that it starts, but not when it is resumed."},
    dialogue=reference("Dialogue", "dialogue", empty="none"),
    node=shown_if(
        reference("From node", NODE, scope="dialogue", empty="Start, or else the first"), "dialogue"
    ),
    done=EFFECTS
    | {"title": "When first finished", "description": "Only once, and not if the player leaves midway."},
    once=flag("Only once", hint="After it has been finished, the next interaction takes its place."),
    name=text("Name", hint="Optional. Saved games know it by this, or else by its dialogue and node."),
)


def records(object_id: Schema) -> dict[str, Schema]:
    return {
        "figure": record(
            "Figure",
            "A person or prop of a story. Its sprite's pivot stands at the middle of its footprint.",
            id=object_id,
            name=symbol("Name", "figure", "What “Walk” and “Turn” call it."),
            label=template("Shown as") | {"x-empty": "its name"},
            sprite=reference("Sprite", "sprite", empty="none: it is unseen"),
            column=_COLUMN,
            row=_ROW,
            columns=_COLUMNS,
            rows=_ROWS,
            facing=_FACING,
            solid=flag("Solid", True, "Nobody walks through it."),
            flat=flag("Lies flat", hint="It is drawn under all that stands, as a rug is."),
            if_=CONDITIONS
            | {"title": "There if", "description": "It is there only while all of these hold."},
            interactions=listing("Interactions", INTERACTION, "The first whose conditions hold.", high=256),
        ),
        "exit": record(
            "Exit",
            "A story's way to another map. One on a solid cell, such as a door, is taken from beside it.",
            id=object_id,
            label=template("Shown as") | {"x-empty": "the map's name"},
            column=_COLUMN,
            row=_ROW,
            columns=_COLUMNS,
            rows=_ROWS,
            map=reference("To map", "map"),
            entrance=reference("At", "entrance", scope="map", empty="its first entrance"),
            if_=CONDITIONS | {"title": "Open if", "description": "It is locked unless all of these hold."},
            locked=shown_if(template("Said when locked") | {"x-empty": "It is locked."}, "if"),
            do=EFFECTS | {"title": "When taken"},
        ),
        "spot": record(
            "Story entrance",
            "A named cell, where an exit leads or a figure is told to walk.",
            id=object_id,
            name=symbol("Name", "entrance"),
            column=_COLUMN,
            row=_ROW,
            facing=_FACING,
        ),
    }


def check_object(level: Record, field: Field, each: Record) -> Iterator[Finding]:
    """For an object on cells."""
    spare = (level[side] - each.get(size, 1) for side, size in (("width", "columns"), ("height", "rows")))
    if not all(0 <= each[axis] <= most for axis, most in zip(("column", "row"), spare, strict=True)):
        what = f"“{each['name']}”" if "name" in each else "The exit"
        yield Finding((*field, "column"), f"{what} at {each['column']}, {each['row']} is off the map.")
    for number, interaction in enumerate(each.get("interactions", ())):
        where = *field, "interactions", number
        if not (interaction["dialogue"] or interaction["do"] or interaction["done"]):
            message = "This interaction does nothing yet. Choose a dialogue or add an effect."
            yield Finding((*where, "dialogue"), message, "warning")


def check_game(game: Record, grids: set[str]) -> Iterator[Finding]:
    """The game's own rules, where all of its maps are for stories. `grids` are those that its maps have."""
    return check_rules(game["rules"] if grids == {"isometric"} else [])


def check_rules(rules: list[Record]) -> Iterator[Finding]:
    """For rules that only stories run."""
    message = "A story has no clock: only “Start”, “Variable changes” and “Message” set off its rules."
    for number, rule in enumerate(rules):
        if rule["when"]["type"] not in ("start", "change", "message"):
            yield Finding(("rules", number, "when", "type"), message, "warning")
