"""The character panel: a line of theirs as the game shows it, in each of their expressions."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPixmap, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QComboBox, QLabel, QLayout, QSizePolicy

from engine.dialogue.box.specimen import specimen
from engine.dialogue.characters import expressions_known
from workbench.model.project import Change
from workbench.widgets.basics import column, label, row, tip
from workbench.widgets.form_panel import FormPanel
from workbench.widgets.panel_parts import is_readable
from workbench.widgets.pictures import image_of
from workbench.widgets.workspace import Workspace

_KINDS = "game", "character", "portrait", "sprite", "sound", "palette", "theme", "locale", "table", "actor"
_PREVIEW_PERCENT = 62  # of the panel's height
_WORDS = "This is how I look when I speak."


class CharacterPanel(FormPanel):
    columns = ("speaker", "title", "color"), ("face", "portrait", "standing", "typing")

    def __init__(self, workspace: Workspace, path: str) -> None:
        super().__init__(workspace, path)
        self.expression.activated.connect(self._show)
        workspace.language_changed.connect(self._show)

    def header(self) -> QLayout:
        self.preview, self.expression, self.example = QLabel(), QComboBox(), label(role="dim", wrap=True)
        self.preview.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.preview.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.preview.setMinimumHeight(1)
        self.expression.setAccessibleName("Expression")
        self.expression.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.expression.setToolTip(
            tip("Each animation of the portrait or standing picture is an expression.")
        )
        self.example.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        return column(self.preview, row(self.expression, self.example, grow=self.example))

    def _show(self) -> None:
        if not (self.isVisible() and is_readable(self)):
            return
        pack, name, chosen = (
            self.project.builder.draft(_KINDS),
            self.document.name,
            self.expression.currentText(),
        )
        known = expressions_known(pack, name)
        self.expression.clear()
        self.expression.addItems(list(dict.fromkeys(known)))
        self.expression.setCurrentText(chosen)
        self.expression.setVisible(bool(known))
        chosen = self.expression.currentText()
        self.example.setText(
            f"In dialogue:  {self.data['speaker'] or name}: {_WORDS}" + f" #{chosen}" * bool(chosen)
        )
        if self.project.game.get("palette") not in pack["palette"]:
            self.preview.setText("The preview needs the game to have a palette.")
            return
        image = image_of(specimen(pack, self.workspace.language, name, _WORDS, chosen), self.project.palette)
        room = QSize(self.preview.width(), self.height() * _PREVIEW_PERCENT // 100) * self.devicePixelRatioF()
        times = min(room.width() // image.width(), room.height() // image.height())
        smooth = (
            Qt.TransformationMode.FastTransformation if times else Qt.TransformationMode.SmoothTransformation
        )
        picture = QPixmap(
            image.scaled(image.size() * times if times else room, Qt.AspectRatioMode.KeepAspectRatio, smooth)
        )
        picture.setDevicePixelRatio(self.devicePixelRatioF())
        self.preview.setPixmap(picture)

    def refresh(self, change: Change) -> None:
        self._show()

    def showEvent(self, event: QShowEvent) -> None:
        self._show()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._show()
