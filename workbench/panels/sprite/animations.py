"""A sprite's named animations, and a preview that plays them."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QIcon, QShowEvent
from PySide6.QtWidgets import QWidget

from workbench.model import symbols
from workbench.model.edits import Delete, EditError, Insert, Put
from workbench.panels.sprite.naming import USUAL, when_played
from workbench.panels.sprite.strip import FrameStrip
from workbench.widgets import theme
from workbench.widgets.art_view import ArtView, glance_frame
from workbench.widgets.basics import action, column, delayed, label, push_button, row, tip, toolbar
from workbench.widgets.chooser import Choice, Chooser
from workbench.widgets.name_list import NameList
from workbench.widgets.pictures import thumbnail
from workbench.widgets.pixel_panel import PixelPanel


class Animations(QWidget):
    chosen = Signal()

    def __init__(self, panel: PixelPanel, strip: FrameStrip) -> None:
        super().__init__()
        self._panel, self._strip = panel, strip
        self._current: int | None = None
        self._position = 0
        self._timer = delayed(self, 0, self._advance)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self.preview, self.list = ArtView(), NameList()
        self.list.setAccessibleName("Animations")
        self.preview.setFixedHeight(theme.em(6))
        self.play = action(panel, "Play the animation", self._restart, "play", "Shift+Return", True)
        self._retake = action(
            panel, "Give the animation the selected frames", self._take_frames, "playlist-check"
        )
        self._delete = action(panel, "Delete the animation", self.delete, "trash-can-outline")
        self._new = push_button("New animation", self._ask_name, "plus", "add")
        self._new.setToolTip(tip("Make an animation of the selected frames"))
        self._when = label(role="dim", wrap=True)
        buttons = toolbar(self.play, self._retake, self._delete)
        buttons.setIconSize(theme.icon_size(1))
        heading = row(label("Animations", "heading"), None, buttons, gap=0)
        self.setLayout(column(heading, self.preview, self.list, self._when, self._new, gap=0.3))
        self.list.chosen.connect(lambda number: self.choose(number - 1 if number > 0 else None, play=True))
        self.list.renamed.connect(self._rename)

    @property
    def current(self) -> int | None:
        """The chosen animation, while there is one at its position."""
        count = len(self._panel.data["animations"]) if self._panel.readable else 0
        return self._current if self._current is not None and self._current < count else None

    def clip(self) -> tuple[list[int], bool]:
        """The frames to play, and whether they loop."""
        if self.current is None:
            return list(range(self._strip.count)), True
        animation = self._panel.data["animations"][self.current]
        return [min(number, self._strip.count - 1) for number in animation["frames"]], animation["loop"]

    def choose(self, index: int | None, play: bool = False) -> None:
        self._current = index
        self.refresh()
        if self.current is not None:
            self._strip.select(self.clip()[0], self.clip()[0][0])
            self.play.setChecked(play or self.play.isChecked())
        self._restart()
        self.chosen.emit()

    def refresh(self) -> None:
        sprite, palette = self._panel.data, self._panel.project.palette
        if self._current != self.current:
            self._current = None
            self.chosen.emit()
        rows = [("All frames", theme.icon("filmstrip", theme.DIM))] if sprite["animations"] else []
        for animation in sprite["animations"]:
            first = glance_frame(sprite, min(animation["frames"][0], self._strip.count - 1), palette)
            rows.append((animation["name"], QIcon(thumbnail(first, theme.icon_size()))))
        self.list.show_rows(rows, 0 if self.current is None else self.current + 1, rename_from=1)
        self._when.setText("" if self.current is None else when_played(rows[self.current + 1][0]))
        self._when.setHidden(self.current is None)
        for each in (self._retake, self._delete):
            each.setEnabled(self.current is not None)
        self.show_frame()

    def show_frame(self) -> None:
        """The playing frame, or while nothing plays, the one being drawn on."""
        if not self._panel.readable:
            return
        sprite, (frames, _) = self._panel.data, self.clip()
        playing = self.play.isChecked() and self.isVisible()
        number = frames[self._position % len(frames)] if playing else self._strip.current
        self.preview.show_image(glance_frame(sprite, number, self._panel.project.palette))
        self.play.setIcon(theme.icon("pause" if playing else "play"))
        if not playing or len(frames) == 1:
            self._timer.stop()
        elif not self._timer.isActive():
            self._timer.start(sprite["frames"][number]["ms"])

    def _restart(self) -> None:
        self._position = 0
        self._timer.stop()
        self.show_frame()

    def _advance(self) -> None:
        if self._panel.readable:
            frames, loops = self.clip()
            self._position = (self._position + 1) % len(frames)
            self.play.setChecked(loops or self._position > 0)
            self.show_frame()

    def showEvent(self, event: QShowEvent) -> None:
        self.show_frame()

    def hideEvent(self, event: QHideEvent) -> None:
        self._timer.stop()

    def _ask_name(self) -> None:
        taken = {animation["name"] for animation in self._panel.data["animations"]}

        def choice(name: str, title: str, detail: str = "") -> Choice:
            return Choice(title, lambda: self._add(name), detail)

        Chooser(
            self._new,
            [choice(name, name, when) for name, when in USUAL.items() if name not in taken],
            lambda typed: (
                [choice(typed, f"New “{typed}”", "when a rule asks for it")]
                if typed not in {"", *taken, *USUAL}
                else []
            ),
            "Choose or type a name",
        )

    def _add(self, name: str) -> None:
        index = len(self._panel.data["animations"])
        edit = Insert(
            self._panel.path, ("animations", index), {"name": name, "frames": self._strip.selection}
        )
        if self._panel.workspace.edit(f"New animation “{name}”", [edit]):
            self.choose(index, play=True)

    def _take_frames(self) -> None:
        if self.current is not None:
            edit = Put(self._panel.path, ("animations", self.current, "frames"), self._strip.selection)
            self._panel.workspace.edit("Change the animation's frames", [edit])

    def delete(self) -> None:
        if (index := self.current) is not None:
            self.choose(None)
            self._panel.workspace.edit("Delete animation", [Delete(self._panel.path, ("animations", index))])

    def _rename(self, number: int, name: str) -> None:
        try:
            symbols.rename_symbol(
                self._panel.project, self._panel.path, ("animations", number - 1, "name"), name
            )
        except EditError as error:
            self._panel.workspace.refused.emit(str(error))
        self.refresh()
