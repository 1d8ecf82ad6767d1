"""What can be wrong with a model."""

from collections.abc import Collection, Iterator

from engine.content.gltf.scene import scene_of
from engine.content.kind import Lookup
from engine.content.models.figure import MAX_BONES, Figure, figure_of
from engine.content.models.inherit import MAX_DEPTH, lineage, plan_of
from engine.content.models.motion import LENGTHS
from engine.content.models.skeleton import RIGS
from engine.content.problems import Field, Finding, ReadError, suggest
from engine.core.data import Record


def check_model(data: Record, lookup: Lookup) -> Iterator[Finding]:
    line = lineage(data, lookup)
    if line[-1]["extends"]:
        if (beyond := lookup("model", line[-1]["extends"])) is data:
            circle = " → ".join([line[-1]["extends"], *(each["extends"] for each in line)])
            yield Finding(("extends",), f"This model extends itself: {circle}.")
        elif beyond is not None and len(line) == MAX_DEPTH:
            yield Finding(
                ("extends",), f"A line of models that extend each other is at most {MAX_DEPTH} long."
            )
        return  # what it inherits is unknown, so its names cannot be judged
    figure = figure_of(data, lookup)
    inherited = len(figure.plan.parts) - len(data["parts"])
    for owner, fault in figure.faults.items():
        yield Finding(("parts", owner - inherited) if owner >= inherited else ("extends",), fault)
    yield from _bones(data, figure)
    if len(data.get("file", ())):
        yield from _file(data, figure)
    for index, part in enumerate(data["parts"]):
        yield from known(("parts", index, "bone"), part["bone"], figure.skeleton.names, "bone")
        for name in ("color", "fade"):
            if not part.get(name, "#").startswith("#"):
                yield from known(
                    ("parts", index, name), part[name], [*figure.plan.colors, "side", "trim"], "colour"
                )
    if lost := {part["bone"] for part in figure.plan.parts[:inherited]} - {"", *figure.skeleton.names}:
        yield Finding(
            ("rig",), f"An inherited part is on the bone “{min(lost)}”, which this rig lacks.", "warning"
        )
    theirs = (
        {part["name"] for part in plan_of(line[1], lookup).parts} if data["remove"] and line[1:] else set()
    )
    for index, name in enumerate(data["remove"]):
        if name not in theirs:
            message = f"It inherits no part “{name}” to remove.{suggest(name, theirs)}"
            yield Finding(("remove", index), message, "warning")
    for index, animation in enumerate(data["animations"]):
        for place, key in enumerate(animation["keys"]):
            yield from known(
                ("animations", index, "keys", place, "bone"), key["bone"], figure.skeleton.names, "bone"
            )
    for group, noun in (("bones", "bone"), ("animations", "animation")):
        names = [each["name"] for each in data[group]]
        for index, name in enumerate(names):
            if not name or name in names[:index]:
                yield Finding((group, index, "name"), f"Each {noun} needs a name of its own.")


def known(field: Field, name: str, names: Collection[str], noun: str) -> Iterator[Finding]:
    if name and name not in names:
        yield Finding(field, f"The model has no {noun} “{name}”.{suggest(name, names)}")


def _file(data: Record, figure: Figure) -> Iterator[Finding]:
    try:
        scene = scene_of(figure.plan.file)
    except ReadError as error:
        yield Finding(("imported",), f"Its GLB file cannot be used. {error}")
        return
    if (bones := figure.bones + len(scene.bones)) > 256:
        yield Finding(("bones",), f"With its file's, the model has {bones} bones, and the limit is 256.")
    for role in LENGTHS:
        yield from known(("imported", role), data["imported"][role], scene.clips, "clip")


def _bones(data: Record, figure: Figure) -> Iterator[Finding]:
    names, fixed = figure.skeleton.names, len(RIGS[figure.plan.rig])
    if len(names) > MAX_BONES:
        yield Finding(("bones",), f"The model has {len(names)} bones, and the limit is {MAX_BONES}.")
    for index, bone in enumerate(data["bones"]):
        field, place = ("bones", index, "parent"), names.index(bone["name"])
        yield from known(field, bone["parent"], names, "bone")
        if place >= fixed and bone["parent"] in names[place:]:
            yield Finding(field, f"The parent “{bone['parent']}” must come before “{bone['name']}”.")
