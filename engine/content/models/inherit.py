"""A model with all that it inherits."""

from dataclasses import dataclass, field

from engine.content.kind import Lookup
from engine.core.data import Record

MAX_DEPTH = 16


@dataclass
class Plan:
    rig: str = "none"
    fight: str = "swing"
    build: dict[str, float] = field(default_factory=dict)
    colors: dict[str, str] = field(default_factory=dict)
    bones: dict[str, Record] = field(default_factory=dict)
    parts: list[Record] = field(default_factory=list)
    """Those inherited, and then all the model's own."""
    animations: dict[str, Record] = field(default_factory=dict)
    file: bytes = b""
    """The GLB file of the nearest model in the line that has one, and that model's settings for it."""
    imported: Record = field(default_factory=dict)


def used_by(data: Record) -> list[str]:
    """The models that one extends or places."""
    return [name for name in (data["extends"], *(part.get("model") for part in data["parts"])) if name]


def needs_of(data: Record, lookup: Lookup) -> dict[str, Record | None]:
    """All that it is made from, by name, as they stand now."""
    found: dict[str, Record | None] = {}
    waiting = used_by(data)
    while waiting:
        if (name := waiting.pop()) not in found:
            other = found[name] = lookup("model", name)
            waiting += used_by(other) if other else ()
    return found


def lineage(data: Record, lookup: Lookup) -> list[Record]:
    """The model, the one that it extends, and so on. It stops short of a circle, or when it is too long."""
    line = [data]
    while len(line) < MAX_DEPTH and line[-1]["extends"]:
        base = lookup("model", line[-1]["extends"])
        if base is None or any(base is each for each in line):
            break
        line.append(base)
    return line


def plan_of(data: Record, lookup: Lookup) -> Plan:
    plan = Plan()
    for each in reversed(lineage(data, lookup)):
        plan.rig = plan.rig if each["rig"] == "base" else each["rig"]
        plan.fight = plan.fight if each["fight"] == "base" else each["fight"]
        plan.build = {name: plan.build.get(name, 1) * share / 100 for name, share in each["build"].items()}
        if len(each.get("file", ())):
            plan.file, plan.imported = each["file"].tobytes(), each["imported"]
        plan.colors |= each["colors"]
        plan.bones |= {bone["name"]: bone for bone in each["bones"]}
        for animation in each["animations"]:
            flies = plan.rig == "flyer" and animation["name"] == "fly"
            plan.animations["walk" if flies else animation["name"]] = animation
        gone = {*each["remove"], *(part["name"] for part in each["parts"])} - {""}
        plan.parts = [part for part in plan.parts if part["name"] not in gone] + each["parts"]
    return plan
