"""Portraits: pictures of a model or a sprite, with expressions. `engine.content.pictures` renders them."""

from collections.abc import Iterator

from engine.content import png
from engine.content.kind import Attachment, Kind, Lookup, document_schema
from engine.content.models import fields
from engine.content.models.checks import known
from engine.content.models.compiling import animation_names
from engine.content.models.figure import figure_of
from engine.content.problems import Field, Finding, ReadError
from engine.content.schema import (
    Schema,
    attached,
    choice,
    hidden,
    integer,
    listing,
    record,
    reference,
    rgb,
    shown_if,
    symbol,
    text,
)
from engine.core.data import Record

_MODEL, _KEY = fields.SCHEMA["properties"], fields.KEY["properties"]


def _angle(title: str, default: int, most: int, hint: str = "") -> Schema:
    return integer(title, default, -most, most, "°", hint)


def _share(title: str, default: int, low: int, high: int, hint: str = "") -> Schema:
    return integer(title, default, low, high, "%", hint)


def _pose(empty: str) -> dict[str, Schema]:
    return {
        "animation": text("Pose", hint="One of the model's animations.")
        | {"x-editor": "pose", "x-empty": empty},
        "moment": _share("Moment", 0, 0, 100, "How far through the animation it is."),
    }


_FRAME = shown_if(integer("Frame", 0, 0, 99_999, hint="Counted from 0."), "sprite")
_ZOOM = _share("Zoom", 100, 10, 800)
_HELD = record("Bone", "", "{bone}", **{name: _KEY[name] for name in ("bone", "turn", "move", "scale")})
_CHANGES = {
    "pose": listing("Bones", _HELD, "Turned, moved or scaled on top of the pose.", high=64),
    "hide": _MODEL["remove"] | {"title": "Hides", "description": "The names of parts to leave out."},
    "parts": listing("Parts", fields.PART, "Added, or in place of the parts of the same name.", high=64),
    "colors": _MODEL["colors"] | {"description": "In place of the model's named colours."},
}
EXPRESSION = record(
    "Expression",
    "A variant of the portrait. It says only what differs.",
    "{name}",
    name=symbol("Name", "expression"),
    **_pose("as the portrait"),
    yaw=_angle("Turn more", 0, 180),
    pitch=_angle("Tilt more", 0, 89),
    zoom=_ZOOM,
    sprite=reference("Sprite", "sprite", "Shown in place of the portrait's subject.", empty="none"),
    frame=_FRAME,
    **_CHANGES,
)
EXPRESSION["properties"]["moment"] = shown_if(EXPRESSION["properties"]["moment"], "animation")
SCHEMA = document_schema(
    "Portrait",
    "A picture of a model or a sprite, for menus and dialogue. It follows its model by itself.",
    model=reference("Model", "model", empty="none"),
    sprite=shown_if(reference("Sprite", "sprite", "Used if there is no model.", empty="none"), "model", ""),
    frame=_FRAME,
    **{name: shown_if(each, "model") for name, each in _pose("idle").items()},
    size=integer("Size", 128, 16, 1024, "px"),
    color=shown_if(rgb("Side colour", "#3f6fd1"), "model"),
    trim=shown_if(rgb("Second colour", "#f0c850"), "model"),
    camera=record(
        "Camera",
        frames=choice(
            "Frames",
            {"auto": "what suits it", "whole": "all of it", "bust": "its bust", "face": "its face"},
            "What suits a person is the bust, and anything else is shown whole.",
        ),
        yaw=_angle("Turn", -10, 180, "Round the model, from its front."),
        pitch=_angle("Tilt", 12, 89, "Above the level."),
        zoom=_ZOOM,
        right=_share("Right", 0, -200, 200, "Moves the subject in the picture."),
        up=_share("Up", 0, -200, 200, "Moves the subject in the picture."),
        perspective=_share("Perspective", 25, 0, 80),
    ),
    light=record(
        "Light",
        "It turns with the camera.",
        yaw=_angle("Turn", -30, 180),
        pitch=_angle("Tilt", 36, 89),
        sun=rgb("Colour", "#ffdcaa"),
        strength=_share("Strength", 70, 0, 200),
        sky=rgb("Shadow colour", "#c0d2ff"),
        fill=_share("Fill", 74, 0, 200, "How bright the shadows are."),
        rim=_share("Rim", 40, 0, 200, "Light along its edges."),
    ),
    backdrop=record(
        "Backdrop",
        shape=choice("Shape", {"none": "transparent", "disc": "disc", "square": "square"}),
        color=shown_if(rgb("Middle", "#7fa8d8"), "shape", "disc", "square"),
        edge=shown_if(rgb("Edge", "#23365c"), "shape", "disc", "square"),
    ),
    **{name: shown_if(each, "model") for name, each in _CHANGES.items()},
    expressions=hidden(listing("Expressions", EXPRESSION, high=64)),
    file=attached("A PNG file of the same name is shown in place of the rendered picture."),
)


def _check(data: Record, lookup: Lookup) -> Iterator[Finding]:
    if len(data["file"]):
        try:
            png.decode(data["file"].tobytes(), indexed=False)
        except ReadError as error:
            yield Finding(("file",), f"The PNG file beside it cannot be used. {error}")
    elif not data["model"] and not data["sprite"]:
        yield Finding(("model",), "The portrait is empty. Choose a model or a sprite.", "warning")
    variants: list[tuple[Field, Record]] = [((), data)]
    variants += [(("expressions", index), each) for index, each in enumerate(data["expressions"])]
    for field, each in variants:
        if (sprite := lookup("sprite", each["sprite"])) and each["frame"] >= len(sprite["frames"]):
            last = len(sprite["frames"]) - 1
            yield Finding((*field, "frame"), f"“{each['sprite']}” has frames 0 to {last}.", "warning")
    if model := lookup("model", data["model"]):
        figure = figure_of(model, lookup)
        parts = [part["name"] for part in (*figure.plan.parts, *data["parts"])]
        for field, each in variants:
            yield from known((*field, "animation"), each["animation"], animation_names(figure), "animation")
            for index, name in enumerate(each["hide"]):
                yield from known((*field, "hide", index), name, parts, "part")
            for group in ("pose", "parts"):
                for index, held in enumerate(each[group]):
                    where = (*field, group, index, "bone")
                    yield from known(where, held["bone"], figure.skeleton.names, "bone")


def _facts(data: Record) -> Record:
    return {"size": data["size"], "expressions": [each["name"] for each in data["expressions"]]}


KIND = Kind(
    "portrait",
    "portraits",
    SCHEMA,
    dict,
    check=_check,
    compile=_facts,
    facts=_facts,
    attachment=Attachment((".png",), lambda content: ".png"),
)
