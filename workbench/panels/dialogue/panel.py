"""The dialogue panel: a graph and a preview beside the current node's cards, or beside the whole script."""

from collections.abc import Iterator

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QSplitter, QStackedWidget, QTabWidget, QWidget

from engine.content.kinds import KINDS
from engine.content.problems import Field
from engine.core.data import Record
from workbench.model.project import Change
from workbench.model.story_starter import is_bare, starting_with
from workbench.model.yarn.search import word_count
from workbench.model.yarn.speech import Speech
from workbench.panels.dialogue.card_list import CardList
from workbench.panels.dialogue.counts import Counts
from workbench.panels.dialogue.editor import ScriptEditor
from workbench.panels.dialogue.fields import picker
from workbench.panels.dialogue.finder import Finder
from workbench.panels.dialogue.node_commands import NodeCommands
from workbench.panels.dialogue.node_graph import NodeGraph
from workbench.panels.dialogue.preview import Preview
from workbench.panels.dialogue.script import Script
from workbench.widgets import theme
from workbench.widgets.basics import (
    InTurns,
    action,
    caption,
    column,
    delayed,
    holder,
    label,
    push_button,
    row,
    set_role,
    tip,
    toolbar,
)
from workbench.widgets.panel import DocumentPanel, EditCommand
from workbench.widgets.panel_parts import empty_page, is_readable, show_words
from workbench.widgets.workspace import Selection, Workspace

_PAUSE_MS = 200  # in typing, after which the other views follow
_ABOUT = "A node is one stretch of conversation. Choices and jumps lead from one to the next."


class DialoguePanel(DocumentPanel):
    def __init__(self, workspace: Workspace, path: str) -> None:
        super().__init__(workspace, path)
        self.script = script = Script(workspace, path, self)
        self.graph, self.cards, self.editor = NodeGraph(script), CardList(script), ScriptEditor(script)
        self.preview, self.finder, self.counts = Preview(script), Finder(script), Counts(script)
        self._commands = NodeCommands(self, script, self.graph)
        self._soon = delayed(self, _PAUSE_MS, self._follow)
        self._following, self._stale, self._inspected = False, True, Selection(path)
        self._as_script, self._turns = False, InTurns(self)
        self._side, self._split = QSplitter(Qt.Orientation.Vertical), QSplitter()
        self._tabs = QTabWidget()
        self._tabs.setDocumentMode(True)
        self.setLayout(column(self._split))  # from the outside in, since each move styles all within again
        self._split.addWidget(self._side)
        for each in (self._graph_pane(), self._tabs):
            self._side.addWidget(each)
        for title, page in (("Preview", self.preview), ("Find", self.finder), ("Words", self.counts)):
            self._tabs.addTab(page, title)
        self._split.addWidget(self._writing_pane())
        self._split.setSizes([4500, 5500])
        self._side.setSizes([5400, 4600])
        self.setMinimumWidth(theme.em(26))
        action(self, "Find in dialogue", self._find, "magnify", "Ctrl+F")
        action(self, "Go to a node", lambda: self._commands.choose(self._node), keys="Ctrl+G")
        action(self, "Preview from here", self._play, keys="Ctrl+Return")
        action(self, "Go to the node that this line names", self.editor.go_to_definition, keys="F12")
        self.graph.hinted.connect(workspace.hinted)
        self.graph.chose.connect(self._on_chosen)
        self.preview.stepped.connect(self._on_step)
        script.went.connect(self._on_went)
        script.play_wanted.connect(self._play)
        workspace.problems_changed.connect(self._outdate)
        script.row = script.layout.title_row(0) if script.layout.nodes else 0

    def _graph_pane(self) -> QWidget:
        commands = self._commands
        bar = toolbar(commands.new, commands.tidy, None, *self.graph.view_actions(self))
        bar.setIconSize(theme.icon_size(1))
        show_words(bar, commands.new, commands.tidy)
        return holder(column(bar, self.graph, gap=0, grow=self.graph))

    def _writing_pane(self) -> QWidget:
        self._modes = [
            action(self, "Cards", lambda: self.set_mode(False), "card-text-outline", "Ctrl+1", True),
            action(self, "Script", lambda: self.set_mode(True), "code-tags", "Ctrl+2", True),
        ]
        self._wide = action(
            self, "Hide the graph and preview", self._widen, "arrow-expand-left", "Ctrl+3", True
        )
        self._node = picker(
            "Node shown", "", self._commands.choose, theme.icon("message-text-outline", theme.DIM)
        )
        bars = toolbar(*self._commands.of_a_node), toolbar(*self._modes, self._wide)
        show_words(bars[1], *self._modes)
        self._node.setMinimumWidth(theme.em(6))
        for bar in bars:
            bar.setIconSize(theme.icon_size(1))
            bar.setMaximumWidth(bar.sizeHint().width())
        bars[1].setMinimumWidth(bars[1].maximumWidth())
        self._empty = empty_page(
            "No nodes yet", _ABOUT, push_button("Make the first node", self._commands.create, "plus")
        )
        self._pages = QStackedWidget()
        for page in (self.cards, self.editor, self._empty):
            self._pages.addWidget(page)
        self._status = label(role="dim", wrap=True)
        self._status.setContentsMargins(theme.em(0.5), 2, theme.em(0.5), 2)
        head = row(self._node, *bars, gap=0, grow=self._node)
        head.setContentsMargins(theme.em(0.4), 0, 0, 0)
        self._novel = push_button("Start the game with this", self._start_novel, "book-open-variant", "add")
        self._novel.setToolTip(tip("The game starts on nothing yet. This makes it a visual novel."))
        return holder(column(head, self._pages, self._novel, self._status, gap=0, grow=self._pages))

    # Following the project

    def refresh(self, change: Change) -> None:
        self.script.follow()
        if change.only_paint:
            self.preview.outdate()
            return
        self._stale = True
        for each in (self.preview, self.finder, self.counts):
            each.outdate()
        if self.isVisible():
            self._follow_text(change.travelled)
            is_typing = self.editor.hasFocus() or (
                self.cards.form and self.cards.form.isAncestorOf(QApplication.focusWidget())
            )
            self._soon.start() if is_typing else self._follow()

    def _follow_text(self, travelled: bool = False) -> None:
        self.editor.follow(travelled) if self._as_script else self.cards.follow()

    def _outdate(self) -> None:
        self._stale = True
        self._soon.start()

    def showEvent(self, event: QShowEvent) -> None:
        if is_readable(self):
            self._follow_text()
            self._follow_node()
            self._turns.start(self._catching_up())

    def _catching_up(self) -> Iterator[object]:
        """The text of a long file shows before its graph."""
        yield from self.graph.preparing()
        self._follow()

    def _follow(self) -> None:
        """All but the text: the graph, the node's name, and the status line."""
        self._soon.stop()
        if not (self.isVisible() and is_readable(self)):
            return
        self._following, number = True, self.script.node
        if self._stale:
            self._stale = False
            self.graph.follow()
            self._novel.setVisible(is_bare(self.project))
        if number is not None and number not in self.graph.chosen and not self.graph.hasFocus():
            self.graph.choose([number])
        self._following = False
        self._follow_node()
        self._show_status(number)

    def _follow_node(self) -> None:
        script, number = self.script, self.script.node
        self._node.setText(caption("" if number is None else script.layout.nodes[number].title))
        page = self.editor if self._as_script else self._empty if number is None else self.cards
        self._pages.setCurrentWidget(page)
        self.setFocusProxy(page)
        for each, checked in zip(self._modes, (not self._as_script, self._as_script), strict=True):
            each.setChecked(checked)
        for each in (*self._commands.of_a_node, self._commands.tidy):
            each.setEnabled(number is not None)

    def _show_status(self, number: int | None) -> None:
        script, layout = self.script, self.script.layout
        in_node = (each for at, each in sorted(script.problems.items()) if layout.at(at) == number)
        problem = script.problems.get(script.row) or next(in_node, None)
        counts = "" if number is None else f"{word_count(layout.nodes[number]):,} words in this node, "
        counts += f"{sum(map(word_count, layout.nodes)):,} in the file"
        self._status.setText(f"Line {problem.line}: {problem.message}" if problem else counts)
        set_role(self._status, problem.severity if problem else "dim")
        name = script.vocabulary.character(Speech.of(script.lines[script.row]).name)[0]
        if name and (speaker := Selection(KINDS["character"].path(name))) != self._inspected:
            self._inspected = speaker
            self.selection_changed.emit()

    def _on_went(self, source: object) -> None:
        if source is self.editor:
            self._soon.start()
            return
        self.editor.show_row(self.script.row) if self._as_script else self.cards.show_row()
        self._follow()
        if source is not self.graph and (number := self.script.node) is not None and self.isVisible():
            self._following = True
            self.graph.choose([number])
            self.graph.bring_into_view(number)
            self._following = False

    def _on_chosen(self) -> None:
        graph, script = self.graph, self.script
        if self._following:
            return
        if (jump := graph.row_of_edge()) is not None:
            script.go(jump, graph)
        elif graph.own and script.node not in graph.own:
            script.go(script.layout.title_row(graph.own[0]), graph)

    def _on_step(self) -> None:
        """The views go along with the preview into each node."""
        script, playing = self.script, self.script.playing
        if playing is None:
            return
        if self._as_script:
            script.go(playing)
            return
        if (number := script.layout.at(playing)) is not None and number != script.node:
            script.go(script.layout.title_row(number))
        self.cards.show_playing()

    # The window's side

    def event(self, event: QEvent) -> bool:
        """F2 would otherwise rename the document."""
        if not (isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_F2):
            return super().event(event)
        event.accept()
        if event.type() == QEvent.Type.KeyPress:
            self._commands.rename()
        return True

    def set_mode(self, as_script: bool) -> None:
        self._as_script = as_script
        self._follow_text()
        self._follow()
        self.script.go(self.script.row)
        self.setFocus()

    def _start_novel(self) -> None:
        self.workspace.edit("Start the game with a dialogue", starting_with(self.project, self.script.name))

    def _widen(self) -> None:
        self._side.setVisible(not self._wide.isChecked())

    def _show_page(self, page: QWidget) -> None:
        self._wide.setChecked(False)
        self._widen()
        self._tabs.setCurrentWidget(page)

    def _find(self) -> None:
        self._show_page(self.finder)
        if self._as_script and (selected := self.editor.textCursor().selectedText()):
            self.finder.words.setText(selected)
        self.finder.words.selectAll()
        self.finder.setFocus()

    def _play(self) -> None:
        self._show_page(self.preview)
        self.preview.start_here()
        self.preview.picture.setFocus()

    def selection(self) -> Selection:
        """The character who last spoke where the writer was."""
        return self._inspected if self._inspected.document in self.project.documents else Selection(self.path)

    def reveal(self, field: Field) -> None:
        match field:
            case "lines", int(line), *_:
                self.script.go(line)
                if line in self.script.problems and not self._as_script and not self.cards.card:
                    self.set_mode(True)  # no card has it

    def perform(self, command: EditCommand) -> None:
        editor = self.editor
        if self.graph.hasFocus():
            self._commands.perform(command)
        elif not self._as_script:
            self.cards.perform(command)
        else:
            runs = {
                "cut": editor.cut,
                "copy": editor.copy,
                "paste": editor.paste,
                "select_all": editor.selectAll,
            }
            (runs | {"delete": editor.textCursor().removeSelectedText, "duplicate": editor.duplicate})[
                command
            ]()

    def view_state(self) -> Record:
        return {
            "graph": self.graph.view_state(),
            "row": self.script.row,
            "script": self._as_script,
            "wide": self._wide.isChecked(),
            "sizes": [self._split.sizes(), self._side.sizes()],
            "variables": self.preview.values.given,
        }

    def restore_view(self, state: Record) -> None:
        self.graph.restore_view(state.get("graph", {}))
        self.script.row = min(state.get("row", self.script.row), len(self.script.lines) - 1)
        self._as_script, self.preview.values.given = (
            state.get("script", False),
            dict(state.get("variables", {})),
        )
        self._wide.setChecked(state.get("wide", False))
        self._side.setHidden(self._wide.isChecked())
        for splitter, sizes in zip((self._split, self._side), state.get("sizes", ()), strict=False):
            if all(sizes):
                splitter.setSizes(sizes)
        if self._as_script:
            self.editor.follow()
            self.editor.show_row(self.script.row)
