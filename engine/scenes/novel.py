"""A conversation as a whole scene, as in a visual novel."""

from engine.core.context import Context, Destination
from engine.core.data import GameError, Record
from engine.core.talks import Talk
from engine.dialogue.bookmarks import at_line
from engine.dialogue.program import program_of
from engine.graphics.frame import Draw, Fill
from engine.rules.runner import Runner
from engine.rules.script import Stage
from engine.rules.words import SHARED

DONE = "done"
"""The outcome of coming to its end."""


class NovelScene:
    """Its conversation is the context's first, so it is played and drawn like any other.

    The details may name the `node` to start at, or a `line` of the file.
    """

    hud = ""

    def __init__(self, game: Context, destination: Destination) -> None:
        self.name, self._game = destination.scene, game
        self.runner = Runner(game, Stage(), SHARED)
        talk, line = (
            Talk(self.name, str(destination.details.get("node", ""))),
            destination.details.get("line"),
        )
        if line is not None:
            talk.cursor = at_line(program_of(game.pack), self.name, line) if type(line) is int else ()
            if not talk.cursor:
                raise GameError(f"The dialogue “{self.name}” has nothing to play from line {line}.")
        game.start_talk(talk)

    def tick(self) -> None:
        self._game.finish(DONE)

    def draw(self, between: float, overlays: bool) -> list[Draw]:
        game = self._game.pack.game
        return [Fill((0, 0, game["width"], game["height"]), 0)]

    def reconcile(self) -> None:
        self.runner.adopt()

    def memory(self) -> Record:
        return {}

    def state(self) -> Record:
        return {"dialogue": self.name}
