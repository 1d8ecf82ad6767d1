"""Edits to a model's parts, bones, colours and keys. A part is named by its place among all that the model has."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from engine.content.document import Document, new_document
from engine.content.kind import Lookup
from engine.content.kinds import KINDS
from engine.content.models.fields import FAR, PART
from engine.content.models.inherit import Plan, lineage, plan_of
from engine.content.models.skeleton import RIGS, skeleton_of
from engine.content.models.starters import with_needs
from engine.content.names import fold, free_name
from engine.content.problems import Field
from engine.content.schema import filled
from engine.core.data import Record
from workbench.model.edits import Delete, Edit, EditError, Insert, Put, Replace
from workbench.model.operations import why_not
from workbench.model.project import Project

_MODEL = KINDS["model"]


def from_starter(project: Project, name: str, starter: str, extend: bool) -> list[Edit]:
    """A new model, last, after the starters that it needs and that the project has no model named like."""
    if fault := why_not(project, _MODEL, name):
        raise EditError(fault)
    needs, new = with_needs(starter) if starter else [], new_document(_MODEL, name)
    if needs:
        new = new_document(_MODEL, name, {"extends": starter}) if extend else needs.pop()
    if any(fold(each.name) == fold(name) for each in needs):
        raise EditError(f"It needs the starter “{name}”, so give it another name.")
    lacking = (each for each in needs if not why_not(project, _MODEL, each.name))
    return [
        *(Replace(each.path, each) for each in lacking),
        Replace(path := _MODEL.path(name), replace(new, path=path)),
    ]


def whole_numbers(values: Sequence[float] | np.ndarray, low: int = -FAR, high: int = FAR) -> list[int]:
    return [min(max(round(float(each)), low), high) for each in values]


def inherited(data: Record, lookup: Lookup) -> Plan:
    """What a model would be with nothing of its own."""
    line = lineage(data, lookup)
    return plan_of(line[1], lookup) if line[1:] else Plan()


def colors_of(data: Record, lookup: Lookup) -> dict[str, str]:
    """The named colours that a model can set: its own, those that it inherits, and those of its gear."""
    plan = plan_of(data, lookup)
    placed = (lookup("model", part["model"]) for part in plan.parts if part["type"] == "model")
    found = dict(plan.colors)
    for gear in (plan_of(each, lookup) for each in placed if each):
        found |= {
            name: color for name, color in gear.colors.items() if gear.rig == "none" and name not in found
        }
    return found


def scaled(part: Record, factors: Sequence[float]) -> Record:
    """The fields that stretch a part along its own axes, as far as its kind allows."""
    x, y, z = factors
    most = max(factors, key=lambda factor: abs(factor - 1))

    def times(field: str, by: Sequence[float], low: int = -FAR) -> list[int]:
        return whole_numbers(np.multiply(part[field], by), low)

    def one(field: str, by: float, low: int = 1, high: int = FAR) -> int:
        return whole_numbers([part[field] * by], low, high)[0]

    def points(field: str) -> list[list[int]]:
        return [whole_numbers((across * x, up * y)) for across, up in part[field]]

    match part["type"]:
        case "lathe":
            return {"profile": points("profile"), "depth": one("depth", z / x, high=1000)}
        case "plate":
            return {"outline": points("outline"), "thickness": one("thickness", z)}
        case "sheet":
            return {"size": times("size", (x, y), 1), "curl": one("curl", z, -FAR)}
        case "model":
            return {"scale": one("scale", most, high=1000)}
        case "limb":
            across = [by for axis, by in enumerate(factors) if axis != np.abs(part["to"]).argmax()]
            girth = [max(across, key=lambda factor: abs(factor - 1))]
            return {
                "to": times("to", factors),
                "bend": times("bend", factors),
                "radii": times("radii", girth, 0),
            }
    return {"size": times("size", factors, 1)}


class Modeller:
    """Plans edits to a model as it now stands."""

    def __init__(self, project: Project, path: str) -> None:
        self.project, self.path, self.data = project, path, project.documents[path].data
        self.plan, self.base = plan_of(self.data, project.data), inherited(self.data, project.data)
        self.first_own = len(self.plan.parts) - len(self.data["parts"])

    # Parts

    def overrides(self, index: int) -> bool:
        name = self.plan.parts[index]["name"]
        return (
            index >= self.first_own and bool(name) and any(part["name"] == name for part in self.base.parts)
        )

    def _named(self, index: int) -> str:
        if not (name := self.plan.parts[index]["name"]):
            raise EditError(f"This part has no name, so it can be changed only in “{self.data['extends']}”.")
        return str(name)

    def _appended(self, parts: list[Record]) -> list[Edit]:
        return [
            Insert(self.path, ("parts", at), part) for at, part in enumerate(parts, len(self.data["parts"]))
        ]

    def own(self, index: int) -> tuple[list[Edit], Field]:
        """The edits that override a part, with all of its name, if it is inherited, and then its field."""
        if index >= self.first_own:
            return [], ("parts", index - self.first_own)
        name = self._named(index)
        alike = [at for at, part in enumerate(self.plan.parts) if part["name"] == name]
        field = "parts", len(self.data["parts"]) + alike.index(index)
        return self._appended([self.plan.parts[at] for at in alike]), field

    def change(self, index: int, fields: Record) -> list[Edit]:
        edits, field = self.own(index)
        return [*edits, *(Put(self.path, (*field, name), value) for name, value in fields.items())]

    def _free(self, name: str) -> str:
        return free_name(name[:36], (part["name"] for part in (*self.plan.parts, *self.base.parts)))

    def add(self, kind: str, bone: str, **fields: object) -> list[Edit]:
        """On a bare model it stands on the ground."""
        lift = 20 * (kind in ("box", "ball", "cylinder")) + 60 * (kind == "sheet")
        at = [0, lift * (self.plan.rig == "none"), 0]
        return self._appended(
            [filled(PART, {"type": kind, "name": self._free(kind), "bone": bone, "at": at} | fields)]
        )

    def duplicate(self, index: int) -> list[Edit]:
        part = self.plan.parts[index]
        beside = whole_numbers(np.add(part["at"], (10, 0, 10)))
        return self._appended([part | {"name": self._free(part["name"] or part["type"]), "at": beside}])

    def delete(self, index: int) -> list[Edit]:
        """An inherited part goes by being listed in `remove`."""
        name = self.plan.parts[index]["name"]
        alone = sum(part["name"] == name for part in self.plan.parts) == 1
        edits: list[Edit] = []
        if index >= self.first_own or not alone:
            edits, field = self.own(index)
            edits.append(Delete(self.path, field))
        if alone and (index < self.first_own or self.overrides(index)):
            edits.append(
                Put(self.path, ("remove",), list(dict.fromkeys([*self.data["remove"], self._named(index)])))
            )
        return edits

    def reset(self, name: str) -> list[Edit]:
        """Back to the inherited parts of a name."""
        return [
            Put(self.path, ("parts",), [part for part in self.data["parts"] if part["name"] != name]),
            Put(self.path, ("remove",), [each for each in self.data["remove"] if each != name]),
        ]

    def bind(self, index: int, bone: str) -> list[Edit]:
        """To another bone, staying where it is."""
        part, skeleton = self.plan.parts[index], skeleton_of(self.plan)
        before, after = (skeleton.frames[skeleton.index(each)] for each in (part["bone"], bone))
        at = np.linalg.solve(after, before @ np.array([*part["at"], 1]))
        return self.change(index, {"bone": bone, "at": whole_numbers(at[:3])})

    # Bones and keys

    def is_own_bone(self, name: str) -> bool:
        return name not in self.base.bones and all(bone.name != name for bone in RIGS[self.plan.rig])

    def bone_field(self, name: str) -> Field | None:
        return next(
            (("bones", at) for at, bone in enumerate(self.data["bones"]) if bone["name"] == name), None
        )

    def joint(self, name: str) -> list[int]:
        rigged = (list(bone.at) for bone in RIGS[self.plan.rig] if bone.name == name)
        return whole_numbers(self.plan.bones[name]["at"] if name in self.plan.bones else next(rigged))

    def move_joint(self, name: str, at: list[int], parent: str = "") -> list[Edit]:
        """A name that no bone has makes one."""
        if field := self.bone_field(name):
            return [Put(self.path, (*field, "at"), at)]
        bone = self.plan.bones.get(name, {"name": name, "parent": parent}) | {"at": at}
        return [Insert(self.path, ("bones", len(self.data["bones"])), bone)]

    def delete_bone(self, name: str) -> list[Edit]:
        """What was on a bone of its own goes to that one's parent. Any other is only put back as it was."""
        if not (field := self.bone_field(name)):
            raise EditError("This bone belongs to the rig, or to the model that this one extends.")
        edits: list[Edit] = []
        if self.is_own_bone(name):
            parent = self.plan.bones[name]["parent"]
            for index, part in enumerate(self.plan.parts):
                edits += self.bind(index, parent) if part["bone"] == name and index >= self.first_own else []
            for at, bone in enumerate(self.data["bones"]):
                edits += [Put(self.path, ("bones", at, "parent"), parent)] * (bone["parent"] == name)
            for at, animation in enumerate(self.data["animations"]):
                kept = [key for key in animation["keys"] if key["bone"] != name]
                edits.append(Put(self.path, ("animations", at, "keys"), kept))
        return [*edits, Delete(self.path, field)]

    def animation_field(self, name: str) -> Field | None:
        found = self.plan.animations.get(name)
        return next(
            (("animations", at) for at, each in enumerate(self.data["animations"]) if each is found), None
        )

    def keys(self, animation: str) -> list[Record]:
        return list(self.plan.animations.get(animation, {}).get("keys", ()))

    def with_keys(self, animation: str, keys: list[Record]) -> list[Edit]:
        """An animation that is built in or inherited becomes the model's own."""
        if field := self.animation_field(animation):
            return [Put(self.path, (*field, "keys"), keys)]
        made = self.plan.animations.get(animation, {"name": animation}) | {"keys": keys}
        return [Insert(self.path, ("animations", len(self.data["animations"])), made)]

    def set_key(self, animation: str, key: Record) -> list[Edit]:
        """A bone's first key gets one at rest at the start, or it would hold throughout."""
        keys, place = self.keys(animation), (key["bone"], key["at"])
        if key["at"] and all(each["bone"] != key["bone"] for each in keys):
            keys.append({"bone": key["bone"], "at": 0})
        if all((each["bone"], each["at"]) != place for each in keys):
            keys.append(key)
        return self.with_keys(
            animation, [each | key if (each["bone"], each["at"]) == place else each for each in keys]
        )

    # Names

    def _dependents(self) -> Iterator[tuple[Document, Field, Record]]:
        """This model, those that extend it, and their portraits and expressions."""
        lookup = self.project.data
        for document in (each for each in self.project.documents.values() if not each.broken):
            data, is_portrait = document.data, document.kind.name == "portrait"
            model = (
                lookup("model", data["model"]) if is_portrait else data if document.kind is _MODEL else None
            )
            if model and any(each is self.data for each in lineage(model, lookup)):
                yield document, (), data
                for at, each in enumerate(data.get("expressions", ())):
                    yield document, ("expressions", at), each

    def _renamed(self, old: str, new: str, *uses: tuple[str, str]) -> list[Edit]:
        """Each use is a list's name and a field of its items, or "" for the items themselves."""
        edits: list[Edit] = []
        for document, field, data in self._dependents():
            lists: list[tuple[Field, list[Record]]] = [
                ((name,), each) for name, each in data.items() if type(each) is list
            ]
            lists += [
                (("animations", at, "keys"), each["keys"])
                for at, each in enumerate(data.get("animations", ()))
            ]
            for where, items in lists:
                for key in (key for name, key in uses if name == where[-1]):
                    found = (at for at, item in enumerate(items) if (item.get(key) if key else item) == old)
                    edits += [
                        Put(document.path, (*field, *where, at, *[key] * bool(key)), new) for at in found
                    ]
        return edits

    def rename_bone(self, old: str, new: str) -> list[Edit]:
        uses = ("bones", "name"), ("bones", "parent"), ("parts", "bone"), ("keys", "bone"), ("pose", "bone")
        return self._renamed(old, new, *uses)

    def rename_part(self, index: int, new: str) -> list[Edit]:
        old = self.plan.parts[index]["name"]
        if index < self.first_own or self.overrides(index):
            raise EditError(f"Its name is what ties it to “{self.data['extends']}”. Rename it there.")
        if not old:
            return self.change(index, {"name": new})
        return self._renamed(old, new, ("parts", "name"), ("remove", ""), ("hide", ""))

    def rename_color(self, old: str, new: str) -> list[Edit]:
        edits, lookup = self._renamed(old, new, ("parts", "color"), ("parts", "fade")), self.project.data
        tables = [(document.path, field, data) for document, field, data in self._dependents()]
        for document in (each for each in self.project.documents.values() if each.kind is _MODEL):
            for at, part in enumerate(document.data.get("parts", ())):
                if not (placed := lookup("model", part.get("model", ""))):
                    continue
                if any(each is self.data for each in lineage(placed, lookup)):
                    tables.append((document.path, ("parts", at), part))
                elif document.path == self.path and old in (gear := plan_of(placed, lookup)).colors:
                    kept = {old: self.plan.colors[old]} if gear.rig == "none" else {}  # gear keeps its look
                    edits.append(Put(self.path, ("parts", at, "colors"), kept | part["colors"]))
        for path, field, data in (each for each in tables if old in each[2]["colors"]):
            table = {new if name == old else name: color for name, color in data["colors"].items()}
            edits.append(Put(path, (*field, "colors"), table))
        return edits
