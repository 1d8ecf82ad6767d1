"""Document panels that are made of sheets."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTabWidget

from engine.content.problems import Field
from engine.core.data import Record
from workbench.model import battle_sheets
from workbench.model.edits import Edit
from workbench.model.project import Change
from workbench.model.sheet_rows import Column
from workbench.panels.sheets.page import SheetPage
from workbench.widgets import theme
from workbench.widgets.basics import action, caption, column, push_button, tip, with_text
from workbench.widgets.chooser import Choice, Chooser
from workbench.widgets.forms.names import NEW_PROMPT, Names
from workbench.widgets.panel import DocumentPanel, EditCommand
from workbench.widgets.workspace import Selection, Workspace

_PASTE = " You can also paste rows from a spreadsheet."


class SheetsPanel(DocumentPanel):
    """A tab for each list of the document. With no row selected, the inspector has the rest of it."""

    def __init__(self, workspace: Workspace, path: str) -> None:
        super().__init__(workspace, path)
        self.tabs = QTabWidget()
        self.tabs.setTabBarAutoHide(True)
        self.tabs.tabBar().setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setLayout(column(self.tabs))
        self.pages = self.make_pages()
        for page in self.pages:
            self.tabs.addTab(page, page.listed.listing["title"])
        self.setFocusProxy(self.page)
        self.tabs.currentChanged.connect(self._turn)

    def make_pages(self) -> list[SheetPage]:
        raise NotImplementedError

    def offer_settings(self, page: SheetPage, title: str) -> None:
        settings = action(page, title, page.sheet.clearSelection, "cog-outline")
        page.bar.addSeparator()
        page.bar.addAction(settings)
        with_text(page.bar, settings, "Settings")

    @property
    def page(self) -> SheetPage:
        return self.pages[self.tabs.currentIndex()]

    def _turn(self) -> None:
        self.setFocusProxy(self.page)
        self.page.refresh()
        self.page.setFocus()

    def refresh(self, change: Change) -> None:
        """A page that is out of sight catches up when it is shown."""
        if self.path in change.documents or (self.isVisible() and not change.only_paint):
            self.page.refresh()

    def selected(self) -> list[Field]:
        return self.page.selected()

    def selection(self) -> Selection:
        """Several things cannot be given one name."""
        fields = tuple(self.selected())
        return Selection(self.path, fields, frozenset({"name"})) if len(fields) > 1 else super().selection()

    def reveal(self, field: Field) -> None:
        for page in self.pages:
            if field[:1] == (page.listed.key,):
                self.tabs.setCurrentWidget(page)
                page.reveal(field)
                return
        self.page.sheet.clearSelection()

    def perform(self, command: EditCommand) -> None:
        self.page.perform(command)

    def view_state(self) -> Record:
        return {page.listed.key: page.view_state() for page in self.pages} | {"tab": self.tabs.currentIndex()}

    def restore_view(self, state: Record) -> None:
        for page in self.pages:
            page.restore_view(state.get(page.listed.key, {}))
        self.tabs.setCurrentIndex(state.get("tab", 0))


class TowersPanel(SheetsPanel):
    _armour = ""

    def make_pages(self) -> list[SheetPage]:
        self._against = push_button("", self._choose_armour, "shield-outline", "picker")
        self._against.setAccessibleName("Armour to work out damage against")
        self._against.setToolTip(tip("The armour that damage per second and per gold are worked out against"))
        self._against.setMaximumWidth(theme.em(12))
        about = "A new tower has three levels and two specialisations, each a row of its own."
        page = SheetPage(self, battle_sheets.TOWERS, about + _PASTE, self._figures)
        page.foot.insertWidget(1, self._against)
        return [page]

    def _figures(self) -> Sequence[Column]:
        armour = self._armour if self._armour and self._armour in self.project.builder.names("armour") else ""
        self._against.setText(caption(f"Against {armour or 'no armour'}"))
        return battle_sheets.tower_figures(battle_sheets.shares_against(self.project, armour))

    def _choose_armour(self) -> None:
        def take(name: str, edits: list[Edit]) -> None:
            if not edits or self.workspace.edit(f"New armour “{name}”", edits):
                self._armour = name
                self.page.refresh()

        names = Names(self.workspace, "armour", self.path)
        choices = [Choice("No armour", partial(take, "", [])), *names.known(take, self._armour)]
        Chooser(self._against, choices, partial(names.new, take), NEW_PROMPT)

    def view_state(self) -> Record:
        return super().view_state() | {"armour": self._armour}

    def restore_view(self, state: Record) -> None:
        self._armour = state.get("armour", "")
        super().restore_view(state)


class ArmyPanel(SheetsPanel):
    def make_pages(self) -> list[SheetPage]:
        about = "Each row is a kind of enemy that waves can send."
        page = SheetPage(self, battle_sheets.ENEMIES, about + _PASTE, lambda: battle_sheets.ENEMY_FIGURES)
        self.offer_settings(page, "Army settings")
        return [page]


class CombatPanel(SheetsPanel):
    def make_pages(self) -> list[SheetPage]:
        sheets = battle_sheets
        pages = [
            SheetPage(self, sheets.SIDES, "A side is who the player is: towers, a hero and a power."),
            SheetPage(
                self,
                sheets.DAMAGE,
                "Each row says how much of a type of damage gets through each armour.",
                lambda: sheets.against(self.data),
            ),
            SheetPage(self, sheets.ARMOURS, "Each armour is a column of the damage table."),
            SheetPage(
                self, sheets.STATUSES, "A status is what a hit may leave on an enemy, such as slow or burn."
            ),
        ]
        armour = action(pages[1], "New armour…", self._add_armour, "table-column-plus-after")
        pages[1].bar.insertAction(pages[1].bar.actions()[1], armour)
        for page in pages:
            self.offer_settings(page, "Prices, stars, hard mode, sounds and rules")
        return pages

    def _add_armour(self) -> None:
        names = Names(self.workspace, "armour", self.path)
        names.new(lambda name, edits: self.workspace.edit(f"New armour “{name}”", edits), "")[0].run()
