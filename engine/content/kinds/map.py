"""Maps: layers of tiles, pictures and objects."""

from collections.abc import Iterator

import numpy as np

from engine.content.kind import Kind, Lookup, document_schema
from engine.content.kinds import story_objects
from engine.content.kinds.actor import OVERRIDES, check_parts, compile_actor, overridden
from engine.content.kinds.properties import PROPERTIES
from engine.content.kinds.tileset import TILE_HEIGHT, TILE_WIDTH
from engine.content.limits import MAX_COORDINATE, MAX_MAP_SIDE
from engine.content.problems import Field, Finding
from engine.content.schema import (
    bulk,
    choice,
    color,
    coordinate,
    duration,
    flag,
    hidden,
    integer,
    listing,
    record,
    reference,
    rgb,
    shown_if,
    symbol,
    text,
    variants,
)
from engine.content.vocabulary import RULES
from engine.core import serial
from engine.core.data import Record
from engine.core.tiles import AXIS_BITS, AXIS_MASK, EMPTY, cell_name
from engine.graphics.sheets import sheet_size

_ID = hidden(integer("Id", 0, 1, 2**31 - 1, hint="Unique in the map, and never changed."))
_X, _Y = coordinate("X"), coordinate("Y")
_VISIBLE = flag("Visible", True, "A hidden layer is not drawn, but its walls and actors still count.")

_LINK = integer("Actor", 1, 1, 2**31 - 1, hint="The id of a placed actor.")
_PARALLAX = integer("Scrolls at", 100, 0, 400, "%", "How fast it moves with the camera.")

OBJECT = variants(
    "Object",
    {
        "actor": record(
            "Placed actor",
            "Its sprite's pivot is at this position. It follows its type in all that it does not override.",
            id=_ID,
            actor=reference("Actor", "actor"),
            x=_X,
            y=_Y,
            facing=choice("Facing", {side: side for side in ("right", "left", "up", "down")}),
            path=integer("Path", 0, 0, 2**31 - 1, hint="The id of the path that a Patrol part follows.")
            | {"x-link": "path"},
            links=listing("Linked to", _LINK, "The actors that its rules call “what this is linked to”.")
            | {"x-editor": "links"},
            overrides=OVERRIDES,
            rules=RULES | {"title": "Rules of its own"},
            properties=PROPERTIES,
        ),
        "path": record(
            "Path",
            "A line for a patrol to follow. In a battle, enemies come along each one and go on to the base.",
            id=_ID,
            name=symbol("Name", "path"),
            points=hidden(listing("Points", listing("Point", _X, low=2, high=2), "[x, y] pairs.", low=1)),
            loop=flag("Closed", hint="Go round and round, not there and back."),
            joins=integer(
                "Joins", 0, 0, 2**31 - 1, hint="In a battle: the id of a path that this merges into."
            )
            | {"x-link": "path"},
            width=integer("Road width", 32, 4, 400, "px", "As a battle draws it."),
            properties=PROPERTIES,
        ),
        "water": record(
            "Water",
            "A river along its points, or a lake inside them. Battles draw it, and roads cross it.",
            id=_ID,
            name=symbol("Name", "water"),
            points=hidden(listing("Points", listing("Point", _X, low=2, high=2), "[x, y] pairs.", low=1)),
            loop=flag("Lake", hint="All that the points enclose is water too."),
            width=integer("Width", 48, 4, 1000, "px"),
        ),
        "slot": record("Slot", "In a battle, a tower may be built here.", id=_ID, x=_X, y=_Y),
        "base": record("Base", "In a battle, the enemies make for it.", id=_ID, x=_X, y=_Y),
        "area": record(
            "Area",
            "A rectangle for “Area entered” rules. Several may share a name.",
            id=_ID,
            name=symbol("Name", "area"),
            x=_X,
            y=_Y,
            width=integer("Width", 16, 1, MAX_COORDINATE, "px"),
            height=integer("Height", 16, 1, MAX_COORDINATE, "px"),
            camera=flag(
                "Holds the camera", hint="While the player is inside, the camera shows nothing outside."
            ),
            properties=PROPERTIES,
        ),
        "entrance": record(
            "Entrance",
            "Where a door or a teleport puts an actor.",
            id=_ID,
            name=symbol("Name", "entrance"),
            x=_X,
            y=_Y,
            properties=PROPERTIES,
        ),
        **story_objects.records(_ID),
    },
) | {"required": ["type", "id"]}

LAYER = variants(
    "Layer",
    {
        "tiles": record(
            "Tile layer",
            "A grid of tiles from one tile set.",
            name=symbol("Name", "layer") | {"default": "Tiles"},
            visible=_VISIBLE,
            tileset=reference("Tile set", "tileset", empty="none yet"),
            collision=choice(
                "Collision",
                {"tileset": "as the tile set says", "solid": "every tile is solid", "none": "none"},
            ),
            depth=choice(
                "In a story",
                {
                    "auto": "tall tiles stand among the figures",
                    "ground": "all lie under the figures",
                    "standing": "all stand among the figures",
                    "above": "all are over the figures",
                },
                "A tile is tall if its picture rises above its cell.",
            ),
            parallax=_PARALLAX
            | {"description": "How fast it moves with the camera. Only at 100% has it walls."},
            x=coordinate("Offset X", "Moves the layer's picture, not its walls."),
            y=coordinate("Offset Y", "Moves the layer's picture, not its walls."),
            opacity=integer("Opacity", 100, 0, 100, "%"),
            tint=rgb("Tint", "#ffffff", "Every colour is multiplied by this."),
            properties=PROPERTIES,
            tiles=bulk("grid", "One row to a line: tiles such as C4, with h, v or d for flips, or `..`."),
        )
        | {"required": ["tiles"]},
        "objects": record(
            "Object layer",
            "Actors, paths, areas and other objects. Later ones are drawn over earlier ones.",
            name=text("Name", "Objects"),
            visible=_VISIBLE,
            sorted=flag("Sort by depth", hint="Actors lower on the screen are drawn over those behind them."),
            properties=PROPERTIES,
            objects=hidden(listing("Objects", OBJECT, high=50_000)),
        ),
        "image": record(
            "Picture layer",
            "A sprite as a background or foreground.",
            name=text("Name", "Picture"),
            visible=_VISIBLE,
            sprite=reference("Sprite", "sprite", empty="none yet"),
            x=_X,
            y=_Y,
            repeat=choice("Repeat", {"none": "no", "x": "across", "y": "down", "both": "both ways"}),
            backdrop=hidden(
                flag("Backdrop", hint="An imported map's own background, which `show` does not count.")
            ),
            parallax=_PARALLAX,
            properties=PROPERTIES,
        ),
    },
)

_STAGGER = record(
    "Stagger",
    "Of a staggered grid.",
    axis=choice("Shifts", {"y": "rows", "x": "columns"}),
    index=choice("Which", {"odd": "the second, fourth…", "even": "the first, third…"}),
    side=integer("Hexagon side", 0, 0, 512, "px", "With none, the cells are diamonds."),
)
_TILED = record(
    "From Tiled",
    "How Tiled frames the map.",
    framed=flag("Framed", hint="Its picture is the ground and these margins, however far tiles stand out."),
    margins=listing(
        "Margins", integer("Margin", 0, 0, MAX_COORDINATE, "px"), "Left, top, right, bottom.", low=4, high=4
    ),
    width=integer(
        "Declared width", 0, 0, 2**31 - 1, "tiles", "Of an infinite map. Its layers hold whole chunks."
    ),
    height=integer("Declared height", 0, 0, 2**31 - 1, "tiles"),
)
ORDERS = ("right-down", "right-up", "left-down", "left-up")

SCHEMA = document_schema(
    "Map",
    "A level or room. The camera follows the player, and the map's edges are walls unless they are open.",
    width=hidden(integer("Width", 20, 1, MAX_MAP_SIDE, "tiles")),
    height=hidden(integer("Height", 13, 1, MAX_MAP_SIDE, "tiles")),
    grid=choice(
        "Grid",
        {"square": "square", "isometric": "isometric", "staggered": "staggered"},
        "Isometric cells are diamonds of the tile size, and their tiles may be larger. Stories play such maps. "
        "Staggered cells are diamonds or hexagons, with every other row or column shifted.",
    ),
    tile_width=TILE_WIDTH,
    tile_height=TILE_HEIGHT,
    background=color("Background"),
    floor=choice(
        "Bottom edge",
        {"wall": "is a wall", "open": "is a pit"},
        "An actor that falls into a pit is defeated, or removed if it has no health.",
    ),
    hud=reference("HUD", "screen", empty="the game's"),
    music=reference("Music", "music", "It starts when the map is entered.", empty="whatever is playing"),
    music_fade=shown_if(duration("Music fade", 0, "From the music before to this.", low=0), "music"),
    remembers=flag(
        "Remembers", True, "What was taken, opened, pushed or defeated stays so when the player returns."
    ),
    order=shown_if(
        choice(
            "Tile order",
            {each: each.replace("-", ", then ") for each in ORDERS},
            "Where tiles overlap, later ones are on top.",
        ),
        "grid",
        "square",
    ),
    camera=record(
        "Camera",
        dead_width=integer(
            "Dead zone width", 0, 0, 4096, "px", "The player moves this far before the camera does."
        ),
        dead_height=integer("Dead zone height", 0, 0, 4096, "px"),
        top=integer("Room at the top", 0, 0, 4096, "px", "Kept clear of the map, for a HUD."),
    ),
    stagger=_STAGGER,
    tiled=hidden(_TILED),
    properties=PROPERTIES,
    layers=hidden(listing("Layers", LAYER, "From the back to the front.", high=256)),
    rules=RULES,
)


def objects(data: Record) -> Iterator[tuple[Field, Record]]:
    """Every object of a map, with its field."""
    for number, layer in enumerate(data["layers"]):
        for index, each in enumerate(layer.get("objects", ())):
            yield ("layers", number, "objects", index), each


def _verify(data: Record) -> Iterator[Finding]:
    for number, layer in enumerate(data["layers"]):
        if layer["type"] == "tiles" and layer["tiles"].shape != (data["height"], data["width"]):
            rows, columns = layer["tiles"].shape
            message = f"The layer is {columns}×{rows} tiles, but the map is {data['width']}×{data['height']}."
            yield Finding(("layers", number, "tiles"), message)
    seen = set()
    for field, each in objects(data):
        if each["id"] in seen:
            yield Finding((*field, "id"), f"Another object has the id {each['id']}. Each needs its own.")
        seen.add(each["id"])


def _check(data: Record, lookup: Lookup) -> Iterator[Finding]:
    for number, layer in enumerate(data["layers"]):
        if layer["type"] == "tiles":
            yield from _check_tiles(data, ("layers", number), layer, lookup("tileset", layer["tileset"]))
    if data["grid"] == "isometric":
        yield from story_objects.check_rules(data["rules"])
    paths = {each["id"] for _, each in objects(data) if each["type"] == "path"}
    actors = {each["id"] for _, each in objects(data) if each["type"] == "actor"}
    width, height = data["width"] * data["tile_width"], data["height"] * data["tile_height"]
    yield from _check_battleground(data, width, height)
    for field, each in objects(data):
        if "column" in each:
            yield from story_objects.check_object(data, field, each)
        if each["type"] != "actor":
            continue
        if data["grid"] == "isometric":
            message = f"“{each['actor']}” is an actor, and a story leaves it out. Place a figure."
            yield Finding((*field, "actor"), message, "warning")
        if each["path"] and each["path"] not in paths:
            yield Finding((*field, "path"), f"“{each['actor']}” follows a path that is not on this map.")
        if not actors.issuperset(each["links"]):
            yield Finding(
                (*field, "links"), f"“{each['actor']}” is linked to an actor that is not on this map."
            )
        if "parts" in each["overrides"] and (actor := lookup("actor", each["actor"])):
            for finding in check_parts(overridden(actor, each)["parts"], ()):
                yield Finding((*field, "overrides"), finding.message)
        if not (0 <= each["x"] <= width and 0 <= each["y"] <= height):
            yield Finding((*field, "x"), f"“{each['actor']}” stands outside the map.", "warning")


def _check_battleground(data: Record, width: int, height: int) -> Iterator[Finding]:
    joins = {each["id"]: each["joins"] for _, each in objects(data) if each["type"] == "path"}
    bases = 0
    for field, each in objects(data):
        if each["type"] in ("slot", "base") and not (0 <= each["x"] <= width and 0 <= each["y"] <= height):
            yield Finding((*field, "x"), f"The {each['type']} at {each['x']}, {each['y']} is off the map.")
        if each["type"] == "base" and (bases := bases + 1) > 1:
            yield Finding((*field, "x"), "The map has a base already. Keep one.")
        if each["type"] == "path" and each["joins"]:
            onward, walked = each["joins"], set()
            while onward in joins and onward not in walked:
                walked.add(onward)
                onward = joins[onward]
            if each["joins"] not in joins:
                yield Finding((*field, "joins"), f"“{each['name']}” joins a path that is not on this map.")
            elif each["id"] in walked:
                yield Finding(
                    (*field, "joins"), f"“{each['name']}” leads back into itself, and never to the base."
                )


def _check_tiles(data: Record, field: Field, layer: Record, tileset: Record | None) -> Iterator[Finding]:
    cells = layer["tiles"]
    if tileset is None:
        if not layer["tileset"] and cells.any():
            yield Finding((*field, "tileset"), f"The layer “{layer['name']}” has tiles but no tile set.")
        return
    theirs, ours = ((each["tile_width"], each["tile_height"]) for each in (tileset, data))
    if theirs != ours and data["grid"] == "square" and not tileset["overlaps"]:
        sizes = "{}×{} tiles, but the map has {}×{}".format(*theirs, *ours)
        yield Finding((*field, "tileset"), f"The tile set “{layer['tileset']}” has {sizes}.")
        return
    columns, rows = sheet_size(tileset["pixels"], *theirs)
    outside = (cells != EMPTY) & (
        ((cells & AXIS_MASK) >= columns) | ((cells >> AXIS_BITS & AXIS_MASK) >= rows)
    )
    if outside.any():
        y, x = divmod(int(outside.argmax()), data["width"])
        tile = f"The tile {cell_name(int(cells[y, x]))} at {x}, {y}"
        yield Finding((*field, "tiles", y), f"{tile} is outside the tile set “{layer['tileset']}”.")


def _link(data: Record, lookup: Lookup) -> Record:
    """Placements that differ from their type in the same way share one compiled variant of it."""
    variants: dict[str, Record] = {}
    variant_of: dict[str, str] = {}
    for _, each in objects(data):
        if not (each.get("overrides") or each.get("rules")):
            continue
        changes = {key: value for key, value in each["overrides"].items() if key != "variables"}
        if (changes or each["rules"]) and (actor := lookup("actor", each["actor"])):
            key = variant_of[str(each["id"])] = serial.digest([each["actor"], changes, each["rules"]])[:16]
            if key not in variants:
                variants[key] = compile_actor(overridden(actor, each))
    return {"variants": variants, "variant_of": variant_of}


def _new() -> Record:
    return {"layers": [{"type": "tiles", "tiles": np.zeros((13, 20), np.uint32)}, {"type": "objects"}]}


def _facts(data: Record) -> Record:
    return {
        "width": data["tiled"]["width"] or data["width"],
        "height": data["tiled"]["height"] or data["height"],
        "layers": sum(not layer.get("backdrop") for layer in data["layers"]),
        "objects": sum(1 for _ in objects(data)),
    }


KIND = Kind("map", "maps", SCHEMA, _new, _verify, _check, link=_link, facts=_facts)
