"""The bar under the viewport, which scrubs through the whole run."""

import re
from bisect import bisect_left
from collections.abc import Callable
from functools import partial
from operator import attrgetter

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QHelpEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractSlider, QSizePolicy, QWidget

from engine.core.data import TICKS_PER_SECOND
from workbench.panels.play.player import Player
from workbench.panels.play.travel import clock
from workbench.rewind.breakpoints import Breakpoint
from workbench.widgets import theme
from workbench.widgets.basics import action, delayed, label, row, tip, toolbar
from workbench.widgets.chooser import Choice, Chooser
from workbench.widgets.panel_parts import show_words

_REFRESH_TICKS = 15  # while the game runs
_HOW = "Drag to rewind. The arrow keys go by a tick, and Page Up and Page Down by a second."
_ROOM_FOR_WORDS = 40  # the bar's width, in lines of text, from which its buttons say what they do


class Scrubber(QAbstractSlider):
    """Its value is a tick. Marks above the track are live edits, and those below a variable's changes."""

    def __init__(self, player: Player) -> None:
        super().__init__()
        self._player = player
        self.variable = ""
        self.setOrientation(Qt.Orientation.Horizontal)
        self.setPageStep(TICKS_PER_SECOND)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAccessibleName("Moment")
        self.setToolTip(tip(_HOW))
        self._wanted = 0
        self._soon = delayed(self, 0, lambda: player.seek(self._wanted))  # one seek for a burst of moves
        self.actionTriggered.connect(lambda _: self._seek(self.sliderPosition()))

    def sizeHint(self) -> QSize:
        return QSize(theme.em(8), theme.em(1.6))

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.em(4), theme.em(1.6))

    def _seek(self, tick: int) -> None:
        self._wanted = tick
        self._soon.start()

    @property
    def _track(self) -> QRectF:
        return QRectF(theme.em(0.5), self.height() / 2 - 2, self.width() - theme.em(1), 4)

    def x_of(self, tick: int) -> float:
        span = self.maximum() - self.minimum()
        return self._track.left() + self._track.width() * ((tick - self.minimum()) / span if span else 1)

    def _tick_at(self, x: float) -> int:
        share = (x - self._track.left()) / self._track.width()
        return self.minimum() + round(share * (self.maximum() - self.minimum()))

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            tick = max(self.minimum(), min(self.maximum(), self._tick_at(event.x())))
            self.setToolTip(tip(f"{clock(tick)}\n{_HOW}"))
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._player.set_paused(True)
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            self._seek(self._tick_at(event.position().x()))

    def paintEvent(self, event: QPaintEvent) -> None:
        painter, track, here = QPainter(self), self._track, self.x_of(self.value())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.DISABLED if self.isEnabled() else theme.LINE))
        painter.drawRoundedRect(track, 2, 2)
        if not (loop := self._player.loop):
            return
        painter.setBrush(QColor(theme.ACCENT))
        painter.drawRoundedRect(QRectF(track.left(), track.top(), here - track.left(), track.height()), 2, 2)
        writes, changes = loop.history.ledger.writes.get(self.variable, []), []
        number = bisect_left(writes, self.minimum(), key=attrgetter("tick"))
        while number < len(writes):  # one for each column of pixels
            changes.append(tick := writes[number].tick)
            after = max(tick + 1, self._tick_at(self.x_of(tick) + 2))
            number = bisect_left(writes, after, number, key=attrgetter("tick"))
        for ticks, top, color in (
            (loop.history.edits, track.top() - 6, theme.WARNING),
            (changes, track.bottom() + 2, theme.GOOD),
        ):
            for x in {round(self.x_of(tick)) for tick in ticks if tick >= self.minimum()}:
                painter.fillRect(QRectF(x - 1, top, 2, 4), QColor(color))
        painter.setBrush(QColor(theme.TEXT))
        painter.drawEllipse(QPointF(here, track.center().y()), theme.em(0.38), theme.em(0.38))


class TimeBar(QWidget):
    def __init__(self, player: Player, window: QWidget, take_over: Callable[[], object]) -> None:
        super().__init__()
        self._player, self._workspace = player, player.workspace
        self.back = action(window, "Step back one tick", self._step_back, "step-backward", "Shift+F10")
        self.replay = action(
            window, "Play the recorded inputs", self._replay, "motion-play-outline", "Shift+F7", True
        )
        self.replay.setIconText("Replay")
        self._take_over = action(self, "Take over", take_over, "gamepad-variant-outline")
        self._take_over.setToolTip(tip("Play on from this moment, and give up what came after it (F7)"))
        self.replay_all = action(
            window, "Replay the whole run on the edited game", player.replay_all, "restore"
        )
        self.breakpoints = action(window, "Breakpoints…", self._list_breakpoints, "record-circle-outline")
        self.scrubber, self._time = Scrubber(player), label(role="dim")
        self._time.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._tools = toolbar(self.replay_all, self.breakpoints)
        self._ways = toolbar(self.back, self.replay, self._take_over)
        for each in (self._ways, self._tools):
            each.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
            each.setMinimumWidth(each.sizeHint().width())
        self.setLayout(row(self._ways, self.scrubber, self._time, self._tools, gap=0.1, grow=self.scrubber))
        player.changed.connect(self._refresh)
        player.drawn.connect(self._follow_play)
        self._workspace.breakpoints_changed.connect(self._show_breakpoints)
        self._refresh()

    @property
    def _is_wide(self) -> bool:
        return self.width() >= theme.em(_ROOM_FOR_WORDS)

    def resizeEvent(self, event: QResizeEvent) -> None:
        show_words(self._ways, *(self.replay, self._take_over) * self._is_wide)
        self._refresh()

    def mark(self, variable: str) -> None:
        self.scrubber.variable = variable
        self.scrubber.update()

    def _follow_play(self) -> None:
        loop = self._player.loop
        if loop and abs(loop.history.tick - self.scrubber.value()) >= (
            1 if loop.replaying else _REFRESH_TICKS
        ):
            self._refresh()

    def _refresh(self) -> None:
        loop = self._player.loop
        first, tick, end = (loop.history.first, loop.history.tick, loop.history.end) if loop else (0, 0, 0)
        self.scrubber.setEnabled(loop is not None)
        self.scrubber.setRange(first, end)
        self.scrubber.setValue(tick)
        self.scrubber.update()
        whole = f" / {clock(end)[:-3]}" * self._is_wide
        self._time.setText(clock(tick) + whole)
        self._time.setFixedWidth(
            self._time.fontMetrics().horizontalAdvance(re.sub(r"\d", "0", clock(end) + whole)) + 2
        )
        self._take_over.setEnabled(bool(loop and (loop.paused or loop.replaying)))
        self.back.setEnabled(loop is not None)
        self.replay.setEnabled(tick < end)
        self.replay.setChecked(bool(loop and loop.replaying))
        self.replay_all.setEnabled(
            bool(loop and (loop.history.edits or loop.history.origin is not loop.latest))
        )

    def _step_back(self) -> None:
        if loop := self._player.loop:
            self._player.seek(loop.history.tick - 1)

    def _replay(self) -> None:
        self._player.set_paused(not self.replay.isChecked(), replaying=True)

    def _show_breakpoints(self) -> None:
        color = theme.ERROR if self._workspace.breakpoints else theme.TEXT
        self.breakpoints.setIcon(theme.icon("record-circle-outline", color))

    def _list_breakpoints(self) -> None:
        points = self._workspace.breakpoints
        choices = [
            Choice(f"Pause when {points.describe(each)}", partial(self._remove, each), "Remove")
            for each in points
        ]
        if choices[1:]:
            choices.append(Choice("Remove all", partial(self._remove, *points)))
        empty = Choice("No breakpoints", lambda: None, "Click the dot on a rule, or right-click a variable.")
        button = self._tools.widgetForAction(self.breakpoints)
        Chooser(button if button.isVisible() else self.window(), choices or [empty], prompt="Breakpoints")

    def _remove(self, *points: Breakpoint) -> None:
        for each in points:
            self._workspace.toggle_breakpoint(each)
