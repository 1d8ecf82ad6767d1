"""The list of a tune's voices, with what adds, changes and removes one."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from engine.content.kinds.music import MAX_VOICES
from workbench.model.edits import Delete, Put
from workbench.model.tunes import INSTRUMENTS, add_voice, set_instrument
from workbench.panels.music.roll import VOICE_COLORS
from workbench.widgets import theme
from workbench.widgets.basics import column, label, push_button, row, tip, tool_button
from workbench.widgets.name_list import NameList
from workbench.widgets.panel import DocumentPanel


class Voices(QWidget):
    def __init__(self, panel: DocumentPanel) -> None:
        super().__init__()
        self._panel, self._edit = panel, panel.workspace.edit
        self.list = NameList()
        self.list.setAccessibleName("Voices")
        self.list.renamed.connect(self._rename)
        self._add = tool_button("plus", "Add a voice", self._offer_voices)
        self._mute = tool_button("volume-off", "Mute or unmute the voice", self._toggle_mute)
        self._remove = tool_button("delete-outline", "Delete the voice", self._delete)
        self._instrument = push_button("Instrument", self._offer_instruments, "piano")
        self._instrument.setToolTip(tip("Give the voice another sound. The inspector fine-tunes it."))
        heading = row(label("Voices", "heading"), None, self._add, self._mute, self._remove, gap=0.1)
        self.setLayout(column(heading, self.list, self._instrument))

    def refresh(self, number: int) -> None:
        voices = self._panel.data["voices"]
        icons = [
            "volume-off" if each["muted"] else "music-note" if each["type"] == "tone" else "circle-double"
            for each in voices
        ]
        rows = [(each["name"], theme.icon(icons[n], VOICE_COLORS[n])) for n, each in enumerate(voices)]
        self.list.show_rows(rows, number, rename_from=0)
        self._add.setEnabled(len(voices) < MAX_VOICES)
        self._mute.setEnabled(bool(voices))
        self._remove.setEnabled(bool(voices))
        self._instrument.setEnabled(bool(voices) and voices[number]["type"] == "tone")

    def _offer(self, under: QWidget, names: list[str], run: Callable[[str], None]) -> None:
        menu = QMenu(self)
        for name in names:
            menu.addAction(name).triggered.connect(partial(lambda name, *_: run(name), name))
        menu.aboutToHide.connect(menu.deleteLater)
        menu.popup(under.mapToGlobal(under.rect().bottomLeft()))

    def _offer_voices(self) -> None:
        def add(name: str) -> None:
            if self._edit("Add a voice", add_voice(self._panel.document, name)):
                self.list.setCurrentRow(self.list.count() - 1)

        self._offer(self._add, list(INSTRUMENTS), add)

    def _offer_instruments(self) -> None:
        def change(name: str) -> None:
            self._edit(
                "Change the instrument", set_instrument(self._panel.document, self.list.currentRow(), name)
            )

        self._offer(
            self._instrument, [name for name, each in INSTRUMENTS.items() if "type" not in each], change
        )

    def _rename(self, number: int, name: str) -> None:
        self._edit("Rename the voice", [Put(self._panel.path, ("voices", number, "name"), name)])

    def _toggle_mute(self) -> None:
        number = self.list.currentRow()
        muted = not self._panel.data["voices"][number]["muted"]
        title = "Mute the voice" if muted else "Unmute the voice"
        self._edit(title, [Put(self._panel.path, ("voices", number, "muted"), muted)])

    def _delete(self) -> None:
        self._edit("Delete the voice", [Delete(self._panel.path, ("voices", self.list.currentRow()))])
