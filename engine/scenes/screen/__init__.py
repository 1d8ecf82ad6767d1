"""A screen as a whole scene, such as a title or a menu."""

from engine.core.context import Context, Destination
from engine.core.data import TICKS_PER_SECOND, Record
from engine.graphics.frame import Draw, Fill
from engine.rules.runner import Runner
from engine.rules.script import Stage
from engine.rules.words import SHARED

BACK = "back"
"""The outcome of closing the screen."""


class ScreenScene(Stage):
    """Its screen is the lowest of those that are open, so it is used and drawn like any other."""

    hud = ""

    def __init__(self, game: Context, destination: Destination) -> None:
        self.name, self._game = destination.scene, game
        self._began = game.ticks
        self.runner = Runner(game, self, SHARED)
        self._opened: Record = {"name": self.name, "focus": None, "scroll": {}, "item": "", "scene": True}
        game.screens = [self._opened]
        if music := game.pack["screen"][self.name]["music"]:
            game.play_music(music)

    def settle(self) -> None:
        """Closing it is an outcome, and it stays unless that leads somewhere."""
        game = self._game
        if not game.held_up and not any(each is self._opened for each in game.screens):
            game.screens = [self._opened, *game.screens]
            game.finish(BACK)

    def tick(self) -> None:
        self.settle()

    def draw(self, between: float, overlays: bool) -> list[Draw]:
        context, game = self._game, self._game.pack.game
        if timeline := context.pack["timeline"].get(name := context.pack["screen"][self.name]["backdrop"]):
            from engine.scenes.timeline.playback import draws_at  # checks load this module, and never draw

            time = max(0, int((context.ticks - self._began - 1 + between) * 1000)) // TICKS_PER_SECOND
            return draws_at(context, name, time % timeline["length"])
        return [Fill((0, 0, game["width"], game["height"]), 0)]

    def reconcile(self) -> None:
        self.runner.adopt()

    def memory(self) -> Record:
        return {}

    def state(self) -> Record:
        return {"screen": self.name}
