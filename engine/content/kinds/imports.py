"""The record of the outside files that a project follows. It stays in the project: no pack or release has it."""

from engine.content.kind import Kind, document_schema
from engine.content.schema import hidden, listing, record, text

_FILE = text("File", hint="Relative to the project.")
_HOW = text("How", hint="What was asked to be made of a picture.")
_DOCUMENT = text("Document", hint="Its path. Empty once it is deleted.")
_MARKS = {key: each for key, each in text("Marks", hint="Checksums.").items() if key != "maxLength"}
_READ = record("File read", "", "{file}", file=_FILE, digest=text("Digest"))
_SOURCE = record(
    "Source",
    "A file that was imported. Delete it from this list, and its changes are no longer followed.",
    "{file} as {document}",
    file=_FILE,
    how=hidden(_HOW),
    document=hidden(_DOCUMENT),
    reads=hidden(listing("Files read", _READ, "With those that it names.") | {"x-lines": True}),
)
_MADE = record(
    "Imported document",
    "What the last import gave it, so that the next can tell what has changed.",
    "{document}",
    document=_DOCUMENT,
    file=_FILE,
    how=_HOW,
    part=text("Part", hint="Which of the file's documents it is."),
    marks=_MARKS,
)
SCHEMA = document_schema(
    "Import record",
    "The outside files that documents come from. Saving one of them in its own program updates the project.",
    sources=listing("Sources", _SOURCE),
    imported=hidden(listing("Imported documents", _MADE)),
)
KIND = Kind("imports", "imports", SCHEMA, dict, private=True)
RECORD = KIND.path("sources")
