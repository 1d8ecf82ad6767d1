"""The live preview: the game's own box, what has been said so far, and the variables that it starts with."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, QRect, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QHideEvent,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStackedWidget, QWidget

from engine.content.kinds import KINDS
from engine.core.data import GameError
from engine.dialogue.box.view import LATER
from engine.graphics.compositor import compose
from workbench.model.yarn.rehearsal import FAULTS, Rehearsal
from workbench.model.yarn.splices import Lines, followed
from workbench.panels.dialogue.highlight import CORAL
from workbench.panels.dialogue.script import Script
from workbench.panels.dialogue.variables import StartValues
from workbench.widgets import theme
from workbench.widgets.basics import action, column, delayed, label, toolbar
from workbench.widgets.panel_parts import show_words
from workbench.widgets.pictures import image_of

_FOLLOW_MS = 250
_MOST_LOGGED = 200
_LOOKS = {"line": ("", theme.TEXT), "chosen": ("→ ", theme.ACCENT), "command": ("⚡ ", CORAL)}
_ONWARD = Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space


class Screen(QWidget):
    clicked = Signal(QPoint)
    """In the game's pixels."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Preview")
        self.image, self.note = QImage(), ""
        self.setMinimumSize(theme.em(6), theme.em(5))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def place(self) -> QRect:
        box = QRect(QPoint(), self.image.size().scaled(self.size(), Qt.AspectRatioMode.KeepAspectRatio))
        box.moveCenter(self.rect().center())
        return box

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.WELL))
            if self.note:
                painter.setPen(QColor(theme.DIM))
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.rect().adjusted(12, 0, -12, 0), flags, self.note)
            elif not self.image.isNull():
                whole = -(-self.place().width() * self.devicePixelRatioF() // self.image.width())
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)  # so that pixels stay even
                painter.drawImage(self.place(), self.image.scaled(self.image.size() * whole))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        box = self.place()
        point = (event.position() - box.topLeft()) * (self.image.width() / max(1, box.width()))
        self.clicked.emit(point.toPoint())


class Preview(QWidget):
    """Until it is played on, it shows whichever line the writer is at."""

    stepped = Signal()

    def __init__(self, script: Script) -> None:
        super().__init__()
        self.script = script
        self.rehearsal: Rehearsal | None = None
        self._row, self._lines = 0, Lines()  # where it starts, and in which version of the file
        self.picture, self.log, self.values = Screen(), QListWidget(), StartValues(script)
        self.log.setWordWrap(True)
        self._pages = QStackedWidget()
        for page in (self.picture, self.log, self.values):
            self._pages.addWidget(page)
        self.here = action(self, "From here", self.start_here, "play")
        self._next = action(self, "Next line", self._go_on, "skip-next")
        back = action(self, "Step back", self._back, "skip-previous")
        again = action(self, "Start the preview again", self._again, "restart")
        self._toggles = [
            action(self, "What has been said", lambda: self._turn_page(1), "text-long", checkable=True),
            action(self, "Variables", lambda: self._turn_page(2), "variable", checkable=True),
        ]
        bar = toolbar(self.here, again, back, self._next, None, *self._toggles)
        bar.setIconSize(theme.icon_size(1))
        show_words(bar, self.here, self._toggles[1])
        self._status = label(role="dim")
        self._status.setMinimumWidth(1)
        self._status.setContentsMargins(theme.em(0.4), 2, 0, 2)
        self.setLayout(column(bar, self._pages, self._status, gap=0, grow=self._pages))
        self._soon = delayed(self, _FOLLOW_MS, self.catch_up)
        self.picture.clicked.connect(self._on_click)
        self.values.changed.connect(self.catch_up)
        script.went.connect(self.outdate)
        script.workspace.language_changed.connect(self.outdate)

    def _turn_page(self, number: int) -> None:
        number *= self._pages.currentIndex() != number
        self._pages.setCurrentIndex(number)
        for page, each in enumerate(self._toggles, 1):
            each.setChecked(page == number)

    def outdate(self) -> None:
        if self.isVisible():
            self._soon.start()

    def showEvent(self, event: QShowEvent) -> None:
        self._soon.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._soon.stop()
        self.script.set_playing(None)

    def _begin(self) -> Rehearsal:
        script = self.script
        self._row, self._lines = (
            followed(self._row, self._lines, script.lines) if self._lines else 0,
            script.lines,
        )
        pack = script.project.builder.draft()
        return Rehearsal(pack, script.name, self._row, self.values.given, script.workspace.language)

    def _play(self, get_on: Callable[[Rehearsal], object], afresh: bool = True) -> None:
        self._soon.stop()
        screen = self.picture
        try:
            rehearsal = self._begin() if afresh or not self.rehearsal else self.rehearsal
            get_on(rehearsal)
            frame = rehearsal.game.frame()
            self.rehearsal, screen.image = rehearsal, image_of(compose(frame), frame.palette)
            ending = "The end. Click to play it again." if rehearsal.log else "Nothing is said from here on."
            screen.note = "" if rehearsal.turn.cursor else ending
            self._show(rehearsal)
        except FAULTS as error:
            screen.note = (
                str(error) if isinstance(error, GameError) else "This plays once its problems are mended."
            )
            self.script.set_playing(None)
        screen.update()

    def _show(self, rehearsal: Rehearsal) -> None:
        self.log.clear()
        for kind, text in rehearsal.log[-_MOST_LOGGED:]:
            QListWidgetItem(_LOOKS[kind][0] + text, self.log).setForeground(QColor(_LOOKS[kind][1]))
        self.log.scrollToBottom()
        self.values.show_game(
            rehearsal.context.pack, rehearsal.context.variables, rehearsal.context.inventory
        )
        file, row = rehearsal.place or ("", 0)
        self.script.set_playing(row if file == self.script.name else None)
        ran = [text for kind, text in rehearsal.log[-2:] if kind == "command"]
        hint = (
            "Click a choice, or press its number."
            if rehearsal.turn.options
            else "Click to go on." * bool(file)
        )
        elsewhere = f"In {KINDS['dialogue'].path(file)}. " * (file not in ("", self.script.name))
        self._status.setText(elsewhere + (f"⚡ {ran[-1]}" if ran else hint))
        self._next.setEnabled(bool(rehearsal.turn.line))

    def start_here(self) -> None:
        self._row, self._lines = self.script.row, self.script.lines
        self._again()

    def _again(self) -> None:
        self._play(lambda _: None)

    def catch_up(self) -> None:
        if self.script.path not in self.script.project.documents:
            return
        if (old := self.rehearsal) and old.begun:
            self._play(lambda new: new.catch_up(old))
        else:
            self.start_here()

    def _back(self) -> None:
        if (old := self.rehearsal) and old.read:
            self._play(lambda new: new.retrace(old.choices, old.read - 1))
        elif old and old.choices:
            self._play(lambda new: new.retrace(old.choices[:-1], len(old.log)))
        self.stepped.emit()

    def _go_on(self, choice: int | None = None) -> None:
        if self._soon.isActive():
            self.catch_up()
        if self.picture.note:
            self._again()
        else:
            self._play(lambda rehearsal: rehearsal.answer(choice), afresh=False)
        self.stepped.emit()

    def _on_click(self, point: QPoint) -> None:
        view = self.rehearsal and self.rehearsal.game.reader.view
        on = view.at((point.x(), point.y())) if view else ""
        if (
            view
            and self.rehearsal
            and not self.picture.note
            and (on in view.arrows() or not view.on_last_page)
        ):
            if on in view.arrows():
                view.scroll(1 if on == LATER else -1)
            else:
                view.first_row += view.sheet.room
            self._play(lambda _: None, afresh=False)
        else:
            self._go_on(on if isinstance(on, int) else None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ONWARD:
            self._go_on()
        elif Qt.Key.Key_1 <= event.key() <= Qt.Key.Key_9:
            self._go_on(event.key() - Qt.Key.Key_1)
        else:
            super().keyPressEvent(event)
