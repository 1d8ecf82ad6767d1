"""Keeps an open project's rendered pictures and the thumbnails of its models up to date, in the background."""

from contextlib import suppress

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QApplication, QWidget

from engine.content.pictures import portraits
from engine.content.pictures.darkroom import Darkroom
from engine.content.pictures.order import Order, Subject
from engine.content.pictures.wanted import Shelf
from engine.core.data import Pixels
from engine.graphics.rendered import portrait_name
from workbench.export.player import cache_folder
from workbench.model.project import Change, Project
from workbench.widgets.basics import delayed
from workbench.widgets.developer import Developer
from workbench.widgets.dialogs import Progress, in_background
from workbench.widgets.pictures import image_of

_QUIET_MS, _TELL_MS, _THUMBNAIL, _MOST_CACHED, _PATIENCE = 300, 150, 96, 4000, 0.5


class Rendering(QObject):
    thumbnails_changed = Signal()
    pictures_changed = Signal()
    """The project's pictures have caught up with its documents."""

    def __init__(self, project: Project, parent: QObject) -> None:
        super().__init__(parent)
        self._project, self._gallery = project, project.builder.gallery
        self._folder = cache_folder() / "thumbnails"
        self._cache, self._developer = Darkroom(self._folder), Developer(self, self._take)
        self._shelf = Shelf(project.documents)
        self._asked: dict[str, tuple[Order, Darkroom]] = {}
        self._icons: dict[str, tuple[object, QIcon]] = {}
        self._into, self._failed, self._owed, self._stopped = self._cache, set[str](), False, False
        self._quiet, self._teller = delayed(self, _QUIET_MS, self._next), delayed(self, _TELL_MS, self._tell)
        project.listeners.append(self._on_change)
        self._quiet.start()

    def _on_change(self, change: Change) -> None:
        if change.edits:
            self._shelf = Shelf(self._project.documents)
            self._quiet.start()

    def _next(self) -> None:
        if self._project.gesture:
            self._quiet.start()
        if self._stopped or self._developer.order or self._quiet.isActive():
            return
        while self._asked:
            order, self._into = self._asked.pop(next(iter(self._asked)))
            if order.key not in self._failed and self._into.find(order.key) is None:
                self._developer.give(order)
                return
        for order in self._gallery.missing():
            if order.key not in self._failed:
                self._into = self._gallery.darkroom
                self._developer.give(order)
                return
        if self._owed:
            self._owed = False
            self.pictures_changed.emit()

    def _take(self, order: Order, pixels: Pixels | None) -> None:
        if pixels is None:
            self._failed.add(order.key)
        else:
            self._into.put(order.key, pixels)
            if self._into is self._cache:
                with suppress(OSError):  # it only saves time
                    self._cache.write([order.key])
            else:
                self._into.prepare(order.key, pixels)
                self._owed = True
            if not self._teller.isActive() and any(asked is None for asked, _ in self._icons.values()):
                self._teller.start()
        self._next()

    def _tell(self) -> None:
        self.thumbnails_changed.emit()
        for window in QApplication.topLevelWidgets():
            QWidget.update(window)  # an item view has an `update` of its own, which wants an index

    def _icon(self, slot: str, wanted: Order | Pixels, darkroom: Darkroom) -> QIcon:
        """Until a new picture comes it is the last one, or else a null icon."""
        shown, icon = self._icons.get(slot, (None, QIcon()))
        pixels = darkroom.find(wanted.key) if isinstance(wanted, Order) else wanted
        if pixels is None and isinstance(wanted, Order):
            self._asked[slot] = wanted, darkroom
            if not self._developer.order and not self._quiet.isActive():
                self._quiet.start()
        elif pixels is not None and pixels is not shown:
            icon = QIcon(pixmap := QPixmap(image_of(pixels, self._project.palette)))
            icon.addPixmap(pixmap, QIcon.Mode.Selected)  # or Qt would tint it
        self._icons[slot] = pixels, icon
        return icon

    def subject_icon(self, slot: str, subject: Subject) -> QIcon:
        """`slot` names the place that it shows in."""
        return self._icon(slot, portraits.thumbnail(subject, _THUMBNAIL), self._cache)

    def model_icon(self, name: str) -> QIcon:
        subject = self._shelf.subject(name)
        return self.subject_icon(f"model/{name}", subject) if subject else QIcon()

    def face_icon(self, model: str) -> QIcon:
        """The automatic portrait, in the colours of the first side that has the model, or else its thumbnail."""
        start = f"face/{model}/"
        found = ((name, order) for name, order in self._gallery.wanted().items() if name.startswith(start))
        return (
            self._icon(*face, self._gallery.darkroom)
            if (face := next(found, None))
            else self.model_icon(model)
        )

    def portrait_icon(self, portrait: str, expression: str = "") -> QIcon:
        wanted = self._gallery.wanted().get(name := portrait_name(portrait, expression))
        return QIcon() if wanted is None else self._icon(name, wanted, self._gallery.darkroom)

    def finish(self, parent: QWidget) -> bool:
        """Render what is still missing, with a progress dialog if that is slow. False if it was cancelled."""
        missing, darkroom = self._gallery.missing(), self._gallery.darkroom
        drawn: dict[str, Pixels] = {}

        def work(progress: Progress) -> bool:
            for number, order in enumerate(missing):
                if not progress.stop.is_set():
                    progress.report(f"Picture {number + 1} of {len(missing)}", number / len(missing))
                    drawn[order.key] = order.draw()
                    darkroom.prepare(order.key, drawn[order.key])
            return True

        self._stopped = True
        try:
            return not missing or bool(in_background(parent, "Rendering pictures", work, _PATIENCE))
        finally:
            for key, pixels in drawn.items():
                darkroom.put(key, pixels)
            self._stopped, self._owed = False, self._owed or bool(drawn)
            self._quiet.start()
            if drawn:
                self._teller.start()

    def stop(self) -> None:
        self._stopped = True
        self._developer.stop()
        with suppress(OSError):
            if len(files := list(self._folder.iterdir())) > _MOST_CACHED:
                for file in sorted(files, key=lambda file: file.stat().st_mtime)[: -_MOST_CACHED // 2]:
                    file.unlink()
