"""Expressions to start from, made by bending the limbs that a model names "mouth" and "brows"."""

from engine.content.models.inherit import Plan
from engine.core.data import Record
from workbench.model.models import whole_numbers

_MOODS = {
    "happy": (-0.33, -0.12, -3),
    "sad": (0.25, -0.35, 9),
    "angry": (0.12, 0.45, 7),
    "surprised": (0, -0.1, -7),
}
"""How the mouth curves and the brows slope, against their widths, and how far the head bows."""


def _mouth(part: Record, mood: str) -> Record:
    (x, y, z), width = part["at"], abs(part["to"][0])
    if mood == "surprised":
        size = whole_numbers([width * 0.65, width * 0.7, width * 0.4], 1)
        kept = {name: part[name] for name in ("name", "bone", "color")}
        return kept | {"type": "ball", "at": [x + part["to"][0] // 2, y - 2, z], "size": size, "shade": 60}
    curve = round(width * _MOODS[mood][0])
    return part | {
        "at": [x, y - max(curve, 0) + (curve < 0), z],
        "bend": [part["bend"][0], curve, part["bend"][2]],
        "radii": [radius + (mood != "sad") for radius in part["radii"]],
    }


def _brow(part: Record, mood: str) -> Record:
    (x, y, z), (across, _, back) = part["at"], part["to"]
    rise = round(abs(across) * _MOODS[mood][1])
    return part | {"at": [x, y - rise * 2 // 3 + 3 * (mood == "surprised"), z], "to": [across, rise, back]}


def moods(plan: Plan, bones: tuple[str, ...]) -> list[Record]:
    """Empty for a model with no such face."""
    bend = {"mouth": _mouth, "brows": _brow}
    face = [part for part in plan.parts if part["name"] in bend]
    if not face or any(part["type"] != "limb" for part in face):
        return []
    return [
        {
            "name": mood,
            "parts": [bend[part["name"]](part, mood) for part in face],
            "pose": [{"bone": "head", "turn": [bow, 0, 0]}] * ("head" in bones),
        }
        for mood, (_, _, bow) in _MOODS.items()
    ]
