"""Custom properties, which other editors put on maps, layers, objects and tiles."""

from engine.content.schema import choice, listing, record, text

TYPES = {
    "string": "text",
    "int": "whole number",
    "float": "number",
    "bool": "true or false",
    "color": "colour",
    "file": "file",
    "object": "object's id",
}
PROPERTIES = listing(
    "Properties",
    record(
        "Property",
        "",
        "{name}: {value}",
        name=text("Name", "name"),
        holds=choice("Holds", TYPES),
        value=text("Value"),
    ),
    "Your own notes, as in Tiled and LDtk. They are exported with the map, and do not change play.",
)
