"""Go to anything, and the command palette."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

from engine.content.names import natural
from workbench.model import symbols
from workbench.widgets import theme
from workbench.widgets.chooser import Choice, Chooser
from workbench.widgets.workspace import Workspace


def go_to_anything(window: QWidget, workspace: Workspace) -> None:
    """Documents, then the variables, animations, areas, entrances and tags in them."""
    project = workspace.project
    choices = [
        Choice(
            each.name,
            partial(workspace.open, each.path),
            each.kind.title,
            partial(workspace.icon, each.kind.name, each.name),
        )
        for each in sorted(project.documents.values(), key=lambda document: natural(document.name))
    ]
    choices += [
        Choice(
            symbol.name,
            partial(workspace.open, symbol.owner, field),
            f"{symbol.kind} in {symbol.owner}",
            partial(workspace.icon, symbol.kind, symbol.name),
        )
        for symbol, field in symbols.definitions(project)
    ]
    Chooser(window, choices, prompt="Go to a document, variable, animation, area or entrance", centered=True)


def command_palette(window: QWidget, actions: Iterable[QAction]) -> None:
    choices = [
        Choice(
            each.text().replace("&&", "&"),
            each.trigger,
            each.shortcut().toString(QKeySequence.SequenceFormat.NativeText),
            partial(theme.icon, "circle-small", theme.DIM) if each.icon().isNull() else each.icon,
        )
        for each in dict.fromkeys(actions)
        if each.isEnabled() and each.isVisible() and each.text()
    ]
    Chooser(window, choices, prompt="Run a command", centered=True)
