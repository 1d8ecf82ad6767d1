"""Timelines that rules play in the midst of a scene, which stands still meanwhile."""

from engine.core.context import Context
from engine.core.scene import Scene
from engine.graphics.art import Memo
from engine.graphics.frame import Draw
from engine.scenes.timeline.playback import Playback
from engine.screens.layout import is_paused


class Cutscenes:
    """Plays those that wait in the context's `cutscenes`, first to last."""

    def __init__(self) -> None:
        self._made = Memo(1)

    def _playback(self, scene: Scene) -> Playback:
        runner, head = scene.runner, scene.runner.game.cutscenes[0]
        return self._made.get(head, (runner, runner.game.pack), lambda: Playback(runner, head))

    def tick(self, scene: Scene) -> None:
        game, playback = scene.runner.game, self._playback(scene)
        playback.tick()
        if playback.over:
            game.end_cutscene(playback.head)

    def draw(self, scene: Scene, between: float, overlays: bool) -> list[Draw]:
        playback = self._playback(scene)
        return playback.draw(between, scene.draw(1.0, overlays) if playback.head.over_scene else [])


def delay_screens(game: Context) -> None:
    """In a cut-scene or conversation, the waiting effects of cheats and of screens that are put away wait on.

    So do a conversation's own, while a cut-scene or a screen holds it up.
    """
    opened, waiting = [("screen", each["name"]) for each in game.screens], game.waiting["ticks"]
    for thread in waiting.pop(game.ticks, []) if game.held_up else ():
        place = thread.levels[0].place
        goes_on = game.talking and not is_paused(game) if place[0] == "dialogue" else place[:2] in opened
        waiting.setdefault(game.ticks + (not goes_on), []).append(thread)
