"""From a portrait document to its pictures."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from engine.content import png
from engine.content.kind import Lookup
from engine.content.kinds import palette
from engine.content.kinds.portrait import EXPRESSION, SCHEMA
from engine.content.models import fields
from engine.content.models.inherit import plan_of
from engine.content.pictures.order import Order, Subject, key_of
from engine.content.problems import ReadError
from engine.content.schema import default_of, filled
from engine.content.sprite_layers import shown_frame
from engine.core.data import Pixels, Record
from engine.graphics.sheets import to_rgba
from engine.interface.pictures import resized
from engine.models.light import Light, Triple, rgb_of, side_colors
from engine.models.model import HIGH, Floats, Model
from engine.models.pose import pose, posed_joints, skin
from engine.models.render import Camera, render

_PLAIN = default_of(EXPRESSION)
_HEADS = {"bust": (1.85, 0.24), "face": (1.22, 0.02), "rider": (3.1, 0.85)}
"""The picture's height, and how far below the head's middle its own is, in heads."""


@dataclass(frozen=True)
class Sitting:
    """One expression of a portrait, with nothing left to look up."""

    source: Subject | Pixels | None
    look: Record

    @property
    def is_model(self) -> bool:
        return isinstance(self.source, Subject)

    def order(self) -> Order:
        source = self.source.key if isinstance(self.source, Subject) else self.source
        return Order(key_of("portrait", source, self.look), self.draw)

    def draw(self, size: int = 0, samples: int = 4) -> Pixels:
        size = size or self.look["size"]
        if isinstance(self.source, Subject):
            pixels = _photograph(self.source.model(), self.look, size, samples)
        elif self.source is None:
            pixels = np.zeros((size, size, 4), np.uint8)
        else:
            pixels = _placed(self.source, self.look["camera"], size)
        return _backed(pixels, self.look["backdrop"])


def sitting_of(data: Record, lookup: Lookup, expression: Record = _PLAIN) -> Sitting:
    camera = data["camera"] | {name: data["camera"][name] + expression[name] for name in ("yaw", "pitch")}
    camera["zoom"] = max(1, camera["zoom"] * expression["zoom"] // 100)
    posed = expression if expression["animation"] else data
    look = {name: data[name] for name in ("size", "light", "backdrop", "color", "trim")}
    look |= {"camera": camera, "animation": posed["animation"] or "idle", "moment": posed["moment"]}
    if lookup("model", data["model"]) and not expression["sprite"]:
        return Sitting(Subject.of(dressed(data, lookup, expression), lookup), look)
    drawn = expression if expression["sprite"] else data
    return Sitting(_frame(lookup, drawn["sprite"], drawn["frame"]), look)


def dressed(data: Record, lookup: Lookup, expression: Record = _PLAIN) -> Record:
    """A model that extends the portrait's own with the colours, parts and pose that it asks for."""
    model = lookup("model", data["model"]) or default_of(fields.SCHEMA)
    if not any(each[name] for each in (data, expression) for name in ("colors", "hide", "parts", "pose")):
        return model
    plan = plan_of(model, lookup)
    name = expression["animation"] or data["animation"] or "idle"
    name = "walk" if name == "fly" and plan.rig == "flyer" else name
    animation = plan.animations.get(name, {"name": name, "keys": []})
    held = {each["bone"]: each for each in (*data["pose"], *expression["pose"])}
    keys = [key for key in animation["keys"] if key["bone"] not in held] + list(held.values())
    gone = {*expression["hide"], *(part["name"] for part in expression["parts"])} - {""}
    changes = {
        "extends": data["model"],
        "colors": data["colors"] | expression["colors"],
        "remove": data["hide"] + expression["hide"],
        "parts": [part for part in data["parts"] if part["name"] not in gone] + expression["parts"],
        "animations": [animation | {"keys": keys}],
    }
    return filled(fields.SCHEMA, changes)


def orders_of(data: Record, lookup: Lookup) -> Iterator[tuple[str, Order | Pixels]]:
    """By expression, the plain one having no name. A picture beside the document needs no rendering."""
    own = override_of(data)
    for name, each in [("", _PLAIN), *((each["name"], each) for each in data["expressions"])]:
        yield name, own if own is not None and not each["sprite"] else sitting_of(data, lookup, each).order()


def override_of(data: Record) -> Pixels | None:
    try:
        return png.decode(data["file"].tobytes(), indexed=False) if len(data["file"]) else None
    except ReadError:  # the portrait's check reports it
        return None


def automatic(subject: Subject, side: Record) -> Order:
    """In a side's colours. A person is seen nearly from the front, so that no weapon hides the face."""
    look = _TURNED if plan_of(subject.data, subject.lookup).rig != "person" else _FRONTAL
    return Sitting(subject, look | {name: side[name] for name in ("color", "trim")}).order()


def thumbnail(subject: Subject, size: int) -> Order:
    sitting = Sitting(subject, _TURNED | {"camera": _TURNED["camera"] | {"frames": "whole", "zoom": 108}})
    return Order(key_of("thumbnail", subject.key, size), partial(sitting.draw, size, 3))


def _frame(lookup: Lookup, name: str, number: int) -> Pixels | None:
    if not (sprite := lookup("sprite", name)):
        return None
    colors = lookup("palette", (lookup("game", "game") or {}).get("palette", ""))
    table = palette.KIND.compile(colors or palette.KIND.new() | {"cycles": []})["colors"]
    return to_rgba(shown_frame(sprite, min(number, len(sprite["frames"]) - 1)), table).copy()


def _placed(art: Pixels, camera: Record, size: int) -> Pixels:
    """Art that is smaller than the picture is enlarged by whole pixels."""
    tall, wide = art.shape[:2]
    room, longest = max(1, size * camera["zoom"] // 100), max(tall, wide)
    if not (times := room // longest):
        art, times = resized(art, max(1, wide * room // longest), max(1, tall * room // longest)), 1
    rows, columns = (
        (np.arange(size) - (size - length * times) // 2 - shift * size // 100) // times
        for length, shift in zip(art.shape[:2], (-camera["up"], camera["right"]), strict=True)
    )
    padded = np.pad(art, ((1, 1), (1, 1), (0, 0)))
    return padded[rows.clip(-1, art.shape[0]) + 1][:, columns.clip(-1, art.shape[1]) + 1]


def _framed(model: Model, matrices: Floats, wanted: Record) -> Camera:
    mesh = model.meshes[HIGH]
    points = skin(mesh, matrices)[0]
    camera = Camera(wanted["yaw"], wanted["pitch"], perspective=wanted["perspective"] / 100)
    frames = wanted["frames"]
    if frames == "auto":
        frames = "bust" if {"hips", "head"} <= set(model.bones) else "whole"
        frames = "rider" if {"neck", "1.hips", "1.head"} <= set(model.bones) else frames
    head = next((model.bones.index(name) for name in ("1.head", "head") if name in model.bones), -1)
    on_head = points[mesh.bones[:, 0] == head]
    if frames == "whole" or not len(on_head):
        camera = camera.fitted(points, margin=0.055)
    else:  # plumes, horns and beards may leave the picture, so that the face stays large
        low, high = np.percentile(on_head @ camera.axes.T, (4, 92), axis=0)
        low[1] = posed_joints(model, matrices)[head] @ camera.axes[1]
        size, (heads, drop) = max(float((high - low)[:2].max()), 0.01), _HEADS[frames]
        middle = ((low + high) / 2 - (0, size * drop, 0)) @ camera.axes
        camera = replace(camera, target=_triple(middle), span=size * heads)
    span = camera.span * 100 / wanted["zoom"]
    shift = np.array([wanted["right"], wanted["up"], 0]) @ camera.axes * span / 100
    return replace(camera, target=_triple(np.array(camera.target) - shift), span=span)


def _triple(values: Floats) -> Triple:
    x, y, z = values.tolist()
    return x, y, z


def _photograph(model: Model, look: Record, size: int, samples: int) -> Pixels:
    matrices, lamp = pose(model, look["animation"], look["moment"] / 100), look["light"]
    camera = _framed(model, matrices, look["camera"])
    sky = np.array(rgb_of(lamp["sky"])) * lamp["fill"] / 100
    light = Light(
        towards_sun=_triple(Camera(lamp["yaw"], lamp["pitch"]).axes[2] @ camera.axes),
        sun=_triple(np.array(rgb_of(lamp["sun"])) * lamp["strength"] / 100),
        sky=_triple(sky),
        ground=_triple(sky * (0.82, 0.68, 0.6)),
        rim=_triple(np.array(rgb_of(lamp["sky"])) * lamp["rim"] / 100),
    )
    side = side_colors(look["color"], look["trim"])
    samples = max(1, min(samples, 1536 // size))
    return render(model, size, size, matrices, camera, light, side=side, samples=samples).pixels


def _backed(pixels: Pixels, backdrop: Record) -> Pixels:
    """On a glow that fades to its edge. A disc also cuts the subject to its shape."""
    if backdrop["shape"] == "none":
        return pixels
    size = len(pixels)
    away = np.hypot(*(np.indices((size, size)) - (size - 1) / 2))[..., None]
    middle, edge = (np.array(rgb_of(backdrop[name])) * 255 for name in ("color", "edge"))
    behind = middle + (edge - middle) * (away * 1.7 / size).clip(0, 1) ** 1.6
    colors = behind + (pixels[..., :3] - behind) * (pixels[..., 3:] / 255)
    alpha = (size / 2 - away).clip(0, 1) if backdrop["shape"] == "disc" else np.ones_like(away)
    return (np.concatenate([colors * (alpha > 0), alpha * 255], -1) + 0.5).astype(np.uint8)


_FRONTAL = sitting_of(default_of(SCHEMA), lambda *_: None).look
_TURNED = _FRONTAL | {"camera": _FRONTAL["camera"] | {"yaw": -28}}
