"""Saved games: plain, versioned data that names content by name, and outlives edits to it where it can."""

import json
from dataclasses import replace
from typing import Any

from engine.core import serial
from engine.core.context import Context, Destination
from engine.core.data import Record
from engine.core.pack import Pack
from engine.core.variables import LIMIT
from engine.dialogue import bookmarks, scenery, waiting_rules
from engine.dialogue.program import program_of
from engine.flow import route

VERSION = 1

# Shapes: a type or a range, a tuple of alternatives, [item] for a list of any length, a longer list for
# exactly those items, {str: item} for a table, and a dict of fields, of which "name?" may be absent.
_INT, _COUNT = range(-(2**31), 2**31), range(2**31)
_VALUES = {str: (bool, str, float, range(-LIMIT, LIMIT + 1))}
_FIRED, _POINT = {str: _COUNT}, [_INT, _INT]
_GUEST = {"actor": str, "player": range(3), "variables": _VALUES, "health": _INT, "facing": range(4)}
_ACTOR = {"state": str, "variables": _VALUES, "fired": _FIRED, "at": (type(None), _POINT)}
_TILE = [str, _INT, _INT, _COUNT]
_STARS = {str: {str: {"normal?": _COUNT, "hard?": _COUNT}}}  # by side and battle, for each mode that was won
_STANDING = {"character": str, "place": str, "expression": str}
_TALK = {
    "dialogue": str,
    "node": str,
    "at": bookmarks.SHAPE,
    "ran": bool,
    "rules": waiting_rules.shape(_VALUES),
    "background": str,
    "cast": [_STANDING],
}
_POSE = {"map": str, "cell": _POINT, "facing": str}
_LEFT_TALK = {"map": str, "figure": _COUNT, "name": str, "at": bookmarks.SHAPE}
_STORY = {
    "player": _POSE | {"poses": [_POSE | {"figure": _COUNT}], "talks": [_LEFT_TALK], "talking": bool},
    "revealed": [range(2**32)],
    "left": bool,
    "ended": str,
    "outcome": str,
}
_SAVED = {
    "version": range(1, VERSION + 1),
    "node": str,
    "scene": str,
    "ground": str,
    "age": _COUNT,
    "begun": bool,
    "details": {"at?": _POINT, "entrance?": str, "party?": [_GUEST]},
    "variables": _VALUES,
    "inventory": {str: _COUNT},
    "equipment": {str: str},
    "fired": _FIRED,
    "told": _FIRED,
    "memory": {str: ({"gone": [_INT], "actors": {int: _ACTOR}, "tiles": [_TILE], "fired": _FIRED}, _STORY)},
    "stars?": _STARS,
    "talk?": _TALK,
}
_ONLY_STARS = {"version": _SAVED["version"], "stars": _STARS}


def _fits(shape: Any, value: Any) -> bool:
    match shape:
        case tuple():
            return any(_fits(each, value) for each in shape)
        case range():
            return type(value) is int and value in shape
        case list() if isinstance(value, list):
            shapes = shape * len(value) if len(shape) == 1 else shape
            return len(shapes) == len(value) and all(map(_fits, shapes, value))
        case dict() if isinstance(value, dict):
            if item := shape.get(str) or shape.get(int):
                keys_fit = str in shape or all(key.isdecimal() and len(key) < 10 for key in value)
                return keys_fit and all(_fits(item, each) for each in value.values())
            fields = {key.rstrip("?"): each for key, each in shape.items()}
            needed = {key for key in shape if key in fields}
            return needed <= value.keys() <= fields.keys() and all(_fits(fields[k], value[k]) for k in value)
    return type(value) is shape and (shape is not float or abs(value) <= LIMIT)


def is_intact(saved: object) -> bool:
    """False for a saved game that is damaged, or from a later version."""
    return _fits((_SAVED, _ONLY_STARS), saved)


def best_stars(game: Context) -> Record:
    """By side and battle, then "normal" or "hard". Those of content that has gone are kept too."""
    stars: Record = game.saved.get("stars", {}) if game.saved and is_intact(game.saved) else {}
    return stars


def earn_stars(game: Context, side: str, battle: str, hard: bool, count: int) -> None:
    """Save a win, unless an earlier one was as good. The rest of the saved game stays as it is."""
    stars, mode = best_stars(game), "hard" if hard else "normal"
    battles = stars.get(side, {})
    if count > battles.get(battle, {}).get(mode, -1):
        stars = stars | {side: battles | {battle: battles.get(battle, {}) | {mode: count}}}
        rest = game.saved if game.saved and is_intact(game.saved) else {"version": VERSION}
        game.saved = rest | {"stars": stars}


def erase(game: Context, stars_too: bool) -> None:
    stars = {} if stars_too else best_stars(game)
    game.saved = {"version": VERSION, "stars": stars} if stars else None


def _ground(pack: Pack, scene: str) -> str:
    """It changes with a map's tiles, after which a saved position may be inside a wall."""
    kind, _, name = scene.partition(":")
    layers = pack["map"][name]["layers"] if kind == "map" else []
    return serial.digest([layer["tiles"] for layer in layers if "tiles" in layer])[:16]


def save(game: Context, details: Record | None = None, memory: Record | None = None) -> None:
    """`details` say where the players are, and `memory` is the map's own as of now."""
    maps = game.memory | (memory or {})
    saved = game.progress() | {
        "version": VERSION,
        "node": game.node,
        "scene": game.scene,
        "ground": _ground(game.pack, game.scene) if details else "",
        "age": game.age,
        "begun": game.begun,
        "details": details or {},
        "inventory": dict.fromkeys(game.items, 0) | game.inventory,  # so that a later item is told apart
        "memory": {
            name: known
            for name, known in maps.items()
            if known and (name in game.pack["map"] or route.has_scene(game.pack, name))
        },
    }
    if game.talks and (talk := game.talks[0]).cursor:
        at = bookmarks.bookmark(program_of(game.pack), talk.cursor)
        saved["talk"] = {
            "dialogue": talk.dialogue,
            "node": talk.node,
            "at": at,
            "ran": talk.ran,
            "rules": waiting_rules.kept(game, talk.dialogue, talk.node),
        } | scenery.standing(game)
    if stars := best_stars(game):
        saved["stars"] = stars
    game.saved = json.loads(json.dumps(saved))


def way_back(game: Context) -> Destination | None:
    """Where the saved game goes on: in its scene, or else at the start of its node, if either is still there."""
    pack, saved = game.pack, game.saved
    if not saved or not _fits(_SAVED, saved):
        return None
    scene, details, node = saved["scene"], saved["details"], route.node_named(pack, saved["node"])
    if node and scene in route.flow_of(pack)["within"][node["name"]]:
        place = route.to_scene(scene, node["name"])
    elif route.has_scene(pack, scene) and ((home := route.home_of(pack, scene)) or not node):
        place = route.to_scene(scene, home)
    elif node or not pack.game["flow"]:
        place, details = route.to_node(node) if node else route.beginning(pack), {}
    else:
        return None
    if "at" in details and saved["ground"] != _ground(pack, scene):
        details = {key: each for key, each in details.items() if key != "at"}
    return replace(place, details=details, new_game=True, progress=saved)


def restore(game: Context, saved: Record) -> None:
    """Over a new game, so what the saved one does not know of keeps its start value."""
    counts = game.inventory | saved["inventory"]
    game.go_back_to(saved | {"inventory": {item: count for item, count in counts.items() if count}})
    game.age, game.begun = saved["age"], saved["begun"]
