"""All that a battle's outcome depends on, taken from a project: no pixels, tiles or sounds."""

import pickle
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from string import ascii_lowercase
from typing import Any, Protocol

from engine.content.build import Builder
from engine.content.document import Document
from engine.content.kinds import GAME, KINDS, kind_of, name_of
from engine.content.kinds.towers import levels
from engine.content.problems import Field, Finding, Problem, suggest
from engine.core.data import Record
from engine.core.pack import Pack
from engine.core.serial import digest
from engine.scenes.battle.waves import Wave, attack_of, waves_of
from workbench.balance.runs import Fault, LevelKey

_SHARED = "game", "towers", "army", "group", "table", "actor"
"""Kinds of which a battle's rules may reach any document."""
_ONLY_SHOWN = {
    "title",
    "about",
    "sprite",
    "piece",
    "model",
    "sound",
    "sounds",
    "music",
    "color",
    "trim",
    "size",
}
_ONLY_SHOWN |= {"castle", "piece_model", "draws_roads", "land", "theme"}
_RULES = "rules", "do", "if"


class Source(Protocol):
    """Such as an open project."""

    @property
    def documents(self) -> Mapping[str, Document]: ...

    @property
    def builder(self) -> Builder: ...


def _essence(value: Any) -> Any:
    if isinstance(value, dict):
        kept = (each for each in value.items() if each[0] not in _ONLY_SHOWN)
        return {key: each if key in _RULES else _essence(each) for key, each in kept}
    return list(map(_essence, value)) if isinstance(value, list) else value


@dataclass(frozen=True)
class Part:
    """One compiled document, as a worker gets it."""

    kind: str
    data: Record

    @cached_property
    def content(self) -> bytes:
        return pickle.dumps(self.data)

    @cached_property
    def digest(self) -> str:
        """Of what can change how a battle goes."""
        if self.kind == "game":
            return digest([self.data["variables"], self.data["rules"]])
        return digest(_essence(self.data))


def parts_of(pack: Pack, known: Mapping[tuple[str, str], Part]) -> dict[tuple[str, str], Part]:
    """A whole pack. A document that has not changed keeps its `known` part, and is not pickled again."""
    return {
        (kind, name): old if (old := known.get((kind, name))) and old.data is data else Part(kind, data)
        for kind, documents in pack.content.items()
        for name, data in documents.items()
    }


@dataclass(frozen=True)
class Inputs:
    """For one battle and side. It stays as it is, whatever is edited later."""

    battle: str
    side: str
    documents: Mapping[str, Document]
    parts: dict[tuple[str, str], Part] = field(default_factory=dict)
    problems: tuple[Problem, ...] = ()

    @cached_property
    def digest(self) -> str:
        return digest(sorted([*key, part.digest] for key, part in self.parts.items()))

    def data(self, kind: str, name: str) -> Record | None:
        part = self.parts.get((kind, name))
        return part.data if part else None

    @property
    def own(self) -> Record:
        return self.parts["battle", self.battle].data

    @property
    def _side(self) -> Record:
        return _side_of(self.data("combat", self.own["combat"]), self.side)

    @property
    def army(self) -> str:
        return self._side["against"]

    @cached_property
    def waves(self) -> list[Wave]:
        return waves_of(self.own, self.army, lambda name: self.data("battle", name))

    @cached_property
    def labels(self) -> dict[LevelKey, str]:
        """Such as "archer", "archer 3" and, of a specialisation, "archer 4b"."""
        tables = (part.data["towers"] for part in self.parts.values() if part.kind == "towers")
        towers = {tower["name"]: tower for table in tables for tower in table}
        found = {}
        for name in (offer["tower"] for offer in self._side["towers"]):
            letters: dict[Field, str] = {(): ""}
            for where, level in levels(towers[name], ()):
                for index, _ in enumerate(level["upgrades"]):
                    choice = ascii_lowercase[index] * (len(level["upgrades"]) > 1)
                    letters[*where, "upgrades", index] = letters[where] + choice
                steps = tuple(map(int, where[1::2]))
                found[name, steps] = f"{name} {len(steps) + 1}{letters[where]}" if steps else name
        return found

    def problem(self, fault: Fault) -> Problem:
        kind, name, *where = fault.place
        document = self.documents[KINDS[str(kind)].path(str(name))]
        return document.problem(Finding(tuple(where), fault.message))


def _side_of(combat: Record | None, name: str) -> Record:
    return next((side for side in combat["sides"] if side["name"] == name), {}) if combat else {}


def _slim(kind: str, data: Record, army: str) -> Record:
    match kind:
        case "map":
            objects = [each for layer in data["layers"] for each in layer.get("objects", ())]
            sizes = {key: data[key] for key in ("width", "height", "tile_width", "tile_height")}
            return sizes | {"layers": [{"objects": [each for each in objects if each["type"] != "actor"]}]}
        case "battle":  # other armies' attacks stay as stubs, so that places are the document's
            stubs = (each if each["army"] == army else {"army": ""} for each in data["attacks"])
            return data | {"attacks": list(stubs)}
        case "actor":
            return {"variables": data["variables"]}
    return data


def _matters(problem: Problem) -> bool:
    if not problem.field:
        return True
    if problem.file == GAME:
        return problem.field[0] in ("variables", "rules")
    in_rules = any(key in _RULES for key in problem.field)
    return kind_of(problem.file).name != "actor" and (in_rules or _ONLY_SHOWN.isdisjoint(problem.field))


class Reader:
    """It keeps each part for as long as its document stays the same object."""

    def __init__(self) -> None:
        self._parts: dict[tuple[str, str], tuple[Document, Part]] = {}

    def read(self, source: Source, pairs: list[tuple[str, str]]) -> list[Inputs]:
        """For each battle and side."""
        documents = dict(source.documents)
        self._parts = {key: kept for key, kept in self._parts.items() if documents.get(key[0]) is kept[0]}
        errors = [each for each in source.builder.errors() if each.file in documents and _matters(each)]
        return [self._inputs(source, documents, errors, *pair) for pair in pairs]

    def _inputs(
        self, source: Source, documents: dict[str, Document], errors: list[Problem], name: str, side: str
    ) -> Inputs:
        def refused(where: Field, message: str) -> Inputs:
            problem = documents[path].problem(Finding(where, message))
            return Inputs(name, side, documents, problems=(problem,))

        if (path := KINDS["battle"].path(name)) not in documents:
            return Inputs(
                name, side, documents, problems=(Problem(path, 1, "error", "The file is missing."),)
            )
        battle = data_of(documents, "battle", name)
        combat = battle and data_of(documents, "combat", battle["combat"])
        army = _side_of(combat, side).get("against", "")
        paths = [each for each in (path, *_needed(documents, battle, army)) if each in documents]
        if problems := tuple(each for each in errors if each.file in paths):
            return Inputs(name, side, documents, problems=problems)
        if not army:
            sides = [each["name"] for each in combat["sides"]] if combat else []
            return refused(("combat",), f"There is no side “{side}”.{suggest(side, sides)}")
        inputs = Inputs(name, side, documents, dict(self._part(source, each, army) for each in paths))
        if not any(wave.groups for wave in inputs.waves):
            return refused(("attacks",), f"“{side}” fights “{army}”, which has no waves here.")
        return inputs

    def _part(self, source: Source, path: str, army: str) -> tuple[tuple[str, str], Part]:
        kind, name = kind_of(path).name, name_of(path)
        spoken = source.builder.dialogue().variables if kind == "game" else []
        key = path, army if kind == "battle" else repr(spoken)
        if key not in self._parts:
            data = _slim(kind, source.builder.compiled(kind, name) or {}, army)
            if spoken:  # a tower may be offered on a variable that only dialogue declares
                data = data | {"variables": [*data["variables"], *spoken]}
            self._parts[key] = source.documents[path], Part(kind, data)
        return (kind, name), self._parts[key][1]


def data_of(documents: Mapping[str, Document], kind: str, name: str) -> Record | None:
    document = documents.get(KINDS[kind].path(name))
    return document.data if document and not document.broken else None


def _needed(documents: Mapping[str, Document], battle: Record | None, army: str) -> Iterator[str]:
    if not battle:
        return
    yield from (KINDS[kind].path(battle[kind]) for kind in ("map", "combat"))
    yield from (path for path in documents if kind_of(path).name in _SHARED)
    seen = set()
    while (attack := attack_of(battle, army)) and attack["like"] and attack["like"] not in seen:
        seen.add(attack["like"])
        yield KINDS["battle"].path(attack["like"])
        battle = data_of(documents, "battle", attack["like"])


def pairs_of(documents: Mapping[str, Document], battles: list[str]) -> list[tuple[str, str]]:
    """Each of some battles with each side of its combat rules."""
    found = []
    for name in battles:
        battle = data_of(documents, "battle", name)
        combat = battle and data_of(documents, "combat", battle["combat"])
        found += [(name, side["name"]) for side in combat["sides"]] if combat else []
    return found
