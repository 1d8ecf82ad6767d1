"""Which picture each actor shows.

An actor's pose is a slot and a facing. The slot is what it is doing, or else an animation that a rule
chose. Tables by type and pose turn that into a step of a clip, for thousands of actors at once.
"""

import re
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from engine.core.data import TICKS_PER_SECOND, Ints, Pixels, Record
from engine.graphics.art import Memo, clip_frames
from engine.graphics.frame import Images
from engine.graphics.sheets import frame_pixels, hitbox
from engine.graphics.turning import WAYS, can_turn, swept, turned
from engine.scenes.arcade.tints import TintedImages
from engine.scenes.arcade.units import FACINGS, LEFT, PIXEL

_USUAL = {
    "idle": ("idle", "walk"),
    "walk": ("walk", "idle"),
    "jump": ("jump", "walk", "idle"),
    "fall": ("fall", "jump", "walk", "idle"),
    "climb": ("climb", "walk", "idle"),
    "hurt": ("hurt", "idle", "walk"),
}
"""What an actor may be doing, and the animations that can show it, the best first."""
IDLE, WALK, JUMP, FALL, CLIMB, HURT, CHOSEN = range(0, 28, 4)  # add the facing for a pose
_looks = Memo(1024)


def chosen_names(sprite: Record) -> list[str]:
    """The animations that a rule may choose, in the order of their slots."""
    names = [animation["name"] for animation in sprite["animations"]]
    return list(dict.fromkeys(names + [re.sub("_(up|down|left|right)$", "", name) for name in names]))


def _resolve(names: set[str], bases: tuple[str, ...], facing: int) -> tuple[str, bool]:
    """The animation for a pose, and whether it may be mirrored."""
    for base in bases:
        if (directed := f"{base}_{FACINGS[facing]}") in names:
            return directed, False
        for name in (base, *(f"{base}_{side}" for side in ("right", "down", "left", "up"))):
            if name in names:
                return name, facing == LEFT or name == base
    return "", True


@dataclass(frozen=True)
class _Look:
    """One type's share of the tables."""

    pictures: list[Pixels]  # each frame, then its mirror image; after those, each frame turned each way
    turns: Ints  # for each picture, how far on its frame's first turned one is, or 0
    boxes: Ints  # for each picture, where its corner and its attack box are from the actor's position
    clips: NDArray[np.int64]  # for each pose: first step, last step, whether it loops, whether it mirrors
    steps: NDArray[np.int64]  # duration, picture, whether it has effects


def _look(sprite: Record, mirror: bool, always: str, turning: bool) -> _Look:
    """A picture is mirrored about the hit box, which thus stays true."""
    pictures, boxes = [], []
    left, top = -sprite["pivot"]["x"], -sprite["pivot"]["y"]
    axis = 2 * (left + hitbox(sprite)[0]) + hitbox(sprite)[2]
    for number, frame in enumerate(sprite["frames"]):
        pixels, attack = frame_pixels(sprite, number), frame["attack"]
        x, y = left + attack["x"], top + attack["y"]
        width, height = (attack["width"], attack["height"]) if attack["height"] else (0, 0)
        pictures += [pixels, pixels[:, ::-1]]
        boxes.append((left, top, x, y, x + width, y + height))
        boxes.append((axis - left - sprite["width"], top, axis - x - width, y, axis - x, y + height))
    size, body, count = (sprite["width"], sprite["height"]), hitbox(sprite), len(sprite["frames"])
    turns = [0] * len(pictures)
    if turning and can_turn(size, body, count):
        turns = [2 * count + n // 2 * WAYS - n for n in range(2 * count)] + [0] * count * WAYS
        pictures += [each for pixels in pictures[::2] for each in turned(pixels, body)]
        x, y, _, _ = swept(size, body)
        boxes += [(left + x, top + y, 0, 0, 0, 0)] * count * WAYS
    names = {animation["name"] for animation in sprite["animations"]}
    slots = [(always, *bases) if always else bases for bases in _USUAL.values()]
    steps: list[tuple[int, int, bool]] = []
    made: dict[tuple[str, bool], tuple[int, int, bool]] = {}
    clips = []
    for slot, bases in enumerate(slots + [(name,) for name in chosen_names(sprite)]):
        for facing in range(4):
            name, mirrors = _resolve(names, bases, facing)
            still = slot * 4 in (IDLE, HURT) and name.startswith("walk") and not always
            if (name, still) not in made:
                frames, loops = clip_frames(sprite, name)
                frames = frames[:1] if still else frames
                made[name, still] = len(steps), len(steps) + len(frames) - 1, loops
                steps += [(sprite["frames"][n]["ms"], 2 * n, bool(sprite["frames"][n]["do"])) for n in frames]
            clips.append((*made[name, still], mirror and mirrors))
    tables = np.array(clips, np.int64), np.array(steps, np.int64)
    return _Look(pictures, np.array(turns, np.int32), np.array(boxes, np.int32), *tables)


def _kept_look(sprite: Record, actor: Record) -> _Look:
    how = actor["mirror"], actor["animation"], actor["points"] != "none"
    return _looks.get(sprite, how, lambda: _look(sprite, *how))


class Looks:
    def __init__(self, types: list[tuple[Record, Record]]) -> None:
        """`types` has each actor type with its sprite."""
        looks = [_kept_look(sprite, actor) for actor, sprite in types]
        first_picture, first_step, self._first_clip = (
            np.cumsum([0, *(len(getattr(look, part)) for look in looks)], dtype=np.int32)
            for part in ("pictures", "steps", "clips")
        )
        clips = [
            look.clips + np.array([first, first, 0, 0])
            for look, first in zip(looks, first_step, strict=False)
        ]
        self._first, self._last, self._loops, self._mirrors = np.vstack(
            [*clips, np.zeros((0, 4), np.int64)]
        ).T.copy()
        durations, self._own_picture, self.has_effects = np.vstack(
            [*(each.steps for each in looks), np.ones((1, 3), np.int64)]
        ).T.copy()
        self._picture = self._own_picture[:-1] + np.repeat(first_picture[:-1], np.diff(first_step))
        self._ends = durations.cumsum()
        self._start = self._ends[self._first] - durations[self._first]
        self._length = self._ends[self._last] - self._start
        self._plays = self._first != self._last
        self.images = Images([picture for look in looks for picture in look.pictures])
        self.tinted = TintedImages(self.images, first_picture.tolist())
        self.turns: Ints = np.concatenate([*(look.turns for look in looks), np.zeros(0, np.int32)])
        """For each image, how far on the first of its turned ones is, or 0 if it has none."""
        self.any_turns = bool(self.turns.any())
        boxes = np.vstack([*(look.boxes for look in looks), np.zeros((0, 6), np.int32)]).T.copy()
        self.left, self.top = boxes[:2]
        """Where each image's corner is, from its actor's position."""
        self.attack: Ints = boxes[2:] * PIXEL
        self.reach: int = max(
            (max(each.pictures[-1].shape[:2]) + int(abs(each.boxes[:, :2]).max()) for each in looks),
            default=0,
        )
        """No image reaches farther than this from its actor's position."""
        self.acts = np.array(
            [look.steps[:, 2].any() or (look.boxes[:, 4] > look.boxes[:, 2]).any() for look in looks], bool
        )
        """Whether each type has a frame with effects or an attack box."""

    def clips(self, types: Ints, poses: Ints) -> Ints:
        return self._first_clip.take(types) + poses

    def steps(self, clips: Ints, ticks: Ints) -> NDArray[np.int64]:
        """Where clips have got to after so many ticks."""
        steps = self._first.take(clips)
        if len(playing := np.flatnonzero(self._plays.take(clips))):
            clips, time = clips[playing], _milliseconds(ticks[playing])
            length = self._length[clips]
            time = np.where(self._loops[clips], time % length, np.minimum(time, length - 1))
            steps[playing] = np.searchsorted(self._ends, self._start[clips] + time, side="right")
        return steps

    def images_at(self, clips: Ints, steps: NDArray[np.int64], leftward: Ints) -> Ints:
        return (self._picture.take(steps) + (self._mirrors.take(clips) & leftward)).astype(np.int32)

    def frame_of(self, step: int) -> int:
        """A step's frame in its own sprite."""
        return int(self._own_picture[step]) // 2

    def ticks_of(self, clips: Ints) -> NDArray[np.int64]:
        """How long clips take to play once."""
        return -(-self._length[clips] * TICKS_PER_SECOND // 1000)

    def ends(self, clips: Ints) -> NDArray[np.bool_]:
        return self._loops[clips] == 0


def _milliseconds(ticks: Ints) -> NDArray[np.int64]:
    return ticks.astype(np.int64) * 1000 // TICKS_PER_SECOND
