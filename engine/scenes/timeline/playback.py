"""A timeline's clock, and the keys that happen as it passes them."""

from bisect import bisect_right

from engine.core.context import Context
from engine.core.data import TICKS_PER_SECOND, Pixels
from engine.core.input import CLICK
from engine.core.playhead import Playhead
from engine.graphics.compositor import compose
from engine.graphics.frame import Draw, Fill, Images, Windowed, blit, cycled
from engine.graphics.sights import shake, tiled
from engine.graphics.windowed import hoisted, window_size
from engine.rules.runner import Runner
from engine.scenes.timeline.parts import Cue, cues
from engine.scenes.timeline.picture import Live, moment_at


class Playback:
    """It follows one pack. After an edit, make another with the same playhead."""

    def __init__(self, runner: Runner, head: Playhead) -> None:
        self._runner, self._game, self._pack, self.head = runner, runner.game, runner.game.pack, head
        self.data = self._pack["timeline"][head.name]
        self._cues = cues(self._pack, head.name, head.seed)

    @property
    def time(self) -> int:
        return int(min(self.head.clock // TICKS_PER_SECOND, self.data["length"]))

    @property
    def over(self) -> bool:
        return bool(self.head.done >= self.data["length"] and not self.head.held)

    def tick(self) -> None:
        head = self.head
        head.last = head.clock
        if self.over:
            return
        awaited = self._awaited() if head.held else []  # none, if an edit has taken the hold away
        head.held = bool(awaited) and not self._take(awaited)
        clicks = [CLICK] * self.data["click_skips"]
        if head.skipping or (self.data["skippable"] and self._take(self._skippers() + clicks)):
            self._skip()
        elif not head.held:
            head.clock += 1000
            self._play_to(self.time)

    def _between(self, after: int, last: int) -> list[Cue]:
        start, end = (bisect_right(self._cues, time, key=lambda cue: cue.at) for time in (after, last))
        return self._cues[start:end]

    def _awaited(self) -> list[str]:
        """The actions that let the clock go on. A hold for any action leaves one of them to skip."""
        done = self.head.done
        named = [cue.key["action"] for cue in self._between(done - 1, done) if cue.type == "hold"]
        if all(named):
            return named
        spared = self._skippers()[-1] if self.data["skippable"] else ""
        if spared and self._game.is_down(spared, "press"):  # its key may be another action's too
            return [CLICK]
        return [CLICK, *(each["name"] for each in self._pack.game["actions"])]

    def _skippers(self) -> list[str]:
        roles = self._pack.game["roles"]
        return [self.data["skip"]] if self.data["skip"] else [roles["confirm"], roles["back"]]

    def _take(self, actions: list[str]) -> bool:
        """Whether one is pressed. If so, nothing else learns of that press."""
        game = self._game
        if pressed := any(game.is_down(action, "press") for action in actions):
            game.take(game.input.held - game.last_input.held)
        return pressed

    def _skip(self) -> None:
        game, head = self._game, self.head
        unchanged = list(game.cues), game.sights
        head.held, head.skipping = False, True
        self._play_to(self.data["length"])
        game.cues, game.sights = unchanged
        head.clock = head.last = head.done * TICKS_PER_SECOND

    def _play_to(self, last: int) -> None:
        """It stops early at a hold, or where an effect leaves the scene, once that millisecond's keys are done."""
        game, head = self._game, self.head
        for cue in self._between(head.done, last):
            if cue.at > last:
                break
            leaving = game.leaving, game.outcome
            self._happen(cue)
            if head.held or leaving != (game.leaving, game.outcome):
                last, head.clock = cue.at, cue.at * TICKS_PER_SECOND
        head.done = max(head.done, last)

    def _happen(self, cue: Cue) -> None:
        game, runner, key = self._game, self._runner, cue.key
        if cue.type == "sound" and key["sound"] not in game.cues:
            game.cues.append(key["sound"])
        elif cue.type == "music":
            game.play_music(key["music"], key["fade"])
        elif cue.type == "hold":
            self.head.held = not self.head.skipping
        elif cue.type == "effects":
            runner.run_at_once((*cue.place, "do"), f"key at {key['at']} ms of the timeline “{cue.place[1]}”")
            drawn = [each | {"tick": game.ticks} for each in key["do"] if each["type"] in ("shake", "flash")]
            game.sights = [each for each in game.sights if each not in drawn]  # the picture has those
            runner.stage.settle()

    def draw(self, between: float, under: list[Draw]) -> list[Draw]:
        head, game = self.head, self._game
        time = (head.last + int((head.clock - head.last) * between)) // TICKS_PER_SECOND
        return draws_at(game, head.name, time, head.seed, Live(under, shake(game, between)))


def draws_at(game: Context, name: str, time: int, seed: int = 0, live: Live | None = None) -> list[Draw]:
    """In the game's own palette, so that a fade spares what is drawn over it, such as a pause screen."""
    pack, window = game.pack, game.surface if game.in_3d else None
    frame = moment_at(pack, name, time, seed, game, live, window).frame
    shown = cycled(pack["palette"][pack.game["palette"]], game.ticks * 1000 // TICKS_PER_SECOND)
    if (frame.palette == shown).all():
        return frame.draws
    if window := window_size(frame):
        return [Windowed(window, [_recolored(each, frame.palette) for each in hoisted(frame).draws])]
    return [blit(Images([compose(frame)]), 0, 0)]


def _recolored(draw: Draw, palette: Pixels) -> Draw:
    if not isinstance(draw, Fill):
        return draw
    return tiled(tuple(palette[draw.color].tolist()), draw.rect)
