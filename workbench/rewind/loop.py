"""Play mode's loop. It keeps a history, and can stand anywhere in it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from engine.core.data import TICKS_PER_SECOND, Value
from engine.core.input import Input
from engine.core.loop import Loop
from engine.core.pack import Pack
from engine.core.replay import Replay, Start
from engine.core.trace import Trace
from workbench.rewind.breakpoints import Breakpoints
from workbench.rewind.history import History, Setting
from workbench.rewind.inputs import Inputs


class RewindLoop(Loop):
    def __init__(self, pack: Pack, start: Start, breakpoints: Breakpoints | None = None) -> None:
        super().__init__(pack, start, trace=Trace())
        self.history = History(self.game, start)
        self.latest = pack
        """The content as it is now. An earlier moment is shown on the content that it had."""
        self.replaying = False
        """Whether time passes by the recorded inputs. Otherwise the player takes over, and they are given up."""
        self.altered = False
        """Whether the run has gone another way than it first did."""
        self.halt = ""  # the breakpoint that the last tick met
        self._breakpoints = breakpoints

    @property
    def in_past(self) -> bool:
        return self.history.tick < self.history.end

    @property
    def autosaves(self) -> bool:
        return not (self.altered or self.in_past)

    def run_so_far(self) -> Replay:
        return replace(self.history.replay(), start=self.replay.start)

    def load(self, replay: Replay) -> None:
        """As the future of a game that has just started."""
        self.history.inputs, self.altered = Inputs(replay), True

    def step(self) -> None:
        watching = self._breakpoints and self._breakpoints.watch(self.game)
        if self.in_past and (self.paused or self.replaying):
            self._replay_one()
        else:
            self.altered |= self.in_past
            self.game.reader.live = True
            if self.game.pack is not self.latest:
                self.history.edit(self.latest)
            super().step()
        self.halt = watching() if watching else ""
        if self.halt:
            self.paused, self.replaying = True, False

    def _play(self, now: Input) -> None:
        self.history.record(now)

    def _replay_one(self) -> None:
        context = self.game.context
        self.game.reader.live, self.failed = False, True
        self.history.forward()
        self.failed, context.request = False, ""
        context.filing.clear()
        self.cues = list(dict.fromkeys(self.cues + context.cues))
        if not self.in_past:
            self.paused, self.replaying = True, False

    def _adopt(self, pack: Pack) -> None:
        self.latest = pack
        self.altered |= self.in_past
        self.history.edit(pack)

    def set_variable(self, name: str, value: Value) -> None:
        """Raises ValueError if it does not suit."""
        self.history.edit(Setting(name, value))
        self.altered |= self.in_past

    def seeking(self, tick: int) -> Iterator[None]:
        self.paused, self.replaying, self.halt = True, False, ""
        self._stand_still()
        yield from self.history.seeking(tick)
        self._keep_music_in_time()

    @contextmanager
    def at_end(self) -> Iterator[None]:
        """Looking back has changed nothing, so what is kept of the run is how it ended."""
        tick, looking = self.history.tick, self.in_past and not self.altered
        if looking:
            self.history.seek(self.history.end)
        yield
        if looking:
            self.history.seek(tick)

    def become(self, fork: History) -> None:
        """Go on in another way that the run might have gone, at the same tick."""
        before = self.game.state_hash()
        self.history.become(fork)
        self._stand_still()
        self._keep_music_in_time()
        if self.game.pack is not self.latest:
            self.history.edit(self.latest)
        self.altered |= self.in_past or before != self.game.state_hash()

    def _keep_music_in_time(self) -> None:
        context = self.game.context
        if (cue := context.music).at_ms is not None:
            since = (context.ticks - cue.tick) * 1000 // TICKS_PER_SECOND
            context.play_music(cue.name, 0, cue.at_ms + since)

    def _stand_still(self) -> None:
        self.game.reader.live, self.failed, self.cues = False, False, []
        self._owed, self._resolved = 0.0, ("", None)
