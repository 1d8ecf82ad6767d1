"""A dock, and its title bar in the theme's own icons. Dragging that moves the dock, as with Qt's."""

from PySide6.QtWidgets import QDockWidget, QFrame

from workbench.widgets.basics import label, row, tool_button
from workbench.widgets.focus import tab


class DockTitle(QFrame):
    def __init__(self, dock: QDockWidget) -> None:
        super().__init__(dock)
        self.setProperty("role", "dock")
        title = label(dock.windowTitle(), "dim")
        dock.windowTitleChanged.connect(title.setText)
        lift = tool_button(
            "dock-window", "Float or dock this panel", lambda: dock.setFloating(not dock.isFloating())
        )
        self.setLayout(row(title, None, lift, tool_button("close", "Hide this panel", dock.close), gap=0))


class Dock(QDockWidget):
    def focusNextPrevChild(self, onward: bool) -> bool:
        return (self.isFloating() and tab(self, onward)) or super().focusNextPrevChild(onward)
