"""How tracks, keys and times are named and coloured."""

from PySide6.QtGui import QIcon

from engine.content.kinds.timeline import TRACKS
from engine.content.sentences import sentence
from engine.core.data import Record
from workbench.panels.timeline.plans import key_schema
from workbench.widgets import theme

_PICTURE, _WORDS, _VIEW, _AUDIO, _LOGIC = theme.TRACK_COLORS
_LOOKS = {
    "sprite": (theme.KIND_ICONS["sprite"], _PICTURE),
    "text": ("format-text", _WORDS),
    "map": (theme.KIND_ICONS["map"], _PICTURE),
    "camera": ("video-outline", _VIEW),
    "set": (theme.KIND_ICONS["land"], _PICTURE),
    "model": (theme.KIND_ICONS["model"], _PICTURE),
    "camera3d": ("video-3d-variant", _VIEW),
    "wipe": ("transition-masked", _VIEW),
    "fade": ("gradient-horizontal", _VIEW),
    "cycle": ("palette-swatch-outline", _VIEW),
    "music": (theme.KIND_ICONS["music"], _AUDIO),
    "sound": (theme.KIND_ICONS["sound"], _AUDIO),
    "effects": ("flash-outline", _LOGIC),
    "hold": ("hand-back-right-outline", _LOGIC),
    "timeline": (theme.KIND_ICONS["timeline"], _WORDS),
}


def color_of(kind: str) -> str:
    return _LOOKS[kind][1]


def icon_of(kind: str) -> QIcon:
    return theme.icon(*_LOOKS[kind])


def title_of(track: Record, lane: str = "keys") -> str:
    schema = TRACKS[track["type"]]
    if lane != "keys":
        return str(schema["properties"][lane]["title"])
    return str(track["name"] or track.get("sprite") or track.get("model") or schema["title"])


def words_of(kind: str, lane: str, key: Record) -> str:
    if lane == "visibility":
        return "shown" if key["visible"] else "hidden"
    if key.get("text") == "":
        return "cleared"
    if kind == "cycle" and not key["on"]:
        return "still"
    return sentence(key_schema(kind, lane), key).replace("\n", " ")
