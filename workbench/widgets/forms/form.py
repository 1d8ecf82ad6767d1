"""The form of a selection, which follows the project by itself."""

from itertools import groupby

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from engine.content.problems import Field
from engine.content.schema import Schema, child, schema_at, value_at, variant_of
from workbench.model.project import Change
from workbench.widgets.basics import column, scroll_to
from workbench.widgets.forms import modelling, on_map, pickers, typed
from workbench.widgets.forms.arguments import ArgumentList
from workbench.widgets.forms.cards import CardList
from workbench.widgets.forms.editor import Binding, Editor
from workbench.widgets.forms.keys import KeysEditor
from workbench.widgets.forms.overrides import OverridesEditor
from workbench.widgets.forms.record import RecordEditor
from workbench.widgets.forms.values import ValueEditor
from workbench.widgets.forms.wording import WordingEditor
from workbench.widgets.workspace import Selection, Workspace

_BY_REFERENCE = {
    "prefixed": pickers.PrefixedEditor,
    "color": pickers.ColorEditor,
    "template": WordingEditor,
}
_BY_NAME: dict[str, type[Editor]] = {
    "overrides": OverridesEditor,
    "holds": pickers.HoldsEditor,
    "links": on_map.LinksEditor,
    "tile": on_map.TileEditor,
    "keys": KeysEditor,
    "rgb": pickers.RgbEditor,
    "vector": typed.VectorEditor,
    "paint": modelling.PaintEditor,
    "bone": modelling.BoneEditor,
    "pose": modelling.PoseEditor,
    "clip": modelling.ClipEditor,
    "arguments": ArgumentList,
    "paragraphs": typed.ParagraphsEditor,
}
_BY_KEYWORD = {
    "x-value": ValueEditor,
    "x-link": on_map.LinkEditor,
    "x-defines": typed.SymbolEditor,
    "enum": pickers.ChoiceEditor,
}
_BY_TYPE = {
    "boolean": typed.FlagEditor,
    "integer": typed.IntegerEditor,
    "string": typed.TextEditor,
    "object": RecordEditor,
}


def make_editor(binding: Binding) -> Editor:
    schema = binding.schema
    if "x-editor" in schema:
        return _BY_NAME[schema["x-editor"]](binding)
    if "x-ref" in schema:
        return _BY_REFERENCE.get(schema["x-ref"], pickers.ReferenceEditor)(binding)
    for keyword, editor in _BY_KEYWORD.items():
        if keyword in schema:
            return editor(binding)
    if schema["type"] == "array":
        return CardList(binding) if schema["items"]["type"] == "object" else typed.WordsEditor(binding)
    return _BY_TYPE[schema["type"]](binding)


def schema_of(workspace: Workspace, selection: Selection) -> Schema | None:
    """The one schema of all that is selected, or None if some of it is gone or they are not alike."""
    document = workspace.project.documents.get(selection.document)
    if document is None or document.broken:
        return None
    schemas: list[Schema] = []
    try:
        for around, fields in groupby(selection.fields, lambda field: field[:-1]):  # thousands may share one
            holder = value_at(document.data, around)
            outer = variant_of(schema_at(document.kind.schema, document.data, around), holder)
            schemas += [variant_of(child(outer, f[-1]), holder[f[-1]]) if f else outer for f in fields]
    except (LookupError, TypeError):
        return None
    return schemas[0] if all(each is schemas[0] for each in schemas) else None


class Form(QWidget):
    def __init__(self, workspace: Workspace, selection: Selection) -> None:
        """Its rows are made when it first shows, where they are styled only once."""
        super().__init__()
        self.workspace, self.selection = workspace, selection
        self.schema = schema_of(workspace, selection)
        self._record = RecordEditor(
            Binding(workspace, selection.document, selection.fields, self.schema or {}, make_editor),
            selection.skip,
        )
        self.setLayout(column(self._record, None))
        workspace.changed.connect(self._on_change)
        workspace.problems_changed.connect(self._on_problems)
        workspace.rendering.thumbnails_changed.connect(self._on_problems)

    def _on_change(self, change: Change) -> None:
        if not change.only_paint and self.isVisible():
            self.refresh()

    def _on_problems(self) -> None:
        if self.isVisible():
            self.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        alive = self.schema is not None and schema_of(self.workspace, self.selection) is self.schema
        self._record.setVisible(alive)
        if alive:
            self._record.refresh()

    def reveal(self, field: Field, focus: bool = True) -> bool:
        """Unfold and scroll to a field of the document. False if this form does not have it."""
        if not self.isVisible():  # it has not followed the project while out of sight
            self.refresh()
        own = self.selection.fields[0]
        if field[: len(own)] != own or self._record.isHidden():
            return False
        if (widget := self._record.reveal(field[len(own) :])) is self._record:
            return False
        if focus:
            widget.setFocus()
        scroll_to(widget)
        return True
