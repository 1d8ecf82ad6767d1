"""“Play together”: the project as it is now, in a room of a throwaway service, with its players side by side."""

from dataclasses import replace
from math import ceil, sqrt

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtWidgets import QCheckBox, QDialog, QFrame, QGridLayout, QWidget

from engine.content.problems import ContentError
from engine.core.data import GameError
from engine.core.loop import Loop
from engine.core.pack import Pack
from engine.core.replay import Start
from engine.rooms.passes import Forgetful
from engine.rooms.protocol import MOST_MEMBERS
from engine.shell.lobby import Lobby
from engine.shell.shell import Shell
from workbench.panels.play.guest import Guest
from workbench.panels.play.viewport import Viewport
from workbench.publish.rehearsal import Rehearsal, Weather
from workbench.publish.sources import files_of_documents
from workbench.widgets import theme
from workbench.widgets.basics import SpinBox, column, discard, label, push_button, row, set_role, tip
from workbench.widgets.errands import Errands, Report
from workbench.widgets.workspace import Workspace

_HINT = "Click a player to give them the keys. Restart takes in your edits."


def try_pack(parent: QWidget, pack: Pack) -> None:
    """In a window of its own, which no edit reaches."""
    window = QDialog(parent)
    window.setWindowTitle("The draft, as the service holds it")
    window.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    guest = Guest(Shell(Loop(pack)), window)
    about = label(
        "This is what players would get. No edit reaches it, and it saves nothing.", "dim", wrap=True
    )
    guest.ended.connect(lambda error: about.setText(error) if error else window.close())
    window.finished.connect(guest.stop)
    window.setLayout(column(viewport := Viewport(guest), about, margin=0.4, grow=viewport))
    window.resize(theme.em(60), theme.em(34))
    window.show()
    viewport.setFocus()
    guest.changed.emit()


class Seat(QFrame):
    focused = Signal()

    def __init__(self, name: str, shell: Shell) -> None:
        super().__init__()
        self.name, self.guest, self._title = name, Guest(shell, self), label(name, "heading")
        self.viewport = Viewport(self.guest)
        self.viewport.installEventFilter(self)
        self.setLayout(column(self._title, self.viewport, gap=0.2, margin=0.3, grow=self.viewport))

    def set_chosen(self, chosen: bool) -> None:
        self.guest.heard = chosen
        self._title.setText(f"{self.name} · has the keys and the sound" if chosen else self.name)
        set_role(self, "popup" if chosen else "card")

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn:
            self.focused.emit()
        return False


class TogetherWindow(QDialog):
    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setWindowTitle("Play together")
        self._workspace, self.weather = workspace, Weather()
        self.rehearsal: Rehearsal | None = None
        self.seats: list[Seat] = []
        self._pack: Pack | None = None
        self._invited = 0
        self.errands, self._grid, self._empty = Errands(), QGridLayout(), label(role="dim", wrap=True)
        self._empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._empty.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._add = push_button("Add a player", self._add_player, "account-plus-outline")
        self._bad, self._lag, self._drops = (
            QCheckBox("Bad network"),
            SpinBox(0, 6000, 400, "ms"),
            SpinBox(0, 100, 20, "%"),
        )
        self._bad.setToolTip(tip("Delay and lose calls, to see what players on a poor connection see."))
        self._lag.setToolTip(tip("Added to each call. A call is given up after 5000 ms."))
        self._drops.setToolTip(tip("The share of calls that are lost. With all, Reconnect comes after 30 s."))
        for signal in (self._bad.toggled, self._lag.valueChanged, self._drops.valueChanged):
            signal.connect(self._follow_weather)
        self.errands.changed.connect(self._enable)
        self.errands.cancelled.connect(lambda: self.seats or self.close())
        weather = self._bad, label("Lag", "dim"), self._lag, label("Drops", "dim"), self._drops
        buttons = push_button("Restart", self.start, "restart"), push_button("Stop", self.close, "stop")
        self._grid.setSpacing(theme.em(0.4))
        stage = column(self._empty, self._grid, grow=self._grid)
        self.setLayout(
            column(row(self._add, *buttons, None, *weather), stage, self.errands, margin=0.6, grow=stage)
        )
        self.resize(QSize(theme.em(96), theme.em(35)).boundedTo(self.screen().availableSize()))
        self.finished.connect(self.stop)

    def _follow_weather(self) -> None:
        bad = self._bad.isChecked()
        self.weather.lag, self.weather.drops = bad * self._lag.value() / 1000, bad * self._drops.value() / 100

    def _enable(self) -> None:
        self._add.setEnabled(bool(self.seats) and self._invited < MOST_MEMBERS and not self.errands.busy)

    def start(self) -> None:
        self.stop()
        project = self._workspace.project
        try:
            if not self._workspace.rendering.finish(self):
                return
            self._pack = project.pack()
            if not self._pack["story"]:
                raise GameError("Only a story can be played together. Make one with New, Story.")
            self.rehearsal = rehearsal = Rehearsal()
        except ContentError as error:
            self._empty.setText(
                f"Mend the errors first.\n{error.problems[0].file}: {error.problems[0].message}"
            )
            return
        except GameError as error:
            self._empty.setText(str(error))
            return
        documents, root = dict(project.documents), project.root

        def prepare(report: Report) -> list[str]:
            rehearsal.open(files_of_documents(documents, root), report)
            return [rehearsal.invite(f"Player {number}") for number in (1, 2)]

        self._empty.setText("The players will appear here.")
        self.errands.run("Starting", prepare, self._seat)

    def _add_player(self) -> None:
        if rehearsal := self.rehearsal:
            name = f"Player {self._invited + 1}"
            self.errands.run("Inviting", lambda _: [rehearsal.invite(name)], self._seat)

    def _seat(self, links: list[str]) -> None:
        assert self._pack
        for link in links:
            home = Shell(Loop(self._pack, Start(language=self._workspace.language)))
            home.loop.video = replace(
                home.loop.video, vsync=False
            )  # or each player would wait for the others
            lobby = Lobby(home, Forgetful(), self.weather)
            lobby.may_leave, self._invited = False, self._invited + 1
            lobby.join(link)
            self.seats.append(seat := Seat(f"Player {self._invited}", home))
            seat.focused.connect(lambda seat=seat: self._choose(seat))
            seat.guest.ended.connect(lambda error, seat=seat: self._unseat(seat, error))
            seat.guest.changed.emit()
        self._arrange()
        self.errands.say(_HINT)
        self._choose(first := self.seats[-len(links)])
        first.viewport.setFocus()

    def _choose(self, chosen: Seat) -> None:
        for seat in self.seats:
            seat.set_chosen(seat is chosen)

    def _unseat(self, seat: Seat, error: str) -> None:
        self.seats.remove(seat)
        discard(seat)
        self._arrange()
        if error:
            self.errands.say(f"{seat.name}: {error}", "error")
        elif not self.seats:
            self.close()

    def _arrange(self) -> None:
        across = ceil(sqrt(len(self.seats)))
        for number, seat in enumerate(self.seats):
            self._grid.addWidget(seat, *divmod(number, across))
        for line in range(3):
            self._grid.setColumnStretch(line, int(line < across))
            self._grid.setRowStretch(line, int(line * across < len(self.seats)))
        self._empty.setVisible(not self.seats)
        self._enable()

    def stop(self) -> None:
        with QSignalBlocker(self.errands):
            self.errands.cancel()
        for seat in self.seats:
            seat.guest.stop()
            discard(seat)
        if self.rehearsal:
            self.rehearsal.stop()
        self.seats, self.rehearsal, self._invited = [], None, 0
        self.weather.close()
        self._arrange()
