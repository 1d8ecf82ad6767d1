"""The preview: where a battle starts, who plays it, and its film."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFormLayout, QRadioButton, QWidget

from engine.content.kinds.battle import SCHEMA
from engine.scenes.battle.take import Take
from workbench.model.project import Change
from workbench.panels.battle.film import Film, fresh_take
from workbench.panels.battle.outlook import Outlook
from workbench.panels.battle.projector import Projector
from workbench.widgets import theme
from workbench.widgets.basics import (
    SpinBox,
    column,
    delayed,
    holder,
    label,
    push_button,
    row,
    scrolling,
    tip,
    tool_button,
)

_SETTLE_MS = 150


class Preview(QWidget):
    def __init__(self, outlook: Outlook) -> None:
        super().__init__()
        self._outlook, self._editing, self._workspace = outlook, outlook.editing, outlook.editing.workspace
        self.wave, self.seed = SpinBox(1, 1), SpinBox(0, 2**30)
        self.gold = SpinBox(0, SCHEMA["properties"]["gold"]["maximum"])
        self.lives = SpinBox(1, SCHEMA["properties"]["lives"]["maximum"])
        self._typed: set[SpinBox] = set()  # those that no longer follow the battle
        self._stale = self._rewind = True
        self._soon = delayed(self, _SETTLE_MS, self._load)
        self._reset = tool_button("restore", "Reset gold and lives", self._forget_typed)
        form = QFormLayout()
        for title, box, about in (
            ("Wave", self.wave, "The first wave to come. The field starts with no towers."),
            ("Gold", self.gold, "Unless you type it, all that the bot had earned before this wave"),
            ("Lives", self.lives, "Unless you type them, the battle's own"),
            ("Seed", self.seed, "The same seed gives the same luck"),
        ):
            form.addRow(label(title), box)
            box.setAccessibleName(title)
            box.setToolTip(tip(about))
            box.setKeyboardTracking(False)
            box.setMinimumWidth(theme.em(4))
            box.valueChanged.connect(lambda _, box=box: self._on_typed(box))
        self._bots, self._mine = QRadioButton("The bot's battle"), QRadioButton("My last battle")
        self._mine.setToolTip(
            tip("The one that you last played here, with your orders given again after each edit")
        )
        self._bots.setChecked(True)
        self._mine.toggled.connect(self._start_over)
        play = push_button("Play it myself", self._play, "gamepad-variant-outline")
        play.setToolTip(tip("Play from this start in the Game panel. Afterwards its film is here."))
        heads = row(label("Start at", "heading"), None, self._reset), label("Watch", "heading")
        side = scrolling(holder(column(heads[0], form, play, heads[1], self._bots, self._mine, None)))
        side.setFixedWidth(theme.em(11))
        self.projector = Projector()
        self.setLayout(row(side, self.projector, gap=0.6, margin=0.5, grow=self.projector))
        self._workspace.changed.connect(self._on_change)
        self._workspace.battle_played.connect(self._on_played)
        outlook.asked_otherwise.connect(self._reload)
        outlook.changed.connect(self._follow)

    def _earned(self, waves: int) -> int:
        """The gold at the start and from so many waves: as the bot earned it, or else their bounty."""
        editing, now = self._editing, self._outlook.pair()[0]
        combat = editing.project.data("combat", editing.data["combat"])
        share = combat["hard"]["gold"] / 100 if combat and self._outlook.hard else 1
        total = editing.data["gold"] * share
        for number, wave in enumerate(editing.attack.waves[:waves]):
            seen = now.waves[number] if now and number < len(now.waves) else None
            total += seen.earned if seen and seen.fewest else editing.roster.totals(wave, number)[1] * share
        return min(int(total + 0.5), self.gold.maximum())

    def _follow(self) -> None:
        editing, typed = self._editing, set(self._typed)
        self.wave.setMaximum(max(1, len(editing.attack.waves)))
        if self.isVisible():
            for box, value in (
                (self.gold, self._earned(self.wave.value() - 1)),
                (self.lives, editing.data["lives"]),
            ):
                if box not in typed and box.value() != value:
                    box.blockSignals(True)
                    box.setValue(value)
                    box.blockSignals(False)
                    self._reload()
        self._reset.setEnabled(bool(typed))
        self._mine.setEnabled(self._played() is not None)

    def _on_typed(self, box: SpinBox) -> None:
        self._typed |= {box} & {self.gold, self.lives}
        self._bots.setChecked(True)
        self._rewind |= box is self.wave
        self._follow()
        self._reload()

    def _forget_typed(self) -> None:
        self._typed = set()
        self._follow()

    def _play(self) -> None:
        question = self._outlook.question
        details = {name: getattr(self, name).value() for name in ("wave", "gold", "lives", "seed")}
        details |= {"side": question.side, "hard": question.hard}
        self._workspace.play_requested.emit(f"battle:{question.battle}", details)

    def _played(self) -> tuple[Take, int] | None:
        last = self._workspace.last_battle
        return last if last and last[0].battle == self._outlook.question.battle else None

    def _on_played(self) -> None:
        self._follow()
        (self._mine if self._played() else self._bots).setChecked(True)
        if self._played():
            self._start_over()

    def _start_over(self) -> None:
        self._rewind = True
        self._reload()

    def _on_change(self, change: Change) -> None:
        if change.edits:
            self._reload()

    def _reload(self) -> None:
        self._stale = True
        self._soon.start()

    def _film(self) -> Film:
        pack, question = self._editing.project.pack(hurried=True), self._outlook.question
        if self._mine.isChecked() and (played := self._played()):
            return Film(pack, played[0], ticks=played[1])
        numbers = (box.value() for box in (self.seed, self.wave, self.gold, self.lives))
        return Film(
            pack, fresh_take(pack, question.battle, question.side, question.hard, *numbers), question.skill
        )

    def _load(self) -> None:
        if self._stale and self.isVisible():
            if self._outlook.side:
                self.projector.load(self._film, self._rewind)
            else:
                self.projector.say("No side fights this army, so there is nothing to preview.")
            self._stale = self._rewind = False

    def showEvent(self, event: QShowEvent) -> None:
        self._follow()
        self._load()
