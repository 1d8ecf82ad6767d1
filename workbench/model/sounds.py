"""Starting points for sound effects, and chance variations on them."""

from random import Random
from typing import NamedTuple

from engine.content.kinds.sound import SCHEMA
from engine.core.data import Record

_KEPT = ("channel", "file_volume")  # no part of what is synthesised
FIELDS = {
    name: each for name, each in SCHEMA["properties"].items() if "default" in each and name not in _KEPT
}


class Preset(NamedTuple):
    icon: str
    fields: Record


def _preset(icon: str, **fields: int | str) -> Preset:
    return Preset(icon, {name: schema["default"] for name, schema in FIELDS.items()} | fields)


PRESETS = {
    "Coin": _preset("circle-multiple-outline", pitch=1047, jump=7, jump_at=70, length=90, decay=260),
    "Jump": _preset("arrow-up-bold-outline", wave="pulse", pitch=240, slide=19, length=80, decay=140),
    "Hit": _preset("flash-outline", wave="noise", pitch=420, slide=-30, length=30, decay=160, volume=60),
    "Swing": _preset("sword", wave="noise", pitch=500, slide=22, attack=70, length=10, decay=110, volume=35),
    "Explosion": _preset("bomb", wave="noise", pitch=130, slide=-26, length=120, decay=800, volume=70),
    "Power-up": _preset(
        "star-four-points-outline", pitch=300, slide=24, vibrato=350, vibrato_speed=16, length=320, decay=280
    ),
    "Blip": _preset("cursor-default-click-outline", pitch=740, length=30, decay=40, volume=40),
    "Door": _preset(
        "door-open",
        wave="saw",
        pitch=85,
        slide=9,
        jump=-14,
        jump_at=260,
        vibrato=220,
        vibrato_speed=31,
        attack=40,
        length=260,
        decay=160,
    ),
}


def varied(sound: Record, chance: Random, amount: float = 0.2) -> Record:
    """The same sound with each number moved by up to `amount` of itself. What is off stays off."""
    numbers = {
        name: min(max(round(sound[name] * (1 + chance.uniform(-amount, amount))), low), schema["maximum"])
        for name, schema in FIELDS.items()
        if name != "volume" and (low := schema.get("minimum")) is not None
    }
    return {name: sound[name] for name in FIELDS} | numbers


def random_sound(chance: Random) -> Record:
    """Timing, pitch and wobble each come from some preset, which keeps the result short and audible."""
    sound = {"wave": chance.choice(FIELDS["wave"]["enum"]), "volume": FIELDS["volume"]["default"]}
    for names in ("attack length decay", "pitch", "slide", "jump jump_at", "vibrato vibrato_speed"):
        source = chance.choice(list(PRESETS.values())).fields
        sound |= {name: source[name] for name in names.split()}
    return varied(sound, chance, 0.5)
