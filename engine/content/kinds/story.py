"""Stories: a scene in which the player walks from map to map, talks, and gathers keepsakes."""

from collections.abc import Iterator

from engine.content.kind import Kind, Lookup, document_schema
from engine.content.kinds.map import objects
from engine.content.problems import Finding
from engine.content.schema import flag, integer, listing, record, reference, shown_if
from engine.content.vocabulary.fields import CONDITIONS, EFFECTS, action, game_variable, outcome, template
from engine.core.data import Record

_REVEALED = CONDITIONS | {"title": "Revealed if", "description": "Once all of these have held, it stays."}
ENTRY = record("Entry", "A note in the journal.", "{text}[, if {if}]", text=template("Text"), if_=_REVEALED)
CHAPTER = record(
    "Chapter",
    "A page of the journal.",
    "{title}[, if {if}]",
    title=template("Title", "Chapter"),
    if_=_REVEALED,
    entries=listing("Entries", ENTRY, high=1000),
)
ENDING = record(
    "Ending",
    "An outcome that ends the story. The flow says what follows; with no link, its title and text are shown.",
    "“{outcome}”[, if {if}]",
    outcome=outcome(),
    title=template("Title") | {"x-empty": "The End"},
    text=template("Text"),
    if_=CONDITIONS
    | {
        "title": "Comes if",
        "description": "Once these hold outside a conversation. With none, only by “Finish the scene”.",
    },
    do=EFFECTS,
)
SCHEMA = document_schema(
    "Story",
    "A scene of maps that exits join, with figures to talk to, keepsakes and a journal.",
    sprite=reference(
        "Player's sprite",
        "sprite",
        "It plays idle and walk. Add _se, _sw, _ne or _nw for a facing; a missing side is mirrored.",
        empty="a placeholder",
    ),
    speed=integer("Speed", 240, 10, 6000, "cells/min", "Of the player, and of figures that walk."),
    map=reference("First map", "map"),
    entrance=reference("Starts at", "entrance", scope="map", empty="its first entrance"),
    keepsakes=record(
        "Keepsakes",
        "The items that the player can look through, each with its icon.",
        table=reference("Table", "table", empty="every item"),
        label=shown_if(reference("Name from", "field", scope="table", empty="the item's name"), "table"),
        description=shown_if(reference("Description from", "field", scope="table", empty="none"), "table"),
    ),
    chapters=listing("Chapters", CHAPTER, "The journal.", high=200),
    endings=listing("Endings", ENDING, high=200),
    shared=listing(
        "Room's variables", game_variable(), "All players in a room share these. The rest are each one's own."
    ),
    actions=record(
        "Actions",
        "Confirm also interacts, or with nothing near opens the journal. Each page leads to the other.",
        interact=action("Interact", "action", empty="none"),
        keepsakes=action("Keepsakes", "", empty="none"),
        journal=action("Journal", "", empty="none"),
    ),
    fades=flag("See-through", True, "What hides the player fades."),
) | {"x-plural": "Stories"}


def _check(data: Record, lookup: Lookup) -> Iterator[Finding]:
    outcomes = [each["outcome"] for each in data["endings"]]
    for number, name in enumerate(outcomes):
        if name and name in outcomes[:number]:
            yield Finding(("endings", number, "outcome"), f"Another ending has the outcome “{name}” too.")
        for index, effect in enumerate(data["endings"][number]["do"]):
            if effect["type"] == "talk":
                message = "The story is over by then. Talk first, and end with the command <<finish>>."
                yield Finding(("endings", number, "do", index, "type"), message, "warning")


def _link(data: Record, lookup: Lookup) -> Record:
    """`maps` are those that exits lead to from the first, locked or not."""
    names = [data["map"]]
    for name in names:
        if level := lookup("map", name):
            onward = (each["map"] for _, each in objects(level) if each["type"] == "exit")
            names += [each for each in dict.fromkeys(onward) if each not in names]
    return {"maps": [name for name in names if lookup("map", name)]}


def _facts(data: Record) -> Record:
    return {
        "map": data["map"],
        "chapters": len(data["chapters"]),
        "endings": [each["outcome"] for each in data["endings"]],
    }


KIND = Kind("story", "stories", SCHEMA, dict, check=_check, link=_link, facts=_facts)
