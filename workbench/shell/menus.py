"""The commands of an open project, and its toolbar."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QFileDialog, QMenu, QToolButton

from workbench.importers import PALETTE
from workbench.importers.pictures import SUFFIXES
from workbench.panels.welcome.new_template import new_template
from workbench.shell import finder
from workbench.shell.bench import Bench
from workbench.shell.exporting import export, export_map
from workbench.shell.replays import browse_replays
from workbench.widgets import theme
from workbench.widgets.basics import Keys, action, caption, tip, toolbar
from workbench.widgets.importing import choose_and_import, import_address, import_files
from workbench.widgets.panel import EditCommand

_KEY = QKeySequence.StandardKey
_EDIT_COMMANDS: dict[EditCommand, tuple[str, Keys | tuple[Keys, ...]]] = {
    "cut": ("content-cut", _KEY.Cut),
    "copy": ("content-copy", _KEY.Copy),
    "paste": ("content-paste", _KEY.Paste),
    "duplicate": ("content-duplicate", "Ctrl+D"),
    "delete": ("delete-outline", ("Del", "Backspace")),
    "select_all": ("select-all", _KEY.SelectAll),
}


class Commands(QObject):
    """`menus` has each menu's entries, with None for a separator."""

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self._bench, project, workspace, play = bench, bench.project, bench.workspace, bench.play_panel
        add = partial(action, bench)
        save = add("Save", bench.disk.save, "content-save-outline", _KEY.Save)
        ship = add("Export", self._export, "package-variant-closed", "Ctrl+E")
        self._undo = add("Undo", project.undo, "undo", _KEY.Undo)
        self._redo = add("Redo", project.redo, "redo", (_KEY.Redo, "Ctrl+Y", "Ctrl+Shift+Z"))
        start = add("Play", bench.play, keys="F5")
        start.setIcon(theme.icon("play", theme.GOOD))
        here = add("Play from here", partial(bench.play, True), "play-box-outline", "F6")
        together = add("Play together", bench.play_together, "account-multiple-outline", "Shift+F5")
        preview = add("Preview in browser", self._preview, "web", "Ctrl+F5")
        find = add("Go to anything…", partial(finder.go_to_anything, bench, workspace), "magnify", "Ctrl+P")
        self.menus: dict[str, list[QAction | None]] = {
            "File": [
                save,
                add("Save as template…", partial(new_template, bench, workspace, bench.disk.save)),
                add("Open replay…", partial(browse_replays, bench, workspace), "movie-open-play-outline"),
                add("Import…", partial(choose_and_import, bench, workspace), "import", "Ctrl+I"),
                add("Import from an address…", partial(import_address, bench, workspace), "web"),
                add("Import a picture's palette…", self._import_palette, "palette-outline"),
                add("Update imports", bench.following.update_all, "refresh"),
                None,
                add("Export translations…", partial(self._extract, True), "translate"),
                add("Export a table…", partial(self._extract, False), "table-arrow-right"),
                ship,
                add("Export for…", partial(self._export, True), keys="Ctrl+Shift+E"),
                add("Export the map for Tiled…", self._export_map),
                add("Publish…", bench.publish, "cloud-upload-outline"),
            ],
            "Edit": [
                self._undo,
                self._redo,
                None,
                *(
                    add(name.replace("_", " ").capitalize(), partial(bench.perform, name), *look)
                    for name, look in _EDIT_COMMANDS.items()
                ),
            ],
            "Project": [*bench.tree.new_actions, None, *bench.tree.document_actions],
            "Play": [
                start,
                here,
                together,
                preview,
                play.pause,
                play.step,
                play.stop,
                None,
                play.time_bar.back,
                play.time_bar.replay,
                play.time_bar.replay_all,
                play.time_bar.breakpoints,
                None,
                play.overlays,
                play.save_replay,
                None,
                play.keeping.picture,
                play.keeping.save,
                bench.playtests.run_all,
                bench.playtests.monkeys,
            ],
            "View": [
                find,
                add("Command palette…", self._palette, "console-line", "Ctrl+Shift+P"),
                None,
                add("Next panel", partial(bench.next_panel, True), keys="Ctrl+F6"),
                add("Previous panel", partial(bench.next_panel, False), keys="Ctrl+Shift+F6"),
                add("Next tab", partial(bench.tabs.cycle, 1), keys=("Ctrl+Tab", "Ctrl+PgDown")),
                add("Previous tab", partial(bench.tabs.cycle, -1), keys=("Ctrl+Shift+Tab", "Ctrl+PgUp")),
                add(
                    "Close tab",
                    lambda: bench.tabs.close_panel(bench.tabs.current()),
                    keys=(_KEY.Close, "Ctrl+W"),
                ),
                None,
                *(dock.toggleViewAction() for dock in bench.docks.values()),
                add("Reset layout", bench.reset_layout),
            ],
        }
        bar = toolbar(
            self._new_button(),
            save,
            None,
            self._undo,
            self._redo,
            None,
            start,
            here,
            play.stop,
            None,
            preview,
            ship,
            None,
            find,
        )
        for each in (start, here, ship):
            if isinstance(button := bar.widgetForAction(each), QToolButton):
                button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        bar.setObjectName("Toolbar")
        bar.setWindowTitle("Toolbar")
        bar.setMovable(False)
        bar.toggleViewAction().setVisible(False)
        bench.addToolBar(bar)
        for dock in bench.docks.values():  # a floating dock is a window of its own
            dock.topLevelChanged.connect(self._follow_docks)
        workspace.changed.connect(self._name_steps)
        self._name_steps()

    def _follow_docks(self) -> None:
        floating = any(dock.isFloating() for dock in self._bench.docks.values())
        for each in self._bench.actions():
            each.setShortcutContext(
                Qt.ShortcutContext.ApplicationShortcut if floating else Qt.ShortcutContext.WindowShortcut
            )

    def _new_button(self) -> QToolButton:
        button = QToolButton()
        button.setText("New")
        button.setToolTip("Make a new document")
        button.setIcon(theme.icon("plus"))
        button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        button.setMenu(QMenu(button))
        button.menu().addActions(self._bench.tree.new_actions)
        return button

    def _name_steps(self) -> None:
        project = self._bench.project
        undone = project.gesture.step if project.gesture else project.history.last_done
        for command, verb, step in (
            (self._undo, "Undo", undone),
            (self._redo, "Redo", project.history.next_undone),
        ):
            text = f"{verb} {step.label[0].lower()}{step.label[1:]}" if step else verb
            command.setEnabled(step is not None or (verb == "Undo"))
            command.setText(caption(text))
            command.setToolTip(tip(f"{text} ({command.shortcut().toString()})"))

    def _palette(self) -> None:
        window, panel = self._bench.window(), self._bench.tabs.current()
        entries = [each for menu in self.menus.values() for each in menu if each]
        finder.command_palette(window, [*entries, *window.actions(), *(panel.actions() if panel else ())])

    def _export_map(self) -> None:
        self._bench.disk.commit_typing()
        panel = self._bench.tabs.current()
        export_map(self._bench, self._bench.workspace, panel.path if panel else "")

    def _import_palette(self) -> None:
        patterns = f"Pictures ({' '.join(f'*{suffix}' for suffix in SUFFIXES)})"
        if name := QFileDialog.getOpenFileName(self._bench, "Import a palette", str(Path.home()), patterns)[
            0
        ]:
            import_files(self._bench, self._bench.workspace, [Path(name)], PALETTE)

    def _extract(self, translations: bool) -> None:
        from workbench.shell.extracting import extract  # Babel is slow to load

        self._bench.disk.commit_typing()
        panel = self._bench.tabs.current()
        extract(self._bench, self._bench.workspace, translations, panel.path if panel else "")

    def _preview(self) -> None:
        self._bench.disk.commit_typing()
        self._bench.player.stop()
        self._bench.previewing.show()

    def _export(self, choose: bool = False) -> None:
        self._bench.disk.commit_typing()
        export(self._bench, self._bench.workspace, self._bench.preferences, choose)
