"""Editors for what a model has: its bones, named colours and animations."""

from functools import partial

from PySide6.QtGui import QColor

from engine.content.kinds import KINDS
from engine.content.models.compiling import animation_names
from engine.content.models.figure import figure_of
from engine.content.models.imported import Imported
from engine.content.models.inherit import plan_of
from engine.content.models.skeleton import skeleton_of
from engine.content.schema import default_of
from engine.content.sentences import capitalized
from engine.core.data import Record
from workbench.widgets import theme
from workbench.widgets.chooser import Choice, Chooser
from workbench.widgets.forms.editor import Binding
from workbench.widgets.forms.pickers import Picker, RgbEditor
from workbench.widgets.named_colors import SIDE, swatch


def _model(binding: Binding) -> Record:
    """The document's own data, or for a portrait its model's."""
    data = binding.document.data
    if binding.document.kind.name == "model":
        return data
    return binding.workspace.project.data("model", data["model"]) or default_of(KINDS["model"].schema)


class _NameEditor(Picker):
    def names(self) -> list[str]:
        raise NotImplementedError

    def choose(self) -> None:
        nothing = self.option(capitalized(self.binding.schema["x-empty"]), "")
        Chooser(self.button, [nothing, *(self.option(name, name) for name in self.names())])

    def refresh(self) -> None:
        self.show_value(self.binding.value or capitalized(self.binding.schema["x-empty"]))


class BoneEditor(_NameEditor):
    def names(self) -> list[str]:
        return list(skeleton_of(plan_of(_model(self.binding), self.binding.workspace.project.data)).names)


class PoseEditor(_NameEditor):
    def names(self) -> list[str]:
        return animation_names(figure_of(_model(self.binding), self.binding.workspace.project.data))


class ClipEditor(_NameEditor):
    def names(self) -> list[str]:
        file = Imported.of(plan_of(_model(self.binding), self.binding.workspace.project.data))
        return list(file.scene.clips) if file else []


class PaintEditor(RgbEditor):
    """A named colour, one of the side's, or one of the part's own."""

    def _colors(self) -> dict[str, str]:
        return plan_of(_model(self.binding), self.binding.workspace.project.data).colors | SIDE

    def color(self) -> QColor:
        named = self._colors().get(self.binding.value, self.binding.value)
        return QColor(SIDE.get(named, named if named.startswith("#") else "#b0a898"))

    def choose(self) -> None:
        own = Choice("A colour of its own…", super().choose, icon=partial(theme.icon, "eyedropper"))
        named = [self.option(name, name, partial(swatch, color)) for name, color in self._colors().items()]
        Chooser(self.button, [own, *[self.option("None", "")] * (not self.binding.schema["default"]), *named])

    def refresh(self) -> None:
        if self.binding.value:
            self.show_color(self.binding.value, self.color())
        else:
            self.show_value("None")
