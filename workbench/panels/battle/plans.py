"""One attack's waves as the panel sees them, and the edits that change them."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.content.kinds.battle import GROUP
from engine.content.problems import Field
from engine.core.data import Record
from engine.scenes.battle.waves import Battles, Group, InheritanceCycle, Wave, waves_of
from workbench.model.edits import Delete, Edit, EditError, Insert, Put

LONGEST: int = GROUP["properties"]["at"]["maximum"]


class Bar(NamedTuple):
    """One of the battle's own groups."""

    wave: int
    number: int


class Plan(NamedTuple):
    edits: list[Edit]
    bars: frozenset[Bar] = frozenset()  # what is selected afterwards


def written(group: Group) -> Record:
    return {key: getattr(group, key) for key in GROUP["properties"]}


def written_wave(wave: Wave) -> Record:
    return {"pause": wave.pause, "groups": [written(group) for group in wave.groups]}


def end_of(wave: Wave) -> int:
    """When its last enemy sets out."""
    return max((group.at + group.over for group in wave.groups), default=0)


class Attack:
    def __init__(self, path: str, index: int, data: Record, battles: Battles) -> None:
        self.path, self.index, self.data, self._battles = path, index, data, battles
        self.field: Field = ("attacks", index, "waves")
        self.own: list[Record] = data["waves"]
        self.fault = ""
        try:
            self.inherited = len(self._resolved(waves=[]))
            """How many waves come from another battle. They have their places from there."""
            self.waves = self._resolved()
        except InheritanceCycle as error:
            self.fault, self.inherited, self.waves = str(error), 0, self._resolved(like="")

    def _resolved(self, **instead: object) -> list[Wave]:
        return waves_of({"attacks": [self.data | instead]}, self.data["army"], self._battles)

    def has(self, bar: Bar) -> bool:
        return bar.wave < len(self.own) and bar.number < len(self.own[bar.wave]["groups"])

    def group(self, bar: Bar) -> Record:
        return self.own[bar.wave]["groups"][bar.number]

    def field_of(self, bar: Bar) -> Field:
        return *self.field, bar.wave, "groups", bar.number

    def reaching(self, count: int) -> list[Edit]:
        """Have at least so many waves written here. One with nothing in it inherits as before."""
        return [Insert(self.path, (*self.field, number), {}) for number in range(len(self.own), count)]

    # Groups

    def replacing(self, gone: Iterable[Bar], new: list[tuple[int, Record]]) -> Plan:
        """Take groups out, and put others at the ends of their waves."""
        edits = self.reaching(max((wave + 1 for wave, _ in new), default=0))
        counts = [len(wave["groups"]) for wave in self.own] + [0] * len(edits)
        for bar in sorted(gone, reverse=True):
            edits.append(Delete(self.path, self.field_of(bar)))
            counts[bar.wave] -= 1
        bars = []
        for wave, group in new:
            bars.append(Bar(wave, counts[wave]))
            edits.append(Insert(self.path, self.field_of(bars[-1]), group))
            counts[wave] += 1
        return Plan(edits, frozenset(bars))

    def shifted(self, bars: frozenset[Bar], time: int, waves: int = 0) -> dict[Bar, tuple[int, Record]]:
        """Each group's wave and record after a move. They stop together at the edges."""
        starts, rows = [self.group(bar)["at"] for bar in bars], [bar.wave for bar in bars]
        time = max(-min(starts), min(time, LONGEST - max(starts)))
        waves = max(-min(rows), min(waves, len(self.waves) - 1 - max(rows)))
        return {
            bar: (bar.wave + waves, self.group(bar) | {"at": self.group(bar)["at"] + time})
            for bar in sorted(bars)
        }

    def stretched(self, bars: frozenset[Bar], side: int, time: int) -> dict[Bar, tuple[int, Record]]:
        """The same, with each group's start (side 0) or end moved."""
        places = {}
        for bar in sorted(bars):
            group = self.group(bar)
            start, end = group["at"], group["at"] + group["over"]
            if side:
                end = max(start, min(end + time, start + LONGEST))
            else:
                start = max(0, end - LONGEST, min(start + time, end, LONGEST))
            places[bar] = bar.wave, group | {"at": start, "over": end - start}
        return places

    def placing(self, places: dict[Bar, tuple[int, Record]]) -> Plan:
        if any(bar.wave != wave for bar, (wave, _) in places.items()):
            return self.replacing(places, list(places.values()))
        edits: list[Edit] = [
            Put(self.path, (*self.field_of(bar), key), group[key])
            for bar, (_, group) in places.items()
            for key in ("at", "over")
        ]
        return Plan(edits, frozenset(places))

    # Waves

    def _require_own(self, *waves: int) -> None:
        if min(waves) < self.inherited:
            raise EditError(
                f"Waves 1 to {self.inherited} have their places from “{self.data['like']}”. "
                "Change them there, or stop inheriting."
            )

    def place_after(self, wave: int) -> int:
        return max(wave + 1, self.inherited)

    def inserting(self, place: int, wave: Record) -> list[Edit]:
        return [*self.reaching(place), Insert(self.path, (*self.field, place), wave)]

    def copy_of(self, wave: int) -> Record:
        return self.own[wave] if wave >= self.inherited else written_wave(self.waves[wave])

    def removing(self, wave: int) -> list[Edit]:
        self._require_own(wave)
        return [Delete(self.path, (*self.field, wave))]

    def moving(self, wave: int, to: int) -> list[Edit]:
        self._require_own(wave, to)
        return [*self.removing(wave), Insert(self.path, (*self.field, to), self.own[wave])]

    def setting(self, wave: int, key: str, value: int) -> list[Edit]:
        return [*self.reaching(wave + 1), Put(self.path, (*self.field, wave, key), value)]

    def disinheriting(self) -> list[Edit]:
        """The same waves, all written here. Each keeps its own health scaling as a setting."""
        unscaled = [wave | {"health": 100} for wave in self.own]
        waves = [
            written_wave(wave)
            for wave in self._resolved(waves=unscaled, **{"like": ""} if self.fault else {})
        ]
        for wave, own in zip(waves, self.own, strict=False):
            wave["health"] = own["health"]
        return [Put(self.path, self.field[:2], {"army": self.data["army"], "waves": waves})]
