"""What the pages share: the service, what it was last seen to hold, and the way to call it."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QTreeWidget

from engine.core.data import Record
from workbench.publish.owner import Owner
from workbench.widgets.errands import Errands, Report

T = TypeVar("T")


class Desk(QObject):
    changed = Signal()

    def __init__(self, errands: Errands) -> None:
        super().__init__(errands)
        self.errands = errands
        self._owner: Callable[[], Owner] | None = None
        self.connected = False
        self.releases: list[Record] = []
        self.rooms: list[Record] = []
        self.members: list[Record] = []
        errands.changed.connect(self.changed)

    @property
    def ready(self) -> bool:
        return self.connected and not self.errands.busy

    def use(self, owner: Callable[[], Owner] | None) -> None:
        self.errands.cancel()
        self._owner, self.connected, self.releases, self.rooms, self.members = owner, False, [], [], []
        self.changed.emit()

    def do(self, title: str, work: Callable[[Owner, Report], T], then: Callable[[T], object]) -> None:
        """And read the lists again, whatever it has changed."""
        if not (connect := self._owner):
            return

        def call(report: Report) -> tuple[T, list[list[Record]]]:
            with connect() as owner:
                result = work(owner, report)
                return result, [
                    owner.call("GET", f"/{name}")[name] for name in ("releases", "rooms", "members")
                ]

        def show(answer: tuple[T, list[list[Record]]]) -> None:
            self.connected, (result, (self.releases, self.rooms, self.members)) = True, answer
            self.changed.emit()
            then(result)

        self.errands.run(title, call, show)

    def release(self, sha256: str) -> Record:
        unknown = {"id": "", "name": "", "version": "?"}
        return next((each for each in self.releases if each["sha256"] == sha256), unknown)


def table(*headings: str) -> QTreeWidget:
    made = QTreeWidget()
    made.setHeaderLabels(list(headings))
    made.setRootIsDecorated(False)
    made.setUniformRowHeights(True)
    return made
