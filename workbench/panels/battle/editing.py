"""What the parts of the battle panel share: the attack that is showing, and what is selected in it."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QIcon

from engine.content.problems import Field
from engine.core.data import Record
from engine.scenes.battle.flat.stand_ins import StandIn
from workbench.model.edits import Edit
from workbench.panels.battle.plans import Attack, Bar, Plan
from workbench.panels.battle.roster import Roster
from workbench.widgets.panel import DocumentPanel
from workbench.widgets.panel_parts import attempt


class Editing(QObject):
    changed = Signal()
    selected = Signal()

    def __init__(self, panel: DocumentPanel) -> None:
        super().__init__(panel)
        self.workspace, self.project, self.path = panel.workspace, panel.project, panel.path
        self.data: Record = panel.data
        self.index = 0
        self.bars: frozenset[Bar] = frozenset()
        self.wave: int | None = None  # the selected one, or that of the selected bars
        self._whole = False  # whether the attack itself is selected
        self.snapping = True
        self._enemy = ""
        self._tokens: dict[StandIn, QIcon] = {}
        self.read(panel.data)

    def read(self, data: Record) -> None:
        """Follow the project. What was selected and is gone is let go."""
        self.data, attacks = data, data["attacks"]
        self.index = max(0, min(self.index, len(attacks) - 1))
        none: Record = {"army": "", "like": "", "waves": []}
        attack = attacks[self.index] if attacks else none
        self.attack = Attack(self.path, self.index, attack, partial(self.project.data, "battle"))
        self.roster = Roster(self.workspace, attack["army"], self._tokens)
        self.bars = frozenset(filter(self.attack.has, self.bars))
        if self.wave is not None and self.wave >= len(self.attack.waves):
            self.wave = None
        self.changed.emit()

    def show_attack(self, index: int) -> None:
        if index != self.index:
            self.index, self.bars, self.wave = index, frozenset(), None
            self.read(self.data)
            self.selected.emit()

    def select(self, bars: Iterable[Bar] = (), wave: int | None = None) -> None:
        self.bars, self._whole = frozenset(bars), False
        self.wave = min(self.bars).wave if self.bars else wave
        if self.bars:
            self._enemy = self.attack.group(min(self.bars))["enemy"]
        self.selected.emit()

    def select_attack(self) -> None:
        self.bars, self.wave, self._whole = frozenset(), None, True
        self.selected.emit()

    def fields(self) -> list[Field]:
        """An inherited wave that has no settings here shows those of its attack."""
        if self._whole and self.data["attacks"]:
            return [self.attack.field[:2]]
        if self.bars or self.wave is None:
            return [self.attack.field_of(bar) for bar in sorted(self.bars)]
        return [
            (*self.attack.field, self.wave) if self.wave < len(self.attack.own) else self.attack.field[:2]
        ]

    @property
    def enemy(self) -> str:
        """What a new group is made of: the enemy that was last selected, or the army's first."""
        return self._enemy if self._enemy in self.roster.own else next(iter(self.roster.own), "")

    def commit(self, label: str, plan: Plan) -> None:
        if self.workspace.edit(label, plan.edits):
            self.select(plan.bars, self.wave)

    def change_waves(self, label: str, plan: Callable[[], list[Edit]], then: int) -> None:
        """`then` is the wave to select afterwards."""
        if attempt(self.workspace, label, plan):
            self.select((), min(then, len(self.attack.waves) - 1) if self.attack.waves else None)
