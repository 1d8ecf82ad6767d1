"""What cards' forms are made of: pickers for nodes, variables and values, and the field for words."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import count

from PySide6.QtCore import QEvent, QMimeData, QObject, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QInputMethodEvent, QKeyEvent, QTextCharFormat, QTextFormat
from PySide6.QtWidgets import QLineEdit, QPushButton, QSizePolicy, QWidget

from engine.content.yarn.declarations import yarn_name
from engine.content.yarn.expressions import Expression, YarnError, read_expression
from engine.core.variables import convert, shown
from workbench.model.edits import Edit
from workbench.model.yarn import nodes
from workbench.model.yarn.formulas import value_in_words, written
from workbench.model.yarn.speech import Piece
from workbench.panels.dialogue.editor import is_history_key
from workbench.panels.dialogue.highlight import TEAL
from workbench.panels.dialogue.script import Script
from workbench.widgets import theme
from workbench.widgets.basics import caption, discard, row, tip, tool_button
from workbench.widgets.chooser import Choice, Chooser
from workbench.widgets.forms.names import NEW_PROMPT, Names
from workbench.widgets.forms.pickers import PickerButton
from workbench.widgets.wrapping_field import WrappingField

HOLDINGS = {"flag": "yes or no", "number": "a number", "text": "text"}
Take = Callable[[Expression, Sequence[Edit]], object]
"""Receives a value, and the edits that make what it names."""
_SOURCE, _SERIAL = (QTextFormat.Property.UserProperty + each for each in (0, 1))
_serials = count()
plus = partial(theme.icon, "plus", theme.ACCENT)


def picker(
    name: str, text: str, choose: Callable[[QWidget], object], icon: QIcon | None = None
) -> QPushButton:
    button = PickerButton(caption(text))
    button.setProperty("role", "picker")
    button.setAccessibleName(name)
    button.setToolTip(tip(name))
    button.setIcon(icon or QIcon())
    button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    button.setMinimumWidth(theme.em(3.5))
    button.clicked.connect(lambda: choose(button))
    return button


def menu(name: str, labels: dict[str, str], current: str, take: Callable[[str], object]) -> QPushButton:
    choices = [Choice(text, partial(take, key), current=key == current) for key, text in labels.items()]
    button = picker(name, labels.get(current, current), lambda anchor: Chooser(anchor, choices))
    return narrowed(button, button.fontMetrics().horizontalAdvance(button.text()) + theme.em(2.2))


def narrowed(button: QPushButton, width: int) -> QPushButton:
    button.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
    button.setFixedWidth(width)
    return button


class _LeavesUndo(QObject):
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return is_history_key(event)


def leave_undo(field: QWidget) -> None:
    """Undo in a text field is the project's."""
    field.installEventFilter(_LeavesUndo(field))


def text_field(name: str, text: str, typed: Callable[[str], object]) -> QLineEdit:
    field = QLineEdit(text)
    field.setAccessibleName(name)
    field.setMinimumWidth(theme.em(3))
    field.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    field.textEdited.connect(typed)
    leave_undo(field)
    return field


def known_variables(script: Script, take: Take, holds: str = "", settable: bool = False) -> list[Choice]:
    scope, icon = script.vocabulary.scope, partial(theme.icon, "variable", theme.DIM)
    return [
        Choice(name, partial(take, ["$", name], ()), HOLDINGS.get(kind, kind), icon)
        for name, kind in sorted(scope.types.items())
        if holds in ("", kind) and not (settable and name in scope.smart)
    ]


def new_variables(
    script: Script, take: Callable[[str, Expression, list[Edit]], object], typed: str
) -> list[Choice]:
    """`take` is told what the new one holds too."""

    def made(holds: str, name: str, edits: list[Edit]) -> None:
        take(holds, ["$", yarn_name(name)], edits)

    return [
        Choice(f"{each.title}: {words}", each.run, "", each.icon)
        for holds, words in HOLDINGS.items()
        for each in Names(script.workspace, "variable", holds=holds).new(partial(made, holds), typed)
    ]


def choose_node(
    anchor: QWidget, script: Script, take: Callable[[str, bool], object], current: str = ""
) -> None:
    """`take` is told whether the node is yet to be made."""
    titles, icon = script.vocabulary.titles, partial(theme.icon, theme.KIND_ICONS["dialogue node"], theme.DIM)

    def new(typed: str) -> list[Choice]:
        title = nodes.title_from(typed) or nodes.free_title(titles)
        return (
            [] if title in titles else [Choice(f"New node “{title}”", partial(take, title, True), icon=plus)]
        )

    known = [
        Choice(
            title, partial(take, title, False), "" if path == script.path else path, icon, title == current
        )
        for title, path in titles.items()
    ]
    Chooser(anchor, known, new, NEW_PROMPT)


class ValueField(QWidget):
    """A value given outright, taken from a variable, or worked out by a formula."""

    typed = Signal(object)
    picked = Signal(object)

    def __init__(self, script: Script, holds: str, value: Expression, name: str = "Value") -> None:
        super().__init__()
        self._script, self._holds, self.value, self._name = script, holds, value, name
        self._field = QWidget()
        source = tool_button(
            "variable", "Take it from a variable, or work it out", lambda: self._choose(self)
        )
        self._items = row(self._field, source, gap=0.1)
        self.setLayout(self._items)
        self.show_value(value)

    def show_value(self, value: Expression, as_formula: bool = False) -> None:
        self.value, named = value, isinstance(value, list) and value[0] in ("$", "case")
        discard(self._field)
        if as_formula or (isinstance(value, list) and not named):
            self._field = text_field(self._name, written(value), partial(self._type, read_expression))
            self._field.setToolTip(tip("A formula, such as $gold * 2 or dice(6)"))
        elif named or isinstance(value, bool):
            self._field = picker(self._name, value_in_words(value), self._choose)
        elif isinstance(value, str):
            self._field = text_field(self._name, value, partial(self._type, str))
        else:
            self._field = text_field(
                self._name, shown(value), partial(self._type, lambda t: convert(t, "number"))
            )
        self._items.insertWidget(0, self._field, 1)
        self.setFocusProxy(self._field)

    def _type(self, read: Callable[[str], Expression], text: str) -> None:
        try:
            value = read(text)
        except (YarnError, ValueError):
            self._field.setStyleSheet(f"QLineEdit {{ border-color: {theme.ERROR}; }}")
            return
        self._field.setStyleSheet("")
        self.value = value
        self.typed.emit(value)

    def _pick(self, value: Expression, edits: Sequence[Edit] = ()) -> None:
        self.show_value(value)
        self.picked.emit(value)

    def _formula(self) -> None:
        self.show_value(self.value, as_formula=True)
        self.setFocus()

    def _choose(self, anchor: QWidget) -> None:
        known, holds = self._script.vocabulary, self._holds
        cases = [["case", holds, each] for each in known.scope.enums.get(holds, ())]
        values = [True, False] if holds == "flag" else cases
        choices = [Choice(value_in_words(each), partial(self._pick, each)) for each in values] or [
            Choice(f"Just {HOLDINGS.get(holds, 'text')}", partial(self._pick, known.first_value(holds)))
        ]
        formula = Choice("A formula…", self._formula, "such as $gold * 2")
        Chooser(anchor, [*choices, *known_variables(self._script, self._pick, holds), formula])


class WordsField(WrappingField):
    """All that is typed is text. Values and markup are tinted pieces, and one that is cut into becomes text too."""

    entered = Signal()
    emptied = Signal()
    """Backspace, with nothing left to delete."""
    left = Signal(int)
    """Up on the first line, or down on the last."""
    more_pasted = Signal(list)

    def __init__(self, pieces: list[Piece]) -> None:
        super().__init__()
        self.setAccessibleName("Words")
        self.setUndoRedoEnabled(False)
        leave_undo(self)
        for each in pieces:
            self.insert(each)

    def insert(self, piece: Piece) -> None:
        look = QTextCharFormat()
        if piece.live:
            look.setProperty(_SOURCE, piece.text)
            look.setProperty(_SERIAL, next(_serials))
            look.setForeground(QColor(TEAL))
            look.setBackground(theme.tint(TEAL, 36))
        self.textCursor().insertText(piece.text, look)

    def surround(self, opening: str, closing: str) -> None:
        """What is selected, or else all."""
        if not self.textCursor().hasSelection():
            self.selectAll()
        cursor = self.textCursor()
        for at, text in ((cursor.selectionEnd(), closing), (cursor.selectionStart(), opening)):
            cursor.setPosition(at)
            self.setTextCursor(cursor)
            self.insert(Piece(text, True))

    def pieces(self) -> list[Piece]:
        block, found = self.document().firstBlock(), list[Piece]()
        encoded = block.text().encode("utf-16-le", "surrogatepass")
        for run in block.textFormats():
            text = encoded[2 * run.start : 2 * (run.start + run.length)].decode("utf-16-le", "replace")  # type: ignore[attr-defined]
            live = run.format.property(_SOURCE) == text  # type: ignore[attr-defined]
            joins = found and not (live or found[-1].live)
            found.append(Piece(found.pop().text + text) if joins else Piece(text, live))
        return found

    def _type_plainly(self) -> None:
        if not self.textCursor().hasSelection():
            self.setCurrentCharFormat(QTextCharFormat())

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        self._type_plainly()
        super().inputMethodEvent(event)

    def insertFromMimeData(self, source: QMimeData) -> None:
        """Each line after the first becomes a card of its own."""
        first, *more = source.text().splitlines() or [""]
        self.insert(Piece(first))
        if more := [each for each in more if each.strip()]:
            self.more_pasted.emit(more)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, cursor = event.key(), self.textCursor()
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.entered.emit()
        elif key == Qt.Key.Key_Backspace and not self.text() and not event.isAutoRepeat():
            self.emptied.emit()
        elif key == Qt.Key.Key_Up and not cursor.movePosition(cursor.MoveOperation.Up):
            self.left.emit(-1)
        elif key == Qt.Key.Key_Down and not cursor.movePosition(cursor.MoveOperation.Down):
            self.left.emit(1)
        else:
            self._type_plainly()
            super().keyPressEvent(event)
