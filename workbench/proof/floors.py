"""The places on a map that differ to a story: stretches of floor that are always joined, and the cells between."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from functools import lru_cache

import numpy as np

from engine.core.projection import Cell
from engine.scenes.story.routes import Footprint, Ground
from engine.scenes.story.site import Site, Thing


class Floor:
    """A place is known by one of its cells. A cell that a figure sometimes blocks is a place of its own."""

    def __init__(self, site: Site, moves: Mapping[int, Collection[Cell]]) -> None:
        """`moves` has the cells to which each figure may be sent."""
        self.site, self.moves = site, moves
        fickle = [
            each
            for each in site.figures.values()
            if each.data["solid"] and (each.data["if"] or each.id in moves)
        ]
        stands = [(each, where) for each in fickle for where in self.stands(each)]
        best = site.ground(tuple(each.id for each in fickle), ())
        solid = best.solid.copy()
        for _, where in stands:
            solid[where.slices] = True
        self.worst = Ground(solid)
        """With every figure wherever it may be."""
        numbers, firsts = np.unique(self.worst.regions, return_index=True)
        self._names = {
            int(n): divmod(int(at), solid.shape[1])[::-1] for n, at in zip(numbers, firsts, strict=True)
        }
        wanted: dict[Cell, set[int]] = defaultdict(set)
        for each in {each.id: each for each in (*site.active, *site.exits.values(), *fickle)}.values():
            for cell in (cell for where in self.stands(each) for cell in where.around()):
                wanted[cell].add(each.id)
        self._best, self._stands, self.ground = best, stands, lru_cache(64)(self._ground)
        self.blockers: dict[Cell, list[Thing]] = {}
        """Who may stand on each cell that matters. One that only takes up room in a place does not."""
        for each, where in stands:
            sides = {self.worst.region(cell) for cell in where.around()} - {0}
            near = (other for one, other in stands if one is each and other != where)
            alone = all(set(other.cells()).isdisjoint(where.around()) for other in near)
            if len(sides) != 1 or not alone or any(wanted[cell] - {each.id} for cell in where.cells()):
                for cell in filter(best.region, where.cells()):
                    self.blockers.setdefault(cell, []).append(each)

    def _ground(self, known: tuple[int, ...], there: tuple[Footprint, ...]) -> Ground:
        """The worst, but that the figures whose whereabouts are `known` take up only what is `there`."""
        solid = self._best.solid.copy()
        for where in (*there, *(where for each, where in self._stands if each.id not in known)):
            solid[where.slices] = True
        return Ground(solid)

    def stands(self, thing: Thing) -> list[Footprint]:
        cells = dict.fromkeys([thing.footprint[:2], *sorted(self.moves.get(thing.id, ()))])
        return [Footprint(*cell, *thing.footprint[2:]) for cell in cells]

    def place(self, cell: Cell) -> Cell:
        if cell in self.blockers:
            return cell
        region = self.worst.region(cell) or self.worst.region(self.worst.nearest_free(cell))
        return self._names[region] if region else cell

    def _is_in(self, cell: Cell, place: Cell) -> bool:
        return cell == place or 0 != self.worst.region(cell) == self.worst.region(place)

    def beside(self, where: Footprint, place: Cell) -> Cell | None:
        """A cell of a place from which something is within reach."""
        return next((cell for cell in where.around() if self._is_in(cell, place)), None)

    def steps(self, place: Cell) -> list[Cell]:
        """A cell of each place next to this one."""
        if place not in self.blockers:
            return [cell for cell in self.blockers if self.beside(Footprint(*cell), place)]
        around = (
            cell
            for cell in Footprint(*place).around()[1:]
            if cell in self.blockers or self.worst.region(cell)
        )
        return list({self.place(cell): cell for cell in around}.values())
