"""Which picture each actor shows.

An actor's pose is what it is doing (idle, walk or jump) and the way it faces, or else an animation that
a rule asked for. Tables by type and pose turn that into an image for thousands of actors at once.
"""

import numpy as np

from engine.core.data import TICKS_PER_SECOND, Ints, Pixels, Record
from engine.graphics.art import clip_frames
from engine.graphics.frame import Images
from engine.graphics.sheets import frame_pixels, hitbox
from engine.scenes.arcade.units import FACINGS, LEFT, RIGHT

IDLE, WALK, JUMP = 0, 4, 8  # add the facing
CHOSEN = 12  # add the animation's place in its sprite
_FALLBACKS = {"idle": ("idle", "walk"), "walk": ("walk", "idle"), "jump": ("jump", "walk", "idle")}


def _usual(sprite: Record, doing: str, facing: int) -> tuple[str, bool, bool]:
    """The animation for a pose, whether it has a direction of its own, and whether to hold its first frame."""
    names = {animation["name"] for animation in sprite["animations"]}
    for base in _FALLBACKS[doing]:
        still = doing == "idle" and base == "walk"
        if (directed := f"{base}_{FACINGS[facing]}") in names:
            return directed, True, still
        if base in names:
            return base, False, still
        if facing in (LEFT, RIGHT) and f"{base}_right" in names:
            return f"{base}_right", False, still
    return "", False, False


class Looks:
    def __init__(self, types: list[tuple[Record, Record]]) -> None:
        """`types` has each actor type with its sprite."""
        poses = CHOSEN + max((len(sprite["animations"]) for _, sprite in types), default=0)
        self._poses = poses
        self._pictures: list[Pixels] = []
        self._corners: list[tuple[int, int]] = []
        self._steps: list[tuple[int, int]] = []  # when each frame of each clip ends, and its image
        clips = np.zeros((4, max(1, len(types)), poses), np.int64)
        for number, (actor, sprite) in enumerate(types):
            first = self._add_images(sprite)
            wanted = [_usual(sprite, doing, facing) for doing in _FALLBACKS for facing in range(4)]
            wanted += [(animation["name"], False, False) for animation in sprite["animations"]]
            made = {key: self._add_clip(sprite, first, key[0], key[2]) for key in dict.fromkeys(wanted)}
            clips[:, number, : len(wanted)] = np.transpose(
                [(*made[key], actor["mirror"] and not key[1]) for key in wanted]
            )
        self._start, self._length, self._loops, self._mirrors = clips.reshape(4, -1)
        self._ends, self._image = np.array(self._steps or [(1, 0)], np.int64).T.copy()
        first_step = np.searchsorted(self._ends, self._start, side="right")
        self._first_image = self._image[first_step]
        self._moves = self._ends[first_step] < self._start + self._length  # it has more than one frame
        self.images = Images(self._pictures)
        self.left, self.top = np.array(self._corners or [(0, 0)], np.int32).T.copy()
        """Where each image's corner is, from its actor's position."""
        self.reach: int = max(
            (
                max(*p.shape[:2]) + max(map(abs, c))
                for p, c in zip(self._pictures, self._corners, strict=True)
            ),
            default=0,
        )
        """No image reaches farther than this from its actor's position."""

    def _add_images(self, sprite: Record) -> int:
        """Each frame, then its mirror image. That is mirrored about the hit box, which thus stays true."""
        first = len(self._pictures)
        left, top = -sprite["pivot"]["x"], -sprite["pivot"]["y"]
        x, _, width, _ = hitbox(sprite)
        for number in range(len(sprite["frames"])):
            pixels = frame_pixels(sprite, number)
            self._pictures += [pixels, pixels[:, ::-1]]
            self._corners += [(left, top), (left + 2 * x + width - sprite["width"], top)]
        return first

    def _add_clip(self, sprite: Record, first: int, name: str, still: bool) -> tuple[int, int, bool]:
        frames, loops = clip_frames(sprite, name)
        start = end = self._steps[-1][0] if self._steps else 0
        for number in frames[:1] if still else frames:
            end += sprite["frames"][number]["ms"]
            self._steps.append((end, first + 2 * number))
        return start, end - start, loops

    def which(self, types: Ints, poses: Ints, ticks: Ints, leftward: Ints) -> Ints:
        """The image of actors that have held their poses for so many ticks."""
        clip = types * self._poses + poses
        image = self._first_image.take(clip)
        if len(moving := np.flatnonzero(self._moves.take(clip))):
            clips, time = clip[moving], _milliseconds(ticks[moving])
            length = self._length[clips]
            time = np.where(self._loops[clips], time % length, np.minimum(time, length - 1))
            image[moving] = self._image[np.searchsorted(self._ends, self._start[clips] + time, side="right")]
        return (image + (self._mirrors.take(clip) & leftward)).astype(np.int32)

    def over(self, types: Ints, poses: Ints, ticks: Ints) -> Ints:
        """Whether each animation, if it does not loop, has played to its end."""
        clip = types * self._poses + poses
        ended = (self._loops[clip] == 0) & (_milliseconds(ticks) >= self._length[clip])
        return ended.astype(np.int32)


def _milliseconds(ticks: Ints) -> np.ndarray[tuple[int, ...], np.dtype[np.int64]]:
    return ticks.astype(np.int64) * 1000 // TICKS_PER_SECOND
