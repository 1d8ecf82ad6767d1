"""Provenance: where an imported story came from, and its authors' notes. It never leaves the project."""

from engine.content.kind import Kind, document_schema
from engine.content.schema import listing, record, text

_NOTE = record(
    "Note",
    "",
    "[{about}: ]{text}",
    about=text("About", hint="A part of the source. If empty, all of it."),
    text=text("Text") | {"maxLength": 100_000},
)
SCHEMA = document_schema(
    "Provenance",
    "Private notes on a source. They reach no pack, release, upload or export.",
    source=text("Source", hint="A file's name, or the host of an address."),
    sha256=text("SHA-256", hint="Of the file as it was imported."),
    notes=listing("Notes", _NOTE),
) | {"x-plural": "Provenance"}

KIND = Kind("provenance", "provenance", SCHEMA, dict, private=True)
