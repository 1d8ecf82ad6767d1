"""Flows: scenes joined by outcomes and conditions, with overlays and cheat codes."""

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
    symbol,
    text,
)
from engine.content.vocabulary.fields import CONDITIONS, EFFECTS, action, game_variable, outcome, scene, value
from engine.core.data import Record
from engine.flow.cheats import MAX_LENGTH

TRANSITIONS = {
    "cut": "cut",
    "fade": "fade",
    **{f"wipe_{way}": f"wipe {way}" for way in ("right", "left", "down", "up")},
    **{name: name for name in ("curtains", "bars", "box", "iris", "blinds")},
}


def _unless_cut(schema: Schema) -> Schema:
    return shown_if(schema, "transition", *(name for name in TRANSITIONS if name != "cut"))


LINK = record(
    "Link",
    "Where an outcome leads. An outcome's links are tried in order, and the first whose conditions hold is taken.",
    "on {outcome}[, if {if}]: {to}[, by {transition}][, and {do}]",
    outcome=outcome(),
    if_=CONDITIONS,
    to=reference("Leads to", "node", scope="flow"),
    transition=choice("Transition", TRANSITIONS),
    ms=_unless_cut(
        integer("Lasts", 600, 50, 10_000, "ms", "Half to cover one scene, and half to show the next.")
    ),
    color=_unless_cut(color("Through")),
    do=EFFECTS
    | {"description": "These happen once, on the way into the next scene, after its start values."},
)
OVERLAY = record(
    "Overlay",
    "A screen that an action opens over the scene, and closes again.",
    "{action} opens {screen}",
    action=action(default="start"),
    screen=reference("Screen", "screen"),
)
_EVERYWHERE = OVERLAY | {
    "properties": OVERLAY["properties"]
    | {"over": choice("Over", {"maps": "every map and battle", "all": "every scene"})}
}
START_VALUE = record(
    "Start value",
    "A variable is set on the way in.",
    "{variable} = {value}",
    variable=game_variable(),
    value=value("Is"),
)
NODE = record(
    "Node",
    "A scene's place in the flow. Maps reached from it by doors are part of it.",
    "{name}",
    name=symbol("Name", "node"),
    scene=scene(),
    x=hidden(coordinate("X")),
    y=hidden(coordinate("Y")),
    fresh=flag(
        "Starts a new game", hint="Variables, items and what maps remember start afresh on the way in."
    ),
    autosave=flag("Saves the game", hint="On the way in, so that “Continue” comes back here."),
    values=listing("Start values", START_VALUE, "Variables to set on the way in."),
    overlays=listing("Overlays", OVERLAY, "Screens that open here. They come before the flow's own."),
    links=listing("Links", LINK, "Where each outcome leads, in the order that they are tried.", high=200),
)
CHEAT = record(
    "Cheat",
    "Typing the code at any time in play runs the effects.",
    "{text}: {do}",
    text=text("Code", hint="Case does not matter. It also works by key position, as on a US keyboard.")
    | {"maxLength": MAX_LENGTH},
    if_=CONDITIONS,
    do=EFFECTS,
)
SCHEMA = document_schema(
    "Flow",
    "Which scene follows which. The game names the flow that it plays.",
    start=reference("Starts at", "node", scope="flow", empty="the first node"),
    overlays=listing("Overlays", _EVERYWHERE, "Screens that open in any node, such as a pause screen."),
    cheats=listing("Cheats", CHEAT, "Codes that the player can type.", high=200),
    nodes=hidden(listing("Nodes", NODE, high=1000)),
)


def _check(data: Record, lookup: Lookup) -> Iterator[Finding]:
    codes = [cheat["text"].lower() for cheat in data["cheats"]]
    for index, code in enumerate(codes):
        field = ("cheats", index, "text")
        sooner = (
            other
            for number, other in enumerate(codes)
            if len(other) > 1 and (other in code[:-1] or (other == code and number < index))
        )
        if len(code) < 2:
            yield Finding(field, "A cheat code needs at least two characters.", "warning")
        elif other := next(sooner, ""):
            yield Finding(field, f"This cannot be typed, because “{other}” is matched first.", "warning")


def _facts(data: Record) -> Record:
    links = sum(len(node["links"]) for node in data["nodes"])
    return {"nodes": len(data["nodes"]), "links": links, "cheats": len(data["cheats"])}


KIND = Kind("flow", "flows", SCHEMA, dict, check=_check, facts=_facts)
