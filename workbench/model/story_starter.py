"""What a new story starts as, and making a map or a tile set isometric."""

from engine.content.document import Document, new_document
from engine.content.kinds import GAME, KINDS
from engine.content.kinds.map import objects
from engine.core.data import Record
from engine.core.tiles import cell
from workbench.model import operations, story_art, story_maps
from workbench.model.edits import Edit, Put, Replace
from workbench.model.flows import new_node
from workbench.model.project import Project
from workbench.model.story_maps import readable

_WALKER, _FRIEND = ((60, 110, 210), (110, 66, 36)), ((200, 70, 70), (232, 208, 120))
_GREETING = """title: Start
---
Friend: Hello! Click the ground to walk, and click me to talk.
-> Where are we?
    Friend: At the start of your story. Paint the map, place figures, and add an exit.
-> Goodbye.
    Friend: Safe journey.
===
"""


def _document(project: Project, kind: str, name: str, fields: Record) -> Document:
    return new_document(KINDS[kind], operations.unused_name(project, KINDS[kind], name), fields)


def _making(*documents: Document) -> list[Edit]:
    return [Replace(each.path, each) for each in documents]


def isometric_maps(project: Project) -> list[Document]:
    return [each for each in readable(project, "map") if each.data["grid"] == "isometric"]


def untold_maps(project: Project) -> list[Document]:
    """The isometric ones to which no story leads."""
    told = {name for each in project.builder.draft(["story"])["story"].values() for name in each["maps"]}
    return [each for each in isometric_maps(project) if each.name not in told]


def cell_of(project: Project, name: str, tileset: Record) -> tuple[int, int] | None:
    """The diamond that a tile set is drawn for, if it is isometric: that of a map which uses it, or else 2:1."""
    for each in isometric_maps(project):
        if any(layer.get("tileset") == name for layer in each.data["layers"]):
            return each.data["tile_width"], each.data["tile_height"]
    return _diamond(tileset) if tileset["grid"] == "isometric" else None


def _diamond(tileset: Record) -> tuple[int, int]:
    return tileset["tile_width"], max(2, tileset["tile_width"] // 2)


def _tiles(project: Project) -> tuple[str, Record, list[Edit]]:
    """An isometric tile set, the grid of a map that uses it, and the edits that make it if there is none."""
    for each in readable(project, "tileset"):
        if size := cell_of(project, each.name, each.data):
            return each.name, _grid("isometric", size), []
    made = _document(project, "tileset", "blocks", story_art.tileset(project.palette))
    return made.name, _grid("isometric", story_art.CELL), _making(made)


def _grid(grid: str, size: tuple[int, int]) -> Record:
    return {"grid": grid, "tile_width": size[0], "tile_height": size[1]}


def _is_empty(level: Record) -> bool:
    painted = any(layer["tiles"].any() for layer in level["layers"] if "tiles" in layer)
    return not (
        painted or any(objects(level)) or level["rules"] or any(e.get("sprite") for e in level["layers"])
    )


def is_bare(project: Project) -> bool:
    """Whether the game starts on nothing yet."""
    start = project.data("map", project.game.get("start", ""))
    return bool(project.game) and not project.game["flow"] and (start is None or _is_empty(start))


def starting_on(project: Project, level: str) -> list[Edit]:
    """What makes it the first map of a bare game."""
    return [Put(GAME, ("start",), level)] if is_bare(project) else []


def starting_with(project: Project, dialogue: str) -> list[Edit]:
    """What makes the game a visual novel: a flow from this dialogue to a last screen, and round again."""
    x, y = project.game["width"] // 2, project.game["height"] // 2
    again = {"type": "button", "text": "Read it again", "x": x - 60, "y": y + 8, "width": 120, "height": 20}
    elements = [
        {"type": "text", "text": "The End", "x": x, "y": y - 32, "align": "center", "scale": 2},
        again | {"do": [{"type": "finish", "outcome": "again"}]},
    ]
    screen = _document(project, "screen", "the end", {"closable": False, "elements": elements})
    first = new_node({"nodes": []}, f"dialogue:{dialogue}", 0, 0)
    last = new_node({"nodes": [first]}, f"screen:{screen.name}", 320, 0)
    first |= {"fresh": True, "links": [{"to": last["name"]}]}
    last |= {"links": [{"outcome": "again", "to": first["name"]}]}
    flow = _document(project, "flow", "main", {"nodes": [first, last]})
    return [*_making(screen, flow), Put(GAME, ("flow",), flow.name), Put(GAME, ("start",), "")]


def new_story(project: Project, name: str) -> list[Edit]:
    """A story that can be played at once, after whatever it needs that the project lacks."""
    path, edits = operations.creation(project, KINDS["story"], name).document, list[Edit]()
    sprite = next((each.data["sprite"] for each in readable(project, "story") if each.data["sprite"]), "")
    if not sprite:
        walker = _document(project, "sprite", "walker", story_art.person(project.palette, *_WALKER))
        sprite, edits = walker.name, _making(walker)
    first = next((each.name for each in untold_maps(project) if not _is_empty(each.data)), "")
    if not first:
        first, more = _first_map(project)
        edits += more
    edits += starting_on(project, first)
    return [*edits, Replace(path, new_document(KINDS["story"], name, {"map": first, "sprite": sprite}))]


def _first_map(project: Project) -> tuple[str, list[Edit]]:
    tileset, grid, edits = _tiles(project)
    friend = _document(project, "sprite", "friend", story_art.person(project.palette, *_FRIEND))
    talk = _document(project, "dialogue", "friend", {"lines": _GREETING.split("\n")})
    figure = {
        "type": "figure",
        "name": "friend",
        "sprite": friend.name,
        "column": 4,
        "row": 2,
        "facing": "sw",
    }
    start = {"type": "spot", "name": "start", "column": 3, "row": 5, "facing": "ne"}
    name = operations.unused_name(project, KINDS["map"], "green")
    figure["interactions"] = [{"dialogue": talk.name}]
    level = story_maps.new_map(name, grid, tileset, cell(0, 0), start, figure)
    if edits:  # these are the starter's own tiles, so it knows what they are
        ground, walls = (layer["tiles"] for layer in level.data["layers"][:2])
        ground[4, :], ground[6:, 5:7] = cell(1, 0), cell(4, 0)
        walls[0, :4], walls[1:3, 0], walls[[0, 7], [7, 1]], walls[0, 5] = (
            cell(0, 1),
            cell(0, 1),
            cell(3, 1),
            cell(4, 1),
        )
    return name, [*edits, *_making(friend, talk, level)]


def usual_map(project: Project, name: str) -> Document | None:
    """In a project whose maps are mostly a story's, a new one takes after them."""
    like, used = (
        isometric_maps(project),
        [each for each in readable(project, "map") if not _is_empty(each.data)],
    )
    return story_maps.map_like(project, name, like[0].data) if like and 2 * len(like) > len(used) else None


def regridding(project: Project, level: Document, isometric: bool) -> list[Edit]:
    """Cells get the size that suits the tile set. A map with no tiles yet also gets a tile set that suits."""
    layers = {n: each for n, each in enumerate(level.data["layers"]) if "tiles" in each}
    name = next((each["tileset"] for each in layers.values() if each["tileset"]), "")
    tileset, edits = project.data("tileset", name) or level.data, list[Edit]()
    suits = cell_of(project, name, tileset) if tileset is not level.data else None
    if not isometric:
        grid = _grid("square", (tileset["tile_width"], tileset["tile_height"]))
    elif suits or any(each["tiles"].any() for each in layers.values()):
        grid = _grid("isometric", suits or _diamond(tileset))
    else:
        name, grid, edits = _tiles(project)
        edits += [Put(level.path, ("layers", number, "tileset"), name) for number in layers]
    return [*edits, *(Put(level.path, (key,), value) for key, value in grid.items())]


def regridding_tiles(project: Project, tileset: Document, isometric: bool) -> list[Edit]:
    """A sheet with nothing on it yet gets tall tiles, and some floors and blocks to start from."""
    fields: Record = {"grid": "isometric" if isometric else "square"}
    if isometric and not tileset.data["pixels"].any() and not operations.uses_of(project, tileset.path):
        fields = story_art.tileset(project.palette)
    return [Put(tileset.path, (key,), value) for key, value in fields.items()]
