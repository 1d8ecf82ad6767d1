"""An actor's parts and rules."""

from PySide6.QtWidgets import QLayout

from engine.content.kinds import KINDS
from workbench.model import operations
from workbench.model.edits import Edit, Put
from workbench.model.project import Change
from workbench.widgets import theme
from workbench.widgets.basics import column, label, push_button, row
from workbench.widgets.form_panel import FormPanel
from workbench.widgets.forms import choose_document
from workbench.widgets.pictures import thumbnail


class ActorPanel(FormPanel):
    columns = (("parts", "variables"), ("states", "rules"))

    def header(self) -> QLayout:
        self._picture = label()
        self._picture.setStyleSheet(f"background: {theme.WELL}; border-radius: 6px; padding: 6px")
        self._draw = push_button("", self._edit_sprite, "pencil")
        choose = push_button(
            "Choose sprite…", lambda: choose_document(choose, self.workspace, "sprite", self._use)
        )
        self.refresh(Change())
        return row(
            self._picture,
            column(label(self.document.name, "title"), row(self._draw, choose, None), None),
            gap=1,
        )

    def _use(self, sprite: str) -> None:
        self.workspace.edit("Change sprite", [Put(self.path, ("sprite",), sprite)])

    def _edit_sprite(self) -> None:
        kind = KINDS["sprite"]
        if kind.path(self.data["sprite"]) not in self.project.documents:
            name = operations.unused_name(self.project, kind, self.document.name)
            edits: list[Edit] = [
                operations.creation(self.project, kind, name),
                Put(self.path, ("sprite",), name),
            ]
            self.workspace.edit(f"New sprite “{name}”", edits)
        self.workspace.open(kind.path(self.data["sprite"]))

    def refresh(self, change: Change) -> None:
        image = self.workspace.still(self.workspace.sprite_of("actor", self.document.name))
        self._picture.setPixmap(thumbnail(image, theme.icon_size(4.3)))
        self._picture.setFixedSize(self._picture.sizeHint())
        self._draw.setText("Edit sprite" if self.data["sprite"] else "Draw a sprite")
