"""Every change to a project is one of these small edits. Applying one gives the edit that takes it back."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

from numpy.typing import NDArray

from engine.content.document import Document, own_arrays
from engine.content.limits import MAX_NESTING
from engine.content.problems import Field
from engine.content.schema import Schema, filled, schema_at, value_at, variant_of
from engine.content.validate import validate
from engine.content.yaml_write import same


class EditError(Exception):
    """The edit would leave a document that could not be opened again. Nothing was changed."""


@dataclass(frozen=True)
class Put:
    """Set a field, an item of a list, or an entry of a table."""

    document: str
    field: Field
    value: Any


@dataclass(frozen=True)
class Insert:
    """Add an item to a list, at the position that the field ends with."""

    document: str
    field: Field
    value: Any


@dataclass(frozen=True)
class Delete:
    """Take an item from a list, or an entry from a table."""

    document: str
    field: Field


@dataclass(frozen=True)
class Paint:
    """Overwrite a rectangle of pixels or tiles. It costs the same however large the whole is."""

    document: str
    field: Field
    x: int
    y: int
    block: NDArray[Any]


@dataclass(frozen=True)
class Replace:
    """Create or replace a whole document, or with None, delete it."""

    document: str
    new: Document | None


Edit: TypeAlias = Put | Insert | Delete | Paint | Replace


def detached(edit: Edit) -> Edit:
    """The edit with arrays of its own. One that looks into a document's would change as that is painted."""
    if isinstance(edit, Paint):
        return replace(edit, block=edit.block.copy())
    return replace(edit, value=own_arrays(edit.value)) if isinstance(edit, Put | Insert) else edit


def apply(documents: dict[str, Document], edit: Edit) -> Edit | None:
    """Make an edit and give its inverse, or None if it changed nothing.

    A changed document is a new object, and so is each container on the way to the changed field. The
    rest is shared, so `is` tells what stayed. Only arrays change in place.
    """
    path = edit.document
    if isinstance(edit, Replace):
        old = documents.pop(path, None)
        if edit.new:
            documents[path] = replace(edit.new, path=path, data=own_arrays(edit.new.data))
        return Replace(path, old) if old or edit.new else None
    document = documents[path]
    if document.broken:
        raise EditError(f"{path} cannot be edited until its errors are mended.")
    if isinstance(edit, Paint):
        inverse: Edit | None = _paint(document, edit)
        data = document.data
    else:
        inverse, change = _plan(document, edit)
        data = _changed(document.data, edit.field[:-1], change) if inverse else document.data
    if inverse:
        documents[path] = replace(document, data=data)
    return inverse


def _paint(document: Document, edit: Paint) -> Paint | None:
    height, width = edit.block.shape[:2]
    area = value_at(document.data, edit.field)[edit.y : edit.y + height, edit.x : edit.x + width]
    if min(edit.x, edit.y) < 0 or area.shape != edit.block.shape:
        raise EditError(f"The painted rectangle does not fit {edit.document}.")
    if same(area, edit.block):
        return None
    inverse = replace(edit, block=area.copy())
    area[:] = edit.block
    return inverse


def _plan(document: Document, edit: Put | Insert | Delete) -> tuple[Edit | None, Callable[[Any], None]]:
    """The inverse, and what to do to a copy of the container that holds the field."""
    path, field, key = edit.document, edit.field, edit.field[-1]
    holder: Any = value_at(document.data, field[:-1])
    if isinstance(holder, list) and not isinstance(edit, Put):
        _check_length(schema_at(document.kind.schema, document.data, field[:-1]), len(holder), edit)
    if isinstance(edit, Delete):
        around = variant_of(schema_at(document.kind.schema, document.data, field[:-1]), holder)
        if "default" in around.get("properties", {}).get(key, ()):
            raise EditError(f"{path} cannot do without its field {key}.")
        kind = Insert if isinstance(holder, list) else Put
        return kind(path, field, value_at(document.data, field)), lambda copy: copy.pop(key)
    schema = schema_at(document.kind.schema, document.data, field)
    if not schema:
        raise EditError(f"{path} has no field {key}.")
    _check_value(document, edit, schema, is_new_key=isinstance(holder, dict) and key not in holder)
    value = own_arrays(filled(schema, edit.value))
    if isinstance(edit, Insert):
        return Delete(path, field), lambda copy: copy.insert(key, value)
    inverse: Edit | None = Delete(path, field)
    if isinstance(holder, list) or key in holder:
        old = value_at(document.data, field)
        inverse = None if same(old, value) else Put(path, field, old)
    return inverse, lambda copy: copy.__setitem__(key, value)


def _check_value(document: Document, edit: Put | Insert, schema: Schema, is_new_key: bool) -> None:
    if len(edit.field) + _height(edit.value) > MAX_NESTING:
        raise EditError(f"A document can be nested at most {MAX_NESTING} levels deep.")
    value, table = edit.value, schema_at(document.kind.schema, document.data, edit.field[:-1])
    if is_new_key and "propertyNames" in table:
        schema, value = table, {edit.field[-1]: value}
    try:
        findings = validate(schema, value)
    except UnicodeError:
        raise EditError("The text has half of a character in it.") from None
    if findings:
        raise EditError(findings[0].message)


def _height(value: Any) -> int:
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return 1 + max([_height(each) if type(each) in (dict, list) and each else 1 for each in inner] or [0])


def _check_length(schema: Schema, length: int, edit: Insert | Delete) -> None:
    if not schema["minItems"] <= length + (1 if isinstance(edit, Insert) else -1) <= schema["maxItems"]:
        raise EditError(
            f"“{schema['title']}” must have from {schema['minItems']} to {schema['maxItems']} items."
        )


def _changed(value: Any, field: Field, change: Callable[[Any], None]) -> Any:
    copy = value.copy()
    if field:
        copy[field[0]] = _changed(value[field[0]], field[1:], change)
    else:
        change(copy)
    return copy


def moved(document: Document, field: Field, to: int) -> list[Edit]:
    """The edits that move a list's item to another position."""
    return [
        Delete(document.path, field),
        Insert(document.path, (*field[:-1], to), value_at(document.data, field)),
    ]
