"""What the buttons, the menus and the Edit commands do to tracks and keys."""

from functools import partial

from PySide6.QtWidgets import QWidget

from engine.content.kinds.timeline import TRACKS
from engine.core.data import Record
from engine.scenes.timeline.filming import in_3d
from engine.scenes.timeline.parts import Part
from engine.scenes.timeline.staging import STAGED, Shot, shot_at
from workbench.model.edits import Delete, EditError, Insert, Put, moved
from workbench.panels.timeline import plans
from workbench.panels.timeline.editing import Editing
from workbench.panels.timeline.looks import icon_of
from workbench.panels.timeline.plans import Key, Lane, Plan
from workbench.panels.timeline.preview import UNFIT, Preview
from workbench.panels.timeline.set_tools import view_key
from workbench.widgets.chooser import Choice, Chooser
from workbench.widgets.clipboard import copy_json, pasted_json
from workbench.widgets.dialogs import ask_name
from workbench.widgets.panel import EditCommand

_KEYS, _TRACK = "application/x-playbench-keys", "application/x-playbench-track"


def choose_track(editing: Editing, anchor: QWidget) -> None:
    choices = [
        Choice(each["title"], partial(add_track, editing, kind), each["description"], partial(icon_of, kind))
        for kind, each in TRACKS.items()
    ]
    Chooser(anchor, choices, prompt="Which kind of track?")


def add_track(editing: Editing, kind: str) -> None:
    """A backdrop goes behind the others, and the rest in front."""
    place = 0 if kind in ("map", "set") else len(editing.stored["tracks"])
    track = plans.fresh_track(kind, editing.size, editing.time) | _staged_start(editing, kind)
    _insert(editing, "Add a track", place, track)
    if kind in ("text", "set") and editing.track == place:  # what to change first is in its key
        editing.select({Key(place, "keys", 0)}, editing.lane)


def _staged_start(editing: Editing, kind: str) -> Record:
    """So that a new one shows at once: a set is a battle's, a model is in view, and a camera changes nothing."""
    if kind not in STAGED:
        return {}
    names = editing.project.builder.names
    if kind == "set":
        battles = (editing.project.builder.compiled("battle", name) for name in names("battle"))
        usual = {each: next(iter(names(each)), "") for each in ("map", "land")}
        source = next((each for each in battles if each and each["land"]), usual)
        return {"keys": [{"at": 0, "map": source["map"], "land": source["land"]}]}
    try:
        pack = Preview(editing).pack
        shot = shot_at(Part.whole(pack, editing.name, editing.variant - 1), editing.time) or Shot()
        view = plans.limited("camera3d", "keys", view_key(in_3d(pack, shot, editing.size)))
    except UNFIT:
        view = {"x": 0, "y": 0}
    if kind == "camera3d":
        return {"keys": [{"at": 0, **view}]}
    return {"model": next(iter(names("model")), ""), "keys": [{"at": 0, "x": view["x"], "y": view["y"]}]}


def _insert(editing: Editing, label: str, place: int, track: Record) -> None:
    if editing.edit(label, [Insert(editing.path, ("tracks", place), track)]):
        editing.select(set(), (place, "keys"))


def rename_track(editing: Editing, parent: QWidget) -> None:
    if (track := editing.track) is not None:
        name = ask_name(
            parent, "Rename track", editing.stored["tracks"][track]["name"], lambda _: None, "Rename"
        )
        if name is not None and editing.track == track:
            editing.edit("Rename a track", [Put(editing.path, ("tracks", track, "name"), name)])


def move_track(editing: Editing, to: int) -> None:
    track, document = editing.track, editing.project.documents[editing.path]
    if track is not None and to != track and 0 <= to < len(editing.stored["tracks"]):
        editing.edit("Move a track", moved(document, ("tracks", track), to))
        editing.select(set(), (to, "keys"))


def delete_track(editing: Editing) -> None:
    if editing.track is not None:
        editing.edit("Delete a track", [Delete(editing.path, ("tracks", editing.track))])


def toggle_mute(editing: Editing, track: int) -> None:
    muted = editing.stored["tracks"][track]["muted"]
    label = "Unmute a track" if muted else "Mute a track"
    editing.edit(label, [Put(editing.path, ("tracks", track, "muted"), not muted)])


def add_key(editing: Editing, lane: Lane, time: int) -> None:
    """A lane's first sound, music or map is the project's first, so that something shows at once."""
    track = editing.stored["tracks"][lane[0]]
    key, kind = plans.fresh_key(track, lane[1], min(time, plans.LONGEST)), track["type"]
    if kind in ("sound", "music", "map") and not track["keys"]:
        key[kind] = next(iter(editing.project.builder.names(kind)), "")
    editing.commit("Add a key", Plan().put(editing.stored, *lane, [key]))


def perform(editing: Editing, command: EditCommand) -> None:
    """On the selected keys, or with none, on the selected track."""
    data, keys = editing.stored, editing.keys
    if command == "select_all":
        editing.select(plans.every_key(data), editing.lane)
    elif command == "paste":
        _paste(editing)
    elif keys:
        if command in ("copy", "cut"):
            copy_json(_KEYS, plans.copied(data, keys))
        if command in ("cut", "delete"):
            editing.commit("Delete keys", plans.removed(data, keys))
        if command == "duplicate":
            after = plans.span_of(data, keys)[1] + editing.grid
            editing.commit("Duplicate keys", plans.pasted(data, plans.copied(data, keys), after))
    elif (track := editing.track) is not None:
        if command in ("copy", "cut"):
            copy_json(_TRACK, data["tracks"][track])
        if command in ("cut", "delete"):
            delete_track(editing)
        if command == "duplicate":
            _insert(editing, "Duplicate a track", track + 1, data["tracks"][track])


def _paste(editing: Editing) -> None:
    if isinstance(track := pasted_json(_TRACK), dict):
        place = len(editing.stored["tracks"]) if editing.track is None else editing.track + 1
        _insert(editing, "Paste a track", place, track)
    elif (lanes := pasted_json(_KEYS)) and plans.is_copy(lanes):
        try:
            editing.commit("Paste keys", plans.pasted(editing.stored, lanes, editing.time, editing.track))
        except EditError as error:
            editing.workspace.refused.emit(str(error))
