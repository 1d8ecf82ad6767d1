"""A story being played."""

from collections import deque
from dataclasses import asdict

from engine.core.context import Context, Destination
from engine.core.data import GameError, Record
from engine.core.input import FARTHEST
from engine.graphics.frame import Draw
from engine.interface.widgets import Veil, hit
from engine.rules.runner import Runner
from engine.rules.script import Stage
from engine.rules.words import SHARED
from engine.scenes.battle.showing import only_looking
from engine.scenes.story.acting import FADE_TICKS
from engine.scenes.story.hands import Desk, Hands, nearest, pages_of
from engine.scenes.story.layout import Layout
from engine.scenes.story.play import Play
from engine.scenes.story.state import Intent
from engine.scenes.story.view import View


def _play_of(runner: Runner, destination: Destination) -> Play:
    if (room := runner.game.room) and room.view and room.view["story"] == destination.scene:
        from engine.scenes.story.together import RoomPlay  # a game played alone starts sooner without it

        return RoomPlay(runner, destination)
    return Play(runner, destination)


class StoryScene:
    """Its details may be a `map` to be on, at an `entrance` or at a `column` and `row`."""

    def __init__(self, game: Context, destination: Destination) -> None:
        self.name, self._game = destination.scene, game
        self.runner = Runner(game, Stage(), SHARED)
        self.play, self.desk = _play_of(self.runner, destination), Desk()
        self._given: deque[Intent] = deque()  # by the input, and still to come

    @property
    def hud(self) -> str:
        covered = self.desk.page or self.desk.ended
        return "" if covered else str(self.play.site.level["hud"] or self._game.pack.game["hud"])

    @property
    def ready(self) -> bool:
        """Whether an intent in the next input would be begun at once."""
        return self.play.idle and not self._given

    def tick(self) -> None:
        game, play = self._game, self.play
        self.runner.resume("age")
        play.tick()
        if game.input.intent:
            try:
                self._given.append(Intent.parse(game.input.intent))
            except ValueError as error:
                raise GameError(f"The input of tick {game.ticks} cannot be played: {error}.") from None
        if game.outcome or game.leaving or game.held_up:
            return
        if not self._given or play.player.ended:
            self._given.clear()
            Hands(play, self.desk).use()
        elif play.idle:
            self.desk.page = ""
            if game.prompt:
                game.prompt.answered = True
            play.intend(self._given.popleft())

    def about(self) -> Intent | None:
        """What the pointer is on, or what a key would do."""
        play = self.play
        if play.player.dealing or play.player.ended or self.desk.page or not (play.idle or play.errand):
            return None
        if self.desk.focus["keys"]:
            return nearest(play) if play.idle else None
        if self.desk.pointed_on != play.site.name:
            return None
        kind, _, number = self._game.input.over.partition(" ")
        return Intent(kind, int(number)) if number.isdecimal() and len(number) < 11 else None

    def resolve(
        self, pointer: tuple[int, int], in_window: tuple[float, float]
    ) -> tuple[str, tuple[int, int] | None]:
        """A figure or an exit is given as the intent that a click on it means, and the ground as its cell."""
        play, view, layout = self.play, View(self.play), Layout(self.play, self.desk)
        with only_looking(self.runner):
            over = hit(layout.widgets(view, None), pointer[0] / layout.scale, pointer[1] / layout.scale)
        if over or self.desk.page or play.player.dealing or play.player.map != play.site.name:
            return over, None
        for each in view.things_at(*pointer):
            world = play.story.look(play.player, play.room)
            if each.data["type"] == "exit":
                return str(Intent("exit", each.id)), None
            if world.is_there(each) and play.story.offers(each):
                return str(Intent("interact", each.id)), None
        column, row = (max(-FARTHEST, min(each, FARTHEST)) for each in view.cell_at(*pointer))
        return "", (column, row)

    def situation(self) -> object:
        """With nothing open there is none, and Esc pauses."""
        return self.desk.page or self.play.player.dealing

    def subject(self) -> int:
        return View(self.play).player_across()

    def draw(self, between: float, overlays: bool) -> list[Draw]:
        play, view, layout = self.play, View(self.play, between), Layout(self.play, self.desk)
        about, pointed = self.about(), []
        if about and about.kind == "exit" and about.a in play.site.exits:
            pointed = play.site.exits[about.a].footprint.cells()
        with only_looking(self.runner):
            widgets = layout.widgets(view, about)
        if dark := play.acting.dark:
            widgets.append(Veil((0, 0, layout.width, layout.height), (0, 0, 0), dark / FADE_TICKS))
        return view.draws(pointed, overlays) + layout.painter.paint(widgets, layout.scale)

    def reconcile(self) -> None:
        self.runner.adopt()
        self.play.reconcile()
        self.desk.wish, self.desk.ended = None, self.desk.ended if self.play.player.ended else 0
        if self.desk.page not in pages_of(self.play):
            self.desk.page = ""

    def memory(self) -> Record:
        return self.play.memory(left=True)

    def state(self) -> Record:
        return self.play.state() | {"desk": asdict(self.desk), "given": list(self._given)}
