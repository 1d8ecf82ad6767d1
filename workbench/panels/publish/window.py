"""The panel's window: which service, and its two pages."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QDialog, QFileDialog, QLineEdit, QTabWidget, QWidget

from workbench.panels.publish.desk import Desk
from workbench.panels.publish.releases import ReleasesPage
from workbench.panels.publish.rooms import RoomsPage
from workbench.publish.owner import Owner
from workbench.widgets import theme
from workbench.widgets.basics import column, label, push_button, row, tip, tool_button
from workbench.widgets.errands import Errands
from workbench.widgets.workspace import Workspace

_USUAL = "http://127.0.0.1:8750"
_LONGEST_CREDENTIAL = 200


class PublishWindow(QDialog):
    reached = Signal(str)
    """A service's address, once it has answered."""
    trial_requested = Signal(object)
    """A draft's pack, to be played."""

    def __init__(self, workspace: Workspace, parent: QWidget, url: str) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setWindowTitle("Publish")
        self.errands, self.address, self.credential = Errands(), QLineEdit(url), QLineEdit()
        self.desk = Desk(self.errands)
        self.address.setPlaceholderText(_USUAL)
        self.credential.setEchoMode(QLineEdit.EchoMode.Password)
        self.credential.setPlaceholderText("Not needed for one that you run here")
        self.credential.setToolTip(tip("What the service's file owner.credential holds. It is never saved."))
        for field in (self.address, self.credential):
            field.returnPressed.connect(self._connect)
            field.textEdited.connect(lambda: self.desk.use(None))
        self.releases, self.rooms = ReleasesPage(workspace, self.desk), RoomsPage(self.desk)
        self.releases.trial_requested.connect(self.trial_requested)
        self.tabs = QTabWidget()
        self.tabs.addTab(self.releases, "Releases")
        self.tabs.addTab(self.rooms, "Rooms")
        self._connect_button = push_button("Connect", self._connect, "connection")
        self.desk.changed.connect(self._refresh)
        browse = tool_button("folder-open-outline", "Read the credential from its file", self._browse)
        service = row(
            label("Service"), self.address, label("Credential"), self.credential, browse, self._connect_button
        )
        self.setLayout(column(service, self.tabs, self.errands, gap=0.6, margin=0.8, grow=self.tabs))
        self.resize(QSize(theme.em(62), theme.em(42)).boundedTo(self.screen().availableSize()))
        self.finished.connect(self.errands.cancel)
        self.errands.say("Connect to a room service. “playbench serve --data FOLDER” starts one.")

    def _refresh(self) -> None:
        self._connect_button.setText("Refresh" if self.desk.connected else "Connect")

    def _browse(self) -> None:
        if name := QFileDialog.getOpenFileName(self, "The owner's credential", "", "*.credential")[0]:
            try:
                with Path(name).open(encoding="utf-8", errors="replace") as file:
                    self.credential.setText(file.read(_LONGEST_CREDENTIAL).strip())
            except OSError as error:
                self.errands.say(f"{name} cannot be read: {error.strerror}.", "error")
                return
            self.desk.use(None)
            self._connect()

    def _connect(self) -> None:
        url, credential = self.address.text().strip() or _USUAL, self.credential.text().strip()
        if not self.desk.connected:
            self.desk.use(partial(Owner, url, credential) if credential else partial(Owner.of, url))

        def reached(url: str) -> None:
            self.errands.say(f"Connected to {url} as its owner.")
            self.reached.emit(url)

        self.desk.do("Connecting", lambda owner, _: owner.url, reached)
