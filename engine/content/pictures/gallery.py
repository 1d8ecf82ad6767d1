"""A project's rendered pictures, following its documents."""

from collections.abc import Callable, Mapping
from pathlib import Path

from engine.content.document import Document
from engine.content.folder import is_inside
from engine.content.pictures.darkroom import Darkroom
from engine.content.pictures.order import Order
from engine.content.pictures.wanted import SOURCES, Shelf, Wanted
from engine.core.data import Pixels, Record

FOLDER = "rendered"


class _Source:
    """What one source wants, worked out again only once a document that it read has changed."""

    def __init__(self, source: Callable[[Shelf], Wanted]) -> None:
        self._source = source
        self._shelf: Shelf | None = None
        self.wanted: dict[str, Order | Pixels] = {}

    def follow(self, documents: Mapping[str, Document]) -> bool:
        if self._shelf and self._shelf.is_current:
            return False
        self._shelf = Shelf(documents)
        self.wanted = dict(self._source(self._shelf))
        return True


class Gallery:
    def __init__(self, documents: Mapping[str, Document], root: Path | None) -> None:
        self._documents, self._sources = documents, [_Source(each) for each in SOURCES]
        self._wanted: dict[str, Order | Pixels] = {}
        self._records: dict[str, Record] = {}
        self.darkroom = Darkroom(root / FOLDER if root and is_inside(root, root / FOLDER) else None)

    def wanted(self) -> dict[str, Order | Pixels]:
        """By their names in the pack."""
        if sum(each.follow(self._documents) for each in self._sources):
            self._wanted = {name: order for each in self._sources for name, order in each.wanted.items()}
            self.darkroom.forget({each.key for each in self._wanted.values() if isinstance(each, Order)})
        return self._wanted

    def orders(self) -> dict[str, Order]:
        """By key."""
        return {each.key: each for each in self.wanted().values() if isinstance(each, Order)}

    def missing(self) -> list[Order]:
        return [order for key, order in self.orders().items() if self.darkroom.find(key) is None]

    def records(self, hurried: bool = False) -> dict[str, Record]:
        """As a pack holds them. In a hurry nothing is rendered: a missing one stays as it last was, if it was."""
        records = {}
        for name, wanted in self.wanted().items():
            old = self._records.get(name)
            if isinstance(wanted, Order):
                pixels = self.darkroom.find(wanted.key) if hurried else self.darkroom.get(wanted)
            else:
                pixels = wanted
            if old and (pixels is None or old["pixels"] is pixels):
                records[name] = old
            elif pixels is not None and pixels.size:
                records[name] = {"pixels": pixels} | (
                    wanted.describe(pixels) if isinstance(wanted, Order) else {}
                )
        self._records = records
        return records

    def store(self, hurried: bool = False) -> None:
        """Bring the folder up to date. In a hurry, those not rendered yet are left out. Raises OSError."""
        for order in self.missing():
            if not hurried:
                self.darkroom.get(order)
        self.darkroom.write(orders := self.orders())
        if not any(document.broken for document in self._documents.values()):
            self.darkroom.prune(orders)
