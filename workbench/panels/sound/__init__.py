"""A sound effect: its picture, presets and numbers. It is heard after each change."""

from functools import partial
from random import Random

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QGridLayout, QLayout

from engine.core.data import Record
from engine.hosts.speaker import Speaker
from workbench.model.edits import Put
from workbench.model.project import Change
from workbench.model.sounds import PRESETS, random_sound, varied
from workbench.panels.sound.waveform import Waveform
from workbench.widgets import theme
from workbench.widgets.audio_file import AudioFile, FileWave
from workbench.widgets.basics import action, column, delayed, holder, label, push_button, row, tip
from workbench.widgets.form_panel import FormPanel
from workbench.widgets.panel_parts import is_readable
from workbench.widgets.workspace import Selection, Workspace

_SETTLE_MS = 120  # so that dragging a number does not stutter
_PRESETS_ACROSS = 4


class SoundPanel(FormPanel):
    columns = (
        ("wave", "pitch", "slide", "jump", "jump_at", "vibrato", "vibrato_speed"),
        ("attack", "length", "decay", "volume"),
    )

    def __init__(self, workspace: Workspace, path: str) -> None:
        super().__init__(workspace, path)
        self._speaker, self._chance = Speaker(), Random()
        self._audition = delayed(self, _SETTLE_MS, self._play)
        self._show()

    def header(self) -> QLayout:
        self.file, self.file_wave, self._about_file = (
            AudioFile(self),
            FileWave(self),
            label(role="dim", wrap=True),
        )
        self.file_wave.clicked.connect(self._play)
        use = push_button("Use a file…", self.file.choose, "file-music-outline")
        use.setToolTip(tip("Play an OGG, WAV or MP3 file in place of this sound. You can drop one here too."))
        remove = push_button("Remove the file", self.file.remove, "delete-outline")
        self.waveform = Waveform()
        self.waveform.clicked.connect(self._play)
        buttons = []
        for title, about, icon, key, run in (
            ("Listen", "Play the sound", "play", "P", self._play),
            ("Mutate", "Change the sound a little", "dna", "M", self._mutate),
            ("Randomise", "Make a new sound by chance", "dice-multiple-outline", "R", self._randomise),
        ):
            buttons.append(push_button(title, run, icon))
            buttons[-1].setToolTip(action(self, about, run, icon, key).toolTip())
        presets = QGridLayout()
        presets.setSpacing(theme.em(0.3))
        for number, (title, preset) in enumerate(PRESETS.items()):
            become = partial(self._become, f"Use the {title.lower()} preset", preset.fields)
            button = push_button(title, become, preset.icon)
            button.setToolTip(tip("Replace the sound with this one. Undo brings yours back."))
            presets.addWidget(button, *divmod(number, _PRESETS_ACROSS))
        about = "To hear it in the game, add “Play a sound” to a rule or to a sprite's frame."
        starters = holder(column(label("Start from", "heading"), presets))
        self._for_synth = [self.waveform, *buttons[1:], starters]
        self._for_file = [self.file_wave, self._about_file, remove]
        return column(
            column(label(self.document.name, "title", wrap=True), label(about, "dim", wrap=True), gap=0.2),
            self.waveform,
            self.file_wave,
            self._about_file,
            row(buttons[0], use, None, *buttons[1:], remove, gap=0.3),
            starters,
            gap=0.7,
        )

    def _show(self) -> None:
        switched = self.forms[0].isHidden() != self.file.present
        for widget in (*self._for_synth, *self.forms):
            widget.setHidden(self.file.present)
        for widget in self._for_file:
            widget.setHidden(not self.file.present)
        if self.file.present:
            self._about_file.setText(self.file.describe())
            self.file_wave.show_file(self._compiled())
        else:
            self.waveform.show_sound(self.data, self._compiled())
        if switched:
            self.selection_changed.emit()

    def selection(self) -> Selection:
        return Selection(
            self.path, skip=super().selection().skip | (set() if self.file.present else {"file_volume"})
        )

    def _compiled(self) -> Record:
        return self.project.builder.compiled("sound", self.document.name) or {}

    def _play(self) -> None:
        self._audition.stop()
        if is_readable(self):
            self._speaker.play(self.path, self._compiled())
            self.waveform.sweep()

    def _become(self, step: str, fields: Record) -> None:
        if not self.file.present:
            self.workspace.edit(step, [Put(self.path, (name,), value) for name, value in fields.items()])
        self._play()

    def _mutate(self) -> None:
        self._become("Mutate the sound", varied(self.data, self._chance))

    def _randomise(self) -> None:
        self._become("Randomise the sound", random_sound(self._chance))

    def refresh(self, change: Change) -> None:
        if change.touches(self.path):
            self._show()
            if self.isVisible():
                self._audition.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._audition.stop()
        self._speaker.stop()
