"""Applying the project's record of renames to a saved game.

A saved game carries the record as it was then. What the project's record no longer has was undone, and is taken
back, the last first. Then the entries that are new to the saved game are applied in order.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import takewhile
from typing import Any, NamedTuple

from engine.core.data import Record
from engine.core.pack import Pack

SCENES = "map", "story", "dialogue", "screen", "timeline", "campaign", "battle"
DOCUMENTS = *SCENES, "actor", "music"
STAGED = "character", "sprite"
"""Kinds of document that only a conversation's scenery names."""
SYMBOLS = "variable", "item", "node", "side", "state", "entrance", "layer"
TITLE, INTERACTION = "dialogue node", "interaction"
_GONE = "~"
"""Put before a name that something else has taken over."""
_FINISHED = re.compile(r"done:([^/]*)/(\d+)/(.*)", re.DOTALL)


class Rename(NamedTuple):
    kind: str
    owner: str  # the name of the actor, map or dialogue that it is in; for an interaction, MAP/ID
    old: str
    new: str

    def __call__(self, kind: str, name: str, owner: str = "") -> str:
        """What a name becomes. Whatever had the new name before must have been deleted."""
        if (kind, owner) != (self.kind, self.owner):
            return name
        return self.new if name == self.old else f"/{_GONE}{name}" if name == self.new else name

    def keys(self, kind: str, table: Record, owner: str = "") -> Record:
        if (kind, owner) != (self.kind, self.owner):
            return table
        return {self(kind, name, owner): each for name, each in table.items() if name != self.new}

    def scene(self, scene: str) -> str:
        kind, colon, name = scene.partition(":")
        return kind + colon + self(kind, name)

    def inverse(self) -> "Rename":
        return self._replace(old=self.new, new=self.old)


def was_called(name: str) -> str:
    """For a message about something that is gone."""
    return name.rpartition(f"/{_GONE}")[2]


def record_of(pack: Pack) -> list[list[str]]:
    return [[each["kind"], each["in"], each["from"], each["to"]] for each in pack.game["renames"]]


def pending(known: list[list[str]], pack: Pack) -> list[Rename]:
    now = record_of(pack)
    shared = len(list(takewhile(lambda pair: pair[0] == pair[1], zip(known, now, strict=False))))
    undone = [Rename(*each).inverse() for each in reversed(known[shared:])]
    return undone + [Rename(*each) for each in now[shared:]]


def followed(renames: Iterable[Rename], kind: str, name: str) -> str:
    for rename in renames:
        name = rename(kind, name)
    return name


def in_earned(earned: Record, rename: Rename) -> None:
    stars = rename.keys("side", earned["stars"])
    earned["stars"] = {side: rename.keys("battle", battles) for side, battles in stars.items()}
    earned["variables"] = rename.keys("variable", earned["variables"])
    earned["owed"] = rename.keys("battle", earned.get("owed", {}))


def in_saved(saved: Record, rename: Rename) -> None:
    """It changes `saved`. Items that variables hold, and the journal, follow once all else has."""
    details = saved["details"]
    if "entrance" in details:
        details["entrance"] = rename("entrance", details["entrance"], saved["scene"].partition(":")[2])
    saved["scene"], saved["node"] = rename.scene(saved["scene"]), rename("node", saved["node"])
    saved["music"] = saved["music"] and rename("music", saved["music"])
    saved["variables"] = rename.keys("variable", saved["variables"])
    saved["inventory"] = rename.keys("item", saved["inventory"])
    saved["equipment"] = {slot: rename("item", item) for slot, item in saved["equipment"].items()}
    for each in actors_in(saved):
        each["variables"] = rename.keys("variable", each["variables"], each["actor"])
        if "state" in each:
            each["state"] = rename("state", each["state"], each["actor"])
        each["actor"] = rename("actor", each["actor"])
    for name, known in saved["memory"].items():
        if "player" in known:
            _in_story(known["player"], rename)
        else:
            known["tiles"] = [[rename("layer", layer, name), *rest] for layer, *rest in known["tiles"]]
    saved["memory"] = _rekeyed(
        saved["memory"], lambda name: rename.scene(name) if ":" in name else rename("map", name)
    )
    if rename.kind in ("map", "dialogue", TITLE, INTERACTION):
        saved["told"] = _rekeyed(saved["told"], lambda key: _told(key, rename))
        saved["fired"] = _rekeyed(saved["fired"], lambda key: _fired(key, rename))
    if talk := saved.get("talk"):
        _in_talk(talk, rename)


def actors_in(saved: Record) -> Iterator[Record]:
    yield from saved["details"].get("party", ())
    for known in saved["memory"].values():
        yield from known.get("actors", {}).values()


def _rekeyed(table: Record, key_for: Callable[[str], str]) -> Record:
    return {new: each for key, each in table.items() if f"/{_GONE}" not in (new := key_for(key))}


def _fired(key: str, rename: Rename) -> str:
    owner, slash, rest = key.partition("/")
    return rename.scene(owner) + slash + rest


def _in_dialogue(key: str, rename: Rename) -> str:
    """A key that starts DIALOGUE/TITLE. The visits to a group of nodes have no DIALOGUE."""
    if not (found := re.fullmatch(r"([^/]*)/([^/.+]*)(.*)", key, re.DOTALL)):
        return key
    file, title, rest = found.groups()
    return f"{rename('dialogue', file)}/{rename(TITLE, title, file or rename.owner)}{rest}"


def _interaction(level: str, figure: object, name: str, rename: Rename) -> str:
    return rename(INTERACTION, _in_dialogue(name, rename), f"{level}/{figure}")


def _told(key: str, rename: Rename) -> str:
    if rename.old not in key and rename.new not in key:  # as with nearly all of thousands
        return key
    if found := _FINISHED.fullmatch(key):
        level, figure, name = found.groups()
        return f"done:{rename('map', level)}/{figure}/{_interaction(level, figure, name, rename)}"
    return _in_dialogue(key, rename)


def _in_marks(marks: list[Record], rename: Rename) -> None:
    for mark in marks:
        mark["node"], mark["file"] = (
            rename(TITLE, mark["node"], mark["file"]),
            rename("dialogue", mark["file"]),
        )
        mark["after"] = [[_in_dialogue(key, rename), back] for key, back in mark["after"]]
        if not mark["at"].startswith("command "):
            mark["at"] = _in_dialogue(mark["at"], rename)
        elif rename.kind != TITLE:
            mark["at"] = re.sub(rf"(?<= ){re.escape(rename.old)}(?= |$)", lambda _: rename.new, mark["at"])


def _in_story(player: Record, rename: Rename) -> None:
    for talk in player["talks"]:
        talk["name"] = _interaction(talk["map"], talk["figure"], talk["name"], rename)
        _in_marks(talk["at"], rename)
    for each in (player, *player["poses"], *player["talks"]):
        each["map"] = rename("map", each["map"])


def _in_talk(talk: Record, rename: Rename) -> None:
    _in_marks(talk["at"], rename)
    talk["node"] = rename(TITLE, talk["node"], talk["dialogue"])
    talk["dialogue"] = rename("dialogue", talk["dialogue"])
    talk["background"] = rename("sprite", talk["background"])
    for each in talk["cast"]:
        each["character"] = rename("character", each["character"])
    for level in (level for rule in talk["rules"] for level in rule["levels"]):
        level["item"] = rename("item", level["item"])
        match level["place"]:
            case [str(kind), str(name), *rest]:
                level["place"] = [kind, rename(kind, name), *rest]


def in_conditions(value: Any, rename: Rename, field: str = "") -> Any:
    """A field that names something is called like its kind, or holds KIND:NAME."""
    if isinstance(value, list):
        return [in_conditions(each, rename, field) for each in value]
    if isinstance(value, dict):
        return {key: in_conditions(each, rename, key) for key, each in value.items()}
    if not isinstance(value, str):
        return value
    return rename.scene(value) if ":" in value else rename(field, value)
