"""A timeline being played as a scene of its own."""

from dataclasses import asdict

from engine.core.context import Context, Destination
from engine.core.data import Record
from engine.graphics.frame import Draw
from engine.rules.runner import Runner
from engine.rules.script import Stage
from engine.rules.words import SHARED
from engine.scenes.timeline.playback import Playback


class TimelineScene:
    hud = ""

    def __init__(self, game: Context, destination: Destination) -> None:
        self.name = destination.scene
        self.runner = Runner(game, Stage(), SHARED)
        self.playback = Playback(self.runner, game.playhead(self.name))

    def tick(self) -> None:
        self.runner.resume("age")
        self.playback.tick()
        game = self.runner.game
        if self.playback.over and not game.leaving and not game.held_up:
            game.finish(self.playback.data["outcome"])

    def draw(self, between: float, overlays: bool) -> list[Draw]:
        return self.playback.draw(between, [])

    def reconcile(self) -> None:
        self.runner.adopt()
        self.playback = Playback(self.runner, self.playback.head)

    def memory(self) -> Record:
        return {}

    def state(self) -> Record:
        return asdict(self.playback.head)
