"""A running game. The same pack, start and inputs give the same state on every host."""

from collections.abc import Iterable
from difflib import get_close_matches

from engine.core import serial
from engine.core.context import Context, Destination
from engine.core.data import TICKS_PER_SECOND, GameError, Record, Value
from engine.core.input import Input
from engine.core.pack import Pack
from engine.core.replay import Start
from engine.core.scene import Scene
from engine.graphics.frame import Frame, cycled
from engine.graphics.sights import flashes
from engine.scenes import SCENES
from engine.screens.draw import Painter
from engine.screens.use import as_hud, use_screens
from engine.text.pseudo import PSEUDO


class StartError(GameError):
    """The start names a scene or variable that the game lacks, or a value that does not suit."""


class Game:
    def __init__(self, pack: Pack, start: Start | None = None) -> None:
        start = start or Start()
        self._paused = False
        self.context = Context(pack, start.seed)
        self.context.saved = start.saved
        if start.language and pack["locale"]:
            _require("language", start.language, [*pack["locale"], PSEUDO])
        self.context.language = start.language
        for name, value in start.variables.items():
            _require("variable", name, self.variables)
            try:
                self.context.set(name, value)
            except ValueError as error:
                raise StartError(f"The variable “{name}” cannot be set: {error}") from None
        self.context.changed.clear()
        name = start.scene or pack.game["start"]
        _require("scene", name, [scene for kind in SCENES for scene in pack[kind]])
        self.scene = self._enter(Destination(name, new_game=True))

    @property
    def pack(self) -> Pack:
        return self.context.pack

    @property
    def variables(self) -> dict[str, Value]:
        return self.context.variables

    @property
    def ticks(self) -> int:
        return self.context.ticks

    @property
    def hud(self) -> str:
        return self.scene.hud or self.pack.game["hud"]

    def _enter(self, destination: Destination) -> Scene:
        context = self.context
        context.leaving, context.screens = None, []
        context.sights = [sight for sight in context.sights if sight["type"] != "particles"]
        kind = next(kind for kind in SCENES if destination.scene in self.pack[kind])
        return SCENES[kind](context, destination)

    def tick(self, now: Input) -> None:
        context, runner = self.context, self.scene.runner
        context.last_input, context.input, context.cues = context.input, now, []
        if context.taken:
            context.taken &= now.held
            context.take(context.taken)
        context.ticks += 1
        runner.resume("ticks")
        self._paused = use_screens(runner, self.hud)
        if self._paused:
            runner.stage.settle()
        else:
            context.age += 1
            self.scene.tick()
        if destination := context.leaving:
            if not destination.forget:
                context.memory[self.scene.name] = self.scene.memory()
            if destination.new_game:
                context.start_afresh()
            elif destination.progress:
                context.go_back_to(destination.progress)
            self.scene = self._enter(destination)

    def swap(self, pack: Pack) -> None:
        """Carry on with edited content. Call it between ticks."""
        context, scenes = self.context, {scene for kind in SCENES for scene in pack[kind]}
        context.adopt(pack)
        if context.leaving and context.leaving.scene not in scenes:
            context.leaving = None
        if context.checkpoint and context.checkpoint.scene not in scenes:
            context.checkpoint = None
        if self.scene.name in scenes:
            self.scene.reconcile()
        else:
            self.scene = self._enter(Destination(pack.game["start"]))

    def frame(self, between: float = 1.0, overlays: bool = False) -> Frame:
        context, game, runner = self.context, self.pack.game, self.scene.runner
        draws = self.scene.draw(1.0 if self._paused else between, overlays) + flashes(context, between)
        random = context.random  # a screen may roll dice to be drawn, and drawing must change nothing
        try:
            for opened in [*([as_hud(self.hud)] if self.hud else ()), *context.screens]:
                draws += Painter(
                    self.pack["screen"][opened["name"]], opened, runner.script, runner.call()
                ).all()
        except ValueError as error:
            raise GameError(f"The screen “{opened['name']}” cannot be drawn: {error}") from None
        finally:
            context.random = random
        palette = cycled(self.pack["palette"][game["palette"]], self.ticks * 1000 // TICKS_PER_SECOND)
        return Frame(game["width"], game["height"], palette, draws)

    def state(self) -> Record:
        return {"game": self.context.state(), "scene": self.scene.state()}

    def state_hash(self) -> str:
        return serial.digest(self.state())


def _require(noun: str, name: str, known: Iterable[str]) -> None:
    if name not in known:
        near = "".join(f" Did you mean “{other}”?" for other in get_close_matches(name, known, 1))
        raise StartError(f"The game has no {noun} “{name}”.{near}")
