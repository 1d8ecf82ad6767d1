"""Choosing, playing and keying an animation."""

from functools import partial

from PySide6.QtCore import QElapsedTimer, QTimer
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from engine.content.models.motion import LENGTHS
from engine.content.names import free_name
from workbench.model.edits import Delete
from workbench.panels.model.commands import ask_word
from workbench.panels.model.editing import Editing
from workbench.panels.model.handles import key_here
from workbench.panels.model.keys import KeyStrip
from workbench.widgets import theme
from workbench.widgets.basics import action, caption, column, push_button, scrolling, tip, toolbar
from workbench.widgets.chooser import Choice, Chooser
from workbench.widgets.panel_parts import show_words

_FRAME_MS, _MOST_ROWS = 33, 6


class Transport(QWidget):
    def __init__(self, editing: Editing) -> None:
        super().__init__()
        self.editing, self.strip = editing, KeyStrip(editing)
        self._timer, self._clock = QTimer(self), QElapsedTimer()
        self._timer.timeout.connect(self._advance)
        self.play = action(self, "Play animation", self._toggle, "play", "P", checkable=True)
        self.keying = action(self, "Animate", self._set_keying, "animation-outline", "K", checkable=True)
        self.keying.setToolTip(tip("Animate (K): click a bone and pose it with a gizmo to set a key"))
        self._add = action(self, "Set key", self._set_key, "key-plus", "I")
        self.delete = action(self, "Delete key", self._delete_key, "key-remove")
        self._discard = action(
            self, "Delete this animation's changes", self._delete_animation, "delete-outline"
        )
        self.chooser = push_button("", self._offer, "menu-down")
        self.chooser.setAccessibleName("Animation")
        bar = toolbar(self.play, self.chooser, None, self.keying, self._add, self.delete, self._discard)
        show_words(bar, self.keying)
        self._area = scrolling(self.strip)
        self.setLayout(column(bar, self._area, gap=0))
        editing.changed.connect(self._refresh)
        editing.moved.connect(self._refresh)
        self._refresh()

    def _names(self) -> list[str]:
        return list(LENGTHS | self.editing.modeller.plan.animations)

    def _refresh(self) -> None:
        editing = self.editing
        if editing.animation not in ("", *self._names()):
            editing.show("idle", 0)
        self.chooser.setText(caption(editing.animation or "at rest"))
        self.keying.setChecked(editing.keying)
        for each in (self._add, self.delete, self._discard):
            each.setVisible(editing.keying)
        self._add.setEnabled(bool(editing.bone))
        self.delete.setEnabled(editing.key is not None)
        self._discard.setEnabled(bool(editing.modeller.animation_field(editing.animation)))
        rows = min(max(len(self.strip.bones()), 3), _MOST_ROWS) if editing.keying else 0
        self._area.setFixedHeight(theme.em(1.5) * (1 + rows))

    def _offer(self) -> None:
        names = [""] * (not self.editing.keying) + self._names()
        choices = [
            Choice(
                name or "at rest", partial(self.editing.show, name, 0), current=name == self.editing.animation
            )
            for name in names
        ]
        new = Choice("New animation…", self._new, icon=partial(theme.icon, "plus", theme.ACCENT))
        Chooser(self.chooser, [*choices, new])

    def _new(self) -> None:
        taken = [*self._names(), "fly"]
        name = ask_word(self, "New animation", free_name("cheer", taken), taken, "Create")
        if name and self.editing.attempt("New animation", lambda modeller: modeller.with_keys(name, [])):
            self.editing.show(name, 0)
            self.keying.setChecked(True)
            self._set_keying()

    def _set_keying(self) -> None:
        editing = self.editing
        editing.keying = self.keying.isChecked()
        self.stop()
        editing.show(editing.animation or "idle", editing.percent)
        editing.select(editing.part, editing.bone)

    def _set_key(self) -> None:
        self.editing.attempt("Set key", lambda m: m.set_key(self.editing.animation, key_here(self.editing)))

    def _delete_key(self) -> None:
        name, index = self.editing.animation, self.editing.key
        keys = [key for at, key in enumerate(self.editing.modeller.keys(name)) if at != index]
        self.editing.attempt("Delete key", lambda modeller: modeller.with_keys(name, keys))

    def _delete_animation(self) -> None:
        if field := self.editing.modeller.animation_field(self.editing.animation):
            self.editing.workspace.edit("Delete animation", [Delete(self.editing.path, field)])

    def _toggle(self) -> None:
        if not self.play.isChecked():
            self.stop()
            return
        self.editing.show(self.editing.animation or "walk", self.editing.percent)
        self._clock.start()
        self._timer.start(_FRAME_MS)
        self.play.setIcon(theme.icon("pause"))

    def stop(self) -> None:
        self._timer.stop()
        self.play.setChecked(False)
        self.play.setIcon(theme.icon("play"))
        self.editing.show(self.editing.animation, round(self.editing.percent))

    def _advance(self) -> None:
        editing = self.editing
        if not (animation := editing.model.animations.get(editing.animation)) or editing.project.gesture:
            self.stop()
        else:
            editing.show(
                editing.animation, (editing.percent + self._clock.restart() * 100 / animation.length) % 100
            )

    def hideEvent(self, event: QHideEvent) -> None:
        if self._timer.isActive():
            self.stop()
