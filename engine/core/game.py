"""A running game. The same pack, start and inputs give the same state on every host."""

from collections.abc import Iterable
from difflib import get_close_matches

from engine.core import serial
from engine.core.context import Context, Destination
from engine.core.data import TICKS_PER_SECOND, GameError, Record, Value
from engine.core.input import Held
from engine.core.pack import Pack
from engine.core.replay import Start
from engine.core.scene import Scene
from engine.graphics.frame import Frame, cycled
from engine.scenes import SCENES


class StartError(GameError):
    """The start names a scene or variable that the game lacks, or a value that does not suit."""


class Game:
    def __init__(self, pack: Pack, start: Start | None = None) -> None:
        start = start or Start()
        self.ticks = 0
        self.context = Context(pack, start.seed)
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

    def _enter(self, destination: Destination) -> Scene:
        self.context.leaving = None
        kind = next(kind for kind in SCENES if destination.scene in self.pack[kind])
        return SCENES[kind](self.context, destination)

    def tick(self, held: Held) -> None:
        context = self.context
        context.held_before, context.held = context.held, held
        self.ticks += 1
        context.age += 1
        self.scene.tick()
        if destination := context.leaving:
            if destination.new_game:
                context.start_afresh()
            self.scene = self._enter(destination)

    def swap(self, pack: Pack) -> None:
        """Carry on with edited content. Call it between ticks."""
        self.context.adopt(pack)
        self.context.leaving = None
        if any(self.scene.name in pack[kind] for kind in SCENES):
            self.scene.reconcile()
        else:
            self.scene = self._enter(Destination(pack.game["start"]))

    def frame(self, between: float = 1.0, overlays: bool = False) -> Frame:
        game = self.pack.game
        palette = cycled(self.pack["palette"][game["palette"]], self.ticks * 1000 // TICKS_PER_SECOND)
        return Frame(game["width"], game["height"], palette, self.scene.draw(between, overlays))

    def state(self) -> Record:
        return {"ticks": self.ticks, "game": self.context.state(), "scene": self.scene.state()}

    def state_hash(self) -> str:
        return serial.digest(self.state())


def _require(noun: str, name: str, known: Iterable[str]) -> None:
    if name not in known:
        near = "".join(f" Did you mean “{other}”?" for other in get_close_matches(name, known, 1))
        raise StartError(f"The game has no {noun} “{name}”.{near}")
