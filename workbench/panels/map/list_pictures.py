"""The thumbnails of a picker, which fill in over several turns if there are hundreds."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import QObject
from PySide6.QtGui import QIcon, QImage
from PySide6.QtWidgets import QListWidget

from workbench.widgets.basics import InTurns
from workbench.widgets.pictures import thumbnail


class ListPictures:
    def __init__(self, owner: QObject) -> None:
        self._turns = InTurns(owner)
        self._names: list[str] = []
        self._shown: dict[int, int] = {}  # each row's image, by its cache key

    def show(self, view: QListWidget, names: list[str], image_of: Callable[[str], QImage]) -> None:
        """`names` are those of the first rows."""
        if names != self._names:
            self._names, self._shown = names, {}
        self._turns.start(self._steps(view, image_of))

    def _steps(self, view: QListWidget, image_of: Callable[[str], QImage]) -> Iterator[None]:
        for row, name in enumerate(self._names):
            if (image := image_of(name)).cacheKey() != self._shown.get(row):
                self._shown[row] = image.cacheKey()
                view.item(row).setIcon(QIcon(thumbnail(image, view.iconSize())))
            yield
