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
from workbench.widgets.basics import action, column, delayed, label, push_button, row, tip
from workbench.widgets.form_panel import FormPanel
from workbench.widgets.panel_parts import is_readable
from workbench.widgets.workspace import Workspace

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
        self.waveform.show_sound(self.data, self._compiled())

    def header(self) -> QLayout:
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
        return column(
            column(label(self.document.name, "title", wrap=True), label(about, "dim", wrap=True), gap=0.2),
            self.waveform,
            row(buttons[0], None, *buttons[1:], gap=0.3),
            column(label("Start from", "heading"), presets),
            gap=0.7,
        )

    def _compiled(self) -> Record:
        return self.project.builder.compiled("sound", self.document.name) or {}

    def _play(self) -> None:
        self._audition.stop()
        if is_readable(self):
            self._speaker.play(self.path, self._compiled())
            self.waveform.sweep()

    def _become(self, step: str, fields: Record) -> None:
        self.workspace.edit(step, [Put(self.path, (name,), value) for name, value in fields.items()])
        self._play()

    def _mutate(self) -> None:
        self._become("Mutate the sound", varied(self.data, self._chance))

    def _randomise(self) -> None:
        self._become("Randomise the sound", random_sound(self._chance))

    def refresh(self, change: Change) -> None:
        if change.touches(self.path):
            self.waveform.show_sound(self.data, self._compiled())
            if self.isVisible():
                self._audition.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._audition.stop()
        self._speaker.stop()
