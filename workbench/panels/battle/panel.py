"""The battle panel: its parts, their tool bars and its empty state."""

from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import (
    QComboBox,
    QMenu,
    QSplitter,
    QStackedWidget,
    QTabBar,
    QToolBar,
    QWidget,
)

from engine.content.problems import Field
from engine.core.data import Record
from engine.scenes.battle.bots.skills import SKILLS
from workbench.model.project import Change
from workbench.panels.battle import commands
from workbench.panels.battle.attacks import AttackBar
from workbench.panels.battle.columns import Columns
from workbench.panels.battle.editing import Editing
from workbench.panels.battle.outlook import Outlook
from workbench.panels.battle.plans import Bar
from workbench.panels.battle.preview import Preview
from workbench.panels.battle.sheet import Placed
from workbench.panels.battle.summary import Summary
from workbench.panels.battle.tuning import Tuning
from workbench.panels.battle.view import WaveView
from workbench.widgets import theme
from workbench.widgets.basics import (
    action,
    caption,
    column,
    holder,
    push_button,
    row,
    set_role,
    tip,
    toolbar,
)
from workbench.widgets.forecasting import ThinProgress
from workbench.widgets.panel import DocumentPanel, EditCommand
from workbench.widgets.panel_parts import Aside, empty_page, show_words
from workbench.widgets.time_axis import SCALES
from workbench.widgets.workspace import Workspace

_EDITS: tuple[EditCommand, ...] = ("cut", "copy", "paste", "duplicate", "delete")
_PREVIEW = 2  # its tab


class BattlePanel(DocumentPanel):
    def __init__(self, workspace: Workspace, path: str) -> None:
        super().__init__(workspace, path)
        self.editing = editing = Editing(self)
        self.outlook = outlook = Outlook(self, editing)
        self.attacks, self.waves = AttackBar(editing), WaveView(editing, Columns(outlook))
        self.summary, self.tuning = Summary(outlook), Tuning(outlook)
        self.preview = Preview(outlook)
        self._sizes: list[int] = []
        self._split = QSplitter(Qt.Orientation.Vertical)
        self._split.setChildrenCollapsible(False)
        add = push_button("Add an attack", lambda: commands.add_attack(editing, add), "plus")
        about = "Choose the map and the combat rules in the inspector, then the army whose waves come."
        self._pages = QStackedWidget()
        self.setLayout(column(self._pages))  # from the outside in, since each move styles all within again
        self._pages.addWidget(empty_page("Nobody attacks here yet", about, add))
        self._pages.addWidget(self._split)
        self._split.addWidget(
            holder(column(self.attacks, self._wave_bar(), self.waves, gap=0, grow=self.waves))
        )
        self._split.addWidget(
            self._lower_half(
                {"Forecast": self.summary, "Tune to target": self.tuning, "Preview": self.preview}
            )
        )
        self._split.setStretchFactor(0, 1)
        self.setFocusProxy(self.waves)
        self.waves.menu_requested.connect(self._show_menu)
        editing.selected.connect(self.selection_changed)
        for signal in (editing.changed, editing.selected, outlook.changed):
            signal.connect(self._follow)
        editing.changed.emit()

    def _wave_bar(self) -> QToolBar:
        editing, waves = self.editing, self.waves
        wave = action(self, "Add a wave", partial(commands.add_wave, editing), "playlist-plus", "W")
        group = action(
            self,
            "Add enemies",
            lambda: commands.append_group(editing, bar.widgetForAction(group)),
            "plus",
            "G",
        )
        self._snap = action(
            self, "Snap to the grid and to other bars", self._set_snapping, "magnet", "S", True
        )
        self._of_wave = [
            action(self, "Move the wave up", partial(self._move_wave, -1), "arrow-up", "Alt+Up"),
            action(self, "Move the wave down", partial(self._move_wave, 1), "arrow-down", "Alt+Down"),
            action(self, "Duplicate the selection", partial(self.perform, "duplicate"), "content-duplicate"),
            action(self, "Delete the selection", partial(self.perform, "delete"), "delete-outline"),
        ]
        bar = toolbar(
            wave,
            group,
            None,
            *self._of_wave,
            None,
            self._snap,
            action(
                self,
                "Show more time",
                lambda: waves.zoom_about(-1, waves.sheet.header),
                "magnify-minus-outline",
                "-",
            ),
            action(
                self,
                "Show less time",
                lambda: waves.zoom_about(1, waves.sheet.header),
                "magnify-plus-outline",
                ("=", "+"),
            ),
            action(self, "Fit the longest wave", waves.fit, "fit-to-screen-outline", "0"),
            None,
            action(self, "The battle's settings", editing.select, "cog-outline"),
        )
        show_words(bar, wave, group)
        return bar

    def _lower_half(self, pages: dict[str, QWidget]) -> QWidget:
        self.tabs, stack = QTabBar(), QStackedWidget()
        self.tabs.setExpanding(False)
        for title, page in pages.items():
            self.tabs.addTab(title)
            stack.addWidget(page)
        self.tabs.currentChanged.connect(stack.setCurrentIndex)
        self.tabs.currentChanged.connect(self._share_out)
        self.side, self.mode, self.bot = QComboBox(), QComboBox(), QComboBox()
        self.mode.addItems(["Normal", "Hard"])
        self.bot.addItems([f"{skill.capitalize()} bot" for skill in SKILLS])
        for box, about in (
            (self.side, "The side that defends"),
            (self.mode, "The mode"),
            (self.bot, "Who plays"),
        ):
            box.setToolTip(tip(about))
            box.setAccessibleName(about)
            box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
            box.activated.connect(self._choose)
        self.status, self._progress = Aside(), ThinProgress()
        self.status.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        head = row(self.tabs, self.status, self.side, self.mode, self.bot, gap=0.3, grow=self.status)
        head.setContentsMargins(0, 0, theme.em(0.3), 0)
        half = holder(column(head, self._progress, stack, gap=0, grow=stack))
        half.setMinimumWidth(theme.em(24))
        return half

    def _share_out(self, tab: int) -> None:
        """The preview wants most of the height, and gives it back."""
        if tab == _PREVIEW:
            self._sizes = self._split.sizes()
            self._split.setSizes([self.height() // 3, self.height() * 2 // 3])
        elif self._sizes:
            self._split.setSizes(self._sizes)
            self._sizes = []

    def _preview_from(self, wave: int) -> None:
        self.preview.wave.setValue(wave + 1)
        self.tabs.setCurrentIndex(_PREVIEW)

    def _choose(self) -> None:
        self.outlook.choose(
            self.side.currentText(), bool(self.mode.currentIndex()), SKILLS[self.bot.currentIndex()]
        )

    def _set_snapping(self) -> None:
        self.editing.snapping = self._snap.isChecked()

    def _move_wave(self, by: int) -> None:
        commands.move_wave(self.editing, (self.editing.wave or 0) + by)

    def _follow(self) -> None:
        editing, outlook, follower = self.editing, self.outlook, self.outlook.follower
        self._pages.setCurrentIndex(bool(editing.data["attacks"]))
        self._snap.setChecked(editing.snapping)
        for each in self._of_wave:
            each.setEnabled(editing.wave is not None)
        if (sides := outlook.sides) != [self.side.itemText(number) for number in range(self.side.count())]:
            self.side.clear()
            self.side.addItems(sides)
        self.side.setCurrentText(outlook.side)
        self.side.setVisible(bool(sides))
        self.mode.setCurrentIndex(outlook.hard)
        self.bot.setCurrentIndex(SKILLS.index(outlook.skill))
        now, busy = outlook.pair()[0], bool(sides) and not follower.done
        stale = bool(now) and outlook.is_stale()
        done = f"{len(now.runs)} battles each" if now else ""
        self.status.setText(
            "Out of date…" if stale else f"Playing… {follower.progress:.0%}" if busy else done
        )
        set_role(self.status, "warning" if stale else "dim")
        self._progress.follow(busy, follower.progress)
        self.waves.redraw()

    def _show_menu(self, place: QPoint, placed: Placed | None) -> None:
        editing, menu, attack = self.editing, QMenu(self), self.editing.attack
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if attack.data["like"]:
            source = placed if placed and not placed.bar else None
            name = source.group.source if source else attack.data["like"]
            menu.addAction(caption(f"Go to “{name}”"), partial(commands.go_to_source, editing, source))
            menu.addAction("Stop inheriting", partial(commands.stop_inheriting, editing))
            if editing.wave is not None and editing.wave >= len(attack.own):
                menu.addAction(
                    "Adjust its health and pause", partial(commands.own_settings, editing, editing.wave)
                )
            menu.addSeparator()
        menu.addAction("Preview from this wave", partial(self._preview_from, editing.wave or 0))
        menu.addAction("Add enemies…", partial(commands.append_group, editing, self.attacks))
        menu.addAction("Add a wave after this", partial(commands.add_wave, editing, None, editing.wave))
        menu.addSeparator()
        for command in _EDITS:
            entry = menu.addAction(command.capitalize(), partial(self.perform, command))
            entry.setEnabled(command == "paste" or editing.wave is not None)
        menu.popup(place)

    def refresh(self, change: Change) -> None:
        before = self.editing.fields()
        self.editing.read(self.data)
        if before != self.editing.fields():
            self.selection_changed.emit()

    def selected(self) -> list[Field]:
        return self.editing.fields()

    def perform(self, command: EditCommand) -> None:
        commands.perform(self.editing, command)

    def reveal(self, field: Field) -> None:
        editing = self.editing
        match field:
            case ("forecast", str(side), int(hard)):  # as the campaign's grid names one
                self.outlook.choose(side, bool(hard), self.outlook.skill)
                editing.select()
            case ("attacks", int(index), *within) if index < len(editing.data["attacks"]):
                editing.show_attack(index)
                match within:
                    case ["waves", int(wave), "groups", int(number), *_] if editing.attack.has(
                        Bar(wave, number)
                    ):
                        if Bar(wave, number) not in editing.bars:
                            editing.select([Bar(wave, number)])
                    case ["waves", int(wave), *_] if wave < len(editing.attack.waves):
                        editing.select((), wave)
                    case ["army", *_]:
                        editing.select_attack()

    def view_state(self) -> Record:
        outlook, sheet = self.outlook, self.waves.sheet
        return {
            "attack": self.editing.index,
            "forecast": [outlook.side, outlook.hard, outlook.skill],
            "snapping": self.editing.snapping,
            "scale": 0 if self.waves.fitted else sheet.scale,
            "scroll": [sheet.left, sheet.top],
            "split": self._sizes or self._split.sizes(),
        }

    def restore_view(self, state: Record) -> None:
        editing = self.editing
        editing.snapping = state.get("snapping", True)
        editing.show_attack(state.get("attack", 0))
        self.outlook.choose(*state.get("forecast", ("", False, SKILLS[-1])))
        if SCALES[0] <= state.get("scale", 0) <= SCALES[1]:
            self.waves.fitted, self.waves.sheet.scale = False, state["scale"]
        self.waves.restore_scroll(*state.get("scroll", (0, 0)))
        self._split.setSizes(state["split"] if any(state.get("split", ())) else [theme.em(20), theme.em(15)])
