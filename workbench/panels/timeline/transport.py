"""Playing the timeline in the panel, with its sounds and music."""

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer, Signal

from engine.hosts.speaker import Speaker
from workbench.panels.timeline.editing import Editing
from workbench.panels.timeline.preview import Preview

_FRAME_MS = 16


class Transport(QObject):
    changed = Signal()

    def __init__(self, editing: Editing, preview: Preview) -> None:
        super().__init__(editing)
        self._editing, self._previewed = editing, preview
        self.speaker = Speaker()
        self._clock, self._timer = QElapsedTimer(), QTimer(self)
        self._start = 0  # the time that the clock counts from
        self._done = 0  # the last millisecond whose keys have happened
        self._held: int | None = None
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)
        editing.sought.connect(self.pause)

    @property
    def playing(self) -> bool:
        return self._timer.isActive()

    def _span(self) -> tuple[int, int]:
        return self._editing.loop or (0, self._editing.data["length"])

    def toggle(self) -> None:
        if self.playing:
            self.pause()
            return
        (first, last), time = self._span(), self._editing.time
        self._begin(time if first <= time < last else first)
        self._timer.start(_FRAME_MS)
        self.changed.emit()

    def pause(self) -> None:
        self.speaker.stop()
        self._rest(None)

    def _rest(self, held: int | None) -> None:
        """The music stops, and sounds ring out."""
        self._held = held
        if self.playing:
            self._timer.stop()
            self.speaker.play_music("", None)
            self.changed.emit()

    def _begin(self, time: int) -> None:
        """Music that began earlier joins in at its place."""
        self._start, self._done = time, time - (time != self._held)
        self._editing.set_time(time)
        self.speaker.play_music("", None)
        name, since = "", 0
        for cue in self._previewed.cues(-1, self._done):
            if cue.type == "music" and cue.key["music"] != name:
                name, since = cue.key["music"], cue.at
        if music := self._previewed.pack["music"].get(name):
            self.speaker.play_music(name, music, 0, time - since)
        self._clock.start()

    def _tick(self) -> None:
        editing, pack, (first, last) = self._editing, self._previewed.pack, self._span()
        time, held = min(self._start + self._clock.elapsed(), last), False
        for cue in self._previewed.cues(self._done, time - bool(editing.loop and time == last)):
            if cue.at > time:
                break
            if cue.type == "sound" and (sound := pack["sound"].get(cue.key["sound"])):
                self.speaker.play(cue.key["sound"], sound)
            elif cue.type == "music":
                self.speaker.play_music(
                    cue.key["music"], pack["music"].get(cue.key["music"]), cue.key["fade"]
                )
            elif cue.type == "hold" and not editing.loop:
                time, held = cue.at, True
        self._done = time
        self.speaker.update()
        editing.set_time(time)
        if held:
            self._rest(time)
            editing.workspace.hinted.emit("The game waits here for a key. Play again to go on.")
        elif time == last and editing.loop:
            self._begin(first)
        elif time == last:
            self._rest(None)
