"""Fills any form from a description of what it should say, by clicking its buttons and typing."""

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication, QScrollArea

from engine.content.schema import value_at
from engine.content.sentences import capitalized, phrase
from engine.content.yaml_write import same
from workbench.widgets.forms import on_map, pickers, typed
from workbench.widgets.forms.cards import CardList
from workbench.widgets.forms.editor import Editor
from workbench.widgets.forms.overrides import OverridesEditor
from workbench.widgets.forms.values import ValueEditor
from workbench.widgets.swatches import Swatches


def says(value, wanted):
    """Whether a value is as described. A description may leave keys out."""
    if isinstance(wanted, dict):
        return isinstance(value, dict) and all(
            key in value and says(value[key], wanted[key]) for key in wanted
        )
    if isinstance(wanted, list):
        return len(value) == len(wanted) and all(map(says, value, wanted))
    return same(value, wanted)


def only(record, *keys):
    return {key: record[key] for key in keys}


def without(record, *keys):
    return {key: value for key, value in record.items() if key not in keys}


def fill(bench, wanted, *field):
    """Make a field of the open document say `wanted`. Its form must be in the panel or the inspector."""
    if says(value_at(bench.panel.data, field), wanted):
        return
    editor = _editor(bench, field)
    way = next((way for kind, way in _WAYS.items() if isinstance(editor, kind)), None)
    if way:
        way(bench, editor, wanted)
    else:
        assert isinstance(wanted, dict), f"{bench.panel.path}: nothing on the screen edits {field}"
        _fields(bench, wanted, field)
    value = value_at(bench.panel.data, field)
    assert says(value, wanted), f"{bench.panel.path}: {field} became {value}, not {wanted}"


def _editor(bench, field):
    editors = (each for home in (bench.panel, bench.bench.inspector) for each in home.findChildren(Editor))
    return next((each for each in editors if each.binding.field == field and each.isVisible()), None)


def _fields(bench, wanted, field):
    for key, value in wanted.items():
        fill(bench, value, *field, key)


def _click(bench, widget):
    """Scroll to it first. An editor stands for the widget that takes its focus."""
    while widget.focusProxy():
        widget = widget.focusProxy()
    area = widget
    while not isinstance(area, QScrollArea):
        area = area.parentWidget()
    area.ensureWidgetVisible(widget)
    assert widget.isVisible() and widget.isEnabled()
    bench.click(widget, QPoint(8, widget.height() // 2))
    return widget


def _search(bench, widget, words):
    """Take the best match in a picker's list, or what it offers to make."""
    _click(bench, widget)
    bench.type(words)
    bench.keys("Return")


def _pick(bench, widget, title):
    _click(bench, widget)
    bench.pick(title)


def _type(bench, editor, text):
    _click(bench, editor).setFocus()
    bench.type(text)
    bench.keys("Return")


def _title(schema, record):
    return schema["x-variants"][record["type"]]["title"]


def _cards(bench, editor, wanted):
    schema, field = editor.binding.schema["items"], editor.binding.field
    for number, record in enumerate(wanted):
        if number == len(editor.cards):
            _click(bench, editor)
            if "x-variants" in schema:
                bench.pick(_title(schema, record))
            elif "when" in schema["properties"]:
                bench.pick(_title(schema["properties"]["when"], record["when"]))
        card = editor.cards[number]
        if not card.body and not says(card.binding.value, record):
            _click(bench, card.title)
        fill(bench, record, *field, number)
        if card.body:
            _click(bench, card.title)


def _value(bench, editor, wanted):
    schema = editor.binding.schema
    if not isinstance(wanted, dict):
        if isinstance(editor.binding.value, dict):
            _search(bench, editor, "Just a")
        if isinstance(inner := editor.focusProxy(), pickers.ReferenceEditor):
            _reference(bench, inner, wanted)
        else:
            _type(bench, editor, inner.to_text(wanted))
        return
    source = editor.source if editor.source.isVisible() else editor
    if wanted["type"] == "variable":
        _search(bench, source, wanted["variable"])
    else:
        _pick(bench, source, _title(schema, wanted))
    _fields(bench, wanted, editor.binding.field)


def _overrides(bench, editor, wanted):
    field = editor.binding.field
    for variable in wanted.get("variables", ()):
        _pick(bench, editor, f"Variable › {variable['variable']}")
        fill(
            bench, variable["start"], *field, "variables", len(editor.binding.value["variables"]) - 1, "start"
        )


def _links(bench, editor, wanted):
    for number in wanted:
        _search(bench, editor, f"#{number}")


def _color(bench, editor, wanted):
    _click(bench, editor)
    swatches = QApplication.activePopupWidget().findChild(Swatches)
    bench.click(swatches, swatches.rect_of(wanted).center().toPoint())
    bench.keys("Esc")


def _reference(bench, editor, wanted):
    _search(bench, editor, wanted or editor.binding.schema["x-empty"])


def _labelled(bench, editor, wanted):
    _pick(bench, editor, editor.binding.schema["x-labels"][wanted])


def _phrased(bench, editor, wanted):
    _pick(bench, editor, capitalized(phrase(editor.binding.schema, wanted)))


_WAYS = {
    CardList: _cards,
    ValueEditor: _value,
    OverridesEditor: _overrides,
    on_map.LinksEditor: _links,
    pickers.ColorEditor: _color,
    pickers.ChoiceEditor: _labelled,
    pickers.PrefixedEditor: _phrased,
    pickers.ReferenceEditor: _reference,
    typed.FlagEditor: lambda bench, editor, wanted: _click(bench, editor),
    typed.IntegerEditor: lambda bench, editor, wanted: _type(bench, editor, str(wanted)),
    typed.TextEditor: lambda bench, editor, wanted: _type(bench, editor, editor.to_text(wanted)),
}
