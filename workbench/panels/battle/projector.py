"""Showing a film: its picture, and the controls that play and wind it."""

import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QComboBox, QStackedWidget, QWidget

from engine.content.problems import ContentError
from engine.core.data import TICKS_PER_SECOND, GameError
from engine.graphics.video import Video
from workbench.panels.battle.film import Film
from workbench.panels.battle.scrubber import Scrubber
from workbench.widgets import theme
from workbench.widgets.basics import action, column, delayed, label, row, tip, toolbar
from workbench.widgets.surface import Surface
from workbench.widgets.time_axis import clock

_SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16)
_SLICE_SECONDS = 0.015  # of shooting, between which the window does its own work
_FRAME_MS = 16


class Projector(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.film: Film | None = None
        self._position = 0.0  # in ticks. It may lie beyond what has been shot, and outlasts a film
        self._last = 0.0
        self._surface: Surface | None = None
        self._message, self.time = label(role="warning", wrap=True), label(role="dim")
        self._message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.time.setMinimumWidth(theme.em(7))
        self._pages, self.scrubber, self.speed = QStackedWidget(), Scrubber(), QComboBox()
        self._pages.addWidget(self._message)
        self.speed.addItems([f"×{each:g}" for each in _SPEEDS])
        self.speed.setCurrentIndex(_SPEEDS.index(2))
        self.speed.setToolTip(tip("Speed"))
        self.speed.setAccessibleName("Speed")
        self.scrubber.setAccessibleName("Moment")
        self._play = action(self, "Play or pause the film", self.toggle, "play", "P")
        bar = toolbar(
            action(self, "Go to the previous wave", partial(self._jump, -1), "skip-previous-outline", ","),
            self._play,
            action(self, "Go to the next wave", partial(self._jump, 1), "skip-next-outline", "."),
        )
        bar.setMinimumWidth(bar.sizeHint().width())
        controls = row(bar, self.speed, self.scrubber, self.time, grow=self.scrubber)
        self.setLayout(column(self._pages, controls, gap=0.3, grow=self._pages))
        self._shooting, self._soon = delayed(self, 0, self._shoot), delayed(self, 0, self._draw)
        self._playing = QTimer(self)
        self._playing.timeout.connect(self._play_on)
        self.scrubber.sought.connect(self.seek)
        self.scrubber.play_toggled.connect(self.toggle)

    def load(self, make: Callable[[], Film], rewind: bool) -> None:
        def work() -> None:
            self.film = self.scrubber.film = make()
            self._shooting.start()

        self._position *= not rewind
        self._guard(work)

    def say(self, message: str) -> None:
        """In place of a film."""
        self.film = self.scrubber.film = None
        self._set_playing(False)
        self._message.setText(message)
        self._pages.setCurrentIndex(0)
        self.time.setText("")
        self.scrubber.update()

    def _guard(self, work: Callable[[], None]) -> None:
        try:
            work()
        except ContentError as error:
            self.say(
                f"There is no preview until this is mended.\n{error.problems[0].file}: {error.problems[0].message}"
            )
        except GameError as error:
            self.say(str(error))

    def _shoot(self) -> None:
        def work() -> None:
            if film := self.film:
                until, behind = time.perf_counter() + _SLICE_SECONDS, film.length <= self._position
                while not film.complete and time.perf_counter() < until:
                    film.shoot()
                if not film.complete:
                    self._shooting.start()
                if behind or film.complete:
                    self._soon.start()
                self.scrubber.update()

        self._guard(work)

    def seek(self, tick: float) -> None:
        if self.film:
            self._position = max(0, min(tick, self.film.length))
            self._soon.start()

    def _draw(self) -> None:
        """After an edit, the old picture stays until the new film has got as far."""

        def work() -> None:
            film = self.film
            if film and self._surface and (film.complete or film.length >= self._position):
                film.seek(int(self._position))
                self._pages.setCurrentIndex(1)
                now, end = (
                    clock(each // TICKS_PER_SECOND * 1000, exact=False) for each in (film.tick, film.length)
                )
                self.time.setText(f"{now} / {end} {film.result}")
                self.scrubber.update()
                if self._surface.isExposed() and self._surface.ready():
                    frame = film.frame(self._surface.pixels)
                    self._surface.present(frame, replace(Video.of(film.pack), vsync=False), film.pack)

        self._guard(work)

    def toggle(self) -> None:
        if self.film:
            self._position *= not (self.film.complete and self._position >= self.film.length)
            self._set_playing(not self._playing.isActive())

    def _set_playing(self, playing: bool) -> None:
        self._last = time.perf_counter()
        self._playing.start(_FRAME_MS) if playing else self._playing.stop()
        self._play.setIcon(theme.icon("pause" if playing else "play"))

    def _play_on(self) -> None:
        self._last, before = time.perf_counter(), self._last
        if (film := self.film) and (film.complete or film.length > self._position):
            ticks = min(self._last - before, 0.25) * TICKS_PER_SECOND * _SPEEDS[self.speed.currentIndex()]
            self.seek(self._position + ticks)
            if film.complete and self._position >= film.length:
                self._set_playing(False)

    def _jump(self, way: int) -> None:
        if film := self.film:
            marks = [0, *film.waves.values(), film.length][::way]
            self.seek(next((each for each in marks if (each - film.tick) * way > 0), film.tick))

    def showEvent(self, event: QShowEvent) -> None:
        if not self._surface:  # GL takes a while to start, and many never look here
            self._surface = Surface("battle film")
            self._surface.damaged.connect(self._soon.start)
            self._pages.addWidget(QWidget.createWindowContainer(self._surface, self))
        self._shooting.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._shooting.stop()
        self._set_playing(False)
