"""A game in a viewport that is not the project's own: a draft, or a player in a room. It keeps nothing."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from engine.core.data import GameError
from engine.core.loop import Loop
from engine.core.pack import Pack
from engine.graphics.frame import Frame
from engine.graphics.video import Video
from engine.hosts.speaker import Speaker
from engine.shell.shell import Shell
from workbench.widgets.keyboard import key_labels


class Guest(QObject):
    """It has what a `Viewport` needs of a `Player`."""

    changed, edited, drawn = Signal(), Signal(), Signal()
    ended = Signal(str)
    """The player has quit, or with a message, the game has failed."""

    def __init__(self, shell: Shell, parent: QObject) -> None:
        super().__init__(parent)
        self.shell: Shell | None = shell
        self.heard = True
        self._speaker = Speaker()

    @property
    def loop(self) -> Loop | None:
        return self.shell.loop if self.shell else None

    def read_layout(self) -> None:
        if self.loop:
            self.loop.labels = key_labels()

    def stop(self) -> None:
        if self.shell:
            (self.shell.lobby or self.shell).close()
        self.shell = None
        self._speaker.stop()

    def draw(self, seconds: float, show: Callable[[Frame, Video, Pack], object]) -> None:
        if not (shell := self.shell):
            return
        try:
            if shell.lobby:
                shell.lobby.advance()
                self.shell = shell = shell.lobby.shell
            shell.advance(seconds)
            show(shell.frame(), shell.loop.video, shell.loop.game.pack)
        except GameError as error:
            self.stop()
            self.ended.emit(f"Play stopped. {error}")
            return
        if self.heard:
            self._speaker.follow_shell(shell)
        else:
            shell.loop.take_cues()
            self._speaker.stop()
        if shell.done:
            self.stop()
            self.ended.emit("")
