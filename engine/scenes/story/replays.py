"""Playing intents through a whole game, which makes a replay that any host can play."""

from collections.abc import Iterable

from engine.core.data import TICKS_PER_SECOND, GameError
from engine.core.game import Game
from engine.core.input import NOTHING, Input
from engine.core.pack import Pack
from engine.core.replay import Replay, Start
from engine.scenes.story.scene import StoryScene
from engine.scenes.story.state import Intent

_PATIENCE = 30 * 60 * TICKS_PER_SECOND


class Recorder:
    """A game, and the replay of all that it has been given."""

    def __init__(self, pack: Pack, start: Start | None = None) -> None:
        self.game, self.replay = Game(pack, start), Replay(start or Start())

    def tick(self, now: Input = NOTHING) -> None:
        self.replay.add(now)
        self.game.tick(now)

    def settle(self) -> None:
        """Wait through walks, cut-scenes, timelines and transitions, until something needs the player."""
        game, context = self.game, self.game.context
        for _ in range(_PATIENCE):
            acting = isinstance(game.scene, StoryScene) and not game.scene.ready and not context.screens
            passing = game.transition or context.cutscenes or context.scene.startswith("timeline:")
            if not (acting or passing or context.outcome or context.leaving):
                return
            self.tick()

    def perform(self, intent: Intent, pause: int = 0) -> None:
        """After a `pause` of some ticks. Raises GameError if no story takes it, or the story refuses it."""
        self.settle()
        for _ in range(pause):
            self.tick()
        if not isinstance(scene := self.game.scene, StoryScene) or not scene.ready:
            raise GameError(f"“{intent}” is for a story, but the game waits in {self.game.context.scene}.")
        if refusal := scene.play.tried(intent).receipt.refusal:
            raise GameError(f"“{intent}” is refused: {refusal.message}")
        self.tick(Input(intent=str(intent)))
        self.settle()


def replay_of(pack: Pack, intents: Iterable[Intent], start: Start | None = None, pause: int = 0) -> Replay:
    """`pause` is the ticks before each intent, for one that is to be watched."""
    recorder = Recorder(pack, start)
    for intent in intents:
        recorder.perform(intent, pause)
    return recorder.replay
