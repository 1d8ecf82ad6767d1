"""A model's animations: the built-in ones of its rig, with the designer's keys on top."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np

from engine.content.models import beasts, machines, people
from engine.content.models.poser import Poser, Posture
from engine.content.models.skeleton import Skeleton
from engine.content.models.space import applied, rotation
from engine.core.data import Record
from engine.models.model import Floats
from engine.scenes.timeline.easing import NAMED, ONE

LENGTHS = {"idle": 2000, "walk": 700, "fight": 900, "stun": 1100, "die": 900}
"""Of the animations that every model has, in milliseconds."""
_BUILT_IN: dict[str, tuple[Callable[[Poser, str, str], None], ...]] = {
    "none": (machines.still, machines.still, machines.recoil, machines.wobble, machines.topple),
    "person": (people.idle, people.walk, people.fight, people.stun, people.die),
    "mount": (beasts.mount_idle, beasts.mount_walk, beasts.mount_fight, beasts.mount_stun, beasts.mount_die),
    "flyer": (beasts.flyer_idle, beasts.flyer_walk, beasts.flyer_fight, beasts.flyer_stun, beasts.flyer_die),
    "engine": (
        machines.still,
        machines.engine_walk,
        machines.engine_fight,
        machines.wobble,
        machines.engine_die,
    ),
}


@lru_cache(maxsize=512)
def built_in(skeleton: Skeleton, animation: str, frames: int, stance: str, style: str) -> Posture:
    """The rest pose, for a name that is not built in."""
    poser = Poser(skeleton, frames)
    if animation in LENGTHS:
        _BUILT_IN[skeleton.rig][list(LENGTHS).index(animation)](poser, stance, style)
        machines.turn_own_bones(poser, animation)
    return poser.solve()


def keyed_values(keys: list[Record], frames: int, loops: bool) -> Floats:
    """One bone's turn, move and scale in each frame. In a loop the last key leads round to the first."""
    keys = sorted(keys, key=lambda key: key["at"])
    first, last = (keys[-1], keys[0]) if loops else (keys[0], keys[-1])
    times = np.array(
        [keys[-1]["at"] - 101 + loops, *(key["at"] for key in keys), keys[0]["at"] + 101 - loops]
    )
    keys = [first, *keys, last]
    values = np.array([[*key["turn"], *key["move"], key["scale"] / 100] for key in keys])
    now, times = np.arange(frames + 1) * 100, times * frames
    before = (np.searchsorted(times, now, "right") - 1).clip(0, len(keys) - 2)
    parts = (now - times[before]) * ONE // np.maximum(times[before + 1] - times[before], 1)
    eased = [NAMED[keys[key]["ease"]](part) / ONE for key, part in zip(before, parts.tolist(), strict=True)]
    return values[before] + (values[before + 1] - values[before]) * np.array(eased)[:, None]


def with_keys(skeleton: Skeleton, posture: Posture, keys: list[Record], loops: bool) -> Posture:
    by_bone: dict[int, list[Record]] = {}
    for key in keys:
        by_bone.setdefault(skeleton.index(key["bone"]), []).append(key)
    turns, joints = posture.turns.copy(), posture.joints.copy()
    for bone, parent in enumerate(skeleton.parents):
        if parent >= 0:
            change = turns[parent] @ posture.turns[parent].swapaxes(-1, -2)
            joints[bone] = joints[parent] + applied(change, posture.joints[bone] - posture.joints[parent])
            turns[bone] = change @ turns[bone]
        if bone in by_bone:
            values = keyed_values(by_bone[bone], turns.shape[1] - 1, loops)
            moves = values[:, 3:6] * skeleton.stretches[max(parent, 0)]
            joints[bone] += applied(turns[parent], moves) if parent >= 0 else moves
            turns[bone] = (turns[bone] @ rotation(values[:, :3]) * values[:, 6, None, None]).clip(-3.9, 3.9)
    return Posture(turns, joints, posture.stride)


def matrices_of(skeleton: Skeleton, posture: Posture) -> Floats:
    """(bones, frames, 4, 4), from rest to posed."""
    matrices = np.zeros((*posture.joints.shape[:2], 4, 4))
    matrices[..., :3, :3], matrices[..., 3, 3] = posture.turns, 1
    matrices[..., :3, 3] = posture.joints - applied(posture.turns, skeleton.joints[:, None])
    return matrices
