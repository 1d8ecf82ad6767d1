"""The schema of a model document."""

from engine.content.kind import document_schema
from engine.content.kinds.timeline import EASES
from engine.content.schema import (
    Schema,
    attached,
    choice,
    duration,
    flag,
    hidden,
    integer,
    listing,
    record,
    reference,
    shown_if,
    table,
    text,
    variants,
)

FAR = 5000
_NAME = "[A-Za-z][A-Za-z0-9_ ]{0,39}"
_NAMED = "a name of letters, digits and spaces that starts with a letter"
_AXES = {"y": "y (up)", "x": "x (across)", "z": "z (forward)"}


def _vector(title: str, default: list[int], hint: str = "", low: int = -FAR, unit: str = "cm") -> Schema:
    numbers = listing(title, integer(title, 0, low, FAR, unit), hint, low=len(default), high=len(default))
    return numbers | {"default": default, "x-editor": "vector"}


def _length(title: str, default: int, hint: str = "", low: int = 0) -> Schema:
    return integer(title, default, low, FAR, "cm", hint)


def _share(title: str, default: int, hint: str = "", low: int = 0, high: int = 100) -> Schema:
    return integer(title, default, low, high, "%", hint)


def _points(title: str, default: list[list[int]], hint: str, low: int) -> Schema:
    return listing(title, _vector("Point", [0, 0]), hint, low=low, high=64) | {
        "default": default,
        "x-hidden": True,
    }


def _name(default: str, hint: str = "") -> Schema:
    return text("Name", default, hint) | {"pattern": f"^({_NAME})?$", "x-expected": _NAMED}


def _bone(title: str, hint: str) -> Schema:
    return text(title, hint=hint) | {"x-editor": "bone", "x-empty": "the first bone"}


def _paint(title: str, default: str, hint: str) -> Schema:
    return text(title, default, hint) | {
        "pattern": f"^(#[0-9a-fA-F]{{6}}|{_NAME})?$",
        "x-expected": 'a colour\'s name, or a colour such as "#ffaa00", in quotes',
        "x-editor": "paint",
    }


def _colors(hint: str) -> Schema:
    color = _paint("Colour", "#b0a898", "") | {
        "pattern": "^(#[0-9a-fA-F]{6}|side|trim)$",
        "x-expected": 'side, trim, or a colour such as "#ffaa00", in quotes',
    }
    return hidden(table("Colours", _NAME, _NAMED, color, hint))


_TURN = _vector("Turn", [0, 0, 0], "About z, then x, then y.", unit="°")
_SMOOTH = flag("Smooth", hint="A curve through the points, in place of straight lines.")
_SIDES = integer("Sides", 0, 0, 32, hint="From 3, it has that many flat sides. Below that it is round.")
_TAPER = _share("Taper", 100, "The top's width, against the bottom's.", high=1000)


def _size(default: list[int]) -> Schema:
    return _vector("Size", default, "Width, height and depth.", 1)


def _part(title: str, hint: str, /, **fields: Schema) -> Schema:
    return record(
        title,
        hint,
        title.lower() + "[ {name}]",
        name=_name("", "It replaces the parts of this name in the model that is extended."),
        bone=_bone("Bone", "It moves with this bone, and is placed from its joint."),
        at=_vector("Place", [0, 0, 0], "To the left, up and forward."),
        turn=_TURN,
        **fields,
        mirror=flag("Mirror", hint="A copy on the other side, and on the other side's bone."),
        around=integer("Copies around", 1, 1, 64, hint="In a ring about the bone's joint."),
        axis=choice("Ring's axis", _AXES),
        copies=integer("Copies in a row", 1, 1, 64),
        step=_vector("Step", [0, 0, 0], "From each copy in the row to the next."),
        twist=integer("Twist", 0, -360, 360, "°", "About the ring's axis, with each step."),
    )


def _shape(title: str, hint: str, /, **fields: Schema) -> Schema:
    return _part(
        title,
        hint,
        **fields,
        color=_paint("Colour", "#b0a898", "A named colour, “side”, “trim”, or one of its own."),
        fade=_paint("Fades to", "", "The colour at the top, or at the far end of a limb or sheet."),
        shade=_share("Shade", 100, "Darkens or lightens its colours.", high=200),
        vary=_share("Vary", 0, "How much its copies differ in shade."),
        metal=_share("Metal", 0),
        glow=_share("Glow", 0, "It keeps its colour in any light."),
        sway=_share("Sway", 0, "How much the wind moves its top, or its far end."),
    )


PART = variants(
    "Part",
    {
        "box": _shape(
            "Box",
            "A box about its middle.",
            size=_size([40, 40, 40]),
            round=_length("Rounding", 2),
            taper=_TAPER,
        ),
        "ball": _shape("Ball", "A ball or an egg about its middle.", size=_size([40, 40, 40]), taper=_TAPER),
        "cylinder": _shape(
            "Cylinder",
            "An upright cylinder or cone about its middle.",
            size=_size([40, 40, 40]),
            round=_length("Rounding", 1),
            taper=_TAPER,
            sides=_SIDES,
        ),
        "lathe": _shape(
            "Lathe",
            "A profile turned about the upright axis.",
            profile=_points(
                "Profile", [[0, 0], [20, 0], [12, 30], [0, 40]], "Radius and height, from the bottom up.", 2
            ),
            smooth=_SMOOTH,
            depth=_share("Depth", 100, "Against its width.", 1, 1000),
            sides=_SIDES,
        ),
        "limb": _shape(
            "Limb",
            "A tube with round ends: an arm, a horn, a pole or a tail.",
            to=_vector("To", [0, 40, 0], "Its far end, from its place."),
            bend=_vector("Bend", [0, 0, 0], "How far its middle is pushed aside."),
            radii=listing("Radii", _length("Radius", 6), "Evenly spaced along it.", low=1, high=8),
        ),
        "plate": _shape(
            "Plate",
            "An outline given thickness: a blade, a shield or an ear.",
            outline=_points("Outline", [[-20, 0], [20, 0], [0, 40]], "Across and up.", 3),
            smooth=_SMOOTH,
            thickness=_length("Thickness", 4, low=1),
            bevel=_length("Bevel", 1, "How far in from the edge it reaches its full thickness."),
        ),
        "sheet": _shape(
            "Sheet",
            "Cloth that hangs from its top edge: a cape, a flag or a wing.",
            size=_vector("Size", [40, 60], "Width and length.", 1),
            flare=_share("Flare", 100, "The far edge's width, against the top's.", high=1000),
            curl=_length("Curl", 0, "How far its sides come forward.", -FAR),
            folds=integer("Folds", 0, 0, 8),
            notch=_length(
                "Notch", 0, "How deep the far edge is cut between folds. Below 0 it is pointed.", -FAR
            ),
        ),
        "model": _part(
            "Model",
            "Another model: gear, a rider or a turret.",
            model=reference("Model", "model"),
            scale=_share("Scale", 100, low=1, high=1000),
            stance=choice(
                "Stance",
                {"stand": "stands", "ride": "rides", "walk": "walks along"},
                "What it does with its legs, if it has any.",
            ),
            colors=_colors("In place of its own. One with no rig also takes this model's."),
        ),
    },
)
SHAPE_FIELDS = {
    name: tuple(field for field in part["properties"] if field not in ("type", *_shape("", "")["properties"]))
    for name, part in PART["x-variants"].items()
}
"""For each kind of part, the fields that its surface depends on."""
BONE = record(
    "Bone",
    "A bone of the model's own. With the name of one that it has already, it moves that one's joint.",
    "{name}",
    name=_name("bone"),
    parent=_bone("Parent", "It must come before this one."),
    at=_vector("Joint", [0, 0, 0], "From its parent's joint."),
    motion=choice(
        "Motion",
        {"none": "none", "aims": "turns to the target", "rolls": "rolls as a wheel", "spins": "spins slowly"},
        "A wheel's radius is its joint's height.",
    ),
)
KEY = record(
    "Key",
    "How a bone stands at one moment, on top of the built-in animation.",
    "{bone} at {at}",
    bone=_bone("Bone", ""),
    at=_share("Time", 0, "Of the animation's length."),
    turn=_TURN,
    move=_vector("Move", [0, 0, 0]),
    scale=_share("Scale", 100, high=300),
    ease=choice(
        "Easing",
        {name: EASES[name] for name in ("in_out", *EASES) if name != "curve"},
        "How it goes from this key to the bone's next.",
    ),
)
ANIMATION = record(
    "Animation",
    "Keys that add to the built-in animation of this name, or make a new one.",
    "{name}",
    name=_name("idle"),
    length=duration("Length", 0, "0 keeps the built-in length, or is a second.", low=0),
    replace=flag("Replace", hint="Start from the rest pose, and not from the built-in animation."),
    once=flag("Plays once", hint="It stops on its last pose."),
    stride=shown_if(_length("Stride", 0, "The ground that a cycle covers. At 0 it follows time."), "replace"),
    keys=hidden(listing("Keys", KEY, high=2000)),
)


def _build(title: str, hint: str) -> Schema:
    return _share(title, 100, hint, 25, 400)


BUILD = record(
    "Build",
    "Against the model that is extended.",
    size=_build("Size", "Of all of it."),
    height=_build("Height", "Of its body and legs."),
    bulk=_build("Bulk", "The thickness of its body and limbs."),
    head=_build("Head", "With all that is on it."),
    arms=_build("Arms", "Or wings."),
    legs=_build("Legs", "Their length."),
)


def _clip(title: str, empty: str) -> Schema:
    return text(title, hint="The name of one of the file's animations.") | {
        "x-editor": "clip",
        "x-empty": empty,
    }


IMPORTED = record(
    "Imported file",
    "For a model that has a GLB file beside it.",
    size=_length("Size", 200, "Of its longest side.", low=1),
    turn=integer("Turn", 0, -180, 180, "°", "About the upright, so that it faces forward."),
    idle=_clip("Idle", "still"),
    walk=_clip("Walk", "still"),
    fight=_clip("Fight", "a recoil"),
    stun=_clip("Stun", "a wobble"),
    die=_clip("Die", "a fall"),
    stride=_length("Stride", 0, "The ground that one walk covers. At 0 it plays at its own speed."),
)
SCHEMA = document_schema(
    "Model",
    "A creature, building or piece of gear in 3D. A person is about 180 cm tall, and 5 cm are a map's pixel.",
    extends=reference("Extends", "model", "It starts as a copy of that one.", empty="nothing"),
    rig=choice(
        "Rig",
        {
            "base": "as the model it extends",
            "none": "none",
            "person": "person",
            "mount": "four legs",
            "flyer": "flyer",
            "engine": "wheeled engine",
        },
        "Its bones and built-in animations.",
    ),
    fight=choice(
        "Fights by",
        {
            "base": "as the model it extends",
            "swing": "swinging",
            "thrust": "thrusting",
            "bow": "drawing a bow",
            "cast": "casting",
        },
        "For a person.",
    ),
    build=BUILD,
    colors=_colors("Parts use them by name, so a model that extends this one can change them."),
    remove=listing("Removes", _name(""), "The names of parts of the model that is extended.", high=200),
    bones=hidden(listing("Bones", BONE, high=64)),
    parts=hidden(listing("Parts", PART, high=500)),
    animations=hidden(listing("Animations", ANIMATION, high=32)),
    imported=IMPORTED,
    file=attached("A GLB file of the same name, which stands on the first bone."),
)
