"""The workbench of one open project: its tabs and docks, and how they follow each other."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QSize, Qt
from PySide6.QtWidgets import QApplication, QDialog, QMainWindow, QWidget

from engine.content.kinds import GAME, KINDS, kind_of, name_of
from engine.content.problems import Field
from engine.scenes.registry import SCENES
from workbench.model.edits import Replace
from workbench.model.project import Change, Project
from workbench.panels.history import HistoryList
from workbench.panels.inspector import Inspector
from workbench.panels.play import ChangeList, Player, PlayPanel, VariableWatch
from workbench.panels.playtests import PlaytestList
from workbench.panels.problems import ProblemList
from workbench.panels.proof import ProofPanel
from workbench.panels.tree import ProjectTree
from workbench.shell.disk import Disk
from workbench.shell.dock_title import Dock, DockTitle
from workbench.shell.editors import EDITORS, editor_of
from workbench.shell.faults import guard_handlers
from workbench.shell.following import Following
from workbench.shell.game_dock import GameDock
from workbench.shell.heap import SettledHeap
from workbench.shell.preferences import Preferences
from workbench.shell.previewing import Previewing
from workbench.shell.tabs import DocumentTabs
from workbench.shell.warming import warm_up
from workbench.widgets import theme
from workbench.widgets.focus import next_panel
from workbench.widgets.panel import EditCommand
from workbench.widgets.playtesting import Playtesting
from workbench.widgets.proving import Proving
from workbench.widgets.workspace import Selection, Workspace

if TYPE_CHECKING:
    from workbench.panels.play.together import TogetherWindow

_AREA = Qt.DockWidgetArea
_LINES_FOR_BOTTOM_DOCKS = 40  # a shorter screen is all needed for the document
_ACROSS, _DOWN = Qt.Orientation.Horizontal, Qt.Orientation.Vertical


class Bench(QMainWindow):
    """It lives inside the window for as long as the project is open."""

    def __init__(self, project: Project, preferences: Preferences) -> None:
        super().__init__()
        self.setWindowFlags(Qt.WindowType.Widget)
        self.project, self.preferences = project, preferences
        self.workspace = workspace = Workspace(project, self)
        self.tabs = DocumentTabs(workspace, preferences.get("views", {}, project.root))
        self.disk, self.following = Disk(workspace, self), Following(workspace)
        self.player = Player(workspace)
        self.tree, self.inspector = ProjectTree(workspace), Inspector(workspace)
        self.play_panel, self.watch = PlayPanel(self.player, self), VariableWatch(self.player)
        self.problems, self.history = ProblemList(workspace), HistoryList(workspace)
        self.proving, self.previewing = Proving(workspace), Previewing(self, workspace)
        self.changes = ChangeList(self.player)
        self.watch.picked.connect(self._show_changes)
        self.proof = ProofPanel(self.proving, lambda replay: self.player.start(replay=replay))
        self.playtesting = Playtesting.of(workspace)
        self.playtesting.attention.connect(self._show_playtests)
        self.playtests = PlaytestList(self.playtesting, self)
        self.watch.menu_entries.append(self.play_panel.keeping.entries)
        panels: dict[str, QWidget] = {
            "Project": self.tree,
            "Variables": self.watch,
            "Game": self.play_panel,
            "Inspector": self.inspector,
            "Problems": self.problems,
            "History": self.history,
            "Proof": self.proof,
            "Playtests": self.playtests,
            "Changes": self.changes,
        }
        self.docks = {title: Dock(title, self) for title in panels}
        for title, dock in self.docks.items():
            dock.setObjectName(title)
            dock.setWidget(panels[title])
            panels[title].setAccessibleName(title)
            dock.setTitleBarWidget(DockTitle(dock))
        GameDock(self, self.docks["Game"], self.play_panel)
        self._together: TogetherWindow | None = None
        self._running: object = None
        self._width_before_play = 0
        self._scene = ""
        self._has_story = self.proving.state != "no story"
        self.proving.changed.connect(self._offer_proof)
        self.setCentralWidget(self.tabs)
        self.setDockNestingEnabled(True)
        self.tabs.selection_changed.connect(lambda: self._follow_selection())
        self.player.changed.connect(self._on_play)
        workspace.open_requested.connect(self.reveal)
        workspace.shown.connect(self._on_change)
        workspace.problems_changed.connect(self._count_problems)
        self._heap = SettledHeap()
        for_play = *self.play_panel.viewport.warm_ups(), self.player.read_layout
        sounds = (
            partial(len, each) for each in project.builder.draft()["sound"].values()
        )  # which makes them
        self.warming = warm_up(self, [*for_play, *sounds, *(partial(editor_of, kind) for kind in EDITORS)])

    # Layout

    def reset_layout(self) -> None:
        docks = self.docks
        for corner, area in (
            (Qt.Corner.BottomLeftCorner, _AREA.LeftDockWidgetArea),
            (Qt.Corner.BottomRightCorner, _AREA.RightDockWidgetArea),
        ):
            self.setCorner(corner, area)
        areas = [_AREA.LeftDockWidgetArea, _AREA.RightDockWidgetArea, _AREA.BottomDockWidgetArea]
        for number, dock in enumerate(docks.values()):
            dock.setFloating(False)
            self.addDockWidget(areas[min(number // 2, 2)], dock)
            dock.setVisible(dock is not docks["Game"] or self.player.loop is not None)
        self.tabifyDockWidget(docks["Problems"], docks["Playtests"])
        self.tabifyDockWidget(docks["Problems"], docks["Proof"])
        docks["Proof"].setVisible(self._has_story)
        self.tabifyDockWidget(docks["Problems"], docks["Changes"])
        docks["Changes"].hide()
        docks["Problems"].raise_()
        if self.screen().availableSize().height() < theme.em(_LINES_FOR_BOTTOM_DOCKS):
            for title in ("Problems", "Playtests", "History"):
                docks[title].hide()
        inspector = min(theme.em(22), self.width() * 2 // 7)
        self.resizeDocks([docks["Project"], docks["Inspector"]], [theme.em(14), inspector], _ACROSS)
        self.resizeDocks([docks["Project"], docks["Variables"]], [theme.em(40), theme.em(10)], _DOWN)
        self.resizeDocks([docks["Problems"]], [theme.em(6.5)], _DOWN)
        self.resizeDocks([docks["Problems"], docks["History"]], [theme.em(45), theme.em(15)], _ACROSS)

    def restore(self) -> None:
        """Bring back the layout and tabs as they were left. Call it once the bench has its size."""
        self.reset_layout()
        self.restoreState(QByteArray.fromBase64(self.preferences.get("layout", "").encode()))
        self.docks["Proof"].setVisible(self._has_story)
        self._count_problems()
        flow, level = (self.project.game.get(key, "") for key in ("flow", "start"))
        first = KINDS["flow"].path(flow) if flow else KINDS["map"].path(level)
        paths = self.preferences.get(
            "tabs", [first if first in self.project.documents else GAME], self.project.root
        )
        self.tabs.restore(paths, self.preferences.get("tab", "", self.project.root))
        if panel := self.tabs.current():
            panel.setFocus()

    def next_panel(self, onward: bool) -> None:
        """The document lies between the two docks that are used with it most."""
        first = [self.docks["Project"], self.tabs, self.docks["Inspector"]]
        next_panel([*first, *(dock for dock in self.docks.values() if dock not in first)], onward)

    def publish(self) -> None:
        """What rooms need is loaded only here and in `play_together`, so that the window opens sooner."""
        from workbench.panels.play.together import try_pack
        from workbench.panels.publish import PublishWindow

        guard_handlers()
        self.disk.commit_typing()
        if not (window := self.findChild(PublishWindow)):
            root = self.project.root
            window = PublishWindow(self.workspace, self, self.preferences.get("service", "", root))
            window.reached.connect(lambda url: self.preferences.set("service", url, root))
            window.trial_requested.connect(lambda pack: try_pack(self, pack))
        window.show()
        window.activateWindow()

    def play_together(self) -> None:
        from workbench.panels.play.together import TogetherWindow

        guard_handlers()
        self.disk.commit_typing()
        self.player.stop()
        window = self._together = self._together or TogetherWindow(self.workspace, self)
        window.show()
        window.activateWindow()
        window.start()

    def shut(self) -> None:
        windows: Iterable[QDialog] = self.findChildren(
            QDialog, options=Qt.FindChildOption.FindDirectChildrenOnly
        )
        for window in windows:
            window.close()
        self.player.stop()
        self.warming.stop()
        self.proving.stop()
        self.playtesting.stop()
        self.previewing.stop()
        self.disk.stop()
        self.following.stop()
        self.workspace.rendering.stop()
        root, panels, current = self.project.root, self.tabs.panels(), self.tabs.current()
        self.preferences.set("layout", bytes(self.saveState().toBase64().data()).decode())
        self.preferences.set("tabs", [panel.path for panel in panels], root)
        self.preferences.set("tab", current.path if current else "", root)
        views = self.tabs.views | {panel.path: panel.view_state() for panel in panels}
        self.preferences.set(
            "views", {path: view for path, view in views.items() if path in self.project.documents}, root
        )
        self.hide()
        self.project.close()
        self._heap.release()

    def _offer_proof(self) -> None:
        """Its dock comes with the first story, and goes with the last."""
        if (has_story := self.proving.state != "no story") != self._has_story:
            self._has_story = has_story
            self.docks["Proof"].setVisible(has_story)

    def _show_playtests(self) -> None:
        dock = self.docks["Playtests"]
        dock.show()
        dock.raise_()
        self.resizeDocks([dock], [max(dock.height(), theme.em(16))], _DOWN)

    def _count_problems(self) -> None:
        count = len(self.workspace.problems)
        self.docks["Problems"].setWindowTitle(f"Problems ({count})" if count else "Problems")

    # Following the designer

    def reveal(self, path: str, field: Field = (), focus: bool = True) -> None:
        if path not in self.project.documents:
            return
        panel = self.tabs.open(path)
        if focus and QApplication.focusWidget() is not self.tree:
            panel.setFocus()
        if field:
            panel.reveal(field)
            self._follow_selection(partial(self._inspect, path, field, focus))

    def _inspect(self, path: str, field: Field, focus: bool) -> None:
        """The field may be the document's own, though something in the document is selected."""
        panel = self.tabs.current()
        if not panel or panel.path != path or path not in self.project.documents:
            return
        if self.inspector.reveal(field, focus) or field[0] not in panel.document.data or not panel.selected():
            return
        if not panel.document.kind.schema["properties"][field[0]].get("x-hidden"):
            self.inspector.show_selection(Selection(panel.path, skip=panel.own_fields))
            self.inspector.reveal(field, focus)

    def _follow_selection(self, then: Callable[[], object] | None = None) -> None:
        panel = self.tabs.current()
        exists = panel is not None and panel.path in self.project.documents
        self.inspector.follow(
            panel.selection() if panel and exists and not panel.document.broken else None, then
        )
        if panel and exists:
            self.tree.follow(panel.path)
            if self._is_scene(panel.document.kind.name, panel.document.name):
                self._scene = panel.path

    def _on_change(self, change: Change) -> None:
        """Undo shows what it changed: in the document that is open if it can, else in the first that it touched."""
        current = self.tabs.current()
        if change.travelled and (edits := [e for e in change.edits if e.document in self.project.documents]):
            edit = next((each for each in edits if current and each.document == current.path), edits[-1])
            if len(change.documents) == 1 or edit.document == (current and current.path):
                self.reveal(edit.document, () if isinstance(edit, Replace) else edit.field, focus=False)
        if any(isinstance(edit, Replace) for edit in change.edits):
            self._follow_selection()
        if self.project.journal.failure:
            self.workspace.refused.emit(self.project.journal.failure)

    def perform(self, command: EditCommand) -> None:
        if QApplication.focusWidget() is self.tree and command in ("delete", "duplicate"):
            self.tree.perform(command)
        elif panel := self.tabs.current():
            panel.perform(command)

    # Playing

    def play(self, from_here: bool = False) -> None:
        """From here is from the open scene or the selected node, or else from the last scene that was open."""
        self.disk.commit_typing()
        panel, game = self.tabs.current(), self.project.game
        here = "" if game.get("flow") else game.get("start", "")
        if self._scene in self.project.documents:
            here = self._played_as(kind_of(self._scene).name, name_of(self._scene))
        self.player.start(((panel.scene() if panel else "") or here) if from_here else "")

    def _played_as(self, kind: str, name: str) -> str:
        """A battle's map is played as that battle."""
        users = (path for path, use in self.project.builder.uses(kind, name) if use.field == ("map",))
        battle = next((name_of(path) for path in users if kind_of(path).name == "battle"), "")
        return f"battle:{battle}" if battle else f"{kind}:{name}"

    def _is_scene(self, kind: str, name: str) -> bool:
        """Most screens are shown over a map, so one counts only where a flow makes it a scene."""
        if kind == "screen":
            return any(use.field[-1] == "scene" for _, use in self.project.builder.uses(kind, name))
        return kind in SCENES

    def _show_changes(self, variable: str) -> None:
        dock = self.docks["Changes"]
        dock.show()
        dock.raise_()
        self.resizeDocks([dock], [max(dock.height(), theme.em(11))], _DOWN)
        self.changes.follow(variable)
        self.play_panel.time_bar.mark(variable)

    def _on_play(self) -> None:
        """The game's dock comes out for play and goes back after, unless the designer keeps it open."""
        dock, inspector = self.docks["Game"], self.docks["Inspector"]
        wanted = self.player.loop is not None or bool(self.player.error)
        if wanted and dock.isHidden():
            self._width_before_play, column = inspector.width(), inspector.height()
            dock.show()
            size = self.play_panel.size_for(QSize(self.width() // 2 - theme.em(1), self.height() * 3 // 4))
            self.resizeDocks([dock], [size.width()], _ACROSS)
            self.resizeDocks([dock, inspector], [size.height(), max(1, column - size.height())], _DOWN)
        elif not wanted and self._width_before_play:
            dock.hide()
            self.resizeDocks([inspector], [self._width_before_play], _ACROSS)
            self._width_before_play = 0
            if panel := self.tabs.current():
                panel.setFocus()
        if self.player.error:
            self.workspace.check()
        if self.player.loop is not self._running:
            self._running = self.player.loop
            if self._running:
                self.warming.stop()  # each of its steps would cost the game a frame
                dock.raise_()
                self.play_panel.setFocus()
            else:
                self.warming.start()
