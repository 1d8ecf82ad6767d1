"""Editors for what is picked from a list. Each can make what it lacks on the spot."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QFrame, QPushButton, QSizePolicy, QStyle, QStyleOptionButton, QWidget

from engine.content.kinds import KINDS
from engine.content.references import FREE_NAMES, owner_of
from engine.content.rule_checks import setting_at
from engine.content.schema import Schema
from engine.content.sentences import capitalized, phrase
from engine.core.data import Record
from engine.core.variables import EMPTY
from workbench.model import symbols
from workbench.model.edits import Put
from workbench.widgets import theme
from workbench.widgets.basics import caption, column, row, tip, tool_button
from workbench.widgets.chooser import Choice, Chooser
from workbench.widgets.color_picker import ColorPicker
from workbench.widgets.forms.editor import Binding, Editor
from workbench.widgets.forms.names import NEW_PROMPT, Names
from workbench.widgets.forms.typed import MIXED
from workbench.widgets.pictures import color_of
from workbench.widgets.swatches import Swatches


class PickerButton(QPushButton):
    def paintEvent(self, event: QPaintEvent) -> None:
        """Text that is too long ends in an ellipsis, clear of the arrow."""
        option, side = QStyleOptionButton(), theme.em(1.1)
        self.initStyleOption(option)
        room = (
            self.width() - side - theme.em(0.8) - (0 if self.icon().isNull() else self.iconSize().width() + 4)
        )
        option.text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, room)  # type: ignore[attr-defined]
        with QPainter(self) as painter:
            self.style().drawControl(QStyle.ControlElement.CE_PushButton, option, painter, self)
            theme.icon("menu-down", theme.DIM).paint(
                painter, self.width() - side - 3, (self.height() - side) // 2, side, side
            )


class Picker(Editor):
    """A button that shows the value and opens a list."""

    def __init__(self, binding: Binding) -> None:
        super().__init__(binding)
        self.button = PickerButton()
        self.button.setProperty("role", "picker")
        self.button.setAutoDefault(False)
        self.button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.button.setMinimumWidth(theme.em(4))
        self.button.clicked.connect(self.choose)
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


class HoldsEditor(ChoiceEditor):
    """What a variable holds. Another kind starts it afresh, since the old start would not suit."""

    def option(self, title: str, value: object, icon: Callable[[], QIcon] | None = None) -> Choice:
        binding = self.binding
        start = [Put(binding.path, (*binding.field[:-1], "start"), EMPTY[str(value)])] * (
            value != binding.value
        )
        return Choice(title, lambda: binding.set(value, first=start), current=value == binding.value)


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
        self.binding.become(
            value | {k: v for k, v in old.items() if k != "type" and after.get(k) == before[k]}
        )

    def refresh(self) -> None:
        self.show_value(self.binding.schema["x-variants"][self.binding.value["type"]]["title"])


def variant_choices(
    binding: Binding, schema: Schema, take: Callable[[Record], object], current: str = ""
) -> list[Choice]:
    """A choice for each variant that can work at the binding's place."""
    setting = setting_at(binding.document, binding.field)
    return [
        Choice(
            word["title"],
            partial(take, setting.first_value(name, word)),
            word["description"],
            current=name == current,
        )
        for name, word in schema["x-variants"].items()
        if not setting.home_of(name, word)
    ]


class ReferenceEditor(Picker):
    def __init__(self, binding: Binding) -> None:
        super().__init__(binding)
        self._kind: str = binding.schema["x-ref"]
        self._jump = tool_button("arrow-right", "Go to it", self._go)
        self.items.addWidget(self._jump)

    def _go(self) -> None:
        binding, name = self.binding, self.binding.value
        owner = owner_of(binding.document, binding.schema, binding.field)
        definitions = symbols.definitions(binding.workspace.project)
        found = [
            (s.owner, f)
            for s, f in definitions
            if (s.kind, s.name) == (self._kind, name) and owner in ("", s.owner)
        ]
        if self._kind in KINDS:
            binding.workspace.open(KINDS[self._kind].path(name))
        elif found:
            binding.workspace.open(*min(found, key=lambda each: each[0] != binding.path))

    def choose(self) -> None:
        binding, schema = self.binding, self.binding.schema
        names = Names(
            binding.workspace,
            self._kind,
            binding.path,
            owner_of(binding.document, schema, binding.field),
            schema.get("x-holds", ""),
        )
        nothing = [self.option(capitalized(schema["x-empty"]), "")] if "x-empty" in schema else []
        take = lambda name, edits: binding.set(name, first=edits)  # noqa: E731
        Chooser(self.button, nothing + names.known(take, binding.value), partial(names.new, take), NEW_PROMPT)

    def refresh(self) -> None:
        name, workspace = str(self.binding.value), self.binding.workspace
        text = name or capitalized(self.binding.schema.get("x-empty", "Choose…"))
        self.show_value(text, workspace.icon(self._kind, name) if name else None)
        self._jump.setVisible(bool(name) and self._kind not in FREE_NAMES)


class PrefixedEditor(Picker):
    """Who or which item: one of a few words, or a kind and a name."""

    def choose(self) -> None:
        binding, schema = self.binding, self.binding.schema
        setting = setting_at(binding.document, binding.field)
        words = [word for word in schema["x-labels"] if setting.knows(word)]
        kinds = {
            kind: Names(binding.workspace, kind, binding.path, binding.path * (kind == "parameter"), "item")
            for kind in schema["x-kinds"]
            if kind != "parameter" or setting.kind == "group"
        }
        words += [f"{kind}:{name}" for kind, names in kinds.items() for name in names.all()]

        def new(typed: str) -> list[Choice]:
            take = lambda kind, name, edits: binding.set(f"{kind}:{name}", first=edits)  # noqa: E731
            return [each for kind, names in kinds.items() for each in names.new(partial(take, kind), typed)]

        choices = [
            self.option(capitalized(phrase(schema, word)), word, partial(self._icon, word)) for word in words
        ]
        Chooser(self.button, choices, new, NEW_PROMPT)

    def _icon(self, word: str) -> QIcon:
        kind, _, name = word.partition(":")
        return self.binding.workspace.icon(kind if name else "item" if word == "this" else "actor", name)

    def refresh(self) -> None:
        word, schema = self.binding.value, self.binding.schema
        text = capitalized(phrase(schema, word)) if word or "x-empty" in schema else "Choose…"
        self.show_value(text, self._icon(word) if word else None)


class _ColorPopup(Picker):
    def pop_up(self, content: QWidget) -> QFrame:
        popup = QFrame(self.window(), Qt.WindowType.Popup)
        popup.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        popup.setProperty("role", "popup")
        popup.setLayout(column(content, margin=0.3))
        popup.adjustSize()
        place, screen = self.mapToGlobal(self.rect().bottomLeft()), self.screen().availableGeometry()
        popup.move(
            min(place.x(), screen.right() - popup.width()), min(place.y(), screen.bottom() - popup.height())
        )
        popup.show()
        content.setFocus()
        return popup

    def show_color(self, text: str, color: QColor) -> None:
        swatch = QPixmap(QSize(theme.em(2), theme.em(2)))
        swatch.fill(color)
        self.show_value(text, QIcon(swatch))


class ColorEditor(_ColorPopup):
    def choose(self) -> None:
        swatches = Swatches(
            lambda: self.binding.workspace.project.palette, self.binding.value, zero_is_clear=False
        )
        swatches.chosen.connect(lambda index: self.binding.set(index, merge=True))
        swatches.activated.connect(self.pop_up(swatches).close)

    def refresh(self) -> None:
        index = self.binding.value
        self.show_color(f"Colour {index}", color_of(self.binding.workspace.project.palette, index))


class RgbEditor(_ColorPopup):
    def color(self) -> QColor:
        return QColor(self.binding.value)

    def choose(self) -> None:
        picker = ColorPicker()
        picker.set_color(self.color())
        picker.changed.connect(lambda: self.binding.set(picker.color.name(), merge=True))
        picker.finished.connect(self.binding.workspace.project.end_merging)
        self.pop_up(picker)

    def refresh(self) -> None:
        self.show_color(self.binding.value, self.color())
