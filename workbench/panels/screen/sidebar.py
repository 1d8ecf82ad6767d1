"""Beside a screen's canvas: what can be added, what is there, and the selection's anchor."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QGridLayout, QListWidget, QListWidgetItem, QSizePolicy, QToolButton, QWidget

from engine.content.kinds.screen import ELEMENT
from engine.content.sentences import sentence
from engine.core.data import Record
from engine.screens.layout import ANCHORS
from workbench.widgets import theme
from workbench.widgets.anchor_picker import AnchorPicker
from workbench.widgets.basics import column, label, row, tip

ICONS = {
    "text": "format-text",
    "icon": "image-outline",
    "bar": "gauge",
    "box": "rectangle-outline",
    "button": "button-pointer",
    "grid": "view-list-outline",
    "entry": "form-textbox",
}


class Sidebar(QWidget):
    def __init__(self, adders: Sequence[QAction]) -> None:
        super().__init__()
        buttons = QGridLayout()
        buttons.setSpacing(0)
        for number, each in enumerate(adders):
            button = QToolButton()
            button.setDefaultAction(each)
            button.setAccessibleName(each.text())
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
            button.setIconSize(theme.icon_size(1))
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
            buttons.addWidget(button, *divmod(number, 2), 1, 2 if each is adders[-1] else 1)
        self.list = QListWidget()
        self.list.setAccessibleName("Elements")
        self.list.setSelectionMode(QListWidget.SelectionMode.ExtendedSelection)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setIconSize(theme.icon_size(1))
        self.list.setMinimumHeight(theme.em(2))
        self.anchors = AnchorPicker("Anchor to the {}")
        anchor = label("Anchor", "heading")
        anchor.setToolTip(tip(ELEMENT["x-variants"]["text"]["properties"]["anchor"]["description"]))
        parts = label("Add", "heading"), buttons, label("Elements", "heading"), self.list
        self.setLayout(column(*parts, row(anchor, None, self.anchors), gap=0.3, margin=0.4, grow=self.list))
        self.setFixedWidth(theme.em(11))

    def show_elements(self, elements: list[Record], chosen: list[int]) -> None:
        """Rows are changed in place, so that the list does not scroll."""
        with QSignalBlocker(self.list):
            while self.list.count() > len(elements):
                self.list.takeItem(0)
            for number, element in enumerate(elements):
                item = self.list.item(number) or QListWidgetItem(self.list)
                item.setText(" ".join(sentence(ELEMENT, element).split()))
                item.setToolTip(tip(item.text()))
                item.setIcon(theme.icon(ICONS[element["type"]], theme.DIM))
                item.setSelected(number in chosen)
        anchors = {ANCHORS[each["anchor"]] for number, each in enumerate(elements) if number in chosen}
        self.anchors.setEnabled(bool(anchors))
        self.anchors.show_anchor(anchors.pop() if len(anchors) == 1 else None)
