"""A line that offers ways to show a screen, for as long as nothing in the game does."""

from functools import partial

from PySide6.QtWidgets import QSizePolicy, QWidget

from engine.content.kinds import GAME
from workbench.model.edits import Edit, Insert, Put
from workbench.widgets.basics import label, push_button, row, tip
from workbench.widgets.chooser import Chooser
from workbench.widgets.forms.names import NEW_PROMPT, Names
from workbench.widgets.panel import DocumentPanel


class Usage(QWidget):
    def __init__(self, panel: DocumentPanel) -> None:
        super().__init__()
        self._panel = panel
        note = label("Nothing shows this screen yet.", "dim")
        note.setToolTip(tip("Any rule can, with the effect “Open a screen”."))
        note.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._key = push_button("Open on a key…", self._offer_actions)
        self.setLayout(
            row(note, self._key, push_button("Use as the HUD", self._use_as_hud), margin=0.4, grow=note)
        )

    def refresh(self) -> None:
        panel = self._panel
        unused = not panel.project.builder.uses("screen", panel.document.name)
        self.setVisible(bool(panel.data["elements"] and panel.project.game and unused))

    def _use_as_hud(self) -> None:
        self._panel.workspace.edit("Use as the HUD", [Put(GAME, ("hud",), self._panel.document.name)])

    def _offer_actions(self) -> None:
        names = Names(self._panel.workspace, "action")
        Chooser(self._key, names.known(self._open_on), partial(names.new, self._open_on), NEW_PROMPT)

    def _open_on(self, action: str, making: list[Edit]) -> None:
        """The same action closes it again."""
        panel = self._panel
        rule = {
            "when": {"type": "press", "action": action},
            "do": [{"type": "open", "screen": panel.document.name}],
        }
        edits: list[Edit] = [
            Insert(GAME, ("rules", len(panel.project.game["rules"])), rule),
            Put(panel.path, ("closes",), action),
        ]
        if panel.workspace.edit(f"Open on “{action}”", [*making, *edits]) and making:
            panel.workspace.open(GAME, ("actions", len(panel.project.game["actions"]) - 1, "keys"))
