"""The list of all that can be added to a node. Whatever needs a name asks for it first, so nothing is half made."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from workbench.model.edits import Edit
from workbench.model.yarn.commands import EFFECTS, command_for, new_effects
from workbench.model.yarn.formulas import written
from workbench.model.yarn.speech import BLANK
from workbench.model.yarn.splices import Lines
from workbench.panels.dialogue.card_forms import choose_variable
from workbench.panels.dialogue.conditions import choose_clause
from workbench.panels.dialogue.faces import ICONS
from workbench.panels.dialogue.fields import choose_node
from workbench.panels.dialogue.script import Script
from workbench.widgets import theme
from workbench.widgets.chooser import Choice, Chooser

KINDS = {
    "line": ("Line", "Somebody says something"),
    "options": ("Choices", "The player picks one"),
    "if": ("If", "Only while a condition holds"),
    "set": ("Variable", "Remember or count something"),
    "command": ("Effect", "Give an item, play a sound, end the scene…"),
    "jump": ("Go to", "Go on in another node"),
    "detour": ("Detour", "Play another node, then come back"),
    "once": ("Once", "Only the first time"),
    "group": ("Line group", "One of several lines, the least heard first"),
    "stop": ("End", "The conversation ends here"),
    "return": ("Come back", "From a detour"),
    "text": ("Comment", "A note that players never see"),
}
_READY = {
    "options": [f"-> {BLANK}"] * 2,
    "once": ["<<once>>", "<<endonce>>"],
    "group": [f"=> {BLANK}"] * 2,
    "stop": ["<<stop>>"],
    "return": ["<<return>>"],
    "text": ["// "],
}


class Addition(NamedTuple):
    lines: Lines
    first: Sequence[Edit] = ()  # the edits that make what it names
    new_node: str = ""


class Adder(NamedTuple):
    anchor: QWidget
    script: Script
    line: str  # as a new one would start here
    take: Callable[[Addition], object]

    def offer(self) -> None:
        kinds = [
            Choice(title, partial(self.add, kind), about, partial(theme.icon, *ICONS[kind]))
            for kind, (title, about) in KINDS.items()
        ]
        Chooser(self.anchor, [*kinds, *self._effects()], prompt="What to add")

    def _effects(self) -> list[Choice]:
        words, icon = EFFECTS, partial(theme.icon, *ICONS["command"])
        return [
            Choice(
                words[e["type"]]["title"],
                partial(self._command, command_for(e)),
                words[e["type"]]["description"],
                icon,
            )
            for e in new_effects()
        ]

    def _command(self, inside: str, first: Sequence[Edit] = ()) -> None:
        self.take(Addition([f"<<{inside}>>"], first))

    def add(self, kind: str) -> None:
        anchor, script, take = self.anchor, self.script, self.take
        if kind == "if":
            choose_clause(
                anchor,
                script,
                lambda c, edits: take(Addition([f"<<if {written(c.expression())}>>", "<<endif>>"], edits)),
            )
        elif kind == "set":
            choose_variable(anchor, script, self._command)
        elif kind == "command":
            Chooser(anchor, self._effects(), prompt="Which effect")
        elif kind in ("jump", "detour"):
            choose_node(
                anchor, script, lambda title, new: take(Addition([f"<<{kind} {title}>>"], (), title * new))
            )
        else:
            take(Addition(_READY.get(kind, [self.line])))
