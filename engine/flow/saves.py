"""Saving and going on, as a running game does it. The shell keeps the files."""

import json
from contextlib import suppress
from dataclasses import replace

from engine.core import serial
from engine.core.context import Context, Destination
from engine.core.data import Record
from engine.core.pack import Pack
from engine.dialogue import bookmarks, scenery, waiting_rules
from engine.dialogue.program import program_of
from engine.flow import route
from engine.saves.renames import record_of
from engine.saves.shape import VERSION, mark_of
from engine.text.messages import keep

TOLD = "story:", "dialogue:"
"""The scenes that save by themselves."""
_MUSIC_FADE = 400


def _ground(pack: Pack, scene: str) -> str:
    """It changes with a map's tiles, after which a saved position may be inside a wall."""
    kind, _, name = scene.partition(":")
    layers = pack["map"][name]["layers"] if kind == "map" else []
    return serial.digest([layer["tiles"] for layer in layers if "tiles" in layer])[:16]


def _place(game: Context, scene: str) -> str:
    """A story's latest chapter, as text that can be translated. Otherwise the name of the map or scene."""
    name = scene.partition(":")[2]
    if scene.startswith("story:") and (known := game.memory.get(scene)):
        name, chapters = known["player"]["map"], game.pack["story"][name]["chapters"]
        for chapter in (each for each in reversed(chapters) if mark_of(each["if"]) in known["revealed"]):
            with suppress(ValueError):
                return keep(game.pack, chapter["title"], lambda inside: game.variables.get(inside, ""))
    return name[:1].upper() + name[1:].replace("_", " ")


def snapshot(game: Context, details: Record | None = None, memory: Record | None = None) -> Record:
    """It changes nothing. `details` say where the players are, and `memory` is the map's own as of now."""
    maps, scene = game.memory | (memory or {}), game.scene
    if in_battle := scene.startswith("battle:") and route.node_named(game.pack, game.node):
        scene = in_battle["scene"]  # its campaign, if it has one
    saved = game.progress() | {
        "version": VERSION,
        "release": game.pack.game["saves"]["release"],
        "renames": record_of(game.pack),
        "place": _place(game, scene),
        "played": game.played,
        "music": game.music.name,
        "arriving": False,
        "node": game.node,
        "scene": scene,
        "ground": _ground(game.pack, scene) if details else "",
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
    return dict(json.loads(json.dumps(saved)))


def save(game: Context, saved: Record | None = None) -> None:
    """As this game's autosave. By default it is a `snapshot`."""
    game.saved, game.erased = saved or snapshot(game), False
    game.filing.append(("save", game.saved))


def erase(game: Context) -> None:
    game.saved, game.erased = None, True
    game.filing.append(("erase", None))


def way_back(game: Context) -> Destination | None:
    """Where the saved game goes on. It has been migrated to the pack, so its scene is there."""
    pack, saved = game.pack, game.saved
    if not saved:
        return None
    scene, details, node = saved["scene"], saved["details"], route.node_named(pack, saved["node"])
    at_home = node and scene in route.flow_of(pack)["within"][node["name"]]
    home = saved["node"] if at_home else route.home_of(pack, scene) or (saved["node"] if node else "")
    if "at" in details and saved["ground"] != _ground(pack, scene):
        details = {key: each for key, each in details.items() if key != "at"}
    return replace(route.to_scene(scene, home), details=details, new_game=True, progress=saved)


def restore(game: Context, saved: Record) -> None:
    """Over a new game, before its scene is entered."""
    counts = game.inventory | saved["inventory"]
    game.go_back_to(saved | {"inventory": {item: count for item, count in counts.items() if count}})
    game.age, game.begun, game.played = saved["age"], saved["begun"], saved["played"]
    resume_music(game, saved)


def resume_music(game: Context, saved: Record) -> None:
    if saved["music"] is not None:
        game.play_music(saved["music"], _MUSIC_FADE)
