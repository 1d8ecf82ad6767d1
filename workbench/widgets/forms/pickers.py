"""Editors for what is picked from a list. Each can make what it lacks on the spot."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QFrame, QPushButton, QSizePolicy, QWidget

from engine.content.kinds import GAME, KINDS
from engine.content.kinds.map import objects
from engine.content.names import free_name
from engine.content.references import owner_of
from engine.content.rule_checks import suitable_variants
from engine.content.schema import Schema
from engine.content.sentences import capitalized, phrase
from engine.core.data import Record
from workbench.model import operations
from workbench.model.edits import Edit, EditError
from workbench.widgets import theme
from workbench.widgets.basics import caption, column, row, tip, tool_button
from workbench.widgets.chooser import Choice, Chooser
from workbench.widgets.dialogs import ask_name
from workbench.widgets.forms.editor import Binding, Editor
from workbench.widgets.forms.typed import MIXED
from workbench.widgets.pictures import color_of
from workbench.widgets.swatches import Swatches
from workbench.widgets.workspace import Workspace

Take = Callable[[str, Edit | None], object]
"""Receives a name, and the edit that makes it if it is new."""


def _new_choices(
    anchor: QWidget, workspace: Workspace, kind: str, take: Take, holds: str, typed: str
) -> list[Choice]:
    project = workspace.project
    if kind not in KINDS and kind != "variable":
        return []
    noun, taken = KINDS[kind].title.lower() if kind in KINDS else kind, project.builder.names(kind)

    def why_not(name: str) -> str | None:
        if kind in KINDS:
            return operations.why_not(project, KINDS[kind], name)
        return "Choose a name that no other variable has." if not name or name in taken else None

    def make() -> None:
        name = typed or ask_name(anchor, f"New {noun}", free_name(noun, taken), why_not, "Create")
        try:
            if name and kind in KINDS:
                edit = operations.creation(project, KINDS[kind], name)
                take(edit.new.name if edit.new else name, edit)
            elif name:
                take(name, operations.variable_creation(project, name, holds or "number"))
        except EditError as error:
            workspace.refused.emit(str(error))

    if typed and why_not(typed):
        return []
    return [
        Choice(
            f"New {noun} “{typed}”" if typed else f"New {noun}…",
            make,
            icon=lambda: theme.icon("plus", theme.ACCENT),
        )
    ]


def choose_name(
    anchor: QWidget,
    workspace: Workspace,
    kind: str,
    take: Take,
    *,
    owner: str = "",
    holds: str = "",
    current: str = "",
    first: Sequence[Choice] = (),
) -> None:
    builder = workspace.project.builder
    names = [name for name in builder.names(kind, owner) if not holds or builder.holds()[name] == holds]
    choices = [
        Choice(
            name, partial(take, name, None), icon=partial(workspace.icon, kind, name), current=name == current
        )
        for name in names
    ]
    prompt = "Search, or type a new name" if kind in KINDS or kind == "variable" else "Type to search"
    Chooser(anchor, [*first, *choices], partial(_new_choices, anchor, workspace, kind, take, holds), prompt)


def choose_document(
    anchor: QWidget, workspace: Workspace, kind: str, on_chosen: Callable[[str], None]
) -> None:
    def take(name: str, creation: Edit | None) -> None:
        if creation is None or workspace.edit(f"New {KINDS[kind].title.lower()} “{name}”", [creation]):
            on_chosen(name)

    choose_name(anchor, workspace, kind, take)


class Picker(Editor):
    """A button that shows the value and opens a list."""

    def __init__(self, binding: Binding) -> None:
        super().__init__(binding)
        self.button = QPushButton()
        self.button.setProperty("role", "picker")
        self.button.setAutoDefault(False)
        self.button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.button.setMinimumWidth(theme.em(4))
        self.button.clicked.connect(self.choose)
        arrow = tool_button("menu-down", "", self.choose)
        arrow.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        arrow.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.button.setLayout(row(None, arrow))
        self.items = row(self.button, gap=0.1, grow=self.button)
        self.setLayout(self.items)
        self.setFocusProxy(self.button)

    def choose(self) -> None:
        raise NotImplementedError

    def show_value(self, text: str, icon: QIcon | None = None) -> None:
        mixed = self.binding.mixed
        self.button.setText(caption(MIXED if mixed else text))
        self.button.setToolTip(tip("\n".join(filter(None, (text, self.binding.schema.get("description"))))))
        self.button.setIcon(icon if icon and not mixed else QIcon())

    def option(self, title: str, value: object, icon: Callable[[], QIcon] | None = None) -> Choice:
        return Choice(title, lambda: self.binding.set(value), icon=icon, current=value == self.binding.value)


class ChoiceEditor(Picker):
    def choose(self) -> None:
        Chooser(
            self.button, [self.option(text, value) for value, text in self.binding.schema["x-labels"].items()]
        )

    def refresh(self) -> None:
        self.show_value(self.binding.schema["x-labels"][self.binding.value])


class VariantEditor(Picker):
    """The `type` of a record. Fields that the new type shares with the old keep their values."""

    def choose(self) -> None:
        Chooser(
            self.button,
            variant_choices(self.binding, self.binding.schema, self._become, self.binding.value["type"]),
        )

    def _become(self, value: Record) -> None:
        old, options = self.binding.value, self.binding.schema["x-variants"]
        before, after = (options[each["type"]]["properties"] for each in (old, value))
        self.binding.set(value | {k: v for k, v in old.items() if k != "type" and after.get(k) == before[k]})

    def refresh(self) -> None:
        self.show_value(self.binding.schema["x-variants"][self.binding.value["type"]]["title"])


def variant_choices(
    binding: Binding, schema: Schema, take: Callable[[Record], object], current: str = ""
) -> list[Choice]:
    """A choice for each variant that can work in the binding's document."""
    return [
        Choice(option["title"], partial(take, value), option["description"], current=value["type"] == current)
        for option, value in suitable_variants(schema, binding.document.kind.name == "actor")
    ]


class ReferenceEditor(Picker):
    def __init__(self, binding: Binding) -> None:
        super().__init__(binding)
        self._kind: str = binding.schema["x-ref"]
        self._jump = tool_button("arrow-right", "Go to it", self._go)
        self.items.addWidget(self._jump)

    def _go(self) -> None:
        workspace, name = self.binding.workspace, self.binding.value
        if self._kind in KINDS:
            workspace.open(KINDS[self._kind].path(name))
        elif name in (names := list(workspace.project.builder.holds())):
            workspace.open(GAME, ("variables", names.index(name), "start"))

    def choose(self) -> None:
        binding, schema = self.binding, self.binding.schema
        choose_name(
            self.button,
            binding.workspace,
            self._kind,
            lambda name, creation: binding.set(name, first=creation),
            owner=owner_of(binding.document, schema, binding.parent),
            holds=schema.get("x-holds", ""),
            current=binding.value,
            first=[self.option(capitalized(schema["x-empty"]), "")] if "x-empty" in schema else [],
        )

    def refresh(self) -> None:
        name, workspace = self.binding.value, self.binding.workspace
        text = name or capitalized(self.binding.schema.get("x-empty", "Choose…"))
        self.show_value(text, workspace.icon(self._kind, name) if name else None)
        self._jump.setVisible(bool(name) and (self._kind in KINDS or self._kind == "variable"))


class WhoEditor(Picker):
    def choose(self) -> None:
        binding, workspace = self.binding, self.binding.workspace
        words = [
            word
            for word in binding.schema["x-labels"]
            if word != "self" or binding.document.kind.name == "actor"
        ]
        words += [
            f"{kind}:{name}" for kind in ("actor", "tag") for name in workspace.project.builder.names(kind)
        ]
        Chooser(
            self.button,
            [self.option(capitalized(phrase(binding.schema, w)), w, partial(self._icon, w)) for w in words],
        )

    def _icon(self, who: str) -> QIcon:
        kind, _, name = who.partition(":")
        return self.binding.workspace.icon(kind, name) if name else theme.icon("account", theme.DIM)

    def refresh(self) -> None:
        self.show_value(
            capitalized(phrase(self.binding.schema, self.binding.value)), self._icon(self.binding.value)
        )


class LinkEditor(Picker):
    """Another object of the same map, by its id."""

    def _targets(self) -> dict[int, str]:
        wanted = self.binding.schema["x-link"]
        found = (each for _, each in objects(self.binding.document.data) if each["type"] == wanted)
        return {0: "None"} | {each["id"]: f"{each['name']} #{each['id']}" for each in found}

    def choose(self) -> None:
        Chooser(self.button, [self.option(title, key) for key, title in self._targets().items()])

    def refresh(self) -> None:
        self.show_value(self._targets().get(self.binding.value, "Missing") if self.binding.value else "None")


class ColorEditor(Picker):
    def choose(self) -> None:
        popup = QFrame(self.window(), Qt.WindowType.Popup)
        popup.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        popup.setProperty("role", "popup")
        swatches = Swatches(
            lambda: self.binding.workspace.project.palette, self.binding.value, zero_is_clear=False
        )
        swatches.chosen.connect(lambda index: self.binding.set(index, merge=True))
        swatches.activated.connect(popup.close)
        popup.setLayout(column(swatches, margin=0.3))
        popup.adjustSize()
        place, screen = self.mapToGlobal(self.rect().bottomLeft()), self.screen().availableGeometry()
        popup.move(
            min(place.x(), screen.right() - popup.width()), min(place.y(), screen.bottom() - popup.height())
        )
        popup.show()
        swatches.setFocus()

    def refresh(self) -> None:
        swatch = QPixmap(QSize(theme.em(2), theme.em(2)))
        swatch.fill(color_of(self.binding.workspace.project.palette, self.binding.value))
        self.show_value(f"Colour {self.binding.value}", QIcon(swatch))
