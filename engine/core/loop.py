"""The tick loop of every host that plays in real time: elapsed seconds and keys in, frames out."""

from engine.core.data import TICKS_PER_SECOND
from engine.core.game import Game
from engine.core.input import Controls
from engine.core.pack import Pack
from engine.core.replay import Replay, Start
from engine.graphics.frame import Frame

MAX_CATCH_UP = 0.1
"""Seconds. After a longer stall the game slows down, so that the player is not killed by a hiccup."""


class Loop:
    def __init__(self, pack: Pack, start: Start | None = None) -> None:
        self.game = Game(pack, start)
        self.controls = Controls(pack.game)
        self.cues: list[str] = []
        """Sounds to play. The host takes them."""
        self.replay = Replay(start or Start())
        self.swaps: list[int] = []  # the ticks after which the pack was replaced
        self.paused = False
        self.speed = 1.0
        self._owed = 0.0  # the part of a tick that has passed since the last one

    def advance(self, seconds: float) -> None:
        if self.paused:
            return
        self._owed += min(seconds, MAX_CATCH_UP) * self.speed * TICKS_PER_SECOND
        while self._owed >= 1 - 1e-9:
            self._owed -= 1
            self.step()

    def step(self) -> None:
        now = self.controls.next_input()
        self.replay.add(now)
        self.game.tick(now)
        self.cues = list(dict.fromkeys(self.cues + self.game.context.cues))

    def take_cues(self) -> list[str]:
        cues, self.cues = self.cues, []
        return cues

    def swap(self, pack: Pack) -> None:
        self.swaps.append(self.game.ticks)
        self.controls.bind(pack.game)
        self.game.swap(pack)

    def frame(self, overlays: bool = False) -> Frame:
        """Drawn between the last two ticks, so that motion is even at any refresh rate."""
        return self.game.frame(1.0 if self.paused else max(0.0, self._owed), overlays)
