"""The window: the welcome page, or the bench of the open project."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, QEvent, QSize, QTimer
from PySide6.QtGui import QAction, QCloseEvent, QDragEnterEvent, QDropEvent, QKeySequence, QShowEvent
from PySide6.QtWidgets import QFileDialog, QMainWindow, QWidget

from engine.content.kinds import GAME
from engine.content.problems import ContentError
from workbench.model.project import Project
from workbench.model.read_ahead import ReadAhead
from workbench.panels.welcome import WelcomePage
from workbench.shell.bench import Bench
from workbench.shell.faults import guard_handlers
from workbench.shell.heap import long_lived
from workbench.shell.menus import Commands
from workbench.shell.preferences import Preferences
from workbench.shell.replays import is_replay, open_replay
from workbench.widgets import theme
from workbench.widgets.basics import action, ask, delayed, label, set_role
from workbench.widgets.dialogs import in_background
from workbench.widgets.focus import tab
from workbench.widgets.importing import import_files
from workbench.widgets.layouts import AnyLayout

_KEY = QKeySequence.StandardKey
_REFUSAL_MS = 8000
_OPENING_SECONDS = 0.5  # a dialog that comes and goes sooner than this is only a flicker


def _loaded(folder: Path, ahead: ReadAhead | None) -> Project:
    """Checked and compiled too, so that the first play has little left to do."""
    project = Project(folder, ahead.documents() if ahead else None)
    project.problems()
    project.builder.draft()
    project.upkeep.missing_ids(project.documents)  # which reads every line's id, as the first new line would
    return project


class Window(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        guard_handlers()
        AnyLayout(self)
        self.preferences = Preferences()
        self.bench: Bench | None = None
        self.setWindowIcon(theme.icon("gamepad-variant", theme.ACCENT))
        self.setAcceptDrops(True)
        self.hint = label(role="dim")
        self.hint.setMinimumWidth(1)
        self.statusBar().addWidget(self.hint, 1)
        self.statusBar().setSizeGripEnabled(False)
        self._refusal = delayed(self, _REFUSAL_MS, lambda: self._show_hint(""))
        self._opening = [
            action(self, "New project…", self.close_project, "home-outline", _KEY.New),
            action(self, "Open project…", self._browse, "folder-open-outline", _KEY.Open),
        ]
        self._closing = [
            action(self, "Close project", self.close_project),
            action(self, "Quit", self.close, keys=(_KEY.Quit, "Ctrl+Q")),
        ]
        self.resize(QSize(theme.em(100), theme.em(62)).boundedTo(self.screen().availableSize()))
        self.restoreGeometry(QByteArray.fromBase64(self.preferences.get("geometry", "").encode()))

    def showEvent(self, event: QShowEvent) -> None:
        if not self.centralWidget():
            self._welcome()

    def _present(self, page: QWidget, menus: dict[str, list[QAction | None]]) -> None:
        self.setCentralWidget(page)
        for entry in self.menuBar().actions():
            entry.menu().deleteLater()
        self.menuBar().clear()
        for title, entries in (menus or {"File": list[QAction | None]()}).items():
            menu = self.menuBar().addMenu(f"&{title}" if title != "Project" else "P&roject")
            for each in (
                [*self._opening, None, *entries, None, *self._closing] if title == "File" else entries
            ):
                menu.addAction(each) if each else menu.addSeparator()
        self._closing[0].setEnabled(self.bench is not None)
        self._show_hint("")
        self._show_title()

    def _welcome(self) -> None:
        page = WelcomePage(self.preferences.recent(), self.preferences.home())
        page.open_requested.connect(self.open_project)
        page.browse_requested.connect(self._browse)
        self._present(page, {})

    def _browse(self) -> None:
        if name := QFileDialog.getExistingDirectory(
            self, "Open a project's folder", str(self.preferences.home())
        ):
            self.open_project(Path(name))

    def open_project(self, folder: Path, ahead: ReadAhead | None = None) -> None:
        """The open project is left only once it is safe, and the new one is known to be a project."""
        if not (folder / GAME).exists():
            ask(self, "Not a project", f"{folder} has no {GAME}, so it is not a Playbench project.")
            return
        if not self._leave_project():
            return
        try:
            with long_lived():
                project = in_background(
                    self, "Opening the project", lambda progress: _loaded(folder, ahead), _OPENING_SECONDS
                )
        except (ContentError, OSError) as error:
            self._welcome()
            ask(self, "Not opened", str(error))
            return
        if project is None:
            self._welcome()
            return
        self.preferences.opened(project.root)
        self.bench = bench = Bench(project, self.preferences)
        bench.workspace.hinted.connect(self._on_hint)
        bench.workspace.refused.connect(self._show_refusal)
        bench.workspace.changed.connect(self._show_title)
        self._present(bench, Commands(bench).menus)
        bench.resize(self.size())
        bench.restore()
        QTimer.singleShot(0, bench, bench.disk.offer_recovery)

    def _leave_project(self) -> bool:
        if self.bench:
            if not self.bench.disk.may_close():
                return False
            self.bench.shut()
            self.bench = None
        return True

    def close_project(self) -> None:
        if self.bench and self._leave_project():
            self._welcome()

    def _show_title(self) -> None:
        project = self.bench.project if self.bench else None
        name = project.name.replace("[*]", "[*][*]") if project else ""  # Qt's mark for "modified"
        self.setWindowTitle(f"{name}{' •' * bool(project.dirty)} — Playbench" if project else "Playbench")

    def _on_hint(self, text: str) -> None:
        if not self._refusal.isActive():
            self._show_hint(text)

    def _show_hint(self, text: str, role: str = "dim") -> None:
        self.hint.setText(text)
        set_role(self.hint, role)

    def _show_refusal(self, text: str) -> None:
        self._show_hint(text, "error")
        self._refusal.start()

    def focusNextPrevChild(self, onward: bool) -> bool:
        return tab(self, onward) or super().focusNextPrevChild(onward)

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self._leave_project())
        self.preferences.set("geometry", bytes(self.saveGeometry().toBase64().data()).decode())

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow() and self.bench:
            self.bench.disk.look_soon()  # for drives that send no notices
            self.bench.following.look_soon()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        """Dialogs wait until the drop is over, so that the program it came from is not held up."""
        files = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        event.acceptProposedAction()
        if self.bench and is_replay(files[0]):
            QTimer.singleShot(0, self.bench, partial(open_replay, self, self.bench.workspace, files[0]))
        elif self.bench and not (files[0].is_dir() or files[0].name == GAME):
            QTimer.singleShot(0, self.bench, partial(import_files, self, self.bench.workspace, files))
        else:
            QTimer.singleShot(
                0, self, partial(self.open_project, files[0].parent if files[0].name == GAME else files[0])
            )
