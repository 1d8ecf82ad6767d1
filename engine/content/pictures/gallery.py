"""A project's rendered pictures, following its documents."""

from collections.abc import Callable
from pathlib import Path

from engine.content.derived import derived
from engine.content.folder import is_inside
from engine.content.pictures.darkroom import Darkroom
from engine.content.pictures.order import Order
from engine.content.pictures.wanted import SOURCES, Shelf, Wanted
from engine.content.units import Units
from engine.core.data import Pixels, Record

FOLDER = "rendered"


class Gallery:
    def __init__(self, units: Units, root: Path | None) -> None:
        self._units, self.graph = units, units.graph
        self._records: dict[str, Record] = {}
        self.darkroom = Darkroom(root / FOLDER if root and is_inside(root, root / FOLDER) else None)

    @derived
    def _wanted_by(self, source: Callable[[Shelf], Wanted]) -> dict[str, Order | Pixels]:
        return dict(source(Shelf(self._units.documents, self._units.of_kind)))

    @derived
    def wanted(self) -> dict[str, Order | Pixels]:
        """By their names in the pack."""
        wanted = {name: order for each in SOURCES for name, order in self._wanted_by(each).items()}
        self.darkroom.forget({each.key for each in wanted.values() if isinstance(each, Order)})
        return wanted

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
        if not self._units.broken():
            self.darkroom.prune(orders)
