"""In play mode the game's dock is its window, so it follows the zoom and fullscreen settings."""

from math import ceil

from PySide6.QtCore import QObject, QSize, Qt
from PySide6.QtWidgets import QDockWidget, QMainWindow

from engine.core.loop import Loop
from engine.graphics.presenter import natural_size
from engine.graphics.video import Video
from workbench.panels.play import PlayPanel
from workbench.widgets import theme


class GameDock(QObject):
    def __init__(self, window: QMainWindow, dock: QDockWidget, panel: PlayPanel) -> None:
        super().__init__(window)
        self._window, self._dock, self._panel = window, dock, panel
        self._video = Video()
        self._before = dock.isFloating(), dock.geometry()
        panel.player.drawn.connect(self._follow)
        panel.player.changed.connect(self._on_play)

    def _on_play(self) -> None:
        if not self._panel.player.loop:
            self._follow()

    def _follow(self) -> None:
        loop = self._panel.player.loop
        old, video = self._video, loop.video if loop else Video()
        self._video = video
        if video.fullscreen != old.fullscreen:
            self._fill_screen(video.fullscreen)
        if (
            loop
            and video.zoom
            and not video.fullscreen
            and (video.zoom, video.aspect) != (old.zoom, old.aspect)
        ):
            self._zoom(loop)

    def _fill_screen(self, wanted: bool) -> None:
        dock = self._dock
        if wanted:
            self._before = dock.isFloating(), dock.geometry()
            dock.setFloating(True)
            dock.setGeometry(dock.screen().geometry())  # for where no window manager does it
            dock.showFullScreen()
        else:
            dock.showNormal()
            dock.setGeometry(self._before[1])
            dock.setFloating(self._before[0])
        dock.activateWindow()
        self._panel.setFocus()

    def _zoom(self, loop: Loop) -> None:
        """While it is docked, it grows only as far as its neighbours give way."""
        dock, game, scale = self._dock, loop.game.pack.game, loop.video.zoom / self._dock.devicePixelRatioF()
        width, height = natural_size((game["width"], game["height"]), loop.video)
        size = QSize(ceil(width * scale), ceil(height * scale)) + dock.size() - self._panel.viewport.size()
        size += QSize(0, theme.em(2))  # the hints under the game may wrap anew
        if dock.isFloating():
            dock.resize(size.boundedTo(dock.screen().availableSize()))
        else:
            self._window.resizeDocks([dock], [size.width()], Qt.Orientation.Horizontal)
            area = self._window.dockWidgetArea
            docks = [each for each in self._window.children() if isinstance(each, QDockWidget)]
            others = [each for each in docks if each is not dock and area(each) == area(dock)]
            rest = [max(1, each.height() + dock.height() - size.height()) for each in others]
            self._window.resizeDocks([dock, *others], [size.height(), *rest], Qt.Orientation.Vertical)
