"""The row of story tools, which takes the place of the actors' tools on a story's map."""

from PySide6.QtWidgets import QWidget

from engine.content.kinds import KINDS, name_of
from engine.core.data import Record
from workbench.model import operations, story_maps, story_starter
from workbench.panels.map.canvas import MapCanvas
from workbench.panels.map.sidebar import Sidebar
from workbench.panels.map.toolbox import Toolbox
from workbench.widgets.basics import action, row, tip, toolbar, with_text
from workbench.widgets.panel_parts import attempt

_STORY = KINDS["story"]


class StoryBar(QWidget):
    def __init__(self, canvas: MapCanvas, owner: QWidget, tools: Toolbox, sidebar: Sidebar) -> None:
        super().__init__(owner)
        self._canvas, self._editing, self._tools, self._sidebar = canvas, canvas.editing, tools, sidebar
        self.isometric = action(owner, "Isometric", self._regrid, "cube-outline", checkable=True)
        self.isometric.setToolTip(tip("Lay the map out in diamonds, for a story"))
        self._back = action(
            owner, "New exits get a way back", self.refresh, "swap-horizontal", checkable=True
        )
        self._walks = action(owner, "Show what cannot be walked to", self.refresh, "walk", checkable=True)
        self._story = action(owner, "Open its story", self._open_story, "book-open-variant")
        figure, spot, way, play = tools.story_actions
        bar = toolbar(figure, spot, way, self._back, None, self._walks, play, None, self._story)
        for each, words in (
            (figure, "Figure"),
            (spot, "Entrance"),
            (way, "Exit"),
            (play, "Play"),
            (self._story, "Story"),
        ):
            with_text(bar, each, words)
        self.setLayout(row(bar))

    def _regrid(self) -> None:
        editing, wanted = self._editing, self.isometric.isChecked()
        level, title = (
            editing.project.documents[editing.path],
            f"Make the map {'isometric' if wanted else 'square'}",
        )
        attempt(editing.workspace, title, lambda: story_starter.regridding(editing.project, level, wanted))
        self.refresh()
        self._canvas.fit()

    def _open_story(self) -> None:
        """The one whose exits lead here, or else any, or else a new one."""
        editing, project = self._editing, self._editing.project
        stories = project.builder.draft(["story"])["story"]
        if not (
            name := min(
                stories, key=lambda each: name_of(editing.path) not in stories[each]["maps"], default=""
            )
        ):
            name = operations.unused_name(project, _STORY, "story")
            if not attempt(
                editing.workspace, f"New story “{name}”", lambda: story_starter.new_story(project, name)
            ):
                return
        editing.workspace.open(_STORY.path(name))

    def refresh(self) -> None:
        editing = self._editing
        shown = story_maps.is_story_map(editing.project, editing.project.documents[editing.path])
        self.isometric.setChecked(editing.projection.isometric)
        self.setVisible(shown)
        for each in (self._back, self._walks, self._story):
            each.setVisible(shown)
        self._tools.exit.back = self._back.isChecked()
        self._tools.show_story(shown)
        self._sidebar.show_story(shown)
        self._canvas.walks.show(shown and self._walks.isChecked())

    def view_state(self) -> Record:
        return {"way_back": self._back.isChecked(), "walks": self._walks.isChecked()}

    def restore_view(self, state: Record) -> None:
        self._back.setChecked(state.get("way_back", True))
        self._walks.setChecked(state.get("walks", True))
        self.refresh()
