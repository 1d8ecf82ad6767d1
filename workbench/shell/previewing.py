"""Preview in browser: the web export of the project as it is now, which is written nowhere."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QApplication, QWidget

from workbench.export import ExportError
from workbench.export.job import Job
from workbench.shell.exporting import sound_pack
from workbench.widgets.basics import ask
from workbench.widgets.dialogs import Progress, in_background
from workbench.widgets.workspace import Workspace

if TYPE_CHECKING:
    from workbench.export.preview import Preview

_FAILED = "Not previewed"


class Previewing:
    """The address stays the same until the project is closed, and so the browser keeps the game's saves."""

    def __init__(self, window: QWidget, workspace: Workspace) -> None:
        self._window, self._workspace = window, workspace
        self._server: Preview | None = None

    def show(self) -> None:
        if not (pack := sound_pack(self._window, self._workspace, _FAILED)):
            return

        def make(at: Progress) -> tuple[Preview, dict[str, bytes]]:
            from workbench.export import preview, web  # the window opens sooner without them

            files = web.site(pack, Job(at.report, at.stop.is_set))
            self._server = self._server or preview.Preview()
            return self._server, files

        try:
            made = in_background(self._window, "Preparing the preview", make)
        except (ExportError, OSError) as error:
            ask(self._window, _FAILED, str(error))
            return
        if made:
            server, files = made
            server.files = files
            self._open(server.url)

    def _open(self, url: str) -> None:
        text = f"No browser could be started. Open this address in one:\n\n{url}"
        if (
            not QDesktopServices.openUrl(QUrl(url))
            and ask(self._window, "Preview", text, ("Copy it", "Close")) == "Copy it"
        ):
            QApplication.clipboard().setText(url)

    def stop(self) -> None:
        if self._server:
            self._server.stop()
        self._server = None
