"""The names that a picker offers: those that there are, and ways to make one that there is not."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QApplication, QWidget

from engine.content.kinds import GAME, KINDS, name_of
from engine.content.names import free_name
from engine.content.schema import symbol
from engine.content.validate import validate
from engine.content.vocabulary.talking import NODE
from engine.content.yarn.expressions import NAME
from workbench.model import operations, symbols
from workbench.model.edits import Edit
from workbench.model.yarn import nodes
from workbench.widgets import theme
from workbench.widgets.chooser import Choice, Chooser
from workbench.widgets.dialogs import ask_name
from workbench.widgets.new_model import ask_for_model
from workbench.widgets.workspace import Workspace

NEW_PROMPT = "Search, or type a new name"
Take = Callable[[str, list[Edit]], object]
"""Receives a name, and the edits that make it if it is new."""
_NAME = symbol("Name", "name")
_MOST_HOMES = 30


@dataclass(frozen=True)
class Names:
    workspace: Workspace
    kind: str
    here: str = GAME  # the document that wants one
    owner: str = ""  # the document that must define it, if one must
    holds: str = ""

    @property
    def noun(self) -> str:
        return KINDS[self.kind].title.lower() if self.kind in KINDS else self.kind.removeprefix("dialogue ")

    def all(self) -> list[str]:
        names, holds = self.workspace.project.builder.names(self.kind, self.owner), self.workspace.holds
        return [
            name for name in names if not self.holds or holds.get((self.kind, name), self.holds) == self.holds
        ]

    def known(self, take: Take, current: str = "") -> list[Choice]:
        icon, own = (
            partial(self.workspace.icon, self.kind),
            self.workspace.own_variables if self.kind == "variable" else (),
        )
        return [
            Choice(
                name,
                partial(take, name, []),
                "an actor's own" * (name in own),
                partial(icon, name),
                name == current,
            )
            for name in self.all()
        ]

    def _why_not(self, name: str) -> str | None:
        project = self.workspace.project
        if self.kind in KINDS:
            return operations.why_not(project, KINDS[self.kind], name)
        if name in project.builder.names(self.kind, self.owner):
            return f"There is already a {self.noun} named “{name}”."
        if self.kind == NODE:
            return nodes.why_not(nodes.Layout([""]), name)
        if self.kind == NODE and not re.fullmatch(NAME, name):
            return "A node's title is letters, digits and “_”, with no digit first."
        return next((finding.message for finding in validate(_NAME, name)), None)

    def _ways(self, name: str) -> dict[str, list[Edit]]:
        ways = symbols.creations(self.workspace.project, self.kind, name, self.here, self.owner, self.holds)
        return dict(way for way, _ in zip(ways, range(_MOST_HOMES), strict=False))

    def new(self, take: Take, typed: str) -> list[Choice]:
        """One choice for each document that it could go in. With nothing typed, they ask for the name."""
        if not symbols.can_create(self.kind) or (typed and self._why_not(typed)):
            return []
        suggestion = typed or free_name(self.noun, self.workspace.project.builder.names(self.kind))
        if self.kind == NODE and not typed:
            suggestion = nodes.free_title(self.workspace.project.builder.names(NODE))
        if self.kind == NODE and not typed:
            suggestion = "Node"
        if self.kind in KINDS and not typed:
            suggestion = operations.unused_name(self.workspace.project, KINDS[self.kind], self.noun)

        def make(home: str) -> None:
            window = QApplication.activeWindow() or QWidget()
            if self.kind == "model":
                if edits := ask_for_model(window, self.workspace, typed):
                    take(name_of(edits[-1].document), edits)
            elif name := typed or ask_name(window, f"New {self.noun}", suggestion, self._why_not, "Create"):
                take(name, self._ways(name)[home])

        title, icon = (
            f"New {self.noun} “{typed}”" if typed else f"New {self.noun}…",
            partial(theme.icon, "plus", theme.ACCENT),
        )
        homes = list(self._ways(suggestion))
        return [
            Choice(title, partial(make, home), home and f"in {home}", icon)
            for home in (homes if typed else homes[:2])
        ]


def choose_document(
    anchor: QWidget, workspace: Workspace, kind: str, on_chosen: Callable[[str], None]
) -> None:
    names = Names(workspace, kind)

    def take(name: str, edits: list[Edit]) -> None:
        if not edits or workspace.edit(f"New {names.noun} “{name}”", edits):
            on_chosen(name)

    Chooser(anchor, names.known(take), partial(names.new, take), NEW_PROMPT)
