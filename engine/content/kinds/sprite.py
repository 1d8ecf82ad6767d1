"""Sprites: frames in a PNG sheet, with animations, a pivot and a hit box."""

from collections.abc import Iterator

import numpy as np

from engine.content.kind import Kind, Lookup, document_schema
from engine.content.limits import MAX_IMAGE_SIDE
from engine.content.problems import Finding
from engine.content.schema import bulk, choice, duration, flag, hidden, integer, listing, record, symbol, text
from engine.content.sprite_layers import bands, flattened
from engine.content.vocabulary.fields import EFFECTS
from engine.core.data import Record
from engine.graphics.sheets import sheet_size

COLORS = hidden(
    choice(
        "Colours",
        {"full": "full colour", "indexed": "indexed"},
        "`indexed` pixels are indexes into the game's palette; the PNG's own colours are not used.",
    )
)
PIXELS = bulk("pixels", "The PNG file of the same name.")
_X, _Y = (integer(axis, 0, -MAX_IMAGE_SIDE, MAX_IMAGE_SIDE, "px") for axis in "XY")
_WIDTH, _HEIGHT = (integer(side, 0, 0, MAX_IMAGE_SIDE, "px") for side in ("Width", "Height"))

ANIMATION = record(
    "Animation",
    "Actors play idle, walk, jump, fall, climb and hurt by themselves. "
    "Any name may end in _up, _down, _left or _right, for when the actor faces that way, "
    "or in a story in _se, _sw, _ne or _nw.",
    "{name}: frames {frames}",
    name=symbol("Name", "animation"),
    frames=listing("Frames", integer("Frame", 0, 0, 99_999), "Frame numbers, from 0.", low=1),
    loop=flag("Loop", True),
)
FRAME = record(
    "Frame",
    ms=duration("Duration", 100),
    attack=record(
        "Attack box",
        "While this frame shows, what it meets sets off the actor's “Attack hits” rules. With no size there is none.",
        x=_X,
        y=_Y,
        width=_WIDTH,
        height=_HEIGHT,
    ),
    do=EFFECTS
    | {"title": "When it shows", "description": "Sounds and other effects, for the actor that shows it."},
)
LAYER = record(
    "Layer",
    "A band of the picture. The bands are equally high, and the backmost is at the top.",
    name=text("Name", "Layer 1"),
    visible=flag("Visible", True, "The game leaves a hidden layer out."),
)
SCHEMA = document_schema(
    "Sprite",
    "Frames run left to right through the sheet, then down.",
    colors=COLORS,
    width=hidden(integer("Frame width", 16, 1, MAX_IMAGE_SIDE, "px")),
    height=hidden(integer("Frame height", 16, 1, MAX_IMAGE_SIDE, "px")),
    pivot=record("Pivot", "The point of a frame that stands at the actor's position.", x=_X, y=_Y),
    hitbox=record(
        "Hit box",
        "What touches walls and other actors. With no width or height it is the whole frame.",
        x=_X,
        y=_Y,
        width=_WIDTH,
        height=_HEIGHT,
    ),
    frames=hidden(listing("Frames", FRAME, low=1)),
    animations=listing("Animations", ANIMATION, "With none, all the frames play in a loop."),
    layers=hidden(listing("Layers", LAYER, low=1, high=64)),
    pixels=PIXELS,
)


def _verify(data: Record) -> Iterator[Finding]:
    (height, width), layers = data["pixels"].shape[:2], len(data["layers"])
    columns, rows = sheet_size(bands(data)[0], data["width"], data["height"])
    if height % layers:
        yield Finding(
            ("layers",), f"The picture is {height} high, which {layers} layers cannot share equally."
        )
    elif columns * rows < len(data["frames"]):
        wanted = f"{len(data['frames'])} frame(s) of {data['width']}×{data['height']}"
        wanted += f" in each of {layers} layers" * (layers > 1)
        yield Finding(("frames",), f"The picture is {width}×{height}, too small for {wanted}.")


def _check(data: Record, lookup: Lookup) -> Iterator[Finding]:
    last = len(data["frames"]) - 1
    for index, animation in enumerate(data["animations"]):
        if (highest := max(animation["frames"])) > last:
            message = f"“{animation['name']}” uses frame {highest}, but the last is {last}."
            yield Finding(("animations", index, "frames"), message)


def _new() -> Record:
    return {"colors": "indexed", "pivot": {"x": 8, "y": 8}, "pixels": np.zeros((16, 16), np.uint8)}


def _facts(data: Record) -> Record:
    return {
        "width": data["width"],
        "height": data["height"],
        "durations": [frame["ms"] for frame in data["frames"]],
        "animations": [animation["name"] for animation in data["animations"]],
        "layers": [layer["name"] for layer in data["layers"]],
    }


KIND = Kind("sprite", "sprites", SCHEMA, _new, _verify, _check, flattened, facts=_facts)
