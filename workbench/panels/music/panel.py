"""The music panel: playing, the tune's measures, and whichever of the roll and the waveform applies."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QFormLayout, QStackedWidget

from engine.audio.tune import STEPS_PER_BEAT, score
from engine.content.kinds.music import SCHEMA, bar_steps, instrument_of
from engine.content.problems import Field
from engine.core.data import Record
from engine.hosts.speaker import Speaker
from workbench.model.edits import Put
from workbench.model.project import Change
from workbench.model.tunes import set_beats
from workbench.panels.music.editor import RollEditor
from workbench.panels.music.voices import Voices
from workbench.widgets import theme
from workbench.widgets.audio_file import AudioFile, FileWave
from workbench.widgets.basics import SpinBox, action, column, holder, label, push_button, row, tip, toolbar
from workbench.widgets.panel import DocumentPanel, EditCommand
from workbench.widgets.panel_parts import is_readable, show_words, side_bar
from workbench.widgets.workspace import Selection, Workspace

_FRAME_MS = 25
_AUDITION_STEPS, _AUDITION_TEMPO = 3, 120


class MusicPanel(DocumentPanel):
    def __init__(self, workspace: Workspace, path: str) -> None:
        super().__init__(workspace, path)
        self.speaker, self.file = Speaker(), AudioFile(self)
        self.roll, self.voices, self.wave = RollEditor(self), Voices(self), FileWave(self)
        self.roll.sounded.connect(self._audition)
        self.roll.sought.connect(self._follow_cursor)
        self.voices.list.chosen.connect(self._choose_voice)
        self.wave.clicked.connect(self._play_from)
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._advance)
        self._listen = action(self, "Listen", self._toggle, "play", ("Space", "P"), checkable=True)
        rewind = action(self, "Back to the start", self._rewind, "skip-previous", "Home")
        self._loop = action(self, "Loop", self._toggle_loop, "repeat", "L", checkable=True)
        use = action(self, "Use a file…", self.file.choose, "file-music-outline")
        use.setToolTip(tip("Play an OGG, WAV or MP3 file in place of the tune. You can drop one here too."))
        bar = toolbar(self._listen, rewind, self._loop, None, use)
        show_words(bar, self._listen, self._loop, use)

        measures, self._spins = QFormLayout(), dict[str, SpinBox]()
        for name in ("tempo", "beats", "bars", "volume"):
            field = SCHEMA["properties"][name]
            spin = self._spins[name] = SpinBox(
                field["minimum"], field["maximum"], unit=field.get("x-unit", "")
            )
            spin.setFixedWidth(theme.em(5))
            spin.setKeyboardTracking(False)
            spin.setAccessibleName(field["title"])
            spin.setToolTip(tip(field["description"] or field["title"]))
            spin.valueChanged.connect(lambda value, name=name: self._set(name, value))
            measures.addRow(label(field["title"]), spin)
        side = side_bar(column(self.voices, label("Tune", "heading"), measures, gap=0.7))
        side.setFixedWidth(theme.em(13))
        self._about = label(role="dim", wrap=True)
        self.wave.setMaximumHeight(theme.em(16))
        self.wave.setMinimumHeight(theme.em(12))
        remove = push_button("Remove the file", self.file.remove, "delete-outline")
        remove.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Space is for listening
        self._pages = QStackedWidget()
        self._pages.addWidget(holder(row(side, self.roll, gap=0, grow=self.roll)))
        self._pages.addWidget(
            holder(column(self.wave, row(self._about, remove, grow=self._about), None, margin=1))
        )
        self.setLayout(column(bar, self._pages, gap=0))
        self._show()

    def _compiled(self) -> Record:
        return self.project.builder.compiled("music", self.document.name) or {}

    def refresh(self, change: Change) -> None:
        if change.touches(self.path):
            self._show()

    def _show(self) -> None:
        before = self._pages.currentIndex(), self.roll.number, self.voices.list.count()
        self.roll.number = max(0, min(self.roll.number, len(self.data["voices"]) - 1))
        self._pages.setCurrentIndex(self.file.present)
        self._loop.setChecked(self.data["loop"])
        for name, spin in self._spins.items():
            spin.blockSignals(True)
            spin.setValue(self.data[name])
            spin.blockSignals(False)
        self.voices.refresh(self.roll.number)
        self.roll.refresh()
        if self.file.present:
            self._about.setText(self.file.describe())
            self.wave.show_file(self._compiled())
        if before[0] != self.file.present:
            self._stop()
        if before != (self.file.present, self.roll.number, self.voices.list.count()):
            self.selection_changed.emit()

    def _set(self, name: str, value: int) -> None:
        edits = set_beats(self.document, value) if name == "beats" else [Put(self.path, (name,), value)]
        self.workspace.edit(f"Change the {name}", edits, merge=(self.path, name))

    def _toggle_loop(self) -> None:
        self.workspace.edit("Change looping", [Put(self.path, ("loop",), not self.data["loop"])])

    def _choose_voice(self, number: int) -> None:
        if number >= 0 and number != self.roll.number:
            self.roll.number, self.roll.chosen, self.roll.ghost = number, set(), None
            self.roll.center()
            self.voices.refresh(number)
            self.selection_changed.emit()

    # Listening

    @property
    def _step_ms(self) -> float:
        return 60_000 / (self.data["tempo"] * STEPS_PER_BEAT)

    def _audition(self, pitch: int) -> None:
        if not self._timer.isActive():
            voices = [(instrument_of(self.roll.voice), [(0, _AUDITION_STEPS, pitch)])]
            note = score(voices, _AUDITION_TEMPO, _AUDITION_STEPS)
            self.speaker.play(self.path, note | {"volume": self.data["volume"], "channel": ""})

    def _toggle(self) -> None:
        if self._timer.isActive():
            self._stop()
        else:
            self._play_from(0 if self.file.present else round(self.roll.cursor_step * self._step_ms))

    def _play_from(self, ms: int) -> None:
        self.speaker.play_music(self.path, self._compiled(), at_ms=ms)
        if self.speaker.music_ms is None:
            self.workspace.hinted.emit(
                "Nothing is heard: there is no audio device, or nothing to play from here."
            )
        self._timer.start(_FRAME_MS)
        self._listen.setChecked(True)
        self._advance()

    def _follow_cursor(self) -> None:
        if self._timer.isActive():
            self._stop()
            self._toggle()

    def _rewind(self) -> None:
        self.roll.cursor_step = 0
        self.roll.show_step(0)
        self.roll.refresh()
        self._follow_cursor()

    def _advance(self) -> None:
        if not is_readable(self):
            self._stop()
            return
        self.speaker.revise_music(self._compiled())
        self.speaker.update()
        if (ms := self.speaker.music_ms) is None:
            self._stop()
            return
        self.wave.playhead, self.roll.playhead = ms, ms / self._step_ms
        if not self.roll.underMouse():
            self.roll.show_step(self.roll.playhead)
        self.wave.update()
        self.roll.viewport().update()

    def _stop(self) -> None:
        self._timer.stop()
        self.speaker.stop()
        self._listen.setChecked(False)
        self.wave.playhead = self.roll.playhead = None
        self.wave.update()
        self.roll.viewport().update()

    def hideEvent(self, event: QHideEvent) -> None:
        self._stop()

    # What every panel provides

    def selection(self) -> Selection:
        if self.file.present:
            return Selection(self.path, skip=frozenset({"tempo", "loop_bar"}))
        if self.roll.usable:
            return Selection(self.path, (("voices", self.roll.number),))
        return Selection(self.path, skip=frozenset({"loop_start", "loop_end", *self._spins}))

    def reveal(self, field: Field) -> None:
        if field[:1] == ("voices",) and field[1:] and int(field[1]) < len(self.data["voices"]):
            self._choose_voice(int(field[1]))
            if field[3:]:
                self.roll.show_step(int(field[3]) * bar_steps(self.data))

    def perform(self, command: EditCommand) -> None:
        if self.roll.usable and not self.file.present:
            self.roll.perform(command)

    def view_state(self) -> Record:
        return {"voice": self.roll.number, "step_width": self.roll.step_width}

    def restore_view(self, state: Record) -> None:
        self.roll.zoom(state.get("step_width", self.roll.step_width))
        self.reveal(("voices", state.get("voice", 0)))
