"""Finding the way in the game's flow. A scene is named `KIND:NAME`, since kinds may share a name."""

from dataclasses import replace

from engine.core.context import Destination
from engine.core.data import Record
from engine.core.pack import Pack

_NO_FLOW: Record = {"start": "", "nodes": [], "overlays": [], "cheats": [], "within": {}}


def flow_of(pack: Pack) -> Record:
    """The game's flow, or an empty one. Its `within` lists the scenes that each node can come to."""
    return pack["flow"].get(pack.game["flow"], _NO_FLOW)


def node_named(pack: Pack, name: str) -> Record | None:
    return next((node for node in flow_of(pack)["nodes"] if node["name"] == name), None)


def first_node(flow: Record) -> str:
    return flow["start"] or next((node["name"] for node in flow["nodes"]), "")


def first_map(pack: Pack) -> str:
    """The flow's first, or else the game's own, if it has any."""
    scenes = (node["scene"].partition(":") for node in flow_of(pack)["nodes"])
    return next((name for kind, _, name in scenes if kind == "map"), pack.game["start"])


def has_scene(pack: Pack, scene: str) -> bool:
    kind, _, name = scene.partition(":")
    return name in pack.content.get(kind, ())


def home_of(pack: Pack, scene: str) -> str:
    """The first node that is this scene, or else the first whose doors lead to it, or else nothing."""
    flow = flow_of(pack)
    own = (node["name"] for node in flow["nodes"] if node["scene"] == scene)
    around = (node["name"] for node in flow["nodes"] if scene in flow["within"][node["name"]])
    return next(own, "") or next(around, "")


def to_scene(scene: str, node: str) -> Destination:
    kind, _, name = scene.partition(":")
    return Destination(name, kind=kind, node=node)


def in_its_story(pack: Pack, destination: Destination) -> Destination:
    """A story's map is played as that story, and so is an isometric map to which no exit leads yet."""
    if destination.kind != "map":
        return destination
    name, stories = destination.scene, sorted(pack["story"])
    owners = [each for each in stories if name in pack["story"][each]["maps"]]
    if not (owners := owners or (stories if pack["map"][name]["grid"] == "isometric" else [])):
        return destination
    details = {"entrance": ""} | destination.details | {"map": name}
    return replace(destination, scene=owners[0], kind="story", details=details)


def to_node(node: Record) -> Destination:
    return replace(to_scene(node["scene"], node["name"]), new_game=node["fresh"])


def beginning(pack: Pack) -> Destination:
    """Where a new game starts. A first map that is a battle's is played as that battle."""
    if node := node_named(pack, first_node(flow_of(pack))):
        return replace(to_node(node), new_game=True)
    level = pack.game["start"]
    if battles := sorted(name for name, battle in pack["battle"].items() if battle["map"] == level):
        return Destination(battles[0], kind="battle", new_game=True)
    return Destination(level, new_game=True)
