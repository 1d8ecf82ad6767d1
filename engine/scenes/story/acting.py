"""Acting out what the core has approved: where everybody is seen to be, while the cues are played through."""

from dataclasses import dataclass, field
from math import inf

from engine.core.data import Record, ticks
from engine.core.projection import Cell
from engine.rules.runner import Runner
from engine.rules.script import Wait
from engine.rules.words import SHARED
from engine.scenes.story.routes import STRAIGHT, facing_of, step_cost
from engine.scenes.story.state import PLAYER, Pose

FADE_TICKS = 10
"""Out, and as many in."""
LIFT_TICKS = 20
_STEP = 3600  # ticks in a minute, so that a speed in cells a minute is what a tick adds
_MUSIC_FADE = 600


@dataclass
class Walk:
    who: int
    route: list[Cell]
    """What is left of it."""
    gone: int = 0  # of the step under way


@dataclass
class Acting:
    map: str
    poses: dict[int, Pose]
    """The player's, and those of the figures that are not as the map has them."""
    cues: list[Record] = field(default_factory=list)
    walk: Walk | None = None
    pause: int = 0
    dark: int = 0  # up to FADE_TICKS
    lift: int = 0  # up to LIFT_TICKS: how far the camera has made room for the dialogue box
    stride: int = 0  # ticks since the walker last stood still
    spare: int = 0  # of the last tick's way, for a walk that follows at once

    @property
    def busy(self) -> bool:
        return bool(self.cues or self.walk or self.pause)

    def set_out(self, who: int, route: tuple[Cell, ...], start: Pose) -> None:
        self.poses[who] = Pose(start.cell, facing_of(start.cell, route[0], start.facing))
        self.walk, self.stride = Walk(who, list(route), self.spare), self.stride or 1

    def _length(self, walk: Walk) -> int:
        return _STEP * step_cost(self.poses[walk.who].cell, walk.route[0]) // STRAIGHT

    def ticks_left(self, speed: int) -> float:
        """Of a walk that is on its last step. Otherwise it is infinite."""
        walk = self.walk
        return (self._length(walk) - walk.gone) / speed if walk and not walk.route[1:] else inf

    def advance(self, speed: int, talking: bool) -> None:
        self.lift = max(0, min(self.lift + (1 if talking else -1), LIFT_TICKS))
        self.pause, self.spare = max(0, self.pause - 1), 0
        if not (self.cues and self.cues[0]["type"] == "arrive"):
            self.dark = max(0, self.dark - 1)
        if not (walk := self.walk):
            self.stride = 0
            return
        self.stride, walk.gone = self.stride + 1, walk.gone + speed
        while walk.route and walk.gone >= (length := self._length(walk)):
            cell, facing = walk.route.pop(0), self.poses[walk.who].facing
            self.poses[walk.who] = Pose(
                cell, facing_of(cell, walk.route[0], facing) if walk.route else facing
            )
            walk.gone -= length
        if not walk.route:
            self.walk, self.spare = None, walk.gone

    def place(self, who: int, ahead: float = 0) -> tuple[float, float]:
        """Between cells, for one that has a pose. `ahead` is added to the way that it has gone."""
        (column, row), walk = self.poses[who].cell, self.walk
        if not walk or walk.who != who:
            return column, row
        share, (across, down) = min(1, (walk.gone + ahead) / self._length(walk)), walk.route[0]
        return column + (across - column) * share, row + (down - row) * share

    def start_music(self, runner: Runner) -> None:
        level = runner.game.pack["map"][self.map]
        if level["music"]:
            runner.game.play_music(level["music"], level["music_fade"] or _MUSIC_FADE)

    def play(self, runner: Runner, usual: dict[str, dict[int, Pose]]) -> None:
        """Up to a cue that takes time. `usual` is where the figures of each map that the cues name were before."""
        while self.cues and not (self.walk or self.pause):
            match cue := self.cues[0]:
                case {"type": "arrive"} if self.dark < FADE_TICKS:
                    self.dark += 1
                    return
                case {"type": "arrive", "map": name, "pose": pose}:
                    self.map, self.poses = name, usual[name] | {PLAYER: pose}
                    self.start_music(runner)
                case {"type": "pose", "figure": who, "pose": pose}:
                    self.poses[who] = pose
                case {"type": "walk", "figure": who, "route": route, "from": start}:
                    self.set_out(who, route, start)
                case {"type": "wait", "ms": ms}:
                    self.pause = ticks(ms)
                case _:
                    answer = SHARED.makers["effect", cue["type"]](cue, runner.script)(runner.call())
                    self.pause = answer.ticks if isinstance(answer, Wait) else 0
            del self.cues[0]
