"""A tab for each attacking army, and what its waves are like."""

from functools import partial

from PySide6.QtCore import QPoint, QSignalBlocker, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QMenu, QSizePolicy, QTabBar, QWidget

from engine.content.kinds.battle import ATTACK
from workbench.model.edits import moved
from workbench.panels.battle import commands
from workbench.panels.battle.editing import Editing
from workbench.widgets import theme
from workbench.widgets.basics import caption, column, discard, holder, label, row, tip, tool_button
from workbench.widgets.forms.editor import Binding, Editor
from workbench.widgets.forms.form import make_editor


class AttackBar(QWidget):
    def __init__(self, editing: Editing) -> None:
        super().__init__()
        self._editing, self.tabs = editing, QTabBar()
        self.tabs.setExpanding(False)
        self.tabs.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.tabs.setToolTip(
            tip("The waves of each attacking army. Right-click to duplicate, move or delete.")
        )
        self.tabs.currentChanged.connect(editing.show_attack)
        self.tabs.customContextMenuRequested.connect(self._show_menu)
        add = tool_button("plus", "Add an attack", lambda: commands.add_attack(editing, add))
        self._editors: dict[str, Editor] = {}
        self._titles = {
            "like": label("Like", "dim"),
            "health": label("health", "dim"),
            "count": label("count", "dim"),
        }
        self._stop = tool_button(
            "link-variant-off",
            "Stop inheriting: make these waves this battle's own",
            partial(commands.stop_inheriting, editing),
        )
        self._like, self._built = QWidget(), -1
        self._items = row(row(self.tabs, add, None, gap=0.2), gap=0)
        self._items.setStretch(0, 1)
        self._fault = label(role="error", wrap=True)
        self._fault.setContentsMargins(*[theme.em(0.3)] * 4)
        self.setLayout(column(self._items, self._fault, gap=0))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        editing.changed.connect(self._refresh)

    def _build(self) -> None:
        """The attack's own fields, as the inspector would edit them."""
        editing, old = self._editing, self._like
        attack = Binding(editing.workspace, editing.path, (("attacks", editing.index),), ATTACK, make_editor)
        items = row(gap=0.3, margin=0.15)
        for key, title in self._titles.items():
            schema = ATTACK["properties"][key]
            editor = self._editors[key] = make_editor(attack.child(key, schema))
            editor.setAccessibleName(schema["title"])
            editor.setFixedWidth(theme.em(10.5 if key == "like" else 4))
            title.setToolTip(tip(schema["description"] or schema["title"]))
            editor.setToolTip(title.toolTip())
            (editor.focusProxy() or editor).setAccessibleName(schema["title"])
            items.addWidget(title)
            items.addWidget(editor)
        items.addWidget(self._stop)
        items.addStretch()
        self._like, self._built = holder(items), editing.index
        self._items.addWidget(self._like)
        discard(old)

    def _refresh(self) -> None:
        editing, attacks = self._editing, self._editing.data["attacks"]
        with QSignalBlocker(self.tabs):
            while self.tabs.count() > len(attacks):
                self.tabs.removeTab(0)
            while self.tabs.count() < len(attacks):
                self.tabs.addTab(theme.icon(theme.KIND_ICONS["army"], theme.DIM), "")
            for index, attack in enumerate(attacks):
                self.tabs.setTabText(index, caption(attack["army"] or "no army"))
            self.tabs.setCurrentIndex(editing.index)
        self.tabs.setUsesScrollButtons(len(attacks) > 1)  # or a lone tab keeps room for them
        self._fault.setText(editing.attack.fault)
        self._fault.setVisible(bool(editing.attack.fault))
        if not attacks:
            return
        if self._built != editing.index:
            self._build()
        inherits = bool(editing.attack.data["like"])
        self._stop.setVisible(inherits)
        for key, editor in self._editors.items():
            editor.refresh()
            for widget in (editor, self._titles[key]):
                widget.setVisible(inherits or key == "like")

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Without the room, the fields go under the tabs."""
        ways = QBoxLayout.Direction
        self._items.setDirection(ways.TopToBottom if self.width() < theme.em(44) else ways.LeftToRight)

    def _move(self, to: int) -> None:
        editing = self._editing
        edits = moved(editing.project.documents[editing.path], ("attacks", editing.index), to)
        if editing.workspace.edit("Move an attack", edits):
            editing.show_attack(to)

    def _show_menu(self, point: QPoint) -> None:
        if (index := self.tabs.tabAt(point)) < 0:
            return
        editing, menu = self._editing, QMenu(self)
        editing.show_attack(index)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction("Change the army…", editing.select_attack)
        menu.addAction(
            "Duplicate for another army…",
            lambda: commands.add_attack(editing, self.tabs, editing.attack.data),
        )
        menu.addAction("Move left", partial(self._move, index - 1)).setEnabled(index > 0)
        menu.addAction("Move right", partial(self._move, index + 1)).setEnabled(index + 1 < self.tabs.count())
        menu.addAction("Delete the attack", partial(commands.delete_attack, editing))
        menu.popup(self.tabs.mapToGlobal(point))
