"""The breakpoint of a rule or a condition."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QToolButton

from engine.content.vocabulary import RULE
from workbench.rewind.origins import Origin
from workbench.widgets import theme
from workbench.widgets.basics import action
from workbench.widgets.forms.editor import Binding


def _is_rule(binding: Binding) -> bool:
    return bool(binding.schema["title"] == RULE["title"] and "when" in binding.schema["properties"])


class HaltButton(QToolButton):
    """A condition has little room, so its button shows only while it is set. Its card's menu sets it."""

    @staticmethod
    def suits(binding: Binding) -> bool:
        return _is_rule(binding) or binding.schema.get("x-id") == "condition"

    def __init__(self, binding: Binding) -> None:
        super().__init__()
        self._workspace, self._point = binding.workspace, Origin(binding.path, binding.field)
        self._always = _is_rule(binding)
        self._set: bool | None = None
        title = "Pause when this rule fires" if self._always else "Pause when this comes true"
        self.setDefaultAction(action(self, title, lambda: self._workspace.toggle_breakpoint(self._point)))
        self.setAccessibleName(title)
        self.setIconSize(theme.icon_size(0.8))
        self.setFixedHeight(theme.icon_size().height() + 8)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._workspace.breakpoints_changed.connect(self.refresh)

    def refresh(self) -> None:
        if (is_set := self._point in self._workspace.breakpoints) != self._set:
            self._set = is_set
            icon = theme.icon("circle", theme.ERROR) if is_set else theme.icon("circle-outline", theme.DIM)
            self.defaultAction().setIcon(icon)
            self.setVisible(is_set or self._always)
