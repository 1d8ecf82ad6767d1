"""Characters: how a speaker of dialogue is named, shown and heard."""

from engine.content.kind import Kind, document_schema
from engine.content.schema import reference, rgb, text
from engine.content.vocabulary.fields import template
from engine.core.data import Record
from engine.graphics.rendered import portrait_name

_EXPRESSIONS = "Its animations are the expressions, which a line picks with a tag such as #happy."
SCHEMA = document_schema(
    "Character",
    "Somebody who speaks in dialogue. A speaker with no document is shown by name alone.",
    speaker=text("Name in lines", hint="What lines have before the colon.")
    | {"x-empty": "the document's name"},
    title=template("Shown as")
    | {"description": "If empty, as the line has it. {text:KEY} translates it, and {name} shows a variable."},
    color=rgb("Colour", "#ffd24d", "Of the name."),
    face=reference(
        "Portrait", "portrait", "Beside the words. A tag picks its expression.", empty="its sprite"
    ),
    portrait=reference("Portrait sprite", "sprite", f"Beside the words. {_EXPRESSIONS}", empty="none"),
    standing=reference("Standing picture", "sprite", f"For <<enter>>. {_EXPRESSIONS}", empty="the portrait"),
    typing=reference("Typing sound", "sound", "It plays while a line with no voice appears.", empty="none"),
)


def _compile(data: Record) -> Record:
    return data | {"portrait": portrait_name(data["face"])} if data["face"] else dict(data)


KIND = Kind("character", "characters", SCHEMA, dict, compile=_compile)
