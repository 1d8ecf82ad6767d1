"""The form of the open card. It rewrites its own line, and only the part of it that was changed."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QFrame, QLayout, QToolButton, QWidget

from engine.content.yarn.expressions import Expression
from engine.content.yarn.lines import read_line
from workbench.model.edits import Edit
from workbench.model.yarn import nodes
from workbench.model.yarn.cards import SPOKEN, Card
from workbench.model.yarn.commands import EFFECTS, effect_in
from workbench.model.yarn.formulas import change_of, written
from workbench.model.yarn.speech import Piece, Speech, gate_of, pieces_of, with_command
from workbench.model.yarn.splices import lead_of
from workbench.panels.dialogue import fields
from workbench.panels.dialogue.conditions import ConditionBuilder, choose_clause
from workbench.panels.dialogue.effects import EffectForm
from workbench.panels.dialogue.faces import CHANGES, TITLES
from workbench.panels.dialogue.script import Script
from workbench.widgets import theme
from workbench.widgets.basics import column, label, push_button, row, set_role, tool_button
from workbench.widgets.chooser import Choice, Chooser
from workbench.widgets.forms.names import NEW_PROMPT, Names

_WAYS = {"jump": "Go to", "detour": "Play, then come back"}
_STYLES = {
    "Bold": ("[b]", "[/b]"),
    "Italic": ("[i]", "[/i]"),
    "Waving": ("[wave]", "[/wave]"),
    "Shaking": ("[shake]", "[/shake]"),
}
Items = list[QWidget | QLayout | None]


def choose_variable(anchor: QWidget, script: Script, take: Callable[[str, Sequence[Edit]], object]) -> None:
    """`take` receives a whole `set` of it."""
    known = script.vocabulary

    def setting(holds: str, variable: Expression, edits: Sequence[Edit]) -> None:
        how = "+=" if holds == "number" else "to"
        take(f"set {written(variable)} {how} {written(known.first_value(holds))}", edits)

    choices = fields.known_variables(
        script, lambda each, _: setting(known.type_of(each), each, ()), settable=True
    )
    Chooser(anchor, choices, partial(fields.new_variables, script, setting), NEW_PROMPT)


class CardForm(QFrame):
    branch_wanted = Signal(QWidget, str)

    def __init__(
        self, script: Script, card: Card, tools: Sequence[QWidget], as_text: bool, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.script, self.card, self._tools = script, card, tools
        self.seen: str | None = script.lines[card.row]
        """The line that it shows. If the file has another, the form is built anew."""
        self.words: fields.WordsField | None = None
        self.setObjectName("open")
        self.setStyleSheet(
            f"#open {{ background: {theme.RAISED}; border: 1px solid {theme.ACCENT}; border-radius: 6px; }}"
        )
        self._problem = label(wrap=True)
        builders = dict.fromkeys(SPOKEN, self._speech) | dict.fromkeys(_WAYS, self._way)
        builders |= dict.fromkeys(("if", "elseif", "once"), self._branch)
        builders |= {"set": self._set, "command": self._command, "text": self._text}
        self.as_text = as_text or card.kind == "text"
        items = self._text() if self.as_text else builders.get(card.kind, lambda: [self._head()])()
        self.setLayout(column(*items, self._problem, gap=0.3, margin=0.4))
        self.show_problem()

    def show_problem(self) -> None:
        problem = self.script.problems.get(self.card.row)
        self._problem.setVisible(bool(problem))
        if problem:
            self._problem.setText(problem.message)
            set_role(self._problem, problem.severity)

    @property
    def line(self) -> str:
        return self.script.lines[self.card.row]

    def put(self, line: str, typing: bool = False, first: Sequence[Edit] = (), new_node: str = "") -> None:
        script, at = self.script, self.card.row
        lines, self.seen = list(script.lines), line if typing else None
        lines[at] = line
        lines = nodes.created(lines, new_node) if new_node else lines
        merge = (script.path, at) if typing and not first else None
        script.edit("Type" if merge and self.words else "Change a card", lines, merge, first)

    def _put_command(self, inside: str, first: Sequence[Edit] = (), typing: bool = False) -> None:
        self.put(with_command(self.line, inside), typing, first)

    def _head(self, *items: QWidget, title: str = "") -> QLayout:
        named = items or (label(title or TITLES[self.card.kind], "heading"),)
        return row(*named, None, *self._tools, gap=0.15)

    def _text(self) -> Items:
        field = fields.text_field(
            "Yarn", self.line.lstrip(), lambda t: self.put(lead_of(self.line) + t, True)
        )
        self.setFocusProxy(field)
        return [self._head(title="As it is written"), field]

    # Lines, options and items

    @property
    def _spoken(self) -> Speech:
        return Speech.of(self.line)

    def _speech(self) -> Items:
        script, speech, statement = self.script, self._spoken, self.card.statement
        self.words = words = fields.WordsField(pieces_of(speech.words))
        words.setPlaceholderText(
            "What the player can choose" if self.card.kind == "option" else "What is said"
        )
        words.textEdited.connect(lambda: self.put(str(self._spoken.saying(words.pieces())), True))
        self.setFocusProxy(words)
        who = fields.picker("Speaker", speech.name or "Nobody", self._choose_speaker)
        is_bare = self.card.kind == "option" and not speech.name
        named: list[QWidget] = [label("Choice", "heading") if is_bare else fields.narrowed(who, theme.em(7))]
        if known := script.vocabulary.expressions(speech.name):
            current = next((each for each in speech.tags if each in known), "")
            labels = {"": "as usual"} | {each: each for each in known}
            named.append(
                fields.menu(
                    "Expression", labels, current, lambda e: self.put(str(self._spoken.tagged(known, e)))
                )
            )
        once = tool_button(
            "numeric-1-circle-outline", "Only once", lambda: self._gate(not statement.once, self._condition)
        )
        once.setCheckable(True)
        once.setChecked(statement.once)
        only_if: QToolButton = tool_button(
            "help-rhombus-outline", "Only if…", lambda: self._first_condition(only_if)
        )
        only_if.setEnabled(statement.condition is None)
        insert: QToolButton = tool_button(
            "format-text", "Insert a variable or a style", lambda: self._offer_piece(insert, words)
        )
        items: Items = [self._head(*named, only_if, once, insert), words]
        if statement.condition is not None:
            items.append(
                ConditionBuilder(script, statement.condition, partial(self._gate, statement.once), True)
            )
        return items

    @property
    def _condition(self) -> Expression:
        return read_line(self.line.strip()).condition

    def _gate(
        self, once: bool, condition: Expression, typing: bool = False, first: Sequence[Edit] = ()
    ) -> None:
        if self.card.kind in SPOKEN:
            self.put(str(self._spoken.gated(once, condition)), typing, first)
        else:
            self._put_command("else" * (self.card.kind == "elseif") + gate_of(once, condition), first, typing)

    def _first_condition(self, anchor: QWidget) -> None:
        once = self.card.statement.once
        choose_clause(
            anchor, self.script, lambda clause, edits: self._gate(once, clause.expression(), False, edits)
        )

    def _choose_speaker(self, anchor: QWidget) -> None:
        script, current = self.script, self._spoken.name
        known = script.vocabulary

        def take(name: str, edits: Sequence[Edit] = ()) -> None:
            unknown = set(known.expressions(current)) - set(known.expressions(name))
            self.put(str(self._spoken.said_by(name).tagged(unknown, "")), first=edits)

        def new(typed: str) -> list[Choice]:
            made = Names(script.workspace, "character").new(take, typed)
            bare = Choice(f"Just the name “{typed}”", partial(take, typed), "with no portrait")
            return [*made, *[bare] * (bool(typed) and typed not in known.speakers)]

        def icon(name: str) -> Callable[[], QIcon]:
            portrait = known.character(name)[1].get("portrait")
            return partial(
                script.workspace.icon, *(("sprite", portrait) if portrait else ("character", name))
            )

        choices = [
            Choice(each, partial(take, each), "", icon(each), each == current) for each in known.speakers
        ]
        Chooser(anchor, [Choice("Nobody", partial(take, ""), "narration"), *choices], new, NEW_PROMPT)

    def _offer_piece(self, anchor: QWidget, words: fields.WordsField) -> None:
        styles = [
            Choice(name, partial(words.surround, *tags), "what is selected") for name, tags in _STYLES.items()
        ]
        pause = Choice("A pause", partial(words.insert, Piece("[pause=500/]", True)), "of half a second")
        values = fields.known_variables(
            self.script, lambda v, _: words.insert(Piece(f"{{{written(v)}}}", True))
        )
        Chooser(anchor, [*styles, pause, *values])

    # Commands

    def _branch(self) -> Items:
        statement, kind = self.card.statement, self.card.kind
        buttons = []
        if statement.condition is None:
            only_if = push_button("Only if…", lambda: self._first_condition(only_if), "plus", "add")
            buttons.append(only_if)
        if kind == "if":
            other = push_button(
                "Or else if…", lambda: self.branch_wanted.emit(other, "elseif"), "plus", "add"
            )
            buttons.append(other)
        if kind != "elseif":
            otherwise = push_button("Otherwise", lambda: self.branch_wanted.emit(self, "else"), "plus", "add")
            buttons.append(otherwise)
        items: Items = [self._head(title="Only sometimes" * (kind == "if"))]
        if statement.condition is not None:
            items.append(
                ConditionBuilder(
                    self.script, statement.condition, partial(self._gate, statement.once), statement.once
                )
            )
        return [*items, row(*buttons, None)]

    def _set(self) -> Items:
        script, name = self.script, self.card.statement.text
        how, given = change_of(name, self.card.statement.values[0])
        holds = script.vocabulary.scope.types.get(name, "")
        value = fields.ValueField(script, holds, given)

        def put(change: str, typing: bool = False) -> None:
            self._put_command(f"set ${name} {change} {written(value.value)}", typing=typing)

        value.typed.connect(lambda: put(how, True))
        value.picked.connect(lambda: put(how))
        variable = fields.picker(
            "Variable", name, lambda anchor: choose_variable(anchor, script, self._put_command)
        )
        change = fields.menu("Change", CHANGES if holds == "number" else {"to": CHANGES["to"]}, how, put)
        self.setFocusProxy(value)
        items = row(variable, change, value, gap=0.2)
        items.setStretch(0, 1)
        items.setStretch(2, 1)
        return [self._head(), items]

    def _way(self) -> Items:
        script, kind, [title] = self.script, self.card.kind, self.card.statement.values
        if not isinstance(title, str) or "{" in self.line.partition(">>")[0]:
            return self._text()

        def take(node: str, is_new: bool) -> None:
            self.put(with_command(self.line, f"{kind} {node}"), new_node=node * is_new)

        way = fields.menu("Way", _WAYS, kind, lambda other: self._put_command(f"{other} {title}"))
        node = fields.picker("Node", title, lambda anchor: fields.choose_node(anchor, script, take, title))
        self.setFocusProxy(node)
        return [
            self._head(),
            row(
                way,
                node,
                tool_button("arrow-right", "Open that node", partial(script.show_node, title)),
                gap=0.2,
                grow=node,
            ),
        ]

    def _command(self) -> Items:
        if (effect := effect_in(self.card.statement)) is None:
            return self._text()
        form = EffectForm(
            self.script, effect, lambda inside, first: self._put_command(inside, first, not form.is_outdated)
        )
        word = EFFECTS[effect["type"]]
        about = label(word["description"], "dim", True)

        return [self._head(title=word["title"]), *[about] * bool(word["description"]), form]
