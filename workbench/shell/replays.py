"""Opening a replay file in play mode, such as the one that an exported game leaves when it fails."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from engine.core.data import GameError
from engine.core.replay import Replay
from engine.shell.wreck import SUFFIX, Wreck
from workbench.widgets.basics import ask
from workbench.widgets.workspace import Workspace

_TITLE = "Open replay"
_OPENING = b'{"format": '


def is_replay(file: Path) -> bool:
    """Other programs' JSON files are dropped on the window too."""
    if file.name.endswith(SUFFIX):
        return True
    try:
        with file.open("rb") as stream:
            head = stream.read(64) if file.suffix == ".json" else b""
    except OSError:
        return False
    return head.startswith(_OPENING) and b'"start":' in head


def open_replay(parent: QWidget, workspace: Workspace, file: Path) -> None:
    """Paused at its start, or one tick before the failure that it was written for."""
    try:
        replay = Replay.read(file)
    except GameError as error:
        ask(parent, _TITLE, str(error))
        return
    wreck, game = Wreck.read(file), workspace.project.game
    if wreck and wreck.game != (game.get("id") or game.get("name")):
        warning = f"This replay is of another game, “{wreck.title}”."
        if ask(parent, _TITLE, warning, ("Open anyway", "Cancel")) == "Cancel":
            return
    workspace.replay_requested.emit(replay, max(0, len(replay) - 1) if wreck else 0)
    if wreck:
        workspace.refused.emit(f"On the next tick, the player's game failed: {wreck.error}")


def browse_replays(parent: QWidget, workspace: Workspace) -> None:
    if name := QFileDialog.getOpenFileName(parent, _TITLE, str(Path.home()), "Replays (*.json)")[0]:
        open_replay(parent, workspace, Path(name))
