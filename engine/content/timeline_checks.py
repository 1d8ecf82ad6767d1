"""What can be wrong with a timeline's keys, and with the timelines inside it."""

from collections.abc import Iterator

from engine.content.kind import Lookup
from engine.content.models.lineage import lineage
from engine.content.problems import Field, Finding, suggest
from engine.core.data import Record
from engine.scenes.timeline.parts import MAX_DEPTH, MAX_KEYS, lanes

_NO_WAIT = "A timeline's effects do not wait. Put what follows on a later key."
_BUILT_IN = "idle", "walk", "fly", "fight", "stun", "die"
_ADVICE = {
    "wait": _NO_WAIT,
    "until": _NO_WAIT,
    "cutscene": "A timeline does not wait for a cut-scene. Put that on a timeline track.",
}


def check_timeline(data: Record, lookup: Lookup) -> Iterator[Finding]:
    nesting = _Nesting(lookup)
    for number, track in enumerate(data["tracks"]):
        field: Field = ("tracks", number)
        if track["variant"] > data["variants"]:
            message = f"This track never plays: the timeline has no variant {track['variant']}."
            yield Finding((*field, "variant"), message, "warning")
        yield from _staging(track, field, lookup)
        for lane in lanes(track):
            if late := [index for index, key in enumerate(track[lane]) if key["at"] > data["length"]]:
                message = f"{len(late)} key(s) of this track come after the end, at {data['length']} ms."
                yield Finding((*field, lane, late[0], "at"), message, "warning")
        for index, key in enumerate(
            track["keys"] if track["type"] in ("effects", "cycle", "timeline") else ()
        ):
            where = (*field, "keys", index)
            if track["type"] == "effects":
                yield from _waits(key, where)
            elif track["type"] == "cycle" and key["on"] and key["last"] <= key["first"]:
                yield Finding((*where, "last"), "A range must end after it starts.", "warning")
            elif track["type"] == "timeline" and (fault := nesting.fault(key["timeline"])):
                yield Finding((*where, "timeline"), fault)
    if nesting.size(data, ())[0] > MAX_KEYS:
        yield Finding(("tracks",), f"With those inside it, it has more than {MAX_KEYS:,} tracks and keys.")


def _staging(track: Record, field: Field, lookup: Lookup) -> Iterator[Finding]:
    for index, key in enumerate(track["keys"] if track["type"] == "set" else ()):
        if bool(key["map"]) != bool(key["land"]):
            where = (*field, "keys", index, "land" if key["map"] else "map")
            yield Finding(where, "A set shows only once it has both a map and a land.", "warning")
    if track["type"] == "model" and (models := lineage(track["model"], lookup)):
        known = {"", *_BUILT_IN, *(each["name"] for data in models for each in data["animations"])}
        for index, key in enumerate(track["animation"]):
            if (name := key["animation"]) not in known:
                message = f"The model has no animation “{name}”." + suggest(name, sorted(known))
                yield Finding((*field, "animation", index, "animation"), message, "warning")


def _waits(around: Record, field: Field) -> Iterator[Finding]:
    if advice := _ADVICE.get(around.get("type", "")):
        yield Finding(field, advice, "warning")
    for name in ("do", "else", "options"):
        for index, inner in enumerate(around.get(name, ())):
            yield from _waits(inner, (*field, name, index))


class _Nesting:
    """Each timeline is measured once, however often it is used."""

    def __init__(self, lookup: Lookup) -> None:
        self._lookup = lookup
        self._known: dict[str, tuple[int, int, tuple[str, ...]]] = {}

    def fault(self, name: str) -> str:
        _, depth, circle = self._measure(name, ())
        if circle:
            return f"A timeline cannot play inside itself: {' → '.join(circle)}."
        return f"Timelines can be nested at most {MAX_DEPTH} deep." if depth >= MAX_DEPTH else ""

    def _measure(self, name: str, chain: tuple[str, ...]) -> tuple[int, int, tuple[str, ...]]:
        if name in chain:
            return 0, 0, (*chain[chain.index(name) :], name)
        if name not in self._known:
            if not name or not (data := self._lookup("timeline", name)):
                return 0, 0, ()
            self._known[name] = self.size(data, (*chain, name)) if len(chain) < MAX_DEPTH else (0, 1, ())
        return self._known[name]

    def size(self, data: Record, chain: tuple[str, ...]) -> tuple[int, int, tuple[str, ...]]:
        """How many tracks and keys it has in all, how deep it goes, and any circle that it leads to."""
        inner = [
            self._measure(key["timeline"], chain)
            for track in data["tracks"]
            if track["type"] == "timeline"
            for key in track["keys"]
        ]
        own = sum(1 + sum(len(track[lane]) for lane in lanes(track)) for track in data["tracks"])
        return (
            own + sum(each[0] for each in inner),
            1 + max((each[1] for each in inner), default=0),
            next((each[2] for each in inner if each[2]), ()),
        )
